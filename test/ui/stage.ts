import { vi } from 'vitest';
import { GOBLIN_ART, IMP_ART, OGRE_ART, SKELETON_ART, WIZARD_ART } from '../../source/art/foes.ts';
import { ROGUE_ART } from '../../source/art/heroes.ts';
import { CAMP_ART } from '../../source/art/places.ts';
import { HEALING_POTION_ART } from '../../source/art/potions.ts';
import { RING_OF_STRENGTH_ART } from '../../source/art/relics/general.ts';
import { BOSS_ICON, ELITE_ICON, FIGHT_ICON, SHOP_ICON } from '../../source/art/rooms.ts';
import { FOREST_SCENERY } from '../../source/art/scenery/forest.ts';
import { leaves } from '../../source/engine/facts/menu.ts';
import { Game } from '../../source/engine/game.ts';
import { mount, unstored } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { act } from '../support/react.ts';

/**
 * Mounts a game that shows `view`, and after any choice each of `beats` in turn. A view's `says` are
 * its lines of the log. So the screens are tested apart from any mode's rules.
 */
export function stage(view, { beats = [view], advice, ...options } = {}) {
  const stepTo = (views, index) => ({
    known: { view: { ...views[index] }, next: index + 1 < views.length ? index + 1 : 0 },
    secret: {},
    events: views[index].says ?? [],
  });
  const mode = {
    id: 'campaign',
    name: 'Campaign',
    start: () => stepTo([view], 0),
    step: ({ known }) => stepTo(beats, known.next),
    choices: (known) => (known.next > 0 ? [] : leaves(known.view.menu).map(({ id }) => id)),
    result: (known) => known.view.result,
    view: (known) => known.view,
    words: (line) => [typeof line === 'string' ? { text: line } : line],
    tally: () => ({ dealt: 40, mashed: 0, taken: 7 }),
  };
  const game = new Game(mode, setupOf('campaign', 48213));
  const saved = unstored(game);
  const thinker = {
    advise(_, answer) {
      answer(advice);
      return () => {};
    },
  };
  return Object.assign(mount({ route: { page: 'play', saved }, thinker, ...options }), { game });
}

/** Options for `mount` that turn animation on, under a clock that only `watch` moves. */
export function animation() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  return { overrides: { animation: true } };
}

/** Runs the clock until nothing moves. */
export function watch(app) {
  const start = setTimeout.clock.now;
  const frames = [app.frame];
  while (vi.getTimerCount() > 0) {
    act(() => vi.advanceTimersToNextTimer());
    frames.push(app.frame);
  }
  return { frames, ms: setTimeout.clock.now - start };
}

export const menuOf = (options, prompt = 'What do you do?') => ({
  intro: [],
  prompt,
  listing: 'details',
  options,
});
const range = (min, max = min) => ({ min, max });
const hits = (key, loss, falls = 'no', movesTo = undefined) => ({ key, loss, falls, movesTo });

export const status = (name, count, text = 'It matters.') => ({
  kind: 'record',
  name,
  count,
  text,
  helpsHero: false,
});

export const HERO = {
  key: 'hero',
  name: 'Rogue',
  art: ROGUE_ART,
  health: 38,
  maxHealth: 55,
  statuses: [status('Venom', 2, 'It hurts each round.')],
  dice: [5, 2, 6].map((pips) => ({ pips, strike: 7 + pips, guard: 6 + pips })),
  focus: { value: 2, max: 3 },
  gear: {
    strength: 8,
    strike: range(8, 14),
    guard: range(7, 12),
    moves: ['Backstab', 'Hook', 'Shove', 'Whirling Sweep'],
    relics: [{ name: 'Herb Pouch', text: 'Heal 2 after every fight.', art: HEALING_POTION_ART }],
    potions: ['Healing Potion', 'Fire Flask'].map((name) => ({
      name,
      text: 'Drink it.',
      art: HEALING_POTION_ART,
    })),
    runes: [null, null, null],
  },
};

function foe(key, name, art, [health, maxHealth], more) {
  return { key, name, art, health, maxHealth, statuses: [], ...more };
}

