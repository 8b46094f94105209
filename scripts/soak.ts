// The long versions of two tests: random keys and resizes, and kill -9 at random moments.
// Name openings, such as `shop`, or `kills`, to run only those.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../source/engine/game.ts';
import { DICE_NAMES, LESSON_COUNT } from '../source/game-setup.ts';
import { assassinate } from './lib/assassin.ts';
import { monkey, type Opening, openAt } from './lib/monkey.ts';
import { findSituation, isFullBoard, isOver, type Situation, store } from './lib/situations.ts';

/** Random keys soon leave the screen that they began on, so there are many short visits. */
const VISITS = 8;
const ACTIONS = 100;
const KILLS = 34;
/** Longer than the moment in which a new screen takes no pick. */
const LOOKING_MS = 500;
const SWAP = 'makes way';

function isShop({ view }: Game): boolean {
  return view.screen === 'scene' && view.title === 'Shop';
}

/** The digit of an offer that asks which move to give up, or 0. */
function swapDigit({ view }: Game): number {
  return (view.menu?.options ?? []).findIndex(({ submenu }) => submenu?.prompt.includes(SWAP)) + 1;
}

function continued(situation: Situation, sign: string, ...flags: string[]): Opening {
  return (home) => openAt(home, ['continue', store(home, situation), ...flags], sign);
}

function atSwap(): Opening {
  let digit = 0;
  const situation = findSituation((game) => {
    digit = swapDigit(game);
    return digit > 0;
  });
  return async (home) => {
    const game = await continued(situation, '')(home);
    await sleep(LOOKING_MS);
    await game.press(`${digit}`);
    await game.until(SWAP);
    return game;
  };
}

const board = findSituation(isFullBoard);
const ended = findSituation(isOver, 'reader');

const OPENINGS: Record<string, (visit: number) => readonly string[] | Opening> = {
  title: () => [],
  campaign: () => ['campaign'],
  masher: () => ['masher'],
  adventure: () => ['adventure'],
  board: () => continued(board, 'Tab look'),
  coach: () => continued(board, 'Coach', '--coach'),
  shop: () => continued(findSituation(isShop), 'Shop'),
  swap: atSwap,
  compendium: () => (home) => openAt(home, ['compendium'], 'Compendium'),
  puzzle: (visit) => ['puzzle', '--turns', `${2 + (visit % 3)}`],
  lesson: (visit) => (home) =>
    openAt(home, ['puzzle', '--lesson', `${1 + (visit % LESSON_COUNT)}`], 'Lesson'),
  review: () => (home) => openAt(home, ['review', store(home, ended)], 'try again from here'),
  practice: () => (home) =>
    openAt(home, ['practice', store(home, board), `${board.choices.length}`], 'ractice'),
};

const named = process.argv.slice(2);
const isWanted = (name: string): boolean => named.length === 0 || named.includes(name);
for (const [index, [name, opening]] of Object.entries(OPENINGS).entries()) {
  if (!isWanted(name)) continue;
  process.stdout.write(`${name}: `);
  for (let visit = 1; visit <= VISITS; visit++) await monkey(opening(visit), index * VISITS + visit, ACTIONS);
  console.log(`${VISITS * ACTIONS} keys and resizes, no crash and no overflow`);
}
for (const dice of isWanted('kills') ? DICE_NAMES : []) {
  await assassinate(dice, KILLS);
  console.log(`${dice} dice: ${KILLS} kills, no turn lost and no roll changed`);
}
