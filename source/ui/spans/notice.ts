import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { listed } from '../../text/figures.ts';
import { ruleLine } from '../../words/fighters.ts';
import { forecastOf } from '../../words/forecast.ts';
import { lockText } from '../../words/locks.ts';
import type { Film } from '../film.ts';
import { cardsIn, isDrawnAsCards } from '../screens/choose-screen.ts';
import { vitalLines } from './log-rows.ts';
import type { Span } from './span.ts';

const UNSELECTED = 'The arrow keys show what an option does, and a digit picks it.';

/** Names what the last turn gave the player unseen, with its rule if that fits. The map has no log that would tell. */
export function findsNotice({ finds, digest, view }: Film, width: number, touch = false): Span | undefined {
  if (view.screen === 'battle' || view.screen === 'ending') return undefined;
  const [only, second] = finds;
  if (!only) return view.screen === 'map' ? vitalLines(digest).at(-1) : undefined;
  const rules = `Your build${touch ? '' : ' (b)'} has ${second ? 'their rules' : 'its rule'}.`;
  const names = listed(finds.map(({ name }) => name));
  const texts = [...(second ? [] : [`You get ${ruleLine(only)}`]), `You get ${names}. ${rules}`];
  return { text: texts.find(({ length }) => length <= width) ?? `You get ${names}.`, tone: 'magic' };
}

/** The second reason why a move on cooldown cannot be picked, if the hero lacks the Focus for it too. */
function alsoNeeds({ lockedBy, cost }: Option, { focus }: Fighter): string {
  const isShort = lockedBy?.kind === 'cooldown' && cost && focus && cost.focus > focus.value;
  return isShort ? ` It also needs ${cost.focus} Focus.` : '';
}

/** What the row under a game's screen says of the selected option. */
export function noticeFor(
  view: View,
  menu: Menu | undefined,
  selected: Option | undefined,
  tipRead: boolean,
  touch = false,
): Span {
  // A battle's tip is shown in the log.
  if (view.tip && !tipRead && view.screen !== 'battle') return { text: view.tip, tone: 'warn' };
  if (view.screen === 'battle') {
    if (selected?.lockedBy && !selected.preview)
      return {
        text: `${selected.label} cannot be picked: ${lockText(selected.lockedBy)}.${alsoNeeds(selected, view.hero)}`,
        tone: 'warn',
      };
    const { preview } = selected ?? {};
    const deadly = preview !== undefined && preview.fatal !== 'no';
    return { text: (selected && forecastOf(selected)) ?? '', tone: deadly ? 'bad' : 'plain', bold: deadly };
  }
  // An ending's options cost nothing, so one tap picks them.
  if (!selected && touch && view.screen === 'ending')
    return { text: 'Tap an option to pick it.', tone: 'muted' };
  if (!selected && touch && isDrawnAsCards(view, menu) && cardsIn(menu).length > 0)
    return { text: 'Tap a card, and then tap its button to pick it.', tone: 'muted' };
  if (!selected)
    return { text: touch ? 'Tap an option to see it, and again to pick it.' : UNSELECTED, tone: 'muted' };
  // A prize's rule is on its card, and a move's is in the notes under the menu. A room's or a hero's goes here.
  const { room, card, rule = '' } = selected;
  return { text: room || (card && !card.prize) ? rule : '' };
}
