import * as ART from '../../../../art/moves/dice.ts';
import { strike } from '../../battle/damage.ts';
import { changeDice, DICE_ON_SHOW, flipped, hasPair, PIPS, turnDie } from '../../battle/dice.ts';
import { inView } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { STUNNED } from '../statuses.ts';

const FOR_ALL = { build: 'dice', shared: true } as const;

/** Moves that turn, swap, hold and throw the dice, and moves that want some faces more than others. */
export const DICE_MOVES: readonly MovePair[] = [
  move('flip', (up, block = up ? 6 : 3) => ({
    name: 'Flip',
    art: ART.FLIP_ART,
    ...FOR_ALL,
    cooldown: 1,
    quick: true,
    hits: false,
    text: `Turn your die over, so that a 1 becomes a 6. Block ${block}.`,
    use(fight, _target, self): void {
      fight.block += block;
      turnDie(fight, self, 0, flipped);
    },
  })),
  move('juggle', (up, block = 4) => ({
    name: 'Juggle',
    art: ART.JUGGLE_ART,
    ...FOR_ALL,
    cooldown: 1,
    quick: true,
    hits: false,
    text: `Your first two dice change places. Block ${block}.${also(up, 'Both dice gain a pip.')}`,
    use(fight, _target, self): void {
      fight.block += block;
      fight.read(1);
      const raised = (pips: number): number => Math.min(PIPS.max, pips + (up ? 1 : 0));
      changeDice(fight, self, (dice) => [...dice.slice(0, 2).reverse().map(raised), ...dice.slice(2)]);
    },
  })),
  move('throwing-axe', (up, times = up ? 5 : 4) => ({
    name: 'Throwing Axe',
    art: ART.THROWING_AXE_ART,
    ...FOR_ALL,
    cooldown: 2,
    quick: true,
    reach: 'last',
    text: `Spend your die to hit the last monster for ${times} damage per pip.`,
    use(fight, target, self): void {
      // Discard the die before striking, so that a change that a kill makes to the next die is not lost.
      changeDice(fight, self, (dice) => dice.slice(1));
      strike(fight, target, times * fight.die);
    },
  })),
  move('meditate', (up, focus = 2, block = 6) => ({
    name: 'Meditate',
    art: ART.MEDITATE_ART,
    ...FOR_ALL,
    cooldown: 2,
    hits: false,
    text: `Block ${block} more than your guard, gain ${focus} Focus, and keep your die for next turn.${also(up, 'The die becomes a 6.')}`,
    use(fight, _target, self): void {
      fight.spending = 0;
      if (up) turnDie(fight, self, 0, () => PIPS.max);
      fight.block += fight.guard() + block;
      fight.gainFocus(focus, self);
    },
  })),
  move('low-blow', (up, most = up ? 3 : 2) => ({
    name: 'Low Blow',
    art: ART.LOW_BLOW_ART,
    ...FOR_ALL,
    cooldown: 2,
    text: `Strike harder the lower your die is. On a die of ${most} or less, stun the monster.`,
    use(fight, target): void {
      strike(fight, target, fight.swing(flipped(fight.die)));
      if (fight.die <= most) fight.give(target, STUNNED, 1);
    },
  })),
  move('double-down', (up) => ({
    name: 'Double Down',
    art: ART.DOUBLE_DOWN_ART,
    ...FOR_ALL,
    cooldown: 1,
    text: `Strike${up ? ', and block with your guard' : ''}. If two dice match, strike twice as hard${up ? '' : ' and block with your guard'}.`,
    use(fight, target): void {
      const pair = hasPair(fight.shown);
      if (up || pair) fight.block += fight.guard();
      strike(fight, target, fight.swing() * (pair ? 2 : 1));
    },
  })),
  move('crescendo', (up) => ({
    name: 'Crescendo',
    art: ART.CRESCENDO_ART,
    ...FOR_ALL,
    cooldown: 1,
    text: `Strike, and again with each next die while it is ${up ? 'no lower' : 'higher'} than the one before.`,
    use(fight): void {
      let last = 0;
      for (const pips of fight.shown) {
        const [target] = inView(fight);
        if (!target || pips < last + (up ? 0 : 1)) return;
        strike(fight, target, fight.swing(pips));
        last = pips;
      }
    },
  })),
  move('all-in', (up, times = 3) => ({
    name: 'All In',
    art: ART.ALL_IN_ART,
    ...FOR_ALL,
    cooldown: 3,
    text: `Spend all your dice. Hit the front monster for ${times} per pip${up ? ', and block 1 per pip' : ''}.`,
    use(fight, target): void {
      const pips = fight.shown.reduce((sum, die) => sum + die, 0);
      if (up) fight.block += pips;
      fight.spending = DICE_ON_SHOW;
      strike(fight, target, times * pips);
    },
  })),
];
