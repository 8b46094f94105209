import { expect } from 'vitest';
import { guessMoves, priceOf } from '../../../source/modes/campaign/battle/actions.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { shoot } from '../../../source/modes/campaign/battle/damage.ts';
import { RUNES } from '../../../source/modes/campaign/battle/runes.ts';
import { CATALOG, isUpgraded, relics } from '../../../source/modes/campaign/content/catalog.ts';
import { chants, grabs, hits } from '../../../source/modes/campaign/content/define.ts';
import { HEROES } from '../../../source/modes/campaign/content/heroes.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import { termsOf } from '../../../source/modes/campaign/run/terms.ts';
import {
  Arena,
  ATTACK,
  archer,
  brute,
  DEFEND,
  GUARD,
  HERO,
  hit,
  numbersIn,
  POTION,
  PULL,
  pays,
  QUICK,
  SHOVE,
  STRENGTH,
  testMove,
  WAIT,
} from './arena.ts';
import { each, holdToWords } from './promises.ts';
import { diceOf, heroChanges, setOut } from './runs.ts';

/** Takes a relic between fights, and holds the hero's figures to these changes. */
function take({ id }, changes = {}, hero = {}): Run {
  const run = new Run(setOut(hero), diceOf(1));
  const before = run.hero;
  run.gain(id);
  expect(heroChanges(before, run.hero)).toEqual(changes);
  return run;
}

const holding = ({ id }, given = {}) => new Arena({ ...given, hero: { relics: [id] } });
const restOf = (relic, move) => priceOf(holding(relic).fight, testMove('move', undefined, move)).cooldown;

const USUAL = termsOf(setOut().known);
const KILLED = 'BCDE';
/** The front monster falls to `hit(10)` with nothing left over, and to `hit(10 + n)` with a mash of n. */
const FRAIL = [{ left: 10 }];
const SLAIN = { A: -10, order: KILLED };
const mashed = (overkill, lands = overkill) => ({
  A: -10 - overkill,
  order: KILLED,
  B: -lands,
  gold: pays(overkill).gold,
  focus: pays(lands).focus,
});

