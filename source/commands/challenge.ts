import { raceAgainst, startRace } from '../share/race.ts';
import { machine } from './machine.ts';
import { openRival } from './named-game.ts';
import { openScreen } from './open-screen.ts';
import * as plain from './plain.ts';

import { playsByLines } from './play.ts';
import type { Request } from './request.ts';

/** A shell makes several words of a code that was wrapped. */
export async function challenge(words: readonly string[], request: Request): Promise<void> {
  const race = raceAgainst(openRival(words.join(' ')));
  if (playsByLines(request)) return plain.converse((dialogue) => plain.race(dialogue, request, race));
  return openScreen(request, { page: 'play', saved: await startRace(machine(), race) });
}
