import { rangeText } from '../../../engine/dice.ts';
import { counted } from '../../../text/figures.ts';
import type { Countdown, Intent, Monster } from '../battle/records.ts';
import { scaleAt, termsOf } from '../run/terms.ts';
import { helpText } from '../views/prose.ts';

interface Figures {
  readonly health: number;
  readonly intents: readonly string[];
  readonly countdown?: string;
}

type Scaled = (damage: number) => number;

function intentText(intent: Intent, scaled: Scaled, chants: number): string {
  const size = rangeText({ min: scaled(intent.blow.min), max: scaled(intent.blow.max) });
  switch (intent.kind) {
    case 'hit':
      return intent.times > 1 ? `hits ${size} x${intent.times}` : `hits ${size}`;
    case 'grab':
      return `grabs ${size} (through block)`;
    case 'guard':
      return `guards ${size} (if you Attack)`;
    case 'chant':
      return `chants ${size} (${Math.round((intent.breaksAt * chants) / 100)} damage breaks it)`;
    case 'call':
      return `calls ${helpText(intent.help)}`;
  }
}

function countdownText({ verb, rounds, damage, amount, anywhere }: Countdown, scaled: Scaled): string {
  const size = damage === undefined ? amount : scaled(damage);
  const wait = counted(rounds, 'round');
  return `${verb}${size ? ` ${size}` : ''} after ${wait} ${anywhere ? 'in any place' : 'behind the front'}`;
}

/** A monster's numbers as they would be on the first floor at difficulty 0. Each floor adds to them. */
export function firstFloor({ health, intents, countdown, rank }: Monster): Figures {
  const scale = scaleAt(
    0,
    termsOf({ run: { seed: '0', difficulty: 0, daily: false, twist: null }, hero: null }),
    rank === 'boss',
  );
  const scaled: Scaled = (damage) => Math.round((damage * scale.damage) / 100);
  return {
    health: Math.round((health * scale.health) / 100),
    intents: intents.map((intent) => intentText(intent, scaled, scale.chants)),
    countdown: countdown && countdownText(countdown, scaled),
  };
}
