// Decides how a menu is drawn. The router draws it so, and the notice under the screen describes it.
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';

/** The option that opened the menu on show, if that menu is a submenu. */
export function openerOf(view: View, menu: Menu | undefined): Option | undefined {
  return menu && view.menu?.options.find(({ submenu }) => submenu === menu);
}

export function cardsIn(menu: Menu | undefined): Option[] {
  return menu?.options.filter(({ card }) => card) ?? [];
}

/** The prize that a submenu asks about, if the answers have no cards of their own. */
export function prizeAskedAbout(view: View, menu: Menu | undefined): Option | undefined {
  const opener = openerOf(view, menu);
  return opener?.card && cardsIn(menu).length === 0 ? opener : undefined;
}

/** Whether a menu is drawn as a row of cards. A shop's own screen shows its wares, and a scene's has room for one prize. */
export function isDrawnAsCards(view: View, menu: Menu | undefined): boolean {
  const inSubmenu = openerOf(view, menu) !== undefined;
  if (view.screen === 'shop') return inSubmenu;
  if (view.screen === 'scene') return inSubmenu || cardsIn(menu).length > 1;
  return ['heroes', 'paths', 'reward'].includes(view.screen);
}
