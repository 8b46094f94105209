import { attempt, Refusal } from '../engine/refusal.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { Incomplete } from '../share/envelope.ts';
import { type Race, raceAgainst } from '../share/race.ts';
import { openRival } from './named-game.ts';

/** The plain title's Race. A pasted code may come in several lines, of which `first` is already said. */
export async function askForRace(dialogue: Dialogue, first?: string): Promise<Race | undefined> {
  const question = "Paste a code, or say a game's id from the history, or a blank line to go back";
  for (let text = first ?? (await dialogue.askText(question)); text !== undefined; ) {
    const pasted = text;
    const race = attempt(() => raceAgainst(openRival(pasted)));
    if (!(race instanceof Refusal)) return race;
    const more =
      race instanceof Incomplete ? await dialogue.askText('More of it, or a blank line to stop') : undefined;
    if (more === undefined) dialogue.say([`No race: ${race.message}`]);
    text = more && `${text}\n${more}`;
  }
  return undefined;
}
