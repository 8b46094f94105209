import { type Card, type Cost, menuOf, type Option, type OtherForm } from '../../../engine/facts/menu.ts';
import type { CardsView, SceneView, ShopView } from '../../../engine/view.ts';
import type { Move } from '../battle/records.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf, charms, isUpgraded, moves, playable, relics } from '../content/catalog.ts';
import { type Offer, prizeKind } from '../run/offers.ts';
import { scenes } from '../run/rooms/index.ts';
import { offersIn } from '../run/rules.ts';
import { type CampaignKnown, heroOf, type Stock } from '../run/state.ts';
import { statusesIn } from '../words/records.ts';
import { frameOf } from './frame.ts';

/** How many wares fit on the shelf. A shop saved under older rules may have more, which get menu rows. */
const SHELF_PLACES = 5;

function costOf({ focus, cooldown, quick }: Move): Cost {
  return { focus, cooldown, quick };
}

function otherFormOf(move: Move, hero: Hero): OtherForm | undefined {
  const isUpgrade = !isUpgraded(move.id);
  const other = moves.find(isUpgrade ? `${move.id}+` : baseOf(move.id));
  if (!other) return undefined;
  const { id, text } = other;
  return {
    isUpgrade,
    text,
    cost: costOf(other),
    sameRule: text === move.text,
    held: hero.moves.includes(id),
  };
}

function prizeCard(id: string, hero: Hero): Card {
  const kind = prizeKind(id);
  const { art, text } = relics.find(id) ?? charms.find(id) ?? playable.get(id);
  const common = { text, terms: statusesIn([text]) };
  if (kind === 'potion' || kind === 'charm') return { art, prize: { ...common, kind } };
  if (kind === 'relic') return { art, prize: { ...common, kind, rarity: relics.get(id).rarity } };
  const move = moves.get(id);
  return { art, prize: { ...common, kind, cost: costOf(move), otherForm: otherFormOf(move, hero) } };
}

function optionOf({ id, label, text, prize, rule, price, lockedBy, question }: Offer, hero: Hero): Option {
  const card = prize === undefined ? undefined : prizeCard(prize, hero);
  const submenu =
    question && !lockedBy ? menuOf(question.prompt, optionsOf(question.offers, hero)) : undefined;
  return { id, label, detail: text, rule: card?.prize?.text ?? rule, lockedBy, price, card, submenu };
}

function optionsOf(offers: readonly Offer[], hero: Hero): Option[] {
  return offers.map((offer) => optionOf(offer, hero));
}

export function rewardView(known: CampaignKnown): CardsView {
  const question = 'Which reward do you take?';
  const menu = menuOf(question, optionsOf(offersIn(known), heroOf(known)));
  return { ...frameOf(known), screen: 'reward', question, menu };
}

export function sceneView(known: CampaignKnown, id: string, stock: Stock): SceneView | ShopView {
  const { name, art, story, isShop } = scenes.get(id);
  const options = optionsOf(offersIn(known), heroOf(known));
  const scene = {
    ...frameOf(known),
    title: name,
    art,
    story,
    menu: menuOf('What do you do?', options, [story]),
  };
  if (!isShop?.(stock)) return { ...scene, screen: 'scene' };
  const wares = options.filter(({ price }) => price !== undefined).slice(0, SHELF_PLACES);
  return { ...scene, screen: 'shop', wares: wares.map((ware) => ware.id) };
}
