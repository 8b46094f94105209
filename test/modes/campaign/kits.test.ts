import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { HERO_IDS } from '../../../source/game-setup.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { LIMITS } from '../../../source/modes/campaign/battle/limits.ts';
import { moves } from '../../../source/modes/campaign/content/catalog.ts';
import { HEROES } from '../../../source/modes/campaign/content/heroes.ts';
import { findKit, KITS, kitsOf } from '../../../source/modes/campaign/content/kits.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { newHero } from '../../../source/modes/campaign/run/rules.ts';
import { campaignSchema } from '../../../source/modes/campaign/stored/schema.ts';
import { setupOf } from '../../support/games.ts';
import { Arena, ATTACK, brute, hit, numbersIn, POTION, PULL, pays, QUICK, SHOVE, WAIT } from './arena.ts';
import { holdToWords } from './promises.ts';
import { changed, choose, diceOf, inBattle, linesOf, setOut } from './runs.ts';

const begin = (more = {}) => campaign.start(setupOf('campaign', 1, more), diceOf(1));
const KILL = { foes: [{ left: 10 }], act: hit(10) };
const KILLED = { A: -10, order: 'BCDE' };

holdToWords(
  'kits',
  KITS.map((kit) => ({ ...kit, text: kit.rule.text })),
  (given, { id, hero }) => ({ ...given, trait: true, hero: { id: hero, kit: id } }),
  {
    cutthroat: ([poison]) => [
      { act: ATTACK, does: { A: -10, 'A poison': poison } },
      { act: hit(10), does: { A: -10 } },
    ],
    'knife-thrower': ([poison]) => [
      { act: hit(5, { quick: true }, 2), does: { A: -10, 'A poison': 2 * poison } },
      { act: ATTACK, does: { A: -10 } },
    ],
    puppeteer: () => [
      { foes: [{}, {}, {}, brute()], turn: PULL, does: { order: 'DABCE', A: -10 } },
      { after: [PULL], act: PULL, does: { order: 'CDABE' } },
      { after: [PULL, WAIT], act: PULL, does: { order: 'CDABE', 'C confused': 1 } },
      { act: SHOVE, does: { order: 'BACDE' } },
    ],
    crusader: ([focus]) => void expect(newHero('paladin').maxFocus).toBe(focus),
    bulwark: () => ({ block: 25, foes: [brute(10)], turn: WAIT, does: { block: -25, 'you charged': 15 } }),
    // The second catches 4 and burns for it, and then each Burn halves.
    torchbearer: () => ({
      foes: [{ has: { burn: 8 } }],
      turn: WAIT,
      does: { A: -8, B: -4, 'A burn': -4, 'B burn': 2 },
    }),
    acrobat: () => ({
      block: 100,
      foes: [brute(130)],
      turn: WAIT,
      does: { you: -30, block: -100, A: -100 },
    }),
    'iron-shirt': ([armour, most]) => [
      { block: 10, foes: [brute(10)], turn: WAIT, does: { block: -10, 'you armour': armour } },
      { block: 9, foes: [brute(10)], turn: WAIT, does: { block: -9, you: -1 } },
      { block: 10, has: { armour: most }, foes: [brute(10)], turn: WAIT, does: { block: -10 } },
    ],
    'drunken-master': ([pips]) => [
      ...[QUICK, POTION].map((act) => ({ dice: [1, 2, 3], act, does: { dice: `${1 + pips}23` } })),
      { dice: [1, 2, 3], act: WAIT, does: {} },
    ],
    defender: ([health]) => ({ ...KILL, does: { ...KILLED, you: health } }),
    gambler: ([, most]) =>
      [2, 6].map((die) => ({ ...KILL, dice: [die], does: { ...KILLED, you: most - (6 - die) } })),
    steelworker: ([health, more]) => ({
      foes: [{ left: 10 }, { left: 2 }],
      act: hit(12),
      does: { A: -12, B: -2, order: 'CDE', you: 2 * health + more, ...pays(2) },
    }),
  },
);

/** Their digits and their order stay, so a new hero or kit comes after these. */
const FIRST_STARTS = {
  rogue: ['cutthroat', 'knife-thrower', 'puppeteer'],
  paladin: ['crusader', 'bulwark', 'torchbearer'],
  jackie: ['acrobat', 'iron-shirt', 'drunken-master'],
  masher: ['defender', 'gambler', 'steelworker'],
};

