import { expect, test } from 'vitest';
import { onDie } from '../../../source/modes/campaign/battle/dice.ts';
import type { Move } from '../../../source/modes/campaign/battle/records.ts';
import {
  CATALOG,
  isUpgraded,
  moves,
  potions,
  relics,
} from '../../../source/modes/campaign/content/catalog.ts';
import { Arena, archer, brute, GUARD, HEALTH, HERO, numbersIn, QUICK, STRENGTH, STRIKE } from './arena.ts';
import { type Case, each, exposed, holdToWords } from './promises.ts';

// Each case plays the move alone, unless it asks for the whole `turn`.

function equip(given: Case, move: Move): Case {
  const hero = { ...given.hero, moves: move.kind === 'drafted' ? [move.id] : [] };
  return { ...given, hero, act: given.turn ? undefined : move };
}

/** Tells each entry whether it is the upgrade's turn. */
function byUpgrade(table: Record<string, (up: boolean, numbers: number[], move: Move) => Case | Case[]>) {
  return Object.fromEntries(
    Object.entries(table).map(([id, entry]) => [
      id,
      (numbers, move) => entry(isUpgraded(move.id), numbers, move),
    ]),
  );
}

const on = (die: number) => onDie(STRIKE, die);
const HALF = STRIKE / 2;
const [PULLED, THROWN, SWAPPED] = ['DABCE', 'BCDAE', 'BACDE'];
const KILLED = 'BCDE';

holdToWords('the basic moves', [CATALOG.attack, CATALOG.defend, CATALOG.swap], equip, {
  swap: () => [
    { does: { order: SWAPPED } },
    {
      hero: { relics: ['dancing-shoes'] },
      does: { order: SWAPPED, block: numbersIn(relics.get('dancing-shoes').text)[0] },
    },
  ],
  attack: ([block]) => ({ does: { A: -STRIKE, block } }),
  defend: ([focus]) => ({ does: { A: -STRENGTH / 3, block: GUARD, focus } }),
});

