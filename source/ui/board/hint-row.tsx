import type { ReactElement } from 'react';
import type { BattleView } from '../../engine/view.ts';
import { gap, type Span, Words, widthOf } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';

function diceSpans([now, ...later]: readonly number[]): Span[] {
  if (now === undefined) return [];
  return [
    { text: 'Dice ' },
    { text: `[${now}]`, tone: 'magic', bold: true },
    { text: `${later.map((pips) => ` ${pips}`).join('')}  `, tone: 'magic' },
  ];
}

/** Whole sentences go: first what comes after this turn, and then the opening phrase. */
function fitting(hint: string, width: number): string {
  const now = hint.replace(/ Then .*/, '');
  const bare = now.replace(/^.*?[.!]+ /, '');
  return [hint, now].find(({ length }) => length <= width) ?? bare;
}

/** Under the board: the hero's dice and the front's hint, on a rule that fills the row. */
export function HintRow({ view: { hero, hint } }: { readonly view: BattleView }): ReactElement {
  const { theme, layout } = useSurroundings();
  const dice = diceSpans(hero.dice ?? []);
  const width = layout.width - 2 - widthOf(dice);
  const text = hint ? `${fitting(hint.text, width)} ` : '';
  const rule = theme.glyphs.road.repeat(Math.max(0, width - text.length));
  return <Words spans={[gap(1), ...dice, { ...hint, text, bold: true }, { text: rule, tone: 'muted' }]} />;
}
