import type { ReactElement } from 'react';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { Line } from '../../engine/view.ts';
import { consequenceLines } from '../../words/explanations.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { explainKey } from '../hooks/use-explanation.ts';
import { keyAt } from '../key-codes.ts';
import type { Layout } from '../layout.ts';
import type { Log } from '../spans/log-rows.ts';
import { hanging, type Row } from '../spans/span.ts';
import { fittedTerms, termRows } from '../spans/term-rows.ts';
import { MouseArea } from './mouse-area.tsx';
import { SpareLog } from './spare-log.tsx';
import { SpanRows } from './words.tsx';

interface Props {
  readonly menu: Menu | undefined;
  readonly cursor: string | undefined;
  readonly log: Log;
  readonly height: number;
}

const MARGINS = 2;
/** The most rows that a screen sets aside for terms, by making its pictures smaller. */
const TERM_ROWS = { usual: 3, roomy: 8 } as const;

function rowsOf(lines: readonly Line[], { width }: Layout): Row[] {
  return hanging(lines, width - MARGINS).map((line) => [line]);
}

/** The consequences that fit whole in `height` rows. If even the first does not, its start is better than nothing. */
function fittedConsequences(option: Option, layout: Layout, height: number): Row[] {
  const lines = consequenceLines(option);
  const starts = lines.map((_, dropped) => rowsOf(lines.slice(0, lines.length - dropped), layout));
  return starts.find(({ length }) => length <= height) ?? rowsOf(lines, layout).slice(0, Math.max(0, height));
}

/** The rows that the notes on any of a menu's options must have, and the rows that they would like. */
export function noteRows(menu: Menu | undefined, layout: Layout): { needed: number; wanted: number } {
  const most = layout.roomy ? TERM_ROWS.roomy : TERM_ROWS.usual;
  const sizes = (menu?.options ?? []).map((option) => {
    const needed = rowsOf(consequenceLines(option), layout).length;
    const terms = (option.terms ?? []).flatMap((term) => termRows(term, layout.width - MARGINS));
    return { needed, wanted: needed + Math.min(most, terms.length) };
  });
  return {
    needed: Math.max(0, ...sizes.map(({ needed }) => needed)),
    wanted: Math.max(0, ...sizes.map(({ wanted }) => wanted)),
  };
}

/**
 * Fills the rows that a screen has left over with notes on the selected option: what it would change, and what
 * its terms mean. The last turn's log gets the rows that the notes leave.
 */
export function OptionNotes({ menu, cursor, log, height }: Props): ReactElement | null {
  const { layout, terminal } = useAppContext();
  const option = menu?.options.find(({ id }) => id === cursor);
  const consequences = option ? fittedConsequences(option, layout, height) : [];
  const words = option ? (option.terms ?? []) : menu?.terms;
  // One row is too little for the terms, so it stays the log's.
  if (!words || (height < 2 && consequences.length === 0)) return <SpareLog log={log} height={height} />;
  const elsewhere = terminal.abilities.touch ? 'Tap here to explain' : `Press ${explainKey(menu)} to explain`;
  const terms = fittedTerms(
    words,
    layout.width - MARGINS,
    height - consequences.length,
    elsewhere,
    terminal.abilities.touch ? 'accent' : 'muted',
  );
  const rows = [...consequences, ...terms];
  const explain = (): void => terminal.press(keyAt(explainKey(menu), 0));
  // Where there is room, a blank row separates the notes from the options.
  const gap = rows.length > 0 && rows.length < height ? 1 : 0;
  return (
    <>
      <MouseArea paddingX={1} paddingTop={gap} onClick={terms.length > 0 ? explain : undefined}>
        <SpanRows rows={rows} />
      </MouseArea>
      <SpareLog log={log} height={height - rows.length - gap} />
    </>
  );
}
