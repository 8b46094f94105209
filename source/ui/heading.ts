import type { View } from '../engine/view.ts';

/**
 * The two ends of a game's top row. Gold stands here in a battle, and in the hero's strip elsewhere.
 * When the row is too long, the title goes first and then the gold.
 */
export function headingFor(
  title: string,
  { place, purse, screen }: View,
  setup: string,
  width: number,
): { readonly heading: string; readonly corner: string } {
  const corner = screen === 'battle' && purse ? `${purse}   ${setup}` : setup;
  const choices = [
    { heading: `${title}: ${place}`, corner },
    { heading: place, corner },
  ];
  return (
    choices.find((choice) => choice.heading.length + choice.corner.length + 3 <= width) ?? {
      heading: place,
      corner: setup,
    }
  );
}
