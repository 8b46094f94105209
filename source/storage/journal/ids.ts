import { dailySeed } from '../../clock.ts';

/** Has no dots or slashes, so an id can never name a path. */
export const GAME_ID = /^[\w-]{1,64}$/;

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** The `wanted` id if it is free, or else the day and five letters by chance. */
export function newId(now: Date, isTaken: (id: string) => boolean, wanted?: string): string {
  if (wanted && !isTaken(wanted)) return wanted;
  const letters = Array.from({ length: 5 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]);
  const id = `${dailySeed(now).slice(2)}-${letters.join('')}`;
  return isTaken(id) ? newId(now, isTaken) : id;
}
