import type { Range } from '../engine/dice.ts';
import type { Fighter } from '../engine/facts/fighter.ts';
import { type Menu, type Option, withVariants } from '../engine/facts/menu.ts';
import type { Certainty } from '../engine/facts/preview.ts';
import { type Game, linesOf } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Result, Roll } from '../engine/mode.ts';
import type { MapView, View } from '../engine/view.ts';
import { nextDeedText, notesOf, runesText } from '../words/fighters.ts';
import { hintText } from '../words/hints.ts';
import { factsText, optionFacts } from '../words/options.ts';

// Other people's programs rely on these shapes (docs/bots.md). They are filled from views, which hold no
// secrets. Each field is copied by name, so that a change to a view cannot change a shape.

type Span = readonly [min: number, max: number];

interface Hero {
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly focus: number | null;
  /** The hero's dice, starting with this turn's die. Empty outside a fight, and in the classics. */
  readonly dice: readonly number[];
  readonly gold: number | null;
  readonly notes: readonly string[];
  readonly moves: readonly string[];
  readonly charms: readonly { readonly name: string; readonly move: string }[];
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
  /** The health that each monster in the message's `foes` would lose. */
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
  /** The kind of screen. A shop is reported as a `scene`. */
  readonly screen: Exclude<View['screen'], 'shop'>;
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
  /** The seed is sent only when the game is over, because a bot could predict every roll from it. */
  readonly seed?: string;
}

const NOTHING: Range = { min: 0, max: 0 };

function span({ min, max }: Range = NOTHING): Span {
  return [min, max];
}

function heroOf(hero: Fighter, gold: number | undefined): Hero {
  const { name, health, maxHealth, focus, dice = [], gear } = hero;
  const runes = gear && runesText(gear);
  return {
    name,
    health,
    maxHealth,
    focus: focus?.value ?? null,
    dice: dice.map(({ pips }) => pips),
    gold: gold ?? null,
    notes: [...notesOf(hero), ...(runes ? [`Runes ${runes}`] : [])],
    moves: gear?.moves ?? [],
    charms: gear?.charms.map(({ charm, move }) => ({ name: charm.name, move })) ?? [],
    relics: gear?.relics.map((relic) => relic.name) ?? [],
    potions: gear?.potions.map(({ name }) => name) ?? [],
  };
}

function foeOf(foe: Fighter): Foe {
  const { name, health, maxHealth, rule } = foe;
  return {
    name,
    health,
    maxHealth,
    intent: nextDeedText(foe) ?? null,
    notes: notesOf(foe),
    rule: rule ?? null,
  };
}

/** A route for each open choice: the options that open its submenus, followed by the choice itself. */
function routesIn(menu: Menu | undefined): Option[][] {
  return withVariants(menu).flatMap((option) => {
    if (option.lockedBy) return [];
    return option.submenu ? routesIn(option.submenu).map((route) => [option, ...route]) : [[option]];
  });
}

function detailOf(options: readonly Option[]): string {
  return factsText(options.flatMap(optionFacts));
}

function choicesOf(view: View): (Choice | BattleChoice)[] {
  return routesIn(view.menu).map((route) => {
    const option = at(route, -1);
    const { id, label, preview, impacts } = option;
    // Outside a battle the whole route is described, because the outer option names the purchase and its
    // price.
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
      losses: view.foes.map((foe) => span(impacts?.find(({ key }) => key === foe.key)?.loss)),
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

/** The JSON message for a game: where the game stands, and what happened on its latest turn. */
export function messageOf({ view, mode, turn, count, result, setup }: Game): Message {
  const battle = view.screen === 'battle' ? view : undefined;
  const rolls = turn.beats.flatMap(({ events, known }) =>
    events.flatMap((event) => mode.rolls?.(event, known, turn.choice) ?? []),
  );
  return {
    turn: count,
    screen: view.screen === 'shop' ? 'scene' : view.screen,
    place: view.place,
    log: linesOf(mode, turn.beats).map(({ text }) => text),
    hero: view.hero ? heroOf(view.hero, view.gold) : null,
    foes: battle?.foes.map(foeOf) ?? [],
    waiting: battle?.waiting ?? 0,
    hint: (battle && hintText(battle)) ?? null,
    choices: choicesOf(view),
    result: result ?? null,
    map: view.screen === 'map' ? chartOf(view) : undefined,
    rolls: mode.rolls && rolls,
    seed: result && setup.seed,
  };
}
