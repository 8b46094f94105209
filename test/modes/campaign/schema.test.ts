import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, onTestFinished, test } from 'vitest';
import { knownAfter } from '../../../source/engine/game.ts';
import { AUTOMATIC } from '../../../source/engine/mode.ts';
import type { Battle } from '../../../source/modes/campaign/battle/state.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { campaignSchema } from '../../../source/modes/campaign/stored/schema.ts';
import { openRecording } from '../../../source/storage/folder/lookup.ts';
import { SavedGame } from '../../../source/storage/saved-game.ts';
import { amount, oneIn } from '../../support/amount.ts';
import { setupOf, storeGame, wander } from '../../support/games.ts';
import { scratch } from '../../support/scratch.ts';
import { inFolder } from '../../support/stores.ts';
import { choose, inBattle, linesOf, randomRun, seeds, setOut } from './runs.ts';

const storedStep = v.object({
  known: campaignSchema.known,
  secret: campaignSchema.secret,
  events: v.array(campaignSchema.event),
});
const RUNS = seeds(4).map(randomRun);

test('every state and event of a run survives being stored', () => {
  for (const step of oneIn(3, RUNS.flat())) {
    const text = JSON.stringify(step);
    const parsed = v.parse(storedStep, JSON.parse(text));
    // Cheaper than a deep comparison, and a dropped field shows in it.
    expect(JSON.stringify(parsed)).toHaveLength(text.length);
  }
});

describe('a doctored state', () => {
  const sound = inBattle(setOut(), [{ id: 'wolf' }]).known;
  const battle = sound.stage as Battle;
  const withHero = (hero) => ({ hero: { ...sound.hero, ...hero } });
  const withBattle = (fields) => ({ stage: { ...battle, ...fields } });
  const withFoe = (foe) => withBattle({ foes: [{ ...battle.foes[0], ...foe }] });

  test('is sound before it is doctored', () => expect(v.is(campaignSchema.known, sound)).toBe(true));

  test.each(
    Object.entries({
      'a seed that is not a number': { run: { ...sound.run, seed: '\u001b[2J' } },
      'an unknown twist': { run: { ...sound.run, twist: 'constructor' } },
      'a battle with no hero': { hero: null },
      'a battle with no foe': withBattle({ foes: [] }),
      'a battle with a dead hero': withHero({ health: 0 }),
      'a fallen foe still in the queue': withFoe({ health: 0 }),
      'an unknown monster': withFoe({ id: 'smite' }),
      'an unknown status': withFoe({ counts: { toString: 1 } }),
      'a range that runs backwards': withFoe({ blow: { min: 5, max: 3 } }),
      'a range too wide to preview': withFoe({ blow: { min: 0, max: 499 } }),
      'a die with seven pips': withBattle({ dice: [7, 1, 1] }),
      'no dice': withBattle({ dice: [] }),
      'a cooldown with no move': withBattle({ cooldowns: [0, 0] }),
      'a move beside its own upgrade': {
        ...withHero({ moves: ['hook', 'hook+'] }),
        ...withBattle({ cooldowns: [0, 0] }),
      },
      'a relic twice': withHero({ relics: ['anchor', 'anchor'] }),
      'more health than the most': withHero({ health: 5000 }),
      'a debt': withHero({ gold: -1 }),
      'a map with a dead end': { map: sound.map.slice(0, 3) },
      'a trail off the map': { trail: Array(sound.map.length + 1).fill(1) },
      'a map screen with no map': { map: [], trail: [], stage: { kind: 'map' } },
      'a choice of roads in the middle of an act': { stage: { kind: 'paths' } },
      'a prize that is a monster': { stage: { kind: 'reward', prizes: ['wolf'] } },
      'a rune with no suspects': { suspects: [[], [1], [1]] },
    }),
  )('with %s is refused', (_, change) =>
    expect(v.is(campaignSchema.known, { ...sound, ...change })).toBe(false),
  );

  test('is either refused, or safe to show and to play on from', () => {
    const steps = RUNS.flat();
    const extremes = [
      0,
      1,
      -1,
      3,
      1_000_000,
      -1_000_000,
      null,
      true,
      false,
      [],
      'wizard',
      'boss',
      'map',
      'shop',
    ];
    const pathsIn = (value, path = []) => [
      path,
      ...(typeof value === 'object' && value
        ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
        : []),
    ];
    const valueAt = (root, path) => path.reduce((value, key) => Object(value)[key], root);
    let accepted = 0;

    const numbers = fc.noBias(fc.array(fc.nat(), { minLength: 4, maxLength: 4 }));
    const property = fc.property(numbers, ([which, where, donor, what]) => {
      const step = JSON.parse(JSON.stringify(steps[which % steps.length]));
      // The map and the compendium's lists are most of a state, so only their heads take part.
      const paths = pathsIn(step).filter(
        (path) => path.length > 1 && !(/map|seen|taken/.test(path[1]) && path[2] > 0),
      );
      const path = paths[where % paths.length];
      const grafted = valueAt(steps[donor % steps.length], path);
      valueAt(step, path.slice(0, -1))[path.at(-1)] =
        what % 2 ? grafted : extremes[(what >> 1) % extremes.length];

      const { success, output } = v.safeParse(storedStep, step);
      if (!success) return;
      accepted++;
      const doctored = output as typeof step;
      linesOf(doctored);
      campaign.standing(doctored.known);
      campaign.view(doctored.known);
      if (campaign.result(doctored.known)) return;
      const choices = campaign.choices(doctored.known);
      campaign.view(choose(doctored, choices[donor % choices.length] ?? AUTOMATIC).known);
    });
    fc.assert(property, { numRuns: amount(160, 250) });
    expect(accepted).toBeGreaterThan(50);
  });
});

