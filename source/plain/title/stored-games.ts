// The questions by which a player in plain mode finds a stored game.

import type { Menu } from '../../engine/facts/menu.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import type { Summary } from '../../records/summary.ts';
import { localTime, unfinishedText } from '../../report/games.ts';
import { raceResultLines } from '../../report/result.ts';
import { shared } from '../../report/share.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { withFullStop } from '../../text/figures.ts';
import type { Dialogue } from '../dialogue.ts';
import type { PlainHost } from '../host.ts';
import { labelLines } from '../menu-lines.ts';

/** The id of the unfinished game to go on with, or undefined if the player goes back. A lone game needs no question. */
export async function askWhichGame(
  dialogue: Dialogue,
  games: readonly Summary[],
): Promise<string | undefined> {
  if (games.length <= 1) return games[0]?.id;
  const menu: Menu = {
    intro: [],
    prompt: 'Which game will you continue?',
    listing: 'labels',
    options: games.map((game) => ({
      id: game.id,
      label: `${unfinishedText(game)}, played ${localTime(game.played)}`,
    })),
  };
  for (;;) {
    dialogue.say(labelLines(menu).map(withFullStop));
    const answer = await dialogue.ask(menu);
    if (typeof answer === 'object') return answer.id;
    if (answer === 'quit' || answer === 'back') return undefined;
  }
}

/** A game's share text, and the result of its race if it was one. It omits the picture, which a screen reader would spell. */
export function resultLines({ invitation }: PlainHost, journal: Journal): string[] {
  const share = attempt(() => shared(journal, 'none'));
  return [
    ...raceResultLines(journal),
    ...(share instanceof Refusal
      ? [`No share text: ${share.message}`]
      : [...share.heading, invitation(share.code)]),
  ];
}

/** Follows the plain title's history, and tells the result of any game that the player names. */
export async function askForResults(host: PlainHost): Promise<void> {
  const { dialogue, store } = host;
  for (;;) {
    const id = await dialogue.askText(
      "Say a game's id for its result and share text, or a blank line to go back",
    );
    if (id === undefined) return;
    const journal = await attemptSoon(() => store.read(id));
    dialogue.say(journal instanceof Refusal ? [`No result: ${journal.message}`] : resultLines(host, journal));
  }
}
