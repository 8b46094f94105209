import type { Advice, Worth } from '../coach/advice.ts';
import { leaves, type Menu, type Option, withVariants } from '../engine/facts/menu.ts';
import { percent } from '../text/figures.ts';

/** An option that is more health than this behind the best gets no figure. Such a gap is mostly the risk of losing. */
const FAR_BEHIND = 25;

function choicesOf(option: Option): string[] {
  if (option.lockedBy) return [];
  return option.submenu ? leaves(option.submenu).map(({ id }) => id) : [option.id];
}

/** The options that lead through a menu and its submenus to a choice. Empty if the choice is not offered. */
export function routeTo(menu: Menu | undefined, choice: string | undefined): Option[] {
  const option = withVariants(menu).find(
    (candidate) => choice !== undefined && choicesOf(candidate).includes(choice),
  );
  return option ? [option, ...routeTo(option.submenu, choice)] : [];
}

/** What a player would type to make a choice: a digit for each menu on the way. */
export function digitsFor(menu: Menu | undefined, choice: string): string[] {
  const [option] = routeTo(menu, choice);
  // A variant has no digit, and goes by its name.
  return menu && option
    ? [`${menu.options.indexOf(option) + 1 || option.label}`, ...digitsFor(option.submenu, choice)]
    : [];
}

export function labelOf(menu: Menu | undefined, choice: string): string {
  return routeTo(menu, choice).at(-1)?.label ?? choice;
}

/** The coach's figure for an option. An option that opens a submenu is worth its best choice. */
export function judge(option: Option, advice: Advice): { readonly text: string; readonly best: boolean } {
  const choices = choicesOf(option);
  const best = choices.includes(advice.best);
  const most = (figure: (worth: Worth) => number, among: readonly string[]): number =>
    Math.max(...advice.worths.filter(({ choice }) => among.includes(choice)).map(figure));
  if (advice.exact) {
    const winChance = most(({ chance }) => chance ?? 0, choices);
    return { best, text: percent(winChance, 2) };
  }
  const behind = Math.round(
    most(({ health }) => health, [advice.best]) - most(({ health }) => health, choices),
  );
  if (best) return { best, text: 'best' };
  if (behind > Math.min(FAR_BEHIND, advice.stake ?? FAR_BEHIND)) return { best, text: 'far worse' };
  return { best, text: behind > 0 ? `${behind} HP worse` : 'close' };
}

/** The line under the coach's figures: what exact figures mean, or the reason for an estimate. */
export function adviceNote({ exact, note }: Advice, width = Infinity): string {
  const estimate = `Coach's estimate: ${note}`;
  if (!exact) return estimate.length <= width ? estimate : `Coach: ${note}`;
  return `Coach: exact chance of ${note ?? 'winning'}, with best play`;
}
