import { linesOf } from '../../source/engine/game.ts';
import { MODES } from '../../source/modes/index.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';

/** A journal's log, as it is told today. */
export const told = ({ setup, turns }) =>
  turns.flatMap(({ beats }) => linesOf(MODES[setup.mode], beats)).map(({ text }) => text);

/** A store of these games, whose ids are their places. */
export function keeperOf(texts) {
  const clock = () => new Date('2026-12-26T23:00Z');
  return {
    store: new MemoryStore(
      clock,
      texts.map((text, index) => [`${index}`, text]),
    ),
    clock,
  };
}
