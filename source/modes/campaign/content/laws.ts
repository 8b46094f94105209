import { dealPiercing } from '../battle/damage.ts';
import { placeOf, summon } from '../battle/queue.ts';
import { type RunRule, runRule } from './define.ts';

// A law is a boss's rule for its whole fight. Each law punishes a habit that the act's other fights reward.

export const CLOSED_RANKS = runRule('closed-ranks', () => ({
  name: 'Closed Ranks',
  text: 'Your moves deal half damage to any monster behind the front.',
  phase: 'multiply',
  on: {
    dealing(fight, _self, hit): void {
      if (hit.kind === 'move' && placeOf(fight, hit.target) > 0) hit.amount = Math.ceil(hit.amount / 2);
    },
  },
}));

export const TREMBLING_WEB = runRule('trembling-web', () => ({
  name: 'Trembling Web',
  text: 'Each quick move or potion hatches a Spiderling.',
  on: {
    played(fight, _self, move): void {
      if (move.quick) summon(fight, 'spiderling');
    },
  },
}));

export const GRAVE_CHILL = runRule('grave-chill', (focus = 1) => ({
  name: 'Grave Chill',
  text: `Defend earns no Focus. Each monster that dies gives you ${focus} Focus.`,
  on: {
    focusing(fight, _self, gain): void {
      if (gain.by === fight.setting.defend) gain.amount = 0;
    },
    fell: (fight, self): void => fight.gainFocus(focus, self.rule),
  },
}));

export const LOOSE_GROUND = runRule('loose-ground', () => ({
  name: 'Loose Ground',
  text: 'Your block is halved on any turn when your die is odd.',
  phase: 'multiply',
  on: {
    turnEnd(fight): void {
      if (fight.die % 2 === 1) fight.block = Math.ceil(fight.block / 2);
    },
  },
}));

export const THICK_NECKS = runRule('thick-necks', (most = 28) => ({
  name: 'Thick Necks',
  text: `Each hit of your moves deals at most ${most} damage.`,
  on: {
    dealing(_fight, _self, hit): void {
      if (hit.kind === 'move') hit.ceiling = Math.min(hit.ceiling, most);
    },
  },
}));

export const FURNACE_AIR = runRule('furnace-air', (safe = 1, health = 2) => ({
  name: 'Furnace Air',
  text: `When your turn ends, you lose ${health} health for each Focus that you have above ${safe}.`,
  on: {
    turnEnd: (fight, self): void =>
      dealPiercing(fight, fight.hero, health * (fight.hero.focus - safe), self.rule),
  },
}));

/** The Wizard's law is only a description. The record of each of his forms implements that form's part. */
export const THREE_FORMS = runRule('three-forms', () => ({
  name: 'Three Forms',
  text: 'His first form flips dice, the next rotates the queue, the last locks moves.',
}));

export const LAWS: readonly RunRule[] = [
  CLOSED_RANKS,
  TREMBLING_WEB,
  GRAVE_CHILL,
  LOOSE_GROUND,
  THICK_NECKS,
  FURNACE_AIR,
  THREE_FORMS,
];
