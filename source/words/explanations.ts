// The words that explain an option between fights.
import type { Option } from '../engine/facts/menu.ts';
import type { Line, View } from '../engine/view.ts';
import { withFullStop } from '../text/figures.ts';
import { cardInFull, upgradeLines } from './cards.ts';
import { ruleLine } from './fighters.ts';
import { bossWarning, eliteWarning } from './map.ts';
import { detailOf } from './options.ts';

/** Whether a screen's options can be explained. A battle explains its board in its own way. */
export function isExplainable({ screen, menu }: View): boolean {
  return screen !== 'battle' && (menu?.options.some(({ terms }) => terms !== undefined) ?? false);
}

function charmLines({ label, charm }: Option): Line[] {
  return charm ? [{ text: `${label} holds the charm ${ruleLine(charm)}` }] : [];
}

/** What a player should know before picking an option, and its card or row does not say. */
export function consequenceLines(option: Option): Line[] {
  const { card, label, rule, room } = option;
  return [
    ...(card?.prize ? upgradeLines(card.prize) : []),
    ...(rule && !card && !room ? [{ text: `${label}: ${rule}` }, ...charmLines(option)] : []),
  ];
}

/** All that is known of an option, apart from the meanings of its terms. */
export function aboutOption(view: View, option: Option): Line[] {
  const { card, rule, room } = option;
  const detail = detailOf(option);
  const boss = view.screen === 'map' && room ? view.goal : undefined;
  return [
    ...(detail ? [{ text: withFullStop(detail), tone: 'warn' } as const] : []),
    // A heading only sums up the lines after it.
    ...(card ? cardInFull(card).filter(({ text, tone }) => text !== '' && tone !== 'heading') : []),
    ...(rule && !card ? [{ text: rule }] : []),
    ...(room?.elite ? [{ text: eliteWarning(room.elite) }] : []),
    ...(boss ? [{ text: bossWarning(boss) }] : []),
    ...charmLines(option),
  ];
}
