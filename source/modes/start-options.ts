// The heroes, kits, twists, difficulties and lessons that a game can be started with. Each has only what a
// menu or a flag needs, and none of its rules.
import type { Art } from '../engine/view.ts';
import type { HeroId } from '../game-setup.ts';
import { twistOf } from './campaign/content/daily-twist.ts';
import * as difficulties from './campaign/content/difficulties.ts';
import { HEROES } from './campaign/content/heroes.ts';
import * as kits from './campaign/content/kits.ts';
import * as twists from './campaign/content/twists.ts';
import { lessonOf } from './puzzle/lessons.ts';

export function heroName(hero: HeroId): string {
  return HEROES[hero].name;
}

export function heroArt(hero: HeroId): Art {
  return HEROES[hero].art;
}

export interface KitOption {
  readonly id: string;
  readonly name: string;
  readonly hero: HeroId;
  /** True for the kit that the hero starts with when none is named. */
  readonly first: boolean;
}

export const KITS: readonly KitOption[] = kits.KITS.map((kit) => ({
  id: kit.id,
  name: kit.name,
  hero: kit.hero,
  first: kits.isFirstKit(kit),
}));

export function findKit(id: string | undefined): KitOption | undefined {
  return KITS.find((kit) => kit.id === id);
}

/** A hero's kits, beginning with their first. */
export function kitsOf(hero: HeroId): KitOption[] {
  return KITS.filter((kit) => kit.hero === hero);
}

/** A twist or a difficulty. Its `text` says what it changes. */
export interface RuleOption {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

function ruleOption({ id, name, text }: RuleOption): RuleOption {
  return { id, name, text };
}

/** The difficulties, indexed by level. */
export const DIFFICULTIES: readonly RuleOption[] = difficulties.DIFFICULTIES.map(ruleOption);

export const TWISTS: readonly RuleOption[] = twists.TWISTS.map(ruleOption);

function findTwist(id: string | null): RuleOption | undefined {
  return TWISTS.find((twist) => twist.id === id);
}

export function twistName(id: string): string {
  return findTwist(id)?.name ?? id;
}

/** The twist of the daily run that has this seed. A seed that is not a date has none. */
export function dailyTwist(seed: string): RuleOption | undefined {
  return findTwist(twistOf(seed));
}

/** Puts twists in one order without repeats, so that they make the same run however they were asked for. */
export function inTwistOrder(ids: readonly string[]): string[] {
  return twists.inTwistOrder(ids);
}

/** The name of a lesson. Lessons are counted from 1. */
export function lessonName(lesson: number): string {
  return lessonOf(lesson).name;
}

export function lessonSummary(lesson: number): string {
  return lessonOf(lesson).summary;
}
