// The text that a player shares. Its small picture shows how a game went, without giving away what was in it.
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { MODES } from '../modes/index.ts';
import { LABELS } from '../modes/labels.ts';
import { codeOf } from '../share/code.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { counted } from '../text/figures.ts';
import { heroText, setupText, twistsText } from './games.ts';

type Mark = 'well' | 'hurt' | 'low' | 'lost' | 'won' | 'hint' | 'unplayed';

/** The marks as emoji, for a chat. Emoji are two columns wide, so the full screen must not draw them. */
const SQUARES: Record<Mark, string> = {
  well: '🟩',
  hurt: '🟨',
  low: '🟥',
  lost: '💀',
  won: '👑',
  hint: '💡',
  unplayed: '⬛',
};
const LETTERS: Record<Mark, string> = {
  well: '#',
  hurt: '+',
  low: '-',
  lost: 'x',
  won: 'W',
  hint: '?',
  unplayed: '.',
};

const ROW = 7;
const MOST_ROWS = 3;

function healthMark(share: number): Mark {
  if (share > 2 / 3) return 'well';
  return share > 1 / 3 ? 'hurt' : 'low';
}

/** A mark for each floor or monster, by the least health that the hero had there. */
function placeMarks({ setup, turns }: Journal): Mark[] {
  const mode = MODES[setup.mode];
  const lows = new Map<number, number>();
  let most = 1;
  for (const { known } of turns.flatMap(({ beats }) => beats)) {
    const { depth, health } = mode.standing(known);
    // A classic's hero has no maximum health, so the most that they have had so far stands in for it.
    most = mode.maxHealth?.(known) ?? Math.max(most, health);
    if (depth > 0) lows.set(depth, Math.min(lows.get(depth) ?? 1, health / most));
  }
  return [...lows.values()].map(healthMark);
}

/** A mark for each hint, and for each try that was taken back. */
function aidMarks({ setup, turns }: Journal): Mark[] {
  const states = turns.flatMap((turn) => MODES[setup.mode].figures?.(knownAfter(turn)).aids ?? []);
  return states.flatMap(({ tries, hints }, index): Mark[] => {
    const before = states[index - 1] ?? { tries, hints };
    if (hints > before.hints) return ['hint'];
    return tries > before.tries ? ['low'] : [];
  });
}

function marksOf(journal: Journal): Mark[] {
  const { setup, last, turns } = journal;
  const { result } = last.standing;
  const end: Mark[] = result ? [result] : [];
  const mode = MODES[setup.mode];
  const known = knownAfter(at(turns, -1));
  if (mode.figures?.(known).aids) return [...aidMarks(journal), ...end];
  const places = placeMarks(journal);
  const marks = [...(result ? places.slice(0, -1) : places), ...end];
  if (!mode.route) return marks;
  return Array.from({ length: mode.route.length(known) }, (_, floor) => marks[floor] ?? 'unplayed');
}

function namingLines({ setup, last }: Journal): string[] {
  const { mode, twists = [], turns } = setup;
  const { hero, kit } = last.standing;
  const facts = [
    hero && mode !== 'puzzle' ? heroText(hero, kit) : '',
    turns ? `${turns} turns` : '',
    setupText(setup),
  ];
  return [
    `Monster Masher, ${mode === 'masher' ? 'the classic' : LABELS[mode].name}: ${facts.filter(Boolean).join(', ')}`,
    ...(twists.length > 0 ? [`With ${twistsText(twists)}`] : []),
  ];
}

function outcomeText({ setup, last, turns }: Journal): string {
  const { result, place, score } = last.standing;
  const coached = last.coached ? ', coached' : '';
  const aids = MODES[setup.mode].figures?.(knownAfter(at(turns, -1))).aids;
  if (aids) {
    const { tries, hints } = aids;
    const help = hints > 0 ? `, ${counted(hints, 'hint')}` : '';
    return result === 'won' ? `Solved on try ${tries}${help}` : 'Not solved';
  }
  const outcome = result === 'won' ? 'Won' : `${result ? 'Lost' : 'Under way'} at ${place.toLowerCase()}`;
  return `${outcome}, score ${score}${coached}`;
}

export function challengeCommand(code: string): string {
  return `monster-masher challenge ${code}`;
}

export interface Shared {
  /** The lines that say what was played and how it ended. */
  readonly heading: readonly string[];
  readonly picture: readonly string[];
  readonly code: string;
  /** The whole message to copy. Its last line is the command that races the game. */
  readonly text: string;
}

/** The message that shares a game. Making the code plays the game again, and throws the same refusals as `codeOf`. */
export function shared(journal: Journal, drawing: 'emoji' | 'ascii' | 'none'): Shared {
  const code = codeOf(journal);
  const heading = [...namingLines(journal), outcomeText(journal)];
  const glyphs = drawing === 'emoji' ? SQUARES : LETTERS;
  const marks = drawing === 'none' ? [] : marksOf(journal).slice(-ROW * MOST_ROWS);
  // ASCII rows go in brackets, or a chat program would take a row for a heading or a list.
  const picture = Array.from({ length: Math.ceil(marks.length / ROW) }, (_, row) =>
    marks
      .slice(row * ROW, (row + 1) * ROW)
      .map((mark) => glyphs[mark])
      .join(''),
  ).map((row) => (drawing === 'ascii' ? `[${row}]` : row));
  return {
    heading,
    picture,
    code,
    text: [...heading, ...picture, challengeCommand(code)].join('\n'),
  };
}
