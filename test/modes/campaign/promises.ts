import { describe, expect, test } from 'vitest';
import type { Move, Rule } from '../../../source/modes/campaign/battle/records.ts';
import { EXPOSED } from '../../../source/modes/campaign/content/statuses.ts';
import { Arena, type Changes, type Given, numbersIn, withoutBlanks } from './arena.ts';

/** A position, whatever is played in it, and all that the last of it must change. */
export interface Case extends Given {
  /** Whole turns that are played first. */
  readonly after?: readonly Move[];
  /** The move that is measured, alone or with its whole round. With neither, the fight's opening is. */
  readonly act?: Move | string;
  readonly turn?: Move | string;
  readonly does: Changes;
}

/** Is given the numbers in a record's words. It gives cases, or makes its own assertions. */
export type Promised<Entry> = (numbers: number[], record: Entry) => unknown;

export function check({ after = [], act, turn, does, ...given }: Case, note?: string): void {
  const arena = new Arena(given);
  for (const move of after) arena.turn(move);
  const changes = act ? arena.act(act) : turn ? arena.turn(turn) : arena.opening;
  expect(withoutBlanks(changes), note).toEqual(withoutBlanks(does));
}

/** Holds each record to its words, and fails if one has no entry. `equip` brings it into a case. */
export function holdToWords<Entry extends Rule>(
  kind: string,
  records: readonly Entry[],
  equip: (given: Case, record: Entry) => Case,
  table: Record<string, Promised<Entry>>,
): void {
  const keyOf = ({ id }: Entry) => id.replace('+', '');
  describe(kind, () => {
    test('every one has an entry', () =>
      expect(Object.keys(table).sort()).toEqual([...new Set(records.map(keyOf))].sort()));

    for (const record of records.filter((one) => keyOf(one) in table)) {
      test(`${record.name}: ${record.text}`, () => {
        expect.hasAssertions();
        const cases = [table[keyOf(record)](numbersIn(record.text), record) || []].flat() as Case[];
        for (const [index, one] of cases.entries()) check(equip(one, record), `case ${index + 1}`);
      });
    }
  });
}

/** The same change to each monster in view: to its health, or to a status. */
export function each(amount: number | boolean, status = '', letters = 'ABCD'): Changes {
  return Object.fromEntries([...letters].map((letter) => [`${letter} ${status}`.trim(), amount]));
}

/** What a hit comes to on someone who is Exposed. */
export function exposed(damage: number): number {
  return damage + Math.floor((damage * numbersIn(EXPOSED.text)[0]) / 100);
}
