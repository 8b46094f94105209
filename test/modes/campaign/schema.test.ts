import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fillCup } from '../../../source/engine/cup.ts';
import { at } from '../../../source/engine/dice.ts';
import { AUTOMATIC } from '../../../source/engine/mode.ts';
import { settle } from '../../../source/engine/settle.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { campaignSchema } from '../../../source/modes/campaign/schema.ts';
import type { CampaignKnown } from '../../../source/modes/campaign/state.ts';
import { forRuns, playThrough } from './runs.ts';
import { sparring, Table } from './table.ts';

const storedStep = v.object({
  known: campaignSchema.known,
  secret: campaignSchema.secret,
  events: v.array(campaignSchema.event),
});

test('every state and event survives being stored', () => {
  forRuns(12, (steps) => {
    for (const step of steps) expect(v.parse(storedStep, JSON.parse(JSON.stringify(step)))).toEqual(step);
  });
});

test.each<[string, CampaignKnown]>([
  [
    'a seed that is not a number',
    new Table().with({ run: { seed: '\u001b[2J', difficulty: 0, daily: false } }).known,
  ],
  ['a battle with no hero', sparring().with({ hero: null }).known],
  ['a battle with no foe', sparring().withBattle({ foes: [] }).known],
  ['a range too wide to preview', sparring().withHero({ weapon: { min: 0, max: 99_999 } }).known],
  ['a range that runs backwards', sparring().withBattle({ blow: { min: 5, max: 3 } }).known],
  ['a map with a dead end', new Table().with({ map: new Table().known.map.slice(0, 5) }).known],
  ['a map screen with no map', new Table().with({ map: [], trail: [] }).known],
  ['a rune with no suspects', new Table().with({ suspects: [[], [1], [1]] }).known],
])('%s is refused', (_, known) => {
  expect(v.is(campaignSchema.known, known)).toBe(false);
});

type Path = readonly string[];

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))];
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => Object(value)[key], root);
}

test('a doctored step is either refused, or safe to show and to play on from', () => {
  const steps = playThrough({
    seed: 3,
    hero: 'rogue',
    difficulty: 0,
    relics: ['tower-shield', 'ring-of-strength', 'troll-heart'],
    care: 20,
  });
  const { dice } = fillCup('seedrandom', '1');
  const extremes = [0, 1, -1, 3, 1_000_000, -1_000_000, null, true, false, [], 'wizard', 'boss', 'map'];
  let accepted = 0;

  const property = fc.property(
    fc.noBias(fc.array(fc.nat(), { minLength: 4, maxLength: 4 })),
    ([which = 0, where = 0, donor = 0, what = 0]) => {
      const step = structuredClone(at(steps, which % steps.length));
      // The map is most of a state, so only its first floors take part.
      const paths = pathsIn(step).filter(
        (path) => path.length > 1 && !(path[1] === 'map' && Number(path[2]) > 0),
      );
      const path = at(paths, where % paths.length);
      const grafted = valueAt(at(steps, donor % steps.length), path);
      Object(valueAt(step, path.slice(0, -1)))[at(path, -1)] =
        what % 2 ? grafted : extremes[what % extremes.length];

      const parsed = v.safeParse(storedStep, step);
      if (!parsed.success) return;
      accepted++;
      const { known, events } = parsed.output;
      for (const event of events) campaign.words(event);
      campaign.standing(known);
      campaign.view(known);
      const choices = campaign.choices(known);
      for (const choice of choices.length > 0 || campaign.result(known) ? choices : [AUTOMATIC]) {
        campaign.view(at(settle(campaign, campaign.step(parsed.output, choice, dice), dice), -1).known);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(300);
});
