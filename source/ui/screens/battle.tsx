import type { ReactElement } from 'react';
import type { BattleView, Effect, Line } from '../../engine/view.ts';
import { Board, statusesFitOneRow } from '../board/board.tsx';
import { FIXED_ROWS } from '../board/captions.ts';
import { HintRow } from '../board/hint-row.tsx';
import type { Log } from '../components/log-rows.ts';
import { LowerDeck } from '../components/lower-deck.tsx';
import { fitNotes } from '../components/note-list.ts';
import { gap, type Span, SpanRows, wrapLines } from '../components/words.tsx';
import type { Shot } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';

interface Props {
  readonly shot: Shot;
  readonly effects: readonly Effect[] | undefined;
  readonly log: Log;
  readonly height: number;
  /** The height that the battle's longest menu leaves. The board is sized for it, and so keeps still. */
  readonly leastHeight: number;
}

/** The log has these before the board gets more notes, and one more before it gets the rules. */
const LOG_ROWS = 3;
const MOST_NOTE_ROWS = 3;

/** Each rule once, the front's first. */
function rulesOf({ hero, foes }: BattleView): Line[] {
  const texts = [...foes, hero].flatMap(({ name, rule }) => (rule ? [`${name}: ${rule}`] : []));
  return [...new Set(texts)].map((text) => ({ text, tone: 'muted' }));
}

function laterRow({ later = [] }: BattleView, width: number): Span[][] {
  const label: Span = { text: ' Then: ', tone: 'muted' };
  const notes = later.map((text): Span => ({ text, tone: 'muted' }));
  return later.length > 0 ? [[label, ...fitNotes(notes, width - label.text.length - 1).spans]] : [];
}

export function BattleScreen({ shot, effects, log, height, leastHeight }: Props): ReactElement {
  const { layout } = useSurroundings();
  const { view } = shot;
  const fixed = SPRITE.height * layout.scale + FIXED_ROWS + 1;
  const spare = leastHeight - fixed - LOG_ROWS - (layout.roomy ? PANEL.rows : 0);
  // Statuses that would be hidden may take one row from the log.
  const fewest = spare < 1 || statusesFitOneRow(view, layout) ? 1 : 2;
  // Large art has wide columns, in which notes stand side by side.
  const noteRows = Math.max(fewest, Math.min(MOST_NOTE_ROWS + 1 - layout.scale, spare));
  const rules = rulesOf(view);
  const ruleRows = [
    ...wrapLines(rules, layout.width - 2).map((line) => [gap(1), line]),
    ...(layout.roomy ? laterRow(view, layout.width) : []),
  ];
  const below = ruleRows.length < spare - noteRows ? ruleRows : [];
  return (
    <>
      <Board
        shot={shot}
        effects={effects}
        rows={FIXED_ROWS + noteRows}
        aside={below.length > 0 ? [] : rules}
      />
      <HintRow view={view} />
      <SpanRows rows={below} />
      <LowerDeck
        view={view}
        log={{ ...log, length: log.length - shot.untold }}
        height={height - fixed - noteRows - below.length}
        rulesShown={below.length > 0}
      />
    </>
  );
}
