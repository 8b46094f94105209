// Prices and wares, shared by shops and by the camps that sell things.
import { isUpgraded, relics } from '../content/catalog.ts';
import { ACTS } from '../content/regions.ts';
import { forGold, type Offer, prizeKind, prizeOffer } from './offers.ts';
import type { Run } from './run.ts';
import type { Stock } from './state.ts';

const PRICES = { move: 25, upgraded: 15, potion: 15, charm: 35, common: 40, rare: 65, boss: 115 } as const;
export const SERVICES = { upgrade: 35, sharpen: 35, restock: 10, meal: 20 } as const;
const MARK_UP_AN_ACT = 0.2;

function priceOf(id: string): number {
  const kind = prizeKind(id);
  if (kind === 'relic') return PRICES[relics.get(id).rarity];
  return PRICES[kind] + (isUpgraded(id) ? PRICES.upgraded : 0);
}

/** The current act, counted from 0. */
function actIn({ known }: Run): number {
  return new Set(known.map.map(({ region }) => region)).size - 1;
}

/** Puts a price in gold on an offer. The price rises with each act, because later fights pay more. */
export function sold(run: Run, price: number, offer: Offer): Offer {
  return forGold(
    run,
    Math.round((price * run.terms.prices * (1 + MARK_UP_AN_ACT * actIn(run))) / 100),
    offer,
  );
}

export function inLastAct(run: Run): boolean {
  return actIn(run) === ACTS.length - 1;
}

export const SAME_STOCK: Pick<Offer, 'leaves'> = { leaves: (_run, stock) => stock };

export function wares(run: Run, stock: Stock): Offer[] {
  return stock.map((id, place): Offer => {
    // A sold ware keeps its row, so that the other wares keep their digit keys.
    if (!id) return { id: `sold:${place}`, label: 'Sold', text: '', price: 0, lockedBy: { kind: 'sold' } };
    return sold(run, priceOf(id), { ...prizeOffer(run, id), leaves: () => stock.with(place, null) });
  });
}

export function sharpening(run: Run): Offer {
  const take = (taker: Run): void => taker.change('weapon', 1);
  return sold(run, SERVICES.sharpen, {
    id: 'sharpen',
    label: 'Sharpen',
    text: '+1 weapon damage',
    take,
    ...SAME_STOCK,
  });
}
