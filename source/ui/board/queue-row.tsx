import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Impact } from '../../engine/facts/preview.ts';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Pose } from '../shot.ts';
import type { Span } from '../spans/span.ts';
import { FighterBar, FighterName, Tags } from './fighter-plate.tsx';
import { Lookable } from './lookable.tsx';
import { wholeLook } from './looks.ts';

interface Props {
  readonly fighter: Fighter;
  readonly pose: Pose;
  readonly impact?: Impact;
  readonly draining: boolean;
  readonly sign?: Span;
  readonly mark?: Span;
}

export const QUEUE_ROWS = 2;
const NAME_WIDTH = 17;

/** A monster behind the front, on a narrow screen: its name and its sign, over its bar and its tags. */
export function QueueRow({ sign, mark, ...plate }: Props): ReactElement {
  const { layout, terminal } = useAppContext();
  const width = layout.width - 2;
  const { fighter, pose } = plate;
  return (
    <Lookable
      id={terminal.abilities.touch ? wholeLook(fighter) : fighter.key}
      width={width}
      height={QUEUE_ROWS}
      flexDirection="row"
    >
      <Box flexDirection="column" width={NAME_WIDTH} flexShrink={0}>
        <FighterName {...plate} />
        <FighterBar {...plate} width={NAME_WIDTH - 1} />
      </Box>
      <Box flexDirection="column">
        <Words spans={sign ? [sign] : []} />
        {mark ? (
          <Words spans={[mark]} />
        ) : (
          pose.health > 0 && <Tags fighter={fighter} width={width - NAME_WIDTH} height={1} />
        )}
      </Box>
    </Lookable>
  );
}
