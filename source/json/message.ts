import type { Range } from '../engine/dice.ts';
import { type Game, linesOf } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Result, Roll } from '../engine/mode.ts';
import {
  type Certainty,
  type Fighter,
  type MapView,
  type Menu,
  type Option,
  type View,
  withVariants,
} from '../engine/view.ts';
import { factsText, optionFacts, textsOf } from '../plain/wording.ts';

// These shapes are a promise to other people's programs (docs/bots.md). They are made from views,
// which hold nothing secret, and field by field, so that a change to a view cannot change them.

type Span = readonly [min: number, max: number];

interface Hero {
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly focus: number | null;
  /** This turn's first. Empty outside a fight, and in the classics. */
  readonly dice: readonly number[];
  readonly gold: number | null;
  readonly notes: readonly string[];
  readonly moves: readonly string[];
  readonly relics: readonly string[];
  readonly potions: readonly string[];
}

interface Foe {
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly intent: string | null;
  readonly notes: readonly string[];
  readonly rule: string | null;
}

interface Choice {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
}

interface BattleChoice extends Choice {
  readonly deal: Span;
  readonly take: Span;
  readonly kills: Certainty;
  readonly fatal: Certainty;
  /** What each of `foes` would lose. */
  readonly losses: readonly Span[];
}

interface Chart {
  readonly boss: string | null;
  readonly floors: readonly (readonly {
    readonly kind: string;
    readonly lane: number;
    readonly exits: readonly number[];
    readonly choice: string | null;
  }[])[];
}

export interface Message {
  readonly turn: number;
  readonly screen: View['screen'];
  readonly place: string;
  readonly log: readonly string[];
  readonly hero: Hero | null;
  readonly foes: readonly Foe[];
  readonly waiting: number;
  readonly hint: string | null;
  readonly choices: readonly (Choice | BattleChoice)[];
  readonly result: Result | null;
  readonly map?: Chart;
  readonly rolls?: readonly Roll[];
  /** Only at the end, since it foretells every roll. */
  readonly seed?: string;
}

const NOTHING: Range = { min: 0, max: 0 };

function span({ min, max }: Range = NOTHING): Span {
  return [min, max];
}

function heroOf({ name, health, maxHealth, meter, dice = [], notes, kit }: Fighter, purse = ''): Hero {
  const carried = (wanted: string): readonly string[] =>
    kit?.find(({ label }) => label === wanted)?.items ?? [];
  const runes = carried('Runes');
  return {
    name,
    health,
    maxHealth,
    focus: meter?.value ?? null,
    dice,
    gold: purse.endsWith(' gold') ? Number.parseInt(purse, 10) : null,
    notes: [...textsOf(notes), ...(runes.length > 0 ? [`Runes ${runes.join(', ')}`] : [])],
    moves: carried('Moves'),
    relics: carried('Relics'),
    potions: carried('Potions'),
  };
}

function foeOf({ name, health, maxHealth, intent, notes, rule }: Fighter): Foe {
  return { name, health, maxHealth, intent: intent?.text ?? null, notes: textsOf(notes), rule: rule ?? null };
}

/** The way to each choice: the options that open submenus, and last the choice itself. */
function routesIn(menu: Menu | undefined): Option[][] {
  return withVariants(menu).flatMap((option) => {
    if (option.locked) return [];
    return option.submenu ? routesIn(option.submenu).map((route) => [option, ...route]) : [[option]];
  });
}

function detailOf(options: readonly Option[]): string {
  return factsText(options.flatMap((option) => optionFacts({ ...option, preview: undefined })));
}

function choicesOf(view: View): (Choice | BattleChoice)[] {
  return routesIn(view.menu).map((route) => {
    const option = at(route, -1);
    const { id, label, preview, effects } = option;
    // Out of battle it is the outer option that says what is bought, and at what price.
    if (view.screen !== 'battle')
      return { id, label: route.map((step) => step.label).join(': '), detail: detailOf(route) };
    return {
      id,
      label,
      detail: detailOf([option]),
      deal: span(preview?.deal),
      take: span(preview?.take),
      kills: preview?.kills ?? 'no',
      fatal: preview?.fatal ?? 'no',
      losses: view.foes.map((foe) => span(effects?.find(({ key }) => key === foe.key)?.loss)),
    };
  });
}

/** The floors of the act that are still ahead. */
function chartOf({ floors, goal }: MapView): Chart {
  const ahead = floors.filter(({ rooms }) => !rooms.some(({ visited }) => visited));
  return {
    boss: goal?.name ?? null,
    floors: ahead.map(({ rooms }) =>
      rooms.map(({ mark, lane, exits, choice }) => ({
        kind: mark.name,
        lane,
        exits,
        choice: choice ?? null,
      })),
    ),
  };
}

/** Where a game stands, and what its latest turn has told. */
export function messageOf({ view, mode, turn, count, result, setup }: Game): Message {
  const battle = view.screen === 'battle' ? view : undefined;
  const rolls = turn.beats.flatMap(({ events, known }) =>
    events.flatMap((event) => mode.rolls?.(event, known, turn.choice) ?? []),
  );
  return {
    turn: count,
    screen: view.screen,
    place: view.place,
    log: textsOf(linesOf(mode, turn.beats)),
    hero: view.hero ? heroOf(view.hero, view.purse) : null,
    foes: battle?.foes.map(foeOf) ?? [],
    waiting: battle?.waiting ?? 0,
    hint: battle?.hint?.text ?? null,
    choices: choicesOf(view),
    result: result ?? null,
    map: view.screen === 'map' ? chartOf(view) : undefined,
    rolls: mode.rolls && rolls,
    seed: result && setup.seed,
  };
}
