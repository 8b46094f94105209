import type { Advice } from '../coach/advice.ts';
import type { Card, Line, Menu, Option, View } from '../engine/view.ts';
import { adviceNote, judge, previewCells } from '../report/options.ts';

function cardFacts({ gauges = [], changes = [], lines = [] }: Card): string[] {
  return [
    ...gauges.map(({ label, value, text }) => `${label} ${text ?? value}`),
    ...changes.map(({ label, from, to }) => `${label} ${from} to ${to}`),
    ...lines,
  ];
}

function describe({ label, preview, card, detail, spoken = detail }: Option): string {
  const facts = [
    // A screen reader would say the marks aloud, and the words carry the warning.
    ...(preview ? previewCells(preview).map(({ text }) => text.replace(/^!+ /, '')) : []),
    ...(card ? cardFacts(card) : [spoken ?? '']),
  ].filter(Boolean);
  return facts.length > 0 ? `${label}: ${facts.map((fact) => fact.replace(/\.$/, '')).join('; ')}` : label;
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
    ...menu.options.map((option, index) => `${index + 1}. ${detailed ? describe(option) : option.label}`),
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
