import { describe, expect, test } from 'vitest';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { begin, emptyFight } from '../../../source/modes/campaign/battle/round.ts';
import {
  baseOf,
  CATALOG,
  isUpgraded,
  monsters,
  moves,
  playable,
  potions,
  relics,
  rules,
  statuses,
} from '../../../source/modes/campaign/content/catalog.ts';
import { DIFFICULTIES } from '../../../source/modes/campaign/content/difficulties.ts';
import { HEROES } from '../../../source/modes/campaign/content/heroes.ts';
import { KITS } from '../../../source/modes/campaign/content/kits.ts';
import { REGIONS } from '../../../source/modes/campaign/content/regions.ts';
import { TWISTS } from '../../../source/modes/campaign/content/twists.ts';
import { movePool, relicPool } from '../../../source/modes/campaign/run/draws.ts';
import { EVENTS } from '../../../source/modes/campaign/run/events.ts';
import { floorCount } from '../../../source/modes/campaign/run/map.ts';
import { roomKinds, scenes } from '../../../source/modes/campaign/run/rooms/index.ts';
import { newHero, offersIn } from '../../../source/modes/campaign/run/rules.ts';
import { rulesOf, scaleAt, termsOf } from '../../../source/modes/campaign/run/terms.ts';
import { foeFighter } from '../../../source/modes/campaign/views/fighters.ts';
import { hintOf } from '../../../source/modes/campaign/views/intents.ts';
import { tipFor } from '../../../source/modes/campaign/words/tips.ts';
import { wrap } from '../../../source/text/wrap.ts';
import { SMALLEST } from '../../../source/ui/layout.ts';
import { wrapLines } from '../../../source/ui/spans/span.ts';
import { signOf, tagsOf } from '../../../source/words/fighters.ts';
import { captionOf } from '../../../source/words/hints.ts';
import { lockText } from '../../../source/words/locks.ts';
import ids from '../../fixtures/format-1/content-ids.json' with { type: 'json' };
import { HERO } from './arena.ts';
import { atScene, randomRun, setOut } from './runs.ts';

const ranked = (rank: string) => monsters.all.filter((monster) => monster.rank === rank);
const twins = (items: readonly unknown[]) => items.filter((item, index) => items.indexOf(item) !== index);
const UPGRADES = moves.all.filter(({ id }) => isUpgraded(id));

test.each([
  ['moves with an upgrade', UPGRADES, 48],
  ['relics', relics.all, 72],
  ['monsters', monsters.all, 50],
  ['elites', ranked('elite'), 10],
  ['bosses', ranked('boss').filter(({ court }) => court), 7],
  ['potions', potions.all, 12],
  ['events', EVENTS, 24],
  ['statuses', statuses.all, 8],
])('there are enough %s', (_, all, least) => expect(all.length).toBeGreaterThanOrEqual(least));

test('every upgrade reads differently from its move, and keeps its choice', () => {
  for (const { id, text, choice } of UPGRADES) {
    expect(moves.get(baseOf(id))).toMatchObject({
      choice,
      text: expect.toSatisfy((base) => base !== text, id),
    });
  }
});

test('every move has a price', () =>
  expect(moves.all.filter(({ focus, cooldown }) => focus + cooldown === 0)).toEqual([]));

test('at most one relic in five only changes a number', () => {
  expect(relics.all.filter(({ plain }) => plain).length).toBeLessThanOrEqual(relics.all.length / 5);
});

test('no two things share an id, or a name', () => {
  const all = [...rules.all, ...scenes.all];
  expect(twins(all.map(({ id }) => id))).toEqual([]);
  // A kit may be named after the move that it starts with.
  expect(twins(all.filter(({ id }) => !id.startsWith('kit:')).map(({ name }) => name))).toEqual([]);
});

test.each(
  Object.entries({ monsters: monsters.ids, relics: relics.ids, potions: potions.ids, events: scenes.ids }),
)('no id of the %s that a stored game may hold has been removed', (kind, known) =>
  expect(known).toEqual(expect.arrayContaining(ids[kind])),
);

test('every monster has art of its own', () => {
  const fighters = [...monsters.all, ...Object.values(HEROES)];
  for (const form of ['pixels', 'sketch'])
    expect(twins(fighters.map(({ art }) => art[form].join()))).toEqual([]);
});

test('every monster has a region, and calls only on monsters that exist', () => {
  expect(new Set(Object.values(REGIONS).flatMap((region) => region.monsters))).toEqual(new Set(monsters.all));
  const named = monsters.all.flatMap(({ court = [], heirs = [], intents }) => [
    ...court,
    ...heirs,
    ...intents.flatMap((intent) => (intent.kind === 'call' ? intent.help : [])),
  ]);
  expect(named.filter((id) => !monsters.find(id))).toEqual([]);
});