export const BRUTE = foe('brute', 'Goblin Brute', OGRE_ART, [17, 40], {
  place: 0,
  intents: [{ kind: 'chant', amount: range(16, 19), times: 1, breaksAt: 16 }],
  statuses: [status('Poison', 2), status('Armour', 3)],
  brief: 'winds up',
  rule: 'Chants for a turn, then smashes. 16 damage in one turn breaks the chant.',
});
export const ARCHER = foe('archer', 'Bone Archer', SKELETON_ART, [18, 18], {
  place: 1,
  countdown: { verb: 'shoots', amount: 6, hurts: true, inTurns: 0 },
  rule: 'From the queue, shoots for 6 every third turn.',
});
export const IMP = foe('imp', 'Powder Imp', IMP_ART, [16, 16], {
  place: 2,
  countdown: { verb: 'bursts', amount: 12, hurts: true, inTurns: 2 },
  statuses: [status('Poison', 1)],
  rule: 'Bursts for 12, which hits you and its neighbours.',
});
export const SHAMAN = foe('shaman', 'Goblin Sorcerer', GOBLIN_ART, [22, 22], {
  place: 3,
  countdown: { verb: 'heals', amount: 9, hurts: false, inTurns: 3 },
  rule: 'From the queue, heals the front for 9.',
});
export const WIZARD = foe('wizard', 'The Evil Wizard', WIZARD_ART, [120, 120], {
  place: 0,
  intents: [{ kind: 'hit', amount: range(10, 13), times: 1 }],
  statuses: [status('Ward', 5), { kind: 'rune', possible: [2, 4], ruledOut: [1, 3, 5], text: 'Guess it.' }],
  brief: 'hides a rune',
  rule: 'A right guess at his rune breaks his ward for three turns.',
  boss: { law: { name: 'Three Forms', text: 'He comes back twice.' } },
});

function move(label, deal, take, rule, impacts, kills = 'no') {
  return {
    id: label.toLowerCase(),
    label,
    rule,
    preview: { deal, take, kills, fatal: 'no' },
    impacts: [hits('hero', take), ...impacts],
    outcomes: [{ kind: 'trick', sure: true, says: `the forecast of ${label}`, amount: range(0) }],
  };
}

export const MOVES = [
  move('Attack', range(8, 14), range(18, 21), 'Strike the front, and block 4.', [
    hits('brute', range(8, 14)),
  ]),
  move('Defend', range(4), range(10, 18), 'Block 7-12, and earn 1 Focus.', [hits('brute', range(4))]),
  move(
    'Backstab',
    range(20, 53),
    range(0, 6),
    'Strike the front for double, and for 3 more for each poison that is on it.',
    [
      hits('brute', range(17), 'sure'),
      { ...hits('archer', range(3, 18), 'maybe'), mashed: true },
      hits('imp', range(0, 16), 'maybe'),
      hits('shaman', range(0, 2)),
    ],
    'sure',
  ),
  move('Hook', range(9), range(8, 14), 'Pull the last monster to the front.', [
    hits('shaman', range(9), 'no', 0),
    hits('brute', range(2), 'no', 1),
    hits('archer', range(0), 'no', 2),
    hits('imp', range(0), 'no', 3),
  ]),
  {
    id: 'slot:3',
    label: 'Shove',
    lockedBy: { kind: 'cooldown', turns: 2 },
    rule: 'Shove the front to the back.',
  },
  { id: 'slot:4', label: 'Whirling Sweep', lockedBy: { kind: 'needs-focus', amount: 3 } },
  {
    id: 'potions',
    label: 'Potions',
    potions: ['Healing Potion', 'Fire Flask'],
    submenu: menuOf(
      [
        move('Fire Flask', range(18), range(0), 'Burn the second monster for 18.', [
          hits('archer', range(18), 'sure'),
        ]),
      ],
      'Which potion?',
    ),
  },
];

export const BATTLE = {
  screen: 'battle',
  scenery: FOREST_SCENERY,
  place: 'The Forest, floor 4 of 21',
  progress: { unit: 'floor', number: 4, total: 21 },
  gold: 38,
  hero: HERO,
  foes: [BRUTE, ARCHER, IMP, SHAMAN],
  waiting: 1,
  hint: { phrase: "It's going berserk! 16 damage in one turn breaks the chant.", tone: 'bad' },
  menu: menuOf(MOVES),
  inspect: () => [{ title: 'Relics', entries: [{ lines: ['Herb Pouch: Heal 2 after every fight.'] }] }],
  says: ['You attack Goblin Brute for 11.', 'Goblin Brute begins to chant.', 'Bone Archer draws its bow.'],
};

