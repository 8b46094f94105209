import { useContext, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Span } from '../spans/span.ts';
import { useAppContext } from './use-app-context.ts';
import type { GameInPlay } from './use-game.ts';
import { ListeningContext } from './use-keys.ts';

interface Moment {
  /** How many choices the game has had. */
  readonly turns: number;
  /** The view is still behind the last blow of a battle. */
  readonly hidden: boolean;
  /** A battle without choices is on show, and any key may leave it. */
  readonly watching: boolean;
  /** A key that is stopped behind a last blow at least ends the wait. */
  skip(): void;
}

/**
 * Outside a battle, a key that was pressed or held before the screen could be seen picks nothing.
 * The way into a new game's first fight is left open, for those who know it by heart.
 * Returns a notice for a player who keeps such a key going.
 */
export function useKeyGuard(
  { view, film }: GameInPlay,
  { turns, hidden, watching, skip }: Moment,
): Span | undefined {
  const { guard, abilities } = useAppContext().terminal;
  const listening = useContext(ListeningContext);
  const [refusedOn, setRefusedOn] = useState<object>();
  // A game that is picked up again is under way from its first screen.
  const underWay = useRef(turns > 0 && !view.uncommitted);
  underWay.current ||= view.screen === 'battle' || view.screen === 'ending' || film.automatic;
  const guarded = underWay.current && view.screen !== 'battle' && listening && !watching;

  const onRefusing = useEffectEvent((refusing: boolean) => {
    if (refusing && hidden) skip();
    else setRefusedOn(refusing ? view : undefined);
  });
  useLayoutEffect(
    () => (guarded ? guard(view, !hidden, onRefusing) : undefined),
    [guard, guarded, view, hidden],
  );

  if (refusedOn !== view) return undefined;
  return {
    text: abilities.touch ? 'Wait a moment, then choose.' : 'Let go of the key for a moment, then choose.',
    tone: 'warn',
  };
}
