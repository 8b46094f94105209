import { act } from 'react';
import { vi } from 'vitest';
import { GOBLIN_ART, IMP_ART, OGRE_ART, SKELETON_ART, WIZARD_ART } from '../../source/art/foes.ts';
import { ROGUE_ART } from '../../source/art/heroes.ts';
import { CAMP_ART } from '../../source/art/places.ts';
import { HEALING_POTION_ART } from '../../source/art/potions.ts';
import { RING_OF_STRENGTH_ART } from '../../source/art/relics/general.ts';
import { BOSS_ICON, ELITE_ICON, FIGHT_ICON, SHOP_ICON } from '../../source/art/rooms.ts';
import { FOREST_SCENERY } from '../../source/art/scenery/forest.ts';
import { Game } from '../../source/engine/game.ts';
import { leaves } from '../../source/engine/view.ts';
import { mount, unstored } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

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
    words: (text) => [{ text }],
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

export const HERO = {
  key: 'hero',
  name: 'Rogue',
  art: ROGUE_ART,
  health: 38,
  maxHealth: 55,
  notes: [{ text: 'Venom 2', tone: 'bad', about: 'It hurts each round.' }],
  dice: [5, 2, 6],
  relics: [{ name: 'Herb Pouch', text: 'Heal 2 after every fight.', art: HEALING_POTION_ART }],
  meter: { label: 'Focus', value: 2, max: 3 },
  kit: [
    { label: 'Moves', items: ['Backstab', 'Hook', 'Shove', 'Whirling Sweep'] },
    {
      label: 'Relics',
      items: [
        "Headsman's Hood",
        'Vampire Tooth',
        "Alchemist's Belt",
        'Prayer Beads',
        'Skull Drum',
        'Herb Pouch',
      ],
    },
    { label: 'Potions', items: ['Healing Potion', 'Fire Flask'] },
  ],
};

function foe(key, name, art, [health, maxHealth], intent, statuses, brief, rule) {
  const notes = [...statuses.map((text) => ({ text, tone: 'accent' })), { text: brief, tone: 'muted' }];
  return {
    key,
    name,
    art,
    health,
    maxHealth,
    sign: { text: intent, tone: 'bad', now: !/ in \d/.test(intent) },
    notes,
    rule,
  };
}

export const BRUTE = foe(
  'brute',
  'Goblin Brute',
  OGRE_ART,
  [17, 40],
  'chants 16-19',
  ['Poison 2', 'Armour 3'],
  'winds up',
  'Chants for a turn, then smashes. 16 damage in one turn breaks the chant.',
);
export const ARCHER = foe(
  'archer',
  'Bone Archer',
  SKELETON_ART,
  [18, 18],
  'shoots 6 now',
  [],
  'shoots',
  'From the queue, shoots for 6 every third turn.',
);
export const IMP = foe(
  'imp',
  'Powder Imp',
  IMP_ART,
  [16, 16],
  'bursts in 2',
  ['Poison 1'],
  'safe from 3rd',
  'Bursts for 12, which hits you and its neighbours.',
);
export const SHAMAN = foe(
  'shaman',
  'Goblin Sorcerer',
  GOBLIN_ART,
  [22, 22],
  'heals in 3',
  [],
  'heals front',
  'From the queue, heals the front for 9.',
);
const WIZARD_FOE = foe(
  'wizard',
  'The Evil Wizard',
  WIZARD_ART,
  [120, 120],
  'hits 10-13',
  ['Ward 5', 'rune 2 or 4'],
  'hides a rune',
  'A right guess at his rune breaks his ward for three turns.',
);
export const WIZARD = { ...WIZARD_FOE, boss: ['Three Forms: He comes back twice.'] };

function move(label, deal, take, detail, rule, effects, kills = 'no') {
  const preview = { deal, take, kills, fatal: 'no' };
  return {
    id: label.toLowerCase(),
    label,
    detail,
    rule,
    story: `The story of ${label}.`,
    preview,
    effects: [hits('hero', take), ...effects],
  };
}

export const MOVES = [
  move('Attack', range(8, 14), range(18, 21), '', 'Strike the front, and block 4.', [
    hits('brute', range(8, 14)),
  ]),
  move('Defend', range(4), range(10, 18), '+1 Focus', 'Block 7-12, and earn 1 Focus.', [
    hits('brute', range(4)),
  ]),
  move(
    'Backstab',
    range(20, 53),
    range(0, 6),
    'mash 3-36, -1 Focus',
    'Strike the front for double, and for 3 more for each poison that is on it.',
    [
      hits('brute', range(17), 'sure'),
      { ...hits('archer', range(3, 18), 'maybe'), mashed: true },
      hits('imp', range(0, 16), 'maybe'),
      hits('shaman', range(0, 2)),
    ],
    'sure',
  ),
  move(
    'Hook',
    range(9),
    range(8, 14),
    'pulls Goblin Sorcerer to the front, breaks the chant, -1 Focus',
    'Pull the last monster to the front.',
    [
      hits('shaman', range(9), 'no', 0),
      hits('brute', range(2), 'no', 1),
      hits('archer', range(0), 'no', 2),
      hits('imp', range(0), 'no', 3),
    ],
  ),
  { id: 'slot:3', label: 'Shove', detail: 'ready in 2', locked: true, rule: 'Shove the front to the back.' },
  { id: 'slot:4', label: 'Whirling Sweep', detail: 'needs 3 Focus', locked: true },
  {
    id: 'potions',
    label: 'Potions',
    detail: 'Healing Potion, Fire Flask',
    submenu: menuOf(
      [
        move('Fire Flask', range(18), range(0), 'quick', 'Burn the second monster for 18.', [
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
  purse: '38 gold',
  hero: HERO,
  foes: [BRUTE, ARCHER, IMP, SHAMAN],
  waiting: 1,
  hint: { text: "It's going berserk! 16 damage in one turn breaks the chant.", tone: 'bad' },
  menu: menuOf(MOVES),
  inspect: [{ title: 'Relics', lines: ['Herb Pouch: Heal 2 after every fight.'] }],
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
  purse: '38 gold',
  hero: HERO,
  says: ['The fight is won.', 'You find 12 gold.'],
};

function ware(label, art, text, more = {}) {
  return {
    id: label.toLowerCase(),
    label,
    rule: text,
    card: { art, kind: 'move', lines: [text, 'Move: 2 Focus.'] },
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
  screen: 'scene',
  title: 'Shop',
  art: CAMP_ART,
  story: 'A pedlar spreads her blanket by the road.',
  menu: menuOf([
    ...[...WARES, ...WARES].map((option, index) => ({
      ...option,
      id: `buy:${index}`,
      price: 20 + index,
      detail: index === 1 ? '90 gold, too dear' : `${20 + index} gold`,
      locked: index === 1,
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
    goal: { name: WIZARD.name, art: WIZARD.art, text: WIZARD.rule },
  };
}
