import { useState } from 'react';
import { shared } from '../../report/share.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { useAppContext } from './use-app-context.ts';
import { useAttempt } from './use-attempt.ts';

interface Sharing {
  /** Shares the game. Undefined for a game that cannot be shared. */
  readonly share: (() => void) | undefined;
  /** The notice that tells how the sharing went. */
  readonly said: string | undefined;
  readonly problem: string | undefined;
}

/** A terminal never says whether it copied, and tmux by default does not. So these words claim no copy. */
const ASKED_TO_COPY = 'Asked the terminal to copy the code. It is printed when you quit.';

/** Shares a finished game's picture and code: on the clipboard in a terminal, and as a link on the web page. */
export function useShare(saved: Pick<SavedGame, 'game' | 'practice' | 'recording'>): Sharing {
  const { host, terminal, theme } = useAppContext();
  const { problem, attempt } = useAttempt();
  const [said, setSaid] = useState<string>();
  const { result, setup } = saved.game;
  function share(): void {
    attempt(
      () => shared(saved.recording(), theme.ascii ? 'ascii' : 'emoji'),
      ({ code, heading, picture, text }) => {
        if (host.page) return void host.page.share(code, [...heading, ...picture].join('\n')).then(setSaid);
        terminal.copy(text);
        terminal.sayOnParting('code', () => [text]);
        setSaid(ASKED_TO_COPY);
      },
    );
  }
  return {
    share: result && !saved.practice && setup.lesson === undefined ? share : undefined,
    said,
    problem,
  };
}
