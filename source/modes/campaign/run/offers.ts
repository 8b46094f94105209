import type { Lock } from '../../../engine/facts/lock.ts';
import { at } from '../../../engine/lists.ts';
import type { Art } from '../../../engine/view.ts';
import { BASICS } from '../battle/basics.ts';
import type { Rule } from '../battle/records.ts';
import { baseOf, charmOn, charms, moves, potions, relics, rules } from '../content/catalog.ts';
import { charmOffer } from './charm-offers.ts';
import type { Run } from './run.ts';
import type { Stock } from './state.ts';

/** An option that the player can pick at a reward, an event, a camp or a shop. */
export interface Offer {
  /** The choice that the player makes to accept the offer. */
  readonly id: string;
  readonly label: string;
  /** What the offer gives and costs, beyond what its prize's own description says. */
  readonly text: string;
  /** The id of the move, relic, charm or potion that the offer is about. */
  readonly prize?: string;
  /** The description of a move that the offer concerns but does not give, such as one to put a charm on. */
  readonly rule?: string;
  /** The charm that the move holds now. */
  readonly charm?: Rule;
  /** The price in gold, if the offer sells a prize. */
  readonly price?: number;
  /** Why the offer cannot be accepted, if it cannot. */
  readonly lockedBy?: Lock;
  /**
   * Why the offer would give nothing, if so. Such an offer can be accepted if free, but is locked if priced.
   */
  readonly empty?: Lock;
  /**
   * A follow-up question, such as which move to give up. The player then accepts one of its offers instead.
   */
  readonly question?: { readonly prompt: string; readonly offers: readonly Offer[] };
  /** If present, the scene stays open after this offer is accepted, with the stock that this returns. */
  leaves?(run: Run, stock: Stock): Stock;
  take?(run: Run): void;
}

export interface Scene {
  readonly id: string;
  readonly name: string;
  readonly art: Art;
  readonly story: string;
  /** Draws the ids of the prizes that the scene has to offer. Called once, as the hero arrives. */
  stock?(run: Run): string[];
  /** Whether the stock is for sale, in which case the screen shows it on a shelf. */
  isShop?(stock: Stock): boolean;
  /** Lists the scene's offers. This must not change the run, and must return at least one unlocked offer. */
  offers(run: Run, stock: Stock): readonly Offer[];
}

export type PrizeKind = 'move' | 'relic' | 'potion' | 'charm';

export function prizeKind(id: string): PrizeKind {
  if (relics.find(id)) return 'relic';
  if (charms.find(id)) return 'charm';
  return potions.find(id) ? 'potion' : 'move';
}

/** The offers that can be accepted now. An offer that asks a question is replaced by its answers. */
export function openOffers(offers: readonly Offer[]): Offer[] {
  return offers.flatMap((offer) => {
    if (offer.lockedBy) return [];
    return offer.question ? openOffers(offer.question.offers) : [offer];
  });
}

/** Offers a move, relic, charm or potion. If the hero's slots are full, a move asks which one it replaces. */
export function prizeOffer(run: Run, stocked: string, text = ''): Offer {
  const kind = prizeKind(stocked);
  if (kind === 'charm') return charmOffer(run, stocked, text);
  // The hero may have bought a relic that upgrades every offered move since this move was stocked.
  const prize = kind === 'move' && run.terms.upgradedOffers >= 100 ? `${baseOf(stocked)}+` : stocked;
  const id = `${kind}:${baseOf(prize)}`;
  const offer: Offer = {
    id,
    label: rules.get(prize).name,
    text,
    prize,
    take: (taker): void => taker.gain(prize),
  };
  if (kind === 'potion' && !run.hasBeltRoom) return { ...offer, lockedBy: { kind: 'belt-full' } };
  const useless = relics.find(prize)?.useless?.(run);
  if (useless) return { ...offer, lockedBy: useless };
  const { hero } = run;
  if ([...hero.relics, ...hero.moves.map(baseOf)].includes(baseOf(prize)))
    return { ...offer, lockedBy: { kind: 'owned' } };
  if (kind !== 'move' || hero.moves.length < BASICS.slots) return offer;
  const offers = slotOffers(run, [...hero.moves.keys()].slice(1), `${id}:for`, (taker, slot) =>
    taker.gain(prize, slot),
  );
  return {
    ...offer,
    question: { prompt: `Your slots are full. Which move do you give up for ${offer.label}?`, offers },
  };
}

