import type { ReactElement } from 'react';
import type { TitleEntry } from '../../report/title.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import type { Layout } from '../layout.ts';
import { Menu, type MenuItem } from './menu.tsx';

export type TitleRow = Pick<TitleEntry, 'id' | 'label' | 'detail' | 'letter'>;

interface Props {
  readonly rows: readonly TitleRow[];
  readonly cursor: string;
  readonly width: number;
  readonly onMove: (id: string) => void;
  readonly onChoose: (id: string) => void;
}

/** The same in every group, so that the details stay in one column. */
const LABEL_WIDTH = 14;

/** Where they do not, the notice has the selected row's. */
export function showsDetails({ narrow, targetRows }: Layout): boolean {
  return !narrow && targetRows === 1;
}

/** Rows with a letter, over rows with digits. */
export function TitleMenu({ rows, ...menu }: Props): ReactElement {
  const { layout } = useAppContext();
  const lettered = rows.filter(({ letter }) => letter);
  useKeys(Object.fromEntries(lettered.map(({ id, letter }) => [letter, (): void => menu.onChoose(id)])));
  const items = [...rows.filter(({ letter }) => !letter), ...lettered].map(
    ({ id, label, detail, letter }): MenuItem => ({
      id,
      cells: [
        { text: label.padEnd(LABEL_WIDTH) },
        { text: showsDetails(layout) ? detail : '', tone: 'muted' },
      ],
      // A small l looks like the 1 under it.
      letter: letter === 'l' ? 'L' : letter,
    }),
  );
  return <Menu items={items} {...menu} />;
}
