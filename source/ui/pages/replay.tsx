import { type ReactElement, useMemo } from 'react';
import { linesOf } from '../../engine/game.ts';
import { modeAsPlayed } from '../../report/as-played.ts';
import { cornerText } from '../../report/games.ts';
import { labelOf, routeTo } from '../../report/options.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { entriesFor, GameTable } from '../components/game-table.tsx';
import type { Log } from '../components/log-rows.ts';
import { Overlays } from '../components/overlays.tsx';
import { headingFor } from '../heading.ts';
import { replayHelp } from '../help.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { usePractice } from '../hooks/use-practice.ts';
import { type Replay, useReplay } from '../hooks/use-replay.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { gameReadings } from '../readings.ts';

interface Props {
  readonly recording: Journal;
  readonly replay: Replay;
  readonly log: Pick<Log, 'lines' | 'length'>;
}

function Projector({ recording, replay, log }: Props): ReactElement {
  const { setup, turns, practice } = recording;
  const { problem, tryAgain } = usePractice(recording);
  const { theme, layout, navigation } = useSurroundings();
  const { turn, film, shot, playing, speed } = replay;
  const { view } = film;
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
    escape: navigation.back,
  });

  const choice = turns[turn + 1]?.choice;
  const cursor = routeTo(view.menu, choice)[0]?.id;
  const entries = entriesFor(view, view.menu, { layout, theme });
  const lingering = shot !== undefined && view.screen !== 'battle';
  const next = choice === undefined ? 'The end.' : `Turn ${turn + 1}: ${labelOf(view.menu, choice)}`;
  return (
    <Chrome
      {...headingFor(
        turns[turn]?.past ? 'Replay, older rules' : 'Replay',
        shot?.view ?? view,
        cornerText(setup, practice),
        layout.width,
      )}
      notice={
        problemNotice(problem) ?? {
          text: `${playing ? 'Playing' : 'Paused'} at ${speed}x after turn ${turn} of ${turns.length - 1}. ${lingering ? '' : next}`,
          tone: 'magic',
        }
      }
      keys={[
        ['Space', playing ? 'stop' : 'play'],
        [theme.glyphs.leftRight, 'step'],
        ['n', 'fight'],
        ['+/-', 'speed'],
        ['r', 'retry'],
        ['Esc', 'back'],
      ]}
    >
      <GameTable film={film} shot={shot} log={log} menu={view.menu} entries={entries} cursor={cursor} />
    </Chrome>
  );
}

export function ReplayPage({
  recording,
  turn = 0,
}: {
  readonly recording: Journal;
  readonly turn?: number;
}): ReactElement {
  const mode = useMemo(() => modeAsPlayed(recording), [recording]);
  const replay = useReplay(mode, recording.turns, turn);
  const { lines, ends } = useMemo(() => {
    const told = recording.turns.map(({ beats }) => linesOf(mode, beats));
    let end = 0;
    return { lines: told.flat(), ends: told.map(({ length }) => (end += length)) };
  }, [mode, recording]);
  const log = { lines, length: ends[replay.turn] ?? 0 };
  return (
    <Overlays readings={gameReadings(recording.setup, replay.film.view, log, replayHelp)}>
      <Projector recording={recording} replay={replay} log={log} />
    </Overlays>
  );
}
