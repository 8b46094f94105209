import type { Card, CardsView, Line, Menu, Option, SceneView } from '../../../engine/view.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf, isUpgraded, moves, playable, relics } from '../content/catalog.ts';
import { type Offer, type PrizeKind, prizeKind } from '../run/offers.ts';
import { scenes } from '../run/rooms/index.ts';
import { offersIn } from '../run/rules.ts';
import { type CampaignKnown, heroOf } from '../run/state.ts';
import { menuOf } from './battle-menu.ts';
import { frameOf, heroStatus } from './frame.ts';
import { glossaryLines } from './glossary.ts';
import { pairingOf } from './pairing.ts';
import { costText, paragraphs, sentence } from './prose.ts';

/** What a move would become, or what an upgraded one was. The cost is told only if it differs. */
function otherFormLines(id: string): Line[] {
  const [label, other] = isUpgraded(id) ? ['Before the upgrade', baseOf(id)] : ['Upgraded', `${id}+`];
  const form = moves.find(other);
  if (!form) return [];
  const cost = costText(form) === costText(moves.get(id)) ? '' : ` (${costText(form)})`;
  return [{ text: `${label}${cost}: ${form.text}`, tone: 'muted' }];
}

/** What an upgrade would replace: the move's rule, or else its cost. */
function changeText(upgraded: string): string {
  const [now, then] = [moves.get(baseOf(upgraded)), moves.get(upgraded)];
  return `Now: ${now.text === then.text ? `${costText(now)}.` : now.text}`;
}

function captionOf(id: string, kind: PrizeKind): string {
  if (kind === 'potion') return 'Potion: one use.';
  if (kind === 'relic') return sentence(`${relics.get(id).rarity} relic`);
  return `Move: ${costText(moves.get(id)).replace('quick', 'quick (you move again)')}.`;
}

/** A move, a relic or a potion: what it does, and what kind of thing it is. */
function prizeCard(id: string, hero: Hero): Card {
  const kind = prizeKind(id);
  const { art, text } = kind === 'relic' ? relics.get(id) : playable.get(id);
  const caption = captionOf(id, kind);
  const pairing = pairingOf(id, hero);
  const inFull = paragraphs(
    [
      { text },
      { text: caption, tone: 'accent' },
      ...(pairing ? [{ text: pairing, tone: 'good' } as const] : []),
    ],
    [...glossaryLines([text]), ...otherFormLines(id)],
  );
  return { art, kind, pairing, lines: [text, caption], inFull };
}

function optionOf({ id, label, text, prize, price, locked, question }: Offer, hero: Hero): Option {
  const card = prize === undefined ? undefined : prizeCard(prize, hero);
  // A lock such as "needs 25 gold" gives the price too.
  const detail = locked ?? text;
  return {
    id,
    label,
    detail,
    card,
    price,
    story: prize && isUpgraded(prize) && hero.moves.includes(baseOf(prize)) ? changeText(prize) : undefined,
    locked: locked === undefined ? undefined : true,
    rule: card?.lines?.[0],
    submenu:
      question && !locked
        ? menuOf(
            [],
            question.prompt,
            question.offers.map((offer) => optionOf(offer, hero)),
          )
        : undefined,
  };
}

function offerMenu(known: CampaignKnown, intro: readonly string[], prompt: string): Menu {
  return menuOf(
    [...intro, heroStatus(known)],
    prompt,
    offersIn(known).map((offer) => optionOf(offer, heroOf(known))),
  );
}

export function rewardView(known: CampaignKnown): CardsView {
  const question = 'Which reward do you take?';
  return { ...frameOf(known), screen: 'reward', question, menu: offerMenu(known, [], question) };
}

export function sceneView(known: CampaignKnown, scene: string): SceneView {
  const { name, art, story } = scenes.get(scene);
  return {
    ...frameOf(known),
    screen: 'scene',
    title: name,
    art,
    story,
    menu: offerMenu(known, [story], 'What do you do?'),
  };
}