/** The two beats of a turn: the `foes` after the move, then those still standing and any newcomers. */
export function turn(foes, { chain, newcomers = [], says = [], hero = HERO } = {}) {
  const standing = [...foes.filter(({ health }) => health > 0), ...newcomers];
  return [
    { ...BATTLE, hero, foes, chain, says, hint: undefined, menu: undefined },
    { ...BATTLE, hero, foes: standing, waiting: 0, says: [] },
  ];
}

export const LONGEST_TEXT = 'Whenever overkill reaches another monster, everything behind it is poisoned.';
const BETWEEN = {
  place: BATTLE.place,
  progress: { unit: 'floor', number: 4, total: 21 },
  gold: 38,
  hero: HERO,
  says: ['The fight is won.', 'You find 12 gold.'],
};

function ware(label, art, text, more = {}) {
  return {
    id: label.toLowerCase(),
    label,
    rule: text,
    card: { art, prize: { kind: 'move', text, cost: { focus: 2, cooldown: 0, quick: false } } },
    ...more,
  };
}

export const WARES = [
  ware('Whirling Sweep', RING_OF_STRENGTH_ART, LONGEST_TEXT),
  ware("Alchemist's Bandolier", HEALING_POTION_ART, 'Carry one more potion.'),
  ware('Hook', RING_OF_STRENGTH_ART, 'Pull the last monster to the front.'),
  ware('Fire Flask', HEALING_POTION_ART, 'Burn the second monster for 18.'),
];

export function reward(wares) {
  const menu = menuOf([...wares, { id: 'skip', label: 'Skip', detail: '+10 gold' }]);
  return { ...BETWEEN, screen: 'reward', question: 'Which reward do you take?', menu };
}

export const SHOP = {
  ...BETWEEN,
  screen: 'shop',
  wares: ['buy:0', 'buy:1', 'buy:2', 'buy:3', 'buy:4'],
  title: 'Shop',
  art: CAMP_ART,
  story: 'A pedlar spreads her blanket by the road.',
  menu: menuOf([
    ...[...WARES, ...WARES].map((option, index) => ({
      ...option,
      id: `buy:${index}`,
      price: 20 + index,
      detail: `${20 + index} gold`,
      lockedBy: index === 1 ? { kind: 'needs-gold', amount: 90 } : undefined,
    })),
    { id: 'leave', label: 'Leave' },
  ]),
};

const MARKS = [
  { name: 'fight', tone: 'plain', icon: FIGHT_ICON },
  { name: 'shop', tone: 'accent', icon: SHOP_ICON },
  { name: 'elite', tone: 'bad', icon: ELITE_ICON },
];
const BOSS = { name: 'boss', tone: 'magic', icon: BOSS_ICON };

/** An act in which the first floor has been fought. */
export function mapOf(length) {
  const floors = Array.from({ length }, (_, floor) => ({
    rooms: (floor === length - 1 ? [1] : [0, 1, 2]).map((lane) => ({
      mark: floor === length - 1 ? BOSS : MARKS[(floor * 2 + lane) % 3],
      lane,
      exits:
        floor === length - 1 ? [] : floor === length - 2 ? [1] : [lane, lane + 1].filter((exit) => exit < 3),
      visited: floor === 0 && lane === 0,
      choice: floor === 1 && lane < 2 ? `room:${lane}` : undefined,
    })),
  }));
  const menu = menuOf([
    { id: 'room:0', label: 'Elite (top)', detail: 'Troll, Goblin', rule: 'An elite leaves a rare relic.' },
    { id: 'room:1', label: 'Fight (upper)', detail: 'Wolf, Wolf, Spider' },
  ]);
  return {
    ...BETWEEN,
    screen: 'map',
    floors,
    menu,
    goal: { name: WIZARD.name, art: WIZARD.art, warning: 'In that fight, he comes back twice.' },
  };
}
