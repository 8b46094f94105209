import * as ART from '../../../../art/moves/queue.ts';
import { dealDamage, strike, strikeAll } from '../../battle/damage.ts';
import { ahead, delay, forceMove, inView, lastPlace } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { CONFUSED, EXPOSED, PRIMED, STUNNED, WEAK } from '../statuses.ts';

/** Moves that hit monsters behind the front one, or change the monsters' order. */
export const QUEUE_MOVES: readonly MovePair[] = [
  move('hook', (up, bonus = 3, rounds = 2) => ({
    name: 'Hook',
    art: ART.HOOK_ART,
    build: 'queue',
    shared: true,
    cooldown: 2,
    reach: 'last',
    reorders: true,
    text: `Pull the last monster to the front.${also(up, `Expose it for ${rounds} rounds.`)} Strike for ${bonus} more.`,
    use(fight, target): void {
      forceMove(fight, target, 0);
      if (up) fight.give(target, EXPOSED, rounds);
      strike(fight, target, fight.swing() + bonus);
    },
  })),
  move('challenge', (up, block = 5, rounds = 2) => ({
    name: 'Challenge',
    art: ART.CHALLENGE_ART,
    build: 'queue',
    shared: true,
    cooldown: 2,
    reach: 'last',
    reorders: true,
    text: `Pull the last monster to the front, hit it for your Strength, and block ${block}.${also(up, `It is Weak for ${rounds} rounds.`)}`,
    use(fight, target): void {
      forceMove(fight, target, 0);
      fight.block += block;
      strike(fight, target, fight.hero.strength);
      if (up) fight.give(target, WEAK, rounds);
    },
  })),
  move('vault', (up, block = 7, bonus = 11, rounds = 2) => ({
    name: 'Vault',
    art: ART.VAULT_ART,
    build: 'queue',
    shared: true,
    cooldown: 1,
    reach: 'last',
    text: `Block ${block}. Strike the last monster, for ${bonus} more if your die is odd.${also(up, `Delay its countdown by ${rounds}.`)}`,
    use(fight, target): void {
      fight.block += block;
      strike(fight, target, fight.swing() + (fight.die % 2) * bonus);
      if (up) delay(fight, target, rounds);
    },
  })),
  move('shove', (up, crash = up ? 15 : 8) => ({
    name: 'Shove',
    art: ART.SHOVE_ART,
    build: 'queue',
    shared: true,
    cooldown: 1,
    reorders: true,
    text: `Strike the front monster. If it lives, shove it behind the next one, which takes ${crash}.`,
    use(fight, target, self): void {
      strike(fight, target, fight.swing());
      if (forceMove(fight, target, 1)) dealDamage(fight, fight.front, crash, self);
    },
  })),
  move('sidestep', (up, block = 5) => ({
    name: 'Sidestep',
    art: ART.SIDESTEP_ART,
    build: 'queue',
    cooldown: up ? 1 : 2,
    quick: true,
    reach: 'second',
    reorders: true,
    hits: false,
    text: `Pull the second monster to the front, and block ${block}.${also(up, 'The cooldown is shorter.')}`,
    use(fight, target): void {
      fight.block += block;
      forceMove(fight, target, 0);
    },
  })),
  move('lasso', (up, focus = 1) => ({
    name: 'Lasso',
    art: ART.LASSO_ART,
    build: 'queue',
    cooldown: 3,
    quick: true,
    reach: 'last',
    reorders: true,
    hits: false,
    text: `Pull the last monster to the front, and Expose it this round.${also(up, `Gain ${focus} Focus.`)}`,
    use(fight, target, self): void {
      forceMove(fight, target, 0);
      fight.give(target, EXPOSED, 1);
      if (up) fight.gainFocus(focus, self);
    },
  })),
  move('suplex', (up) => ({
    name: 'Suplex',
    art: ART.SUPLEX_ART,
    build: 'queue',
    cooldown: 3,
    reach: 'last',
    reorders: true,
    text: `Strike the front and last monsters. Shove the front one to the back.${also(up, 'Stun the new front monster.')}`,
    use(fight, target): void {
      const { front } = fight;
      if (target !== front) strike(fight, target, fight.swing());
      strike(fight, front, fight.swing());
      if (forceMove(fight, front, lastPlace(fight)) && up) fight.give(fight.front, STUNNED, 1);
    },
  })),
  move('skittles', (up) => ({
    name: 'Skittles',
    art: ART.SKITTLES_ART,
    build: 'queue',
    cooldown: 3,
    reorders: true,
    text: `Shove the front monster to the back. ${up ? 'Strike' : 'Deal your Strength to'} it and each monster that it passes.`,
    use(fight, target): void {
      const damage = up ? fight.swing() : fight.hero.strength;
      forceMove(fight, target, lastPlace(fight));
      for (const foe of [target, ...ahead(fight, target).reverse()]) strike(fight, foe, damage);
    },
  })),
  move('turnabout', (up, damage = 5, block = 6) => ({
    name: 'Turnabout',
    art: ART.TURNABOUT_ART,
    build: 'queue',
    cooldown: 3,
    quick: up,
    reorders: true,
    text: `Reverse the queue, hit every monster for ${damage}, and block ${up ? block / 2 : block}.${also(up, 'This move is quick.')}`,
    use(fight): void {
      fight.block += up ? block / 2 : block;
      for (const [place, foe] of inView(fight).reverse().entries()) forceMove(fight, foe, place);
      strikeAll(fight, damage);
    },
  })),
  move('goad', (up) => ({
    name: 'Goad',
    art: ART.GOAD_ART,
    build: 'queue',
    cooldown: 3,
    text: `Deal ${up ? 'a strike' : 'half a strike'} to the front monster. Its blow hits the one behind it.`,
    use(fight, target): void {
      strike(fight, target, up ? fight.swing() : fight.swing() / 2);
      fight.give(target, CONFUSED, 1);
    },
  })),
  move('sticky-bomb', (up, blast = 9) => ({
    name: 'Sticky Bomb',
    art: ART.STICKY_BOMB_ART,
    build: 'queue',
    cooldown: 2,
    quick: true,
    hits: false,
    text: `Prime the front ${up ? 'two monsters. When each' : 'monster. When it'} dies, it deals ${blast} to the monsters beside it.`,
    use(fight): void {
      for (const foe of inView(fight).slice(0, up ? 2 : 1)) fight.give(foe, PRIMED, blast);
    },
  })),
  move('distract', (up, rounds = 1, block = 3) => ({
    name: 'Distract',
    art: ART.DISTRACT_ART,
    build: 'queue',
    shared: true,
    cooldown: 3,
    quick: true,
    hits: false,
    text: `Delay every countdown by ${rounds}, and block ${block}.${also(up, 'The front monster is Weak this round.')}`,
    use(fight, target): void {
      fight.block += block;
      for (const foe of inView(fight)) delay(fight, foe, rounds);
      if (up) fight.give(target, WEAK, 1);
    },
  })),
];
