import type { NamedRule } from '../../../engine/facts/fighter.ts';
import { baseOf, rules } from '../content/catalog.ts';
import type { CampaignEvent } from '../run/log.ts';
import type { CampaignKnown, Stock } from '../run/state.ts';

function onOffer({ stage }: CampaignKnown): Stock {
  if (stage.kind === 'reward') return stage.prizes;
  return stage.kind === 'scene' ? stage.stock : [];
}

/** The moves, relics and potions that the hero gained without picking them, such as the relic in a chest. */
export function finds(before: CampaignKnown, events: readonly CampaignEvent[]): NamedRule[] {
  const offered = onOffer(before).map((id) => id && baseOf(id));
  return events.flatMap((event) => {
    if (event.type !== 'gained' || offered.includes(baseOf(event.id))) return [];
    const { name, text } = rules.get(event.id);
    return [{ name, text }];
  });
}
