import type { ReactElement } from 'react';
import type { TitleEntry } from '../../report/title.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import type { Layout } from '../layout.ts';
import type { Span } from '../spans/span.ts';
import { ALL_FREE, Menu, type MenuItem } from './menu.tsx';

export type TitleRow = Pick<TitleEntry, 'id' | 'label' | 'detail' | 'letter' | 'classic'>;

interface Props {
  readonly rows: readonly TitleRow[];
  readonly cursor: string;
  readonly width: number;
  /** How many entries stand side by side. */
  readonly across: number;
  readonly onMove: (id: string) => void;
  readonly onChoose: (id: string) => void;
}

/** The width of a label. Every title menu uses the same width, so that the details stay in one column. */
const LABEL_WIDTH = 14;

/** True if each row shows its detail beside its label. Otherwise the notice line shows the selected row's detail. */
export function showsDetails({ narrow, targetRows }: Layout): boolean {
  return !narrow && targetRows === 1;
}

/** The cell beside a label. A classic is marked as one even where there is no room for details. */
function detailCell(detail: string, classic: boolean | undefined, layout: Layout): Span {
  if (classic) return { text: showsDetails(layout) ? `Classic. ${detail}` : 'Classic', tone: 'warn' };
  return { text: showsDetails(layout) ? detail : '', tone: 'muted' };
}

/** The title's menu. Rows that are picked by a letter are drawn above the rows that are picked by a digit. */
export function TitleMenu({ rows, ...menu }: Props): ReactElement {
  const { layout } = useAppContext();
  const lettered = rows.filter(({ letter }) => letter);
  useKeys(Object.fromEntries(lettered.map(({ id, letter }) => [letter, (): void => menu.onChoose(id)])));
  const items = [...rows.filter(({ letter }) => !letter), ...lettered].map(
    ({ id, label, detail, letter, classic }): MenuItem => ({
      id,
      cells: [{ text: label.padEnd(LABEL_WIDTH) }, detailCell(detail, classic, layout)],
      // A lower-case L would look like the digit 1 in the row below.
      letter: letter === 'l' ? 'L' : letter,
    }),
  );
  return <Menu isFree={ALL_FREE} items={items} {...menu} />;
}
