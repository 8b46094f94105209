import * as ART from '../../../../art/moves/basic.ts';
import { dealDamage, strike } from '../../battle/damage.ts';
import { ahead, forceMove, lastPlace } from '../../battle/queue.ts';
import { basicMove, type MovePair, move } from '../define.ts';
import { DODGE, POISON, STUNNED } from '../statuses.ts';

// In a move's text, a "strike" deals Strength plus the weapon, and "guard" is what Defend blocks,
// each by the size of the turn's die.

export const ATTACK = basicMove('attack', (block = 2) => ({
  name: 'Attack',
  art: ART.ATTACK_ART,
  text: `Strike the front monster, and block ${block}.`,
  use(fight, target): void {
    fight.block += block;
    strike(fight, target, fight.swing());
  },
}));

export const DEFEND = basicMove('defend', (focus = 1) => ({
  name: 'Defend',
  art: ART.DEFEND_ART,
  text: `Block with your guard, hit for a third of your Strength, and gain ${focus} Focus.`,
  use(fight, target, self): void {
    fight.block += fight.guard();
    strike(fight, target, fight.hero.strength / 3);
    fight.gainFocus(focus, self);
  },
}));

export const SWAP = basicMove('swap', () => ({
  name: 'Swap',
  art: ART.SWAP_ART,
  focus: 1,
  cooldown: 0,
  quick: true,
  reach: 'second',
  hits: false,
  reorders: true,
  text: 'Pull the second monster to the front, so that the two change places.',
  use: (fight, target): void => void forceMove(fight, target, 0),
}));

/** The heroes' own skills. A skill fills its hero's first slot, and is never offered or replaced. */
export const SKILLS: readonly MovePair[] = [
  move('backstab', (up, perPoison = 3, refund = up ? 2 : 1) => ({
    name: 'Backstab',
    choice: 'skill',
    art: ART.BACKSTAB_ART,
    focus: 2,
    text: `Dodge. Strike for ${perPoison} more per Poison on the monster. A kill refunds ${up ? 'both' : refund} Focus.`,
    use(fight, target, self): void {
      fight.give(fight.hero, DODGE, 1);
      strike(fight, target, fight.swing() + perPoison * target.count(POISON));
      if (target.health <= 0) fight.gainFocus(refund, self);
    },
  })),
  move('smite', (up, block = up ? 4 : 3, least = up ? 1 : 2) => ({
    name: 'Smite',
    choice: 'skill',
    art: ART.SMITE_ART,
    focus: least,
    spendsAll: true,
    text: `Spend all your Focus, at least ${least}. Each one adds a strike and ${block} block.`,
    use(fight, target): void {
      const charge = least + fight.hero.focus;
      fight.hero.focus = 0;
      fight.block += block * charge;
      strike(fight, target, charge * fight.swing());
    },
  })),
  move('dragon-kick', (up, bonus = 8, crash = 5) => ({
    name: 'Dragon Kick',
    choice: 'skill',
    art: ART.DRAGON_KICK_ART,
    focus: 2,
    reorders: true,
    text: `Strike for ${bonus} more and shove the monster to the back. ${up ? `Each one it passes takes ${crash}. ` : ''}Stun the front one.`,
    use(fight, target, self): void {
      strike(fight, target, fight.swing() + bonus);
      if (forceMove(fight, target, lastPlace(fight)) && up) {
        for (const foe of ahead(fight, target).reverse()) dealDamage(fight, foe, crash, self);
      }
      fight.give(fight.front, STUNNED, 1);
    },
  })),
  move('clobber', (up, bonus = up ? 10 : 4) => ({
    name: 'Clobber',
    choice: 'skill',
    art: ART.CLOBBER_ART,
    focus: 1,
    reach: 'weakest',
    text: `Strike the monster with the least health for ${bonus} more. If it dies, move again.`,
    says: (): string => 'you move again',
    use(fight, target, self): void {
      strike(fight, target, fight.swing() + bonus);
      if (target.health > 0 || fight.free || fight.won) return;
      fight.free = true;
      fight.say(self);
    },
  })),
];
