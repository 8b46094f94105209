import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { aboutOption } from '../../words/explanations.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Layout, PANEL } from '../layout.ts';
import { hanging, type Row } from '../spans/span.ts';
import { fittedTerms, termRows } from '../spans/term-rows.ts';
import { CloseHint } from './close-hint.tsx';
import { MouseArea } from './mouse-area.tsx';
import { Panel } from './panel.tsx';
import { Pinned } from './pinned.tsx';
import { SpanRows } from './words.tsx';

/**
 * The rows of an option's explanation: all that is known of it, and then its terms. If only the terms fit, they
 * stand alone, because the screen under the card has offered to explain them.
 */
export function explanationRows(view: View, option: Option, { width, height }: Layout): Row[] {
  const known = hanging(aboutOption(view, option), width - PANEL.columns).map((line) => [line]);
  const spare =
    height -
    PANEL.rows -
    (option.terms ?? []).flatMap((term) => termRows(term, width - PANEL.columns)).length;
  const about = spare >= 0 && spare < known.length ? [] : known;
  const room = height - PANEL.rows - about.length;
  const terms = fittedTerms(option.terms ?? [], width - PANEL.columns, room, 'The compendium has');
  const parted = about.length > 0 && terms.length > 0 && terms.length < room;
  const rows = [...about, ...(parted ? [[]] : []), ...terms];
  return rows.length > 0 ? rows : [[{ text: 'This choice gives nothing and costs nothing.' }]];
}

/** The card that explains the selected option between fights. It covers the foot of the screen. */
export function ExplanationCard({
  view,
  option,
  onClose,
}: {
  readonly view: View;
  readonly option: Option;
  onClose(): void;
}): ReactElement {
  const { layout } = useAppContext();
  const { width } = layout;
  const rows = explanationRows(view, option, layout).slice(0, layout.height - PANEL.rows);
  const height = PANEL.rows + rows.length;
  const corner = { left: 0, top: layout.height - height };
  return (
    <>
      <Pinned {...corner}>
        <Text wrap="truncate">{Array(height).fill(' '.repeat(width)).join('\n')}</Text>
      </Pinned>
      <Pinned {...corner}>
        <MouseArea covers keepsPreview onClick={onClose}>
          <Panel
            width={width}
            height={height}
            title={{ text: option.label, tone: 'accent' }}
            footer={<CloseHint />}
            selected
          >
            <SpanRows rows={rows} />
          </Panel>
        </MouseArea>
      </Pinned>
    </>
  );
}
