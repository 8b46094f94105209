import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BOT_NAMES } from '../../../source/coach/bot.ts';
import { campaignBots } from '../../../source/coach/campaign/bots.ts';
import { monsters, moves, potions, relics } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { diceOf, randomRun, seeds } from '../../modes/campaign/runs.ts';

const POSITIONS = seeds(4)
  .flatMap(randomRun)
  .map(({ known }) => known)
  .filter((known) => campaign.choices(known).length > 0);
const kindOf = ({ stage }) => stage.scene ?? stage.kind;

test.each(BOT_NAMES)('%s gives a legal choice at every kind of stage, and changes nothing', (bot) => {
  // The planner is slow, so it gets the first position of each kind and a sample of the rest.
  const every = bot === 'planner' ? 25 : 2;
  const kinds = new Set();
  for (const [index, known] of POSITIONS.entries()) {
    if (index % every !== 0 && kinds.has(kindOf(known))) continue;
    kinds.add(kindOf(known));
    const before = JSON.stringify(known);
    expect(campaign.choices(known)).toContain(campaignBots[bot](known, diceOf(index)));
    expect(JSON.stringify(known)).toBe(before);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['heroes', 'paths', 'map', 'battle', 'reward', 'camp']));
});

test('the bots name no move, relic, potion or monster, so new content needs no change to them', () => {
  const folder = 'source/coach/campaign';
  const ids = new Set([moves, relics, potions, monsters].flatMap((table) => table.ids));
  const quoted = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      [...readFileSync(join(folder, file), 'utf8').matchAll(/['"`](?:\w+:)?([a-z+-]+)['"`]/g)].map(
        ([, word]) => ({ file, word }),
      ),
    );
  expect(quoted.map(({ word }) => word)).toContain('battle');
  expect(quoted.filter(({ word }) => ids.has(word))).toEqual([]);
});
