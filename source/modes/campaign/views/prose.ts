import type { Line } from '../../../engine/view.ts';
import { counted } from '../../../text/figures.ts';
import type { Move } from '../battle/records.ts';

/** "a, b and c". */
export function listed(items: readonly (string | number)[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');
}

/** As many of `names` as fit in `width`, and a count of the rest. */
export function listedWithin(names: readonly string[], width: number): string {
  for (let shown = names.length; shown > 1; shown--) {
    const rest = shown < names.length ? ` +${names.length - shown} more` : '';
    const text = names.slice(0, shown).join(', ') + rest;
    if (text.length <= width) return text;
  }
  return names.length > 1 ? `${names[0]} +${names.length - 1} more` : names.join('');
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** What a move costs, such as "quick, rests 2". */
export function costText({ quick, focus, cooldown }: Move): string {
  return [
    quick && 'quick',
    focus > 0 && `${focus} Focus`,
    cooldown > 0 && `rests ${counted(cooldown, 'turn')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Groups of lines with a blank one between them. Empty groups are left out. */
export function paragraphs(...groups: readonly (readonly Line[])[]): Line[] {
  return groups
    .filter(({ length }) => length > 0)
    .flatMap((group, index) => (index > 0 ? [{ text: '' }, ...group] : group));
}

/** A move in full. */
export function moveLine(move: Move): string {
  const cost = move.kind === 'drafted' ? ` (${costText(move)})` : '';
  return `${move.name}${cost}: ${move.text}`;
}
