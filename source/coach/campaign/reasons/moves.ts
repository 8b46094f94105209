// Explains why the coach advises a battle move, by comparing its line of play with a rival move's line.

import { at } from '../../../engine/lists.ts';
import { guessMoves, priceOf } from '../../../modes/campaign/battle/actions.ts';
import type { Fight } from '../../../modes/campaign/battle/fight.ts';
import type { MonsterRef } from '../../../modes/campaign/battle/log.ts';
import { trialsOf } from '../../../modes/campaign/battle/preview.ts';
import type { Monster, Move } from '../../../modes/campaign/battle/records.ts';
import { nameOf } from '../../../modes/campaign/content/catalog.ts';
import { counted } from '../../../text/figures.ts';
import type { Plan } from '../search.ts';
import {
  isGamble,
  isSure,
  kills,
  letsAct,
  type Playout,
  playoutOf,
  survives,
  total,
  upToTurn,
  wins,
} from './playout.ts';
import { firstThatFits, inOrder } from './wording.ts';

/** A plan of more moves than this is too long to hold in mind. */
const LONGEST_PLAN = 3;
/** The least damage or healing that is worth giving as a reason. */
const TELLING = 3;

interface Contrast {
  readonly start: Fight;
  readonly ours: Playout;
  readonly theirs: Playout;
  /** The first move of `theirs`. */
  readonly rival: Move;
  /** The plans that a reason may name: the first move of `ours`, its first two moves, and so on. */
  readonly plans: readonly Playout[];
}

/** A finder yields the reasons of one kind that are true of a contrast. */
type Finder = (contrast: Contrast) => Iterable<string>;

function named(plan: Playout): string {
  return inOrder(plan.map(({ move }) => move.name));
}

/**
 * Yields a reason that names the shortest plan for which `holds` is true. It uses the `sure` words if no roll
 * can stop that, and otherwise the `likely` words.
 */
function* claim(
  { start, plans }: Contrast,
  holds: (playout: Playout) => boolean,
  sure: string,
  likely: string,
): Iterable<string> {
  const plan = plans.find(holds);
  if (plan) yield `${named(plan)}: ${isSure(start, plan, holds) ? sure : likely}.`;
}

function turnOf(playout: Playout, happens: (step: Playout) => boolean): number {
  return playout.find((step) => happens([step]))?.turn ?? Infinity;
}

function* winning(contrast: Contrast): Iterable<string> {
  const { ours, theirs } = contrast;
  if (turnOf(ours, wins) < turnOf(theirs, wins) || turnOf(ours, wins) === 1)
    yield* claim(contrast, wins, 'that wins the fight', 'that should win the fight');
}

function* surviving({ start, ours, theirs, rival }: Contrast): Iterable<string> {
  const now = upToTurn(ours, 1);
  const deaths = trialsOf(start, rival).map(({ death }) => death !== null);
  if (deaths.includes(true) && survives(now)) {
    const danger = `${rival.name} ${deaths.includes(false) ? 'may be' : 'is'} fatal`;
    yield `${named(now)}: you ${isSure(start, now, survives) ? '' : 'should '}live this turn; ${danger}.`;
  }
  if (survives(ours) && !survives(theirs)) {
    const turns = counted(at(theirs, -1).turn, 'turn');
    const fate = deaths.includes(false) ? `likely loses in ${turns}` : 'is fatal';
    for (const plan of [ours.slice(0, LONGEST_PLAN), ours.slice(0, 1)])
      yield `${named(plan)}: you should live; ${rival.name} ${fate}.`;
  }
}

