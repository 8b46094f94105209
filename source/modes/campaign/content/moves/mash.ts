import * as ART from '../../../../art/moves/mash.ts';
import { dealPiercing, strike, strikeAll } from '../../battle/damage.ts';
import { forceMove, inView } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { ARMOUR, CHARGED, EXPOSED, SHIELD } from '../statuses.ts';

/** Moves that make overkill, or soften the queue for it. */
export const MASH_MOVES: readonly MovePair[] = [
  move('overhead', (up) => ({
    name: 'Overhead',
    art: ART.OVERHEAD_ART,
    build: 'mash',
    cooldown: 2,
    text: `Strike the front monster twice as hard.${up ? '' : ' You are Exposed this round.'}`,
    use(fight, target): void {
      strike(fight, target, 2 * fight.swing());
      if (!up) fight.give(fight.hero, EXPOSED, 1);
    },
  })),
  move('wind-up', (up, charge = 20, block = 10) => ({
    name: 'Wind Up',
    art: ART.WIND_UP_ART,
    build: 'mash',
    cooldown: 2,
    hits: false,
    text: `Block ${block}. Your next hit deals ${charge} more.${also(up, 'Gain a Focus.')}`,
    use(fight, _target, self): void {
      fight.block += block;
      fight.give(fight.hero, CHARGED, charge);
      if (up) fight.gainFocus(1, self);
    },
  })),
  move('execute', (up) => ({
    name: 'Execute',
    art: ART.EXECUTE_ART,
    build: 'mash',
    cooldown: 1,
    text: `Strike the front monster, twice as hard if it ${up ? 'is hurt at all' : 'has half its health or less'}.`,
    use(fight, target): void {
      const hurt = up ? target.health < target.maxHealth : target.health * 2 <= target.maxHealth;
      strike(fight, target, fight.swing() * (hurt ? 2 : 1));
    },
  })),
  move('sweep', (up, block = 2) => ({
    name: 'Sweep',
    art: ART.SWEEP_ART,
    build: 'mash',
    shared: true,
    cooldown: 1,
    text: `Hit every monster for your Strength.${also(up, `Block ${block} per monster.`)}`,
    use(fight): void {
      if (up) fight.block += block * inView(fight).length;
      strikeAll(fight, fight.hero.strength);
    },
  })),
  move('lance', (up, bonus = 2) => ({
    name: 'Lance',
    art: ART.LANCE_ART,
    build: 'mash',
    cooldown: 4,
    quick: true,
    reach: 'second',
    reorders: up,
    text: `${up ? 'Pull the second monster to the front, and strike it' : 'Strike the second monster'} for ${bonus} more damage.`,
    use(fight, target): void {
      if (up) forceMove(fight, target, 0);
      strike(fight, target, fight.swing() + bonus);
    },
  })),
  move('ram', (up, bonus = 14) => ({
    name: 'Ram',
    art: ART.RAM_ART,
    build: 'mash',
    focus: 1,
    reach: 'second',
    text: `Expose ${up ? 'the front two monsters' : 'the second monster'}. Strike the front one, for ${bonus} more if your die is even.`,
    use(fight, target): void {
      const { front } = fight;
      if (target !== front) fight.give(target, EXPOSED, 2);
      if (up) fight.give(front, EXPOSED, 1);
      strike(fight, front, fight.swing() + (fight.die % 2 === 0 ? bonus : 0));
    },
  })),
  move('plunder', (up, bonus = 12, most = 3, gold = 5) => ({
    name: 'Plunder',
    art: ART.PLUNDER_ART,
    build: 'mash',
    shared: true,
    cooldown: 2,
    text: `Strike, for ${bonus} more if your die is ${most} or less. A kill pays ${gold} gold and ${up ? 'ends your other cooldowns' : 'a Focus'}.`,
    use(fight, target, self): void {
      strike(fight, target, fight.swing() + (fight.die <= most ? bonus : 0));
      if (target.health > 0) return;
      fight.gainGold(gold);
      if (up) fight.ready();
      else fight.gainFocus(1, self);
    },
  })),
  move('reckless-blow', (up, bonus = 15, price = 2, least = up ? 3 : 5) => ({
    name: 'Reckless Blow',
    art: ART.RECKLESS_BLOW_ART,
    build: 'mash',
    cooldown: 1,
    text: `Strike for ${bonus} more. Lose ${price} health, unless your die is ${least} or more.`,
    use(fight, target, self): void {
      strike(fight, target, fight.swing() + bonus);
      if (fight.die < least) dealPiercing(fight, fight.hero, price, self);
    },
  })),
  move('sunder', (up, rounds = up ? 3 : 2) => ({
    name: 'Sunder',
    art: ART.SUNDER_ART,
    build: 'mash',
    shared: true,
    cooldown: up ? 1 : 2,
    text: `Remove the monster's Armour and Shield. Expose it for ${rounds} rounds, then strike.`,
    use(fight, target): void {
      fight.reduce(target, ARMOUR);
      fight.reduce(target, SHIELD);
      fight.give(target, EXPOSED, rounds);
      strike(fight, target, fight.swing());
    },
  })),
];
