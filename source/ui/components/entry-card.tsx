import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CompendiumEntry } from '../../modes/compendium.ts';
import type { Discovered } from '../../records/discovered.ts';
import { progressOf, progressText } from '../../report/compendium.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { cardRows, cardSize, GUTTER } from '../spans/entry-rows.ts';
import { MouseArea } from './mouse-area.tsx';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { SpanRows, Words } from './words.tsx';

interface Props {
  readonly entry: CompendiumEntry;
  readonly discovered: Discovered;
  /** Called for a click on a card that is too short for its entry. */
  onReadAll(): void;
}

/** A compendium entry in full: its picture beside its figures, with its rule below. */
export function EntryCard({ entry, discovered, onReadAll }: Props): ReactElement {
  const { layout, terminal } = useAppContext();
  const { art, name } = entry;
  const { beside, below, cut } = cardRows(entry, layout);
  const progress = progressText(entry, discovered);
  const offer = ` ${terminal.abilities.touch ? 'Tap' : 'Press Enter'} to read it all `;
  return (
    <MouseArea onClick={cut ? onReadAll : undefined}>
      <Panel
        footer={cut && <Words spans={[{ text: offer, tone: 'accent' }]} />}
        {...cardSize(layout)}
        title={{ text: name, tone: 'accent' }}
        badge={
          progress ? [{ text: ` ${progress} `, tone: progressOf(entry, discovered) ? 'good' : 'muted' }] : []
        }
      >
        <Box columnGap={GUTTER} flexShrink={0}>
          {art && <Sprite art={art} />}
          <Box flexDirection="column">
            <SpanRows rows={beside} />
          </Box>
        </Box>
        <SpanRows rows={below} />
      </Panel>
    </MouseArea>
  );
}
