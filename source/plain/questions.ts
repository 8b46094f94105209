import { rangeText } from '../engine/dice.ts';
import type { Fighter, Gear, NamedRule } from '../engine/facts/fighter.ts';
import { type Menu, type Option, withVariants } from '../engine/facts/menu.ts';
import type { Impact } from '../engine/facts/preview.ts';
import { type BattleView, type Chapter, sectionOf, type View } from '../engine/view.ts';
import { withFullStop } from '../text/figures.ts';
import { quote } from '../text/outside.ts';
import { cardInFull } from '../words/cards.ts';
import { countdownInFull } from '../words/countdowns.ts';
import {
  charmTexts,
  chiefStatuses,
  fighterLine,
  nextDeedText,
  notesOf,
  ruleLine,
  runesText,
  waitingText,
} from '../words/fighters.ts';
import { hintText } from '../words/hints.ts';
import { cardFigures, detailOf } from '../words/options.ts';
import { goldText } from '../words/places.ts';
import { simplify } from './dialogue.ts';
import { row, rowFacts, spokenOptions, textsOf, tipLines } from './wording.ts';

export const QUESTIONS_HELP =
  'You can ask: status, queue, moves, relics, potions, map, inspect, or inspect and a number, a name or a word of the game. A blank line repeats the menu.';

function foesOf(view: View): readonly Fighter[] {
  return view.screen === 'battle' ? view.foes : [];
}

function figuresOf(fighter: Fighter, notes: readonly string[]): string {
  return fighterLine(fighter, [nextDeedText(fighter) ?? [], notes].flat());
}

/** A monster's figures, with its chief statuses. The front monster's countdown is among those. */
function foeFigures(foe: Fighter): string {
  const countdown = foe.place === 0 && foe.countdown ? [countdownInFull(foe.countdown)] : [];
  return figuresOf(foe, [...chiefStatuses(foe).map(({ text }) => text), ...countdown]);
}

function inFull(fighter: Fighter): string[] {
  const figures = fighter.place === undefined ? figuresOf(fighter, notesOf(fighter)) : foeFigures(fighter);
  return [figures, ...(fighter.rule ? [fighter.rule] : [])];
}

function gearLines(gear: Gear): string[] {
  const lists = {
    Moves: gear.moves.join(', '),
    Charms: charmTexts(gear).join(', '),
    Relics: gear.relics.map(({ name }) => name).join(', '),
    Potions: gear.potions.map(({ name }) => name).join(', '),
    Runes: runesText(gear),
  };
  return Object.entries(lists).flatMap(([label, items]) => (items ? [`${label}: ${items}.`] : []));
}

export function placeLine({ place, gold }: View): string {
  return gold === undefined ? withFullStop(place) : `${withFullStop(place)} ${goldText(gold)}.`;
}

/** The lines about the hero, the front monster and its hint. */
export function heroAndFrontLines(view: View): string[] {
  const { hero } = view;
  const hint = view.screen === 'battle' ? hintText(view) : undefined;
  return [
    ...(hero ? [figuresOf(hero, notesOf(hero))] : []),
    ...foesOf(view).slice(0, 1).map(foeFigures),
    ...(hint ? [`Hint: ${hint}`] : []),
  ];
}

function status(view: View): string[] {
  return [
    'title' in view ? `${withFullStop(view.title)} ${placeLine(view)}` : placeLine(view),
    ...heroAndFrontLines(view),
    ...(view.hero?.gear ? gearLines(view.hero.gear) : []),
  ];
}

function queueOf({ foes, waiting, later = [] }: BattleView): string[] {
  const unnamed = waiting - later.length;
  return [
    ...foes.map((foe) => [foeFigures(foe), foe.rule ?? []].flat().join(' ')),
    ...(later.length > 0 ? [`Then: ${later.map(waitingText).join(', ')}.`] : []),
    ...(unnamed > 0 ? [`${unnamed} more behind them.`] : []),
  ];
}

