// The words for an option's row, which the screen, plain mode and JSON share.

import { rangeText } from '../engine/dice.ts';
import type { Card, Option } from '../engine/facts/menu.ts';
import { type Certainty, type Outcome, outcomesOfKind, type Preview } from '../engine/facts/preview.ts';
import { listed, listedWithin, withoutFullStop } from '../text/figures.ts';
import { cardLines, gaugeFigure } from './cards.ts';
import { ruleLine } from './fighters.ts';
import { lockText } from './locks.ts';
import { listedOutcomes, outcomeText } from './outcomes.ts';
import { placeName } from './places.ts';

export const KILLS: Readonly<Record<Certainty, string>> = { no: '', maybe: 'may kill', sure: 'kills' };
export const FATAL: Readonly<Record<Certainty, string>> = { no: '', maybe: 'may be fatal', sure: 'fatal' };

/**
 * The deaths that a move brings, in at most 9 columns. A bare "kills" is about the front monster, and a death that
 * is another monster's doing is never called a kill.
 */
export function killsText(outcomes: readonly Outcome[], kills: Certainty): string {
  const deaths = outcomesOfKind(outcomes, 'falls');
  const sure = deaths.filter((death) => death.sure);
  const [only, second] = sure;
  if (!only) return deaths.length > 0 && deaths.every(({ byMonster }) => byMonster) ? '' : KILLS[kills];
  if (second)
    return sure.some(({ byMonster }) => byMonster) ? `${sure.length} deaths` : `${sure.length} kills`;
  const place = placeName(only.place);
  if (only.byMonster) return only.place === 0 ? '1st dies' : `${place ?? 'one'} dies`;
  return only.place === 0 ? 'kills' : `kills ${place ?? 'one'}`;
}

export function previewFacts({ deal, take, kills, fatal }: Preview): string[] {
  return [
    deal.max > 0 ? `deal ${rangeText(deal)}` : '',
    `take ${rangeText(take)}`,
    FATAL[fatal],
    KILLS[kills],
  ].filter(Boolean);
}

/** What a move does beyond its figures, as a list with commas. `outcomes` are those to name. */
export function outcomesText({ cost }: Option, outcomes: readonly Outcome[]): string {
  return [...(cost?.quick ? ['quick'] : []), ...new Set(outcomes.map(outcomeText))].join(', ');
}

/** What stands beside an option's label: why it is locked, or else what it holds, gives or does. */
export function detailOf(option: Option, width = Number.POSITIVE_INFINITY): string {
  const { lockedBy, detail, potions, room, cost, preview, outcomes } = option;
  // An event's offer has no card, so its row must still say what the gold would buy.
  if (lockedBy?.kind === 'needs-gold' && detail && !option.card) return `${lockText(lockedBy)}: ${detail}`;
  if (lockedBy) return lockText(lockedBy);
  if (detail !== undefined) return detail;
  if (potions) return potions.join(', ');
  if (room) return listedWithin(room.monsters, width);
  // An option that only opens a menu has no preview, and so no outcome that would tell its cost.
  const price = !preview && cost?.focus ? `${cost.focus} Focus` : '';
  return [outcomesText(option, listedOutcomes(outcomes)), price].filter(Boolean).join(', ');
}

/** A card's figures, such as a hero's health. */
export function cardFigures({ gauges = [], changes = [] }: Card): string[] {
  return [
    ...gauges.map((gauge) => `${gauge.label} ${gaugeFigure(gauge)}`),
    ...changes.map(({ label, from, to }) => `${label} ${from} to ${to}`),
  ];
}

/** All that an option's row or card shows, apart from its preview. Its price or its lock comes before the card. */
export function optionFacts(option: Option): string[] {
  const { card, room } = option;
  const elite = room?.elite ? `. ${withoutFullStop(ruleLine(room.elite))}` : '';
  const onward = room?.leadsTo.length ? `. Leads on to: ${listed(room.leadsTo, 'or')}` : '';
  const described = card ? [...cardFigures(card), ...cardLines(card).map(({ text }) => text)] : [];
  return [detailOf(option) + elite + onward, ...described].filter(Boolean);
}

export function factsText(facts: readonly string[]): string {
  return facts.map(withoutFullStop).join('; ');
}
