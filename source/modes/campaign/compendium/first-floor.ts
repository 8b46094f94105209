import type { Intent } from '../../../engine/facts/intent.ts';
import { countdownRuleText } from '../../../words/countdowns.ts';
import { INTENT_RULES } from '../battle/intent-kinds.ts';
import type { IntentRecord, Monster } from '../battle/records.ts';
import type { Scale } from '../battle/state.ts';
import { scaleAt, termsOf } from '../run/terms.ts';
import { plainIntent } from '../views/intents.ts';

interface Figures {
  readonly health: number;
  readonly intents: readonly Intent[];
  readonly countdown?: string;
}

function scaled(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}

function intentAt(scale: Scale, record: IntentRecord): Intent {
  const { kind, blow, breaksAt } = record;
  return {
    ...plainIntent(record, { min: scaled(blow.min, scale.damage), max: scaled(blow.max, scale.damage) }),
    piercing: INTENT_RULES[kind].piercing,
    breaksAt: breaksAt && scaled(breaksAt, scale.chants),
  };
}

/** A monster's numbers as they would be on the first floor at difficulty 0. Each floor adds to them. */
export function firstFloor({ health, intents, countdown, rank }: Monster): Figures {
  const terms = termsOf({ run: { seed: '0', difficulty: 0, daily: false, twist: null }, hero: null });
  const scale = scaleAt(0, terms, rank === 'boss');
  return {
    health: scaled(health, scale.health),
    intents: intents.map((record) => intentAt(scale, record)),
    countdown:
      countdown &&
      countdownRuleText({
        ...countdown,
        amount: countdown.damage === undefined ? countdown.amount : scaled(countdown.damage, scale.damage),
      }),
  };
}
