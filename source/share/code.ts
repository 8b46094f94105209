// A run as a code, and back. Each choice is stored as its place among those that were legal.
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

/** These bound the work that a stranger's code can ask for. A hint is a search. */
const MOST_CHOICES = 2000;
const MOST_HINTS = 30;
const OUTCOME_BASE = 1 << 16;

function choicesAt(mode: Mode, known: object): string[] {
  return [...mode.choices(known), ...(mode.canAbandon?.(known) ? [ABANDON] : [])];
}

/** Any digits make some game, so this is what tells that the rules have played the one that was meant. */
function outcomeOf({ setup, turns }: Recording): number {
  const { result, score, health } = MODES[setup.mode].standing(knownAfter(at(turns, -1)));
  return hashOf([result, score, health, ...turns.map(({ choice }) => choice)].join(' ')) % OUTCOME_BASE;
}

function hintsIn(turns: readonly Turn[]): number {
  return turns.filter(({ choice }) => choice === 'hint').length;
}

/** A game, finished or not, as a line of text. One that today's rules did not play is refused. */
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
  // Played afresh, so that no code is given out which would be refused.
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

/** What a game that came as a code is called. */
export const SHARED_ID = 'shared';

/** Plays the code in a text through the rules. It is stored nowhere. Whatever is wrong is a `Refusal`. */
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
