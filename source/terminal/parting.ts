/** The lines that stay in the terminal after the game has closed. */
export class Parting {
  private readonly topics = new Map<string, () => readonly string[]>();

  /** Registers the lines for a topic, replacing any earlier ones. `lines` is not called until the game closes. */
  say(topic: string, lines: () => readonly string[]): void {
    this.topics.set(topic, lines);
  }

  get lines(): string[] {
    return [...this.topics.values()].flatMap((lines) => lines());
  }
}
