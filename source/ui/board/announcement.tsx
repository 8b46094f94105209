import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import { announcementLines } from '../../words/fighters.ts';
import { PinnedText } from '../components/pinned.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Span, wrapLines } from '../spans/span.ts';

interface Props {
  readonly boss: Fighter;
  readonly top: number;
  readonly height: number;
}

/**
 * A boss's lines, with whole lines left out until the rest fit in `rows`. The last lines go first, but the boss's
 * rule stays, because the fight depends on it.
 */
export function linesThatFit(boss: Fighter, width: number, rows: number): Span[] {
  let lines = announcementLines(boss);
  while (lines.length > 1 && wrapLines(lines, width).length > rows) {
    const spare = lines.findLast((line) => line !== boss.rule);
    lines = lines.filter((line) => line !== spare);
  }
  return wrapLines(lines, width).slice(0, rows);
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
    <PinnedText
      left={0}
      top={top}
      width={width}
      lines={[banner, ...linesThatFit(boss, width - 2, height - 1)]}
    />
  );
}