test.each(HERO_IDS)(
  "%s's kits lead into their builds, and start with their skill and a move of its own",
  (id) => {
    const kits = kitsOf(id);
    expect(HEROES[id].builds).toEqual(expect.arrayContaining(kits.map(({ build }) => build)));
    expect(new Set(kits.map((kit) => kit.moves[0])).size).toBe(1);
    expect(new Set(kits.map((kit) => kit.moves[1])).size).toBe(kits.length);
    for (const kit of kits.slice(1)) expect(moves.get(kit.moves[1]).build, kit.id).toBe(kit.build);
  },
);

test.each(Object.entries(FIRST_STARTS))('%s has a kit for each build', (id, kits) =>
  expect(kits.map((kit) => findKit(kit).build).sort()).toEqual(HEROES[id].builds.toSorted()),
);

describe('the Masher', () => {
  const [BOUNTY] = numbersIn(HEROES.masher.text);

  function afterKill(health: number, maxHealth: number, round = 0) {
    const arena = new Arena({ trait: true, hero: { id: 'masher', health, maxHealth }, foes: [{ left: 10 }] });
    arena.fight.round = round;
    arena.act(hit(10));
    return [arena.fight.hero.health, arena.fight.hero.maxHealth];
  }

  test('has less health in any kit than the Rogue, the Paladin and Jackie Chan start with', () => {
    const others = ['rogue', 'paladin', 'jackie'].map((id) => HEROES[id].health);
    for (const { health } of kitsOf('masher')) expect(health).toBeLessThan(Math.min(...others));
  });

  test('raises the maximum only by what a kill carries past it', () => {
    expect(afterKill(10, 30)).toEqual([10 + BOUNTY, 30]);
    expect(afterKill(29, 30)).toEqual([29 + BOUNTY, 29 + BOUNTY]);
    expect(afterKill(LIMITS.health, LIMITS.health)).toEqual([LIMITS.health, LIMITS.health]);
  });

  test('gains less as the Fury rises, and at last nothing', () => {
    expect(afterKill(30, 30, BASICS.furyRounds)[0]).toBe(30 + BOUNTY - 1);
    expect(afterKill(30, 30, BASICS.furyRounds * (BOUNTY + 2))).toEqual([30, 30]);
  });

  test('is healed by a win only as much as a twist adds', () => {
    const healthAfterWin = (id) => {
      const from = setOut({ id, health: 100 }, { twists: ['forced-march'] });
      return choose(inBattle(from, [{ id: 'wolf', health: 1 }]), 'attack').known.hero.health;
    };
    expect(healthAfterWin('masher')).toBe(100 + BOUNTY + 8);
    expect(healthAfterWin('rogue')).toBeGreaterThan(100 + BOUNTY + 8);
  });
});

describe('character select', () => {
  test('lists every hero with their kits, in their old order', () => {
    const { options } = campaign.view(begin().known).menu;
    const listed = options.map(({ id, variants }) => [id, ...variants.map((kit) => kit.id)]);
    const row = (hero, kits) => [`hero:${hero}`, ...kits.map((kit) => `kit:${kit}`)];
    expect(listed).toEqual(
      HERO_IDS.map((hero) =>
        row(
          hero,
          kitsOf(hero).map(({ id }) => id),
        ),
      ),
    );
    for (const [index, [hero, kits]] of Object.entries(FIRST_STARTS).entries())
      expect(listed[index].slice(0, 1 + kits.length)).toEqual(row(hero, kits));
  });

  test.each(KITS)('gives $name by a choice or by the setup, and shows its rule from then on', (kit) => {
    const { known } = choose(begin(), `kit:${kit.id}`);
    expect(known).toEqual(begin({ kit: kit.id }).known);
    expect(known.hero).toMatchObject({ id: kit.hero, health: kit.health, moves: kit.moves });
    expect(campaign.standing(known)).toMatchObject({ hero: kit.hero, kit: kit.id });
    expect(campaign.view(known).hero.rule).toBe(kit.rule.text);
  });

  test('takes a hero as their first kit, and tells only of another', () => {
    expect(choose(begin(), 'hero:rogue')).toEqual(choose(begin(), 'kit:cutthroat'));
    expect(linesOf(choose(begin(), 'hero:rogue'))).toEqual(['You chose: Rogue']);
    expect(linesOf(choose(begin(), 'kit:puppeteer'))).toEqual(['You chose: Rogue', 'Your kit: Puppeteer']);
  });
});

test("a stored hero with no kit has the first, and one with another hero's is refused", () => {
  const from = begin({ hero: 'paladin' });
  const withKit = (kit) => changed(from, { hero: { ...from.known.hero, kit } }).known;
  expect(campaign.standing(v.parse(campaignSchema.known, withKit(undefined))).kit).toBe('crusader');
  expect(['bulwark', 'gambler', 'x'].map((kit) => v.is(campaignSchema.known, withKit(kit)))).toEqual([
    true,
    false,
    false,
  ]);
});
