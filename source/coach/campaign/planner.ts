import { at } from '../../engine/lists.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { FINISH, fightOf, finishOf } from '../../modes/campaign/run/battles.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';
import type { Advice, Appraisal, Worth } from '../advice.ts';
import { moveReason, obviousRival } from './reasons/moves.ts';
import { offerReason } from './reasons/offers.ts';
import { roomReason } from './reasons/rooms.ts';
import type { Plan } from './search.ts';
import { weighOffers, weighRooms } from './strategy.ts';
import { best, planMoves, stakesOf } from './tactics.ts';

/** An estimate of every legal choice, from `known` alone. There must be a choice to make. */
export function adviseCampaign(known: CampaignKnown): Advice {
  const { best, worths, reason } = appraiseCampaign(known);
  return { exact: false, best, worths, note: reason(), stake: known.hero?.health };
}

/** The advice without its reason, which a bot has no use for. */
export function planCampaign(known: CampaignKnown): string {
  return appraiseCampaign(known).best;
}

export function appraiseCampaign(known: CampaignKnown): Appraisal {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle': {
      const fight = fightOf(known, stage);
      const plans = planMoves(fight, stakesOf(known));
      const planOf = (choice: string): Plan =>
        plans.find(({ move }) => move.choice === choice) ?? at(plans, 0);
      const top = best(plans, ({ value }) => value);
      const worths = plans.map(({ move, value }) => ({ choice: move.choice, health: value }));
      if (finishOf(known)) {
        // A potion that is worth using comes first.
        if (top.move.kind === 'potion') {
          const reason = (): string => `Finish wins unhurt, but ${top.move.name} is worth using first.`;
          return { best: top.move.choice, worths, reason };
        }
        const reason = (): string => 'Finish: it wins on the dice that you can see, and costs no health.';
        return { best: FINISH, worths: [...worths, { choice: FINISH, health: top.value }], reason };
      }
      return {
        best: top.move.choice,
        worths,
        reason: (rival) => moveReason(fight, top, rival ? planOf(rival) : obviousRival(plans, top)),
      };
    }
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

function outsideBattle(known: CampaignKnown, worths: Worth[], explain: typeof roomReason): Appraisal {
  const { choice } = best(worths, ({ health }) => health);
  const others = (): string[] =>
    worths
      .toSorted((one, other) => other.health - one.health)
      .flatMap((worth) => (worth.choice === choice ? [] : worth.choice));
  return { best: choice, worths, reason: (rival) => explain(known, choice, rival ? [rival] : others()) };
}