function* countdowns(contrast: Contrast): Iterable<string> {
  const { start, ours, theirs } = contrast;
  for (const { serial, monster } of start.foes) {
    const due = turnOf(theirs, (step) => letsAct(step, serial));
    if (!monster.countdown || due === Infinity) continue;
    const { name, countdown } = monster;
    const before = `before it ${countdown.verb}`;
    const dies = (playout: Playout): boolean => kills(playout, serial) && !letsAct(playout, serial);
    yield* claim(contrast, dies, `${name} dies ${before}`, `${name} should die ${before}`);

    // Moving a monster does not hold up a countdown that acts from anywhere.
    const setbacks = countdown.anywhere ? ['delayed'] : ['delayed', 'moved'];
    const checks = (playout: Playout): boolean =>
      !letsAct(playout, serial) &&
      playout.some(({ events }) =>
        events.some(
          (event) => setbacks.includes(event.type) && 'who' in event && isSame(event.who, serial, monster),
        ),
      );
    if (checks(upToTurn(ours, due)))
      yield* claim(contrast, checks, `${name} is held up ${before}`, `${name} should be held up ${before}`);
  }
}

/** Finds reasons in which a monster's shot or blow lands on another monster. */
function* crossfire(contrast: Contrast): Iterable<string> {
  const strays = (playout: Playout): { by: string; id: string }[] =>
    playout.flatMap(({ events }) =>
      events.flatMap((event) =>
        event.type === 'hit' && (event.kind === 'shot' || event.kind === 'blow')
          ? [{ by: event.by, id: event.who.id }]
          : [],
      ),
    );
  for (const { by, id } of strays(contrast.ours)) {
    const holds = (playout: Playout): boolean =>
      strays(playout).some((hit) => hit.by === by && hit.id === id);
    const [source, target] = [nameOf(by), nameOf(id)];
    yield* claim(
      contrast,
      holds,
      `${source} hits ${target}, not you`,
      `${source} should hit ${target}, not you`,
    );
  }
}

/** Whether an event is about a monster as it is now. A boss that changes phase keeps its serial, but not its name. */
function isSame(who: MonsterRef | null, serial: number, monster: Monster): boolean {
  return who?.serial === serial && who.id === monster.id;
}

function* lostBlows(contrast: Contrast): Iterable<string> {
  for (const { serial, monster } of contrast.start.foes) {
    for (const chant of [true, false]) {
      const holds = (playout: Playout): boolean =>
        playout.some(({ events }) =>
          events.some(
            (event) =>
              event.type === 'blow-lost' && isSame(event.who, serial, monster) && !event.by === chant,
          ),
        );
      if (turnOf(contrast.ours, holds) >= turnOf(contrast.theirs, holds)) continue;
      const { name } = monster;
      yield* chant
        ? claim(contrast, holds, `that breaks ${name}'s chant`, `that should break ${name}'s chant`)
        : claim(contrast, holds, `${name}'s blow is wasted`, `${name}'s blow should be wasted`);
    }
  }
}

function* mashing(contrast: Contrast): Iterable<string> {
  const toppled = ({ fight }: Playout[number]): number => (fight.chain.length > 0 ? fight.kills : 0);
  const most = Math.max(...contrast.ours.slice(0, LONGEST_PLAN).map(toppled));
  const holds = (playout: Playout): boolean => playout.some((step) => toppled(step) >= most);
  if (most > 1) yield* claim(contrast, holds, `${most} die in one mash`, `${most} should die in one mash`);
}

function* guarding({ start, ours, theirs, rival }: Contrast): Iterable<string> {
  const struck = (playout: Playout): boolean =>
    playout.some(({ events }) => events.some((event) => event.type === 'guarded' && event.struck));
  const now = upToTurn(ours, 1);
  if (
    struck(theirs.slice(0, 1)) &&
    !struck(now) &&
    at(theirs, 0).fight.foes[0]?.serial === start.front.serial
  )
    yield `${named(now)}: ${start.front.monster.name} is on guard, and would answer ${rival.name}.`;
}

function* killing(contrast: Contrast): Iterable<string> {
  const { start, ours, theirs, rival } = contrast;
  for (const { serial, monster } of start.foes) {
    const holds = (playout: Playout): boolean => kills(playout, serial);
    const turn = turnOf(ours, holds);
    if (turn >= turnOf(theirs, holds)) continue;
    const { id, name } = monster;
    const strikes = (playout: Playout): boolean =>
      playout.some(({ events }) => events.some((event) => event.type === 'hurt' && event.by === id));
    if (strikes(upToTurn(theirs, turn))) {
      const first = (playout: Playout): boolean => holds(playout) && !strikes(playout);
      yield* claim(contrast, first, `${name} dies before it strikes`, `${name} should die before it strikes`);
    }
    // This reason always says "should", because lucky dice might let the rival move kill just as soon.
    const plan = contrast.plans.find(holds);
    if (plan) yield `${named(plan)}: ${name} should die sooner than with ${rival.name}.`;
  }
}