holdToWords(
  'moves',
  moves.all,
  equip,
  byUpgrade({
    backstab: (up, [more, focus], move) => [
      { foes: [{ has: { poison: 4 } }], does: { A: -STRIKE - 4 * more, 'you dodge': 1 } },
      {
        foes: [{ left: STRIKE }],
        does: { A: -STRIKE, order: KILLED, 'you dodge': 1, focus: up ? move.focus : focus },
      },
    ],
    smite: (_, [least, block]) =>
      [least, least + 2].map((focus) => ({
        hero: { focus },
        does: { A: -focus * STRIKE, block: focus * block, focus: least - focus },
      })),
    'dragon-kick': (up, [more, crash]) => ({
      does: { A: -STRIKE - more, order: THROWN, 'B stunned': 1, ...each(up && -crash, '', 'BCD') },
    }),
    clobber: (_, [more]) => [
      { foes: [{}, { left: 90 }, { left: 80 }, {}, { left: 1 }], does: { C: -STRIKE - more } },
      { foes: [brute()], turn: 'skill', does: { A: -STRIKE - more, you: -10 } },
      {
        foes: [brute(), { left: STRIKE + more }],
        turn: 'skill',
        does: { B: -STRIKE - more, order: 'ACDE' },
      },
    ],

    hook(up, numbers) {
      const damage = STRIKE + numbers.at(-1);
      return { does: { order: PULLED, D: -(up ? exposed(damage) : damage), 'D exposed': up && numbers[0] } };
    },
    challenge: (up, [block, rounds]) => ({
      does: { order: PULLED, D: -STRENGTH, block, 'D weak': up && rounds },
    }),
    vault: (up, [block, more, rounds]) =>
      [4, 3].map((die) => ({
        dice: [die],
        foes: [{}, {}, {}, archer()],
        does: { D: -on(die) - (die % 2) * more, block, 'D timer': up && rounds },
      })),
    shove: (_, [crash]) => ({ does: { A: -STRIKE, order: SWAPPED, B: -crash } }),
    sidestep: (_, [block]) => [{ does: { order: SWAPPED, block } }, { length: 1, does: { block } }],
    lasso: (up, [focus]) => ({ does: { order: PULLED, 'D exposed': 1, focus: up && focus } }),
    suplex: (up) => [
      { does: { A: -STRIKE, D: -STRIKE, order: THROWN, 'B stunned': up && 1 } },
      { length: 1, does: { A: -STRIKE } },
    ],
    skittles: (up) => ({ does: { order: THROWN, ...each(up ? -STRIKE : -STRENGTH) } }),
    turnabout: (_, [damage, block]) => ({ does: { order: 'DCBAE', ...each(-damage), block } }),
    goad: (up, _, move) => ({ foes: [brute(9)], turn: move, does: { A: up ? -STRIKE : -HALF, B: -9 } }),
    'sticky-bomb': (up, [blast]) => ({ does: each(blast, 'primed', up ? 'AB' : 'A') }),
    distract: (up, [rounds, block]) => ({
      foes: [{}, archer(), {}, archer(), archer()],
      does: { ...each(rounds, 'timer', 'BD'), block, 'A weak': up && 1 },
    }),

    envenom: (up, [poison]) => ({ does: each(poison, 'poison', up ? 'AB' : 'A') }),
    blowdart: (up, [poison, rounds]) => ({ does: { 'D poison': poison, 'D weak': up && rounds } }),
    miasma: (up, [poison, ...rest]) => ({
      does: { ...each(poison, 'poison'), ...each(up && rest[0], 'weak'), block: rest.at(-1) },
    }),
    fester: (up, [poison]) => ({
      foes: [{ has: { poison: 3 } }, { has: { poison: 5 } }],
      does: { A: -STRIKE, 'A poison': 2 * (3 + poison) - 3, 'B poison': up && 5 },
    }),
    rupture: (up, [damage, more]) => [
      { foes: [{}, { has: { poison: 4 } }], does: { ...each(-damage), B: -damage - 4 * more } },
      { foes: [{ left: damage }], does: { ...each(-damage), order: KILLED, focus: up && 1 } },
    ],
    'numbing-cut': (up, [poison, block]) => ({
      foes: [{ has: { poison: 3 } }, { has: { poison: 5 } }],
      does: { A: -STRIKE, 'A poison': poison, block: block * (3 + poison + (up ? 5 : 0)) },
    }),
    contagion: (up, [poison]) => ({
      foes: [{ has: { poison: 3 } }],
      does: { 'A poison': poison, ...each(3 + poison, 'poison', up ? 'BCD' : 'B') },
    }),

    jab: (up, [damage]) => ({ does: { A: -damage * (up ? 2 : 1) } }),
    flurry: (_, [count]) => [
      { has: { might: 1 }, does: { A: -count * (HALF + 1) } },
      { foes: [{ left: HALF }], does: { A: -HALF, B: -(count - 1) * HALF, order: KILLED } },
    ],
    'fan-of-knives': (up, [damage]) => ({ does: { ...each(-damage), 'A exposed': up && 1 } }),
    feint: (up) => ({ does: { 'A exposed': 1, 'A weak': up && 1 } }),
    finisher: (up, [more, block]) => [
      { does: { A: -STRIKE } },
      {
        after: [QUICK, { ...QUICK, choice: 'other' }],
        does: { A: -STRIKE - 2 * more, block: up && 2 * block },
      },
    ],
    'second-wind': (up, [focus, might]) => ({
      resting: [3, 1],
      does: { rests: '0,0', focus, 'you might': up && might },
    }),
    kiai: (up, [might]) => ({ does: { 'you might': might, 'A weak': up && 1 } }),
    'one-two': (up) => ({ does: { A: -STRIKE, ...each(-STRIKE, '', up ? 'BC' : 'B') } }),
    tumble: (_, [focus], move) => ({ foes: [brute()], turn: move, does: { focus, A: -STRIKE } }),

    overhead: (up) => ({ does: { A: -2 * STRIKE, 'you exposed': !up && 1 } }),
    'wind-up': (up, [block, more]) => ({ does: { block, 'you charged': more, focus: up && 1 } }),
    execute: (up) => [
      { does: { A: -STRIKE } },
      { foes: [{ left: HEALTH / 2 + 1 }], does: { A: -STRIKE * (up ? 2 : 1) } },
      { foes: [{ left: HEALTH / 2 }], does: { A: -STRIKE * 2 } },
    ],
    sweep: (up, [block]) => ({ does: { ...each(-STRENGTH), block: up && 4 * block } }),
    lance: (up, [more]) => ({ does: { B: -STRIKE - more, order: up && SWAPPED } }),
    ram: (up, [more]) =>
      [
        [4, STRIKE + more],
        [3, on(3)],
      ].map(([die, damage]) => ({
        dice: [die],
        does: { A: -(up ? exposed(damage) : damage), 'A exposed': up && 1, 'B exposed': 2 },
      })),
    plunder: (up, [more, most, gold]) => [
      { dice: [most], resting: [2], does: { A: -on(most) - more } },
      {
        resting: [2],
        foes: [{ left: STRIKE }],
        does: { A: -STRIKE, order: KILLED, gold, focus: !up && 1, rests: up && '0' },
      },
    ],
    'reckless-blow': (_, [more, price, least]) => [
      { dice: [least - 1], block: 50, does: { A: -on(least - 1) - more, you: -price } },
      { dice: [least], does: { A: -on(least) - more } },
    ],
    sunder: (_, [rounds]) => ({
      foes: [{ has: { armour: 5, shield: 9 } }],
      does: { 'A armour': -5, 'A shield': -9, 'A exposed': rounds, A: -exposed(STRIKE) },
    }),
    'throwing-axe': (_, [times]) => ({ dice: [5, 1, 2, 3], does: { D: -5 * times, dice: '123' } }),
    flip: (_, [low, high, block]) => ({ dice: [low, 2, 3], does: { block, dice: `${high}23` } }),
    juggle: (up, [block]) => ({ dice: [6, 2, 3], does: { block, dice: up ? '363' : '263' } }),
    'low-blow': (_, [most]) => [
      { dice: [most], does: { A: -on(7 - most), 'A stunned': 1 } },
      { dice: [most + 1], does: { A: -on(6 - most) } },
    ],
    'double-down': (up) => [
      { dice: [4, 1, 1], does: { A: -2 * STRIKE, block: GUARD } },
      { dice: [4, 1, 2], does: { A: -STRIKE, block: up && GUARD } },
    ],
    crescendo: (up) => [
      { dice: [1, 4, 6], does: { A: -on(1) - on(4) - on(6) } },
      { dice: [4, 4, 6], does: { A: up ? -2 * STRIKE - on(6) : -STRIKE } },
      { dice: [4, 3, 6], does: { A: -STRIKE } },
    ],
    'all-in'(up, [times, block], move) {
      const arena = new Arena({ dice: [1, 2, 6, 5, 4, 3], hero: { moves: [move.id] } });
      arena.turn(move.choice);
      expect(arena.fight.dice).toEqual([5, 4, 3]);
      return { dice: [1, 2, 6], does: { A: -9 * times, block: up && 9 * block, dice: '444' } };
    },
    'shield-bash': (up, [block]) => ({
      block: 7,
      does: { block, A: -(up ? STRIKE : STRENGTH) - 7 - block, 'A stunned': 1 },
    }),
    brace: (up, [block, thorns]) => ({ does: { block, 'you thorns': up && thorns } }),
    riposte: (up) => ({
      foes: [{ ...brute(9), has: { might: 2 } }],
      does: { block: GUARD, A: up ? -22 : -11 },
    }),
    bulwark: (up, [shield]) => ({ does: { 'you shield': shield, A: up ? -STRIKE : -HALF } }),
    'shield-slam': (up, [block]) => ({
      block: 5,
      does: { block, A: -2 * (block + 5), ...each(up && -Math.floor((block + 5) / 2), '', 'BCD') },
    }),
    'iron-skin': (up, [block, thorns]) => ({
      has: { thorns: 3 },
      does: { block, 'you thorns': thorns, ...each(up && -thorns - 3) },
    }),
    disarm: (up, [block, rounds]) => ({
      does: { block, A: -STRIKE, ...each(rounds, 'weak', up ? 'ABCD' : 'A') },
    }),
    meditate(up, [more, focus, face], move) {
      const arena = new Arena({ dice: [4, 1, 2], hero: { moves: [move.id] } });
      arena.turn(move.choice);
      expect(arena.fight.dice).toEqual([up ? face : 4, 1, 2]);
      return { does: { block: onDie(GUARD, 4) + more, focus, dice: up && `${face}44` } };
    },
    brand: (up, [burn]) => ({ does: { A: -STRIKE, ...each(burn, 'burn', up ? 'AB' : 'A') } }),
    sunburst: (up, [burn, block]) => ({ does: { ...each(burn, 'burn'), block: up ? 4 * block : block } }),
    ember: (up, [burn]) => ({ does: each(burn, 'burn', up ? 'AD' : 'D') }),
    flashover: (up, [damage, more, burn]) => ({
      foes: [{}, { has: { burn: 4 } }],
      does: { ...each(-damage), B: -damage - 4 * more, ...each(up && burn, 'burn') },
    }),
    'fire-wall': (up, [burn]) => ({ does: { block: GUARD, 'A burn': burn, focus: up && 1 } }),
    'smoke-out': (up, [burn, passed]) => ({
      does: { 'A burn': burn, order: THROWN, ...each(up && passed, 'burn', 'BCD') },
    }),
  }),
);

