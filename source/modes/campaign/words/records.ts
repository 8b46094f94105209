// Turns records such as moves and relics into entries for reference pages, such as the inspect page.
import type { NamedRule } from '../../../engine/facts/fighter.ts';
import type { Entry } from '../../../engine/view.ts';
import { costText } from '../../../words/cards.ts';
import { ruleLine } from '../../../words/fighters.ts';
import type { Move, Rule } from '../battle/records.ts';
import type { Battle } from '../battle/state.ts';
import { LAWS } from '../content/laws.ts';

export function ruleEntry(rule: NamedRule): Entry {
  return { name: rule.name, lines: [ruleLine(rule)] };
}

/** A line that gives a move's name, cost and description. */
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

/** Turns plain sentences into entries. These entries have no name, so a player cannot look them up. */
export function proseEntries(lines: readonly string[]): Entry[] {
  return lines.map((line) => ({ lines: [line] }));
}

/** The laws of the bosses in a fight. */
export function lawsIn({ rules }: Pick<Battle, 'rules'>): Rule[] {
  return LAWS.filter(({ id }) => rules.includes(id));
}