function queue(view: View): string[] {
  return view.screen === 'battle' ? queueOf(view) : ['You are not in a fight.'];
}

/**
 * Says what a move would do to each monster and to their order. Losses are left out if only the front monster
 * is hurt, since the preview gives that.
 */
function impactFacts(view: View, impacts: readonly Impact[] = []): string[] {
  const foes = foesOf(view).map((foe, place) => ({
    name: foe.name,
    place,
    impact: impacts.find(({ key }) => key === foe.key),
  }));
  const losses = foes.flatMap(({ name, impact }) => {
    // The move's row has already named those that would fall.
    if (!impact || impact.loss.max === 0 || impact.falls === 'sure') return [];
    return [`${name} would lose ${rangeText(impact.loss)}`];
  });
  const order = foes
    .toSorted((one, other) => (one.impact?.movesTo ?? one.place) - (other.impact?.movesTo ?? other.place))
    .map(({ name }) => name);
  const reaches = foes.some(({ place, impact }) => place > 0 && impact && impact.loss.max > 0);
  const reorders = impacts.some(({ movesTo }) => movesTo !== undefined);
  return [...(reaches ? losses : []), ...(reorders ? [`new order: ${order.join(', ')}`] : [])];
}

/** An option with all that the screen shows while it is selected. */
function optionLines(view: View, menu: Menu, option: Option): string[] {
  const { rule, charm, impacts, submenu, card } = option;
  // A prize's rule is not repeated, because the option's row already includes it.
  const below = [
    ...(rule && !card?.prize ? [rule] : []),
    ...(charm ? [ruleLine(charm)] : []),
    ...(submenu ? optionsInFull(view, submenu) : []),
  ];
  return [row(menu, option, [...rowFacts(option), ...impactFacts(view, impacts)]), ...below.map(indented)];
}

function indented(line: string): string {
  return `  ${line}`;
}

function termLines({ terms = [] }: Option | Fighter): string[] {
  return terms.map(ruleLine).map(indented);
}

/** An option that is asked for by name or number is told in full, with the meaning of each term that it uses. */
function optionInDepth(view: View, menu: Menu, option: Option): string[] {
  return [...optionWithCard(view, menu, option), ...termLines(option)];
}

/** An option with all that its card says on a large screen. */
function optionWithCard(view: View, menu: Menu, option: Option): string[] {
  const { card, charm, submenu } = option;
  if (!card?.prize && !card?.inFull) return optionLines(view, menu, option);
  const below = [
    ...textsOf(cardInFull(card)).filter(Boolean),
    ...(charm ? [ruleLine(charm)] : []),
    ...(submenu ? optionsInFull(view, submenu) : []),
  ];
  return [
    row(menu, option, [detailOf(option), ...cardFigures(card)].filter(Boolean)),
    ...below.map(indented),
  ];
}

function optionsInFull(view: View, menu: Menu): string[] {
  return spokenOptions(menu).flatMap((option) => optionLines(view, menu, option));
}

function topic({ inspect }: View, wanted: Chapter['topic']): readonly string[] | undefined {
  const chapter = inspect?.().find((one) => one.topic === wanted);
  return chapter && sectionOf(chapter).lines;
}

function choicesInFull(view: View): string[] {
  return [...tipLines(view), ...(view.menu ? optionsInFull(view, view.menu) : [])];
}

function moves(view: View): readonly string[] {
  return (view.screen === 'battle' ? undefined : topic(view, 'moves')) ?? choicesInFull(view);
}

function chapterLines(chapter: Chapter): string[] {
  return [`${chapter.title}:`, ...sectionOf(chapter).lines];
}

function everything(view: View): string[] {
  const { inspect, hero } = view;
  if (inspect)
    return [
      placeLine(view),
      ...inspect()
        .filter(({ long }) => !long)
        .flatMap(chapterLines),
    ];
  return [
    placeLine(view),
    ...(hero ? inFull(hero) : []),
    ...(view.screen === 'battle' ? queueOf(view) : []),
    ...choicesInFull(view),
  ];
}

