import type { Lock } from '../../../engine/facts/lock.ts';
import { at } from '../../../engine/lists.ts';
import type { Art } from '../../../engine/view.ts';
import { BASICS } from '../battle/basics.ts';
import { baseOf, charmOn, charms, moves, potions, relics, rules } from '../content/catalog.ts';
import { charmOffer } from './charm-offers.ts';
import type { Run } from './run.ts';
import type { Stock } from './state.ts';

/** One thing that can be done at a reward, an event, a camp or a shop. */
export interface Offer {
  /** The choice that takes it. */
  readonly id: string;
  readonly label: string;
  /** What it gives and costs, beyond what its prize's own text says. */
  readonly text: string;
  /** The id of the move, relic or potion that it is about. */
  readonly prize?: string;
  /** The rule of the move that it is about, if that is no prize. */
  readonly rule?: string;
  /** Its price in gold, as a ware. */
  readonly price?: number;
  /** Why it cannot be taken, if it cannot. */
  readonly lockedBy?: Lock;
  /** Why it would give nothing, if so. It can still be taken for free, but any price locks it. */
  readonly empty?: Lock;
  /** It only asks a further question, such as which move to give up. */
  readonly question?: { readonly prompt: string; readonly offers: readonly Offer[] };
  /** The scene goes on afterwards, with this stock. */
  leaves?(run: Run, stock: Stock): Stock;
  take?(run: Run): void;
}

export interface Scene {
  readonly id: string;
  readonly name: string;
  readonly art: Art;
  readonly story: string;
  /** Drawn as the hero arrives. */
  stock?(run: Run): string[];
  /** Whether the stock is for sale, so that the screen stands it on a shelf. */
  isShop?(stock: Stock): boolean;
  /** Must change nothing. At least one of them can always be taken. */
  offers(run: Run, stock: Stock): readonly Offer[];
}

export type PrizeKind = 'move' | 'relic' | 'potion' | 'charm';

export function prizeKind(id: string): PrizeKind {
  if (relics.find(id)) return 'relic';
  if (charms.find(id)) return 'charm';
  return potions.find(id) ? 'potion' : 'move';
}

/** The offers that are choices, with questions opened out. */
export function openOffers(offers: readonly Offer[]): Offer[] {
  return offers.flatMap((offer) => {
    if (offer.lockedBy) return [];
    return offer.question ? openOffers(offer.question.offers) : [offer];
  });
}

/** Offers a move, a relic or a potion. With the slots full, a move asks which one it replaces. */
export function prizeOffer(run: Run, stocked: string, text = ''): Offer {
  const kind = prizeKind(stocked);
  if (kind === 'charm') return charmOffer(run, stocked, text);
  // What makes every move come upgraded may have been bought since this one was put out.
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
  return { ...offer, question: { prompt: `Which move makes way for ${offer.label}?`, offers } };
}

/** One offer for each of some slots. */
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
    const text = charm ? `It holds ${charm.name}` : '';
    return { id: `${verb}:${baseOf(prize)}`, label, text, prize, take: (run): void => take(run, slot) };
  });
}

/** Asks which move to upgrade, and shows what each would become. */
export function upgradeOffer(run: Run, label = 'Upgrade a move'): Offer {
  const offers = slotOffers(run, run.upgradable, 'upgrade', (taker, slot) => taker.upgrade(slot)).map(
    (offer) => ({
      ...offer,
      label: `${offer.label}+`,
      prize: `${offer.prize}+`,
    }),
  );
  const offer = { id: 'upgrade', label, text: 'One move gets better' };
  if (offers.length === 0) return { ...offer, lockedBy: { kind: 'all-upgraded' } };
  return { ...offer, question: { prompt: 'Which move do you upgrade?', offers } };
}

interface Cost {
  readonly text: string;
  /** Why it cannot be paid, if it cannot. */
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
  return { ...paid(offer), text, lockedBy: offer.lockedBy ?? offer.empty ?? (cost.lockedBy || undefined) };
}

/** Never made to a hero whom it would kill. */
export function forHealth({ hero }: Run, health: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.health <= health && { kind: 'needs-health', amount: health };
  return withCost(offer, { text: `lose ${health} health`, lockedBy, pay: (run): void => run.bleed(health) });
}

export function forGold({ hero }: Run, gold: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.gold < gold && { kind: 'needs-gold', amount: gold };
  const priced = offer.prize ? { ...offer, price: gold } : offer;
  return withCost(priced, { text: `pay ${gold} gold`, lockedBy, pay: (run): void => run.earn(-gold) });
}

export function forMaxHealth({ hero }: Run, health: number, offer: Offer): Offer {
  const lockedBy: Lock | false = hero.maxHealth <= health && { kind: 'needs-max-health', amount: health };
  const pay = (run: Run): void => run.change('maxHealth', -health);
  return withCost(offer, { text: `-${health} maximum health`, lockedBy, pay });
}

/** It says what it would really heal, once the maximum is `lower` by that much. */
export function healing({ hero }: Run, id: string, label: string, most: number, lower = 0): Offer {
  const health = Math.max(0, Math.min(most, hero.maxHealth - lower - hero.health));
  const empty: Lock | undefined = health > 0 ? undefined : { kind: 'heals-nothing' };
  return { id, label, text: `Heal ${health}`, empty, take: (run): void => run.heal(health) };
}

/** The offers for whatever is left of a scene's stock. */
export function stockOffers(run: Run, stock: Stock): Offer[] {
  return stock.flatMap((prize) => (prize ? [prizeOffer(run, prize)] : []));
}

export const LEAVE: Offer = { id: 'leave', label: 'Walk on', text: '' };
