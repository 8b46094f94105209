import { LOWEST } from '../../../engine/dice.ts';
import type { Fact } from '../../../engine/facts/reference.ts';
import { at } from '../../../engine/lists.ts';
import { isUpgraded, nameOf, potions, relics } from '../content/catalog.ts';
import { LEAVE, prizeKind, type Scene } from '../run/offers.ts';
import { newHero, start } from '../run/rules.ts';
import { Run } from '../run/run.ts';

/**
 * Some offers name the potion or relic that they would take. The sample hero in `visitor` carries this potion
 * and the relic below, and `eventOffers` replaces their names with "potion" and "relic".
 */
const POTION = at(potions.ids, 0);
const RELIC = at(
  relics.all.filter(({ gain }) => !gain),
  0,
).id;

/** The sample hero is badly hurt, so that an offer to heal gives its whole amount. */
function visitor(): Run {
  const { known } = start({ mode: 'campaign', seed: '0', dice: 'seedrandom' }, LOWEST);
  return Run.imagined({
    ...known,
    hero: { ...newHero('rogue'), health: 1, potions: [POTION], relics: [RELIC] },
  });
}

/** The sort of a prize, such as "rare relic". A scene's prizes vary by visit, so they cannot be named. */
function sortOf(prize: string): string {
  const kind = prizeKind(prize);
  if (kind === 'relic') return `${relics.get(prize).rarity} relic`;
  return isUpgraded(prize) ? 'upgraded move' : kind;
}

/** Describes an event's offers for the compendium, in words that hold for any hero. "Walk on" is left out. */
export function eventOffers(scene: Scene): Fact[] {
  const run = visitor();
  const offers = scene.offers(run, scene.stock?.(run) ?? []).filter(({ id }) => id !== LEAVE.id);
  const facts = offers.map(({ label, text, prize }): Fact => {
    const terms = text.replace(nameOf(POTION), 'potion').replace(nameOf(RELIC), 'relic');
    if (!prize) return { label, text: terms };
    const sort = sortOf(prize);
    const choices = offers.filter((other) => other.prize && sortOf(other.prize) === sort).length;
    const what = choices > 1 ? `One of ${choices} ${sort}s` : `One ${sort}`;
    return { label: 'Take', text: [what, terms.toLowerCase()].filter(Boolean).join(', ') };
  });
  return [...new Map(facts.map((fact) => [`${fact.label}: ${fact.text}`, fact])).values()];
}
