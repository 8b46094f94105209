import type { Menu, Option } from '../engine/facts/menu.ts';
import { uprightMenu } from '../words/upright.ts';

/** The options that a letter picks. */
export function keyedOptions(menu: Menu | undefined): (Option & { readonly key: string })[] {
  return (menu?.options ?? []).flatMap((option) => (option.key ? { ...option, key: option.key } : []));
}

export function hasRow({ key }: Option): boolean {
  return !key;
}

/** A menu as its rows show it. An option that a letter picks has no row, and a narrow screen turns the map upright. */
export function listedMenu(menu: Menu | undefined, narrow: boolean): Menu | undefined {
  const shown = menu && narrow ? uprightMenu(menu) : menu;
  if (!shown?.options.some(({ key }) => key)) return shown;
  return { ...shown, options: shown.options.filter(hasRow) };
}
