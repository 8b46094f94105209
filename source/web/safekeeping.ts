import type { Summary } from '../records/summary.ts';
import type { Keeper } from '../storage/store.ts';
import { element } from './elements.ts';
import { Mark } from './marks.ts';
import { type Action, noticeText, showNotice } from './notice.ts';
import { exportSaves } from './transfer.ts';

/** How many turns, over all games, a player would mind losing. */
const TURNS_WORTH_KEEPING = 20;

const AT_RISK =
  'This browser has not promised to keep your saves. It may delete them when it is short of room, and a private window deletes them when it closes.';
const IN_SAFARI =
  'Safari also deletes them after seven days without a visit, unless you play from the Home Screen or the Dock. To move there, export your saves, add this page from the Share menu, open it, and import them.';
const EXPORTING = 'Export downloads a copy. Import brings it back, in this browser or in another.';
const BY_FILE_NAME =
  'Firefox keeps saves by the name and folder of this file. To bring games from another copy, use Export in its Settings and Import here.';

const warned = new Mark('warned-of-loss', 'localStorage');

// No feature test can tell these browsers' habits without setting them off.
const isFirefox = navigator.userAgent.includes('Firefox/');
const isWebKit = navigator.vendor.startsWith('Apple');

function isWorthKeeping(games: readonly Summary[]): boolean {
  const turns = games.reduce((sum, game) => sum + game.turns, 0);
  return turns >= TURNS_WORTH_KEEPING || games.some(({ result, lesson }) => result === 'won' && !lesson);
}

/** Puts a question to the browser's storage manager. Plain HTTP has none, and so promises nothing. */
async function ask(question: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await (question === 'persist' ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    return false;
  }
}

/**
 * Asks the browser to keep the saves, and tells the player where they are not safe. It does so as the page opens
 * and at the title, never in the middle of play.
 */
export class Safekeeping {
  private readonly keeper: Keeper;
  private atTitle = true;

  constructor(keeper: Keeper) {
    this.keeper = keeper;
  }

  /** Call this before play starts: as the page opens, and at plain mode's title. */
  start(): void {
    if (isFirefox && location.protocol === 'file:' && this.keeper.store.list('history').games.length === 0)
      Object.assign(element('aside', HTMLElement), { textContent: BY_FILE_NAME, hidden: false });
    void this.check(() => true);
  }

  setAtTitle(atTitle: boolean): void {
    if (atTitle === this.atTitle) return;
    this.atTitle = atTitle;
    if (atTitle) void this.check(() => this.atTitle);
    else element('aside', HTMLElement).hidden = true;
  }

  /** `isQuiet` is asked after the browser has answered, since the player may have begun a game by then. */
  private async check(isQuiet: () => boolean): Promise<void> {
    const { store } = this.keeper;
    // A store that has refused to open already says that nothing is saved.
    if (store.settings().problem || !isWorthKeeping(store.list('history').games)) return;
    // Firefox answers `persist` with a prompt, so there it is asked only from a button. The others answer silently.
    if (await ask(isFirefox ? 'persisted' : 'persist')) return;
    if (warned.isSet || noticeText() || !isQuiet()) return;
    warned.set(true);
    const asking = { label: 'Ask Firefox to keep them', run: () => this.askAloud() };
    this.warn(...(isFirefox && navigator.storage ? [asking] : []));
  }

  private async askAloud(): Promise<void> {
    if (!(await ask('persist')) && this.atTitle) this.warn();
  }

  private warn(...actions: readonly Action[]): void {
    const text = [AT_RISK, ...(isWebKit ? [IN_SAFARI] : []), EXPORTING].join('\n\n');
    const run = async (): Promise<void> => showNotice(await exportSaves(this.keeper), 'Close');
    showNotice(text, 'Not now', ...actions, { label: 'Export', run });
  }
}
