import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HINTS } from '../../source/modes/hints.ts';
import { run } from '../support/command.ts';

const PAGE = readFileSync('docs/checking.md', 'utf8');

/** What a row may claim to reach, and how that shows in its transcript. */
const MASHER_CLAIMS = {
  Defend: /\?: 2\n/,
  'a block larger than the blow': /defense: 2\. Monster's attack: [01]\./,
  'health above 20': /\+ 10 = (2[1-9]|[3-9]\d)\./,
  'a monster on exactly 0': /Monster's health: 0\.\n.* is slain/,
  "a dying monster's blow": /Your health: -\d+\. Monster's health: -\d+\./,
  'revived by a kill': /now -\d+ \+ 10 = [1-9]\.\n+Monster \d+ of/,
  'killed by the last monster': /Monster (\d+) of \1 appears(?![\s\S]*slain)[\s\S]*defeated/,
  'a kill that heals to exactly 0': /\+ 10 = 0\.\nYou have been defeated/,
  'a win with no health left': /\+ 10 = (0|-\d+)\.\nYou win/,
  'no monsters': /^You win/,
};

const ADVENTURE_CLAIMS = {
  'the Potion': /Your HP has increased/,
  'the Ring': /Your Strength has increased to \d+ \+ 5 = (\d+)![\s\S]*ATK = \1 \+/,
  'a right guess': /Correct!/,
  "an enemy's health shown below 0": /HP is now .* = -\d/,
  'a failed spell, then a right one': /failed!.*\nWizard attacks[\s\S]*Correct!/,
  'the Wizard struck to exactly 0': /Wizard HP is now .* = 0\n.*wins the battle/,
  'a Skeleton on exactly 0': /Skeleton HP is now .* = 0\n.*defeated Skeleton/,
  'death on the path': /(Goblin|Skeleton) attacks.*\n.*\n.*is defeated in battle/,
  'killed by the Wizard': /Wizard attacks.*\n.*\n.*is defeated in battle/,
};

const HEALTH =
  /(?:Your health:|Your health is now .* =|Your HP has .* =|(?:Rogue|Paladin|Chan) HP is now .* =) (-?\d+)/g;

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The rows of the table under a heading, by their columns' names. */
function rowsUnder(heading) {
  const section = PAGE.split('\n## ').find((part) => part.startsWith(heading));
  const [names, , ...rows] = all(section, /^\|(.*)\|$/gm).map((row) =>
    row.split('|').map((cell) => cell.replaceAll('`', '').trim()),
  );
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

describe.each([
  { heading: 'Monster Masher', command: 'masher --dice python', claims: MASHER_CLAIMS },
  { heading: 'The Adventure', command: 'adventure --dice mars', claims: ADVENTURE_CLAIMS },
])('$heading', ({ heading, command, claims }) => {
  const rows = rowsUnder(heading);
  const claimsOf = (row) => row['What it tests'].split('; ');

  test.each(rows)('seed $Seed plays as its row says', (row) => {
    const answers = all(row.Answers, /(\d)/g);
    const count = row.Monsters ? ['--monsters', row.Monsters] : [];
    const { status, stdout } = run([...command.split(' '), '--seed', row.Seed, ...count], {
      input: answers.join('\n'),
    });
    expect(status).toBe(0);
    expect(all(stdout, /(?:\?|guess): (\d)$/gm)).toEqual(answers);
    expect(all(stdout, /Monster's attack: (\d+)/g).join(' ')).toBe(row["The monsters' blows"] ?? '');
    expect(all(stdout, HEALTH).at(-1) ?? '').toBe(row['Your last health']);
    expect(stdout.split('\n').at(-2)).toBe(row['Last line']);
    for (const claim of claimsOf(row)) expect(stdout, claim).toMatch(claims[claim]);
  });

  test('between them the rows reach every ruling and ending', () => {
    expect(new Set(rows.flatMap(claimsOf))).toEqual(new Set(Object.keys(claims)));
  });
});

test("Masher's blows fall on both sides of every boundary between hints", () => {
  const blows = rowsUnder('Monster Masher').flatMap((row) => all(row["The monsters' blows"], /(\d+)/g));
  const sides = HINTS.slice(1).flatMap(({ min }) => [`${min - 1}`, `${min}`]);
  expect(blows).toEqual(expect.arrayContaining(sides));
});
