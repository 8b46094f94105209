import { type ReactElement, useEffect, useState } from 'react';
import type { View } from '../../engine/view.ts';
import { setupText } from '../../report/games.ts';
import { adviceNote } from '../../report/options.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { Chrome, type KeyHint, problemNotice } from '../components/chrome.tsx';
import { Layer } from '../components/layer.tsx';
import { Menu } from '../components/menu.tsx';
import { optionEntries } from '../components/option-entries.ts';
import { Overlays } from '../components/overlays.tsx';
import { type Span, Words } from '../components/words.tsx';
import type { Film } from '../film.ts';
import { playHelp } from '../help.ts';
import { useAdvice } from '../hooks/use-advice.ts';
import { type Decision, useDecision } from '../hooks/use-decision.ts';
import { ENDING_MENU, useExits } from '../hooks/use-exits.ts';
import { type GameInPlay, useGame } from '../hooks/use-game.ts';
import { useKeyGuard } from '../hooks/use-key-guard.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useSaveReport } from '../hooks/use-parting.ts';
import { usePlayback } from '../hooks/use-playback.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { gameReadings } from '../readings.ts';
import { ScreenRouter } from '../screens/router.tsx';

/** Keys with a job of their own, which do not also end a battle that is being watched. */
const LOOKING = ['?', 'l', 'i', 'pageUp', 'pageDown'];
const SIDE_BY_SIDE: readonly View['screen'][] = ['heroes', 'paths', 'reward'];

function guidance(view: View, { inSubmenu, menu, cursor }: Decision): Span | undefined {
  if (inSubmenu) return { text: menu?.prompt ?? '', tone: 'warn' };
  if (view.tip) return { text: view.tip, tone: 'warn' };
  return cursor === undefined
    ? { text: 'Press a digit, or move to an option and press Enter.', tone: 'muted' }
    : undefined;
}

function Table({ saved, inPlay }: { readonly saved: SavedGame; readonly inPlay: GameInPlay }): ReactElement {
  const { theme, layout, preferences } = useSurroundings();
  const { game } = saved;
  const { view, film, fresh, choose } = inPlay;
  const over = view.screen === 'ending';
  const exits = useExits(saved);
  const decision = useDecision(view, over ? ENDING_MENU : view.menu, over ? exits.follow : choose);

  // One key leaves a spectacle whether or not it has played out, so fast typing and slow agree.
  const [watched, setWatched] = useState<Film>();
  const watching = film.spectacle && fresh && watched !== film;
  const playback = usePlayback(film, preferences.animation && fresh ? 1 : 0);
  const shot = film.spectacle && !watching ? undefined : playback.shot;
  const lingering = shot !== undefined && view.screen !== 'battle';
  const letGo = useKeyGuard(inPlay, { turns: game.count, hidden: lingering, watching });

  const coaching = preferences.coach && !over;
  const advice = useAdvice(game.mode.id, game.known, coaching);
  useEffect(() => {
    saved.coached ||= coaching;
  }, [saved, coaching]);

  const canRetreat = decision.inSubmenu || Boolean(view.uncommitted);
  useKeys(
    {
      c: () => preferences.adjust({ coach: !preferences.coach }),
      escape: canRetreat ? (decision.inSubmenu ? decision.leaveSubmenu : exits.retreat) : undefined,
    },
    (key) => {
      if (LOOKING.includes(key)) return;
      if (watching) setWatched(film);
      playback.skip();
    },
  );

  const entries = optionEntries(decision.menu, theme, advice);
  const coachRows = preferences.coach && !watching && (lingering || !over) ? 1 : 0;
  const choosing: KeyHint[] = [
    [theme.glyphs.upDown, 'move'],
    ['Enter', 'pick'],
  ];
  return (
    <Chrome
      heading={`${game.mode.name}: ${(shot?.view ?? view).place}`}
      corner={setupText(game.setup)}
      notice={
        problemNotice(saved.warning ?? exits.problem) ??
        letGo ??
        (lingering ? undefined : guidance(view, decision))
      }
      keys={[
        ...(watching ? [['Enter', playback.moving ? 'skip ahead' : 'go on'] as const] : choosing),
        canRetreat ? ['Esc', 'back'] : ['t', 'title'],
        ['PgUp/l', 'log'],
        view.inspect !== undefined && ['i', 'inspect'],
        !over && !watching && ['c', 'coach'],
      ]}
    >
      <ScreenRouter
        view={view}
        shot={shot}
        log={{ lines: game.log, length: game.log.length }}
        cursor={decision.cursor}
        height={layout.height - coachRows - (lingering ? film.menuRows : entries.length)}
      />
      <Layer hidden={lingering} deaf={watching}>
        <Menu
          entries={entries}
          cursor={decision.cursor}
          onMove={decision.move}
          onChoose={decision.pick}
          sideways={SIDE_BY_SIDE.includes(view.screen)}
        />
        {coaching && (
          <Words
            spans={[{ text: ` ${advice ? adviceNote(advice) : 'Coach: thinking...'}`, tone: 'magic' }]}
          />
        )}
      </Layer>
    </Chrome>
  );
}

export function PlayPage({ saved }: { readonly saved: SavedGame }): ReactElement {
  const inPlay = useGame(saved);
  useSaveReport(saved);
  const { setup, log } = saved.game;
  return (
    <Overlays readings={gameReadings(setup, inPlay.view, { lines: log, length: log.length }, playHelp)}>
      <Table saved={saved} inPlay={inPlay} />
    </Overlays>
  );
}
