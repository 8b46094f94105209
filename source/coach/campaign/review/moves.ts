// Finds the mistakes in one fight. The planner picks out suspect moves. Their cost comes from trial fights,
// and from the health that was actually lost.
import { at } from '../../../engine/lists.ts';
import { moveTold, runeName } from '../../../modes/campaign/battle/actions.ts';
import type { Fight } from '../../../modes/campaign/battle/fight.ts';
import { nameOf } from '../../../modes/campaign/content/catalog.ts';
import { fightOf } from '../../../modes/campaign/run/battles.ts';
import { isDoomed, mistakeReason } from '../reasons/moves.ts';
import { inOrder } from '../reasons/wording.ts';
import { beltWorth, healthAfterWin } from '../score.ts';
import type { Plan } from '../search.ts';
import { planMoves, scorerFor, stakesOf } from '../tactics.ts';
import { type Choice, endsInDeath, lostIn, type Slip } from './choices.ts';
import { FIRST_SAMPLE, holds, mean, playTrial, SECOND_SAMPLE, trials } from './trials.ts';

/** Less health than this is not worth calling a mistake. */
const SLIGHT = 3;
/** A move can be blamed for the health lost in this many rounds, counting its own. */
const ROUNDS_ANSWERED = 3;
/** A turn that lost this much is looked into even if the planner saw little wrong with it. */
const HEAVY_LOSS = 8;
/** How much more often the better move must live for the chosen one to be called fatal. */
const FATAL_LEAD = 0.25;

/** A move that the player made, with the planner's plan for every move that was legal. */
export interface WeighedMove extends Choice {
  readonly fight: Fight;
  /** The plan for each legal move, best first. */
  readonly plans: readonly Plan[];
  readonly taken: Plan;
}

/** A better move, and how much health it keeps. */
interface Finding {
  readonly better: Plan;
  readonly gap: number;
}

export function weighMoves(choices: readonly Choice[]): WeighedMove[] {
  return choices.flatMap((choice) => {
    const { known } = choice;
    if (known.stage.kind !== 'battle') return [];
    const fight = fightOf(known, known.stage);
    const plans = planMoves(fight, stakesOf(known)).sort((one, other) => other.value - one.value);
    const taken = plans.find(({ move }) => move.choice === choice.choice);
    return taken ? [{ ...choice, fight, plans, taken }] : [];
  });
}

function slipOf({ turn, fight, taken }: WeighedMove, better: Plan, cost: number): Slip {
  return { turn, best: better.move.choice, cost, reason: mistakeReason(fight, better, taken) };
}

/**
 * Plays one trial fight that opens with a plan's move. Other potions may be drunk only in the `deadly` fight
 * that ended the run, because in any other fight the player kept them for later.
 */
function trialOf({ fight, known }: WeighedMove, { move }: Plan, trial: number, deadly: boolean): Fight {
  const start = fight.copy();
  if (!deadly) start.hero.potions = move.kind === 'potion' ? [move.id] : [];
  return playTrial(start, trial, scorerFor(stakesOf(known)), move);
}

/**
 * Looks for a move that beats the player's move in both samples of trials. The gap comes from the second
 * sample.
 */
function confirm(move: WeighedMove, deadly: boolean): Finding | undefined {
  const { plans, taken, lost, known } = move;
  const others = plans.filter((plan) => plan !== taken && (deadly || plan.move.kind !== 'potion'));
  const rivals =
    lost >= HEAVY_LOSS
      ? others.slice(0, 2)
      : others.slice(0, 1).filter(({ value }) => value - taken.value >= SLIGHT);
  if (rivals.length === 0) return undefined;

  const stakes = stakesOf(known);
  const left = (plan: Plan, first: number, count: number): number[] =>
    trials(first, count, (trial) => {
      const { death, hero } = trialOf(move, plan, trial, deadly);
      return death ? 0 : healthAfterWin(hero, stakes) + beltWorth(hero.potions.length, stakes.potion);
    });
  const own = mean(left(taken, 0, FIRST_SAMPLE));
  const leads = rivals.map((plan) => mean(left(plan, 0, FIRST_SAMPLE)) - own);
  if (Math.max(...leads) < SLIGHT) return undefined;

  const better = at(rivals, leads.indexOf(Math.max(...leads)));
  const worse = left(taken, FIRST_SAMPLE, SECOND_SAMPLE);
  const gaps = left(better, FIRST_SAMPLE, SECOND_SAMPLE).map((health, trial) => health - at(worse, trial));
  return holds(gaps, SLIGHT) ? { better, gap: mean(gaps) } : undefined;
}

