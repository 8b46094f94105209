import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import { announcementLines } from '../../words/fighters.ts';
import { Pinned } from '../components/pinned.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Span, wrapLines } from '../spans/span.ts';

interface Props {
  readonly boss: Fighter;
  readonly top: number;
  readonly height: number;
}

/** A boss's name and its lines, in place of the plates, as the boss enters, changes phase or dies. */
export function Announcement({ boss, top, height }: Props): ReactElement {
  const { width, narrow } = useAppContext().layout;
  const title = (boss.health > 0 ? boss.name : `${boss.name} dies`).toUpperCase();
  const banner: Span = {
    text: `  ${[...title].join(narrow ? '' : ' ')}  `,
    tone: boss.health > 0 ? 'magic' : 'good',
    bold: true,
    inverse: true,
  };
  return (
    <Pinned left={0} top={top} width={width}>
      <Rows lines={[banner, ...wrapLines(announcementLines(boss), width - 2)].slice(0, height)} />
    </Pinned>
  );
}
