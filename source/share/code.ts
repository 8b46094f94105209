// Turns a game into a code, and a code back into a game. Each choice is stored as its index among the legal
// choices.
import { Game, knownAfter, type Recording, type Turn } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { ABANDON, type Mode } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { MODES } from '../modes/index.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { endsOfText } from '../storage/journal/summary.ts';
import { entryLine, headerLine } from '../storage/journal/writer.ts';
import { DigitReader, DigitWriter } from './digits.ts';
import { CODE_LIMIT, findCode, hashOf, seal, unseal } from './envelope.ts';
import { withPickedHero } from './picked-hero.ts';
import { OtherRevision, readPreamble, refuseOtherRules, unplayable, writePreamble } from './preamble.ts';

/** Limits on the work that a stranger's code can cause. Hints have their own limit because each runs a search. */
const MOST_CHOICES = 2000;
const MOST_HINTS = 30;
const OUTCOME_BASE = 1 << 16;

function choicesAt(mode: Mode, known: object): string[] {
  return [...mode.choices(known), ...(mode.canAbandon?.(known) ? [ABANDON] : [])];
}

/**
 * A hash of the game's choices and outcome. Any digits decode to some game, so a code stores this hash to prove
 * that the rules played the intended one.
 */
function outcomeOf({ setup, turns }: Recording): number {
  const { result, score, health } = MODES[setup.mode].standing(knownAfter(at(turns, -1)));
  return hashOf([result, score, health, ...turns.map(({ choice }) => choice)].join(' ')) % OUTCOME_BASE;
}

function hintsIn(turns: readonly Turn[]): number {
  return turns.filter(({ choice }) => choice === 'hint').length;
}

/** The code of a game, finished or not. A game that was not played under today's rules is refused. */
export function codeOf(journal: Journal): string {
  const { id, setup, revision, turns, practice, last } = journal;
  const mode = MODES[setup.mode];
  refuseOtherRules(journal);
  if (practice) throw new Refusal(`game ${id} is practice, which cannot be shared`);
  const tooLong = new Refusal(`game ${id} does not fit in a code of ${CODE_LIMIT} characters: send its file`);
  if (turns.length > MOST_CHOICES + 1 || hintsIn(turns) > MOST_HINTS || setup.seed.length > CODE_LIMIT)
    throw tooLong;

  const digits = new DigitWriter();
  writePreamble(digits, setup, revision);
  digits.flag(last.coached);
  digits.digit(outcomeOf(journal), OUTCOME_BASE);
  digits.count(turns.length - 1);
  const astray = new Refusal(`game ${id} does not follow from its seed and its choices, so it has no code`);
  // The game is played again from its seed, so that no code is given out which `playCode` would refuse.
  const game = new Game(mode, setup);
  const played = [game.turn];
  for (const { choice = '' } of turns.slice(1)) {
    const choices = game.result ? [] : choicesAt(mode, game.known);
    if (!choices.includes(choice)) throw astray;
    digits.digit(choices.indexOf(choice), choices.length);
    played.push(game.impose(choice));
  }
  if (outcomeOf({ ...journal, turns: played }) !== outcomeOf(journal)) throw astray;
  const code = seal(digits.value);
  if (!code) throw tooLong;
  return code;
}

/** The id of a game that was read from a code. */
export const SHARED_ID = 'shared';

/**
 * Finds the code in a text and plays it through the rules, without storing the game. Throws a `Refusal` for any
 * fault in the code.
 */
export function playCode(text: string, now: Date): Journal {
  const digits = new DigitReader(unseal(findCode(text)));
  const { setup, revision } = readPreamble(digits);
  const mode = MODES[setup.mode];
  const coached = digits.flag();
  const outcome = digits.digit(OUTCOME_BASE);
  const count = digits.count() ?? -1;
  if (revision !== mode.revision) {
    const hasKnownPick = revision < mode.revision && count > 0;
    throw new OtherRevision('the code', hasKnownPick ? withPickedHero(setup, digits) : setup, revision);
  }
  if (!(count >= 0 && count <= MOST_CHOICES)) throw unplayable();

  const game = new Game(mode, setup);
  const turns = [game.turn];
  const lines = [headerLine(SHARED_ID, game, now), entryLine(game, now, { coached })];
  while (game.count < count) {
    if (game.result) throw unplayable();
    const choices = choicesAt(mode, game.known);
    turns.push(game.impose(at(choices, digits.digit(choices.length))));
    lines.push(entryLine(game, now, { coached }));
    if (game.turn.choice === 'hint' && hintsIn(turns) > MOST_HINTS) throw unplayable();
  }
  const recording = { id: SHARED_ID, setup, revision, turns };
  if (!digits.isSpent || outcomeOf(recording) !== outcome) throw unplayable();
  const stored = lines.join('');
  return { ...recording, ...endsOfText(stored), file: 'the code', practice: false, text: stored };
}
