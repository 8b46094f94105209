import { useContext, useEffect, useMemo, useState } from 'react';
import { knownAfter, type Turn } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Mode } from '../../engine/mode.ts';
import { type Film, shoot, viewOf } from '../film.ts';
import { useAppContext } from './use-app-context.ts';
import { ListeningContext } from './use-keys.ts';
import { type Playback, usePlayback } from './use-playback.ts';

const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const PAUSE_MS = 900;

export interface Replay {
  readonly turn: number;
  readonly film: Film;
  readonly shot: Playback['shot'];
  readonly playing: boolean;
  readonly speed: number;
  toggle(): void;
  /** Goes to a turn and pauses there. */
  seek(turn: number): void;
  step(direction: 1 | -1): void;
  nextFight(): void;
  faster(direction: 1 | -1): void;
}

/** A turn opens a fight if it shows a battle at a new depth, or after some other screen. */
function opensFight(mode: Mode, previous: Turn, turn: Turn): boolean {
  const [before, after] = [knownAfter(previous), knownAfter(turn)];
  const inBattle = (known: object): boolean => viewOf(mode, known).screen === 'battle';
  if (!inBattle(before)) return turn.beats.some(({ known }) => inBattle(known));
  return inBattle(after) && mode.standing(before).depth !== mode.standing(after).depth;
}

/** The player's place in a stored game. */
export function useReplay(mode: Mode, turns: readonly Turn[], first: number): Replay {
  const { animation } = useAppContext().preferences;
  const inFront = useContext(ListeningContext);
  const last = turns.length - 1;
  // `past` is set once an automatic battle has been watched, to show the screen that came after it.
  const [{ turn, animated, past }, setPlace] = useState({ turn: first, animated: false, past: true });
  const [wanted, setWanted] = useState(false);
  const [pace, setPace] = useState(SPEEDS.indexOf(1));
  const speed = at(SPEEDS, pace);

  const film = useMemo(() => {
    const previous = turns[turn - 1];
    return shoot(mode, previous && knownAfter(previous), at(turns, turn));
  }, [mode, turns, turn]);
  const { shot, moving } = usePlayback(film, animation && animated ? speed : 0);
  const watching = film.automatic && !past;
  const onward = useMemo(() => {
    if (watching) return { turn, animated: false, past: true };
    return turn < last ? { turn: turn + 1, animated: true, past: false } : undefined;
  }, [watching, turn, last]);
  const playing = wanted && onward !== undefined;

  useEffect(() => {
    if (!playing || moving || !inFront) return undefined;
    const timer = setTimeout(() => setPlace(onward), PAUSE_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, moving, inFront, onward, speed]);

  function seek(to: number): void {
    setWanted(false);
    setPlace({ turn: Math.max(0, Math.min(last, to)), animated: false, past: true });
  }

  return {
    turn,
    film,
    shot: film.automatic && past ? undefined : shot,
    playing,
    speed,
    seek,
    toggle(): void {
      if (!onward) seek(0);
      setWanted(!playing);
    },
    step(direction: 1 | -1): void {
      if (direction < 0) seek(turn - 1);
      else if (onward) setPlace(onward);
      setWanted(false);
    },
    nextFight(): void {
      const next = turns.findIndex(
        (later, index) => index > turn && opensFight(mode, at(turns, index - 1), later),
      );
      setPlace({ turn: next < 0 ? last : next, animated: next >= 0, past: next < 0 });
    },
    faster: (direction) => setPace(Math.max(0, Math.min(SPEEDS.length - 1, pace + direction))),
  };
}
