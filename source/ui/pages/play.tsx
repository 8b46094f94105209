import { type ReactElement, useEffect, useState } from 'react';
import type { Option, View } from '../../engine/view.ts';
import { FINISH } from '../../modes/campaign/run/battles.ts';
import { cornerText } from '../../report/games.ts';
import { adviceNote } from '../../report/options.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { Chrome, type KeyHint, problemNotice } from '../components/chrome.tsx';
import { entriesFor, GameTable, optionAsShown } from '../components/game-table.tsx';
import { menuRows } from '../components/menu-rows.ts';
import { Overlays } from '../components/overlays.tsx';
import type { Film } from '../film.ts';
import { headingFor } from '../heading.ts';
import { playHelp } from '../help.ts';
import { useAdvice } from '../hooks/use-advice.ts';
import { useDecision } from '../hooks/use-decision.ts';
import { useExits } from '../hooks/use-exits.ts';
import { type GameInPlay, useGame } from '../hooks/use-game.ts';
import { useKeyGuard } from '../hooks/use-key-guard.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useSaveReport, useShareLine } from '../hooks/use-parting.ts';
import { usePlayback } from '../hooks/use-playback.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { keyedOptions, withoutKeyed } from '../keyed.ts';
import { noticeFor } from '../notice.ts';
import { gameReadings } from '../readings.ts';

/** Keys with a job of their own, which do not also end a battle that is being watched. */
const LOOKING = ['?', 'l', 'i', 'pageUp', 'pageDown'];

const PRACTICE_OVER = 'This was practice, and counts for no record.';

function finishTip({ key, detail }: Option): string {
  return `Press ${key} to finish: it ${detail}.`;
}

function Table({ saved, inPlay }: { readonly saved: SavedGame; readonly inPlay: GameInPlay }): ReactElement {
  const { theme, layout, preferences } = useSurroundings();
  const { game } = saved;
  const { view, film, fresh, choose } = inPlay;
  const over = view.screen === 'ending';
  const exits = useExits(saved);
  const decision = useDecision(
    view,
    over ? exits.menu : withoutKeyed(view.menu),
    over ? exits.follow : choose,
  );

  // One key leaves a spectacle whether or not it has played out, so fast typing and slow agree.
  const [watched, setWatched] = useState<Film>();
  const watching = film.spectacle && fresh && watched !== film;
  const playback = usePlayback(film, preferences.animation && fresh ? 1 : 0);
  const shot = film.spectacle && !watching ? undefined : playback.shot;
  const lingering = shot !== undefined && view.screen !== 'battle';
  const letGo = useKeyGuard(inPlay, { turns: game.count, hidden: lingering, watching });

  const coaching = preferences.coach && !over && !game.mode.uncoached;
  const advice = useAdvice(game.mode.id, game.known, coaching);
  useEffect(() => {
    saved.coached ||= coaching;
  }, [saved, coaching]);

  const keyed = keyedOptions(view.menu);
  const finish = keyed.find(({ id }) => id === FINISH);
  const canRetreat = decision.inSubmenu || Boolean(view.uncommitted) || saved.practice;
  useKeys(
    {
      ...Object.fromEntries(
        keyed.map(({ id, key, locked }) => [key, (): void => void (locked || choose(id))]),
      ),
      c: game.mode.uncoached ? undefined : () => preferences.adjust({ coach: !preferences.coach }),
      escape: canRetreat ? (decision.inSubmenu ? decision.leaveSubmenu : exits.retreat) : undefined,
    },
    (key) => {
      if (LOOKING.includes(key)) return;
      if (watching) setWatched(film);
      playback.skip();
    },
  );

  const { menu, cursor } = decision;
  const [movedIn, setMovedIn] = useState<View>();
  const entries = entriesFor(view, menu, { layout, theme }, advice);
  const thinking = coaching ? 'Coach: thinking...' : undefined;
  const notice = noticeFor(
    {
      coach: advice ? adviceNote(advice, layout.width - 2) : thinking,
      tip: over && saved.practice ? PRACTICE_OVER : finish ? finishTip(finish) : view.tip,
      prompt: decision.inSubmenu ? menu?.prompt : undefined,
      selected: optionAsShown(
        view,
        menu?.options.find(({ id }) => id === cursor),
        { layout, theme },
      ),
      dropped: menuRows(entries, layout.width).get(cursor ?? '')?.left ?? [],
      moved: movedIn === view,
    },
    layout.width - 2,
  );
  // The row has no room for a game's own keys beside those that every menu has.
  const choosing: KeyHint[] =
    keyed.length > 0
      ? keyed.map(({ key, label }) => [key, label.toLowerCase()])
      : [
          [theme.glyphs.upDown, 'move'],
          ['Enter', 'pick'],
        ];
  return (
    <Chrome
      {...headingFor(
        game.mode.name,
        shot?.view ?? view,
        cornerText(game.setup, saved.practice),
        layout.width,
      )}
      notice={problemNotice(saved.warning ?? exits.problem) ?? letGo ?? (lingering ? undefined : notice)}
      keys={[
        ...(watching ? [['Enter', playback.moving ? 'skip ahead' : 'go on'] as const] : choosing),
        canRetreat ? ['Esc', 'back'] : ['t', 'title'],
        keyed.length > 1 ? !canRetreat && ['l', 'log'] : ['PgUp/l', 'log'],
        view.inspect !== undefined && ['i', 'inspect'],
        !over && !watching && !game.mode.uncoached && ['c', 'coach'],
      ]}
    >
      <GameTable
        film={film}
        shot={shot}
        log={{ lines: game.log, length: game.log.length }}
        menu={menu}
        entries={entries}
        cursor={cursor}
        advice={advice}
        deaf={watching}
        onMove={(id): void => {
          setMovedIn(view);
          decision.move(id);
        }}
        onChoose={decision.pick}
      />
    </Chrome>
  );
}

export function PlayPage({ saved }: { readonly saved: SavedGame }): ReactElement {
  const inPlay = useGame(saved);
  useSaveReport(saved);
  useShareLine(saved, inPlay.view);
  const { setup, log } = saved.game;
  return (
    <Overlays readings={gameReadings(setup, inPlay.view, { lines: log, length: log.length }, playHelp)}>
      <Table saved={saved} inPlay={inPlay} />
    </Overlays>
  );
}
