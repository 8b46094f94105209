import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knownAfter } from '../../../source/engine/game.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { RUNES } from '../../../source/modes/campaign/battle/runes.ts';
import { baseOf, monsters, moves, relics } from '../../../source/modes/campaign/content/catalog.ts';
import { HEROES } from '../../../source/modes/campaign/content/heroes.ts';
import { ACTS, REGION_IDS, REGIONS } from '../../../source/modes/campaign/content/regions.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { movePool, relicPool } from '../../../source/modes/campaign/run/draws.ts';
import { scoreOf } from '../../../source/modes/campaign/run/ending.ts';
import { drawAct } from '../../../source/modes/campaign/run/map.ts';
import { forHealth, LEAVE, prizeKind } from '../../../source/modes/campaign/run/offers.ts';
import { bossIn } from '../../../source/modes/campaign/run/rooms/boss.ts';
import { roomKinds } from '../../../source/modes/campaign/run/rooms/index.ts';
import { newHero, offersIn } from '../../../source/modes/campaign/run/rules.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import type { CampaignKnown, CampaignStep } from '../../../source/modes/campaign/run/state.ts';
import { scaleAt, termsOf } from '../../../source/modes/campaign/run/terms.ts';
import { optionFacts } from '../../../source/words/options.ts';
import { amount } from '../../support/amount.ts';
import { newGame, setupOf, wander } from '../../support/games.ts';
import { HERO, numbersIn } from './arena.ts';
import { atScene, changed, choose, diceOf, inBattle, linesOf, seeds, setOut } from './runs.ts';

const TERMS = termsOf(setOut().known);
const FULL = ['smite', 'hook', 'jab', 'brace'];

const choicesAt = ({ known }) => campaign.choices(known);
const rewarded = (hero, ...prizes: string[]) => changed(setOut(hero), { stage: { kind: 'reward', prizes } });

/** A run at the last floor of these roads. */
function atBoss(...roads) {
  const map = [];
  for (const road of roads) map.push(...drawAct(map, road, TERMS, diceOf(1)));
  return changed(setOut(), { map, trail: map.map(({ rooms }) => rooms[0].lane) });
}

const win = (from) => choose(inBattle(from, [{ id: 'wolf', health: 1 }]), 'attack');

describe.each(REGION_IDS)('a map of %s', (road) => {
  const maps = seeds(40).map((seed) => drawAct([], road, TERMS, diceOf(seed)));

  test('offers no two rooms that are twins', () => {
    for (const map of maps) {
      expect(new Set(map[0].rooms.map(({ monsters }) => monsters[0])).size).toBe(map[0].rooms.length);
      for (const { rooms } of map)
        expect(rooms.filter(({ kind }, index) => kind === rooms[index - 1]?.kind)).toEqual([]);
    }
  });

  test('begins with fights, and ends in a camp or a shop, and a boss of its own', () => {
    for (const map of maps) {
      expect(map[0].rooms.filter(({ scene }) => scene)).toEqual([]);
      expect(
        map
          .at(-2)
          .rooms.map(({ kind }) => kind)
          .sort(),
      ).toEqual(['camp', 'shop']);
      expect(map.at(-1).rooms).toMatchObject([{ kind: 'boss', exits: [] }]);
    }
    const bosses = new Set(maps.map((map) => bossIn(map.at(-1).rooms[0])));
    expect(REGIONS[road].monsters).toEqual(expect.arrayContaining([...bosses]));
    expect(bosses.size > 1).toBe(road !== 'castle');
  });

  test('reaches every room, and all but one room of a wide floor has a fork', () => {
    for (const map of maps) {
      for (const [floor, { rooms }] of map.slice(0, -1).entries()) {
        const reached = new Set(rooms.flatMap(({ exits }) => exits));
        expect(reached).toEqual(new Set(map[floor + 1].rooms.map(({ lane }) => lane)));
        expect(rooms.filter(({ exits }) => exits.length === 0)).toEqual([]);
        if (floor < map.length - 3) expect(rooms.filter(({ exits }) => exits.length < 2)).toHaveLength(1);
      }
    }
  });

  test('has no roads that cross', () => {
    for (const { rooms } of maps.flat()) {
      const ends = rooms.flatMap(({ exits }) => exits);
      expect(ends).toEqual(ends.toSorted());
    }
  });

  test('has no elite or event that a route could meet twice, and no supporter in front', () => {
    for (const map of maps) {
      const met = map.flatMap(({ rooms }) => [
        ...new Set(
          rooms.flatMap(
            ({ kind, scene, monsters: [leader] }) => ({ elite: [leader], event: [scene] })[kind] ?? [],
          ),
        ),
      ]);
      expect(met).toEqual([...new Set(met)]);
      const leaders = map.flatMap(({ rooms }) => rooms.flatMap((room) => room.monsters.slice(0, 1)));
      expect(leaders.filter((id) => monsters.get(id).rank === 'supporter')).toEqual([]);
    }
  });
});

