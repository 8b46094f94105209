import { expect, test } from 'vitest';
import { adviseCampaign } from '../../../source/coach/campaign/planner.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { forRuns } from '../../modes/campaign/runs.ts';
import { sparring, Table } from '../../modes/campaign/table.ts';

test('advice weighs every legal choice, and follows from what is known alone', () => {
  forRuns(5, (steps) => {
    for (const { known } of steps) {
      const choices = campaign.choices(known);
      if (choices.length === 0) continue;
      const advice = adviseCampaign(known);
      const healths = advice.worths.map(({ health }) => health);
      expect(advice.worths.map(({ choice }) => choice)).toEqual(choices);
      expect(healths.every(Number.isFinite)).toBe(true);
      expect(healths[choices.indexOf(advice.best)]).toBe(Math.max(...healths));
      expect(advice.note).toMatch(/^[ -~]{1,60}$/);
      expect(adviseCampaign(structuredClone(known))).toEqual(advice);
    }
  });
});

test('it takes the kill that saves its life', () => {
  const table = sparring()
    .withFoe({ health: 17 })
    .withHero({ health: 2 })
    .withBattle({ blow: { min: 14, max: 15 } });
  expect(adviseCampaign(table.known)).toMatchObject({
    exact: false,
    best: 'attack',
    note: 'A sure kill, and you take nothing',
  });
});

test('two runes that are equally likely are worth the same', () => {
  const table = sparring()
    .facing('wizard-unbound', 'wizard-undying')
    .with({ suspects: [[3], [4, 5], [1, 2]] })
    .withHero({ focus: 2 });
  const [four, five] = adviseCampaign(table.known).worths.filter(({ choice }) => choice.startsWith('guess:'));
  expect(four.health).toBeCloseTo(five.health, 9);
});

test('it prices a needless wound in health', () => {
  const table = new Table()
    .facing('wolf')
    .withFoe({ health: 1 })
    .withBattle({ blow: { min: 3, max: 3 } });
  const [attack, , potion] = adviseCampaign(table.known).worths;
  // Both bites land, and the potion is gone.
  expect((attack?.health ?? 0) - (potion?.health ?? 0)).toBeCloseTo(6 + 9, -0.3);
});

test('it speaks a rune that it knows', () => {
  const table = new Table()
    .facing('wizard')
    .with({ suspects: [[2], [3], [4]] })
    .withBattle({ blow: { min: 14, max: 15 } });
  expect(adviseCampaign(table.known).best).toBe('guess:2');
});

test('it rests when hurt, and trains when whole', () => {
  const camped = (health: number): string =>
    adviseCampaign(new Table().withHero({ health }).at({ kind: 'camp' }).known).best;
  expect([camped(5), camped(35)]).toEqual(['rest', 'train']);
});
