import { element } from './elements.ts';

/** A button of a notice. Pressing it closes the notice, unless the notice blocks the page. */
export interface Action {
  readonly label: string;
  run?(): void;
}

const dialog = element('notice', HTMLDialogElement);
let blocked = false;

dialog.addEventListener('cancel', (event) => blocked && event.preventDefault());
// A browser lets a second Esc close a dialog even if the page objects.
dialog.addEventListener('close', () => blocked && !dialog.open && dialog.showModal());

function buttonFor({ label, run }: Action): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
  button.addEventListener('click', () => {
    hideNotice();
    run?.();
  });
  return button;
}

function fill(text: string, actions: readonly Action[]): void {
  const buttons = actions.map(buttonFor);
  element('notice-text', HTMLElement).textContent = text;
  element('notice-buttons', HTMLElement).replaceChildren(...buttons);
  if (!dialog.open) dialog.showModal();
  buttons[0]?.focus();
}

/** Shows plain text in a dialog over the game. Esc closes it, and so does the last button, whose label is `close`. */
export function showNotice(text: string, close: string, ...actions: readonly Action[]): void {
  if (!blocked) fill(text, [...actions, { label: close }]);
}

export function hideNotice(): void {
  if (!blocked) dialog.close();
}

/** Covers the game with a notice that the player cannot close, and that no other notice replaces. */
export function blockPage(text: string, ...actions: readonly Action[]): void {
  if (blocked) return;
  blocked = true;
  fill(text, actions);
}

export function isBlocked(): boolean {
  return blocked;
}

export function unblockPage(): void {
  blocked = false;
  hideNotice();
}

/** The text of the open notice, or an empty string if no notice is open. */
export function noticeText(): string {
  return dialog.open ? (element('notice-text', HTMLElement).textContent ?? '') : '';
}
