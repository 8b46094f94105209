import { advise } from '../coach/adviser.ts';
import { ask } from '../coach/question.ts';
import type { Game } from '../engine/game.ts';
import type { Menu, View } from '../engine/view.ts';
import type { Dialogue } from './dialogue.ts';
import { adviceLines, eventLines, menuLines } from './wording.ts';

/** A game, saved or not. */
export interface Table {
  readonly game: Game;
  /** Why it is not being saved, if it should be. */
  readonly warning?: string;
  /** Set once the coach has been heard. */
  coached?: boolean;
  choose(choice: string): void;
}

const ANSWERS_HELP =
  "Answer with an option's number or name. You can also say inspect, log, coach (on or off), back (out of a submenu) or quit.";

/** A resumed game is told from this many lines back, since a listener cannot skim. */
const RECAP_LINES = 60;

/** One game, told a line at a time. */
export class PlainGame {
  private readonly dialogue: Dialogue;
  private readonly table: Table;
  private coaching: boolean;

  constructor(dialogue: Dialogue, table: Table, coaching: boolean) {
    this.dialogue = dialogue;
    this.table = table;
    this.coaching = coaching;
  }

  /** Plays until the game ends or the player quits. */
  async play(): Promise<void> {
    const { dialogue, table } = this;
    const { game } = table;
    let told = Math.max(0, game.log.length - RECAP_LINES);
    let warned: string | undefined;
    if (told > 0) dialogue.say([`${told} earlier lines are left out. Say log to hear them all.`]);
    for (;;) {
      if (table.warning && table.warning !== warned) dialogue.say([`Warning: ${table.warning}`]);
      warned = table.warning;
      dialogue.say(eventLines(game.log.slice(told), told === 0));
      told = game.log.length;

      const { view } = game;
      const choice = view.menu && (await this.decide(view, view.menu));
      if (choice === undefined) return;
      table.choose(choice);
    }
  }

  /** The choice that the player makes, or undefined if they quit. */
  private async decide(view: View, top: Menu): Promise<string | undefined> {
    const { dialogue, table } = this;
    const { mode, known, log } = table.game;
    const asides = {
      help: (): string[] => [...mode.help, ANSWERS_HELP],
      inspect: (): string[] => (view.inspect ?? []).flatMap(({ title, lines }) => [`${title}:`, ...lines]),
      log: (): string[] => eventLines(log, true),
    };
    for (let menu = top; ; ) {
      dialogue.say(menuLines(menu, menu === top ? view.tip : undefined));
      if (this.coaching) dialogue.say(adviceLines(menu, advise(ask(mode.id, known))));
      table.coached ||= this.coaching;

      const answer = await dialogue.ask(menu);
      if (answer === 'quit') return undefined;
      if (answer === 'back') menu = top;
      else if (answer === 'coach') this.coaching = !this.coaching;
      else if (typeof answer === 'string') dialogue.say(asides[answer]());
      else if (answer.submenu) menu = answer.submenu;
      else return answer.id;
    }
  }
}
