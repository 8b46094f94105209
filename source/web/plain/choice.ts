// The choice between the full screen and plain mode, and the button that changes it.
import { element } from '../elements.ts';
import { PlainView } from './view.ts';

const PLAIN = 'monster-masher plain';

/** A browser may refuse storage. The window's name also outlives a reload, so it then holds the choice for this tab. */
function wasChosen(): boolean {
  try {
    return window.name === PLAIN || localStorage.getItem(PLAIN) !== null;
  } catch {
    return false;
  }
}

/** Reloads the page in the other mode. A reload reopens the game that was being played. */
function switchTo(plain: boolean): void {
  window.name = '';
  try {
    if (plain) localStorage.setItem(PLAIN, 'on');
    else localStorage.removeItem(PLAIN);
  } catch {
    if (plain) window.name = PLAIN;
  }
  location.reload();
}

/**
 * Sets up the page's first button, and returns plain mode's view if the player has chosen it. Call this before the
 * page has loaded, so that the view's input has the focus by then. Otherwise Orca reads the page from the top, and
 * takes typed answers for its own commands.
 */
export function offerPlainMode(): PlainView | undefined {
  const plain = wasChosen();
  const button = element('plain-switch', HTMLButtonElement);
  button.addEventListener('click', () => switchTo(!plain));
  document.body.classList.toggle('plain', plain);
  if (plain) {
    button.textContent = 'Back to the full screen';
    return new PlainView();
  }
  // The game has the focus and uses Tab itself, so a keyboard needs another way to the button.
  addEventListener('keydown', ({ key }) => key === 'F2' && switchTo(true));
  return undefined;
}
