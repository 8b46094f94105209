// An upright map has its lanes side by side, so the words that place a room run from left to right.
import type { Menu } from '../engine/facts/menu.ts';

const SIDES: Readonly<Record<string, string>> = {
  top: 'far left',
  upper: 'left',
  lower: 'right',
  bottom: 'far right',
};

const PLACE = /top|upper|middle|lower|bottom/g;
/** A room's place in its label, as in "Fight (top)", or a list of exits, as in "Then top or middle." */
const PLACING = new RegExp(`\\((?:${PLACE.source})\\)|Then (?:${PLACE.source}|, | or )+\\.`, 'g');

/** A text about the map, with each room placed as an upright map shows it. */
export function uprightText(text: string): string {
  return text.replace(PLACING, (placing) => placing.replace(PLACE, (place) => SIDES[place] ?? place));
}

export function uprightMenu(menu: Menu): Menu {
  if (!menu.options.some(({ room }) => room)) return menu;
  return {
    ...menu,
    options: menu.options.map((option) => ({ ...option, label: uprightText(option.label) })),
  };
}
