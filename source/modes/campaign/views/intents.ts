// Describes what a monster is about to do as the `Intent` and `Countdown` data that views show.
import type { Range } from '../../../engine/dice.ts';
import type { Countdown, Intent } from '../../../engine/facts/intent.ts';
import type { Hint } from '../../../engine/view.ts';
import type { Fight } from '../battle/fight.ts';
import {
  breakingPoint,
  countdownOf,
  dueOf,
  hintAbout,
  intentOf,
  landing,
  threatOf,
} from '../battle/intents.ts';
import { firstTrialOf } from '../battle/preview.ts';
import type { IntentRecord } from '../battle/records.ts';
import type { FoeUnit } from '../battle/units.ts';
import { nameOf } from '../content/catalog.ts';
import { STUNNED } from '../content/statuses.ts';

/** Describes an intent from the monster's record alone, without a fight. `amount` is the blow's damage. */
export function plainIntent({ kind, times = 1, help }: IntentRecord, amount: Range): Intent {
  return { kind, amount, times, help: help?.map(nameOf) };
}

/** What a monster will do when it is next at the front, or some turns `later`. */
export function intentFacts(fight: Fight, foe: FoeUnit, later = 0): Intent {
  const record = intentOf(foe, later);
  const wounds = later === 0 ? foe.wounds : 0;
  return {
    ...plainIntent(record, threatOf(fight, foe, later)),
    piercing: landing(fight, foe, 0, record).piercing,
    breaksAt: record.breaksAt && Math.max(0, breakingPoint(fight, record.breaksAt) - wounds),
    unstoppable: later === 0 && foe.wary,
    stunned: later === 0 && foe === fight.front && foe.count(STUNNED) > 0 && !foe.wary,
  };
}

export function countdownFacts(fight: Fight, foe: FoeUnit): Countdown | undefined {
  const countdown = countdownOf(fight, foe);
  if (!countdown) return undefined;
  const { verb, damage, amount, anywhere } = countdown;
  return {
    verb,
    amount: (damage ?? amount) === undefined ? undefined : dueOf(fight, foe, countdown),
    hurts: damage !== undefined,
    inTurns: Math.max(0, foe.timer - 1),
    anywhere,
  };
}

/**
 * What the front monster will do next turn. This round may strengthen it, as a Drummer's Might does, so the blow is
 * also measured after a Defend, and the larger figure is given.
 */
function nextIntent(fight: Fight): Intent {
  const { front, setting } = fight;
  const intent = intentFacts(fight, front, 1);
  const trial = firstTrialOf(fight, setting.defend);
  const same = trial.foes.find(({ serial, monster }) => serial === front.serial && monster === front.monster);
  if (!same || same.turns !== front.turns + 1) return intent;
  const amount = threatOf(trial, same);
  return amount.max > intent.amount.max ? { ...intent, amount } : intent;
}

export function hintOf(fight: Fight): Hint {
  const { front } = fight;
  const { phrase, tone } = hintAbout(fight, threatOf(fight, front).max);
  return { phrase, tone, afterThat: nextIntent(fight) };
}
