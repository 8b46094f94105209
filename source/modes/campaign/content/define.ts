import type { Range } from '../../../engine/dice.ts';
import type { Lock } from '../../../engine/facts/lock.ts';
import type { Art } from '../../../engine/view.ts';
import { whileHeld } from '../battle/charms.ts';
import type { Hit } from '../battle/hooks.ts';
import type { Charm, IntentRecord, Monster, Move, Rule } from '../battle/records.ts';
import type { Rarity, Taker, Terms } from './run-hooks.ts';

// A record is built by a function whose default arguments name its numbers, so that its text and
// its effect cannot disagree.

/** The builds. A build is a family of moves and relics that make each other better. */
export const BUILDS = ['poison', 'flurry', 'queue', 'mash', 'block', 'fire', 'dice'] as const;
export type Build = (typeof BUILDS)[number];

/** A rule that can also change the run's `Terms`, such as shop prices or the health that a rest restores. */
export interface RunRule extends Rule {
  terms?(terms: Terms): void;
}

/**
 * Says which heroes are offered a move or a relic: those who have its `build`. If it has no build, or is
 * `shared`, every hero is offered it.
 */
export interface Drafted {
  readonly build?: Build;
  readonly shared?: boolean;
  /** True if the move or relic is no longer offered. Its record stays because stored games may hold it. */
  readonly retired?: boolean;
}

export interface Relic extends RunRule, Drafted {
  readonly art: Art;
  /**
   * The relic's tier. Elites give rare relics. Bosses give boss relics, which are strong but have a drawback.
   */
  readonly rarity: Rarity;
  /** Why the relic would do nothing for this hero, or undefined if it would be of use. */
  useless?(run: Taker): Lock | undefined;
  gain?(run: Taker): void;
}

export interface DraftedMove extends Move, Drafted {}

type MoveFields = Pick<DraftedMove, 'name' | 'art' | 'text' | 'use'> &
  Partial<
    Pick<
      DraftedMove,
      | 'focus'
      | 'spendsAll'
      | 'cooldown'
      | 'quick'
      | 'reach'
      | 'build'
      | 'shared'
      | 'retired'
      | 'hits'
      | 'reorders'
      | 'choice'
      | 'says'
    >
  >;

function moveOf(id: string, kind: Move['kind'], choice: string, fields: MoveFields): DraftedMove {
  const { name, art, text, use, says, build, shared, retired, spendsAll } = fields;
  // By default a move that costs Focus has a cooldown, so Focus that it earns cannot repeat it every turn.
  const {
    focus = 0,
    cooldown = focus > 0 ? 1 : 0,
    quick = false,
    reach = 'front',
    reorders = false,
    hits = true,
  } = fields;
  return {
    id,
    name,
    art,
    text,
    choice,
    kind,
    focus,
    cooldown,
    quick,
    reach,
    build,
    shared,
    retired,
    reorders,
    hits,
    spendsAll,
    use,
    says,
  };
}

export function basicMove(id: 'attack' | 'defend' | 'swap', build: () => MoveFields): Move {
  return moveOf(id, id, id, build());
}

/** A move and its upgrade. */
export interface MovePair {
  readonly base: DraftedMove;
  readonly upgraded: DraftedMove;
}

export function move(id: string, build: (up: boolean) => MoveFields): MovePair {
  const [base, better] = [build(false), build(true)];
  const { choice = `move:${id}` } = base;
  return {
    base: moveOf(id, 'drafted', choice, base),
    upgraded: moveOf(`${id}+`, 'drafted', choice, { ...better, name: `${better.name}+` }),
  };
}

export function potion(
  id: string,
  build: () => Omit<MoveFields, 'focus' | 'cooldown' | 'quick'>,
): DraftedMove {
  return moveOf(id, 'potion', `use:${id}`, { ...build(), quick: true });
}

function withId<Built extends Rule>(): (id: string, build: () => Omit<Built, 'id'>) => Built {
  return (id, build) => ({ id, ...build() }) as Built;
}

export function charm(id: string, build: () => Omit<Charm, 'id'>): Charm {
  const { on, ...fields } = build();
  return { id, ...fields, on: on && whileHeld(id, on) };
}

export const monster = withId<Monster>();
export const relic = withId<Relic>();
export const runRule = withId<RunRule>();

/** Text to append to a move's description only in its upgraded form, which is when `up` is true. */
export function also(up: boolean, text: string): string {
  return up ? ` ${text}` : '';
}

/** Whether a hit is one of the hero's own, made with a move of this kind. */
export function madeBy(hit: Hit, played: Move, kind: Move['kind']): boolean {
  return hit.kind === 'move' && played.kind === kind;
}

const between = (min: number, max: number): Range => ({ min, max });

export const hits = (min: number, max: number, times = 1): IntentRecord => ({
  kind: 'hit',
  blow: between(min, max),
  times,
});
export const grabs = (min: number, max: number): IntentRecord => ({ kind: 'grab', blow: between(min, max) });
export const punishes = (min: number, max: number): IntentRecord => ({
  kind: 'punish',
  blow: between(min, max),
});
export const calls = (...help: string[]): IntentRecord => ({ kind: 'call', blow: between(0, 0), help });
export const chants = (min: number, max: number, breaksAt: number): IntentRecord => ({
  kind: 'chant',
  blow: between(min, max),
  breaksAt,
});
