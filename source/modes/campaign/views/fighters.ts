// Describes the hero and the monsters as the `Fighter` data that views show.

import type { Range } from '../../../engine/dice.ts';
import type { Fighter, Gear, Item, Status } from '../../../engine/facts/fighter.ts';
import { BASICS } from '../battle/basics.ts';
import { onDie, PIPS } from '../battle/dice.ts';
import type { Fight } from '../battle/fight.ts';
import { escortIn, placeOf } from '../battle/queue.ts';
import { RUNE_NAMES, RUNES, type Runes } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import type { FoeUnit, Unit } from '../battle/units.ts';
import { heldMoves, nameOf, potions, relics } from '../content/catalog.ts';
import { HEROES } from '../content/heroes.ts';
import { kitOf } from '../content/kits.ts';
import { termsIn } from '../words/glossary.ts';
import { countdownFacts, intentFacts } from './intents.ts';

export const HERO_KEY = 'hero';

export function foeKey({ serial }: Pick<FoeUnit, 'serial'>): string {
  return `foe:${serial}`;
}

/**
 * A fighter's statuses, in two groups. The board may have room for only the first few, so the `fading` ones go
 * early: they change this turn, and will soon be gone.
 */
function recordStatuses(unit: Unit, isHero: boolean): Record<'fading' | 'lasting', Status[]> {
  const groups: Record<'fading' | 'lasting', Status[]> = { fading: [], lasting: [] };
  for (const { status, count } of unit.effects) {
    if (!status) continue;
    const { name, text, worth, fades } = status;
    groups[fades ? 'fading' : 'lasting'].push({
      kind: 'record',
      name,
      text,
      count,
      helpsHero: worth > 0 === isHero,
    });
  }
  return groups;
}

function foeStatuses(fight: Fight, foe: FoeUnit): Status[] {
  const { riddle, escort } = foe.monster;
  const { fading, lasting } = recordStatuses(foe, false);
  const statuses: Status[] = foe.loot === null ? fading : [{ kind: 'loot' }, ...fading];
  if (riddle) {
    const possible = fight.runes.possible(riddle.index);
    const ruledOut = RUNES.filter((rune) => !possible.includes(rune));
    // The rune comes first, so that a crowded plate still shows what the player knows of it.
    statuses.unshift({ kind: 'rune', possible, ruledOut, text: riddle.text });
  }
  const inTurns = escortIn(fight);
  if (escort && inTurns !== undefined) statuses.push({ kind: 'escort', name: nameOf(escort), inTurns });
  statuses.push(...lasting);
  if (foe.wary) statuses.push({ kind: 'wary' });
  return statuses;
}

export function foeFighter(fight: Fight, foe: FoeUnit): Fighter {
  const { name, art, text, brief, spent, rank, entrance, lastWords, law, intents } = foe.monster;
  const { health, maxHealth } = foe;
  const fallen: Fighter = {
    key: foeKey(foe),
    name,
    art,
    health: 0,
    maxHealth,
    statuses: [],
    rule: text,
    terms: termsIn(text, law?.text),
    place: placeOf(fight, foe),
    boss: rank === 'boss' ? { entrance, lastWords, law } : undefined,
  };
  if (health <= 0) return fallen;
  return {
    ...fallen,
    health,
    statuses: foeStatuses(fight, foe),
    intents: intents.map((_, later) => intentFacts(fight, foe, later)),
    countdown: countdownFacts(fight, foe),
    brief: (foe.count(foe.monster) > 0 && spent) || brief,
  };
}

/** The range of a strike or a guard with this stat, from the lowest die to the highest. */
export function acrossDice(stat: number): Range {
  return { min: onDie(stat, PIPS.min), max: onDie(stat, PIPS.max) };
}

function itemOf({ name, text, art }: Omit<Item, 'terms'>): Item {
  return { name, text, art, terms: termsIn(text) };
}

function gearOf(hero: Hero, runes: Runes): Gear {
  return {
    strength: hero.strength,
    strike: acrossDice(hero.strength + hero.weapon),
    guard: acrossDice(hero.guard),
    moves: hero.moves.map(nameOf),
    charms: heldMoves(hero).flatMap(({ move, charm }) => (charm ? { move: move.name, charm } : [])),
    relics: hero.relics.map(relics.get).map(itemOf),
    potions: hero.potions.map(potions.get).map(itemOf),
    runes: RUNE_NAMES.map((_, index) => runes.possible(index)).map((possible) =>
      possible.length < RUNES.length ? possible : null,
    ),
  };
}

/** Describes the hero for the screens between fights. */
export function heroFighter(hero: Hero, runes: Runes): Fighter {
  const { name, art } = HEROES[hero.id];
  return {
    key: HERO_KEY,
    name,
    art,
    health: Math.max(0, hero.health),
    maxHealth: hero.maxHealth,
    statuses: [],
    rule: kitOf(hero).rule.text,
    terms: termsIn(kitOf(hero).rule.text),
    gear: gearOf(hero, runes),
  };
}

export function heroInFight(fight: Fight): Fighter {
  const { hero, block, fury } = fight;
  const { fading, lasting } = recordStatuses(hero, true);
  const statuses = [...fading, ...lasting];
  if (block > 0) statuses.unshift({ kind: 'block', count: block });
  if (fury > 0) statuses.push({ kind: 'fury', count: fury, risesEvery: BASICS.furyRounds });
  return {
    ...heroFighter(hero, fight.runes),
    statuses,
    focus: { value: hero.focus, max: hero.maxFocus },
    dice: fight.dice.map((pips) => ({ pips, strike: fight.swing(pips), guard: fight.guard(pips) })),
  };
}