test('every move and relic can be had by some hero, and no retired one can', () => {
  const heroes = Object.values(HEROES).map(({ id }) => newHero(id));
  const open = heroes.flatMap((hero) => [
    ...hero.moves,
    ...movePool(hero),
    ...(['common', 'rare', 'boss'] as const).flatMap((rarity) => relicPool(hero, rarity)),
  ]);
  const offered = [...moves.all, ...relics.all].filter(({ retired }) => !retired).map(({ id }) => baseOf(id));
  expect(new Set(open)).toEqual(new Set(offered));
});

describe('at 80x24', () => {
  const [ROW, RULE, COLUMN] = [78, 76, 15];
  const over = (width: number, texts: readonly string[]) =>
    [...new Set(texts)].filter((text) => text.length > width);

  test('every rule fits two rows with its name', () => {
    const riddles = monsters.all.flatMap(({ riddle }) => (riddle ? { ...riddle, name: 'Rune' } : []));
    const lines = [...rules.all, ...riddles].map(({ name, text }) => `${name}: ${text}`);
    expect(lines.filter((line) => wrap(line, RULE).length > 2)).toEqual([]);
  });

  test("every twist's rule fits one row, and every room's", () =>
    expect(
      over(
        RULE,
        [...TWISTS, ...roomKinds.all].map(({ text }) => text),
      ),
    ).toEqual([]));

  test("every kit's rule fits the notice row of character select", () =>
    expect(
      over(
        ROW,
        KITS.map(({ rule }) => rule.text),
      ),
    ).toEqual([]));

  test("every move's name fits its menu row, and every potion's", () => {
    expect(
      over(
        14,
        playable.all.map(({ name }) => name),
      ),
    ).toEqual([]);
  });

  test("every difficulty fits the title's notice row", () => {
    expect(
      over(
        ROW,
        DIFFICULTIES.map(({ name, text }, level) => `Difficulty ${level}, ${name}: ${text}`),
      ),
    ).toEqual([]);
  });

  test('every tip fits its row', () => {
    const steps = [1, 2, 3].flatMap(randomRun);
    expect(
      over(
        ROW,
        steps.flatMap(({ known }) => tipFor({ ...known, run: { ...known.run, difficulty: 0 } }) ?? []),
      ),
    ).toEqual([]);
  });

  /** A monster at each of its intents, in front and behind, on the last floor of the highest level, late in a fight. */
  function* atItsWorst(id: string) {
    const { known } = setOut({}, { difficulty: DIFFICULTIES.length - 1 });
    const terms = {
      scale: scaleAt(floorCount([]) - 1, termsOf(known)),
      rules: rulesOf(known.run),
      fixed: false,
    };
    for (const turns of monsters.get(id).intents.keys()) {
      for (const wary of [false, true]) {
        const fight = begin(
          emptyFight(CATALOG, HERO, terms, {
            suspects: [
              [1, 2, 3, 4],
              [1, 2, 3, 4, 5],
              [2, 3, 4, 5],
            ],
          }),
          [id, id],
        );
        fight.round = 2 * BASICS.furyRounds;
        for (const foe of fight.foes) Object.assign(foe, { turns, wary, blow: null, loot: 'elixir' });
        yield fight;
      }
    }
  }

  test("every monster's name, rule, intent and tags fit its column, and its hint the row", () => {
    const fights = monsters.ids.flatMap((id) => [...atItsWorst(id)]);
    const fighters = fights.flatMap((fight) => fight.foes.map((foe) => foeFighter(fight, foe)));
    const texts = fighters.flatMap((foe) => [
      foe.name,
      ...[signOf(foe) ?? [], tagsOf(foe)].flat().map(({ text }) => text),
    ]);
    const others = [
      ...monsters.all.flatMap(({ brief, spent }) => [brief, spent ?? ''].flat()),
      ...statuses.all.map(({ name }) => `${name} 99`),
    ];
    expect(over(COLUMN, [...texts, ...others])).toEqual([]);
    expect(
      over(
        ROW,
        fights.map(
          (fight) => captionOf({ hint: hintOf(fight), foes: [foeFighter(fight, fight.front)] }).text,
        ),
      ),
    ).toEqual([]);
  });

  test.each(scenes.all)("$name's story fits beside its picture, and each offer its row", ({ id, story }) => {
    expect(wrapLines([story], SMALLEST.columns - 2).length).toBeLessThanOrEqual(3);
    const longest = (all) => all.toSorted((one, other) => other.name.length - one.name.length)[0];
    const rich = {
      gold: 999,
      moves: ['smite', 'hook'],
      potions: [longest(potions.all).id],
      relics: [longest(relics.all.filter(({ gain }) => !gain)).id],
    };
    for (const hero of [rich, { health: 1 }]) {
      const offers = offersIn(atScene(setOut(hero), id).known);
      // The pointer and the digit, the widest label, a gap, and the text.
      const label = Math.max(
        ...offers.map(
          (offer) => (offer.prize ? longest([...relics.all, ...playable.all]).name : offer.label).length,
        ),
      );
      expect(
        over(
          SMALLEST.columns - 5 - label - 2,
          offers.map(({ lockedBy, text }) => (lockedBy ? lockText(lockedBy) : text)),
        ),
      ).toEqual([]);
      expect(offers.length).toBeLessThanOrEqual(9);
    }
  });
});
