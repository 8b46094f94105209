import * as ART from '../../../../art/moves/block.ts';
import { strike, strikeAll } from '../../battle/damage.ts';
import { threatOf } from '../../battle/intents.ts';
import { inView } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { SHIELD, STUNNED, THORNS, WEAK } from '../statuses.ts';

/** Moves that block, and moves that turn block into damage. */
export const BLOCK_MOVES: readonly MovePair[] = [
  move('shield-bash', (up, block = 5) => ({
    name: 'Shield Bash',
    art: ART.SHIELD_BASH_ART,
    build: 'block',
    cooldown: 3,
    text: `Block ${block}. Stun the front monster, and hit it for ${up ? 'a strike' : 'your Strength'} plus your block.`,
    use(fight, target): void {
      fight.block += block;
      strike(fight, target, (up ? fight.swing() : fight.hero.strength) + fight.block);
      fight.give(target, STUNNED, 1);
    },
  })),
  move('brace', (up, block = 8, thorns = 1) => ({
    name: 'Brace',
    art: ART.BRACE_ART,
    build: 'block',
    cooldown: 2,
    quick: true,
    hits: false,
    text: `Block ${block}.${also(up, `Gain ${thorns} Thorns for this fight.`)}`,
    use(fight): void {
      fight.block += block;
      if (up) fight.give(fight.hero, THORNS, thorns);
    },
  })),
  move('riposte', (up) => ({
    name: 'Riposte',
    art: ART.RIPOSTE_ART,
    build: 'block',
    cooldown: 2,
    text: `Block with your guard. Hit the front monster for ${up ? 'twice ' : ''}the most that its blow could deal.`,
    use(fight, target): void {
      const blow = threatOf(fight, target).max;
      fight.block += fight.guard();
      strike(fight, target, blow * (up ? 2 : 1));
    },
  })),
  move('bulwark', (up, shield = 21) => ({
    name: 'Bulwark',
    art: ART.BULWARK_ART,
    build: 'block',
    cooldown: 2,
    text: `Gain ${shield} Shield. Deal ${up ? 'a strike' : 'half a strike'} to the front monster.`,
    use(fight, target): void {
      fight.give(fight.hero, SHIELD, shield);
      strike(fight, target, up ? fight.swing() : fight.swing() / 2);
    },
  })),
  move('shield-slam', (up, block = 9) => ({
    name: 'Shield Slam',
    art: ART.SHIELD_SLAM_ART,
    build: 'block',
    cooldown: 2,
    text: `Block ${block}. Hit the front monster for twice your block.${up ? ' Hit the others for half your block.' : ''}`,
    use(fight, target): void {
      fight.block += block;
      if (up) for (const foe of inView(fight).slice(1).reverse()) strike(fight, foe, fight.block / 2);
      strike(fight, target, 2 * fight.block);
    },
  })),
  move('iron-skin', (up, thorns = 3, block = 5) => ({
    name: 'Iron Skin',
    art: ART.IRON_SKIN_ART,
    build: 'block',
    cooldown: 3,
    quick: true,
    hits: up,
    text: `Block ${block}, and gain ${thorns} Thorns.${also(up, 'Hit every monster for as much as your Thorns.')}`,
    use(fight): void {
      fight.block += block;
      fight.give(fight.hero, THORNS, thorns);
      if (up) strikeAll(fight, fight.hero.count(THORNS));
    },
  })),
  move('disarm', (up, rounds = 2, block = 4) => ({
    name: 'Disarm',
    art: ART.DISARM_ART,
    build: 'block',
    shared: true,
    cooldown: 2,
    text: `Block ${block}. Strike the front monster, and make ${up ? 'every monster' : 'it'} Weak for ${rounds} rounds.`,
    use(fight, target): void {
      fight.block += block;
      strike(fight, target, fight.swing());
      for (const foe of up ? inView(fight) : [target]) fight.give(foe, WEAK, rounds);
    },
  })),
];
