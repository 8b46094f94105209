import { useContext, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Span } from '../spans/span.ts';
import { useAppContext } from './use-app-context.ts';
import type { GameInPlay } from './use-game.ts';
import { ListeningContext } from './use-keys.ts';

interface Moment {
  /** How many choices the game has had. */
  readonly turns: number;
  /** True while the animation of a battle's last blow still hides the next screen. */
  readonly hidden: boolean;
  /** True while a battle that fights itself is on show, which any key may leave. */
  readonly watching: boolean;
  /** Ends the animation. A key that is stopped during the last blow does this, so that it is not wasted. */
  skip(): void;
}

/**
 * Keeps a key that was pressed or held before the screen could be seen from picking anything. Players can type ahead
 * in a battle, which stops only a key that is still held from the screen before. The screens before a new game's
 * first fight stop nothing. Returns a notice for a player who keeps pressing a stopped key.
 */
export function useKeyGuard(
  { view, film }: GameInPlay,
  { turns, hidden, watching, skip }: Moment,
): Span | undefined {
  const { guard, dropHeldKey, abilities } = useAppContext().terminal;
  const listening = useContext(ListeningContext);
  const [refusedOn, setRefusedOn] = useState<object>();
  // A resumed game counts as under way from its first screen.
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
  const inBattle = view.screen === 'battle';
  useLayoutEffect(() => (inBattle ? dropHeldKey(onRefusing) : undefined), [dropHeldKey, inBattle]);

  if (refusedOn !== view) return undefined;
  return {
    text: abilities.touch ? 'Wait a moment, then choose.' : 'Let go of the key for a moment, then choose.',
    tone: 'warn',
  };
}
