import { element } from './elements.ts';

const dialog = element('notice', HTMLDialogElement);

/** Says something over the game, as plain text, until its one button is pressed. Esc counts as that too. */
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

/** Empty while none is on show. */
export function noticeText(): string {
  return dialog.open ? (element('notice-text', HTMLElement).textContent ?? '') : '';
}
