import type { Channel } from '../../plain/dialogue.ts';
import { printable } from '../../text/outside.ts';

/** How many turns stay on the page. The game's `log` tells the rest. */
const KEPT_TURNS = 100;
/** A screen reader ignores a live region that changes while it is still announcing the page. */
const SETTLE_MS = 500;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Plain mode as real text. Only the latest turn is in the live region, so a screen reader says it once and does not
 * repeat the player's answer. Earlier turns stay above it, to be read at will.
 */
export class PlainView implements Channel {
  private readonly earlier = make('div', { id: 'plain-earlier' });
  private readonly latest = make('div', { id: 'plain-latest' });
  private readonly input = make('input', {
    id: 'plain-answer',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    enterKeyHint: 'send',
  });
  private readonly tools = make('div', { id: 'plain-tools' });
  private readonly settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  private readonly unsaid: string[] = [];
  /** Answers that were sent before the game asked for them. */
  private readonly typedAhead: string[] = [];
  private onAnswer: (() => void) | undefined;

  constructor() {
    this.latest.setAttribute('aria-live', 'polite');
    const form = make(
      'form',
      {},
      make('label', { htmlFor: this.input.id }, 'Your answer'),
      this.input,
      make('button', {}, 'Send'),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.typedAhead.push(this.input.value);
      this.input.value = '';
      this.input.focus();
      this.onAnswer?.();
    });
    const text = make('div', { id: 'plain-text' }, this.earlier, this.latest);
    document.body.append(
      make('main', { id: 'plain' }, make('h1', {}, 'Monster Masher'), text, form, this.tools),
    );
    this.input.focus();
  }

  /** Adds a button below the input. `act` resolves to a notice, which is said at once. */
  addTool(label: string, act: () => Promise<string>): void {
    this.tools.append(make('button', { onclick: async () => this.show([await act()]) }, label));
  }

  /** Lines wait for the next prompt, so that a whole turn reaches a screen reader as one announcement. */
  say(lines: readonly string[]): void {
    this.unsaid.push(...lines);
  }

  async hear(prompt = ''): Promise<string> {
    await this.settled;
    this.show([...this.unsaid.splice(0), prompt.replace(/(?<=[?.]): $/, '')]);
    if (this.typedAhead.length === 0)
      await new Promise<void>((resolve) => {
        this.onAnswer = resolve;
      });
    const answer = this.typedAhead.shift() ?? '';
    const echo = answer === '' ? [] : [make('p', { className: 'answer' }, `You said: ${printable(answer)}`)];
    this.earlier.append(make('div', {}, make('p', {}, this.latest.textContent ?? ''), ...echo));
    this.latest.replaceChildren();
    if (this.earlier.childElementCount > KEPT_TURNS) this.earlier.firstElementChild?.remove();
    return answer;
  }

  /** Adds the lines as one piece of text. Of several paragraphs that arrive together, Orca says only the last. */
  private show(lines: readonly string[]): void {
    this.latest.append(`${lines.filter((line) => line.trim() !== '').join('\n')}\n`);
    this.latest.scrollIntoView({ block: 'end' });
  }
}
