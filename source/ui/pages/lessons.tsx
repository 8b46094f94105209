import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { settleSetup } from '../../config/setup.ts';
import { LESSON_COUNT } from '../../game-setup.ts';
import { LESSONS_ADVICE, lessonOffers } from '../../report/lessons.ts';
import { progressIn, startGame } from '../../storage/start-game.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ALL_FREE, Menu, type MenuItem } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Rows } from '../components/words.tsx';
import { type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { moveHint, PICK_HINT } from '../key-hints.ts';
import { wrapLines } from '../spans/span.ts';

const HELP: readonly HelpSection[] = [
  { title: 'Lessons', lines: [`Each lesson is a short fight with one answer. ${LESSONS_ADVICE}`] },
  keysHelp(...MENU_KEYS),
];

/** The list of the lessons. The cursor starts on the first lesson that is not solved. */
function Lessons(): ReactElement {
  const { host, theme, layout, navigation } = useAppContext();
  const { problem, attempt } = useAttempt();
  const [progress] = useState(() => progressIn(host));
  const offers = lessonOffers(progress.solved);
  const [cursor, setCursor] = useState(offers[progress.lesson - 1]?.id);
  useKeys({ escape: navigation.back });

  function choose(id: string): void {
    const offer = offers.find((candidate) => candidate.id === id);
    if (!offer) return;
    attempt(
      () => startGame(host, settleSetup(offer.mode, offer.requested, host.config, host.clock())),
      (saved) => navigation.go({ page: 'play', saved }),
    );
  }

  const items = offers.map(
    ({ id, label, solved }): MenuItem => ({
      id,
      cells: [{ text: label }, { text: solved ? 'solved' : '', tone: 'good' }],
    }),
  );
  return (
    <Chrome
      heading="Lessons"
      corner={`${progress.solved.size} of ${LESSON_COUNT} solved`}
      notice={problemNotice(problem) ?? { text: offers.find(({ id }) => id === cursor)?.detail ?? '' }}
      keys={[moveHint(theme.glyphs.upDown), PICK_HINT, ['Esc', 'back']]}
    >
      <Box flexDirection="column" paddingX={1} paddingY={1} flexShrink={0}>
        <Rows lines={wrapLines([LESSONS_ADVICE], layout.width - 2)} />
      </Box>
      <Menu isFree={ALL_FREE} items={items} cursor={cursor} onMove={setCursor} onChoose={choose} />
    </Chrome>
  );
}

export const LessonsPage = withHelp(HELP, Lessons);
