// The words for the front monster's hint, on the board and in lines.
import type { Fighter } from '../engine/facts/fighter.ts';
import type { BattleView, Line } from '../engine/view.ts';
import { countdownInFull } from './countdowns.ts';
import { intentInFull, intentShort, intentWords } from './intents.ts';

/** The line under the board's health bars. It says what the signs cannot, and then what comes next. */
export function captionOf({ hint, playedByHint, question, foes: [front] }: BattleView): Line | undefined {
  if (!hint) return question === undefined ? undefined : { text: question, tone: 'warn' };
  const { phrase, tone, afterThat } = hint;
  const intent = front?.intents?.[0];
  if (intent && playedByHint) return { text: `${phrase} It ${intentShort(intent)}.`, tone };
  if (!intent || !afterThat) return { text: phrase, tone };
  // A chant's sign leaves out what breaks it, and that is the figure to plan by.
  const next = afterThat.breaksAt ? intentInFull(afterThat) : intentShort(afterThat);
  const { warning, harmless } = intentWords(intent);
  const warned = warning?.(intent);
  // The hint's tone is about this turn's blow, so it must not colour a line that is only about the next.
  if (!warned) return { text: `Next turn: ${next}.` };
  return { text: `${warned} Next turn: ${next}.`, tone: harmless ? 'warn' : tone };
}

/** All that the front monster is about to do, as the rest of a sentence that begins with the monster. */
export function threatText({ intents: [intent] = [], countdown }: Fighter): string {
  const also = countdown ? `. Also ${countdownInFull(countdown)}` : '';
  return intent ? intentInFull(intent) + also : '';
}

/** The hint for those who see no signs. A classic's hint is its phrase alone. */
export function hintText({ hint, foes: [front] }: BattleView): string | undefined {
  if (!front || !hint?.afterThat) return hint?.phrase;
  return `${hint.phrase} It ${threatText(front)}. Then it ${intentInFull(hint.afterThat)}.`;
}
