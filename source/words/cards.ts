// The words for a move's cost, and for the card of something that can be taken or bought.
import { rangeText } from '../engine/dice.ts';
import type { Card, Cost, Gauge, OtherForm, Prize } from '../engine/facts/menu.ts';
import type { Line } from '../engine/view.ts';
import { sentence } from '../text/figures.ts';

/** What a move costs, such as "quick, cooldown 2". `quickText` is how to say that it is quick. */
export function costText({ quick, focus, cooldown }: Cost, quickText = 'quick'): string {
  return [quick && quickText, focus > 0 && `${focus} Focus`, cooldown > 0 && `cooldown ${cooldown}`]
    .filter(Boolean)
    .join(', ');
}

/** What a move costs, for a place where an empty text would leave a hole. A charm can take a move's whole cost away. */
export function costOrFree(cost: Cost, quickText?: string): string {
  return costText(cost, quickText) || 'free';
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

function kindLine(prize: Prize): string {
  if (prize.kind === 'move') {
    const kind = `Move: ${costOrFree(prize.cost, 'quick (you move again)')}.`;
    return prize.replaces ? `${kind} It replaces one of yours.` : kind;
  }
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
  const price = isSameCost(cost, prize.cost) ? '' : ` (${costOrFree(cost)})`;
  return [{ text: `${isUpgrade ? 'Upgraded' : 'Before the upgrade'}${price}: ${text}`, tone: 'muted' }];
}

/** A move that the hero has, before and after its upgrade. Only the part that changes is told: the rule, the cost or both. */
export function upgradeLines(prize: Prize): Line[] {
  if (prize.kind !== 'move' || !prize.otherForm?.held || prize.otherForm.isUpgrade) return [];
  const { otherForm } = prize;
  const told = ({ text, cost }: Pick<OtherForm, 'text' | 'cost'>): string =>
    [!otherForm.sameRule && text, !isSameCost(otherForm.cost, prize.cost) && sentence(costOrFree(cost))]
      .filter(Boolean)
      .join(' ');
  return [{ text: `Before: ${told(otherForm)}` }, { text: `After:  ${told(prize)}`, tone: 'good' }];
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
  return paragraphs(cardLines(card), otherFormLines(prize));
}
