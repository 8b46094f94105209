import type { ReactElement } from 'react';
import type { Entry } from '../../modes/campaign/compendium/entries.ts';
import type { Discovered } from '../../records/discovered.ts';
import { canBeMet, type Progress, progressOf } from '../../report/compendium.ts';
import { Panel } from '../components/panel.tsx';
import { type Span, SpanRows } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import type { Theme } from '../theme.ts';

interface Props {
  readonly entries: readonly Entry[];
  readonly cursor: number;
  readonly discovered: Discovered;
  readonly width: number;
  readonly height: number;
}

export const NAME_WIDTH = 20;
/** The pointer and the mark, each with a space. */
const LEAD = 4;
/** Less of a rule than this is not worth showing. */
const LEAST_RULE = 20;

export function progressMark(progress: Progress | undefined, { glyphs }: Theme): Span {
  if (!progress) return { text: ' ' };
  const marks: Record<Progress, Span> = {
    wonWith: { text: glyphs.best, tone: 'warn' },
    taken: { text: '+', tone: 'good' },
    met: { text: glyphs.noPip },
  };
  return marks[progress];
}

function clipped(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 3)}...` : text;
}

/** The page of names that the cursor is on, with their rules where there is room. */
export function EntryList({ entries, cursor, discovered, width, height }: Props): ReactElement {
  const { theme } = useSurroundings();
  const perPage = height - PANEL.rows;
  const first = cursor - (cursor % perPage);
  const ruleWidth = width - PANEL.columns - LEAD - NAME_WIDTH;
  const rows = entries.slice(first, first + perPage).map((entry, row): Span[] => {
    const progress = progressOf(entry, discovered);
    const selected = first + row === cursor;
    const tone = progress || !canBeMet(entry) ? 'plain' : 'muted';
    const lit = selected ? ({ tone: 'accent', bold: true } as const) : {};
    return [
      { text: selected ? `${theme.glyphs.pointer} ` : '  ', ...lit },
      progressMark(progress, theme),
      { text: ` ${entry.name.padEnd(NAME_WIDTH)}`, tone, ...lit },
      ...(ruleWidth >= LEAST_RULE ? [{ text: clipped(entry.text, ruleWidth), tone } as const] : []),
    ];
  });
  const title = `Page ${first / perPage + 1}/${Math.max(1, Math.ceil(entries.length / perPage))}`;
  return (
    <Panel width={width} height={height} title={{ text: title, tone: 'muted', bold: false }}>
      <SpanRows rows={rows} />
    </Panel>
  );
}
