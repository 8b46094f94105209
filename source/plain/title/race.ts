import { attempt, Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { Incomplete } from '../../share/envelope.ts';
import { challengeFrom, type Race } from '../../share/race.ts';
import type { PlainHost } from '../host.ts';

const QUESTION = "Paste a code, or say a game's id from the history, or a blank line to go back";

/** The plain title's Race. A pasted code may span several lines. `first` is a line that was already read. */
export async function askForRace(
  { dialogue, openRival }: PlainHost,
  first?: string,
): Promise<Race | undefined> {
  const opening = first ?? (await dialogue.askText(QUESTION));
  if (opening === undefined) return undefined;
  for (const lines = [opening]; ; ) {
    const rival = await attemptSoon(() => openRival(lines.join('\n')));
    const race = attempt(() =>
      challengeFrom(() => {
        if (rival instanceof Refusal) throw rival;
        return rival;
      }),
    );
    if (!(race instanceof Refusal)) return race;
    // The prompt is shown only once, since the rest of a paste is already on its way.
    const prompt = lines.length === 1 ? 'The rest of the code, or a blank line to stop: ' : '';
    const more = race instanceof Incomplete ? await dialogue.hear(prompt) : '';
    if (more === '' || /^(?:q|quit|back)$/.test(more)) {
      dialogue.say([`No race: ${race.message}`]);
      return undefined;
    }
    lines.push(more);
  }
}
