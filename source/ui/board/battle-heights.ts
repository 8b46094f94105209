// Shares a battle screen's height among its parts.
import type { Option } from '../../engine/facts/menu.ts';
import { FOES_IN_VIEW } from '../../engine/view.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import { ruleHeight } from '../spans/rule-rows.ts';
import { QUEUE_ROWS } from './queue-row.tsx';

/** How many options get a row. Further options, such as potions and runes, go in the panel's bottom border. */
export const MOVE_ROWS = 6;
const TAG_ROWS = 2;
/** The rows of a fighter's plate above its tags: the name and the health bar. */
export const PLATE_HEAD = 2;
const PLATE_ROWS = PLATE_HEAD + TAG_ROWS;
export const LEAST_PANELS = PANEL.rows + MOVE_ROWS;

/** The stage's usual least height: a row of signs, the sprites and a row of ground. */
const LEAST_STAGE = 1 + SPRITE.height + 1;
/** On the smallest upright screen, a long rule may cost the sprites their top rows, down to this height. */
const CROPPED_STAGE = 5;
const TALLEST_SCENERY = 15;
const TALLEST_PANELS = 12;
const MOST_LOG_ROWS = 8;
const MOST_RULE_ROWS = 3;

export interface Heights {
  readonly stage: number;
  /** The rows for each monster's tags. */
  readonly tags: number;
  /** The rows under the plates that hold the caption. With too few, the caption starts on the stage's ground. */
  readonly caption: number;
  readonly moves: number;
  readonly log: number;
  /** The rows that each move takes. */
  readonly itemRows: number;
  /** The rows that give the selected move's rule. */
  readonly rule: number;
}

function captionRows({ narrow }: Layout): number {
  return narrow ? 2 : 1;
}

/** The rows that list the monsters behind the front, which only a narrow screen has. */
export function queueRows({ narrow }: Layout, foes: number): number {
  return narrow ? QUEUE_ROWS * Math.max(0, foes - 1) : 0;
}

interface Needs {
  /** Every option whose rule may be shown, those in submenus included. */
  readonly options: readonly Option[];
  /** How many rows of moves there are. */
  readonly moveCount: number;
  /** True if the moves have rules that must always be shown. The classics' moves have none. */
  readonly ruled: boolean;
  /** How many monsters are in view. */
  readonly foes: number;
  /** The rows that the log needs on a narrow screen. A lesson's teaching takes the log's place. */
  readonly leastLog: number;
  readonly pixels: boolean;
}

/** The rows that a touch screen always keeps under the moves, for the rule and the log. */
const UNDER_MOVES = 5;

/**
 * Shares `rows` so that a finger finds the moves in the same place all through a fight. The stage alone gives
 * way to monsters that join, and the log alone gives way to a rule that grows.
 */
function steadyHeights(
  layout: Layout,
  rows: number,
  tight: number,
  rule: number,
  foes: number,
): Pick<Heights, 'stage' | 'moves' | 'log'> {
  const left = rows - queueRows(layout, FOES_IN_VIEW) - tight;
  const apart = Number(left - UNDER_MOVES > CROPPED_STAGE);
  const roomy = Math.min(left - apart - LEAST_STAGE, MOST_LOG_ROWS + MOST_RULE_ROWS);
  const under = Math.max(UNDER_MOVES, roomy, rule);
  const moves = tight + apart;
  return { stage: rows - queueRows(layout, foes) - moves - under, moves, log: under - rule };
}

function uprightHeights(layout: Layout, { options, moveCount, ruled, foes, leastLog }: Needs): Heights {
  const { height, width, targetRows } = layout;
  const caption = captionRows(layout);
  const lines = Math.ceil((ruled ? moveCount : MOVE_ROWS) / (layout.cramped ? 2 : 1));
  const tight = PANEL.rows + lines * targetRows;
  const rule = ruled ? Math.max(0, ...options.map((option) => ruleHeight(option, width - 1))) : 0;
  const shared = height - PLATE_ROWS - caption - rule;
  const fixed = { tags: TAG_ROWS, caption, itemRows: targetRows, rule };
  // A lesson's teaching needs the rows that would be kept for a full queue.
  if (ruled && targetRows > 1 && leastLog === 1)
    return { ...fixed, ...steadyHeights(layout, shared + rule, tight, rule, foes) };
  // Where even a full queue leaves a row for it, a blank row keeps a finger's moves apart from the potions below.
  const apart =
    ruled && targetRows > 1 && shared - queueRows(layout, FOES_IN_VIEW) - tight - leastLog > CROPPED_STAGE;
  const moves = tight + Number(apart);
  const room = shared - queueRows(layout, foes) - moves;
  // The log is sized for a full queue, so that the moves stay where they are as monsters fall.
  const spare = room - LEAST_STAGE - queueRows(layout, FOES_IN_VIEW) + queueRows(layout, foes);
  const log = Math.max(0, Math.min(room - CROPPED_STAGE, Math.max(leastLog, Math.min(MOST_LOG_ROWS, spare))));
  return { ...fixed, stage: room - log, moves, log };
}

/** Spare rows go first to the caption and the rule, then mostly to the stage, and last to the panels. */
export function heightsFor(layout: Layout, needs: Needs): Heights {
  if (layout.narrow) return uprightHeights(layout, needs);
  const { ruled, pixels } = needs;
  const room = layout.height - PLATE_ROWS;
  // At 80x24 there is just one row for the caption and the rule.
  const spare = room - LEAST_STAGE - LEAST_PANELS - 1;
  const caption = ruled && spare < 1 ? 0 : 1;
  // A long rule never takes a row from the stage, whose signs would then cover the sprites. It ends in the log.
  const rule = ruled ? Math.max(1, Math.min(MOST_RULE_ROWS, 1 + Math.floor(spare / 2))) : Number(spare > 2);
  // A boss gathers many statuses, so a screen with rows to spare gives the tags one more.
  const extraTags = Number(ruled && spare > 4);
  const left = room - caption - rule - extraTags;
  const tallest = pixels ? TALLEST_SCENERY * layout.scale : LEAST_STAGE + 1;
  // A phone on its side is shorter still. Its moves are tiles, which need a row less.
  const leastPanels = LEAST_PANELS + (spare < 0 ? -1 : Math.floor(spare / 12));
  const stage = Math.min(tallest, left - leastPanels);
  const panels = Math.min(TALLEST_PANELS, left - stage);
  return {
    stage,
    tags: TAG_ROWS + extraTags,
    caption,
    moves: panels,
    log: panels,
    itemRows: layout.targetRows,
    rule,
  };
}
