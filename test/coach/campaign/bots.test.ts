import { describe, expect, test } from 'vitest';
import { playRuns, winRate } from '../../../scripts/balance/trial.ts';
import type { BotName } from '../../../source/coach/bot.ts';
import { campaignBots } from '../../../source/coach/campaign/bots.ts';
import { LOWEST } from '../../../source/engine/dice.ts';
import { HERO_IDS } from '../../../source/engine/mode.ts';
import { sparring, Table } from '../../modes/campaign/table.ts';

test('the bots keep their order: skill wins', { timeout: 60_000 }, () => {
  const rate = (bot: BotName, runs: number): number =>
    winRate(HERO_IDS.flatMap((hero) => playRuns({ bot, hero }, 1, runs)));
  const reader = rate('reader', 60);
  expect(rate('random', 40)).toBeLessThan(2);
  expect(rate('attack', 40)).toBeLessThan(5);
  expect(reader).toBeGreaterThan(18);
  expect(reader).toBeLessThan(55);
  expect(rate('planner', 6)).toBeGreaterThan(70);
});

describe('the reader', () => {
  const read = ({ known }: Table): string => campaignBots.reader(known, LOWEST);
  const hinted = (min: number, max: number): Table => sparring().withBattle({ blow: { min, max } });

  test('kills when sure, and only then', () => {
    expect(read(hinted(14, 15).withFoe({ health: 17 }))).toBe('attack');
    expect(read(hinted(14, 15).withFoe({ health: 18 }))).toBe('defend');
  });

  test('meets a hint of 6 or more with the skill, else Defend, and otherwise attacks', () => {
    expect(read(hinted(6, 9).withHero({ focus: 2 }))).toBe('skill');
    expect(read(hinted(6, 9))).toBe('defend');
    expect(read(hinted(3, 5).withHero({ focus: 2 }))).toBe('attack');
  });

  test('drinks and rests when low', () => {
    expect(read(hinted(0, 2).withHero({ health: 10 }))).toBe('use:healing-potion');
    expect(read(new Table().withHero({ health: 10 }).at({ kind: 'camp' }))).toBe('rest');
  });

  test('guesses a rune that the clues allow', () => {
    expect(read(new Table().facing('wizard').with({ suspects: [[4, 5], [3], [4]] }))).toMatch(/^guess:[45]$/);
  });
});
