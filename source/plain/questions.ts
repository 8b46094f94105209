import { rangeText } from '../engine/dice.ts';
import {
  type BattleView,
  type Effect,
  entriesIn,
  type Fighter,
  type Menu,
  type Option,
  type Section,
  TOPICS,
  type View,
} from '../engine/view.ts';
import { quote } from '../text/outside.ts';
import { simplify } from './dialogue.ts';
import {
  fighterLine,
  optionFacts,
  row,
  spokenOptions,
  tagsOf,
  textsOf,
  tipLines,
  withFullStop,
} from './wording.ts';

export const QUESTIONS_HELP =
  'You can ask: status, queue, moves, relics, potions, map, inspect, or inspect and a name. A blank line repeats the menu.';

function foesOf(view: View): readonly Fighter[] {
  return view.screen === 'battle' ? view.foes : [];
}

function figuresOf(fighter: Fighter, notes: readonly string[]): string {
  return fighterLine(fighter, [...(fighter.intent ? [fighter.intent.text] : []), ...notes]);
}

function inFull(fighter: Fighter): string[] {
  return [figuresOf(fighter, textsOf(fighter.notes)), ...(fighter.rule ? [fighter.rule] : [])];
}

function kitLines({ kit = [] }: Fighter): string[] {
  return kit.map(({ label, items }) => `${label}: ${items.join(', ')}.`);
}

export function placeLine({ place, purse }: View): string {
  return [place, purse ?? []].flat().map(withFullStop).join(' ');
}

/** The hero, and whoever is in front. */
export function heroAndFrontLines(view: View): string[] {
  const { hero } = view;
  const hint = view.screen === 'battle' ? view.hint : undefined;
  return [
    ...(hero ? [figuresOf(hero, textsOf(hero.notes))] : []),
    ...foesOf(view)
      .slice(0, 1)
      .map((foe) => figuresOf(foe, tagsOf(foe))),
    ...(hint ? [`Hint: ${hint.text}`] : []),
  ];
}

function status(view: View): string[] {
  return [
    view.screen === 'scene' ? `${withFullStop(view.title)} ${placeLine(view)}` : placeLine(view),
    ...heroAndFrontLines(view),
    ...(view.hero ? kitLines(view.hero) : []),
  ];
}

function queueOf({ foes, waiting, later = [] }: BattleView): string[] {
  const unnamed = waiting - later.length;
  return [
    ...foes.map((foe) => [figuresOf(foe, tagsOf(foe)), foe.rule ?? []].flat().join(' ')),
    ...(later.length > 0 ? [`Then: ${later.join(', ')}.`] : []),
    ...(unnamed > 0 ? [`${unnamed} more behind them.`] : []),
  ];
}

function queue(view: View): string[] {
  return view.screen === 'battle' ? queueOf(view) : ['You are not in a fight.'];
}

/** What the board would shade and mark on the foes. A duel's preview has said it all. */
function effectFacts(view: View, effects: readonly Effect[] = []): string[] {
  const foes = foesOf(view).map((foe, place) => ({
    name: foe.name,
    place,
    effect: effects.find(({ key }) => key === foe.key),
  }));
  const losses = foes.flatMap(({ name, effect }) => {
    if (!effect || effect.loss.max === 0) return [];
    if (effect.falls === 'sure') return [`${name} falls`];
    return [`${name} loses ${rangeText(effect.loss)}${effect.falls === 'maybe' ? ' and may fall' : ''}`];
  });
  const order = foes
    .toSorted((one, other) => (one.effect?.movesTo ?? one.place) - (other.effect?.movesTo ?? other.place))
    .map(({ name }) => name);
  const reaches = foes.some(({ place, effect }) => place > 0 && effect && effect.loss.max > 0);
  const reorders = effects.some(({ movesTo }) => movesTo !== undefined);
  return [...(reaches ? losses : []), ...(reorders ? [`new order: ${order.join(', ')}`] : [])];
}

/** An option with all that the screen shows while it is selected. */
function optionLines(view: View, menu: Menu, option: Option): string[] {
  const { rule, effects, submenu } = option;
  const facts = [...optionFacts(option), ...effectFacts(view, effects)];
  const below = submenu ? optionsInFull(view, submenu) : [];
  return [
    row(menu, option, facts),
    ...[...(rule && !facts.includes(rule) ? [rule] : []), ...below].map((line) => `  ${line}`),
  ];
}

