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
  /** How far it is through its cycle of intents. */
  readonly turns?: number;
  /** Rounds until its countdown acts, this one included. */
  readonly timer?: number;
  /** The size of its first blow, in place of its record's. */
  readonly blow?: number;
}

/** Who stands on a puzzle's board, and with what. */
export interface Cast {
  readonly hero: HeroId;
  readonly health: number;
  readonly strength: number;
  readonly weapon: number;
  readonly guard: number;
  readonly focus: number;
  readonly maxFocus?: number;
  /** One for each turn. */
  readonly dice: readonly number[];
  readonly moves: readonly string[];
  readonly foes: readonly CastFoe[];
  readonly runes?: KnownRunes;
}

/** A fight with nothing left to chance, at the scale where every number in a record's text holds. */
export function stage(cast: Cast): Fight {
  const { health, strength, weapon, guard, focus, moves, foes } = cast;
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
  const terms = { scale: { health: 100, damage: 100, chants: 100 }, rules: [], fixed: true };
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
