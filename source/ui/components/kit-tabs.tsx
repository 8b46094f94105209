import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import type { Kits } from '../hooks/use-kits.ts';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

const HEADING = { text: 'Starting kit: ', tone: 'heading' } as const;

/**
 * A tab for each of the selected hero's starting kits. Tab or a click shows a kit on the hero's card. If the
 * tabs do not all fit, only the kit on show is named.
 */
export function KitTabs({
  hero: { id, variants = [] },
  kits,
}: {
  readonly hero: Option;
  readonly kits: Kits;
}): ReactElement {
  const { targetRows, width } = useAppContext().layout;
  const shown = kits.shown(id);
  const turn = (by: number) => (): void => kits.show(id, (shown + by + variants.length) % variants.length);
  useKeys({ tab: turn(1), 'shift+tab': turn(-1) });
  const fits = variants.reduce((sum, { label }) => sum + label.length + 2, HEADING.text.length) <= width;
  if (!fits)
    return (
      <MouseArea alignSelf="center" height={targetRows} onClick={turn(1)}>
        <Words
          spans={[
            HEADING,
            { text: `[${variants[shown]?.label}]`, tone: 'accent', bold: true },
            { text: ` ${shown + 1} of ${variants.length}`, tone: 'muted' },
          ]}
        />
      </MouseArea>
    );
  return (
    <Box justifyContent="center" flexShrink={0}>
      <Words spans={[HEADING]} />
      {variants.map(({ label, lockedBy }, index) => (
        <MouseArea key={label} height={targetRows} onClick={() => kits.show(id, index)}>
          <Words
            spans={[
              index === shown
                ? { text: `[${label}]`, tone: 'accent', bold: true }
                : { text: ` ${label} `, tone: lockedBy ? 'muted' : 'plain' },
            ]}
          />
        </MouseArea>
      ))}
    </Box>
  );
}
