import { type Menu, type Option, withVariants } from '../engine/facts/menu.ts';
import { detailOf } from '../words/options.ts';
import type { Voice } from './spoken.ts';
import { promptText } from './wording.ts';

export class InputEnded extends Error {}

/** Where plain mode's lines go and its answers come from: a terminal's streams, or a web page. */
export interface Channel {
  say(lines: readonly string[]): void;
  /** The next answer, asked for with `prompt` if there is one. Throws `InputEnded` if no answer can come. */
  hear(prompt?: string): Promise<string>;
}

/** What a player may say in place of an option. */
type Aside = 'quit' | 'help' | 'inspect' | 'log' | 'coach' | 'back' | 'abandon';

const ASIDES: ReadonlyMap<string, Aside> = new Map([
  ['q', 'quit'],
  ['quit', 'quit'],
  ['?', 'help'],
  ['help', 'help'],
  ['i', 'inspect'],
  ['inspect', 'inspect'],
  ['l', 'log'],
  ['log', 'log'],
  ['c', 'coach'],
  ['coach', 'coach'],
  ['back', 'back'],
  ['abandon', 'abandon'],
]);

/** Other names for Attack and Defend, which the original assignments and students' own programs use. */
const ALIASES: ReadonlyMap<string, string> = new Map([
  ['a', 'attack'],
  ['d', 'defend'],
  ['defense', 'defend'],
  ['defence', 'defend'],
]);

export function simplify(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, ' ').replace(/^the /, '');
}

function match(menu: Menu, answer: string): Option | undefined {
  const said = simplify(answer);
  if (/^\+?\d+\.?$/.test(said)) return menu.options[Number.parseInt(said, 10) - 1];
  const name = ALIASES.get(said) ?? said;
  return (
    withVariants(menu).find(({ label }) => simplify(label) === name) ??
    menu.options.find(({ key, shortcut }) => (key ?? shortcut) === name) ??
    withVariants(menu).find(({ id }) => id.split(':').at(-1) === name)
  );
}

function numbersOf({ options }: Menu): string {
  return options.length > 1 ? `a number from 1 to ${options.length}` : '1';
}

function refusalOf(option: Option): string {
  return `${option.label} cannot be picked now: ${detailOf(option)}.`;
}

/** Plain mode's input and output: it writes lines and prompts, and reads answers a line at a time. */
export class Dialogue {
  private readonly channel: Channel;

  constructor(channel: Channel) {
    this.channel = channel;
  }

  /** The same dialogue, with every line rewritten by `voice`. Prompts stay as they are, since scripts wait for them. */
  voiced(voice: Voice): Dialogue {
    const { channel } = this;
    return new Dialogue({
      say: (lines) => channel.say(lines.map(voice)),
      hear: (prompt) => channel.hear(prompt),
    });
  }

  say(lines: readonly string[]): void {
    if (lines.length > 0) this.channel.say(lines);
  }

  /** Asks for words of the player's own. A blank line, `back` or `q` leaves the question unanswered. */
  async askText(question: string): Promise<string | undefined> {
    const answer = await this.hear(`${question}: `);
    return /^(?:|back|q|quit)$/i.test(answer) ? undefined : answer;
  }

  /** The next answer. Without a prompt, nothing at all is written. */
  async hear(prompt?: string): Promise<string> {
    return (await this.channel.hear(prompt)).trim();
  }

  async agrees(question: string): Promise<boolean> {
    return /^y(?:es)?$/i.test(await this.hear(`${question} Say yes or no: `));
  }

  /**
   * Asks until the answer is an open option or an aside. `reply` sees any answer that names no option. It may
   * return lines to say before asking again, or an option to pick.
   */
  async ask(
    menu: Menu,
    reply?: (said: string) => readonly string[] | Option | undefined,
  ): Promise<Option | Aside> {
    for (;;) {
      const answer = await this.hear(promptText(menu));
      const option = match(menu, answer);
      if (option && !option.lockedBy) return option;
      const lines = option ? [refusalOf(option)] : reply?.(answer);
      if (lines && 'id' in lines) return lines;
      const aside = ASIDES.get(answer.toLowerCase());
      if (!lines && aside) return aside;
      this.say(
        lines ?? [`Please answer with ${numbersOf(menu)} or an option's whole name; ? is help and q quits.`],
      );
    }
  }
}
