import type { ReactElement } from 'react';
import { MoreKeys } from '../components/more-keys.tsx';
import { Overlays } from '../components/overlays.tsx';
import { SpoilerGate } from '../components/spoiler-gate.tsx';
import { playHelp } from '../help.ts';
import { useGame } from '../hooks/use-game.ts';
import { useSaveReport, useShareLine } from '../hooks/use-parting.ts';
import type { KeyHint } from '../key-hints.ts';
import type { PageProps } from '../routes.ts';
import { gamePages } from '../text-pages.ts';
import { GameScreen } from './game-screen.tsx';

function Play({ saved, notice, origin }: PageProps['play']): ReactElement {
  const inPlay = useGame(saved);
  useSaveReport(saved);
  useShareLine(saved, inPlay.view);
  const { setup, log, mode, result, canAbandon } = saved.game;
  const { view } = inPlay;

  const more: (KeyHint<string> | false)[] = [
    view.build !== undefined && ['b', 'Your build'],
    ['l', 'The whole log'],
    view.inspect !== undefined && ['i', 'Every rule in play'],
    !result && !mode.uncoached && ['c', 'Coach on or off'],
    (view.uncommitted === true || saved.practice) && ['Esc', 'Go back'],
    ['t', 'Go to the title'],
    canAbandon && ['a', 'Abandon this run'],
  ];
  return (
    <Overlays pages={gamePages(setup, view, { lines: log, length: log.length }, playHelp)}>
      <MoreKeys keys={more}>
        <GameScreen saved={saved} inPlay={inPlay} openingNotice={notice} origin={origin} />
      </MoreKeys>
    </Overlays>
  );
}

export function PlayPage({ original, ...props }: PageProps['play']): ReactElement {
  return (
    <SpoilerGate recording={original}>
      <Play {...props} />
    </SpoilerGate>
  );
}