/**
 * Looks for a needless gamble, which costs little on average but cost a lot this time. A gamble was needless
 * if the planner's move ends every trial with far more health than the player had after this one turn.
 */
function needlessRisk(move: WeighedMove): Finding | undefined {
  const { plans, taken, lost, fight } = move;
  const better = plans.find((plan) => plan.move.kind !== 'potion');
  if (lost < HEAVY_LOSS || !better || better.value - taken.value < SLIGHT) return undefined;
  const ends = trials(0, SECOND_SAMPLE, (trial) => trialOf(move, better, trial, false).hero.health);
  const gap = Math.min(...ends) - (fight.hero.health - lost);
  return gap >= HEAVY_LOSS ? { better, gap: Math.min(gap, lost) } : undefined;
}

/** The mistakes among one fight's moves. Together they never cost more than the fight really did. */
export function moveSlips(moves: readonly WeighedMove[]): Slip[] {
  const deadly = endsInDeath(moves);
  const aftermath = ({ turn, fight }: WeighedMove): WeighedMove[] =>
    moves.filter((later) => later.turn >= turn && later.fight.round < fight.round + ROUNDS_ANSWERED);
  const confirmed = moves.flatMap((move) => {
    const found = lostIn(aftermath(move)) >= SLIGHT && (confirm(move, deadly) ?? needlessRisk(move));
    return found ? [{ move, ...found }] : [];
  });

  // The costliest mistake is charged first, and no point of lost health is charged to two mistakes.
  const uncharged = new Map(moves.map((move) => [move, move.lost]));
  return confirmed
    .sort((one, other) => other.gap - one.gap)
    .flatMap(({ move, better, gap }) => {
      const most = Math.min(Math.round(gap), move.fight.hero.health);
      let cost = 0;
      for (const later of aftermath(move)) {
        const left = uncharged.get(later) ?? 0;
        const share = Math.min(left, most - cost);
        uncharged.set(later, left - share);
        cost += share;
      }
      return cost >= SLIGHT ? [slipOf(move, better, cost)] : [];
    });
}

/**
 * Blames the run's last move, if the ending names a way to have survived that round. The review names the
 * same way.
 */
function missedEscape({ turn, fight, plans, after: { stage } }: WeighedMove): Slip | undefined {
  const way = (stage.kind === 'ending' && stage.epilogue.death?.escape) || [];
  const better = plans.find(({ move }) => moveTold(move) === way[0]);
  if (!better) return undefined;
  const names = way.map((move) => (typeof move === 'number' ? runeName(move) : nameOf(move)));
  const reason = `${inOrder(names)} was sure to survive that round.`;
  return { turn, best: better.move.choice, cost: fight.hero.health, reason };
}

/**
 * The fatal mistake of the fight that ended a run, if there was one. It is the last move at which the hero
 * could still have lived, provided that the move and not the dice was to blame.
 */
export function fatalSlip(moves: readonly WeighedMove[]): Slip | undefined {
  const missed = moves.length > 0 && missedEscape(at(moves, -1));
  if (missed) return missed;
  const last = moves.findLast(({ plans }) => !isDoomed(at(plans, 0)));
  if (!endsInDeath(moves) || !last || !(isDoomed(last.taken) || last === moves.at(-1))) return undefined;
  const better = at(last.plans, 0);
  const lives = (plan: Plan, trial: number): number => Number(!trialOf(last, plan, trial, true).death);
  const leads = trials(0, 2 * SECOND_SAMPLE, (trial) => lives(better, trial) - lives(last.taken, trial));
  return holds(leads, FATAL_LEAD) ? slipOf(last, better, last.fight.hero.health) : undefined;
}
