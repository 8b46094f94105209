import * as ART from '../../../../art/moves/flurry.ts';
import { strike, strikeAll } from '../../battle/damage.ts';
import type { Fight } from '../../battle/fight.ts';
import { inView } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { DODGE, EXPOSED, MIGHT, WEAK } from '../statuses.ts';

/** Strikes the front monster `count` times. If that monster dies, the remaining hits go to the next. */
function volley(fight: Fight, count: number, damage: number): void {
  for (let left = count; left > 0; left--) {
    const [target] = inView(fight);
    if (target) strike(fight, target, damage);
  }
}

/** Quick moves and many small hits, which Might and the relics multiply. */
export const FLURRY_MOVES: readonly MovePair[] = [
  move('jab', (up, damage = up ? 6 : 8) => ({
    name: 'Jab',
    art: ART.JAB_ART,
    build: 'flurry',
    cooldown: 1,
    quick: true,
    text: `Hit the front monster for ${damage}${up ? ', twice' : ''}.`,
    use: (fight): void => volley(fight, up ? 2 : 1, damage),
  })),
  move('flurry', (up, count = up ? 5 : 4) => ({
    name: 'Flurry',
    art: ART.FLURRY_ART,
    build: 'flurry',
    cooldown: 2,
    text: `Hit ${count} times, for half a strike each. After a kill, go on to the next monster.`,
    use: (fight): void => volley(fight, count, fight.swing() / 2),
  })),
  move('fan-of-knives', (up, damage = 6) => ({
    name: 'Fan of Knives',
    art: ART.FAN_OF_KNIVES_ART,
    build: 'flurry',
    cooldown: 3,
    quick: true,
    text: `Hit every monster for ${damage}${up ? ', and Expose the front one this round' : ''}.`,
    use(fight, target): void {
      strikeAll(fight, damage);
      if (up) fight.give(target, EXPOSED, 1);
    },
  })),
  move('feint', (up) => ({
    name: 'Feint',
    art: ART.FEINT_ART,
    build: 'flurry',
    cooldown: 2,
    quick: true,
    hits: false,
    text: `The front monster is Exposed${up ? ' and Weak' : ''} this round.`,
    use(fight, target): void {
      fight.give(target, EXPOSED, 1);
      if (up) fight.give(target, WEAK, 1);
    },
  })),
  move('finisher', (up, bonus = 14, block = 3) => ({
    name: 'Finisher',
    art: ART.FINISHER_ART,
    build: 'flurry',
    cooldown: 1,
    text: `Strike, for ${bonus} more per quick move or potion that you used this turn.${also(up, `Block ${block} for each, too.`)}`,
    use(fight, target): void {
      if (up) fight.block += block * fight.quick.length;
      strike(fight, target, fight.swing() + bonus * fight.quick.length);
    },
  })),
  move('second-wind', (up, focus = 1) => ({
    name: 'Second Wind',
    art: ART.SECOND_WIND_ART,
    build: 'flurry',
    cooldown: 3,
    quick: true,
    hits: false,
    text: `End your other moves' cooldowns, and gain ${focus} Focus.${also(up, 'Gain 1 Might.')}`,
    use(fight, _target, self): void {
      fight.ready();
      fight.gainFocus(focus, self);
      if (up) fight.give(fight.hero, MIGHT, 1);
    },
  })),
  move('kiai', (up, might = 2) => ({
    name: 'Kiai',
    art: ART.KIAI_ART,
    build: 'flurry',
    cooldown: 3,
    quick: true,
    hits: false,
    text: `Gain ${might} Might for this fight.${also(up, 'The front monster is Weak this round.')}`,
    use(fight, target): void {
      fight.give(fight.hero, MIGHT, might);
      if (up) fight.give(target, WEAK, 1);
    },
  })),
  move('one-two', (up) => ({
    name: 'One-Two',
    art: ART.ONE_TWO_ART,
    build: 'flurry',
    cooldown: 1,
    reach: 'second',
    text: `Strike the second ${up ? 'and third monsters' : 'monster'}, then the front one.`,
    use(fight, target): void {
      const { front } = fight;
      const third = up ? inView(fight)[2] : undefined;
      if (third) strike(fight, third, fight.swing());
      if (target !== front) strike(fight, target, fight.swing());
      strike(fight, front, fight.swing());
    },
  })),
  move('tumble', (up, focus = up ? 3 : 1) => ({
    name: 'Tumble',
    art: ART.TUMBLE_ART,
    build: 'flurry',
    cooldown: 2,
    text: `Strike the front monster, and dodge its blow. Gain ${focus} Focus.`,
    use(fight, target, self): void {
      fight.give(fight.hero, DODGE, 1);
      fight.gainFocus(focus, self);
      strike(fight, target, fight.swing());
    },
  })),
];
