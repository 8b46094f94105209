import { HERO_IDS, type HeroId } from '../../../game-setup.ts';
import { PIPS, turnDie } from '../battle/dice.ts';
import { behind, inView } from '../battle/queue.ts';
import type { Hero } from '../battle/state.ts';
import type { Build, RunRule } from './define.ts';
import { bounty, HEROES } from './heroes.ts';
import { ARMOUR, BURN, CHARGED, CONFUSED, POISON } from './statuses.ts';

/**
 * A kit is one way for a hero to start a run: health, moves and a passive rule. A kit's id may match a move's
 * or an event's, so kits are not in the catalog's tables.
 */
export interface Kit extends Pick<Hero, 'health' | 'maxFocus' | 'moves'> {
  readonly id: string;
  readonly name: string;
  readonly hero: HeroId;
  /** The build that the kit is meant for. The kit does not change which rewards the hero is offered. */
  readonly build: Build;
  /** The kit's passive rule. The first kit uses the hero's own rule, and every other kit replaces it. */
  readonly rule: RunRule;
}

function first(hero: HeroId): Kit {
  const rule = HEROES[hero];
  return { ...rule.firstKit, hero, rule, health: rule.health, maxFocus: rule.maxFocus, moves: rule.moves };
}

interface KitFields extends Omit<RunRule, 'id'>, Pick<Kit, 'build' | 'health'> {
  /** The id of the move that the kit starts with, beside the hero's skill. */
  readonly move: string;
}

const USUAL_FOCUS = 3;

function kit(hero: HeroId, id: string, fields: () => KitFields): Kit {
  const { build, health, move, ...rule } = fields();
  const start = { health, maxFocus: USUAL_FOCUS, moves: HEROES[hero].moves.with(1, move) };
  return { id, name: rule.name, hero, build, rule: { id: `kit:${id}`, ...rule }, ...start };
}

/** Every kit but the heroes' first kits. A kit is available from the start unless a feat `opens` it. */
const OTHER_KITS: readonly Kit[] = [
  kit('rogue', 'knife-thrower', (poison = 1) => ({
    name: 'Knife-Thrower',
    build: 'flurry',
    health: 52,
    move: 'fan-of-knives',
    text: `Each hit of a quick move gives ${poison} Poison.`,
    on: {
      hit(fight, _self, { kind, target }): void {
        if (kind === 'move' && fight.move.quick) fight.give(target, POISON, poison);
      },
    },
  })),
  kit('rogue', 'puppeteer', () => ({
    name: 'Puppeteer',
    build: 'queue',
    health: 59,
    move: 'lasso',
    text: 'A monster that you pull to the front is Confused. This works every other turn.',
    on: {
      moved(fight, self, foe): void {
        if (foe !== fight.front || self.count > 0) return;
        // The count drops at each round's end, so 2 blocks the rule for this round and the next.
        self.count = 2;
        fight.give(foe, CONFUSED, 1);
      },
      roundEnd(_fight, self): void {
        self.count = Math.max(0, self.count - 1);
      },
    },
  })),

  kit('paladin', 'bulwark', () => ({
    name: 'Bulwark',
    build: 'block',
    health: 46,
    move: 'bulwark',
    text: 'After each round, your unused block is added to the damage of your next hit.',
    on: { roundEnd: (fight): void => fight.give(fight.hero, CHARGED, fight.block) },
  })),
  kit('paladin', 'torchbearer', () => ({
    name: 'Torchbearer',
    build: 'fire',
    health: 57,
    move: 'fire-wall',
    text: 'After your turn, each monster spreads half its Burn to the monster behind it.',
    on: {
      turnEnd(fight): void {
        // Work from the back, so that Burn spreads only one place a turn.
        for (const foe of inView(fight).reverse()) {
          const next = behind(fight, foe);
          if (next) fight.give(next, BURN, Math.floor(foe.count(BURN) / 2));
        }
      },
    },
  })),

  kit('jackie', 'iron-shirt', (armour = 1, most = 2) => ({
    name: 'Iron Shirt',
    build: 'block',
    health: 66,
    move: 'riposte',
    text: `Each blow that you block in full gives you ${armour} Armour, up to ${most}.`,
    on: {
      hit(fight, _self, { kind, amount, blocked }): void {
        if (kind === 'blow' && amount === 0 && blocked > 0)
          fight.give(fight.hero, ARMOUR, Math.min(armour, most - fight.hero.count(ARMOUR)));
      },
    },
  })),
  kit('jackie', 'drunken-master', (pips = 2) => ({
    name: 'Drunken Master',
    build: 'flurry',
    health: 50,
    move: 'kiai',
    text: `Each quick move or potion adds ${pips} pips to this turn's die.`,
    on: {
      played(fight, self, move): void {
        if (move.quick && move.kind !== 'guess') turnDie(fight, self.rule, 0, (face) => face + pips);
      },
    },
  })),

  kit('masher', 'gambler', (less = 1) => ({
    name: 'Gambler',
    build: 'dice',
    health: 18,
    move: 'flip',
    text: `Kills give ${PIPS.min - less}-${PIPS.max - less} health (by your die) minus Fury, with no cap. Wins do not heal.`,
    ...bounty((fight) => fight.die - less),
  })),
  kit('masher', 'steelworker', (health = 2, more = 5) => ({
    name: 'Steelworker',
    build: 'mash',
    health: 42,
    move: 'wind-up',
    text: `Kills heal ${health} minus Fury, with no cap. A mash kill adds ${more}. Wins do not heal.`,
    ...bounty((_fight, { kind }) => (kind === 'mash' ? health + more : health)),
  })),
];

/** Every kit, grouped by hero. */
export const KITS: readonly Kit[] = HERO_IDS.flatMap((hero) => [
  first(hero),
  ...OTHER_KITS.filter((one) => one.hero === hero),
]);

export const KIT_IDS: readonly string[] = KITS.map(({ id }) => id);

export function findKit(id: string | undefined): Kit | undefined {
  return KITS.find((one) => one.id === id);
}

/** A hero's kits, beginning with their first kit. */
export function kitsOf(hero: HeroId): Kit[] {
  return KITS.filter((one) => one.hero === hero);
}

/**
 * The kit that a hero uses, which is their first if none is named. Stored games are validated as they are
 * read, so a kit that does not belong to the hero is a bug.
 */
export function kitOf({ id, kit: named }: Pick<Hero, 'id' | 'kit'>): Kit {
  const found = KITS.find((one) => one.hero === id && (named === undefined || one.id === named));
  if (!found) throw new RangeError(`The hero "${id}" has no kit "${named}"`);
  return found;
}

export function isFirstKit({ hero, rule }: Kit): boolean {
  return rule === HEROES[hero];
}
