import type { ReactElement } from 'react';
import type { TitleEntry } from '../../report/title.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { gap } from '../spans/span.ts';
import { Menu } from './menu.tsx';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

export type TitleRow = Pick<TitleEntry, 'id' | 'label' | 'detail' | 'letter'>;

interface Props {
  readonly rows: readonly TitleRow[];
  readonly cursor: string;
  readonly onMove: (id: string) => void;
  readonly onChoose: (id: string) => void;
}

/** The same in every group, so that the details stay in one column. */
const LABEL_WIDTH = 14;

/** Rows with a letter, over rows with digits. */
export function TitleMenu({ rows, cursor, onMove, onChoose }: Props): ReactElement {
  const { pointer } = useAppContext().theme.glyphs;
  const lettered = rows.filter(({ letter }) => letter);
  useKeys(Object.fromEntries(lettered.map(({ id, letter }) => [letter, (): void => onChoose(id)])));
  // The menu wraps around, so the rows that it counts last can be drawn first.
  const entries = [...rows.filter(({ letter }) => !letter), ...lettered].map(
    ({ id, label, detail, letter }) => ({
      id,
      cells: [{ text: label.padEnd(LABEL_WIDTH) }, { text: detail, tone: 'muted' } as const],
      hidden: letter !== undefined,
    }),
  );
  return (
    <>
      {lettered.map(({ id, label, detail, letter }) => {
        // A small l looks like the 1 under it.
        const text = `${letter === 'l' ? 'L' : letter} ${label.padEnd(LABEL_WIDTH)}`;
        return (
          <MouseArea key={id} onHover={() => onMove(id)} onClick={() => onChoose(id)}>
            <Words
              spans={[
                id === cursor
                  ? { text: ` ${pointer} ${text}`, tone: 'accent', bold: true }
                  : { text: `   ${text}` },
                gap(2),
                { text: detail, tone: 'muted' },
              ]}
            />
          </MouseArea>
        );
      })}
      <Menu items={entries} cursor={cursor} onMove={onMove} onChoose={onChoose} />
    </>
  );
}