/** Makes an offer for the move in each of the given slots, as the answers to a "Which move?" question. */
export function slotOffers(
  { hero }: Run,
  slots: readonly number[],
  verb: string,
  take: (run: Run, slot: number) => void,
): Offer[] {
  return slots.map((slot) => {
    const prize = at(hero.moves, slot);
    const label = moves.get(prize).name;
    const charm = charmOn(hero, prize);
    const text = charm ? `Its charm, ${charm.name}, is lost too` : '';
    return {
      id: `${verb}:${baseOf(prize)}`,
      label,
      text,
      prize,
      charm,
      take: (run): void => take(run, slot),
    };
  });
}

/** Asks which move to upgrade, and shows what each would become. */
export function upgradeOffer(run: Run, label = 'Upgrade a move'): Offer {
  const offers = slotOffers(run, run.upgradable, 'upgrade', (taker, slot) => taker.upgrade(slot)).map(
    (offer) => ({
      ...offer,
      label: `${offer.label}+`,
      text: offer.charm ? `Keeps ${offer.charm.name}` : '',
      prize: `${offer.prize}+`,
    }),
  );
  const offer = { id: 'upgrade', label, text: 'One of your moves is upgraded' };
  if (offers.length === 0) return { ...offer, lockedBy: { kind: 'all-upgraded' } };
  return { ...offer, question: { prompt: 'Which move do you upgrade?', offers } };
}

interface Cost {
  readonly text: string;
  /** Why the hero cannot pay the cost, or false if they can. */
  readonly lockedBy: Lock | false;
  pay(run: Run): void;
}

function withCost(offer: Offer, cost: Cost): Offer {
  const paid = (inner: Offer): Offer => ({
    ...inner,
    leaves: offer.leaves,
    question: inner.question && { ...inner.question, offers: inner.question.offers.map(paid) },
    take(run): void {
      cost.pay(run);
      inner.take?.(run);
    },
  });
  const text = [offer.text, cost.text].filter(Boolean).join(', ');
  const { question, ...rest } = paid(offer);
  // The question takes the offer's place on screen, so it must repeat the cost.
  const withReminder = (prompt: string): string =>
    offer.price === undefined
      ? `${prompt} (${cost.text})`
      : `${offer.label} costs ${offer.price} gold. ${prompt}`;
  return {
    ...rest,
    question: question && { ...question, prompt: withReminder(question.prompt) },
    text,
    lockedBy: offer.lockedBy ?? offer.empty ?? (cost.lockedBy || undefined),
  };
}

/** Makes an offer cost health. The offer is locked if paying would kill the hero. */
export function forHealth({ hero }: Run, health: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.health <= health && { kind: 'needs-health', amount: health };
  return withCost(offer, { text: `lose ${health} health`, lockedBy, pay: (run): void => run.bleed(health) });
}

export function forGold({ hero }: Run, gold: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.gold < gold && { kind: 'needs-gold', amount: gold };
  const priced = offer.prize ? { ...offer, price: gold } : offer;
  // The lock of a service names the price already, and stands beside the service's text.
  const text = lockedBy && !offer.prize ? '' : `pay ${gold} gold`;
  return withCost(priced, { text, lockedBy, pay: (run): void => run.earn(-gold) });
}

export function forMaxHealth({ hero }: Run, health: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.maxHealth <= health && { kind: 'needs-max-health', amount: health };
  const pay = (run: Run): void => run.change('maxHealth', -health);
  return withCost(offer, { text: `-${health} maximum health`, lockedBy, pay });
}

/**
 * An offer to heal up to `most`, whose text gives the amount that would really be healed. `lower` is any
 * maximum health that the offer costs.
 */
export function healing({ hero }: Run, id: string, label: string, most: number, lower = 0): Offer {
  const health = Math.max(0, Math.min(most, hero.maxHealth - lower - hero.health));
  const empty: Lock | undefined = health > 0 ? undefined : { kind: 'heals-nothing' };
  const text = health > 0 ? `Heal ${health}` : 'Heals nothing at full health';
  return { id, label, text, empty, take: (run): void => run.heal(health) };
}

/** The offers for whatever is left of a scene's stock. */
export function stockOffers(run: Run, stock: Stock): Offer[] {
  return stock.flatMap((prize) => (prize ? [prizeOffer(run, prize)] : []));
}

export const LEAVE: Offer = { id: 'leave', label: 'Walk on', text: '' };