test('a seed gives every hero the same maps and runes, however they fight', () => {
  for (const seed of seeds(amount(1, 3))) {
    const [one, other] = (['rogue', 'jackie'] as const).map((hero, style) => {
      const [dice, botDice] = [diceOf(seed), diceOf(`whim ${style}`)];
      let step: CampaignStep = campaign.start(setupOf('campaign', seed, { hero }), dice);
      step = changed(step, { hero: { ...step.known.hero, health: 9999, maxHealth: 9999, strength: 99 } });
      while (!campaign.result(step.known)) {
        const choices = choicesAt(step);
        step = choose(
          step,
          choices[step.known.stage.kind === 'paths' ? 0 : botDice(0, choices.length - 1)],
          dice,
        );
      }
      return step;
    });
    expect(one.known.trail).not.toEqual(other.known.trail);
    expect(new Set(one.known.map.map(({ region }) => region)).size).toBe(ACTS.length);
    expect([one.known.map, one.secret]).toEqual([other.known.map, other.secret]);
  }
});

test('a round of battle rolls only the combat dice, and no roll is without a stream', () => {
  const rounds = seeds(5).flatMap((seed) => {
    const turns = wander(newGame(setupOf('campaign', seed)), seed);
    expect(turns.at(-1).draws.main).toBeUndefined();
    const fighting = (turn) => (knownAfter(turn) as CampaignKnown).stage.kind === 'battle';
    return turns
      .slice(1)
      .flatMap((turn, index) =>
        fighting(turns[index]) && fighting(turn) ? [[turns[index].draws, turn.draws]] : [],
      );
  });
  expect(rounds.length).toBeGreaterThan(30);
  for (const [before, after] of rounds) expect({ ...after, combat: 0 }).toEqual({ ...before, combat: 0 });
});

describe('a won fight', () => {
  function wonIn(kind: string) {
    const from = setOut();
    const [first, ...rest] = from.known.map;
    const rooms = first.rooms.map((room) => ({ ...room, kind }));
    const step = win(changed(from, { map: [{ ...first, rooms }, ...rest] }));
    const { prizes } = step.known.stage as { prizes: readonly string[] };
    expect(new Set(prizes).size).toBe(TERMS.offers);
    return { ...step, gives: new Set(prizes.map((id) => relics.find(id)?.rarity ?? prizeKind(id))) };
  }

  test('offers moves, heals a little, and takes the Focus', () => {
    expect(wonIn('fight')).toMatchObject({
      gives: new Set(['move']),
      known: { hero: { health: HERO.health + TERMS.recovery, focus: 0 } },
    });
  });

  test('at a hoard offers relics and a potion', () =>
    expect(wonIn('hoard').gives).toEqual(new Set(['common', 'potion'])));

  test('with an elite gives rare relics and its gold', () => {
    const { gives, known } = wonIn('elite');
    expect([gives, known.hero.gold]).toEqual([new Set(['rare']), numbersIn(roomKinds.get('elite').text)[0]]);
  });

  test("with a boss heals in full, and offers bosses' relics", () => {
    expect(wonIn('boss')).toMatchObject({
      gives: new Set(['boss']),
      known: { hero: { health: HERO.maxHealth } },
    });
    expect(wonIn('boss').events.filter(({ type }) => type === 'healed')).toHaveLength(1);
  });
});

