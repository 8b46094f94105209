// The words for a move's cost, and for the card of something that can be taken or bought.
import { rangeText } from '../engine/dice.ts';
import type { NamedRule } from '../engine/facts/fighter.ts';
import type { Card, Cost, Gauge, Prize } from '../engine/facts/menu.ts';
import type { Line } from '../engine/view.ts';
import { counted, sentence } from '../text/figures.ts';
import { ruleLine } from './fighters.ts';

/** What a move costs, such as "quick, rests 2 turns". `quickText` is how to say that it is quick. */
export function costText({ quick, focus, cooldown }: Cost, quickText = 'quick'): string {
  return [
    quick && quickText,
    focus > 0 && `${focus} Focus`,
    cooldown > 0 && `rests ${counted(cooldown, 'turn')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function gaugeFigure({ value, min = value }: Gauge): string {
  return rangeText({ min, max: value });
}

/** Groups of lines with a blank line between them. Empty groups are left out. */
export function paragraphs(...groups: readonly (readonly Line[])[]): Line[] {
  return groups
    .filter(({ length }) => length > 0)
    .flatMap((group, index) => (index > 0 ? [{ text: '' }, ...group] : group));
}

/** The game's words that a card uses, explained at its foot. */
export function termLines(terms: readonly NamedRule[]): Line[] {
  return terms.map((term) => ({ text: ruleLine(term), tone: 'muted' }));
}

function kindLine(prize: Prize): string {
  if (prize.kind === 'move') return `Move: ${costText(prize.cost, 'quick (you move again)')}.`;
  if (prize.kind === 'relic') return sentence(`${prize.rarity} relic`);
  return prize.kind === 'charm' ? 'Charm: goes on one of your moves.' : 'Potion: one use.';
}

function isSameCost(one: Cost, other: Cost): boolean {
  return one.focus === other.focus && one.cooldown === other.cooldown && one.quick === other.quick;
}

/** What a move would become, or what an upgraded one was. The cost is told only if it differs. */
function otherFormLines(prize: Prize): Line[] {
  if (prize.kind !== 'move' || !prize.otherForm) return [];
  const { isUpgrade, text, cost } = prize.otherForm;
  const price = isSameCost(cost, prize.cost) ? '' : ` (${costText(cost)})`;
  return [{ text: `${isUpgrade ? 'Upgraded' : 'Before the upgrade'}${price}: ${text}`, tone: 'muted' }];
}

/** What an upgrade would replace in a move that the hero has: its rule, or else its cost. */
export function replacedText(prize: Prize): string | undefined {
  if (prize.kind !== 'move' || !prize.otherForm?.held || prize.otherForm.isUpgrade) return undefined;
  const { text, cost, sameRule } = prize.otherForm;
  return `Now: ${sameRule ? `${costText(cost)}.` : text}`;
}

/** What a card says under its picture. */
export function cardLines({ prize, lines = [] }: Card): Line[] {
  if (!prize) return lines.map((text) => ({ text }));
  return [{ text: prize.text }, { text: kindLine(prize), tone: 'accent' }];
}

/** All that a card can say, for a large screen or for a player who asks. */
export function cardInFull(card: Card): readonly Line[] {
  const { prize, inFull } = card;
  if (!prize) return inFull ?? cardLines(card);
  return paragraphs(cardLines(card), [...termLines(prize.terms), ...otherFormLines(prize)]);
}
