import { at } from '../engine/dice.ts';
import { linesOf, type Turn } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { BattleView, Fighter, View } from '../engine/view.ts';

/** How a fighter looks at one moment, beyond what the view says. */
export interface Pose {
  /** The health that the bar shows, which lags while it drains. */
  readonly health: number;
  /** Health lost in this exchange, and health gained. */
  readonly lost: number;
  readonly gained: number;
  readonly flash: boolean;
}

/** One frame of a battle. */
export interface Shot {
  readonly view: BattleView;
  readonly hero: Pose;
  readonly foe: Pose;
  /** How many columns the queue has still to step forward. */
  readonly slide: number;
  /** How many of the turn's log lines have yet to appear. */
  readonly untold: number;
  readonly ms: number;
}

/** A turn as the screen shows it. It is only a picture: the game has already moved on. */
export interface Film {
  readonly shots: readonly Shot[];
  /** What stays when the shots are over, if that is a battle. */
  readonly still?: Shot;
  /** The view that the turn led to. */
  readonly view: View;
  /** A battle without choices, which is shown slowly and then waits for a key. */
  readonly spectacle: boolean;
  /** The height of the menu that the turn was chosen from, to keep the layout steady. */
  readonly menuRows: number;
}

const SHOT_MS = 50;
const EXCHANGE_MS = 320;
const SPECTACLE_PAUSE_MS = 260;
const DRAIN = [1 / 3, 2 / 3, 1] as const;
const SLIDE = [9, 4, 0] as const;

const views = new WeakMap<object, View>();

/** A view plays out every preview, so each is made once. */
export function viewOf(mode: Mode, known: object): View {
  const view = views.get(known) ?? mode.view(known);
  views.set(known, view);
  return view;
}

function standing({ health }: Fighter): Pose {
  return { health, lost: 0, gained: 0, flash: false };
}

/** A pose `part` of the way to the fighter's new health. */
function struck(pose: Pose, { health }: Fighter, part: number): Pose {
  const change = health - pose.health;
  return {
    health: Math.round(pose.health + change * part),
    lost: pose.lost + Math.max(0, -change),
    gained: pose.gained + Math.max(0, change),
    flash: change < 0 && part < 1,
  };
}

function still(view: BattleView, untold: number): Shot {
  return { view, hero: standing(view.hero), foe: standing(at(view.foes, 0)), slide: 0, untold, ms: SHOT_MS };
}

/** The shots from one beat to the next. The last of them is at rest. */
function between(from: Shot, view: BattleView, untold: number): Shot[] {
  // A spectacle shows each blow alone. An exchange adds its blows up.
  const start = view.spectacle ? still(from.view, untold) : from;
  const newcomer = at(view.foes, 0).key !== at(from.view.foes, 0).key;
  const foe = newcomer ? standing(at(view.foes, 0)) : start.foe;
  if (!newcomer && view.hero.health === start.hero.health && at(view.foes, 0).health === foe.health) {
    return [{ ...start, view, untold, ms: 0 }];
  }
  return DRAIN.map((part, index) => ({
    view,
    hero: struck(start.hero, view.hero, part),
    foe: struck(foe, at(view.foes, 0), part),
    slide: newcomer ? at(SLIDE, index) : 0,
    untold,
    ms: view.spectacle && part === 1 ? SPECTACLE_PAUSE_MS : SHOT_MS,
  }));
}

export function shoot(mode: Mode, before: object | undefined, { beats }: Turn): Film {
  const opening = before && viewOf(mode, before);
  const view = viewOf(mode, at(beats, -1).known);
  let untold = linesOf(mode, beats).length;
  let last = opening?.screen === 'battle' ? still(opening, untold) : undefined;
  const shots: Shot[] = [];
  for (const beat of beats) {
    const next = viewOf(mode, beat.known);
    untold -= linesOf(mode, [beat]).length;
    if (next.screen !== 'battle') continue;
    shots.push(
      ...(last
        ? between(last, next, untold)
        : [{ ...still(next, untold), ms: next.spectacle ? SPECTACLE_PAUSE_MS : 0 }]),
    );
    last = at(shots, -1);
  }

  const spectacle = Boolean(last?.view.spectacle);
  const moving = shots.filter((shot) => shot.ms > 0);
  // A finishing blow is held for as long as an exchange may take, since its screen is about to go.
  const pace = Math.min(view.screen === 'battle' ? SHOT_MS : EXCHANGE_MS, EXCHANGE_MS / moving.length);
  return {
    shots: spectacle ? moving : moving.map((shot) => ({ ...shot, ms: pace })),
    still: last && (spectacle || view.screen === 'battle') ? { ...last, untold: 0 } : undefined,
    view,
    spectacle,
    menuRows: opening?.screen === 'battle' ? (opening.menu?.options.length ?? 0) : 0,
  };
}
