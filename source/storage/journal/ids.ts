import { dailySeed } from '../../clock.ts';

/** An id has no dots or slashes, so it can never name a path. */
export const GAME_ID = /^[\w-]{1,64}$/;

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** An id for a new game: `wanted` if that is free, or else the date and five random letters. */
export function newId(now: Date, isTaken: (id: string) => boolean, wanted?: string): string {
  if (wanted && !isTaken(wanted)) return wanted;
  const letters = Array.from({ length: 5 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]);
  const id = `${dailySeed(now).slice(2)}-${letters.join('')}`;
  return isTaken(id) ? newId(now, isTaken) : id;
}
