// The game's records, as entries on a page of reference.
import type { Entry } from '../../../engine/view.ts';
import { costText } from '../../../words/cards.ts';
import { ruleLine } from '../../../words/fighters.ts';
import type { Move, Rule } from '../battle/records.ts';
import type { Battle } from '../battle/state.ts';
import { statuses } from '../content/catalog.ts';
import { LAWS } from '../content/laws.ts';

export function ruleEntry(rule: Rule): Entry {
  return { name: rule.name, lines: [ruleLine(rule)] };
}

/** A move in full, with its cost. */
export function moveLine(move: Move): string {
  const cost = costText(move) && ` (${costText(move)})`;
  return `${move.name}${cost}: ${move.text}`;
}

export function moveEntry(move: Move): Entry {
  return {
    name: move.name,
    lines: [moveLine(move), ...(move.charm ? [`  Its charm is ${ruleLine(move.charm)}`] : [])],
  };
}

/** Sentences that have no name to be asked for by. */
export function proseEntries(lines: readonly string[]): Entry[] {
  return lines.map((line) => ({ lines: [line] }));
}

/** The laws of the bosses in a fight. */
export function lawsIn({ rules }: Pick<Battle, 'rules'>): Rule[] {
  return LAWS.filter(({ id }) => rules.includes(id));
}

/** The statuses that some texts name. */
export function statusesIn(texts: readonly string[]): Rule[] {
  const words = texts.join(' ').split(/\W+/);
  return statuses.all.filter(({ name }) => words.includes(name));
}
