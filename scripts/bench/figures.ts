import { at } from '../../source/engine/lists.ts';

/** A measure, what was found, and what it is held to. */
export type Row = readonly [measure: string, result: string, target: string];

export function median(values: readonly number[]): number {
  return at(
    values.toSorted((one, other) => one - other),
    Math.floor(values.length / 2),
  );
}

/** Takes the measures in turn, so that a busy moment falls on all alike, and gives their medians. */
export async function sideBySide<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = Object.entries<() => Promise<number>>(measures).map(([name, take]) => ({
    name,
    take,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { take, values } of samples) values.push(await take());
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

export function ratio(value: number, base: number, unit = 'ms'): string {
  if (Number.isNaN(base)) return `${value.toFixed(1)} ${unit}`;
  const places = base < 10 ? 2 : 0;
  return `${(value / base).toFixed(2)}x (${value.toFixed(places)} against ${base.toFixed(places)} ${unit})`;
}
