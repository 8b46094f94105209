import { challengeFrom, startRace } from '../share/race.ts';
import { machine } from './machine.ts';
import { openRival } from './named-game.ts';
import { openScreen } from './open-screen.ts';
import * as plain from './plain.ts';
import { playsByLines } from './play.ts';
import type { Request } from './request.ts';

/** Races a code, an id or a file. A shell splits a wrapped code into several `words`. */
export async function challenge(words: readonly string[], request: Request): Promise<void> {
  const race = challengeFrom(() => openRival(words.join(' ')));
  if (playsByLines(request)) return plain.converse((dialogue) => plain.race(dialogue, request, race));
  return openScreen(request, { page: 'play', saved: await startRace(machine(), race), notice: race.notice });
}
