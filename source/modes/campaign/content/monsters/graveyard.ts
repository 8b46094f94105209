import { SKELETON_ART } from '../../../../art/foes.ts';
import * as ART from '../../../../art/monsters/graveyard.ts';
import { dealPiercing, shoot } from '../../battle/damage.ts';
import { isFoe, lastPlace, placeOf, relocate, summon } from '../../battle/queue.ts';
import type { Monster } from '../../battle/records.ts';
import { chants, grabs, hits, monster, punishes } from '../define.ts';
import { GRAVE_CHILL } from '../laws.ts';
import { MIGHT } from '../statuses.ts';
import { LICH } from './second-phases.ts';

/** The graveyard's monsters come in long queues, and some rise again unless they are overkilled. */
export const GRAVEYARD_MONSTERS: readonly Monster[] = [
  monster('skeleton', (shatter = 4) => ({
    name: 'Skeleton',
    art: SKELETON_ART,
    rank: 'fighter',
    health: 17,
    intents: [hits(3, 8), hits(5, 10)],
    text: `The first time that the Skeleton dies, it rises at the back with half health. Overkill of ${shatter} or more keeps it down.`,
    brief: 'gets up once',
    spent: 'will stay down',
    says: (health): string => `Skeleton rises with ${health}`,
    on: {
      dying(fight, self): void {
        const { unit } = self;
        if (self.count > 0 || -unit.health >= shatter || !isFoe(unit)) return;
        self.count = 1;
        unit.health = Math.ceil(unit.maxHealth / 2);
        fight.say(self.rule, unit.health);
        relocate(fight, unit, lastPlace(fight));
      },
    },
  })),
  monster('bone-archer', () => ({
    name: 'Bone Archer',
    art: ART.BONE_ARCHER_ART,
    rank: 'supporter',
    health: 15,
    intents: [hits(1, 5)],
    text: 'From behind the front, the Archer shoots you. If you have just moved a monster right ahead of it, that monster is shot instead.',
    brief: 'shoots',
    countdown: {
      verb: 'shoots',
      rounds: 2,
      damage: 6,
      act: shoot,
    },
  })),
  monster('ghoul', (health = 6) => ({
    name: 'Ghoul',
    art: ART.GHOUL_ART,
    rank: 'fighter',
    health: 20,
    intents: [hits(6, 11), hits(2, 6)],
    text: `Whenever another monster dies, the Ghoul eats it and gains ${health} health.`,
    brief: 'eats the dead',
    on: {
      fell(fight, { unit, rule }): void {
        unit.maxHealth += health;
        fight.heal(unit, health, rule);
      },
    },
  })),
  monster('wraith', () => ({
    name: 'Wraith',
    art: ART.WRAITH_ART,
    rank: 'fighter',
    health: 19,
    intents: [grabs(1, 4), grabs(4, 7)],
    text: 'Every blow of the Wraith is a grab, which goes through your block.',
    brief: 'always grabs',
  })),
  monster('zombie', () => ({
    name: 'Zombie',
    art: ART.ZOMBIE_ART,
    rank: 'fighter',
    health: 29,
    intents: [hits(0, 3), hits(9, 13)],
    text: 'The Zombie cannot be pulled or shoved. Other monsters can be pulled past it.',
    brief: 'resists pulls',
    on: {
      moving(_fight, self, attempt): void {
        if (attempt.foe === self.unit) attempt.barredBy = self.rule;
      },
    },
  })),
  monster('knucklebones', (least = 5, might = 2) => ({
    name: 'Knucklebones',
    art: ART.KNUCKLEBONES_ART,
    rank: 'fighter',
    health: 21,
    intents: [hits(4, 8), hits(2, 4, 2)],
    text: `Knucklebones gains ${might} Might whenever you end a turn with a die of ${least} or more.`,
    brief: 'eats high dice',
    on: {
      roundEnd(fight, self): void {
        if (fight.die >= least) fight.give(self.unit, MIGHT, might);
      },
    },
  })),
  monster('grave-bat', (times = 3) => ({
    name: 'Grave Bat',
    art: ART.GRAVE_BAT_ART,
    rank: 'supporter',
    health: 12,
    intents: [hits(2, 5)],
    text: `From behind the front, the Bat bites you. The front monster heals ${times} for each point of health that you lose to the bite.`,
    brief: 'feeds front',
    countdown: {
      verb: 'bites',
      rounds: 2,
      damage: 4,
      act(fight, self, damage): void {
        const { amount } = shoot(fight, self, damage);
        if (fight.front.health > 0) fight.heal(fight.front, times * amount, self.monster);
      },
    },
  })),
  monster('gravedigger', () => ({
    name: 'Gravedigger',
    art: ART.GRAVEDIGGER_ART,
    rank: 'supporter',
    health: 20,
    intents: [hits(3, 7)],
    text: 'From behind the front, the Gravedigger adds a Skeleton just ahead of himself.',
    brief: 'digs up more',
    countdown: {
      verb: 'digs',
      first: 3,
      rounds: 4,
      act: (fight, self): void => summon(fight, 'skeleton', placeOf(fight, self)),
    },
  })),

  monster('bone-knight', () => ({
    name: 'Bone Knight',
    art: ART.BONE_KNIGHT_ART,
    rank: 'elite',
    health: 56,
    intents: [hits(7, 12), punishes(9, 13), hits(4, 7, 2)],
    text: 'The Knight takes half damage from the move that ended your last turn.',
    phase: 'multiply',
    brief: 'foils repeats',
    escort: 'bone-archer',
    says: (amount): string => `${amount} is parried`,
    on: {
      taking(fight, self, hit): void {
        if (hit.kind !== 'move' || fight.move.choice !== fight.lastChoice) return;
        const parried = Math.floor(hit.amount / 2);
        hit.amount -= parried;
        fight.say(self.rule, parried);
      },
    },
  })),
  monster('banshee', () => ({
    name: 'Banshee',
    art: ART.BANSHEE_ART,
    rank: 'elite',
    health: 50,
    intents: [hits(3, 7), hits(5, 9)],
    text: 'From anywhere in the queue, the Banshee wails through any block. Pull or shove her to restart her countdown.',
    brief: 'move to hush',
    escort: 'grave-bat',
    says: (): string => "Banshee's countdown restarts",
    countdown: {
      verb: 'wails',
      rounds: 3,
      damage: 5,
      anywhere: true,
      act: (fight, self, damage): void => dealPiercing(fight, fight.hero, damage, self.monster, self),
    },
    on: {
      moved(fight, self, foe): void {
        if (foe !== self.unit) return;
        foe.timer = (foe.monster.countdown?.rounds ?? 0) + 1;
        fight.say(self.rule);
      },
    },
  })),

  monster('necromancer', () => ({
    name: 'Necromancer',
    art: ART.NECROMANCER_ART,
    rank: 'boss',
    court: ['skeleton', 'zombie', 'necromancer', 'bone-archer'],
    health: 88,
    intents: [grabs(4, 7), chants(14, 18, 18), hits(6, 11)],
    text: 'From anywhere in the queue, the Necromancer raises Skeletons. A mash hits him twice as hard.',
    phase: 'multiply',
    brief: 'fears the mash',
    law: GRAVE_CHILL,
    secondPhase: LICH.id,
    heirs: ['skeleton'],
    countdown: {
      verb: 'raises',
      first: 1,
      rounds: 4,
      anywhere: true,
      act: (fight, self): void => summon(fight, 'skeleton', placeOf(fight, self)),
    },
    on: {
      taking(_fight, _self, hit): void {
        if (hit.kind === 'mash') hit.amount *= 2;
      },
    },
  })),
  LICH,
];