/** Something that can be asked about by name. */
interface Subject {
  readonly name: string;
  readonly lines: readonly string[];
}

function optionSubjects(view: View, menu: Menu | undefined): Subject[] {
  if (!menu) return [];
  return spokenOptions(menu).flatMap((option) => [
    { name: option.label, lines: optionInDepth(view, menu, option) },
    ...optionSubjects(view, option.submenu),
  ]);
}

function optionTerms(menu: Menu | undefined): NamedRule[] {
  return withVariants(menu).flatMap(({ terms = [], submenu }) => [...terms, ...optionTerms(submenu)]);
}

/** The terms that the options and the fighters use. A term may be listed more than once. */
function termsOnScreen(view: View): NamedRule[] {
  const fighters = [...(view.hero ? [view.hero] : []), ...foesOf(view)];
  return [...optionTerms(view.menu), ...fighters.flatMap(({ terms = [] }) => terms)];
}

function subjectsOf(view: View): Subject[] {
  const { hero } = view;
  const inspect = view.inspect?.() ?? [];
  const fighters = [...(hero ? [hero] : []), ...foesOf(view)].map((one) => ({
    name: one.name,
    lines: inFull(one),
  }));
  const options = optionSubjects(view, view.menu);
  const isAmong = (subjects: readonly Subject[], name: string): boolean =>
    subjects.some((one) => one.name === name);
  const entries = inspect.flatMap(({ entries: all }) =>
    all.flatMap(({ name, lines }): Subject[] => {
      // Avoids saying a thing twice. An option has already given its rule, and a fighter has given the
      // figures that are its entry's first line.
      if (name === undefined || isAmong(options, name)) return [];
      return [{ name, lines: isAmong(fighters, name) ? lines.slice(1) : lines }];
    }),
  );
  const chapters = inspect.map(sectionOf).map(({ title, lines }) => ({ name: title, lines }));
  const terms = termsOnScreen(view).map((term) => ({ name: term.name, lines: [ruleLine(term)] }));
  const withTerms = [...(hero ? [hero] : []), ...foesOf(view)].map((one) => ({
    name: one.name,
    lines: termLines(one),
  }));
  return [...fighters, ...options, ...chapters, ...entries, ...withTerms, ...terms];
}

/**
 * Answers `inspect` with a name or a number. If no name matches whole, the start of any word in a name
 * matches.
 */
function lookUp(view: View, menu: Menu | undefined, wanted: string): string[] {
  const numbered = /^\d+$/.test(wanted) ? menu?.options[Number(wanted) - 1] : undefined;
  if (menu && numbered) return optionInDepth(view, menu, numbered);
  const subjects = subjectsOf(view);
  const exact = subjects.filter(({ name }) => simplify(name) === wanted);
  const found =
    exact.length > 0 ? exact : subjects.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${wanted}`));
  if (found.length === 0) return [`Nothing here is called ${quote(wanted)}.`];
  return [...new Set(found.flatMap((subject) => subject.lines.map((line) => line.trim())))];
}

const QUESTIONS: ReadonlyMap<string, (view: View) => readonly string[]> = new Map([
  ['status', status],
  ['queue', queue],
  ['moves', moves],
  ['relics', (view) => topic(view, 'relics') ?? ['You have no relics.']],
  ['potions', (view) => topic(view, 'potions') ?? ['You have no potions.']],
  ['map', (view) => topic(view, 'map') ?? ['There is no map here.']],
  ['inspect', everything],
  ['i', everything],
]);

/**
 * The answer to a question such as `status`, or undefined if `said` is no question. `menu` is the open menu.
 */
export function answerTo(said: string, view: View, menu = view.menu): readonly string[] | undefined {
  const [word = '', ...rest] = said.trim().toLowerCase().split(/\s+/);
  if (rest.length === 0) return QUESTIONS.get(word)?.(view);
  return word === 'inspect' || word === 'i' ? lookUp(view, menu, simplify(rest.join(' '))) : undefined;
}
