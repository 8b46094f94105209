import type { Fighter, NamedRule } from '../engine/facts/fighter.ts';
import type { Menu } from '../engine/facts/menu.ts';
import { linesOf, type Turn } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Mode } from '../engine/mode.ts';
import type { BattleView, View } from '../engine/view.ts';
import { bossMoments } from './boss-moments.ts';
import { type Pose, poseOf, type Shot, standing } from './shot.ts';
import type { Digest } from './spans/log-rows.ts';

/** A film is the animation of one turn. The game does not wait for it, and has already moved on. */
export interface Film {
  readonly shots: readonly Shot[];
  /** The shots that are shown even with animation off: a boss's change of phase or form, and its death. */
  readonly moments: readonly Shot[];
  /** The shot that stays on screen after the animation, if a battle is still on show. */
  readonly still?: Shot;
  /** The view that the turn led to. */
  readonly view: View;
  /** True for a battle without choices, which is shown slowly and then waits for a key. */
  readonly automatic: boolean;
  /** How many lines the turn adds to the log. */
  readonly told: number;
  /** A summary of the turn, shown when the log has no room for all its lines. */
  readonly digest?: Digest;
  /** What the turn gave the player that they had not been shown. */
  readonly finds: readonly NamedRule[];
  /** The health that the hero got back after the last blow of a fight that the turn won. */
  readonly recovered: number;
  /** The menu that the turn was chosen from, which stays on show under a fight's last blow. */
  readonly chosenFrom?: Menu;
}

const SHOT_MS = 50;
const FINISH_MS = 320;
/** A blow of an automatic battle adds two lines to the log, and waits until they can have been read. */
const AUTOMATIC_PAUSE_MS = 1100;
/** An automatic battle opens with three lines, and with a new picture to take in. */
const AUTOMATIC_OPENING_MS = 3000;
const LINK_MS = 70;
const JOLT_MS = 120;
const LUNGE = 2;
const FLINCH = -1;
const PARTS = [1 / 3, 2 / 3, 1] as const;
const JOLTS = [0, 1, 2, 3, 4] as const;
/** A mash that goes through at least this many monsters earns the large banner. */
const GREAT_CHAIN = 3;

const views = new WeakMap<object, View>();

/** The view of a position. Views are cached, because making one plays out the preview of every move. */
export function viewOf(mode: Mode, known: object): View {
  const view = views.get(known) ?? mode.view(known);
  views.set(known, view);
  return view;
}

function posesFor(view: BattleView, pose: (fighter: Fighter) => Pose): Shot['poses'] {
  return new Map([view.hero, ...view.foes].map((fighter) => [fighter.key, pose(fighter)]));
}

function still(view: BattleView, untold: number): Shot {
  return { view, poses: posesFor(view, (fighter) => standing(view, fighter)), untold, ms: 0 };
}

/** How far a fighter leans in a shot. An attacker lunges, and a fighter who is hurt flinches. */
function leanOf(from: Shot, to: Shot, fighter: Fighter, early: boolean): number {
  const { hero, foes } = to.view;
  const isHurt = ({ key, health }: Fighter): boolean => health < (from.poses.get(key)?.health ?? 0);
  const strikes =
    fighter === hero ? early && foes.some(isHurt) : fighter === foes[0] && !early && isHurt(hero);
  if (strikes) return LUNGE;
  return isHurt(fighter) ? FLINCH : 0;
}

/**
 * A shot between two others. `hurt` says how far each fighter's health has changed, and `moved` how far the
 * queue has moved. Both run from 0 to 1.
 */
function partWay(from: Shot, to: Shot, hurt: (key: string) => number, moved: number): Shot {
  const poses = posesFor(to.view, (fighter) => {
    const [start, end] = [from.poses.get(fighter.key), poseOf(to, fighter)];
    if (!start) return fighter.boss ? { ...end, sunk: 1 } : { ...end, offstage: 1 - moved };
    const part = hurt(fighter.key);
    const change = part > 0 ? end.health - start.health : 0;
    return {
      health: Math.round(start.health + change * part),
      lost: start.lost + Math.max(0, -change),
      gained: start.gained + Math.max(0, change),
      flash: change < 0 && part < 1,
      place: moved === 1 ? end.place : start.place + (end.place - start.place) * moved,
      offstage: 0,
      lean: part > 0 && part < 1 ? leanOf(from, to, fighter, part <= 1 / 2) : 0,
      sunk: start.sunk,
    };
  });
  return { ...to, poses, mash: from.mash, ms: SHOT_MS };
}

