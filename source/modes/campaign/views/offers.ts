import {
  type Card,
  type Cost,
  type Menu,
  menuOf,
  type Option,
  type OtherForm,
  type Prize,
} from '../../../engine/facts/menu.ts';
import type { CardsView, SceneView, ShopView } from '../../../engine/view.ts';
import { cardLines } from '../../../words/cards.ts';
import { lockText } from '../../../words/locks.ts';
import { withCharm } from '../battle/charms.ts';
import type { Move } from '../battle/records.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf, charmOn, charms, isUpgraded, moves, playable, relics } from '../content/catalog.ts';
import { type Offer, prizeKind } from '../run/offers.ts';
import { scenes } from '../run/rooms/index.ts';
import { offersIn } from '../run/rules.ts';
import { type CampaignKnown, heroOf, type Stock } from '../run/state.ts';
import { costTerms, termsIn, untaughtFirst } from '../words/glossary.ts';
import { frameOf } from './frame.ts';

/** How many wares fit on the shelf. A shop saved under older rules may have more, which get menu rows. */
const SHELF_PLACES = 5;

/** What a move costs with the charm that it holds, as it will in a fight. */
function costOf(move: Move, hero: Hero): Cost {
  const { focus, cooldown, quick } = withCharm(move, charmOn(hero, move.id));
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
    cost: costOf(other, hero),
    sameRule: text === move.text,
    held: hero.moves.includes(id),
  };
}

function prizeCard(id: string, hero: Hero, replaces: boolean): Card {
  const kind = prizeKind(id);
  const { art, text } = relics.find(id) ?? charms.find(id) ?? playable.get(id);
  if (kind === 'potion' || kind === 'charm') return { art, prize: { text, kind } };
  if (kind === 'relic') return { art, prize: { text, kind, rarity: relics.get(id).rarity } };
  const move = moves.get(id);
  return {
    art,
    prize: { text, kind, cost: costOf(move, hero), otherForm: otherFormOf(move, hero), replaces },
  };
}

/** The texts on a prize's card, in which its terms are found. A move brings up slots, and an upgraded one upgrades. */
function prizeTexts(prize: Prize): string[] {
  if (prize.kind !== 'move') return [prize.text, prize.kind];
  const { text, cost, otherForm } = prize;
  const other = otherForm ? [otherForm.text, costTerms(otherForm.cost)] : [];
  return [text, costTerms(cost), ...other, otherForm?.isUpgrade === false ? 'upgrade' : 'slot'];
}

function optionOf(
  { id, label, text, prize, rule, charm, price, lockedBy, question }: Offer,
  hero: Hero,
  asked?: string,
): Option {
  const card = prize === undefined ? undefined : prizeCard(prize, hero, question !== undefined);
  const submenu =
    question && !lockedBy
      ? menuOf(question.prompt, optionsOf(question.offers, hero, card?.prize?.text))
      : undefined;
  const terms = termsIn(
    text,
    rule,
    asked,
    charm && `Charm: ${charm.text}`,
    lockedBy && lockText(lockedBy),
    ...(card?.prize ? prizeTexts(card.prize) : []),
  );
  return {
    id,
    label,
    detail: text,
    rule: card?.prize?.text ?? rule,
    charm,
    terms,
    lockedBy,
    price,
    card,
    submenu,
  };
}

/** In a submenu, `asked` is the rule of the prize that opened it. That rule stays on screen, so its terms count too. */
function optionsOf(offers: readonly Offer[], hero: Hero, asked?: string): Option[] {
  return offers.map((offer) => optionOf(offer, hero, asked));
}

export function rewardView(known: CampaignKnown): CardsView {
  const question = 'Which reward do you take?';
  const menu = menuOf(question, optionsOf(offersIn(known), heroOf(known)));
  return { ...frameOf(known), screen: 'reward', question, menu };
}

/** A scene's menu, whose words are explained at once. A digit picks an option without selecting it first. */
function explained(menu: Menu): Menu {
  const shown = menu.options.flatMap(({ card, detail, lockedBy }) => [
    lockedBy ? undefined : detail,
    ...(card?.prize ? cardLines(card).map(({ text }) => text) : []),
  ]);
  const terms = untaughtFirst(termsIn(...shown));
  return {
    ...menu,
    options: menu.options.map((option) => ({ ...option, terms: untaughtFirst(option.terms ?? []) })),
    terms: terms.length > 0 ? terms : undefined,
  };
}

export function sceneView(known: CampaignKnown, id: string, stock: Stock): SceneView | ShopView {
  const { name, art, story, isShop } = scenes.get(id);
  const options = optionsOf(offersIn(known), heroOf(known));
  const menu = menuOf('What do you do?', options, [story]);
  const scene = {
    ...frameOf(known),
    title: name,
    art,
    story,
    menu,
  };
  if (!isShop?.(stock)) return { ...scene, screen: 'scene', menu: explained(menu) };
  const wares = options.filter(({ price }) => price !== undefined).slice(0, SHELF_PLACES);
  return { ...scene, screen: 'shop', wares: wares.map((ware) => ware.id) };
}
