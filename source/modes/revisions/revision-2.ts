import type { Range } from '../../engine/dice.ts';
import type { Book, PastRevision } from './past-revision.ts';
import book from './revision-2.json' with { type: 'json' };

// The parts of revision 2's shapes that revision 3 changed.

interface Hero {
  readonly weapon: Range;
  readonly guard: Range;
}

type Death = { readonly escape: string | null } | null;

interface Battle {
  readonly kind: 'battle';
  readonly scale: { readonly damage: number };
  readonly round: number;
  readonly death: Death;
}

interface Position {
  readonly hero: Hero;
  readonly battle: Battle;
}

interface Campaign {
  readonly hero: Hero | null;
  readonly stage:
    | Battle
    | { readonly kind: 'ending'; readonly epilogue: { readonly hero: Hero; readonly death: Death } }
    | { readonly kind: 'other' };
}

interface Puzzle {
  readonly problem: { readonly start: Position; readonly turns: number };
  readonly position: Position;
  readonly hints: number;
}

/**
 * The weapon and the guard were ranges to roll in. Revision 3's dice do the rolling, so each becomes its
 * midpoint.
 */
function upgradeHero(hero: Hero): object {
  const middle = ({ min, max }: Range): number => Math.round((min + max) / 2);
  return { ...hero, weapon: middle(hero.weapon), guard: middle(hero.guard) };
}

/**
 * An escape is how the hero could have survived. Revision 2 stored one move, and revision 3 stores a list.
 */
function upgradeDeath(death: Death): object | null {
  return death && { ...death, escape: death.escape === null ? [] : [death.escape] };
}

/**
 * A fight that is under way is dealt fours, because a strike on a four does what it did before there were
 * dice.
 */
function upgradeBattle(battle: Battle, count: number): object {
  const { scale, death } = battle;
  const dice = [4, 4, 4, 4, 4, 4].slice(0, Math.max(1, count));
  const changed = { scale: { ...scale, chants: scale.damage }, death: upgradeDeath(death) };
  return { ...battle, ...changed, dice, dealtDice: dice.length, finishing: [] };
}

function upgradeStage(stage: Campaign['stage']): object {
  if (stage.kind === 'battle') return upgradeBattle(stage, 3);
  if (stage.kind !== 'ending') return stage;
  const { hero, death } = stage.epilogue;
  return { ...stage, epilogue: { ...stage.epilogue, hero: upgradeHero(hero), death: upgradeDeath(death) } };
}

function campaign(known: Campaign): object {
  return { ...known, hero: known.hero && upgradeHero(known.hero), stage: upgradeStage(known.stage) };
}

function puzzle(known: Puzzle): object {
  const { problem, position, hints } = known;
  const upgradePosition = ({ hero, battle, ...rest }: Position): object => ({
    ...rest,
    hero: upgradeHero(hero),
    battle: upgradeBattle(battle, problem.turns - battle.round),
  });
  return {
    ...known,
    problem: { ...problem, start: upgradePosition(problem.start) },
    position: upgradePosition(position),
    // A puzzle's first hint named its idea, and each later hint gave away one move.
    movesHinted: Math.max(0, hints - 1),
  };
}

export const REVISION_2: PastRevision = { book: book as Book, upgrade: { campaign, puzzle } };