holdToWords('potions', potions.all, equip, {
  'healing-potion': ([health]) => ({ has: { venom: 3 }, does: { you: health, 'you venom': -3 } }),
  'fire-flask': ([damage]) => ({ does: each(-damage) }),
  'smoke-bomb': ([focus]) => ({ does: { order: THROWN, 'you dodge': 1, focus } }),
  elixir: ([might]) => ({ does: { focus: HERO.maxFocus - HERO.focus, 'you might': might } }),
  'viper-vial': ([poison]) => ({ does: { 'A poison': poison } }),
  'iron-tonic': ([shield]) => ({ does: { 'you shield': shield } }),
  'thunder-jar': ([rounds]) => ({
    foes: [{}, archer(), archer()],
    does: { 'A stunned': 1, ...each(rounds, 'timer', 'BC') },
  }),
  quicksilver: ([focus]) => ({ resting: [3, 1], does: { rests: '0,0', focus } }),
  grapnel: ([rounds]) => ({ does: { order: PULLED, 'D exposed': rounds } }),
  'frost-draught': ([rounds]) => ({ does: each(rounds, 'weak') }),
  'madcap-wine': ([rounds]) => ({ does: each(rounds, 'confused') }),
  'giants-brew': ([more]) => ({ does: { 'you charged': more } }),
  'liquid-luck': ([face]) => ({ dice: [1, 2, 3], does: { dice: `${face}`.repeat(3) } }),
  'gamblers-gin': ([least, focus]) => ({
    dice: [least - 1, least, 1, 2, 6],
    does: { dice: `${least}26`, focus },
  }),
  'black-powder': ([blast]) => ({ does: each(blast, 'primed') }),
});

test('Swap costs a Focus, comes once a turn, and needs two monsters', () => {
  const arena = new Arena({ hero: { focus: 2 } });
  const canSwap = ({ choices }) => choices.includes('swap');
  arena.turn('swap');
  expect([arena.fight.hero.focus, arena.fight.round, canSwap(arena)]).toEqual([1, 0, false]);
  arena.turn('attack');
  expect([arena, new Arena({ length: 1 }), new Arena({ hero: { focus: 0 } })].map(canSwap)).toEqual([
    true,
    false,
    false,
  ]);
});
