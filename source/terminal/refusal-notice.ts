/** How long the notice about a stopped key outlasts that key, so that it can be read. */
const NOTICE_MS = 2000;

/** Times the notice that tells a player that a key is being ignored. `tell` hears when it starts and ends. */
export class RefusalNotice {
  private readonly tell: (refusing: boolean) => void;
  private timer: NodeJS.Timeout | undefined;

  constructor(tell: (refusing: boolean) => void) {
    this.tell = tell;
  }

  start(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), NOTICE_MS);
    this.tell(true);
  }

  end(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.tell(false);
  }
}
