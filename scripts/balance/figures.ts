export function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}

export function points(value: number): string {
  return `${value < 0 ? '' : '+'}${value.toFixed(1)}`;
}

export function verdict(met: boolean): string {
  return met ? 'met' : '**missed**';
}
