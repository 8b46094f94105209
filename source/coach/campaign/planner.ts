import { campaign } from '../../modes/campaign/index.ts';
import type { CampaignKnown } from '../../modes/campaign/state.ts';
import type { Advice, Worth } from '../advice.ts';
import { reasonFor } from './reasons.ts';
import { weighOffers, weighRooms } from './strategy.ts';
import { weighMoves } from './tactics.ts';

/** An estimate of every legal choice, from `known` alone. There must be a choice to make. */
export function adviseCampaign(known: CampaignKnown): Advice {
  const worths = weigh(known);
  const best = bestOf(worths);
  return { exact: false, best, worths, note: reasonFor(known, best) };
}

/** The advice without its reason, which a bot has no use for. */
export function planCampaign(known: CampaignKnown): string {
  return bestOf(weigh(known));
}

function weigh(known: CampaignKnown): Worth[] {
  switch (known.stage.kind) {
    case 'battle':
      return weighMoves(known, known.stage);
    case 'map':
      return weighRooms(known);
    case 'reward':
    case 'camp':
    case 'event':
      return weighOffers(known);
    default:
      // Heroes and roads are tuned to be even, and the map is not drawn until one is chosen.
      return campaign.choices(known).map((choice) => ({ choice, health: 0 }));
  }
}

function bestOf(worths: readonly Worth[]): string {
  return worths.reduce((best, worth) => (worth.health > best.health ? worth : best)).choice;
}
