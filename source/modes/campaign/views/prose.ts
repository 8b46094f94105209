import type { Line } from '../../../engine/view.ts';
import { capitalised, counted, listed } from '../../../text/figures.ts';
import type { BattleEvent } from '../battle/log.ts';
import type { Move, Rule } from '../battle/records.ts';
import { nameOf } from '../content/catalog.ts';

export function sentence(words: string): string {
  return `${capitalised(words)}.`;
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

/** A record in full. */
export function ruleLine({ name, text }: Rule): string {
  return `${name}: ${text}`;
}

/** A move in full, with its cost. */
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

/** Whom an event is about: a monster, or else "you". */
export function subjectOf(event: BattleEvent): string {
  return 'who' in event && event.who ? nameOf(event.who.id) : 'you';
}
