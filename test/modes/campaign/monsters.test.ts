import { expect, test } from 'vitest';
import { priceOf } from '../../../source/modes/campaign/battle/actions.ts';
import { strike } from '../../../source/modes/campaign/battle/damage.ts';
import { onDie } from '../../../source/modes/campaign/battle/dice.ts';
import type { Monster } from '../../../source/modes/campaign/battle/records.ts';
import { Runes } from '../../../source/modes/campaign/battle/runes.ts';
import { monsters } from '../../../source/modes/campaign/content/catalog.ts';
import {
  Arena,
  ATTACK,
  brute,
  DEFEND,
  type Dummy,
  HEALTH,
  hit,
  POTION,
  PULL,
  pays,
  QUICK,
  SHOVE,
  STRIKE,
  THROW,
  testMove,
  WAIT,
} from './arena.ts';
import { type Case, each, holdToWords } from './promises.ts';

// Each monster keeps its rule and its countdown, but has a dummy's health and blows. `ME` stands for it.

const ME: Dummy = { id: 'me' };
const me = (fields: Dummy): Dummy => ({ ...ME, ...fields });
/** Its countdown ends this round. */
const DUE = me({ timer: 1 });
const FRAIL = { left: 10 };
const KILLED = 'BCDE';
const SECOND = { reach: 'second' } as const;

function equip(given: Case, { id }: Monster): Case {
  return { ...given, foes: given.foes.map((foe) => (foe.id === ME.id ? { ...foe, id } : foe)) };
}

/** Deals the dice on show, read as one number, to a front monster that can take it. */
const SHOW_DICE = testMove('show', (fight, foe) => strike(fight, foe, Number(fight.dice.join(''))));
const withTarget = (one: Case): Case => ({ ...one, foes: one.foes.with(0, { health: 999 }) });
const sizeOf = ({ countdown }: Monster) => countdown.damage;
const kindsOf = ({ intents }: Monster) => intents.map(({ kind }) => kind);
const helpOf = ({ intents }: Monster) =>
  intents.flatMap((intent) => (intent.kind === 'call' ? intent.help : []));

/** It shoots the hero, or whoever was just moved in front of it. */
const shoots = (monster: Monster): Case[] => [
  { foes: [{}, DUE], block: 1, turn: WAIT, does: { you: 1 - sizeOf(monster), block: -1 } },
  { foes: [{}, {}, DUE], turn: SHOVE, does: { order: 'BACDE', A: -sizeOf(monster) } },
];

/** When it falls, the others run, and the fight is won. */
const scatters = (): Case => ({
  foes: [me(FRAIL)],
  hero: { focus: 1 },
  act: hit(10),
  does: { A: -10, order: 'nobody', focus: -1 },
});

/** It stands third while the front falls to a hit, and while the second falls to a mash. */
const atDeaths = (slain, mashed): Case[] => [
  { foes: [FRAIL, {}, me({ left: 100 })], act: hit(10), does: { A: -10, order: KILLED, ...slain } },
  {
    foes: [FRAIL, { left: 1 }, me({ left: 100 })],
    act: hit(11),
    does: { A: -11, B: -1, order: 'CDE', ...pays(1), ...mashed },
  },
];

const ward = (): Case => ({ foes: [ME], act: hit(20), does: { A: -10 } });
const nextForm = ({ heirs }: Monster): Case => ({
  foes: [me({ left: 5 })],
  act: hit(10),
  does: { A: -5, joins: heirs.join(), order: 'HGF'.slice(-heirs.length) },
});

function givesClues({ id }: Monster): void {
  const cluesFrom = (move) => {
    const arena = new Arena({ foes: [FRAIL, { id, left: 1 }, { id: 'wizard' }] });
    arena.fight.runes = new Runes(arena.fight.runes.known, [1, 1, 1]);
    arena.act(move);
    return arena.fight.events.filter(({ type }) => type === 'clue').length;
  };
  expect([hit(1, SECOND), hit(11)].map(cluesFrom)).toEqual([1, 2]);
}

