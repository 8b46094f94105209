import { BOTS } from '../../source/coach/bots.ts';
import { pick } from '../../source/engine/dice.ts';
import type { ABANDON } from '../../source/engine/mode.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import type { Setup } from '../../source/game-setup.ts';
import type { Journal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';

const clock = (): Date => new Date('2027-01-31T12:00Z');

/** A game as a store would give it back. `greedy` plays it, or chance where there is no such bot. */
export function played(setup: Setup, most = Number.POSITIVE_INFINITY, then?: typeof ABANDON): Journal {
  const saved = SavedGame.begin({ store: new MemoryStore(clock), clock }, setup);
  const { game } = saved;
  const { dice } = seededDice('seedrandom', `played:${setup.seed}`);
  const bot = setup.mode === 'campaign' ? BOTS.campaign.greedy : undefined;
  while (!game.result && game.count < most)
    saved.choose(bot?.(game.known, dice) ?? pick(dice, game.mode.choices(game.known)));
  if (then) saved.choose(then);
  return saved.recording();
}