describe('a reward', () => {
  test('puts a move in a free slot', () => {
    expect(choose(rewarded({}, 'lance+'), 'move:lance').known).toMatchObject({
      hero: { moves: ['smite', 'lance+'] },
      stage: { kind: 'map' },
    });
  });

  test("with the slots full swaps any move but the hero's own, and the others keep their digits", () => {
    const full = rewarded({ moves: FULL }, 'lance');
    expect(choicesAt(full)).toEqual([...FULL.slice(1).map((id) => `move:lance:for:${id}`), 'skip']);
    expect(choose(full, 'move:lance:for:jab').known.hero.moves).toEqual(FULL.with(2, 'lance'));
  });

  test('can be skipped for the gold that it says', () => {
    const from = rewarded({}, 'lance');
    const [gold] = numbersIn(offersIn(from.known).at(-1).text);
    expect(choose(from, 'skip').known.hero).toEqual({ ...from.known.hero, gold });
  });

  test('locks a potion when the belt is full, and refuses a choice that it does not offer', () => {
    const from = rewarded({ potions: Array(BASICS.beltSize).fill('elixir') }, 'grapnel');
    expect(choicesAt(from)).toEqual(['skip']);
    expect(() => choose(from, 'potion:grapnel')).toThrow('"potion:grapnel" is not a choice now');
  });

  test.each(Object.values(HEROES))(
    "for $name is of that hero's builds, and nothing already held",
    ({ id, builds }) => {
      const hero = { ...newHero(id), moves: ['sweep+'], relics: ['war-horn'] };
      const pool = [...movePool(hero).map(moves.get), ...relicPool(hero, 'common').map(relics.get)];
      expect(new Set(pool.map(({ build, shared }) => (shared ? undefined : build)))).toEqual(
        // All of the dice family is shared.
        new Set([undefined, ...builds.filter((build) => build !== 'dice')]),
      );
      expect(pool.filter((one) => ['sweep', 'war-horn'].includes(one.id))).toEqual([]);
    },
  );
});

describe('a shop', () => {
  test('sells each thing once, keeps its other rows in place, and is left by choice', () => {
    const shop = atScene(setOut({ gold: 999 }), 'shop');
    const [leave, first, ...others] = offersIn(shop.known).map(({ id }) => id);
    const after = choose(shop, first);
    expect(offersIn(after.known).map(({ id, lockedBy }) => (lockedBy ? null : id))).toEqual([
      leave,
      null,
      ...others,
    ]);
    expect(choose(after, 'leave').known.stage).toEqual({ kind: 'map' });
  });

  test('charges for a swap too, and stays open', () => {
    const shop = atScene(setOut({ gold: 999, moves: FULL }), 'shop');
    const [, { id, text, prize }] = offersIn(shop.known);
    expect(choose(shop, `${id}:for:hook`).known).toMatchObject({
      hero: { gold: 999 - numbersIn(text)[0], moves: FULL.with(1, prize) },
      stage: { scene: 'shop' },
    });
  });

  test('charges more in each later act', () => {
    const stage = { kind: 'scene', scene: 'shop', stock: ['healing-potion'] } as const;
    const [first, second, third] = [1, 2, 3].map((acts) => {
      const { known } = changed(atBoss(...ACTS.slice(0, acts).map(([road]) => road)), { stage });
      return numbersIn(offersIn(known)[1].text)[0];
    });
    expect(second).toBeGreaterThan(first);
    expect(third).toBeGreaterThan(second);
  });

  test('gives no credit', () => expect(choicesAt(atScene(setOut(), 'shop'))).toEqual(['leave']));
});

test('a camp heals its share and no more than is missing, or upgrades a move that is not yet', () => {
  const camp = (hero) => atScene(setOut(hero), 'camp');
  expect(choose(camp({ health: 1 }), 'rest').known.hero.health).toBe(1 + (HERO.maxHealth * TERMS.rest) / 100);
  expect(offersIn(camp({ health: HERO.maxHealth - 2 }).known)[0].text).toBe('Heal 2');
  const half = camp({ moves: ['smite+', 'hook'] });
  expect(choicesAt(half).filter((id) => id.startsWith('upgrade'))).toEqual(['upgrade:hook']);
  expect(choose(half, 'upgrade:hook').known).toMatchObject({
    hero: { moves: ['smite+', 'hook+'] },
    stage: { kind: 'map' },
  });
});

test('a run opens with a hero, a road and a gift, and the compendium hears of what was shown', () => {
  const gift = choose(campaign.start(setupOf('campaign'), diceOf(1)), ['hero:rogue', 'path:graveyard']);
  expect(gift.known.stage).toMatchObject({ kind: 'scene', scene: 'gift' });
  const [taken, left] = offersIn(gift.known);
  const { known } = choose(gift, taken.id);
  expect([known.stage.kind, known.trail]).toEqual(['map', []]);
  expect(known.seen).toEqual(expect.arrayContaining([baseOf(taken.prize), left.prize]));
  expect([baseOf(taken.prize), left.prize].map((id) => known.taken.includes(id))).toEqual([true, false]);
});

