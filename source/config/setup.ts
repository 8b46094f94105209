import { fitsMars } from '../engine/generators/mars.ts';
import type { DiceName, HeroId, ModeId, Setup } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { quote } from '../text/outside.ts';
import type { MasherConfig } from './masher-config.ts';

/** What the command line asked of a game. */
export interface Wishes {
  readonly seed?: string;
  readonly monsters?: number;
  readonly config?: string;
  readonly dice?: DiceName;
  readonly hero?: HeroId;
  readonly difficulty?: number;
  readonly daily?: boolean;
}

const SHORT_SEEDS = 99_999;

/** The options that a mode has no use for, each with the reason. */
const MISFITS: Record<ModeId, Partial<Record<keyof Wishes, string>>> = {
  campaign: {
    dice: 'belongs to the classics: the campaign rolls its own separate dice for map, rewards and combat',
    monsters: 'belongs to masher: the map decides what the campaign fights',
    config: 'belongs to the classics: the campaign does not read masher.config',
  },
  masher: {
    hero: 'belongs to adventure and campaign: Monster Masher has one hero',
    difficulty: 'belongs to the campaign: the classics have fixed rules',
    daily: 'belongs to the campaign',
  },
  adventure: {
    monsters: 'belongs to masher: the path decides what the Adventure fights',
    difficulty: 'belongs to the campaign: the classics have fixed rules',
    daily: 'belongs to the campaign',
  },
};

export function fits(mode: ModeId, option: string): boolean {
  return !(option in MISFITS[mode]);
}

export function refuseMisfits(mode: ModeId, wishes: Wishes): void {
  for (const [option, reason] of Object.entries(MISFITS[mode])) {
    if (option in wishes) throw new Refusal(`--${option} ${reason}`);
  }
}

/** Short enough to read out to a friend. */
function shortSeed(): string {
  return `${1 + Math.floor(Math.random() * SHORT_SEEDS)}`;
}

/** The UTC date as a number, such as 20270131. */
export function dailySeed(): string {
  return new Date().toISOString().slice(0, 10).replaceAll('-', '');
}

function needed<Value>(value: Value | Refusal): Value {
  if (value instanceof Refusal) throw value;
  return value;
}

/** Settles a game from the wishes that fit its mode. Only the classics look at `config`. */
export function settleSetup(mode: ModeId, wishes: Wishes, config: () => MasherConfig): Setup {
  if (mode === 'campaign') {
    const { hero, difficulty = 0, daily } = wishes;
    return {
      mode,
      seed: daily ? dailySeed() : (wishes.seed ?? shortSeed()),
      dice: 'seedrandom',
      hero,
      difficulty,
      daily,
    };
  }
  const file = config();
  const { dice = 'seedrandom', seed = needed(file.seed) ?? shortSeed() } = wishes;
  if (dice === 'mars' && !fitsMars(seed)) {
    throw new Refusal(`--dice mars takes a seed from -2147483648 to 2147483647, found ${quote(seed)}`);
  }
  return mode === 'masher'
    ? { mode, seed, dice, monsters: wishes.monsters ?? needed(file.monsters) }
    : { mode, seed, dice, hero: wishes.hero };
}

export function withNewSeed(setup: Setup): Setup {
  const seed = shortSeed();
  return seed === setup.seed ? withNewSeed(setup) : { ...setup, seed, daily: undefined };
}
