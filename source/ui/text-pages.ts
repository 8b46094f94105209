import type { NamedRule } from '../engine/facts/fighter.ts';
import { leaves, type Option } from '../engine/facts/menu.ts';
import { outcomesOfKind } from '../engine/facts/preview.ts';
import { type Chapter, type Section, sectionOf, type View } from '../engine/view.ts';
import type { Setup } from '../game-setup.ts';
import { setupText } from '../report/games.ts';
import { ruleLine } from '../words/fighters.ts';
import { forecastOf, restOfForecast } from '../words/forecast.ts';
import type { PageLine, TextPage } from './components/pager.tsx';
import type { HelpSection } from './help.ts';
import type { Log } from './spans/log-rows.ts';

/** Pages of text, such as the help, by the key that opens each. A page is made only when it is opened. */
export type TextPages = Readonly<Record<string, ((about?: readonly string[]) => TextPage) | undefined>>;

function linesOf(sections: readonly HelpSection[]): PageLine[] {
  return sections.flatMap(({ title, lines, terminalOnly = [] }, index): PageLine[] => [
    ...(index > 0 ? [{ text: '' }] : []),
    { text: title, tone: 'accent' },
    ...lines.map((text) => ({ text })),
    ...terminalOnly.map((text) => ({ text, terminalOnly: true })),
  ]);
}

/** The lines of a page. If a touch screen reads differently, the page has a whole version for each kind of input. */
export function sectionLines(sections: readonly HelpSection[]): PageLine[] {
  if (!sections.some(({ byTouch }) => byTouch)) return linesOf(sections);
  const forFingers = sections
    .toSorted((one, other) => Number(!one.isControls) - Number(!other.isControls))
    .map((section) => section.byTouch ?? section);
  return [
    ...linesOf(sections).map((line): PageLine => ({ ...line, input: 'keys' })),
    ...linesOf(forFingers).map((line): PageLine => ({ ...line, input: 'touch' })),
  ];
}

/** A page's help, or a function that makes the help when it is opened. */
export type Help = readonly HelpSection[] | (() => readonly HelpSection[]);

export function helpPage(help: Help): TextPages {
  return { '?': () => ({ title: 'Help', lines: sectionLines(typeof help === 'function' ? help() : help) }) };
}

/** The statuses that a move would give. Nobody may have them yet, so no other chapter is sure to explain them. */
function statusesGivenBy({ outcomes = [], terms = [] }: Option): NamedRule[] {
  const given = outcomesOfKind(outcomes, 'status').map(({ status }) => status);
  return terms.filter(({ name }) => given.includes(name));
}

function forecasts({ menu }: View): Section[] {
  const lines = leaves(menu).flatMap((option) => {
    const forecast = forecastOf(option);
    const rest = restOfForecast(option);
    return forecast ? `${option.label}: ${rest ? `${forecast} ${rest}` : forecast}` : [];
  });
  const meanings = new Set(leaves(menu).flatMap(statusesGivenBy).map(ruleLine));
  return lines.length > 0 ? [{ title: 'What each move would do', lines: [...lines, ...meanings] }] : [];
}

/** Puts first the chapters that `names` names, by their titles or by one of their entries. */
function startingWith(names: readonly string[], chapters: readonly Chapter[]): Chapter[] {
  const isNamed = ({ title, entries }: Chapter): boolean =>
    names.some((name) => name === title || entries.some((entry) => entry.name === name));
  return chapters.toSorted((one, other) => Number(isNamed(other)) - Number(isNamed(one)));
}

/** The text pages that can be opened over a game or its replay. */
export function gamePages(
  setup: Setup,
  view: View,
  log: Pick<Log, 'lines' | 'length'>,
  help: (setup: Setup) => HelpSection[],
): TextPages {
  const { hero, inspect, build } = view;
  const common = { hero, corner: setupText(setup) };
  return {
    '?': () => ({ ...common, title: 'Help', lines: sectionLines(help(setup)) }),
    l: () => ({ ...common, title: 'The whole log', ...log }),
    b:
      build &&
      ((about = []) => ({
        ...common,
        title: 'Your build',
        lines: sectionLines(startingWith(about, build()).map(sectionOf)),
      })),
    i:
      inspect &&
      (() => ({
        ...common,
        title: 'Inspect',
        placesRooms: true,
        lines: sectionLines(
          inspect()
            .map(sectionOf)
            .toSpliced(1, 0, ...forecasts(view)),
        ),
      })),
  };
}
