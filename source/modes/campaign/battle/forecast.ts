import { at, type Dice, LOWEST, type Range } from '../../../engine/dice.ts';
import { eachOutcome } from '../../../engine/outcomes.ts';
import type { Certainty, Preview } from '../../../engine/view.ts';
import { howSure, previewOf, spanOf } from '../../foresee.ts';
import type { CampaignEvent } from '../events.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../state.ts';
import type { Action } from './actions.ts';
import { Bout } from './bout.ts';
import { exchange } from './exchange.ts';
import { regroup } from './queue.ts';

export interface Forecast extends Preview {
  /** The change in the hero's Focus. */
  readonly focus: Range;
  /** Whether poison can be part of what is dealt, and venom of what is taken. */
  readonly poison: boolean;
  readonly venom: boolean;
  /** The overkill that reaches the queue. */
  readonly mash: Range;
  /** Whether the foe, once killed, gets up again. */
  readonly rises: Certainty;
  /** What the foe, if it stands, heals before the next round. */
  readonly mends: Range;
  readonly knocksBack: boolean;
  readonly robbed: Certainty;
}

/** Plays the real exchange with every roll and every rune it could meet, so it cannot be wrong. */
export function forecast(known: CampaignKnown, battle: Battle, action: Action): Forecast {
  const rounds: Round[] = [];
  eachOutcome(
    (dice) => rehearse(known, battle, action, dice),
    (bout) => rounds.push(playOn(bout)),
  );
  const told = (test: (event: CampaignEvent) => boolean): Certainty =>
    howSure(rounds.map(({ bout }) => bout.events.some(test)));
  const robbed = told((event) => event.type === 'stolen');
  return {
    ...previewOf(
      rounds.map(({ bout, left }) => ({
        deal: frontOf(battle).health - left,
        take: bout.wounds,
        kills: left <= 0,
        fatal: bout.death !== null,
      })),
    ),
    focus: spanOf(rounds.map(({ focus }) => focus - heroOf(known).focus)),
    poison: rounds.some(({ poisoned }) => poisoned),
    venom: told((event) => event.type === 'hurt' && event.by === 'venom') !== 'no',
    mash: spanOf(rounds.map(({ bout }) => mashOf(bout))),
    rises: howSure(rounds.flatMap(({ left, later }) => (left <= 0 ? [later > 0] : []))),
    mends: spanOf(rounds.map(({ left, later }) => (left > 0 ? Math.max(0, later - left) : 0))),
    // A thief goes to the back of its own accord.
    knocksBack: robbed === 'no' && told((event) => event.type === 'shoved') === 'sure',
    robbed,
  };
}

interface Round {
  readonly bout: Bout;
  /** The foe's health after the exchange, and after the queue has regrouped. */
  readonly left: number;
  readonly later: number;
  readonly focus: number;
  readonly poisoned: boolean;
}

/** Goes on through the round's second beat, in which only the next hint is rolled. */
function playOn(exchanged: Bout): Round {
  const { front, hero } = exchanged;
  const { health: left, serial } = front;
  const { focus } = hero;
  const poisoned = exchanged.events.some(
    (event) => event.type === 'hit' && event.by === 'poison' && event.monster === front.id,
  );
  exchanged.dice = LOWEST;
  if (!exchanged.death) regroup(exchanged);
  const later = exchanged.foes.find((foe) => foe.serial === serial)?.health ?? 0;
  return { bout: exchanged, left, later, focus, poisoned };
}

function mashOf({ events }: Bout): number {
  const first = events.find((event) => event.type === 'hit' && event.by === 'mash');
  return first?.type === 'hit' ? first.damage : 0;
}

/** One way that an exchange could go, judged only from what is known. */
export function rehearse(known: CampaignKnown, battle: Battle, action: Action, dice: Dice): Bout {
  const runes = known.suspects.map((suspects, phase) =>
    at(suspects, action.move === 'guess' && action.phase === phase ? dice(0, suspects.length - 1) : 0),
  );
  const bout = new Bout({ known, secret: { runes } }, battle, dice);
  exchange(bout, action);
  return bout;
}
