import { settleGame } from '../../config/new-game.ts';
import type { RequestedOptions } from '../../config/setup.ts';
import { parseWhole } from '../../config/values.ts';
import type { Menu } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { attemptSoon, type Soon } from '../../engine/soon.ts';
import { LESSON_HERO, MAX_DIFFICULTY, type ModeId } from '../../game-setup.ts';
import { heroName } from '../../modes/start-options.ts';
import { bestLevels } from '../../records/best-levels.ts';
import { NO_PROGRESS } from '../../records/puzzles.ts';
import { dayLeftText } from '../../report/daily.ts';
import {
  bestLevelsLine,
  continueText,
  type Destination,
  knowsTheBasics,
  type ListedPage,
  ladderLines,
  OFFER,
  type TitleEntry,
  type TitleFacts,
  titleEntries,
} from '../../report/title.ts';
import { holdsCode } from '../../share/envelope.ts';
import { finishedDaily, progressIn } from '../../storage/start-game.ts';
import { unfinishedIn } from '../../storage/unfinished.ts';
import type { PlainHost } from '../host.ts';
import { askForLesson } from '../lessons.ts';
import { labelLines } from '../menu-lines.ts';
import { playNew, playRace } from '../openings.ts';
import { spoken } from '../spoken.ts';
import { askForEntries } from './compendium.ts';
import { askForRace } from './race.ts';
import { askForSettings } from './settings.ts';
import { askForResults, askWhichGame, resultLines } from './stored-games.ts';
import { askForTwists } from './twists.ts';

/** The option that sets the campaign's difficulty, as Left and Right do on the full-screen title. */
const DIFFICULTY = { id: 'difficulty', label: 'Difficulty' } as const;

const PASTED = 'pasted';

async function askForLevel({ dialogue, store }: PlainHost, level: number): Promise<number> {
  dialogue.say([
    'Each level adds its rule to those below it.',
    ...ladderLines(),
    bestLevelsLine(bestLevels(store.list('best-levels').games)),
  ]);
  for (;;) {
    const answer = await dialogue.askText(`Which level, or a blank line to keep ${level}?`);
    const chosen = answer === undefined ? level : parseWhole(answer, 0, MAX_DIFFICULTY);
    if (chosen !== undefined) return chosen;
    dialogue.say([`Please answer with a number from 0 to ${MAX_DIFFICULTY}.`]);
  }
}

/** Asks for a code and races it. Returns false if there was no race. */
async function askToRace(host: PlainHost, pasted?: string): Promise<boolean> {
  const against = await askForRace(host, pasted);
  if (against) await playRace(host, against);
  return against !== undefined;
}

/** What the plain title gives to the page or the game that the player has picked. */
interface Picked {
  readonly host: PlainHost;
  readonly label: string;
  /** The level that is set on the title. */
  readonly difficulty: number;
}

/** Plays a new game. Returns false if none was begun. */
async function playGame(
  { host, label }: Picked,
  mode: ModeId,
  requested: RequestedOptions,
): Promise<boolean> {
  const { dialogue, typing } = host;
  // A puzzle's entry has already taken what it can use of the title's options.
  const flags = mode === 'puzzle' ? requested : { ...host.requested, ...requested };
  const game = attempt(() => settleGame(mode, flags, host.config, host.clock()));
  if (game instanceof Refusal) {
    // A person can pick another game. A pipe's next answers were meant for this one.
    if (!typing) throw game;
    dialogue.say([`${label} cannot start: ${game.message}`]);
    return false;
  }
  const played = typing && finishedDaily(host, game.setup);
  if (played) {
    dialogue.say(['You have played this daily.', ...resultLines(host, await host.store.read(played.id))]);
    if (!(await dialogue.agrees('Play it again, as practice?'))) return false;
  }
  await playNew(host, game);
  return true;
}

/** Asks which unfinished game to play on. Returns false if none was resumed. */
async function continueGame({ host }: Picked): Promise<boolean> {
  const { dialogue } = host;
  const id = await askWhichGame(dialogue, unfinishedIn(host.store, 'unfinished').games);
  if (id === undefined) return false;
  const saved = await attemptSoon(() => host.resume(id));
  if (saved instanceof Refusal) {
    dialogue.say([`That game cannot go on: ${saved.message}`]);
    return false;
  }
  await host.play(saved);
  return true;
}

async function playCustomRun(picked: Picked): Promise<boolean> {
  const twist = await askForTwists(picked.host.dialogue.voiced(spoken));
  if (!twist) return false;
  return playGame(picked, 'campaign', { daily: undefined, difficulty: picked.difficulty, twist });
}