holdToWords('monsters', monsters.all, equip, {
  goblin: ([might]) => [
    { foes: [me(brute())], turn: hit(HEALTH / 2 - 1), does: { A: 1 - HEALTH / 2, you: -10 } },
    { foes: [me(brute())], turn: hit(HEALTH / 2), does: { A: -HEALTH / 2, you: -10, 'A might': might } },
    { foes: [me(brute())], after: [hit(HEALTH / 2)], turn: WAIT, does: { you: -10 - might } },
  ],
  'goblin-brute': (_, monster) => void expect(kindsOf(monster)).toEqual(['hit', 'chant']),
  'goblin-shaman': ([health]) => ({
    foes: [{ left: 50 }, { left: 50 }, DUE],
    turn: WAIT,
    does: { A: health },
  }),
  'goblin-drummer': ([might]) => ({ foes: [{}, {}, DUE], turn: WAIT, does: each(might, 'might', 'AB') }),
  'goblin-thief'(_, { id, countdown }) {
    const robbed = (block = 0) => {
      const arena = new Arena({ foes: [{ id, ...brute() }], hero: { potions: ['elixir'] }, block });
      return [arena, arena.turn(WAIT).order, arena.fight.hero.potions] as const;
    };
    expect(robbed(10).slice(1)).toEqual([undefined, ['elixir']]);
    expect(robbed().slice(1)).toEqual(['BCDAE', []]);
    const [[caught], [missed]] = [robbed(), robbed()];
    caught.act(hit(HEALTH, { reach: 'last' }));
    expect(caught.fight.hero.potions).toEqual(['elixir']);
    for (let round = 1; round < countdown.rounds; round++) expect(missed.turn(WAIT)).toEqual({});
    expect([missed.turn(WAIT), missed.fight.hero.potions]).toEqual([{ order: KILLED }, []]);
  },
  wolf(_, { intents }) {
    for (const intent of intents) expect(intent).toMatchObject({ kind: 'hit', times: 2 });
  },
  spider: ([venom]) => [
    { foes: [me(brute())], turn: WAIT, does: { you: -10, 'you venom': venom } },
    { foes: [me(brute())], block: 10, turn: WAIT, does: { block: -10 } },
  ],
  boar: (_, boar) => ({
    foes: [{}, {}, DUE],
    turn: WAIT,
    does: { you: -sizeOf(boar), ...each(-sizeOf(boar), '', 'AB'), order: 'CABDE' },
  }),
  puffball: ([blast, spores]) => [
    { foes: [me(FRAIL)], act: hit(10), does: { A: -10, B: -blast, you: -spores, order: KILLED } },
    { foes: [{}, me(FRAIL)], act: hit(10, SECOND), does: { A: -blast, B: -10, C: -blast, order: 'ACDE' } },
  ],
  hornet: (_, hornet) => ({
    foes: [{}, DUE],
    block: 50,
    turn: WAIT,
    does: { you: -sizeOf(hornet), block: -50 },
  }),
  spiderling: (_, monster) => shoots(monster),
  troll: ([health]) => [
    { foes: [me({ left: 50 })], turn: DEFEND, does: { A: health - 10 } },
    { foes: [me({ left: 50 })], turn: ATTACK, does: { A: -10 } },
    { foes: [{}, me({ left: 50 })], turn: DEFEND, does: { A: -10 } },
    { foes: [FRAIL, me({ left: 50 })], turn: DEFEND, does: { A: -10, order: KILLED } },
  ],
  'pack-leader'([more], monster) {
    expect(helpOf(monster)).toContain('wolf');
    return [1, 5].map((length) => ({
      foes: [me(brute())],
      length,
      turn: WAIT,
      does: { you: -10 - more * Math.min(3, length - 1) },
    }));
  },
  'goblin-king': () => [{ foes: [{}, DUE], turn: WAIT, does: { joins: 'goblin', order: 'AFBCDE' } }],
  'brood-mother': ([might]) => [
    { foes: [DUE], length: 1, turn: WAIT, does: { joins: 'spiderling,spiderling', order: 'ABC' } },
    ...atDeaths({ 'C might': might }, { 'C might': might }),
  ],
  // Each second phase brings monsters in as it arrives, and they stand after the dummies.
  'raging-king': (_, king) => [
    { foes: [DUE], length: 1, turn: WAIT, does: { you: -2 * sizeOf(king) } },
    { foes: [DUE], turn: WAIT, does: { you: -4 * sizeOf(king) } },
    scatters(),
  ],
  'starved-mother': ([health]) => [
    {
      foes: [me({ timer: 1, left: 50 })],
      length: 1,
      turn: WAIT,
      does: { A: 2 * health, order: 'A' },
    },
    {
      foes: [DUE],
      length: 1,
      after: [WAIT, WAIT],
      turn: WAIT,
      does: { joins: 'spiderling,spiderling', order: 'ADE' },
    },
    scatters(),
  ],
  lich: (_, lich) => [
    {
      foes: [me({ timer: 1, left: 50 })],
      block: 9,
      turn: WAIT,
      does: { you: -sizeOf(lich), A: sizeOf(lich), block: -9 },
    },
    { foes: [{}, me({ timer: 1, left: 50 })], turn: WAIT, does: { A: -sizeOf(lich), B: sizeOf(lich) } },
    scatters(),
  ],
  'soaring-dragon': (_, dragon) => [
    { foes: [ME], turn: WAIT, does: { order: 'BACDEF' } },
    { foes: [{}, ME], block: 9, turn: WAIT, does: { you: -sizeOf(dragon), block: -9 } },
    scatters(),
  ],
  'thrashing-worm': (_, worm) => [
    {
      foes: [DUE],
      turn: WAIT,
      does: { you: -sizeOf(worm), ...each(-sizeOf(worm), '', 'BCD'), order: 'DCBAEF' },
    },
    scatters(),
  ],
  'venom-hydra': ([own, perHead]) => [
    { foes: [DUE], length: 1, turn: WAIT, does: { 'you venom': own + 2 * perHead } },
    {
      foes: [me({ timer: 2 })],
      length: 1,
      after: [hit(999, SECOND)],
      turn: WAIT,
      does: { 'you venom': own },
    },
    scatters(),
  ],

  skeleton: ([overkill]) => [
    { foes: [me(FRAIL)], act: hit(9 + overkill), does: { A: HEALTH / 2 - 10, order: 'BCDAE' } },
    {
      foes: [me(FRAIL)],
      act: hit(10 + overkill),
      does: { A: -10 - overkill, B: -overkill, order: KILLED, ...pays(overkill) },
    },
    {
      foes: [me(FRAIL)],
      after: [hit(10)],
      act: hit(HEALTH / 2, { reach: 'last' }),
      does: { A: -HEALTH / 2, order: KILLED },
    },
  ],
  'bone-archer': (_, monster) => shoots(monster),
  ghoul: ([health]) => ({ foes: [FRAIL, ME], act: hit(10), does: { A: -10, B: health, order: KILLED } }),
  wraith: (_, monster) => void expect(new Set(kindsOf(monster))).toEqual(new Set(['grab'])),
  zombie: () => [
    { foes: [ME], act: SHOVE, does: {} },
    { foes: [{}, {}, {}, ME], act: PULL, does: {} },
    { foes: [ME], act: PULL, does: { order: 'DABCE' } },
  ],
  'grave-bat': ([times], bat) => ({
    foes: [{ left: 50 }, DUE],
    block: 1,
    turn: WAIT,
    does: { block: -1, you: 1 - sizeOf(bat), A: times * (sizeOf(bat) - 1) },
  }),
  gravedigger: () => ({ foes: [{}, DUE], turn: WAIT, does: { joins: 'skeleton', order: 'AFBCDE' } }),
  'bone-knight': () => [
    { foes: [ME], after: [ATTACK], act: ATTACK, does: { A: -5 } },
    { foes: [ME], after: [ATTACK, QUICK], act: ATTACK, does: { A: -5 } },
    { foes: [ME], after: [ATTACK, WAIT], act: ATTACK, does: { A: -10 } },
    {
      foes: [ME],
      after: [{ ...POTION, use: hit(10).use }],
      act: { ...POTION, use: hit(10).use },
      does: { A: -10 },
    },
  ],
  banshee(_, monster) {
    const { rounds } = monster.countdown;
    return [
      ...[[DUE], [{}, DUE]].map((foes) => ({
        foes,
        block: 50,
        turn: WAIT,
        does: { you: -sizeOf(monster), block: -50 },
      })),
      { foes: [DUE], after: [SHOVE, ...Array(rounds - 2).fill(WAIT)], turn: WAIT, does: {} },
      {
        foes: [DUE],
        after: [SHOVE, ...Array(rounds - 1).fill(WAIT)],
        turn: WAIT,
        does: { you: -sizeOf(monster) },
      },
      {
        foes: [me({ timer: 1, has: { weak: 1 } })],
        turn: WAIT,
        does: { you: -Math.floor(sizeOf(monster) / 2), 'A weak': -1 },
      },
    ];
  },
  necromancer: () => [
    { foes: [DUE], turn: WAIT, does: { joins: 'skeleton', order: 'FABCDE' } },
    { foes: [FRAIL, ME], act: hit(12), does: { A: -12, B: -4, order: KILLED, ...pays(2) } },
  ],

  'powder-imp': (_, imp) => [
    { foes: [DUE], turn: WAIT, does: { you: -sizeOf(imp), B: -sizeOf(imp), order: KILLED } },
    {
      foes: [{}, DUE],
      turn: WAIT,
      does: { you: -sizeOf(imp), ...each(-sizeOf(imp), '', 'AC'), order: 'ACDE' },
    },
    { foes: [{}, {}, DUE], turn: WAIT, does: { ...each(-sizeOf(imp), '', 'BD'), order: 'ABDE' } },
  ],
  'kobold-miner': () => ({ foes: [me(brute())], block: 4, turn: WAIT, does: { you: -6, block: -4, B: -10 } }),
  'kobold-gunner': ([stray], gunner) => ({
    foes: [{}, {}, DUE],
    turn: WAIT,
    does: { you: -sizeOf(gunner), ...each(-stray, '', 'AB') },
  }),
  'rock-crab': ([armour]) => [
    { foes: [ME], does: { 'A armour': armour } },
    { foes: [ME], act: SHOVE, does: { 'A armour': -armour, order: 'BACDE' } },
    { foes: [ME], act: PULL, does: { order: 'DABCE' } },
  ],
  'cart-rider': ([might]) => ({
    foes: [{}, {}, {}, ME],
    after: [WAIT],
    turn: WAIT,
    does: { order: 'ADBCE', 'D might': might },
  }),
  'crystal-sprite': ([shield]) => ({ foes: [{}, {}, DUE], turn: WAIT, does: { 'B shield': shield } }),
  'cave-mole': () => ({ foes: [me(brute())], turn: WAIT, does: { you: -10, order: 'BCDAE' } }),
  salamander: ([thorns, burn]) => [
    { foes: [ME], does: { 'A thorns': thorns } },
    { foes: [ME], turn: WAIT, does: { B: -burn, 'B burn': Math.floor(burn / 2) } },
  ],
  'ogre-foreman'([might], monster) {
    expect(helpOf(monster)).toContain('powder-imp');
    return atDeaths({ 'C might': might }, { 'C might': 2 * might });
  },
  'magma-golem': ([might]) => ({
    foes: [me({ has: { poison: 1 } })],
    turn: hit(5, {}, 2),
    does: { A: -11, 'A might': 2 * might },
  }),
  'cinder-dragon': (_, dragon) => [
    { foes: [DUE], turn: WAIT, does: { you: -sizeOf(dragon) } },
    {
      foes: [{}, {}, DUE],
      turn: WAIT,
      does: { you: -Math.floor(sizeOf(dragon) / 2), ...each(-sizeOf(dragon), '', 'AB') },
    },
  ],
  'tunnel-worm': (_, worm) => [
    { foes: [me(brute())], turn: WAIT, does: { you: -10, order: 'BCDAE' } },
    { foes: [{}, {}, DUE], turn: WAIT, does: { you: -sizeOf(worm), A: -sizeOf(worm), order: 'CABDE' } },
    // With the Mole gone it is the front monster, and does not erupt under itself.
    {
      foes: [{ id: 'cave-mole', ...brute() }, DUE],
      length: 2,
      turn: WAIT,
      does: { you: -10 - sizeOf(worm), order: 'BA' },
    },
  ],

  'bog-slime': () => [
    { foes: [me(FRAIL)], act: hit(10), does: { A: -10, joins: 'slimelet,slimelet', order: 'BCDEFG' } },
    { foes: [FRAIL, me({ left: 1 })], act: hit(11), does: { A: -11, B: -1, order: 'CDE', ...pays(1) } },
  ],
  slimelet: ([venom]) => ({ foes: [{}, DUE], turn: WAIT, does: { 'you venom': venom } }),
  leech: ([times]) => ({
    foes: [me({ ...brute(), left: 50 })],
    block: 4,
    turn: WAIT,
    does: { you: -6, block: -4, A: 6 * times },
  }),
  'frog-lancer': (_, frog) => [
    { foes: [{}, ME], after: [WAIT], turn: WAIT, does: { you: -sizeOf(frog) } },
    { foes: [{}, {}, ME], turn: WAIT, does: {} },
  ],
  wisp: ([drained, back]) => [
    { foes: [{}, DUE], turn: WAIT, does: { focus: -drained } },
    { foes: [me(FRAIL)], act: hit(10), does: { A: -10, order: KILLED, focus: back } },
  ],
  'gnat-swarm': ([most]) => [
    { foes: [me({ has: { poison: 30 } })], turn: hit(50, {}, 2), does: { A: -2 * most - 30 } },
    { foes: [me({ has: { exposed: 1 } })], act: hit(50), does: { A: -most } },
  ],
  'reed-piper'([rounds], { id }) {
    const arena = new Arena({ foes: [{}, { id, timer: 1 }], resting: [3, 0] });
    arena.turn(WAIT);
    expect(arena.fight.cooldowns).toEqual([2 + rounds, 0]);
  },
  snapper: () => ({ foes: [FRAIL, ME], act: hit(12), does: { A: -12, order: KILLED, ...pays(2) } }),
  'hydra-head': ([health], monster) => [
    ...shoots(monster),
    { foes: [me(FRAIL), {}, { id: 'hydra' }], act: hit(10), does: { A: -10, C: -health, order: KILLED } },
  ],
  'bog-hag'([more], { id }) {
    const restOf = (place, cooldown) =>
      priceOf(new Arena({ foes: [...Array(place).fill({}), { id }] }).fight, { ...WAIT, cooldown }).cooldown;
    expect([restOf(3, 2), restOf(3, 0), restOf(4, 2)]).toEqual([2 + more, 0, 2]);
  },
  crocodile: () => [
    { foes: [ME], act: PULL, does: {} },
    { foes: [ME], act: THROW, does: {} },
    { foes: [{}, ME], act: PULL, does: { order: 'DABCE' } },
  ],
  hydra: () => [
    { foes: [DUE], length: 3, turn: WAIT, does: { joins: 'hydra-head', order: 'ABCD' } },
    { foes: [DUE], length: 4, turn: WAIT, does: {} },
  ],

  'shield-guard': (_, { intents }) => [
    { foes: [{}, me({ intents })], act: hit(10, { reach: 'last' }), does: { B: -10 } },
    { foes: [{}, me({ intents: intents.slice(1) })], act: hit(10, { reach: 'last' }), does: { D: -10 } },
    { foes: [{}, {}, me({ intents })], act: hit(10, SECOND), does: { B: -10 } },
  ],
  magpie: () =>
    [
      { dice: [6, 2, 5, 3, 1], foes: [{}, DUE], after: [WAIT], act: SHOW_DICE, does: { A: -231 } },
      { dice: [6, 2, 5, 3, 1], foes: [{}, ME], after: [WAIT], act: SHOW_DICE, does: { A: -253 } },
    ].map(withTarget),
  'hammer-gnome': ([face]) =>
    withTarget({
      dice: [6, 5, 3, 2],
      foes: [{}, DUE],
      after: [WAIT],
      act: SHOW_DICE,
      does: { A: -(100 * face + 32) },
    }),
  'tax-collector': ([least, pips]) =>
    [
      {
        dice: [least, 6, 3, 2],
        foes: [{}, ME],
        after: [WAIT],
        act: SHOW_DICE,
        does: { A: -(100 * (6 - pips) + 32) },
      },
      { dice: [least - 1, 6, 3, 2], foes: [{}, ME], after: [WAIT], act: SHOW_DICE, does: { A: -632 } },
    ].map(withTarget),
  knucklebones: ([might, least]) => [
    { dice: [least], foes: [{}, ME], turn: WAIT, does: { 'B might': might } },
    { dice: [least - 1], foes: [{}, ME], turn: WAIT, does: {} },
  ],
  'spitting-toad': (_, monster) => [
    { dice: [3], foes: [{}, ME], turn: WAIT, does: { you: -sizeOf(monster) } },
    { dice: [2], foes: [{}, ME], turn: WAIT, does: {} },
  ],
  gargoyle: ([shield]) => ({ foes: [{}, {}, DUE], turn: WAIT, does: { order: 'CABDE', 'C shield': shield } }),
  'battle-mage': () => ({ foes: [{}, DUE], after: [WAIT], turn: hit(10), does: { A: -5, 'you weak': -1 } }),
  mimic: ([might, gold]) => [
    ...[QUICK, POTION, WAIT].map((act) => ({ foes: [ME], act, does: { 'A might': act.quick && might } })),
    { foes: [{}, ME], act: QUICK, does: {} },
    { foes: [me(FRAIL)], act: hit(10), does: { A: -10, order: KILLED, gold } },
  ],
  cannon: (_, monster) => [
    { foes: [{}, DUE], turn: DEFEND, does: { A: -10 } },
    { foes: [{}, DUE], block: 50, turn: WAIT, does: { you: -sizeOf(monster), block: -50 } },
    ...shoots(monster).slice(1),
  ],
  jester(_, { id }) {
    const hero = { moves: ['smite+', 'vault'] };
    expect(new Arena({ hero, dice: [3], foes: [{}, { id }] }).choices).toEqual([
      'attack',
      'defend',
      'move:vault',
      'swap',
    ]);
    expect(new Arena({ hero, dice: [2], foes: [{}, { id }] }).choices).toContain('skill');
    expect(new Arena({ hero, dice: [3], foes: [{ id }] }).choices).toEqual([
      'attack',
      'defend',
      'skill',
      'move:vault',
      'swap',
    ]);
  },
  'iron-golem': ([armour, chip]) => [
    { foes: [ME], does: { 'A armour': armour } },
    { foes: [ME], act: hit(50, {}, 2), does: { A: 2 * armour - chip - 100, 'A armour': -2 * chip } },
  ],
  vampire([health], monster) {
    expect(helpOf(monster)).toContain('grave-bat');
    return atDeaths({ C: health }, { C: health });
  },

  familiar(_, monster) {
    givesClues(monster);
    return shoots(monster);
  },
  apprentice([shield], monster) {
    givesClues(monster);
    return { foes: [{}, DUE, { id: 'wizard' }], turn: WAIT, does: { 'C shield': shield } };
  },
  wizard(_, monster) {
    const swingOn = (die) => new Arena({ dice: [die], foes: [{}, { id: monster.id }] }).fight.swing();
    expect([1, 3, 6].map(swingOn)).toEqual([6, 4, 1].map((die) => onDie(STRIKE, die)));
    expect(monster.heirs).toContain('wizard-unbound');
    return [ward(), nextForm(monster)];
  },
  'wizard-unbound'(_, monster) {
    expect(monster.heirs).toContain('wizard-undying');
    const spun = { foes: [{}, DUE], turn: WAIT, does: { you: -sizeOf(monster), order: 'BCDAE' } };
    return [ward(), nextForm(monster), spun];
  },
  'wizard-undying': ([might]) => [
    ward(),
    { foes: [ME], after: [WAIT], turn: WAIT, does: { 'A might': might } },
    { ...scatters(), act: hit(20) },
  ],
});

test("the Wizard's ward stops a mash, until it is down", () => {
  const lossWith = (has) => new Arena({ foes: [FRAIL, { id: 'wizard', has }] }).act(hit(30)).B ?? 0;
  expect([lossWith({}), lossWith({ 'ward-broken': 2 })]).toEqual([0, -20]);
});
