import { type ReactElement, useMemo } from 'react';
import { linesOf } from '../../engine/game.ts';
import { modeAsPlayed } from '../../report/as-played.ts';
import { cornerText } from '../../report/games.ts';
import { labelOf, routeTo } from '../../report/options.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { GameCorner } from '../components/game-corner.tsx';
import { Overlays } from '../components/overlays.tsx';
import { SpoilerGate } from '../components/spoiler-gate.tsx';
import { replayHelp } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { LookContext, useLook } from '../hooks/use-look.ts';
import { usePractice } from '../hooks/use-practice.ts';
import { type Replay, useReplay } from '../hooks/use-replay.ts';
import { keyPair, withButtons } from '../key-codes.ts';
import { listedMenu } from '../keyed.ts';
import type { PageProps } from '../routes.ts';
import { ScreenRouter } from '../screens/router.tsx';
import { headingOf } from '../spans/heading.ts';
import type { Log } from '../spans/log-rows.ts';
import { gamePages } from '../text-pages.ts';

interface Props {
  readonly recording: Journal;
  readonly replay: Replay;
  readonly log: Pick<Log, 'lines' | 'length'>;
}

function Projector({ recording, replay, log }: Props): ReactElement {
  const { setup, turns, practice } = recording;
  const { problem, tryAgain } = usePractice(recording);
  const { theme, layout, navigation } = useAppContext();
  const { turn, film, shot, playing, speed } = replay;
  const { view } = film;
  const looking = useLook(view, undefined);
  useKeys({
    ' ': replay.toggle,
    leftArrow: () => replay.step(-1),
    rightArrow: () => replay.step(1),
    home: () => replay.seek(0),
    end: () => replay.seek(turns.length),
    n: replay.nextFight,
    r: () => {
      replay.seek(turn);
      tryAgain(turn + 1);
    },
    '+': () => replay.faster(1),
    '=': () => replay.faster(1),
    '-': () => replay.faster(-1),
    escape: looking.look ? undefined : navigation.back,
  });

  const choice = turns[turn + 1]?.choice;
  const cursor = routeTo(view.menu, choice)[0]?.id;
  const shown = shot?.view ?? view;
  const heading = headingOf('Replay', shown, layout);
  const lingering = shot !== undefined && view.screen !== 'battle';
  const next = choice === undefined ? 'The end.' : `Turn ${turn + 1}: ${labelOf(view.menu, choice)}`;
  return (
    <LookContext value={looking}>
      <Chrome
        heading={heading}
        corner={<GameCorner view={shown} heading={heading} setup={cornerText(setup, practice)} />}
        notice={
          problemNotice(problem) ?? {
            text: `${playing ? 'Playing' : 'Paused'} at ${speed}x after turn ${turn} of ${turns.length - 1}. ${lingering ? '' : next}`,
            tone: 'magic',
          }
        }
        keys={[
          ['Space', playing ? 'stop' : 'play'],
          [withButtons(theme.glyphs.leftRight, 'previous', 'next'), 'step'],
          ['n', 'fight'],
          [withButtons(keyPair('+', '-'), 'faster', 'slower'), 'speed'],
          ['r', 'retry'],
          ['Esc', 'back'],
        ]}
      >
        <ScreenRouter
          film={film}
          shot={shot}
          log={log}
          menu={listedMenu(view.menu, layout.narrow)}
          controls={{ cursor }}
        />
      </Chrome>
    </LookContext>
  );
}

function GameReplay({ recording, turn = 0 }: PageProps['replay']): ReactElement {
  const mode = useMemo(() => modeAsPlayed(recording), [recording]);
  const replay = useReplay(mode, recording.turns, turn);
  const { lines, ends } = useMemo(() => {
    const told = recording.turns.map(({ beats }) => linesOf(mode, beats));
    let end = 0;
    return { lines: told.flat(), ends: told.map(({ length }) => (end += length)) };
  }, [mode, recording]);
  const log = { lines, length: ends[replay.turn] ?? 0 };
  return (
    <Overlays pages={gamePages(recording.setup, replay.film.view, log, replayHelp)}>
      <Projector recording={recording} replay={replay} log={log} />
    </Overlays>
  );
}

export function ReplayPage(props: PageProps['replay']): ReactElement {
  return (
    <SpoilerGate recording={props.recording}>
      <GameReplay {...props} />
    </SpoilerGate>
  );
}
