// Every kind of screen as a phone shows it, for the tests that hold on all of them.
import { stripVTControlCharacters } from 'node:util';
import { vi } from 'vitest';
import { MouseTargets } from '../../source/ui/mouse.ts';
import { mount, unstored } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { BATTLE, MOVES, mapOf, menuOf, reward, SHOP, stage, WARES } from '../ui/stage.ts';
import { abilities, PHONES } from './phones.ts';

export const UPRIGHT = PHONES['390x664'];
export const SIDEWAYS = PHONES['844x340'];

const FINISH = { id: 'finish', key: 'f', label: 'Finish', outcomes: [{ kind: 'finish' }] };
const SWAP = { id: 'swap', label: 'Swap', shortcut: 'x', cost: { focus: 1 } };
export const WITH_EXTRAS = {
  ...BATTLE,
  menu: menuOf([...MOVES.slice(0, -1), { ...MOVES.at(-1), shortcut: 'p' }, SWAP]),
};
const TERMS = Array.from({ length: 30 }, (_, index) => ({ name: `Term ${index}`, text: 'It matters.' }));
export const WORDY = reward([{ ...WARES[0], terms: TERMS }, WARES[1]]);

/** What a web page adds to the app's host. */
const page = { share: async () => '', exportSaves: async () => '', importSaves: async () => '' };
const open = (size, options) => mount({ ...size, page, ...options });
const staged = (view) => (size) => stage(view, { ...size, page });
const game = (mode) => (size) => open(size, { setup: setupOf(mode) });
const at = (route) => (size) => open(size, { route });
export const lesson = (number) => (size) => open(size, { setup: { ...setupOf('puzzle'), lesson: number } });
export const resumed = (played, size) =>
  open(size, { route: { page: 'play', saved: unstored(played) }, abilities: { ...abilities, colours: 256 } });
const finishable = staged({ ...BATTLE, menu: menuOf([...MOVES.slice(0, 1), FINISH]) });

function withGames(name, turns) {
  return (size) => {
    const home = scratch();
    for (const seed of [1, 2]) storeGame(home, setupOf('masher', seed), turns);
    return open(size, { home, route: { page: name } });
  };
}

function ofAStoredGame(name) {
  return (size) => {
    const home = scratch();
    const recording = storeGame(home, setupOf('masher')).recording();
    return open(size, { home, route: { page: name, recording } });
  };
}

/** The screens on which a choice cannot be taken back. */
export const GAME_SCREENS = {
  'a fight': staged(WITH_EXTRAS),
  'a fight under a card': (size) => staged(BATTLE)(size).mouse('tap', 'Defend').mouse('tap', 'Goblin Brute'),
  'a fight that can be finished': finishable,
  'the potions': (size) => staged(BATTLE)(size).mouse('tap', 'Potions'),
  'a reward': staged(reward(WARES.slice(0, 3))),
  'a reward with notes': (size) => staged(WORDY)(size).press('j'),
  'a reward under a card': (size) => staged(WORDY)(size).mouse('tap', 'explain'),
  'a shop': staged(SHOP),
  'a scene': staged({ ...SHOP, screen: 'scene', menu: menuOf([{ id: 'rest', label: 'Rest' }]) }),
  'the map': staged(mapOf(7)),
  'character select': game('campaign'),
  'a classic': game('masher'),
  'a lesson': lesson(1),
  "The Adventure's heroes": game('adventure'),
  "The Adventure's paths": (size) => game('adventure')(size).press('1'),
};

/** The screens on which every tap acts at once. */
export const FREE_SCREENS = {
  'the title': open,
  'the title with a game to continue': withGames('title', 1),
  "the title's More": (size) => open(size).mouse('tap', 'More'),
  "a run's ending": (size) => game('campaign')(size).press('1', '1', 'a', 'y'),
  "a lesson's ending": (size) => lesson(1)(size).press('121'),
  "a game's More": (size) => game('masher')(size).press('m'),
  "a game's help": (size) => game('campaign')(size).press('?'),
  'the whole log': (size) => game('masher')(size).press('1', 'l'),
  'the compendium': at({ page: 'compendium' }),
  'the history': withGames('history'),
  'a game in the history': (size) => withGames('history')(size).press('1'),
  'the unfinished games': withGames('continue', 1),
  'the settings': at({ page: 'settings' }),
  'the feats': at({ page: 'feats' }),
  'the lessons': at({ page: 'lessons' }),
  'a race': at({ page: 'race' }),
  'a custom run': at({ page: 'custom', difficulty: 0 }),
  'a result': ofAStoredGame('result'),
  'a replay': ofAStoredGame('replay'),
  'a review': ofAStoredGame('review'),
};

/** A question, whose "yes" is the second tap of a choice. */
export const question = (size) => finishable(size).mouse('tap', 'finish');

/** The text of each part of a screen that its box has squeezed, or that runs out at the foot of its box. */
function overflowsIn(box) {
  if (box.nodeName === 'ink-text' || box.style.display === 'none') return [];
  const textOf = (node) => node.nodeValue ?? node.childNodes.map(textOf).join('');
  return box.childNodes.flatMap((child) => {
    const { top, height } = child.yogaNode.getComputedLayout();
    const { position, display, height: wanted = Number(child.nodeName === 'ink-text') } = child.style;
    const isStacked = box.style.flexDirection === 'column' && position !== 'absolute' && display !== 'none';
    const spills = isStacked && (height < wanted || top + height > box.yogaNode.getComputedHeight());
    return spills && textOf(child).trim() !== '' ? textOf(child).slice(0, 60) : overflowsIn(child);
  });
}

const rootOf = (node) => (node.parentNode ? rootOf(node.parentNode) : node);

const MEASURES = ['getComputedLeft', 'getComputedTop', 'getComputedWidth', 'getComputedHeight'];

/** Makes each box remember its place, because asking Yoga again for every cell is slow. */
function freezeLayout({ yogaNode, childNodes = [] }) {
  for (const name of yogaNode ? MEASURES : []) {
    const value = yogaNode[name]();
    yogaNode[name] = () => value;
  }
  childNodes.forEach(freezeLayout);
}

/** Opens a screen, and sorts every one of its cells by the target that would take a tap there. */
export function regionsOf(opener, size) {
  const add = vi.spyOn(MouseTargets.prototype, 'add');
  const app = opener(size);
  const targets = add.mock.contexts.at(-1);
  add.mockRestore();
  const root = rootOf([...targets.targets].find(({ element }) => element).element);
  freezeLayout(root);
  const regions = new Map();
  const openers = new Map();
  for (let row = 0; row < size.rows; row++)
    for (let column = 0; column < size.columns; column++) {
      const own = targets.takerOf({ column, row });
      const { opens } = own?.handlers ?? {};
      if (opens && !openers.has(opens)) openers.set(opens, own);
      const taker = openers.get(opens) ?? own;
      if (!regions.has(taker)) regions.set(taker, []);
      regions.get(taker).push({ column, row });
    }
  const frame = stripVTControlCharacters(app.frame);
  const overflows = overflowsIn(root);
  app.close();
  return {
    frame,
    overflows,
    regions: [...regions].map(([target, cells]) => ({ handlers: target?.handlers ?? {}, cells })),
  };
}