/** Asks which lesson to play. A script is not asked, and gets the first. Returns false if no lesson was begun. */
async function playLesson(picked: Picked): Promise<boolean> {
  const { host } = picked;
  if (!host.typing) return playGame(picked, 'puzzle', { lesson: 1 });
  const game = await askForLesson(host);
  if (game) await playNew(host, game);
  return game !== undefined;
}

async function showHistory({ host }: Picked): Promise<void> {
  host.showHistory();
  if (host.typing && host.store.list('history').games.length > 0) await askForResults(host);
}

/** A page in plain mode. The title is asked again afterwards, unless the page played a game and returned true. */
type PlainPage = (picked: Picked) => Soon<boolean> | Soon<void>;

const PAGES: Readonly<Record<ListedPage, PlainPage>> = {
  history: showHistory,
  compendium: ({ host }) => askForEntries(host),
  settings: ({ host }) => askForSettings(host),
  feats: ({ host }) => host.showFeats(),
  race: ({ host }) => askToRace(host),
  custom: playCustomRun,
  lessons: playLesson,
};

/** Does what an entry of the title offers. Returns true if the title is done with. */
async function enter(destination: Destination, picked: Picked): Promise<boolean> {
  if (destination.to === 'game') return playGame(picked, destination.mode, destination.requested);
  if (destination.to === 'continue') return continueGame(picked);
  return destination.to === 'quit' || (await PAGES[destination.to](picked)) === true;
}

/** What the title's entries depend on. With piped input, the player's stored games are left out. */
function titleFacts(host: PlainHost, difficulty: number): TitleFacts {
  const { requested, clock, typing } = host;
  return {
    requested,
    now: clock(),
    difficulty,
    unfinished: typing ? continueText(unfinishedIn(host.store, 'title')) : undefined,
    puzzles: typing ? progressIn(host) : NO_PROGRESS,
  };
}

/** The plain title points a newcomer to the lessons in its opening lines, and so needs no entry for that. */
function entriesFor(facts: TitleFacts): TitleEntry[] {
  return titleEntries(facts).filter(({ id }) => id !== OFFER);
}

function newcomerLines({ puzzles }: TitleFacts): string[] {
  if (!puzzles?.newcomer) return [];
  return knowsTheBasics(puzzles)
    ? [`You are ready for a first run. Say campaign, and choose the ${heroName(LESSON_HERO)}.`]
    : ['New here? Say lessons, to learn the fight in a few minutes.'];
}

/** The plain title. Returns when a game has been played, or the player quits. */
export async function askForMode(host: PlainHost): Promise<void> {
  const { typing } = host;
  const dialogue = host.dialogue.voiced(spoken);
  let difficulty = host.requested.difficulty ?? 0;
  for (;;) {
    const facts = titleFacts(host, difficulty);
    const entries = entriesFor(facts);
    const options = entries.map(({ id, label }) => ({ id, label }));
    const menu: Menu = {
      intro: [
        'Monster Masher',
        ...(typing ? [`Today's daily run and daily puzzle: ${dayLeftText(facts.now)}.`] : []),
        ...newcomerLines(facts),
      ],
      prompt: 'Which game will you play?',
      listing: 'labels',
      // Quit stays last.
      options: entries.some(({ tunable }) => tunable) ? options.toSpliced(-1, 0, DIFFICULTY) : options,
    };
    dialogue.say(labelLines(menu));
    // A code may be pasted right here, with no need to say Race first.
    const answer = await dialogue.ask(menu, (said) =>
      holdsCode(said) ? { id: PASTED, label: said } : undefined,
    );
    if (answer === 'quit') return;
    const entry = entries.find(({ id }) => typeof answer === 'object' && 'id' in answer && id === answer.id);
    if (entry) {
      if (await enter(entry.destination, { host, label: entry.label, difficulty })) return;
    } else if (typeof answer === 'object' && answer.id === PASTED) {
      if (await askToRace(host, answer.label)) return;
    } else if (answer === DIFFICULTY) {
      difficulty = await askForLevel(host, difficulty);
      dialogue.say([at(ladderLines(), difficulty)]);
    } else {
      // The question may have waited overnight, so the details are worked out afresh.
      dialogue.say(
        entriesFor(titleFacts(host, difficulty))
          .filter(({ detail }) => detail)
          .flatMap(({ label, detail, note }) => [`${label}: ${detail}`, ...(note ? [`  ${note}`] : [])]),
      );
    }
  }
}