test('the first boss leads to a choice of roads, the second to The Castle, and the third to the win', () => {
  expect(choicesAt(choose(win(atBoss('forest')), 'skip'))).toEqual(ACTS[1].map((road) => `path:${road}`));
  const castle = choose(win(atBoss('forest', 'marsh')), 'skip').known;
  expect([castle.stage.kind, castle.map.at(-1).region]).toEqual(['map', 'castle']);
  const won = win(atBoss('forest', 'marsh', 'castle'));
  expect([campaign.result(won.known), linesOf(won).at(-1)]).toEqual(['won', 'You win! Congratulations!']);
});

test('a loss names its cause, and a move that would have lived', () => {
  const fight = inBattle(setOut({ health: 3 }), [
    { id: 'spider', health: 99, maxHealth: 99, blow: { min: 20, max: 20 } },
  ]);
  const lost = choose(fight, 'attack');
  expect(lost.known.stage).toMatchObject({
    epilogue: { result: 'lost', death: { by: 'spider', health: 3, escape: ['defend'] } },
  });
  expect(linesOf(lost).at(-1)).toBe('GAME OVER');
});

test('monsters grow with the floors', () => {
  const [low, high] = [0, 10].map((floor) => scaleAt(floor, TERMS));
  expect([high.health > low.health, high.damage > low.damage]).toEqual([true, true]);
});

test('clues go to the rune of which least is known', () => {
  const run = new Run(changed(setOut(), { suspects: [[1, 2], RUNES, [1, 2, 3]] }), diceOf(1));
  run.learnClues(1);
  expect(run.runes.known.suspects.map(({ length }) => length)).toEqual([
    2,
    expect.toSatisfy((left) => left < RUNES.length),
    3,
  ]);
});

test('the score rises with floors, kills and the difficulty, and with health only in a win', () => {
  const { known } = setOut();
  const healthier = { hero: { ...known.hero, health: HERO.maxHealth } };
  const better = [
    { trail: [0, 0] },
    { totals: { ...known.totals, kills: 1 } },
    { run: { ...known.run, difficulty: 1 } },
  ];
  for (const change of better) expect(scoreOf({ ...known, ...change })).toBeGreaterThan(scoreOf(known));
  expect(scoreOf({ ...known, ...healthier }, 'lost')).toBe(scoreOf(known));
  expect(scoreOf(known, 'won')).toBeGreaterThan(scoreOf(known));
  expect(scoreOf({ ...known, ...healthier }, 'won')).toBeGreaterThan(scoreOf(known, 'won'));
});

test('a price in health is never all that the hero has', () => {
  const open = (health) => !forHealth(Run.imagined(setOut({ health }).known), 5, LEAVE).lockedBy;
  expect([5, 6].map(open)).toEqual([false, true]);
});

test('a quick move is not counted as a turn', () => {
  const fight = inBattle(setOut({ potions: ['healing-potion'] }), [
    { id: 'wolf', health: 99, maxHealth: 99 },
  ]);
  const turnsAfter = (...choices) => choose(fight, choices).known.totals.turns;
  expect([turnsAfter('use:healing-potion'), turnsAfter('use:healing-potion', 'defend')]).toEqual([0, 1]);
});

test('every kind of room that has a file is listed in rooms/index.ts', async () => {
  const folder = 'source/modes/campaign/run/rooms';
  const files = await Promise.all(readdirSync(folder).map((name) => import(resolve(folder, name))));
  const written = files.flatMap(Object.values).filter((value) => value.perFloor);
  expect(written.map(({ id }) => id).sort()).toEqual(roomKinds.ids.toSorted());
});

test("the map gives an elite's own rule before its room is entered", () => {
  const rooms = [{ kind: 'elite', lane: 1, exits: [], monsters: ['banshee', 'zombie'], scene: null }];
  const { known } = changed(setOut(), {
    map: [{ region: 'graveyard', rooms }],
    trail: [],
    stage: { kind: 'map' },
  });
  const [option] = campaign.view(known).menu.options;
  expect(optionFacts(option).join()).toContain(`Banshee: ${monsters.get('banshee').text.slice(0, -1)}`);
});

test("the ending says where the run's damage came from, without counting overkill twice", () => {
  const foes = [
    { id: 'zombie', health: 15, blow: { min: 0, max: 0 } },
    { id: 'zombie', health: 500, maxHealth: 500, counts: { poison: 5 } },
  ];
  const played = choose(inBattle(setOut(), foes), 'attack');
  expect(played.known.damage).toEqual({ attack: 20, poison: 5 });
  expect(linesOf(choose(played, 'abandon'))).toContain('Damage: Attack 80%, Poison 20%');
});
