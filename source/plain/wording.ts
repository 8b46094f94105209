// The lines that plain mode makes of a menu, a log or the coach's advice.
import type { Advice } from '../coach/advice.ts';
import type { Menu, Option } from '../engine/facts/menu.ts';
import type { Line, View } from '../engine/view.ts';
import { adviceNote, judge } from '../report/options.ts';
import { factsText, optionFacts, previewFacts } from '../words/options.ts';
import { isMove, moveRowFacts } from './move-rows.ts';

export function textsOf(lines: readonly Line[]): string[] {
  return lines.map(({ text }) => text);
}

/** All that an option's row or card shows, with its preview first. */
export function rowFacts(option: Option): string[] {
  if (isMove(option)) return moveRowFacts(option);
  return [...(option.preview ? previewFacts(option.preview) : []), ...optionFacts(option)];
}

/** An option's row, such as `1. Attack: deal 9-12; take 0-3`. */
export function row(menu: Menu, option: Option, facts: readonly string[]): string {
  const name = `${menu.options.indexOf(option) + 1}. ${option.label}`;
  return facts.length > 0 ? `${name}: ${factsText(facts)}` : name;
}

/** The options worth hearing, which are all but the empty slots. */
export function spokenOptions({ options }: Menu): Option[] {
  return options.filter(({ lockedBy }) => lockedBy?.kind !== 'empty-slot');
}

export function tipLines(view: View): string[] {
  const { tip } = view;
  if (view.screen === 'battle' && view.teaching)
    return [`${view.teaching.goal}.`, `Tip: ${view.teaching.text}`];
  return tip ? [`Tip: ${tip}`] : [];
}

/** The lines of the log, with a blank line to set each fight apart. */
export function eventLines(lines: readonly Line[], opening: boolean): string[] {
  return lines.flatMap(({ text, tone }, index) =>
    tone === 'heading' && !(opening && index === 0) ? ['', text] : [text],
  );
}

export function promptText(menu: Menu): string {
  return `${menu.prompt}: `;
}

export function adviceLines(menu: Menu, advice: Advice): string[] {
  const figures = menu.options
    .filter(({ lockedBy }) => !lockedBy)
    .map((option) => {
      const { text, best } = judge(option, advice);
      return `  ${option.label}: ${text}${best && advice.exact ? ' (best)' : ''}`;
    });
  return [adviceNote(advice), ...figures];
}
