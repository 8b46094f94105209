import { MONSTERS, type MonsterId } from './content/monsters/index.ts';
import type { RoomKind } from './state.ts';

export const ROOM_NAMES: Readonly<Record<RoomKind, string>> = {
  fight: 'Fight',
  elite: 'Elite',
  camp: 'Camp',
  event: 'Event',
  boss: 'The Wizard',
};

export function nameOf(monster: MonsterId): string {
  return MONSTERS[monster].name;
}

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
