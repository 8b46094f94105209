import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { spoilerLines } from '../../report/notices.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { admit, type Spoiler, spoilerIn } from '../../storage/spoilers.ts';
import { YES_OR_NO } from '../game-keys.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { wrapLines } from '../spans/span.ts';
import { helpPage } from '../text-pages.ts';
import { Chrome, problemNotice } from './chrome.tsx';
import { Overlays } from './overlays.tsx';
import { Rows } from './words.tsx';

const HELP = helpPage([
  {
    title: 'Games on the same seed',
    lines: [
      'A seed gives everyone the same dice and the same puzzle, so a look at another game on your seed counts as help. Finish your own go first, and you can then watch for free. A race gives nothing away.',
    ],
  },
]);

interface Props {
  readonly recording: Journal | undefined;
  readonly children: ReactNode;
}

function Question({ spoiler, onAdmitted }: { readonly spoiler: Spoiler; onAdmitted(): void }): ReactElement {
  const { host, layout, navigation } = useAppContext();
  const { problem, attempt } = useAttempt();
  useKeys({
    y: () => attempt(() => admit(host, spoiler), onAdmitted),
    n: navigation.back,
    escape: navigation.back,
  });
  return (
    <Chrome heading="Look anyway?" notice={problemNotice(problem)} keys={YES_OR_NO}>
      <Box flexDirection="column" padding={1}>
        <Rows lines={wrapLines(spoilerLines(spoiler), layout.width - 2)} />
      </Box>
    </Chrome>
  );
}

/** Holds back a page that shows a recording, and asks first, if seeing it would help the player with a game of their own. */
export function SpoilerGate({ recording, children }: Props): ReactNode {
  const { host } = useAppContext();
  const [spoiler, setSpoiler] = useState(() => recording && spoilerIn(host, recording));
  if (!spoiler) return children;
  return (
    <Overlays pages={HELP}>
      <Question spoiler={spoiler} onAdmitted={() => setSpoiler(undefined)} />
    </Overlays>
  );
}
