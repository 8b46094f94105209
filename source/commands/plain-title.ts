import type { RequestedOptions } from '../config/setup.ts';
import { parseWhole } from '../config/values.ts';
import type { Menu } from '../engine/facts/menu.ts';
import { at } from '../engine/lists.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import { attemptSoon, type Soon } from '../engine/soon.ts';
import { MAX_DIFFICULTY, type ModeId } from '../game-setup.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { labelLines } from '../plain/menu-lines.ts';
import { bestLevels } from '../records/best-levels.ts';
import { NO_PROGRESS } from '../records/puzzles.ts';
import { dayLeftText } from '../report/daily.ts';
import {
  bestLevelsLine,
  continueText,
  type Destination,
  type ListedPage,
  ladderLines,
  OFFER,
  type TitleEntry,
  type TitleFacts,
  titleEntries,
} from '../report/title.ts';
import { holdsCode } from '../share/envelope.ts';
import { finishedDaily, progressIn } from '../storage/start-game.ts';
import { unfinishedIn } from '../storage/unfinished.ts';
import { askForEntries } from './compendium.ts';
import { feats } from './feats.ts';
import { history } from './history.ts';
import { clock, machine } from './machine.ts';
import { converse, play, playNew, race, resumeIn, typing } from './plain.ts';
import { askForResults, askWhichGame, resultLines } from './plain-games.ts';
import { askForRace } from './plain-race.ts';
import { askForTwists } from './plain-twists.ts';
import { newGame, type Request } from './request.ts';
import { askForSettings } from './settings.ts';

/** The option that sets the campaign's difficulty, as Left and Right do on the full-screen title. */
const DIFFICULTY = { id: 'difficulty', label: 'Difficulty' } as const;

const PASTED = 'pasted';

async function askForLevel(dialogue: Dialogue, level: number): Promise<number> {
  dialogue.say([
    'Each level adds its rule to those below it.',
    ...ladderLines(),
    bestLevelsLine(bestLevels(machine().store.list('best-levels').games)),
  ]);
  for (;;) {
    const answer = await dialogue.askText(`Which level, or a blank line to keep ${level}?`);
    const chosen = answer === undefined ? level : parseWhole(answer, 0, MAX_DIFFICULTY);
    if (chosen !== undefined) return chosen;
    dialogue.say([`Please answer with a number from 0 to ${MAX_DIFFICULTY}.`]);
  }
}

/** Asks for a code and races it. Returns false if there was no race. */
async function askToRace(dialogue: Dialogue, request: Request, pasted?: string): Promise<boolean> {
  const against = await askForRace(dialogue, pasted);
  if (against) await race(dialogue, request, against);
  return against !== undefined;
}

/** What the plain title gives to the page or the game that the player has picked. */
interface Picked {
  readonly dialogue: Dialogue;
  readonly request: Request;
  readonly label: string;
  /** The level that is set on the title. */
  readonly difficulty: number;
}

/** Plays a new game. Returns false if none was begun. */
async function playGame(
  { dialogue, request, label }: Picked,
  mode: ModeId,
  requested: RequestedOptions,
): Promise<boolean> {
  // A puzzle's entry has already taken what it can use of the title's options.
  const flags = mode === 'puzzle' ? requested : { ...request.flags, ...requested };
  const game = attempt(() => newGame(mode, { ...request, flags }));
  if (game instanceof Refusal) {
    // A person can pick another game. A pipe's next answers were meant for this one.
    if (!typing) throw game;
    dialogue.say([`${label} cannot start: ${game.message}`]);
    return false;
  }
  const played = typing && finishedDaily(machine(), game.setup);
  if (played) {
    dialogue.say(['You have played this daily.', ...resultLines(machine().store.read(played.id))]);
    const answer = await dialogue.hear('Play it again, as practice? Say yes or no: ');
    if (!/^y(?:es)?$/i.test(answer)) return false;
  }
  await playNew(dialogue, request, game);
  return true;
}

