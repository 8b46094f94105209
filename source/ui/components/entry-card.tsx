import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CompendiumEntry } from '../../modes/compendium.ts';
import type { Discovered } from '../../records/discovered.ts';
import { progressOf, progressText } from '../../report/compendium.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { cardRows, cardSize, GUTTER } from '../spans/entry-rows.ts';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { SpanRows } from './words.tsx';

interface Props {
  readonly entry: CompendiumEntry;
  readonly discovered: Discovered;
}

/** A compendium entry in full: its picture beside its figures, with its rule below. */
export function EntryCard({ entry, discovered }: Props): ReactElement {
  const { layout } = useAppContext();
  const { art, name } = entry;
  const { beside, below } = cardRows(entry, layout);
  const progress = progressText(entry, discovered);
  return (
    <Panel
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
  );
}
