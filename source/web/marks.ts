/** A yes or no that outlives the page. Where the browser refuses storage, a mark is never set. */
export class Mark {
  private readonly key: string;
  private readonly area: 'localStorage' | 'sessionStorage';

  /** A mark in `sessionStorage` belongs to one tab, and a mark in `localStorage` to the whole browser. */
  constructor(name: string, area: 'localStorage' | 'sessionStorage') {
    this.key = `monster-masher:${name}`;
    this.area = area;
  }

  get isSet(): boolean {
    try {
      return window[this.area].getItem(this.key) !== null;
    } catch {
      return false;
    }
  }

  set(on: boolean): void {
    try {
      if (on) window[this.area].setItem(this.key, 'yes');
      else window[this.area].removeItem(this.key);
    } catch {
      // The browser has blocked storage. Saving a game fails for the same reason, and that failure is shown to the player.
    }
  }
}
