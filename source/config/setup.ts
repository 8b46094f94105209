import { dailySeed } from '../clock.ts';
import { fitsMars } from '../engine/generators/mars.ts';
import { Refusal } from '../engine/refusal.ts';
import { type DiceName, type HeroId, type ModeId, type Setup, USUAL_PUZZLE_TURNS } from '../game-setup.ts';
import { ADVENTURER_IDS, isAdventurer } from '../modes/adventure/content.ts';
import { findKit, inTwistOrder, kitsOf } from '../modes/start-options.ts';
import { listed } from '../text/figures.ts';
import { quote } from '../text/outside.ts';

/**
 * The values in masher.config. A value that cannot be read is kept as a refusal, which is thrown only if a
 * game needs that value.
 */
export interface MasherConfig {
  readonly seed?: string | Refusal;
  readonly monsters: number | Refusal;
  /** The file that was read: one of the player's, or the one that ships with the game. */
  readonly file?: { readonly path: string } | 'shipped';
}

/** What the command line asked of a game. */
export interface RequestedOptions {
  readonly seed?: string;
  readonly monsters?: number;
  readonly config?: string;
  readonly dice?: DiceName;
  readonly hero?: HeroId;
  readonly kit?: string;
  /** The twists that were asked for. The name is singular to match the flag, `--twist`. */
  readonly twist?: readonly string[];
  readonly difficulty?: number;
  readonly daily?: boolean;
  readonly turns?: number;
  readonly lesson?: number;
}

const SHORT_SEEDS = 99_999;

const OF_PUZZLES = { turns: 'belongs to puzzle', lesson: 'belongs to puzzle' } as const;
const OF_THE_CAMPAIGN = { kit: 'belongs to the campaign', twist: 'belongs to the campaign' } as const;

/** The options that a mode has no use for, each with the reason. */
const MISFITS: Record<ModeId, Partial<Record<keyof RequestedOptions, string>>> = {
  campaign: {
    ...OF_PUZZLES,
    dice: 'belongs to the classics: the campaign rolls its own separate dice for map, rewards and combat',
    monsters: 'belongs to masher: the map decides what the campaign fights',
    config: 'belongs to the classics: the campaign does not read masher.config',
  },
  masher: {
    ...OF_THE_CAMPAIGN,
    ...OF_PUZZLES,
    hero: 'belongs to adventure and campaign: Monster Masher has one hero',
    difficulty: 'belongs to the campaign: the classics have fixed rules',
    daily: 'belongs to the campaign',
  },
  adventure: {
    ...OF_THE_CAMPAIGN,
    ...OF_PUZZLES,
    monsters: 'belongs to masher: the path decides what the Adventure fights',
    difficulty: 'belongs to the campaign: the classics have fixed rules',
    daily: 'belongs to the campaign',
  },
  puzzle: {
    ...OF_THE_CAMPAIGN,
    dice: "belongs to the classics: a puzzle's dice follow from its seed",
    monsters: 'belongs to masher: the seed decides what a puzzle fights',
    config: 'belongs to the classics: a puzzle does not read masher.config',
    hero: "belongs to adventure and campaign: the seed decides a puzzle's hero",
    difficulty: 'belongs to the campaign: --turns makes a puzzle easier or harder',
  },
};

export function fits(mode: ModeId, option: string): boolean {
  return !(option in MISFITS[mode]);
}

export function refuseMisfits(mode: ModeId, requested: RequestedOptions): void {
  for (const [option, reason] of Object.entries(MISFITS[mode])) {
    if (option in requested) throw new Refusal(`--${option} ${reason}`);
  }
  const { hero } = requested;
  if (mode === 'adventure' && hero && !isAdventurer(hero))
    throw new Refusal(`--hero ${hero} belongs to the campaign: the Adventure has ${listed(ADVENTURER_IDS)}`);
  refuseClashes(requested);
}

/** Refuses options that are each valid, but cannot go together in any game. */
export function refuseClashes({ hero, kit, twist, daily }: RequestedOptions): void {
  const owner = findKit(kit)?.hero;
  if (hero && owner && owner !== hero) {
    const own = listed(kitsOf(hero).map(({ id }) => id));
    throw new Refusal(`--kit ${kit} belongs to ${owner}, not to --hero ${hero}, whose kits are ${own}`);
  }
  if (daily && twist)
    throw new Refusal('--daily cannot be used with --twist: the daily run is the same for everyone');
}

/** A random seed that is short enough to read out to a friend. */
function shortSeed(): string {
  return `${1 + Math.floor(Math.random() * SHORT_SEEDS)}`;
}

function needed<Value>(value: Value | Refusal): Value {
  if (value instanceof Refusal) throw value;
  return value;
}

/**
 * A puzzle's setup. Without `--turns` or `--seed`, the length is left open, to be suited to the player later.
 * A seed alone gets the usual length, so that it always gives the same puzzle.
 */
function settlePuzzle({ seed, turns, daily, lesson }: RequestedOptions, now: Date): Setup {
  const common = { mode: 'puzzle', dice: 'seedrandom' } as const;
  if (lesson !== undefined) {
    const other = Object.entries({ seed, turns, daily }).find(([, value]) => value !== undefined);
    if (other) throw new Refusal(`--lesson cannot be used with --${other[0]}: a lesson is a set position`);
    return { ...common, seed: '0', lesson };
  }
  if (daily && turns)
    throw new Refusal('--daily cannot be used with --turns: the daily puzzle is the same for everyone');
  if (daily) return { ...common, seed: dailySeed(now), turns: USUAL_PUZZLE_TURNS, daily };
  return { ...common, seed: seed ?? shortSeed(), turns: turns ?? (seed ? USUAL_PUZZLE_TURNS : undefined) };
}

/**
 * Makes a game's setup from the requested options that apply to its mode. Only the classics read `config`.
 */
export function settleSetup(
  mode: ModeId,
  requested: RequestedOptions,
  config: () => MasherConfig,
  now: Date,
): Setup {
  if (mode === 'puzzle') return settlePuzzle(requested, now);
  if (mode === 'campaign') {
    const { hero, kit, twist = [], difficulty = 0, daily } = requested;
    return {
      mode,
      seed: daily ? dailySeed(now) : (requested.seed ?? shortSeed()),
      dice: 'seedrandom',
      hero: findKit(kit)?.hero ?? hero,
      ...(kit && { kit }),
      // A daily run that is started from the title ignores `--twist`, as it ignores `--seed`.
      ...(twist.length > 0 && !daily && { twists: inTwistOrder(twist) }),
      difficulty,
      daily,
    };
  }
  const file = config();
  const { dice = 'seedrandom', seed = needed(file.seed) ?? shortSeed() } = requested;
  if (dice === 'mars' && !fitsMars(seed)) {
    throw new Refusal(`--dice mars takes a seed from -2147483648 to 2147483647, found ${quote(seed)}`);
  }
  return mode === 'masher'
    ? { mode, seed, dice, monsters: requested.monsters ?? needed(file.monsters) }
    : { mode, seed, dice, hero: isAdventurer(requested.hero) ? requested.hero : undefined };
}

/** The setup of a new puzzle, which keeps the last one's length if the player chose it. */
export function nextPuzzle({ turns, suited, daily }: Setup, now: Date): Setup {
  return settlePuzzle({ turns: suited || daily ? undefined : turns }, now);
}

export function withNewSeed(setup: Setup): Setup {
  const seed = shortSeed();
  return seed === setup.seed ? withNewSeed(setup) : { ...setup, seed, daily: undefined };
}
