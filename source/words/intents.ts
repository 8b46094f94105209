// The words for what a monster does at the front of the queue.
import { rangeText } from '../engine/dice.ts';
import type { Intent, IntentKind } from '../engine/facts/intent.ts';
import { listed } from '../text/figures.ts';

interface IntentWords {
  /** The sign over the monster's head, in at most 15 columns. */
  short(intent: Intent): string;
  /** All that the intent does, as the rest of a sentence that begins with the monster. */
  full(intent: Intent): string;
  /** The sentence under the board that says what the sign cannot. An ordinary blow needs none. */
  warning?(intent: Intent): string | undefined;
  /** True if the hero need not be hurt, which makes the sign's colour calmer. */
  readonly harmless?: boolean;
}

/** Such as "6-9", or "3-4 x2" for two blows. */
function damage({ amount, times }: Intent): string {
  return times > 1 ? `${rangeText(amount)} x${times}` : rangeText(amount);
}

/** Such as "Spiderling x2 and Wolf". */
function helpers({ help = [] }: Intent): string {
  const names = [...new Set(help)].map((name) => {
    const count = help.filter((other) => other === name).length;
    return count > 1 ? `${name} x${count}` : name;
  });
  return listed(names);
}

const INTENT_WORDS: Readonly<Record<IntentKind, IntentWords>> = {
  hit: {
    short: (intent) => `hits ${damage(intent)}`,
    full: (intent) => `hits ${damage(intent)}`,
  },
  grab: {
    short: (intent) => `grabs ${damage(intent)}`,
    full: (intent) => `grabs ${damage(intent)}${intent.piercing ? ' through any block' : ''}`,
    warning: ({ piercing }) => (piercing ? 'No block stops a grab.' : undefined),
  },
  punish: {
    short: (intent) => `punishes ${damage(intent)}`,
    full: (intent) => `punishes ${damage(intent)} if you Attack`,
    warning: () => 'It hits only if you Attack.',
    harmless: true,
  },
  chant: {
    short: (intent) => `chants ${damage(intent)}`,
    full(intent): string {
      const { breaksAt = 0, unstoppable } = intent;
      if (unstoppable) return `chants ${damage(intent)}, and is too wary to break`;
      if (breaksAt === 0) return `chants ${damage(intent)}, but the chant will break`;
      return `chants ${damage(intent)} unless it takes ${breaksAt} damage`;
    },
    warning({ breaksAt = 0, unstoppable }): string {
      if (unstoppable) return 'It is too wary to break.';
      return breaksAt > 0 ? `Deal it ${breaksAt} to break the chant.` : 'Its chant will break.';
    },
  },
  call: {
    short: () => 'calls for help',
    full: (intent) => `calls ${helpers(intent)}`,
    warning: (intent) => `It calls ${helpers(intent)}.`,
    harmless: true,
  },
};

const STUNNED_WORDS: IntentWords = { short: () => 'stunned', full: () => 'is stunned', harmless: true };

export function intentWords({ kind, stunned }: Intent): IntentWords {
  return stunned ? STUNNED_WORDS : INTENT_WORDS[kind];
}

export function intentShort(intent: Intent): string {
  return intentWords(intent).short(intent);
}

export function intentInFull(intent: Intent): string {
  return intentWords(intent).full(intent);
}

/** A monster's whole pattern, such as "hits 5-7, then grabs 4 through any block". */
export function patternText(intents: readonly Intent[]): string {
  return intents.map(intentInFull).join(', then ');
}
