import { Box } from 'ink';
import { memo, type ReactElement, useContext } from 'react';
import type { View } from '../../engine/view.ts';
import { counted } from '../../text/figures.ts';
import { goldText } from '../../words/places.ts';
import { Lookable } from '../board/lookable.tsx';
import { relicLook } from '../board/looks.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

interface Props {
  readonly view: View;
  readonly heading: string;
  /** The game's setup, such as its seed. The corner shows this only when it has room to spare. */
  readonly setup: string;
}

/** The fewest and the most columns for naming the relics that have just fired. Any one name fits in the fewest. */
const LEAST_NEWS = 19;
const WIDEST_NEWS = 40;

/** The right end of a game's top row: the relics that have fired, the gold, and a pip for each relic. */
export const GameCorner = memo(function GameCorner({ view, heading, setup }: Props): ReactElement {
  const { theme, layout, terminal } = useAppContext();
  const { look } = useContext(LookContext);
  const { hero, gold, screen } = view;
  const purse = gold === undefined ? undefined : goldText(gold);
  const fired = (view.screen === 'battle' && view.fired) || [];
  const { best, pip } = theme.glyphs;
  const relics = hero?.gear?.relics ?? [];
  const label = relics.length > 0 ? counted(relics.length, 'relic') : '';
  const used = heading.length + (purse?.length ?? 0) + label.length + 10;
  const pips = screen === 'battle' && layout.width - used - relics.length > LEAST_NEWS ? relics : [];
  const room = layout.width - used - pips.length;
  const firing = fired
    .map((_, index) => `${best} ${fired.slice(0, index + 1).join(', ')}`)
    .findLast(({ length }) => length <= Math.min(WIDEST_NEWS, room));
  const quiet = setup.length <= room && (!purse || screen !== 'battle') ? setup : '';
  return (
    <Box columnGap={2} flexShrink={0}>
      {(firing || quiet) && (
        <Words
          spans={[firing ? { text: firing, tone: 'magic', bold: true } : { text: quiet, tone: 'muted' }]}
        />
      )}
      {purse && heading.length + purse.length + 4 <= layout.width && (
        <Words spans={[{ text: purse, tone: 'warn', bold: true }]} />
      )}
      {label !== '' && !layout.narrow && (
        <MouseArea
          flexDirection="row"
          onClick={screen === 'battle' ? undefined : (): void => terminal.press('b')}
        >
          <Lookable id={relicLook(fired[0] ?? relics[0]?.name ?? '')}>
            <Words spans={[{ text: pips.length > 0 ? 'relics ' : label, tone: 'muted' }]} />
          </Lookable>
          {pips.map(({ name }) => (
            <Lookable key={name} id={relicLook(name)}>
              <Words
                spans={[
                  {
                    text: fired.includes(name) ? best : pip,
                    tone: fired.includes(name) ? 'magic' : 'muted',
                    inverse: look?.id === relicLook(name),
                  },
                ]}
              />
            </Lookable>
          ))}
        </MouseArea>
      )}
    </Box>
  );
});
