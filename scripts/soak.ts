// The long versions of the tests: random keys, mouse reports and resizes; kill -9 at random moments; and
// every test at its full size. Name openings, such as `shop`, or `kills` or `properties`, to run only those.
import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from '../source/engine/game.ts';
import { DICE_NAMES, LESSON_COUNT } from '../source/game-setup.ts';
import { MODES } from '../source/modes/index.ts';
import { digitsFor, routeTo } from '../source/report/options.ts';
import { codeOf } from '../source/share/code.ts';
import { raceAgainst } from '../source/share/race.ts';
import { assassinate } from './lib/assassin.ts';
import { runAtFullSize } from './lib/full-size.ts';
import { monkey, type Opening, openAt, pasted } from './lib/monkey.ts';
import { played } from './lib/played.ts';
import type { Pty } from './lib/pty.ts';
import { findSituation, isFullBoard, isOver, type Situation, store } from './lib/situations.ts';

/** Random keys soon leave the screen that they began on, so there are many short visits. */
const VISITS = 8;
const ACTIONS = 100;
const KILLS = 34;
/** Longer than the moment in which a new screen takes no pick. */
const LOOKING_MS = 500;
const SWAP = 'slots are full';

function sceneOf({ view }: Game): string | undefined {
  return view.screen === 'scene' || view.screen === 'shop' ? view.title : undefined;
}

const isShop = (game: Game): boolean => sceneOf(game) === 'Shop';
const isCamp = (game: Game): boolean => sceneOf(game) === 'Camp';
const isEvent = (game: Game): boolean => sceneOf(game) !== undefined && !isShop(game) && !isCamp(game);
const isMap = ({ view }: Game): boolean => view.screen === 'map';
const isReward = ({ view }: Game): boolean => view.screen === 'reward';
const floorOf = ({ mode, known }: Game): number => mode.standing(known).depth;

/** The digit of an offer that asks which move to give up, or 0. */
function swapDigit({ view }: Game): number {
  return (view.menu?.options ?? []).findIndex(({ submenu }) => submenu?.prompt.includes(SWAP)) + 1;
}

function continued(situation: Situation, sign: string, ...flags: string[]): Opening {
  return (home) => openAt(home, ['continue', store(home, situation), ...flags], sign);
}

/** Goes on from an opening by keys, each of which must lead to its sign. */
function andThen(opening: Opening, ...steps: readonly (readonly [keys: string, sign: string])[]): Opening {
  return async (home) => {
    const game = await opening(home);
    try {
      for (const [keys, sign] of steps) {
        await sleep(LOOKING_MS);
        await game.press(keys);
        await game.until(sign);
      }
    } catch (error) {
      await game.kill();
      throw error;
    }
    return game;
  };
}

function atSwap(): Opening {
  let digit = 0;
  const situation = findSituation((game) => {
    digit = swapDigit(game);
    return digit > 0;
  });
  return andThen(continued(situation, ''), [`${digit}`, SWAP]);
}

/** Each visit is deeper into a run, so that it meets another such screen and a fuller hero. */
function deeper(visit: number, wanted: (game: Game) => boolean): Situation {
  return findSituation((game) => floorOf(game) >= 2 * visit - 1 && wanted(game));
}

const board = findSituation(isFullBoard);
const ended = findSituation(isOver, 'reader');

/** A finished game cannot be continued, so this plays its last choice. Wins and losses take turns. */
function atEnding(visit: number, racing = false): Opening {
  const { setup, choices } = visit % 2 === 0 ? findSituation(({ result }) => result === 'won') : ended;
  const before = choices.slice(0, -1);
  const game = new Game(MODES.campaign, setup);
  for (const choice of before) game.choose(choice);
  const [{ menu }, last = ''] = [game.view, choices.at(-1)];
  const keys = routeTo(menu, last)[0]?.key ?? digitsFor(menu, last).join('');
  const ghost = racing ? raceAgainst(played(setup)).ghost : undefined;
  // A fatal move may ask for a yes.
  return andThen(continued({ setup, choices: before, ghost }, ''), [
    `${keys}y`,
    'Play again with a new seed',
  ]);
}

/** A page of the title's More, with a finished game and an unfinished one to tell of. */
function underMore(digit: number, sign: string): Opening {
  const title = (home: string): Promise<Pty> => {
    for (const situation of [ended, board]) store(home, situation);
    return openAt(home, ['--seed', '1'], 'More');
  };
  return andThen(title, ['6', 'History'], [`${digit}`, sign]);
}

const friendsCode = (visit: number): string =>
  codeOf(played({ mode: 'campaign', seed: `${visit}`, dice: 'seedrandom', difficulty: 0 }));

/** A whole code starts the race. One that is cut short leaves the page open, with its complaint. */
function atRace(visit: number): Opening {
  const code = friendsCode(visit);
  const page = underMore(5, "Paste a friend's code, or");
  return visit % 2 === 0
    ? andThen(page, [`${pasted(code)}\r`, 'Race: '])
    : andThen(page, [pasted(code.slice(0, -9)), 'cut short']);
}

/** A challenge from its start, then maps with the ghost's footprints, and last the two runs side by side. */
function atGhost(visit: number): Opening {
  if (visit <= 2) return (home) => openAt(home, ['challenge', friendsCode(visit)], 'Race');
  if (visit > VISITS - 2) return atEnding(visit, true);
  const map = deeper(visit, isMap);
  return continued({ ...map, ghost: raceAgainst(played(map.setup)).ghost }, 'Race');
}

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
  map: (visit) => continued(deeper(visit, isMap), ''),
  camp: (visit) => continued(deeper(visit, isCamp), 'Camp'),
  event: (visit) => continued(deeper(visit, isEvent), ''),
  reward: (visit) => continued(deeper(visit, isReward), ''),
  ending: atEnding,
  history: () => underMore(1, 'Records'),
  settings: () => underMore(3, 'Animation'),
  feats: () => underMore(4, 'Highest difficulty won'),
  custom: () => underMore(6, 'Set out with'),
  race: atRace,
  ghost: atGhost,
  replay: (visit) => (home) => {
    const turn = Math.floor((ended.choices.length * visit) / VISITS);
    return openAt(home, ['replay', store(home, ended), '--from', `${turn}`], 'Replay');
  },
};

const named = process.argv.slice(2);
const isWanted = (name: string): boolean => named.length === 0 || named.includes(name);
for (const [index, [name, opening]] of Object.entries(OPENINGS).entries()) {
  if (!isWanted(name)) continue;
  process.stdout.write(`${name}: `);
  for (let visit = 1; visit <= VISITS; visit++) await monkey(opening(visit), index * VISITS + visit, ACTIONS);
  console.log(`${VISITS * ACTIONS} keys, mouse reports and resizes, no crash and no overflow`);
}
for (const dice of isWanted('kills') ? DICE_NAMES : []) {
  await assassinate(dice, KILLS);
  console.log(`${dice} dice: ${KILLS} kills, no turn lost and no roll changed`);
}
if (isWanted('properties')) {
  runAtFullSize();
  console.log('properties: every random test holds at its full size');
}
