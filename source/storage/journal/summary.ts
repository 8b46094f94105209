import { at } from '../../engine/lists.ts';
import { kitsOf } from '../../modes/start-options.ts';
import type { Ghost } from '../../records/ghost.ts';
import type { Summary } from '../../records/summary.ts';
import type { Header, JournalEntry } from './format.ts';

/** A game's first and last lines, which say all that a summary needs. */
export interface Ends {
  readonly header: Header;
  readonly last: JournalEntry;
}

export function isPractice({ header, last }: Ends): boolean {
  return header.practice !== undefined || last.practice === true;
}

/** The run that a game is a race against, if it is a race. */
export function ghostIn({ header, last }: Ends): Ghost | undefined {
  return last.ghost ?? header.ghost;
}

/** The first and last lines of a journal that this program wrote, which therefore needs no checking. */
export function endsOfText(text: string): Ends {
  const lastLine = text.slice(text.lastIndexOf('\n', text.length - 2) + 1);
  return { header: JSON.parse(text.slice(0, text.indexOf('\n'))), last: JSON.parse(lastLine) };
}

export function summaryOf(id: string, file: string, ends: Ends): Summary {
  const { header, last } = ends;
  const practice = isPractice(ends);
  const { started, revision } = header;
  const { mode, seed, dice, difficulty = null, daily = false, monsters = null, twists = [] } = header.setup;
  const { result = 'unfinished', hero = null, score, place } = last.standing;
  const { coached = false, turn: turns, at: played } = last;
  return {
    id,
    mode,
    seed,
    result,
    dice,
    hero,
    // A run from before there were kits had what is now its hero's first.
    kit: last.standing.kit ?? (mode === 'campaign' && hero ? at(kitsOf(hero), 0).id : null),
    twists,
    difficulty,
    daily: daily && !practice,
    coached,
    practice,
    race: ghostIn(ends) !== undefined,
    score,
    turns,
    place,
    played,
    file,
    firstId: header.id,
    started,
    revision,
    monsters,
    length: header.setup.turns,
    lesson: header.setup.lesson,
  };
}
