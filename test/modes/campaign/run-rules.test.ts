import { expect, test } from 'vitest';
import { MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import { onDie } from '../../../source/modes/campaign/battle/dice.ts';
import { CATALOG, monsters, runRules } from '../../../source/modes/campaign/content/catalog.ts';
import { twistOf } from '../../../source/modes/campaign/content/daily-twist.ts';
import { hits } from '../../../source/modes/campaign/content/define.ts';
import { DIFFICULTIES } from '../../../source/modes/campaign/content/difficulties.ts';
import { REGIONS } from '../../../source/modes/campaign/content/regions.ts';
import { DAILY_TWISTS, TWISTS } from '../../../source/modes/campaign/content/twists.ts';
import { drawAct } from '../../../source/modes/campaign/run/map.ts';
import { rulesOf, termsOf } from '../../../source/modes/campaign/run/terms.ts';
import {
  Arena,
  archer,
  GUARD,
  HERO,
  hit,
  numbersIn,
  pays,
  STRENGTH,
  STRIKE,
  WAIT,
  withoutBlanks,
} from './arena.ts';
import { each, holdToWords } from './promises.ts';
import { changed, diceOf, inBattle, setOut } from './runs.ts';

const USUAL = termsOf(setOut().known);
const ALL = 'ABCDE';

/** Holds a rule to these changes in the terms of a run, and to no others. */
function changesTerms(rule, changes: Record<string, number>): undefined {
  const terms = { ...USUAL };
  rule.terms?.(terms);
  const sums = Object.entries(changes).map(([name, change]) => [name, USUAL[name] + change]);
  expect(terms).toEqual({ ...USUAL, ...Object.fromEntries(sums) });
}

const equip = (given, { id }) => ({ ...given, rules: [id] });
const levelOf = (rule) => DIFFICULTIES.indexOf(rule);

holdToWords('difficulties', DIFFICULTIES, equip, {
  wanderer(_, rule) {
    changesTerms(rule, {});
    return { does: {} };
  },
  champions([less], rule) {
    const [{ id }, size] = [rule, 4];
    changesTerms(rule, { recovery: -less });
    const traits = [40, 41, 42, 43].flatMap((health) =>
      Object.entries(withoutBlanks(new Arena({ foes: [{ rank: 'elite', health }], rules: [id] }).opening)),
    );
    expect(Object.fromEntries(traits)).toEqual({
      'A armour': size,
      'A thorns': size,
      'A regrowth': size,
      'A might': size,
    });
    const boss = new Arena({ foes: [{ rank: 'boss', health: 40 }], rules: [id] });
    expect(withoutBlanks(boss.opening)).toEqual({ 'A armour': size });
    expect(withoutBlanks(new Arena({ foes: [{ id: 'wizard' }], rules: [id] }).opening)).toEqual({});
  },
  ambush(_, rule) {
    const queueOf = (from) => (inBattle(from, [{ id: 'wolf' }]).known.stage as { foes }).foes.length;
    const [below, at] = [levelOf(rule) - 1, levelOf(rule)].map((difficulty) => setOut({}, { difficulty }));
    const atBoss = changed(at, { trail: at.known.map.map(({ rooms }) => rooms[0].lane) });
    expect([below, at, atBoss].map(queueOf)).toEqual([1, 2, 1]);
  },
  'cold-camps': (_, rule) => changesTerms(rule, { rest: -20 }),
  'short-fuses'([least, less]) {
    const counting = (rounds) => ({ countdown: { ...archer().countdown, rounds } });
    return { foes: [{}, counting(least), counting(least - 1)], does: { 'B timer': -less } };
  },
  'sharp-steel': ([damage], rule) => changesTerms(rule, { damage }),
  vengeance: ([might]) => ({
    foes: [{ left: 10 }],
    act: hit(10),
    does: { A: -10, order: 'BCDE', 'B might': might },
  }),
  rearguard: ([shield]) => ({ foes: [{}, archer()], does: { 'B shield': shield } }),
  'thick-hides': ([health], rule) => changesTerms(rule, { health }),
  'lean-times': ([fewer], rule) => changesTerms(rule, { offers: -fewer }),
  'two-kings'(_, rule) {
    const bossesAt = (difficulty, road) =>
      drawAct([], road, termsOf(setOut({}, { difficulty }).known), diceOf(1))
        .at(-1)
        .rooms[0].monsters.map(monsters.get)
        .filter(({ rank }) => rank === 'boss');
    const level = levelOf(rule);
    expect(
      [bossesAt(level - 1, 'mine'), bossesAt(level, 'forest'), bossesAt(level, 'castle')].flat(),
    ).toHaveLength(3);
    expect([...REGIONS.forest.monsters, ...REGIONS.graveyard.monsters]).toContain(bossesAt(level, 'mine')[1]);
  },
});

holdToWords('twists', TWISTS, equip, {
  'powder-day'([health, blast], rule) {
    changesTerms(rule, { health });
    return { does: each(blast, 'primed', ALL) };
  },
  'blood-moon': ([yours, theirs]) => ({ does: { 'you might': yours, ...each(theirs, 'might', ALL) } }),
  'gold-rush'([times, prices], rule) {
    changesTerms(rule, { prices });
    return {
      foes: [{ left: 10 }],
      act: hit(12),
      does: { A: -12, B: -2, order: 'BCDE', gold: times * pays(2).gold },
    };
  },
  'clear-skies'([damage], rule) {
    changesTerms(rule, { damage });
    const { fight } = new Arena({ foes: [{ intents: [hits(6, 8)] }], rules: [rule.id] });
    expect(fight.front.blow).toEqual({ min: 7, max: 7 });
  },
  'musical-chairs': () => [
    { turn: WAIT, does: {} },
    { after: [WAIT], turn: WAIT, does: { order: 'BCDAE' } },
  ],
  'head-start': () => [
    { does: { focus: HERO.maxFocus - HERO.focus } },
    { after: [{ ...WAIT, focus: 3 }], act: CATALOG.defend, does: { A: -STRENGTH / 3, block: GUARD } },
  ],
  'bad-air': ([poison, venom]) => ({ does: { 'you venom': venom, ...each(poison, 'poison', ALL) } }),
  'gentle-road': ([damage, health], rule) => changesTerms(rule, { damage: -damage, health: -health }),
  'glass-cannons'([yours, damage], rule) {
    changesTerms(rule, { damage });
    return { act: hit(100), does: { A: -100 - yours } };
  },
  'feast-or-famine': ([low, least, most]) =>
    [
      [low, least],
      [low + 1, most],
    ].map(([die, counts]) => ({
      dice: [die],
      act: CATALOG.attack,
      does: { A: -onDie(STRIKE, counts), block: numbersIn(CATALOG.attack.text)[0] },
    })),
  'land-of-giants'([health, times], rule) {
    changesTerms(rule, { health });
    const foes = [{ left: 10 }, { left: times - 1 }];
    return {
      foes,
      act: hit(11),
      does: { A: -11, B: -times, C: -1, order: 'CDE', gold: 2 * pays(1).gold },
    };
  },
  'forced-march': ([recovery], rule) => changesTerms(rule, { rest: -USUAL.rest, recovery }),
  'hair-trigger'([less, first], { id }) {
    const arena = new Arena({ resting: [0], rules: [id] });
    arena.turn('spare-0');
    expect(arena.fight.cooldowns).toEqual([2 - less]);
    return { foes: [{}, archer()], does: { 'B timer': first - archer().countdown.rounds } };
  },
  masterwork: ([fewer], rule) => changesTerms(rule, { offers: -fewer, upgradedOffers: 100 }),
  'briar-patch': ([yours, theirs]) => ({ does: { 'you thorns': yours, ...each(theirs, 'thorns', ALL) } }),
  'short-tempers': ([yours, theirs]) => ({ turn: WAIT, does: { 'you might': yours, 'A might': theirs } }),
});

test('each level keeps the rules of those below it, and at most three only change numbers', () => {
  expect(DIFFICULTIES).toHaveLength(MAX_DIFFICULTY + 1);
  expect(rulesOf({ difficulty: 3, twist: TWISTS[0].id }).map(runRules.get)).toEqual([
    ...DIFFICULTIES.slice(1, 4),
    TWISTS[0],
  ]);
  const numeric = DIFFICULTIES.filter(({ on, text }) => !on && text.includes('%'));
  expect(numeric.length).toBeLessThanOrEqual(3);
});

test('a seed that is a date has a twist, a month has them all, and no other seed has one', () => {
  const march = Array.from({ length: 31 }, (_, day) => twistOf(`${20270301 + day}`));
  expect(new Set(march)).toEqual(new Set(DAILY_TWISTS.map(({ id }) => id)));
  expect(['1', '20271301', '20270100', '120270101', '-20270101'].map(twistOf)).toEqual(Array(5).fill(null));
});
