import type { Advice } from '../coach/advice.ts';
import type { Game } from '../engine/game.ts';
import type { Menu } from '../engine/view.ts';
import type { Dialogue } from './dialogue.ts';
import { adviceLines, eventLines, menuLines } from './wording.ts';

/** A game, saved or not. */
export interface Table {
  readonly game: Game;
  /** Why it is not being saved, if it should be. */
  readonly warning?: string;
  choose(choice: string): void;
}

export type Coach = (game: Game) => Advice;

const ANSWERS_HELP =
  "Answer with an option's number or name. Say inspect to look around, back to leave a submenu, or quit.";

/** The choice that the player makes, or undefined if they quit. */
async function decide(
  dialogue: Dialogue,
  game: Game,
  top: Menu,
  advice?: Advice,
): Promise<string | undefined> {
  const { tip, inspect = [] } = game.view;
  for (let menu = top; ; ) {
    dialogue.say([
      ...menuLines(menu, menu === top ? tip : undefined),
      ...(advice ? adviceLines(menu, advice) : []),
    ]);
    const answer = await dialogue.ask(menu);
    if (answer === 'quit') return undefined;
    if (answer === 'help') dialogue.say([...game.mode.help, ANSWERS_HELP]);
    else if (answer === 'inspect')
      dialogue.say(inspect.flatMap(({ title, lines }) => [`${title}:`, ...lines]));
    else if (answer === 'back') menu = top;
    else if (answer.submenu) menu = answer.submenu;
    else return answer.id;
  }
}

/** Plays until the game ends or the player quits. A resumed game first tells its story so far. */
export async function playPlain(dialogue: Dialogue, table: Table, coach?: Coach): Promise<void> {
  const { game } = table;
  let told = 0;
  let warned: string | undefined;
  for (;;) {
    if (table.warning && table.warning !== warned) dialogue.say([`Warning: ${table.warning}`]);
    warned = table.warning;
    dialogue.say(eventLines(game.log.slice(told), told === 0));
    told = game.log.length;

    const { menu } = game.view;
    if (!menu) return;
    const choice = await decide(dialogue, game, menu, coach?.(game));
    if (choice === undefined) return;
    table.choose(choice);
  }
}
