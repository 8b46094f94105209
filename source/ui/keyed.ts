import type { Menu, Option } from '../engine/facts/menu.ts';

/** The options that a letter picks. */
export function keyedOptions(menu: Menu | undefined): (Option & { readonly key: string })[] {
  return (menu?.options ?? []).flatMap((option) => (option.key ? { ...option, key: option.key } : []));
}

export function hasRow({ key }: Option): boolean {
  return !key;
}

/** The menu without the options that a letter picks, since those options have no row. */
export function withoutKeyed(menu: Menu | undefined): Menu | undefined {
  if (!menu?.options.some(({ key }) => key)) return menu;
  return { ...menu, options: menu.options.filter(hasRow) };
}
