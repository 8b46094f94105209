import * as ART from '../../../../art/moves/poison.ts';
import { strike } from '../../battle/damage.ts';
import { inView } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { POISON, WEAK } from '../statuses.ts';

/** Moves that spread Poison, and moves that cash it in. */
export const POISON_MOVES: readonly MovePair[] = [
  move('envenom', (up, poison = 3) => ({
    name: 'Envenom',
    art: ART.ENVENOM_ART,
    build: 'poison',
    cooldown: 3,
    quick: true,
    hits: false,
    text: `Give the front ${up ? 'two monsters' : 'monster'} ${poison} Poison.`,
    use(fight): void {
      for (const foe of inView(fight).slice(0, up ? 2 : 1)) fight.give(foe, POISON, poison);
    },
  })),
  move('blowdart', (up, poison = 3, rounds = 2) => ({
    name: 'Blowdart',
    art: ART.BLOWDART_ART,
    build: 'poison',
    cooldown: 3,
    quick: true,
    reach: 'last',
    retired: true,
    hits: false,
    text: `Give the last monster ${poison} Poison${up ? `, and make it Weak for ${rounds} rounds` : ''}.`,
    use(fight, target): void {
      fight.give(target, POISON, poison);
      if (up) fight.give(target, WEAK, rounds);
    },
  })),
  move('miasma', (up, poison = 3, block = 6) => ({
    name: 'Miasma',
    art: ART.MIASMA_ART,
    build: 'poison',
    cooldown: 3,
    hits: false,
    text: `Give every monster ${poison} Poison${up ? ' and make it Weak for 1 round' : ''}. Block ${block}.`,
    use(fight): void {
      fight.block += block;
      for (const foe of inView(fight)) {
        fight.give(foe, POISON, poison);
        if (up) fight.give(foe, WEAK, 1);
      }
    },
  })),
  move('fester', (up, poison = 4) => ({
    name: 'Fester',
    art: ART.FESTER_ART,
    build: 'poison',
    cooldown: 3,
    text: `Strike the front monster, give it ${poison} Poison, then double ${up ? "every monster's" : 'its'} Poison.`,
    use(fight, target): void {
      strike(fight, target, fight.swing());
      fight.give(target, POISON, poison);
      for (const foe of up ? inView(fight) : [target]) fight.give(foe, POISON, foe.count(POISON));
    },
  })),
  move('rupture', (up, damage = 10, times = 4) => ({
    name: 'Rupture',
    art: ART.RUPTURE_ART,
    build: 'poison',
    cooldown: 2,
    text: `Hit each monster for ${damage}, plus ${times} per Poison it has.${also(up, 'A kill earns a Focus.')}`,
    use(fight, _target, self): void {
      const { kills } = fight;
      for (const foe of inView(fight).reverse()) strike(fight, foe, damage + times * foe.count(POISON));
      if (up && fight.kills > kills) fight.gainFocus(1, self);
    },
  })),
  move('numbing-cut', (up, block = 2, poison = 3) => ({
    name: 'Numbing Cut',
    art: ART.NUMBING_CUT_ART,
    build: 'poison',
    cooldown: 2,
    text: `Strike the front monster, and give it ${poison} Poison. Block ${block} per Poison ${up ? 'in view' : 'on it'}.`,
    use(fight, target): void {
      strike(fight, target, fight.swing());
      fight.give(target, POISON, poison);
      for (const foe of up ? inView(fight) : [target]) fight.block += block * foe.count(POISON);
    },
  })),
  move('contagion', (up, poison = 1) => ({
    name: 'Contagion',
    art: ART.CONTAGION_ART,
    build: 'poison',
    cooldown: 4,
    quick: true,
    hits: false,
    text: `Give the front monster ${poison} Poison. Copy all its Poison to ${up ? 'every other' : 'the second'} monster.`,
    use(fight, target): void {
      fight.give(target, POISON, poison);
      for (const foe of inView(fight).slice(1, up ? undefined : 2))
        fight.give(foe, POISON, target.count(POISON));
    },
  })),
];
