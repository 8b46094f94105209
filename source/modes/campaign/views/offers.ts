import type { Card, CardsView, Line, Menu, Option, SceneView } from '../../../engine/view.ts';
import { baseOf, isUpgraded, moves, playable, relics } from '../content/catalog.ts';
import { type Offer, prizeKind } from '../run/offers.ts';
import { scenes } from '../run/rooms/index.ts';
import { offersIn } from '../run/rules.ts';
import type { CampaignKnown } from '../run/state.ts';
import { menuOf } from './battle-menu.ts';
import { frameOf, heroStatus } from './frame.ts';
import { glossaryLines } from './glossary.ts';
import { costText, paragraphs, sentence } from './prose.ts';

/** What a move would become, or what an upgraded one was. The cost is told only if it differs. */
function otherFormLines(id: string): Line[] {
  const [label, other] = isUpgraded(id) ? ['Before the upgrade', baseOf(id)] : ['Upgraded', `${id}+`];
  const form = moves.find(other);
  if (!form) return [];
  const cost = costText(form) === costText(moves.get(id)) ? '' : ` (${costText(form)})`;
  return [{ text: `${label}${cost}: ${form.text}`, tone: 'muted' }];
}

/** A move, a relic or a potion: what it does, and what kind of thing it is. */
export function prizeCard(id: string): Card {
  const kind = prizeKind(id);
  const { art, text } = kind === 'relic' ? relics.get(id) : playable.get(id);
  const captions = {
    move: (): string => `Move: ${costText(moves.get(id)).replace('quick', 'quick (you move again)')}.`,
    relic: (): string => sentence(`${relics.get(id).rarity} relic`),
    potion: (): string => 'Potion: one use.',
  };
  const caption = captions[kind]();
  const inFull = paragraphs(
    [{ text }, { text: caption, tone: 'accent' }],
    [...glossaryLines([text]), ...otherFormLines(id)],
  );
  return { art, lines: [text, caption], inFull };
}

function optionOf({ id, label, text, prize, locked, question }: Offer): Option {
  const card = prize === undefined ? undefined : prizeCard(prize);
  // A price that cannot be paid says itself.
  const detail = locked ?? text;
  return {
    id,
    label,
    detail,
    card,
    locked: locked === undefined ? undefined : true,
    rule: card?.lines?.[0],
    submenu: question && !locked ? menuOf([], question.prompt, question.offers.map(optionOf)) : undefined,
  };
}

function offerMenu(known: CampaignKnown, intro: readonly string[], prompt: string): Menu {
  return menuOf([...intro, heroStatus(known)], prompt, offersIn(known).map(optionOf));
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
