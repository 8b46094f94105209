import { type ReactElement, useEffect } from 'react';
import type { KeyHint } from '../components/chrome.tsx';
import { MoreKeys } from '../components/more-keys.tsx';
import { Overlays } from '../components/overlays.tsx';
import { playHelp } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useGame } from '../hooks/use-game.ts';
import { useSaveReport, useShareLine } from '../hooks/use-parting.ts';
import type { PageProps } from '../routes.ts';
import { gamePages } from '../text-pages.ts';
import { GameScreen } from './game-screen.tsx';

export function PlayPage({ saved, notice }: PageProps['play']): ReactElement {
  const inPlay = useGame(saved);
  const { lastPractice } = useAppContext();
  useEffect(() => {
    if (saved.practice) lastPractice.current = saved;
  }, [saved, lastPractice]);
  useSaveReport(saved);
  useShareLine(saved, inPlay.view);
  const { setup, log, mode, result, canAbandon } = saved.game;
  const { view } = inPlay;

  const more: (KeyHint | false)[] = [
    view.build !== undefined && ['b', 'Your build'],
    ['l', 'The whole log'],
    view.inspect !== undefined && ['i', 'Every rule in play'],
    !result && !mode.uncoached && ['c', 'Coach on or off'],
    ['t', 'Go to the title'],
    canAbandon && ['a', 'Abandon this run'],
  ];
  return (
    <Overlays pages={gamePages(setup, view, { lines: log, length: log.length }, playHelp)}>
      <MoreKeys keys={more}>
        <GameScreen saved={saved} inPlay={inPlay} openingNotice={notice} />
      </MoreKeys>
    </Overlays>
  );
}
