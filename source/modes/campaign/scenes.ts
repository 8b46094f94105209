import { termsAt } from './content/difficulties.ts';
import { camp, EVENTS, type Offer, type Scene } from './content/events.ts';
import { type CampaignKnown, heroOf } from './state.ts';

/** The health that a rest would restore, before the cap of maximum health. */
export function restOf(known: CampaignKnown): number {
  return Math.round((heroOf(known).maxHealth * termsAt(known.run.difficulty).rest) / 100);
}

/** The event or camp that the hero stands in. */
export function sceneOf(known: CampaignKnown): Scene {
  if (known.stage.kind === 'event') return EVENTS[known.stage.event];
  const { health, maxHealth } = heroOf(known);
  return camp(Math.min(restOf(known), maxHealth - health));
}

export function offersIn(known: CampaignKnown): readonly Offer[] {
  return sceneOf(known).offers.filter((offer) => offer.allows?.(heroOf(known)) ?? true);
}
