import { Box } from 'ink';
import { memo, type ReactElement, useContext } from 'react';
import type { View } from '../../engine/view.ts';
import { counted } from '../../text/figures.ts';
import { goldText } from '../../words/places.ts';
import { Lookable } from '../board/lookable.tsx';
import { itemLook } from '../board/looks.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import { useOpenPage } from '../hooks/use-open-page.ts';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

interface Props {
  readonly view: View;
  readonly heading: string;
  /** The game's setup, such as its seed. The corner shows this only when it has room to spare. */
  readonly setup: string;
  /** True to say what a seed is, if there is room. A game's first screens and its ending do so. */
  readonly explainsSeed?: boolean;
}

/** The most columns for naming the relics that have just fired. */
const WIDEST_NEWS = 40;
/** What follows the name of a relic that has just done something. */
const FIRED = ' triggered';
const SEED_MEANING = ' (the same seed deals the same game)';

/** The right end of a game's top row: the relics that have fired, the gold, and the relics, by name where they fit. */
export const GameCorner = memo(function GameCorner({
  view,
  heading,
  setup,
  explainsSeed,
}: Props): ReactElement {
  const { layout, terminal } = useAppContext();
  const openPage = useOpenPage();
  const { look } = useContext(LookContext);
  const { hero, gold, screen } = view;
  const purse = gold === undefined ? undefined : goldText(gold);
  const fired = (view.screen === 'battle' && view.fired) || [];
  const relics = hero?.gear?.relics ?? [];
  const label = relics.length > 0 ? counted(relics.length, 'relic') : '';
  const used = heading.length + (purse?.length ?? 0) + label.length + 10;
  const names = relics.map(({ name }) => name).join(', ');
  const { touch } = terminal.abilities;
  const named =
    !touch &&
    screen === 'battle' &&
    names.length + fired.length * FIRED.length <= layout.width - used + label.length;
  const room = layout.width - used;
  // Relics that are named show for themselves that they have fired.
  const firing = (named ? [] : fired)
    .map((_, index) => `${fired.slice(0, index + 1).join(', ')}${FIRED}`)
    .findLast(({ length }) => length <= Math.min(WIDEST_NEWS, room));
  const setups = purse && screen === 'battle' ? [] : [...(explainsSeed ? [setup + SEED_MEANING] : []), setup];
  const quiet = setups.find(({ length }) => length <= room) ?? '';
  // A narrow screen may have room for only the gold or the relics. Gold is of no use in a fight.
  const showsRelics = label !== '' && (!layout.narrow || (touch && screen === 'battle'));
  const taken = heading.length + 4 + (showsRelics ? label.length + 2 : 0);
  const openBuild = (): void => openPage('b', ['Relics']);
  return (
    <Box columnGap={2} flexShrink={0}>
      {(firing || quiet) && (
        <Words
          spans={[firing ? { text: firing, tone: 'magic', bold: true } : { text: quiet, tone: 'muted' }]}
        />
      )}
      {purse && taken + purse.length <= layout.width && (
        <Words spans={[{ text: purse, tone: 'warn', bold: true }]} />
      )}
      {showsRelics && touch && (
        <MouseArea height={layout.targetRows} marginBottom={1 - layout.targetRows} onClick={openBuild}>
          <Words spans={[{ text: label, tone: 'accent' }]} />
        </MouseArea>
      )}
      {showsRelics && !touch && (
        <MouseArea flexDirection="row" onClick={screen === 'battle' ? undefined : openBuild}>
          {named ? (
            relics.map(({ name }, index) => (
              <Lookable key={name} id={itemLook(name)}>
                <Words
                  spans={[
                    { text: index === 0 ? '' : ', ', tone: 'muted' },
                    fired.includes(name)
                      ? { text: `${name}${FIRED}`, tone: 'magic', bold: true }
                      : { text: name, tone: 'muted', inverse: look?.id === itemLook(name) },
                  ]}
                />
              </Lookable>
            ))
          ) : (
            <Lookable id={itemLook(fired[0] ?? relics[0]?.name ?? '')}>
              <Words spans={[{ text: label, tone: 'muted' }]} />
            </Lookable>
          )}
        </MouseArea>
      )}
    </Box>
  );
});