function* healing({ start, ours }: Contrast): Iterable<string> {
  const { move, fight } = at(ours, 0);
  const healed = fight.hero.health - start.hero.health;
  const holds = (playout: Playout): boolean => at(playout, 0).fight.hero.health === fight.hero.health;
  if (move.quick && healed >= TELLING) {
    const heal = isSure(start, ours.slice(0, 1), holds) ? `heal ${healed}` : `heal about ${healed}`;
    yield `${named(upToTurn(ours, 1))}: ${heal} first, which takes no turn.`;
  }
}

/** Finds reasons in which the first move earns the Focus for a later move that cannot be paid for yet. */
function* saving({ start, ours, plans }: Contrast): Iterable<string> {
  if (at(ours, 0).fight.hero.focus <= start.hero.focus) return;
  const plan = plans.find((steps) => priceOf(start, at(steps, -1).move).focus > start.hero.focus);
  if (!plan) return;
  const { fight } = at(plan, -1);
  const spared = total(upToTurn(ours, 1), 'taken') === 0;
  const gain = fight.dealt > 0 ? `Focus now pays for about ${fight.dealt} damage` : 'Focus now pays for it';
  if (spared) yield `${named(plan)}: you should take nothing, and earn the Focus.`;
  yield `${named(plan)}: ${gain}.`;
}

function* blocking({ ours, theirs, rival }: Contrast): Iterable<string> {
  const now = upToTurn(ours, 1);
  const [taken, other] = [total(now, 'taken'), total(upToTurn(theirs, 1), 'taken')];
  if (other - taken >= TELLING)
    yield `${named(now)}: expect to take ${taken} now, not ${other} as with ${rival.name}.`;
}

/** Finds reasons in which the first move gives a helpful status, and names the move that follows it. */
function* preparing({ ours, start }: Contrast): Iterable<string> {
  const { move, events } = at(ours, 0);
  if (move.kind === 'attack' || move.kind === 'defend' || ours.length < 2) return;
  for (const event of events) {
    if (event.type !== 'status') continue;
    const given = (playout: Playout): boolean =>
      at(playout, 0).events.some(
        (other) =>
          other.type === 'status' && other.status === event.status && other.who?.serial === event.who?.serial,
      );
    // A status that comes after the hero is hurt may be the monster's doing, so it is not credited to the
    // move.
    const answered = events.slice(0, events.indexOf(event)).some(({ type }) => type === 'hurt');
    const helps = (start.setting.catalog.status(event.status)?.worth ?? 0) > 0 === (event.who === null);
    if (answered || !helps || !isSure(start, ours.slice(0, 1), given)) continue;
    const bearer = event.who ? nameOf(event.who.id) : 'you';
    yield `${named(ours.slice(0, 2))}: first put ${nameOf(event.status)} on ${bearer}.`;
  }
}

/**
 * Finds reasons that compare the total damage dealt and taken by the two lines, over the same number of
 * turns.
 */
function* summing({ ours, theirs, rival }: Contrast): Iterable<string> {
  const turns = at(ours, -1).turn;
  if (theirs.length === 0 || (at(theirs, -1).turn < turns && !wins(theirs))) return;
  const others = upToTurn(theirs, turns);
  const spared = total(others, 'taken') - total(ours, 'taken');
  const extra = total(ours, 'dealt') - total(others, 'dealt');
  const gain =
    spared > 0 && spared * 2 >= extra ? `take about ${spared} less` : extra > 0 && `deal about ${extra} more`;
  if (!gain) return;
  for (const length of [LONGEST_PLAN, 2, 1])
    yield `${named(ours.slice(0, length))}: ${gain} in ${counted(turns, 'turn')} than with ${rival.name}.`;
}

