import { linkTo } from './links.ts';
import { showNotice } from './notice.ts';

/** Copies text to the clipboard, and returns whether that worked. If not, the text is shown to be copied by hand. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showNotice(text, 'Close');
    return false;
  }
}

/**
 * Shares a link to a code by a phone's share sheet or by the clipboard. Returns the notice that tells how that
 * went.
 */
export async function share(code: string, text: string, touch: boolean): Promise<string> {
  const link = linkTo(code);
  const message = `${text}\n${link ?? code}`;
  if (touch && navigator.share) {
    try {
      await navigator.share({ text: message });
      return 'Shared.';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return 'Not shared.';
    }
  }
  if (!(await copy(message))) return 'This browser would not copy it.';
  return link ? 'Link copied.' : 'Code copied.';
}
