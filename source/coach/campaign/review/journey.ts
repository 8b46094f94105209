// Finds the mistakes between fights. Only a large gap in the planner's eyes is put to trial.
import { at } from '../../../engine/lists.ts';
import type { Hero } from '../../../modes/campaign/battle/state.ts';
import { currentRoom, roomChoice, roomsAhead } from '../../../modes/campaign/run/map.ts';
import { type Offer, openOffers } from '../../../modes/campaign/run/offers.ts';
import { offersIn } from '../../../modes/campaign/run/rules.ts';
import { type CampaignKnown, heroOf, type MapRoom } from '../../../modes/campaign/run/state.ts';
import { roomLabel } from '../../../modes/campaign/views/rooms.ts';
import type { Appraisal } from '../../advice.ts';
import { worthOfOffer } from '../imagination.ts';
import { type Choice, endsInDeath, fightsIn, floorOf, lostIn, type Slip } from './choices.ts';
import { FIRST_SAMPLE, holds, mean, SECOND_SAMPLE, trialCost, trials } from './trials.ts';

/** The gap, in the planner's worths, that makes a choice a suspect. */
const SUSPICIOUS = 12;
/** A large difference: in health once, and in health every fight. */
const LARGE = 8;
const LARGE_A_FIGHT = 4;
/** An offer is tried in this many of the fights that followed it. */
const FIGHTS_TRIED = 4;
/** Health that was passed up is missed only by a hero who dies within this many floors. */
const FLOORS_MISSED = 3;

/** The mean of a difference that shows in one sample, and holds in a larger one. */
function confirmed(difference: (trial: number) => number, least: number): number | undefined {
  if (mean(trials(0, FIRST_SAMPLE, difference)) < least) return undefined;
  const differences = trials(FIRST_SAMPLE, SECOND_SAMPLE, difference);
  return holds(differences, least) ? mean(differences) : undefined;
}

function offerOf(known: CampaignKnown, choice: string): Offer | undefined {
  return openOffers(offersIn(known)).find(({ id }) => id === choice);
}

function healthLead(known: CampaignKnown, better: Offer, taken: Offer): number {
  const health = (offer: Offer): number => worthOfOffer(known, offer, ({ hero }) => hero.health);
  return Math.round(health(better) - health(taken));
}

/** Whether a mistake's cost is paid again in every fight, as a draft's is, and not once. */
export function costsEachFight(known: CampaignKnown, best: string, choice: string): boolean {
  if (known.stage.kind !== 'reward' && known.stage.kind !== 'scene') return false;
  const [better, taken] = [offerOf(known, best), offerOf(known, choice)];
  return Boolean(better && taken && healthLead(known, better, taken) < LARGE);
}

function draftSlip(
  { turn, known, after }: Choice,
  better: Offer,
  later: readonly Choice[],
): Slip | undefined {
  const fights = fightsIn(later).slice(0, FIGHTS_TRIED);
  // Nothing could have saved more than these fights really took.
  const most = mean(fights.map(lostIn));
  if (most < LARGE_A_FIGHT) return undefined;
  const costOf = (hero: Hero, trial: number): number => {
    const opening = at(at(fights, trial % fights.length), 0);
    const room = currentRoom(opening.known);
    return room ? trialCost(opening.known, hero, room, floorOf(opening) - 1, trial) : 0;
  };
  const hero = heroOf(after);
  const ownCosts: number[] = [];
  const own = (trial: number): number => (ownCosts[trial] ??= costOf(hero, trial));
  const saving = confirmed(
    (trial) => own(trial) - worthOfOffer(known, better, (run) => costOf(run.hero, trial)),
    LARGE_A_FIGHT,
  );
  if (saving === undefined) return undefined;

  // A move need never be played. If trials go better without it, the fault is in how they play it.
  const moves = hero.moves.filter((id) =>
    worthOfOffer(known, better, (run) => Number(run.hero.moves.includes(id))),
  );
  const harm = (trial: number): number => own(trial) - costOf({ ...hero, moves }, trial);
  if (moves.length < hero.moves.length && mean(trials(FIRST_SAMPLE, SECOND_SAMPLE, harm)) > 1)
    return undefined;

  const cost = Math.round(Math.min(saving, most));
  const tried = fights.length === 1 ? 'next fight' : `next ${fights.length} fights`;
  const reason = `Tried in your ${tried}, it saves about ${cost} health a fight.`;
  return { turn, best: better.id, cost, reason };
}

function offerSlip(made: Choice, appraisal: Appraisal, later: readonly Choice[]): Slip | undefined {
  const { turn, known, choice } = made;
  const [better, taken] = [offerOf(known, appraisal.best), offerOf(known, choice)];
  if (!better || !taken) return undefined;
  // In a shop, one thing can be bought after another.
  if (later.some((next) => floorOf(next) === floorOf(made) && next.choice === better.id)) return undefined;
  if (costsEachFight(known, better.id, choice)) return draftSlip(made, better, later);
  if (!endsInDeath(later) || floorOf(at(later, -1)) > floorOf(made) + FLOORS_MISSED) return undefined;
  return { turn, best: better.id, cost: healthLead(known, better, taken), reason: appraisal.reason(choice) };
}

function roomSlip(made: Choice, best: string, later: readonly Choice[]): Slip | undefined {
  const { turn, known, choice } = made;
  const [better, taken] = [best, choice].map((id) =>
    roomsAhead(known).find((room) => roomChoice(room) === id),
  );
  const most = lostIn(fightsIn(later).find((fight) => floorOf(at(fight, 0)) === floorOf(made) + 1) ?? []);
  if (!better || !taken || most < LARGE) return undefined;
  const costOf = (room: MapRoom, trial: number): number =>
    room.scene === null ? trialCost(known, heroOf(known), room, floorOf(made), trial) : 0;
  const gap = confirmed((trial) => costOf(taken, trial) - costOf(better, trial), LARGE);
  if (gap === undefined) return undefined;
  const cost = Math.round(Math.min(gap, most, heroOf(known).health));
  return {
    turn,
    best,
    cost,
    reason: `That fight takes about ${cost} more health than ${roomLabel(better)}.`,
  };
}

/** What was wrong with a route, a reward, a shop, a camp or an event, given the choices that came after it. */
export function journeySlip(made: Choice, appraisal: Appraisal, later: readonly Choice[]): Slip | undefined {
  const { best, worths } = appraisal;
  const [ideal, taken] = [best, made.choice].map((id) => worths.find(({ choice }) => choice === id));
  if (!ideal || !taken || ideal.health - taken.health < SUSPICIOUS) return undefined;
  return made.known.stage.kind === 'map' ? roomSlip(made, best, later) : offerSlip(made, appraisal, later);
}