/** One option, asked for by name or number, also has what its card adds on a large screen. */
function optionInDepth(view: View, menu: Menu, option: Option): string[] {
  const lines = optionLines(view, menu, option);
  const said = lines.join(' ');
  const more = textsOf(option.card?.inFull ?? []).filter((text) => !said.includes(text.replace(/\.$/, '')));
  return [...lines, ...more.map((text) => `  ${text}`)];
}

function optionsInFull(view: View, menu: Menu): string[] {
  return spokenOptions(menu).flatMap((option) => optionLines(view, menu, option));
}

function topic({ inspect = [] }: View, title: string): readonly string[] | undefined {
  return inspect.find((section) => section.title === title)?.lines;
}

function choicesInFull(view: View): string[] {
  return [...tipLines(view), ...(view.menu ? optionsInFull(view, view.menu) : [])];
}

function moves(view: View): readonly string[] {
  return (view.screen === 'battle' ? undefined : topic(view, TOPICS.moves)) ?? choicesInFull(view);
}

function sectionLines({ title, lines }: Section): string[] {
  return [`${title}:`, ...lines];
}

function everything(view: View): string[] {
  const { inspect, hero } = view;
  if (inspect) return [placeLine(view), ...inspect.filter(({ long }) => !long).flatMap(sectionLines)];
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

/** A section's entries: each line with a name before its colon, and the lines indented under it. */
function entriesOf({ lines }: Section): Subject[] {
  return entriesIn(lines).map((entry) => ({ name: entry[0]?.split(/:| \(/)[0] ?? '', lines: entry }));
}

function optionSubjects(view: View, menu: Menu | undefined): Subject[] {
  if (!menu) return [];
  return spokenOptions(menu).flatMap((option) => [
    { name: option.label, lines: optionInDepth(view, menu, option) },
    ...optionSubjects(view, option.submenu),
  ]);
}

function subjectsOf(view: View): Subject[] {
  const { hero, inspect = [] } = view;
  const entries = inspect.flatMap(entriesOf);
  const fighters = [...(hero ? [hero] : []), ...foesOf(view)];
  // A fighter's entry opens with its figures, which the fighter itself has more of.
  const onBoard = ({ name }: Subject): boolean => fighters.some((fighter) => fighter.name === name);
  return [
    ...fighters.map((fighter) => ({ name: fighter.name, lines: inFull(fighter) })),
    ...optionSubjects(view, view.menu),
    ...inspect.map(({ title, lines }) => ({ name: title, lines })),
    ...entries.map((entry) => (onBoard(entry) ? { ...entry, lines: entry.lines.slice(1) } : entry)),
  ];
}

/** A whole name is best, but the start of any word in one will do. */
function lookUp(view: View, menu: Menu | undefined, wanted: string): string[] {
  const numbered = /^\d+$/.test(wanted) ? menu?.options[Number(wanted) - 1] : undefined;
  if (menu && numbered) return optionInDepth(view, menu, numbered);
  const subjects = subjectsOf(view);
  const exact = subjects.filter(({ name }) => simplify(name) === wanted);
  const found =
    exact.length > 0 ? exact : subjects.filter(({ name }) => ` ${name.toLowerCase()}`.includes(` ${wanted}`));
  if (found.length === 0) return [`Nothing here is called ${quote(wanted)}.`];
  const lines = [...new Set(found.flatMap((subject) => subject.lines.map((line) => line.trim())))];
  // A move's rule is both on its row and in the hero's list.
  return lines.filter((line) => !lines.some((other) => other.endsWith(`: ${line}`)));
}

const QUESTIONS: ReadonlyMap<string, (view: View) => readonly string[]> = new Map([
  ['status', status],
  ['queue', queue],
  ['moves', moves],
  ['relics', (view) => topic(view, TOPICS.relics) ?? ['You have no relics.']],
  ['potions', (view) => topic(view, TOPICS.potions) ?? ['You have no potions.']],
  ['map', (view) => topic(view, TOPICS.map) ?? ['There is no map here.']],
  ['inspect', everything],
  ['i', everything],
]);

/** The answer to a question about what a screen would show, if `said` is one. `menu` is the one being asked. */
export function answerTo(said: string, view: View, menu = view.menu): readonly string[] | undefined {
  const [word = '', ...rest] = said.trim().toLowerCase().split(/\s+/);
  if (rest.length === 0) return QUESTIONS.get(word)?.(view);
  return word === 'inspect' || word === 'i' ? lookUp(view, menu, simplify(rest.join(' '))) : undefined;
}
