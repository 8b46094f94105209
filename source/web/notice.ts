import { element } from './elements.ts';

const dialog = element('notice', HTMLDialogElement);

/** Shows plain text in a dialog over the game, until its button or Esc is pressed. Either calls `pressed`. */
export function showNotice(text: string, button: string, pressed?: () => void): void {
  element('notice-text', HTMLElement).textContent = text;
  element('notice-button', HTMLElement).textContent = button;
  dialog.onclose = pressed ?? null;
  if (!dialog.open) dialog.showModal();
}

export function hideNotice(): void {
  dialog.onclose = null;
  dialog.close();
}

/** The text of the open notice, or an empty string if no notice is open. */
export function noticeText(): string {
  return dialog.open ? (element('notice-text', HTMLElement).textContent ?? '') : '';
}
