import type { Line } from '../../../engine/view.ts';
import { counted, listed } from '../../../text/figures.ts';
import type { Move } from '../battle/records.ts';
import { nameOf } from '../content/catalog.ts';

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

/** Such as "Spiderling x2". */
export function helpText(help: readonly string[]): string {
  const names = [...new Set(help)].map((id) => {
    const count = help.filter((other) => other === id).length;
    return count > 1 ? `${nameOf(id)} x${count}` : nameOf(id);
  });
  return listed(names);
}
