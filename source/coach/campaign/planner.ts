import { at } from '../../engine/lists.ts';
import { DICE_ON_SHOW } from '../../modes/campaign/battle/dice.ts';
import type { Fight } from '../../modes/campaign/battle/fight.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { FINISH, fightOf, finishOf } from '../../modes/campaign/run/battles.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';
import type { Advice, Appraisal, Worth } from '../advice.ts';
import { moveReason, obviousRival } from './reasons/moves.ts';
import { offerReason } from './reasons/offers.ts';
import { isSure, type Playout, playoutOf, total, wins } from './reasons/playout.ts';
import { roomReason } from './reasons/rooms.ts';
import type { Effort, Plan } from './search.ts';
import { weighOffers, weighRooms } from './strategy.ts';
import { BOT_EFFORT, best, COACH_EFFORT, planMoves, stakesOf } from './tactics.ts';

/**
 * The coach's advice: the estimated worth of every legal choice, using only what the player knows. The state
 * must be waiting for a choice.
 */
export function adviseCampaign(known: CampaignKnown): Advice {
  const { best, worths, reason } = appraiseCampaign(known);
  return { exact: false, best, worths: worths(), note: reason(), stake: known.hero?.health };
}

/** The `planner` bot: the coach's best choice, without the work of explaining it. */
export function planCampaign(known: CampaignKnown): string {
  // Only a potion can be better than Finish, so with no potion there is nothing to search for.
  if (finishOf(known) && known.hero?.potions.length === 0) return FINISH;
  return appraiseCampaign(known, BOT_EFFORT).best;
}

export function appraiseCampaign(known: CampaignKnown, effort = COACH_EFFORT): Appraisal {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle':
      return inBattle(known, fightOf(known, stage), effort);
    case 'map':
      return outsideBattle(known, weighRooms(known), roomReason);
    case 'reward':
    case 'scene':
      return outsideBattle(known, weighOffers(known), offerReason);
    default: {
      // Heroes, kits and roads are tuned to be even, and an act's map is not drawn until its road is chosen.
      const worths = campaign.choices(known).map((choice) => ({ choice, health: 0 }));
      return outsideBattle(known, worths, () => 'These are meant to be even, so take the one you like.');
    }
  }
}

function inBattle(known: CampaignKnown, fight: Fight, effort: Effort): Appraisal {
  const plans = planMoves(fight, stakesOf(known), effort);
  const top = best(plans, ({ value }) => value);
  const worthsBeside = (rival: Plan | undefined): Worth[] =>
    plans.map((plan) => ({ choice: plan.move.choice, health: shownWorth(fight, plan, top, rival) }));
  if (!finishOf(known)) {
    const reason = (): string => moveReason(fight, top, obviousRival(plans, top));
    return { best: top.move.choice, worths: () => worthsBeside(top), reason };
  }
  // Finish is on offer but never uses a potion, so advise the potion first if it is the best move.
  if (top.move.kind === 'potion') {
    const worths = (): Worth[] => {
      const moves = worthsBeside(top);
      const dry = moves.filter((_, index) => at(plans, index).move.kind !== 'potion');
      return [...moves, { choice: FINISH, health: best(dry, ({ health }) => health).health }];
    };
    const reason = (): string => `Finish wins unhurt, but ${top.move.name} is worth using first.`;
    return { best: top.move.choice, worths, reason };
  }
  const reason = (): string => 'Finish: it wins on the dice that you can see, and costs no health.';
  return {
    best: FINISH,
    worths: () => [...worthsBeside(undefined), { choice: FINISH, health: top.value }],
    reason,
  };
}

/**
 * The worth of a plan as the player is shown it, in health. The search also counts gold and Focus, which
 * could make a sure, unhurt win look harmful. So such a win is shown behind the `top` plan only by the extra
 * health that the `rival` plan really ends with.
 */
function shownWorth(fight: Fight, plan: Plan, top: Plan, rival: Plan | undefined): number {
  const endOf = ({ line }: Plan): Fight => at(line, -1).fight;
  const end = endOf(plan);
  const keepsPotions =
    end.hero.potions.length >= Math.max(fight.hero.potions.length, endOf(top).hero.potions.length);
  if (plan === top || !end.won || !keepsPotions || plan.line.some((node) => node.fight.taken > 0))
    return plan.value;
  const gained = rival ? Math.max(0, endOf(rival).hero.health - end.hero.health) : 0;
  const raised = top.value - gained;
  // Trying every roll is slow, so it is done only for a short line, and only if the result would show.
  if (raised <= plan.value || end.round - fight.round >= DICE_ON_SHOW) return plan.value;
  const winsUnhurt = (playout: Playout): boolean => wins(playout) && total(playout, 'taken') === 0;
  return isSure(fight, playoutOf(fight, plan), winsUnhurt) ? raised : plan.value;
}

function outsideBattle(known: CampaignKnown, worths: Worth[], explain: typeof roomReason): Appraisal {
  const { choice } = best(worths, ({ health }) => health);
  const others = (): string[] =>
    worths
      .toSorted((one, other) => other.health - one.health)
      .flatMap((worth) => (worth.choice === choice ? [] : worth.choice));
  return { best: choice, worths: () => worths, reason: () => explain(known, choice, others()) };
}