test("a field that a stored game lacks gets the schema's default", () => {
  const home = scratch();
  const { id } = storeGame(home, setupOf('campaign'), 6).recording();
  const { known } = campaignSchema;
  onTestFinished(() => void Object.assign(campaignSchema, { known }));
  Object.assign(campaignSchema, {
    known: v.intersect([known, v.object({ pets: v.optional(v.number(), 2) })]),
  });
  expect(openRecording(home, id).turns.map(knownAfter)).toMatchObject(Array(7).fill({ pets: 2 }));
});

describe('a game of revision 1 that is played on', () => {
  const FIXTURE = 'test/fixtures/campaign-revision-1/poison.jsonl';

  function playedOn() {
    const home = scratch();
    const old = openRecording(home, FIXTURE);
    const file = join(home, 'unfinished', `${old.id}.jsonl`);
    mkdirSync(join(home, 'unfinished'));
    copyFileSync(FIXTURE, file);
    const saved = SavedGame.resume(inFolder(home), old.id);
    const played = wander(saved, 1, 2).slice(1);
    saved.close();
    return { home, old, file, played, text: readFileSync(file, 'utf8') };
  }

  test('keeps its old lines as they were, and reads back as it was played', () => {
    const { home, old, played, text } = playedOn();
    expect(text.startsWith(readFileSync(FIXTURE, 'utf8'))).toBe(true);
    expect(text.match(/"revision":\d+/g).slice(0, 2)).toEqual([
      '"revision":1',
      `"revision":${campaign.revision}`,
    ]);
    expect(openRecording(home, old.id).turns).toEqual([...old.turns, ...played]);
  });

  test('is called newer, and not damaged, once a later revision has played on', () => {
    const { home, old, file, text } = playedOn();
    const later = text.replaceAll(`"revision":${campaign.revision}`, `"revision":${campaign.revision + 1}`);
    writeFileSync(file, later);
    expect(() => SavedGame.resume(inFolder(home), old.id)).toThrow(/newer/);
    writeFileSync(file, later.replace('"type":"played"', '"type":"juggled"'));
    expect(() => openRecording(home, old.id)).toThrow(/newer/);
  });
});
