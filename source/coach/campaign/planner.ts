import { campaign } from '../../modes/campaign/index.ts';
import { fightOf } from '../../modes/campaign/run/battles.ts';
import type { CampaignKnown } from '../../modes/campaign/run/state.ts';
import type { Advice, Worth } from '../advice.ts';
import { weighOffers, weighRooms } from './strategy.ts';
import { best, planMoves, stakesOf } from './tactics.ts';

/** An estimate of every legal choice, from `known` alone. There must be a choice to make. */
export function adviseCampaign(known: CampaignKnown): Advice {
  const worths = weigh(known);
  return {
    exact: false,
    best: best(worths, ({ health }) => health).choice,
    worths,
    note: 'The best line that was found',
  };
}

/** The advice without its reason, which a bot has no use for. */
export function planCampaign(known: CampaignKnown): string {
  return best(weigh(known), ({ health }) => health).choice;
}

function weigh(known: CampaignKnown): Worth[] {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle':
      return planMoves(fightOf(known, stage), stakesOf(known)).map(({ move, value }) => ({
        choice: move.choice,
        health: value,
      }));
    case 'map':
      return weighRooms(known);
    case 'reward':
    case 'scene':
      return weighOffers(known);
    default:
      // Heroes and roads are tuned to be even, and an act's map is not drawn until its road is chosen.
      return campaign.choices(known).map((choice) => ({ choice, health: 0 }));
  }
}