/** Finds reasons in which the rival line uses up a potion. */
function* keeping({ ours, rival }: Contrast): Iterable<string> {
  if (rival.kind === 'potion' && survives(ours))
    yield `${named(upToTurn(ours, 1))}: ${rival.name} can wait for a harder moment.`;
}

/** Finds reasons in which the rival line ends with less gold. */
function* earning({ ours, theirs, rival }: Contrast): Iterable<string> {
  const [mine, other] = [ours.at(-1)?.fight, theirs.at(-1)?.fight];
  const gold = mine && other ? mine.hero.gold - other.hero.gold : 0;
  if (gold > 0 && wins(ours))
    yield `${named(ours.slice(0, 2))}: about ${gold} more gold than with ${rival.name}.`;
}

/** Describes what the advised line does. This is the fallback for when nothing sets the two lines apart. */
function* describing(contrast: Contrast): Iterable<string> {
  const { start, ours } = contrast;
  yield* claim(contrast, wins, 'that wins the fight', 'that should win the fight');
  for (const { serial, monster } of start.foes)
    yield* claim(
      contrast,
      (playout) => kills(playout, serial),
      `${monster.name} dies`,
      `${monster.name} should die`,
    );
  const figures = `deal about ${total(ours, 'dealt')} and take ${total(ours, 'taken')}`;
  for (const length of [LONGEST_PLAN, 1])
    yield `${named(ours.slice(0, length))}: from there, ${figures} in ${counted(at(ours, -1).turn, 'turn')}.`;
}

/** The finders, in order of how much their reasons matter to a player. The first reason that fits is used. */
const FINDERS: readonly Finder[] = [
  winning,
  surviving,
  healing,
  countdowns,
  crossfire,
  mashing,
  lostBlows,
  guarding,
  killing,
  saving,
  blocking,
  preparing,
  summing,
  keeping,
  earning,
  describing,
];

/**
 * Whether a plan ends in the hero's death, which means that the search found no way to live after its move.
 */
export function isDoomed({ line }: Plan): boolean {
  return Boolean(line.at(-1)?.fight.death);
}

function* reasons(start: Fight, plan: Plan, rival: Plan, finders: readonly Finder[]): Iterable<string> {
  const { move } = plan;
  if (isGamble(start, move)) {
    yield `${move.name}: right 1 time in ${guessMoves(start).length}, and a miss narrows it down.`;
    return;
  }
  const ours = playoutOf(start, plan);
  if (isDoomed(plan)) yield `${move.name}: this looks lost on average dice, so play for luck.`;
  const plans = ours.slice(0, LONGEST_PLAN).map((_, index) => ours.slice(0, index + 1));
  if (isGamble(start, rival.move)) {
    yield `${named(upToTurn(ours, 1))}: ${rival.move.name} is right only 1 time in ${guessMoves(start).length}.`;
    yield* describing({ start, ours, theirs: [], rival: rival.move, plans });
    return;
  }
  const contrast = { start, ours, theirs: playoutOf(start, rival), rival: rival.move, plans };
  for (const find of finders) yield* find(contrast);
}

/** The move to compare the advice with: Attack, or else the best other move that ends the turn. */
export function obviousRival(plans: readonly Plan[], plan: Plan): Plan {
  const others = plans.filter((other) => other !== plan && !other.move.quick);
  const attack = others.find(({ move }) => move.kind === 'attack');
  return attack ?? others.toSorted((one, other) => other.value - one.value)[0] ?? plan;
}

/** Why `plan` is better than `rival`. */
export function moveReason(start: Fight, plan: Plan, rival: Plan): string {
  return firstThatFits(reasons(start, plan, rival, FINDERS));
}

/** Why `played` was a mistake. A review counts a mistake in health, so gold is never the reason. */
export function mistakeReason(start: Fight, better: Plan, played: Plan): string {
  const finders = FINDERS.filter((finder) => finder !== earning);
  return firstThatFits(reasons(start, better, played, finders));
}
