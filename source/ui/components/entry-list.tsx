import type { ReactElement } from 'react';
import type { CompendiumEntry } from '../../modes/compendium.ts';
import type { Discovered } from '../../records/discovered.ts';
import { canBeMet, type Progress, progressOf } from '../../report/compendium.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Layout, PANEL } from '../layout.ts';
import type { Span } from '../spans/span.ts';
import type { Theme } from '../theme.ts';
import { MouseArea } from './mouse-area.tsx';
import { Panel } from './panel.tsx';
import { Words } from './words.tsx';

interface Props {
  readonly entries: readonly CompendiumEntry[];
  readonly cursor: number;
  readonly discovered: Discovered;
  readonly width: number;
  readonly height: number;
  onPoint(entry: CompendiumEntry): void;
}

export const NAME_WIDTH = 20;
/** The columns before a name: the pointer and the progress mark, each with a space. */
const LEAD = 4;
const LONGEST_RULE = 76;

export function progressMark(progress: Progress | undefined, { glyphs }: Theme): Span {
  if (!progress) return { text: ' ' };
  const marks: Record<Progress, Span> = {
    wonWith: { text: glyphs.best, tone: 'warn' },
    taken: { text: '+', tone: 'good' },
    met: { text: glyphs.noPip },
  };
  return marks[progress];
}

export function entriesPerPage(height: number, { targetRows }: Layout): number {
  return Math.floor((height - PANEL.rows) / targetRows);
}

/**
 * The compendium's list of names, a page at a time. Where there is room, each name is followed by its rule or
 * its caption.
 */
export function EntryList({ entries, cursor, discovered, width, height, onPoint }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const perPage = entriesPerPage(height, layout);
  const first = cursor - (cursor % perPage);
  const ruleWidth = width - PANEL.columns - LEAD - NAME_WIDTH;
  const page = entries.slice(first, first + perPage);
  const rows = page.map((entry, row): Span[] => {
    const progress = progressOf(entry, discovered);
    const selected = first + row === cursor;
    const tone = progress || !canBeMet(entry) ? 'plain' : 'muted';
    const lit = selected ? ({ tone: 'accent', bold: true } as const) : {};
    return [
      { text: selected ? `${theme.glyphs.pointer} ` : '  ', ...lit },
      progressMark(progress, theme),
      { text: ` ${entry.name.padEnd(NAME_WIDTH)}`, tone, ...lit },
      ...[...(ruleWidth >= LONGEST_RULE ? [entry.text] : []), entry.caption]
        .filter(({ length }) => length <= ruleWidth)
        .slice(0, 1)
        .map((text): Span => ({ text, tone })),
    ];
  });
  const title = `Page ${first / perPage + 1}/${Math.max(1, Math.ceil(entries.length / perPage))}`;
  return (
    <Panel width={width} height={height} title={{ text: title, tone: 'muted', bold: false }}>
      {page.map((entry, row) => (
        <MouseArea
          key={`${entry.kind} ${entry.id}`}
          height={layout.targetRows}
          onHover={() => onPoint(entry)}
        >
          <Words spans={rows[row] ?? []} />
        </MouseArea>
      ))}
    </Panel>
  );
}
