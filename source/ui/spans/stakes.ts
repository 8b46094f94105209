import type { EndingView } from '../../engine/view.ts';
import { findKit } from '../../modes/start-options.ts';
import type { Feat } from '../../records/feats/index.ts';
import { earnedLine, featLine } from '../../report/feats.ts';
import { sideBySide } from '../../report/race.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { listed, listedWithin, tabulate } from '../../text/figures.ts';
import type { Span } from './span.ts';

type Facts = EndingView['facts'];

/** The columns to allow for what word wrapping wastes, when the list of feats must fit in two rows. */
const SLACK = 12;
const LABELS = ['', 'You', 'Ghost'];

/** A race's verdict, and a table of the player's run and the ghost's with as many figures as fit. */
function raceFacts({ game, ghost, coached }: SavedGame, width: number): Facts {
  if (!ghost) return [];
  const { verdict, rows } = sideBySide(game, ghost, coached);
  const tableOf = (count: number): string[] =>
    tabulate(
      (['label', 'you', 'ghost'] as const).map((side) => rows.slice(0, count).map((row) => row[side])),
    );
  const table = rows
    .map((_, index) => tableOf(index + 1))
    .findLast((lines) => lines.every(({ length }) => length <= width));
  return [
    { label: 'Race', text: verdict },
    ...(table ?? []).map((text, row) => ({ label: LABELS[row] ?? '', text })),
  ];
}

/** The facts about races and feats that are added to an ending. `width` is the room for each fact's text. */
export function stakeFacts(saved: SavedGame, width: number): Facts {
  const { earned = [], nearest } = saved.feats ?? {};
  // Feats that open a kit come first, because the list is cut short if it does not fit.
  const names = earned
    .toSorted((one, other) => Number(!one.opens) - Number(!other.opens))
    .map(({ name, opens }) => (opens ? `${name} (opens ${findKit(opens)?.name})` : name));
  return [
    ...raceFacts(saved, width),
    ...(names.length > 0 ? [{ label: 'Feats', text: listedWithin(names, 2 * width - SLACK) }] : []),
    ...(nearest
      ? [{ label: 'Next feat', text: `${featLine(nearest.feat)}${nearest.note && ` (${nearest.note})`}` }]
      : []),
  ];
}

/** Announces the feats that a turn has earned, in as many words as fit. */
export function featNotice(feats: readonly Feat[], width: number): Span | undefined {
  const [only, second] = feats;
  if (!only) return undefined;
  const names = `Feat${second ? 's' : ''} earned: ${listed(feats.map(({ name }) => name))}!`;
  const short = `Feat! ${only.name}: ${only.text}`;
  const texts = second ? [names] : [earnedLine(only), short, names];
  return {
    text: texts.find(({ length }) => length <= width) ?? `${feats.length} feats earned!`,
    tone: 'good',
    bold: true,
    inverse: true,
  };
}
