import type { Advice } from '../coach/advice.ts';
import type { Card, Fighter, Line, Menu, Option, View } from '../engine/view.ts';
import { adviceNote, judge, previewCells } from '../report/options.ts';

/** Ends a phrase with a full stop, unless it has an ending of its own. */
export function withFullStop(text: string): string {
  return /[.!?:"]$/.test(text) ? text : `${text}.`;
}

export function textsOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

function cardFacts({ gauges = [], changes = [], lines = [] }: Card): string[] {
  return [
    ...gauges.map(({ label, value, text }) => `${label} ${text ?? value}`),
    ...changes.map(({ label, from, to }) => `${label} ${from} to ${to}`),
    ...lines,
  ];
}

/** All that an option's row or card shows. Its price, or why it is locked, comes before the card. */
export function optionFacts({ preview, card, detail, spoken = detail }: Option): string[] {
  // A card of figures is its detail, drawn large.
  const restated =
    card?.gauges ?? card?.changes ?? card?.lines?.some((line) => line.startsWith(`${spoken},`));
  return [
    // A screen reader would say the marks aloud, and the words carry the warning.
    ...(preview ? previewCells(preview).map(({ text }) => text.replace(/^!+ /, '')) : []),
    restated ? '' : (spoken ?? ''),
    ...(card ? cardFacts(card) : []),
  ].filter(Boolean);
}

export function factsText(facts: readonly string[]): string {
  return facts.map((fact) => fact.replace(/\.$/, '')).join('; ');
}

/** Such as `1. Attack: deal 9-12; take 0-3`. */
export function row(menu: Menu, option: Option, facts: readonly string[]): string {
  const name = `${menu.options.indexOf(option) + 1}. ${option.label}`;
  return facts.length > 0 ? `${name}: ${factsText(facts)}` : name;
}

/** The options worth hearing. An empty slot only keeps the digits in place. */
export function spokenOptions({ options }: Menu): Option[] {
  return options.filter(({ locked, detail }) => !locked || detail);
}

/** A fighter's health and meter, and then `more`. */
export function fighterLine({ name, health, maxHealth, meter }: Fighter, more: readonly string[]): string {
  const facts = [
    `${health} of ${maxHealth} health`,
    ...(meter?.max ? [`${meter.value} of ${meter.max} ${meter.label}`] : []),
    ...more,
  ];
  return withFullStop(`${name}: ${facts.join(', ')}`);
}

/** The notes that tell of a fighter's state, and not of its nature. */
export function tagsOf({ notes }: Fighter): string[] {
  return textsOf(notes.filter(({ tone }) => tone !== 'muted'));
}

/** Some menus have the tip's own words for their question. */
export function tipLines({ tip, menu }: Pick<View, 'tip' | 'menu'>): string[] {
  return tip && !(menu && tip.endsWith(menu.prompt)) ? [`Tip: ${tip}`] : [];
}

/** A blank line sets each fight apart. */
export function eventLines(lines: readonly Line[], opening: boolean): string[] {
  return lines.flatMap(({ text, tone }, index) =>
    tone === 'heading' && !(opening && index === 0) ? ['', text] : [text],
  );
}

/** All that comes before a menu's prompt. */
export function menuLines(menu: Menu, tip: View['tip']): string[] {
  if (menu.listing === 'none') return [...menu.intro];
  const detailed = menu.listing === 'details';
  return [
    ...(detailed && tip ? [`Tip: ${tip}`] : []),
    ...menu.intro,
    ...spokenOptions(menu).map((option) => row(menu, option, detailed ? optionFacts(option) : [])),
  ];
}

export function promptText(menu: Menu): string {
  return `${menu.prompt}: `;
}

export function adviceLines(menu: Menu, advice: Advice): string[] {
  const figures = menu.options
    .filter(({ locked }) => !locked)
    .map((option) => {
      const { text, best } = judge(option, advice);
      return `  ${option.label}: ${text}${best && advice.exact ? ' (best)' : ''}`;
    });
  return [adviceNote(advice), ...figures];
}