holdToWords('relics', relics.all, (given, { id }) => ({ ...given, hero: { ...given.hero, relics: [id] } }), {
  whetstone: ([weapon], relic) => void take(relic, { weapon }),
  'troll-heart': ([health], relic) => void take(relic, { maxHealth: health, health }),
  'glass-dagger': ([least, more, face, health]) => [
    { dice: [least], turn: hit(100), does: { A: -100 - more } },
    { dice: [least - 1], turn: hit(100), does: { A: -100 } },
    { dice: [face], turn: WAIT, does: { you: -health } },
  ],
  'ring-of-strength': ([least, might]) => [
    { dice: [least], turn: WAIT, does: { 'you might': might } },
    { dice: [least - 1], turn: WAIT, does: {} },
  ],
  'seers-eye'([guard], relic) {
    take(relic, { guard });
    expect(holding(relic, { foes: [{ intents: [hits(6, 8)] }] }).fight.front.blow).toEqual({
      min: 7,
      max: 7,
    });
  },
  'iron-bracers': ([most, block]) => [
    { dice: [most], foes: [brute(10)], turn: WAIT, does: { you: block - 10 } },
    { dice: [most + 1], foes: [brute(10)], turn: WAIT, does: { you: -10 } },
  ],
  'lucky-penny': ([face, focus]) => [
    { dice: [face], turn: WAIT, does: { focus } },
    { dice: [face + 1], turn: WAIT, does: {} },
  ],
  'twin-coins': ([block]) => [
    { dice: [2, 5, 2], foes: [brute(10)], turn: WAIT, does: { you: block - 10 } },
    { dice: [2, 5, 3], foes: [brute(10)], turn: WAIT, does: { you: -10 } },
  ],
  'spiral-stair': ([damage]) => [
    { dice: [1, 2, 6], turn: WAIT, does: each(-damage) },
    { dice: [1, 2, 2], turn: WAIT, does: {} },
  ],
  'loaded-die': ([face]) => ({ dice: [1, 2, 3], does: { dice: `${face}2${face}` } }),
  'bone-dice': ([pips]) => [
    { dice: [1, 4, 1], foes: FRAIL, act: hit(10), does: { ...SLAIN, dice: `${1 + pips}41` } },
    { dice: [5, 4, 1], foes: FRAIL, act: hit(10), does: { ...SLAIN, dice: '641' } },
  ],
  'odd-sock': ([damage]) => [
    { dice: [3], turn: WAIT, does: { D: -damage } },
    { dice: [2], turn: WAIT, does: {} },
  ],
  'duelists-glove'([least, face], relic) {
    const afterDefending = (die) => {
      const arena = holding(relic, { dice: [die, 1, 2, 3] });
      arena.turn(DEFEND);
      return arena.fight.dice;
    };
    expect([least, least - 1].map(afterDefending)).toEqual([
      [face, 1, 2],
      [1, 2, 3],
    ]);
  },
  'berserkers-mask': ([more]) => [
    { hero: { health: HERO.maxHealth / 2 }, act: hit(10), does: { A: -10 - more } },
    { hero: { health: HERO.maxHealth / 2 + 1 }, act: hit(10), does: { A: -10 } },
  ],
  'headsmans-hood'([health]) {
    const dies = (left) => ({ A: -left, order: KILLED });
    return [
      { foes: [{ left: 11 + health }], act: hit(10), does: { A: -10 } },
      { foes: [{ left: 10 + health }], act: hit(10), does: dies(10 + health) },
      { foes: [{ left: 3 + health, has: { poison: 3 } }], turn: WAIT, does: dies(3 + health) },
      {
        foes: [...FRAIL, { left: 2 + health }],
        act: hit(12),
        does: { ...mashed(2), B: -2 - health, order: 'CDE' },
      },
      {
        foes: [{ ...brute(100), left: 100 + health }],
        hero: { id: 'jackie' },
        trait: true,
        block: 100,
        turn: WAIT,
        does: { ...dies(100 + health), block: -100 },
      },
      { foes: [{ left: 5 + health, has: { armour: 5 } }], act: hit(10), does: dies(5 + health) },
    ];
  },
  'war-horn': () => [
    { does: each(1, 'exposed', 'ABCDE') },
    { after: [WAIT], act: hit(10), does: { A: -10 } },
  ],
  'herb-pouch': ([health]) => ({
    foes: FRAIL,
    length: 1,
    act: hit(10),
    does: { A: -10, order: 'nobody', focus: -HERO.focus, you: health },
  }),
  'alchemists-belt'([block], relic) {
    take(relic, { potions: BASICS.beltSize });
    return [
      { act: POTION, does: { block } },
      { act: QUICK, does: {} },
    ];
  },
  hourglass: ([rounds]) => ({ foes: [{}, archer()], does: { 'B timer': rounds } }),
  'rune-primer'([clues], relic) {
    expect(take(relic).events.filter(({ type }) => type === 'clue')).toHaveLength(clues);
    const { fight } = holding(relic, { foes: [{ id: 'wizard' }] });
    expect(guessMoves(fight).map((guess) => priceOf(fight, guess).focus)).toEqual(RUNES.map(() => 0));
  },
  'vampire-tooth': ([health]) => [
    { foes: FRAIL, act: hit(10, { focus: 1 }), does: { ...SLAIN, you: health } },
    { foes: FRAIL, act: hit(10), does: SLAIN },
    { foes: [{ left: 10, has: { poison: 4 } }], turn: hit(6, { focus: 1 }), does: SLAIN },
  ],
  'prayer-beads': ([focus]) => ({ hero: { focus: 0 }, does: { focus: BASICS.startingFocus + focus } }),
  'phoenix-feather'([percent], relic) {
    const arena = holding(relic, { foes: [brute(5000)] });
    arena.turn(WAIT);
    expect(arena.fight.hero).toMatchObject({ health: (HERO.maxHealth * percent) / 100, relics: [] });
    expect(arena.fight.death).toBeNull();
    arena.turn(WAIT);
    expect(arena.fight.death).not.toBeNull();
  },
  'hecklers-bell': () => [
    { foes: [{ intents: [chants(9, 9, 20)] }], turn: hit(10), does: { A: -10 } },
    { foes: [{ intents: [chants(9, 9, 21)] }], turn: hit(10), does: { A: -10, you: -9 } },
  ],
  'dancing-blade': ([might]) => [
    { turn: WAIT, does: { 'you might': might } },
    { turn: QUICK, does: {} },
    { turn: ATTACK, does: { A: -10 } },
  ],
  'grim-trophy': ([rounds]) => ({ foes: FRAIL, act: hit(10), does: { ...SLAIN, 'B weak': rounds } }),
  'merchants-seal': ([gold, percent], relic) =>
    void expect(take(relic, { gold }).terms).toEqual({ ...USUAL, prices: USUAL.prices - percent }),
  'smiths-tongs'(_, relic) {
    const run = take(relic, {}, { moves: ['smite', 'hook'] });
    expect(run.hero.moves).toEqual(['smite+', 'hook']);
    expect(run.drawMoves(9).filter(isUpgraded)).toHaveLength(9);
  },

  'skull-drum': ([overkill, focus]) => [
    {
      foes: FRAIL,
      act: hit(10 + overkill),
      does: { ...mashed(overkill), focus: pays(overkill).focus + focus },
    },
    { foes: FRAIL, act: hit(9 + overkill), does: mashed(overkill - 1) },
  ],
  'mashers-maul': ([times]) => ({ foes: FRAIL, act: hit(12), does: mashed(2, 2 * times) }),
  'butchers-scales': ([overkill]) => [
    { foes: [...FRAIL, {}, archer()], turn: hit(10 + overkill), does: mashed(overkill) },
    { foes: [...FRAIL, {}, archer()], turn: hit(11 + overkill), does: { ...mashed(overkill + 1), you: -10 } },
  ],
  'leather-apron': ([most]) =>
    [1, most + 5].map((overkill) => ({
      foes: FRAIL,
      act: hit(10 + overkill),
      does: { ...mashed(overkill), 'you shield': Math.min(most, overkill) },
    })),
  'prospectors-pick': ([more]) => ({
    foes: FRAIL,
    act: hit(12),
    does: { ...mashed(2, 2 + more), gold: 2 * pays(2).gold },
  }),
  'rolling-stone': ([might]) => ({ foes: FRAIL, act: hit(12), does: { ...mashed(2), 'you might': might } }),
  boomerang: ([times]) => [
    {
      foes: [{}, ...FRAIL],
      length: 2,
      act: hit(12, { reach: 'last' }),
      does: { B: -12, A: -2 * times, order: 'A', gold: pays(2).gold, focus: pays(2 * times).focus },
    },
    { foes: FRAIL, act: hit(12), does: mashed(2) },
  ],
  'ox-yoke': ([more]) => ({ foes: FRAIL, act: hit(10), does: { ...SLAIN, 'you charged': more } }),

  'viper-fang': ([poison]) => ({ act: hit(5, {}, 2), does: { A: -10, 'A poison': 2 * poison } }),
  'plague-censer': () => ({
    foes: [{ left: 10, has: { poison: 6 } }],
    act: hit(10),
    does: { ...SLAIN, 'B poison': 6 },
  }),
  'witchs-ladle': ([poison, per]) => ({
    foes: FRAIL,
    act: hit(10 + 3 * per),
    does: { ...mashed(3 * per), 'B poison': 3 * poison },
  }),
  'toad-skin': ([less, most]) =>
    [1, most + 3].map((poison) => ({
      foes: [{ ...brute(30), has: { poison } }],
      turn: WAIT,
      does: { A: -poison, you: Math.min(most, less * poison) - 30 },
    })),
  nightshade: ([more]) => ({
    trait: true,
    hero: { id: 'rogue' },
    act: ATTACK,
    does: { A: -10, 'A poison': numbersIn(HEROES.rogue.text)[0] + more },
  }),
  'corpse-flower': ([focus, shield]) => [
    {
      foes: [{ left: 10, has: { poison: 1 } }],
      act: hit(10),
      does: { ...SLAIN, focus, 'you shield': shield },
    },
    { foes: FRAIL, act: hit(10), does: SLAIN },
  ],
  'spore-cloak': ([poison]) => [
    { act: DEFEND, does: { A: -10, 'B poison': poison, 'C poison': poison, 'D poison': poison } },
    { act: ATTACK, does: { A: -10 } },
  ],

  tinderbox: ([burn]) =>
    [ATTACK, DEFEND, hit(10)].map((act) => ({
      act,
      does: { A: -10, 'A burn': act.kind !== 'drafted' && burn },
    })),
  'lamp-oil': ([more]) => ({
    foes: [{}, { has: { burn: 4 } }],
    turn: WAIT,
    does: { B: -4 - more, 'B burn': Math.floor((4 + more) / 2) - 4 },
  }),
  'ember-heart': ([blast]) => [
    {
      foes: [{}, { left: 10, has: { burn: 1 } }],
      act: hit(10, { reach: 'second' }),
      does: { A: -blast, B: -10, C: -blast, 'C burn': 1, order: 'ACDE' },
    },
    { foes: FRAIL, act: hit(10), does: SLAIN },
  ],
  'sun-medal': ([burn]) => [
    { act: { ...WAIT, focus: 1 }, does: each(burn, 'burn') },
    { act: WAIT, does: {} },
  ],
  'smoke-veil': ([block]) => ({
    foes: [brute(30), { has: { burn: 1 } }, { has: { burn: 1 } }],
    turn: WAIT,
    does: { you: 2 * block - 30, ...each(-1, '', 'BC'), ...each(-1, 'burn', 'BC') },
  }),
  wildfire: () => ({ foes: FRAIL, act: hit(16), does: { ...mashed(6), 'B burn': 3 } }),

  'spiked-buckler': () => [
    { block: 8, act: DEFEND, does: { A: -14 } },
    { block: 8, act: ATTACK, does: { A: -10 } },
  ],
  'mirror-shield': () => [
    { foes: [brute(6), archer(1, 4)], block: 10, turn: WAIT, does: { A: -6, B: -4, block: -10 } },
    { foes: [brute(11)], block: 10, turn: WAIT, does: { you: -1, A: -10, block: -10 } },
  ],
  'tower-shield': ([guard], relic) => void take(relic, { guard }),
  'stone-oath': ([most]) => [
    { foes: [brute(3)], block: 4, turn: WAIT, does: { block: -3 } },
    { block: most + 9, turn: WAIT, does: { block: -9 } },
  ],
  'bramble-mail': ([thorns]) => ({ does: { 'you thorns': thorns } }),
  'temple-bell': ([focus]) => [
    { foes: [brute(10)], block: 10, turn: WAIT, does: { focus, block: -10 } },
    { foes: [brute(11)], block: 10, turn: WAIT, does: { you: -1, block: -10 } },
  ],
  anchor([block]) {
    const hornet = {
      timer: 1,
      countdown: { verb: 'stings', rounds: 2, act: (fight, self) => void shoot(fight, self, 20, true) },
    };
    return [[{ intents: [grabs(20, 20)] }], [{}, hornet]].map((foes) => ({
      foes,
      block: 5,
      turn: WAIT,
      does: { you: block - 15, block: -5 },
    }));
  },
  'rams-head': ([most]) => [
    { foes: [brute(3)], block: 10, turn: WAIT, does: { A: -7, block: -10 } },
    { block: 50, turn: WAIT, does: { A: -most, block: -50 } },
  ],
  pavise: ([less, back]) => ({
    foes: [brute(10), archer(1, 20)],
    turn: WAIT,
    does: { you: less - 30, B: -back },
  }),

  metronome: ([every]) => [
    { act: hit(1, {}, every - 1), does: { A: 1 - every } },
    { after: [hit(1)], act: hit(1, {}, 2 * every - 1), does: { A: 1 - 2 * every, focus: 2 } },
  ],
  'silk-slippers': ([block]) =>
    [QUICK, POTION, WAIT].map((act) => ({ act, does: { block: act.quick && block } })),
  'juggling-balls': ([might]) =>
    [QUICK, POTION, WAIT].map((act) => ({ act, does: { 'you might': act.quick && might } })),
  'throwing-star': ([damage]) =>
    [QUICK, POTION, WAIT].map((act) => ({ act, does: { D: act.quick && -damage } })),
  'egg-timer': ([less], relic) =>
    void expect([true, false].map((quick) => restOf(relic, { cooldown: 5, quick }))).toEqual([5 - less, 5]),
  'brass-knuckles': ([more]) => ({ after: [hit(1)], act: hit(10, {}, 3), does: { A: -30 - 2 * more } }),

  caltrops: ([damage]) => [
    { act: PULL, does: { order: 'DABCE', D: -damage } },
    { act: SHOVE, does: { order: 'BACDE', A: -damage } },
  ],
  'puppet-strings': () => ({ act: SHOVE, does: { order: 'BACDE', 'B weak': 1 } }),
  'dancing-shoes': ([block]) => [
    { act: SHOVE, does: { order: 'BACDE', block } },
    { length: 1, act: SHOVE, does: {} },
  ],
  'spinning-top': ([focus]) => [
    { after: [SHOVE], act: SHOVE, does: { order: 'ABCDE', focus } },
    { after: [{ ...SHOVE, quick: true }], act: SHOVE, does: { order: 'ABCDE' } },
  ],
  spyglass: ([more]) => [
    { act: hit(10, { reach: 'second' }), does: { B: -10 - more } },
    { act: hit(10), does: { A: -10 } },
  ],
  'bounty-list': () => [
    { foes: [{ ...archer(), left: 10 }], resting: [3], act: hit(10), does: { ...SLAIN, rests: '0' } },
    { foes: FRAIL, resting: [3], act: hit(10), does: SLAIN },
  ],

  'monks-vow': ([focus]) => [
    { foes: FRAIL, length: 1, act: hit(10), does: { A: -10, order: 'nobody', focus } },
    { act: CATALOG.defend, does: { A: -STRENGTH / 3, block: GUARD } },
  ],
  'giants-club'([strength, more], relic) {
    take(relic, { strength });
    expect([0, 2].map((cooldown) => restOf(relic, { cooldown }))).toEqual([0, 2 + more]);
  },
  'blood-pact'([health], relic) {
    expect(take(relic).terms).toEqual({ ...USUAL, rest: USUAL.rest / 2 });
    return { foes: FRAIL, act: hit(10), does: { ...SLAIN, you: health } };
  },
  'mad-clock'([less, fewer], relic) {
    expect(restOf(relic, { cooldown: 5 })).toBe(5 - less);
    expect(new Arena({ hero: { relics: [relic.id] } }).fight.hero.focus).toBe(HERO.focus - fewer);
  },
  'dragons-hoard'([gold, might], relic) {
    const run = new Run(setOut(), diceOf(1));
    run.gain(relic.id);
    expect([run.hero.gold, run.hero.relics.map((id) => relics.get(id).rarity)]).toEqual([
      gold,
      ['boss', 'rare'],
    ]);
    return { does: each(might, 'might', 'ABCDE') };
  },
  'glass-crown': ([more, harder]) => ({
    foes: [{ ...brute(100), left: 900 }],
    turn: hit(100),
    does: { A: -100 - more, you: -100 - harder },
  }),
  'turtle-shell'([block, strength], relic) {
    take(relic, { strength: -strength });
    return { foes: [brute(30)], turn: WAIT, does: { you: block - 30 } };
  },
  'zealots-chain': ([focus, might, health]) => [
    { resting: [0, 0], act: 'spare-0', does: { focus, 'you might': might, you: -health, rests: '3,0' } },
    { resting: [0, 0], act: 'spare-1', does: { rests: '0,3' } },
  ],
  'masters-scroll': ([health], relic) =>
    void expect(take(relic, { maxHealth: -health }, { moves: ['smite', 'hook+', 'jab'] }).hero.moves).toEqual(
      ['smite+', 'hook+', 'jab+'],
    ),
});
