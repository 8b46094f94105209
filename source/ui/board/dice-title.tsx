import { memo, type ReactElement } from 'react';
import type { Die } from '../../engine/facts/fighter.ts';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Row } from '../spans/span.ts';
import { Lookable } from './lookable.tsx';
import { DICE_LOOK } from './looks.ts';

/** The dice as tiles. This turn's die is the bright one. More than three dice have room only for their digits. */
export function diceSpans([now, ...later]: readonly Die[], colourless: boolean, named = true): Row {
  const tiled = !colourless && later.length < 3;
  return [
    { text: named ? ' Dice ' : ' ', bold: true },
    { text: colourless ? `[${now?.pips}]` : ` ${now?.pips} `, tone: 'warn', bold: true, inverse: true },
    ...later.flatMap(
      ({ pips }): Row => [
        { text: ' ' },
        { text: tiled ? ` ${pips} ` : `${pips}`, bold: true, inverse: tiled },
      ],
    ),
    { text: ' ' },
  ];
}

/** The hero's statuses take their own taps from the row above the dice, so the dice's target runs on past them. */
const WIDE_TARGET = 34;

/** The hero's dice, in the top border of the moves panel. */
export const DiceTitle = memo(function DiceTitle({
  dice,
  named,
}: {
  readonly dice: readonly Die[];
  readonly named: boolean;
}): ReactElement {
  const { theme, layout } = useAppContext();
  // A finger's target reaches up, because the row below is a move.
  const reach = layout.targetRows - 1;
  return (
    <Lookable
      id={DICE_LOOK}
      marginTop={-reach}
      paddingTop={reach}
      minWidth={reach > 0 && !layout.narrow ? WIDE_TARGET : 0}
    >
      <Words spans={diceSpans(dice, theme.colourless, named)} />
    </Lookable>
  );
});