/** The shots of a mash, which strikes the monsters in `chain` one by one. The beat's other changes follow. */
function chained(from: Shot, to: Shot, chain: readonly string[]): Shot[] {
  // A mash skips a monster only if that monster is already dead, so it is shown falling with the first hit.
  const places = chain.map((key) => to.poses.get(key)?.place ?? 0);
  const passed = to.view.foes
    .slice(Math.min(...places), Math.max(...places))
    .flatMap(({ key, health }) => (health > 0 || chain.includes(key) ? [] : key));
  const linkOf = (key: string): number => (passed.includes(key) ? 0 : chain.indexOf(key));
  const links = chain.flatMap((key, link) =>
    [1 / 2, 1].map((part): Shot => {
      const hurt = (other: string): number =>
        linkOf(other) === link ? part : Number(linkOf(other) >= 0 && linkOf(other) < link);
      const shot = partWay(from, to, hurt, link === 0 ? part : 1);
      return { ...shot, mash: { count: link + 1, through: shot.poses.get(key)?.place }, ms: LINK_MS };
    }),
  );
  const count = chain.length;
  const jolts = count >= GREAT_CHAIN ? JOLTS : [];
  return [
    ...links,
    ...jolts.map((jolt) => ({ ...at(links, -1), mash: { count, jolt }, ms: JOLT_MS })),
    ...[1 / 2, 1].map((part) => ({
      ...partWay(from, to, (key) => (linkOf(key) >= 0 ? 1 : part), 1),
      mash: { count },
    })),
  ];
}

/** The shots that lead from one beat to the next. In the last shot, everyone has finished moving. */
function between(last: Shot, view: BattleView, untold: number): Shot[] {
  // An automatic battle shows each blow's damage alone. Other battles add up the damage of the whole turn.
  const from = view.automatic ? still(last.view, untold) : last;
  const to = still(view, untold);
  if (view.chain && view.chain.length > 1) return chained(from, to, view.chain);
  const unchanged = [...to.poses].every(([key, { health, place }]) => {
    const before = from.poses.get(key);
    return before?.health === health && before.place === place;
  });
  if (unchanged) return [{ ...partWay(from, to, () => 1, 1), ms: 0 }];
  return PARTS.map((part) => ({
    ...partWay(from, to, () => part, part),
    ms: view.automatic && part === 1 ? AUTOMATIC_PAUSE_MS : SHOT_MS,
  }));
}

function digestOf(mode: Mode, beats: Turn['beats']): Digest | undefined {
  const tally = mode.tally?.(beats.flatMap(({ events }) => events));
  const lines = beats.flatMap((beat) =>
    beat.events
      .filter(({ type }) => !mode.minor?.includes(type))
      .flatMap((event) => {
        const vital = mode.vital?.includes(event.type);
        return linesOf(mode, [{ ...beat, events: [event] }]).map((line) => ({ ...line, vital }));
      }),
  );
  const isBloodless = tally !== undefined && tally.dealt + tally.taken === 0;
  if ((isBloodless || (!tally && !mode.minor)) && !lines.some(({ vital }) => vital)) return undefined;
  const sum = tally && !isBloodless ? `In all: ${tally.dealt} dealt, ${tally.taken} taken.` : undefined;
  return { lines, sum };
}

export function shoot(mode: Mode, before: object | undefined, { beats, past }: Turn): Film {
  const opening = before && viewOf(mode, before);
  const view = viewOf(mode, at(beats, -1).known);
  const told = linesOf(mode, beats).length;
  let untold = told;
  let last = opening?.screen === 'battle' ? still(opening, untold) : undefined;
  const shots: Shot[] = [];
  for (const beat of beats) {
    const next = viewOf(mode, beat.known);
    untold -= linesOf(mode, [beat]).length;
    if (next.screen !== 'battle') continue;
    shots.push(
      ...(last
        ? between(last, next, untold)
        : [{ ...still(next, untold), ms: next.automatic ? AUTOMATIC_OPENING_MS : 0 }]),
    );
    shots.push(...bossMoments(last, at(shots, -1)));
    last = at(shots, -1);
  }

  const automatic = Boolean(last?.view.automatic);
  const moving = shots.filter((shot) => shot.ms > 0);
  // A fight's last blow is slowed down, so that it can be seen before the next screen replaces the battle.
  const least = view.screen === 'battle' ? 0 : FINISH_MS / moving.length;
  return {
    shots: automatic ? moving : moving.map((shot) => ({ ...shot, ms: Math.max(shot.ms, least) })),
    moments: opening?.screen === 'battle' ? shots.filter(({ announced }) => announced) : [],
    still: last && (automatic || view.screen === 'battle') ? { ...last, untold: 0, ms: 0 } : undefined,
    view,
    automatic,
    told,
    digest: digestOf(mode, beats),
    finds:
      (before &&
        !past &&
        mode.finds?.(
          before,
          beats.flatMap(({ events }) => events),
        )) ||
      [],
    recovered:
      last && view.screen === 'reward' && view.hero
        ? Math.max(0, view.hero.health - last.view.hero.health)
        : 0,
    chosenFrom: opening?.screen === 'battle' ? opening.menu : undefined,
  };
}
