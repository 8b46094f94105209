import type { Recording } from '../engine/game.ts';
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { modeAsPlayed } from '../report/as-played.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { answerTo } from './questions.ts';
import { voiceOf } from './spoken.ts';
import { type Telling, toldTurns } from './transcript.ts';

/**
 * Tells a stored game a turn at a time, and waits for Enter between turns. Returns the turn that the player
 * asks to try again, if any.
 */
export async function stepThrough(
  dialogue: Dialogue,
  recording: Recording,
  telling: Telling,
): Promise<number | undefined> {
  const { turns } = recording;
  const mode = modeAsPlayed(recording);
  const last = turns.length - 1;
  const help = `Press Enter for the next turn. Or say a turn's number from 0 to ${last}, back, all, quit, or a question such as status. Say try to play the latest turn again, as practice.`;
  let turn = telling.from ?? 0;
  let told = toldTurns(recording, telling);

  /** The turn to tell next, `all` for the rest, `try` to play this one, or undefined to stop. */
  async function wanted(): Promise<number | 'all' | 'try' | undefined> {
    for (;;) {
      const said = (await dialogue.hear(`Enter for turn ${turn + 1}: `)).toLowerCase();
      if (said === '') return turn + 1;
      if (said === 'q' || said === 'quit') return undefined;
      if (said === 'all' || said === 'try') return said;
      if (said === 'back') return Math.max(0, turn - 1);
      if (/^\d+$/.test(said) && Number(said) <= last) return Number(said);
      dialogue.say(answerTo(said, mode.view(knownAfter(at(turns, turn))))?.map(voiceOf(mode)) ?? [help]);
    }
  }

  dialogue.say([help]);
  for (;;) {
    dialogue.say(told.next().value ?? []);
    if (turn === last) return undefined;
    // Unlike a game, a replay may be left by ending the input.
    const next = await wanted().catch((error: unknown) => {
      if (!(error instanceof InputEnded)) throw error;
    });
    if (next === 'try') return Math.max(1, turn);
    if (next === 'all') dialogue.say([...told].flat());
    if (next === undefined || next === 'all') return undefined;
    if (next !== turn + 1) told = toldTurns(recording, { ...telling, from: next });
    turn = next;
  }
}
