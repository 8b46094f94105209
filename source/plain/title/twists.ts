import { TWISTS } from '../../modes/start-options.ts';
import { quote } from '../../text/outside.ts';
import { type Dialogue, simplify } from '../dialogue.ts';

/** Asks for the twists of a custom run. Returns undefined if the player goes back. */
export async function askForTwists(dialogue: Dialogue): Promise<string[] | undefined> {
  dialogue.say(TWISTS.map(({ name, text }, index) => `${index + 1}. ${name}: ${text}`));
  for (;;) {
    const answer = await dialogue.askText(
      'Which twists, by number or name with commas between, or a blank line to go back?',
    );
    if (answer === undefined) return undefined;
    const said = answer
      .split(/,|(?<=\d) +(?=\d)/)
      .map(simplify)
      .filter(Boolean);
    const found = said.map(
      (word) => TWISTS.find(({ id, name }, index) => [id, simplify(name), `${index + 1}`].includes(word))?.id,
    );
    const unknown = said[found.indexOf(undefined)];
    if (unknown === undefined) return found.filter((id) => id !== undefined);
    dialogue.say([`No twist is called ${quote(unknown)}.`]);
  }
}