/** Asks which unfinished game to play on. Returns false if none was resumed. */
async function continueGame({ dialogue, request }: Picked): Promise<boolean> {
  const id = await askWhichGame(dialogue, unfinishedIn(machine().store, 'unfinished').games);
  if (id === undefined) return false;
  const saved = await attemptSoon(() => resumeIn(machine(), id));
  if (saved instanceof Refusal) {
    dialogue.say([`That game cannot go on: ${saved.message}`]);
    return false;
  }
  await play(dialogue, request, saved);
  return true;
}

async function playCustomRun(picked: Picked): Promise<boolean> {
  const twist = await askForTwists(picked.dialogue);
  if (!twist) return false;
  return playGame(picked, 'campaign', { daily: undefined, difficulty: picked.difficulty, twist });
}

async function showHistory({ dialogue, request }: Picked): Promise<void> {
  history(request);
  if (typing && machine().store.list('history').games.length > 0) await askForResults(dialogue);
}

/** A page in plain mode. The title is asked again afterwards, unless the page played a game and returned true. */
type PlainPage = (picked: Picked) => Soon<boolean> | Soon<void>;

const PAGES: Readonly<Record<ListedPage, PlainPage>> = {
  history: showHistory,
  compendium: ({ dialogue }) => askForEntries(dialogue),
  settings: ({ dialogue }) => askForSettings(dialogue),
  feats: ({ request }) => feats(request),
  race: ({ dialogue, request }) => askToRace(dialogue, request),
  custom: playCustomRun,
};

/** Does what an entry of the title offers. Returns true if the title is done with. */
async function enter(destination: Destination, picked: Picked): Promise<boolean> {
  if (destination.to === 'game') return playGame(picked, destination.mode, destination.requested);
  if (destination.to === 'continue') return continueGame(picked);
  return destination.to === 'quit' || (await PAGES[destination.to](picked)) === true;
}

/** What the title's entries depend on. With piped input, the player's stored games are left out. */
function titleFacts({ flags }: Request, difficulty: number): TitleFacts {
  return {
    requested: flags,
    now: clock(),
    difficulty,
    unfinished: typing ? continueText(unfinishedIn(machine().store, 'title')) : undefined,
    puzzles: typing ? progressIn(machine()) : NO_PROGRESS,
  };
}

/** The plain title points a newcomer to the lessons in its opening lines, and so needs no entry for that. */
function entriesFor(facts: TitleFacts): TitleEntry[] {
  return titleEntries(facts).filter(({ id }) => id !== OFFER);
}

export function askForMode(request: Request): Promise<void> {
  return converse(async (dialogue) => {
    let difficulty = request.flags.difficulty ?? 0;
    for (;;) {
      const facts = titleFacts(request, difficulty);
      const entries = entriesFor(facts);
      const options = entries.map(({ id, label }) => ({ id, label }));
      const menu: Menu = {
        intro: [
          'Monster Masher',
          ...(typing ? [`Today's daily run and daily puzzle: ${dayLeftText(facts.now)}.`] : []),
          ...(facts.puzzles?.newcomer ? ['New here? Say lessons, to learn the fight in a few minutes.'] : []),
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
      const entry = entries.find(
        ({ id }) => typeof answer === 'object' && 'id' in answer && id === answer.id,
      );
      if (entry) {
        if (await enter(entry.destination, { dialogue, request, label: entry.label, difficulty })) return;
      } else if (typeof answer === 'object' && answer.id === PASTED) {
        if (await askToRace(dialogue, request, answer.label)) return;
      } else if (answer === DIFFICULTY) {
        difficulty = await askForLevel(dialogue, difficulty);
        dialogue.say([at(ladderLines(), difficulty)]);
      } else {
        // The question may have waited overnight, so the details are worked out afresh.
        dialogue.say(
          entriesFor(titleFacts(request, difficulty))
            .filter(({ detail }) => detail)
            .flatMap(({ label, detail, note }) => [`${label}: ${detail}`, ...(note ? [`  ${note}`] : [])]),
        );
      }
    }
  });
}
