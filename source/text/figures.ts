/** Writes a chance as a percentage. A chance that is only near 0% or 100% is shown as `<0.1%` or `>99.9%`. */
export function percent(chance: number, places = 1): string {
  const step = 10 ** -places;
  const shown = (chance * 100).toFixed(places);
  if (Number(shown) === 100 && chance < 1 - 1e-12) return `>${(100 - step).toFixed(places)}%`;
  if (Number(shown) === 0 && chance > 1e-12) return `<${step.toFixed(places)}%`;
  return `${shown}%`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Lines up rows of cells in columns. */
export function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** Joins items as a sentence does: "a, b and c". */
export function listed(items: readonly (string | number)[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('');
}

/** Lists as many `names` as fit in `width`, and counts the rest: "a, b +3 more". */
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
  return `${capitalised(words)}.`;
}

/** Ends a phrase with a full stop, unless it has an ending of its own. */
export function withFullStop(text: string): string {
  return /[.!?:"]$/.test(text) ? text : `${text}.`;
}

export function withoutFullStop(text: string): string {
  return text.replace(/\.$/, '');
}
