import type { HeroId } from '../../game-setup.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { giveHint } from '../campaign/battle/intents.ts';
import { begin, emptyFight } from '../campaign/battle/round.ts';
import { type KnownRunes, NO_CLUES } from '../campaign/battle/runes.ts';
import type { Hero } from '../campaign/battle/state.ts';
import { CATALOG } from '../campaign/content/catalog.ts';
import { HEROES } from '../campaign/content/heroes.ts';

export interface CastFoe {
  readonly id: string;
  readonly health: number;
  /** How many turns the monster has already taken, which sets its place in its cycle of intents. */
  readonly turns?: number;
  /** The rounds until the monster's countdown acts, counting the current round. */
  readonly timer?: number;
  /** The damage of the monster's first blow, in place of the usual range. */
  readonly blow?: number;
}

/** A cast describes a puzzle's opening position: the hero, the dice, the moves and the monsters. */
export interface Cast {
  readonly hero: HeroId;
  readonly health: number;
  readonly strength: number;
  readonly weapon: number;
  readonly guard: number;
  readonly focus: number;
  readonly maxFocus?: number;
  /** The hero's dice, one for each turn. */
  readonly dice: readonly number[];
  readonly moves: readonly string[];
  readonly canSwap?: boolean;
  readonly foes: readonly CastFoe[];
  readonly runes?: KnownRunes;
}

/**
 * Builds a cast's fight. Nothing in it is random, and monsters are not scaled, so the numbers in their rules
 * hold.
 */
export function stage(cast: Cast): Fight {
  const { health, strength, weapon, guard, focus, moves, foes, canSwap = false } = cast;
  const { maxFocus = HEROES[cast.hero].maxFocus } = cast;
  const hero: Hero = {
    id: cast.hero,
    health,
    maxHealth: health,
    strength,
    focus,
    maxFocus,
    moves,
    weapon,
    guard,
    gold: 0,
    relics: [],
    potions: [],
  };
  const terms = { scale: { health: 100, damage: 100, chants: 100 }, rules: [], fixed: true, canSwap };
  const fight = emptyFight(CATALOG, hero, terms, cast.runes ?? NO_CLUES);
  fight.dice = cast.dice;
  begin(
    fight,
    foes.map(({ id }) => id),
  );
  fight.hero.focus = focus;
  for (const [place, foe] of fight.foes.entries()) {
    const { health: own = foe.health, turns = 0, timer = foe.timer, blow } = foes[place] ?? {};
    foe.health = own;
    foe.maxHealth = own;
    foe.turns = turns;
    foe.timer = timer;
    foe.blow = blow === undefined ? null : { min: blow, max: blow };
  }
  giveHint(fight);
  return fight;
}
