/** The lines that stay in the terminal after the game has closed. */
export class Parting {
  private readonly topics = new Map<string, () => readonly string[]>();

  /** `lines` is asked at the very end, and replaces whatever was to be said on the same topic. */
  say(topic: string, lines: () => readonly string[]): void {
    this.topics.set(topic, lines);
  }

  get lines(): string[] {
    return [...this.topics.values()].flatMap((lines) => lines());
  }
}
