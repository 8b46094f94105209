import * as ART from '../../../../art/moves/fire.ts';
import { strike } from '../../battle/damage.ts';
import { forceMove, inView, lastPlace } from '../../battle/queue.ts';
import { also, type MovePair, move } from '../define.ts';
import { BURN } from '../statuses.ts';

/** Moves that set the queue alight, and moves that feed on the flames. */
export const FIRE_MOVES: readonly MovePair[] = [
  move('brand', (up, burn = 8) => ({
    name: 'Brand',
    art: ART.BRAND_ART,
    build: 'fire',
    cooldown: 2,
    text: `Give the front ${up ? 'two monsters' : 'monster'} ${burn} Burn, then strike.`,
    use(fight, target): void {
      for (const foe of inView(fight).slice(0, up ? 2 : 1)) fight.give(foe, BURN, burn);
      strike(fight, target, fight.swing());
    },
  })),
  move('sunburst', (up, burn = 9, block = 5) => ({
    name: 'Sunburst',
    art: ART.SUNBURST_ART,
    build: 'fire',
    focus: 1,
    hits: false,
    text: `Give every monster ${burn} Burn, and block ${up ? `${block - 1} per monster` : block}.`,
    use(fight): void {
      const foes = inView(fight);
      fight.block += up ? (block - 1) * foes.length : block;
      for (const foe of foes) fight.give(foe, BURN, burn);
    },
  })),
  move('ember', (up, burn = 7) => ({
    name: 'Ember',
    art: ART.EMBER_ART,
    build: 'fire',
    cooldown: 2,
    quick: true,
    reach: 'last',
    hits: false,
    text: `Give the ${up ? 'front and last monsters' : 'last monster'} ${burn} Burn.`,
    use(fight, target): void {
      fight.give(target, BURN, burn);
      if (up && target !== fight.front) fight.give(fight.front, BURN, burn);
    },
  })),
  move('flashover', (up, damage = 8, times = 4) => ({
    name: 'Flashover',
    art: ART.FLASHOVER_ART,
    build: 'fire',
    cooldown: 2,
    text: `Hit each monster for ${damage}, plus ${times} per Burn it has.${also(up, 'Then give each 2 Burn.')}`,
    use(fight): void {
      for (const foe of inView(fight).reverse()) strike(fight, foe, damage + times * foe.count(BURN));
      if (up) for (const foe of inView(fight)) fight.give(foe, BURN, 2);
    },
  })),
  move('fire-wall', (up, burn = 12) => ({
    name: 'Fire Wall',
    art: ART.FIRE_WALL_ART,
    build: 'fire',
    cooldown: 2,
    hits: false,
    text: `Block with your guard, and give the front monster ${burn} Burn.${also(up, 'Gain a Focus.')}`,
    use(fight, target, self): void {
      fight.block += fight.guard();
      fight.give(target, BURN, burn);
      if (up) fight.gainFocus(1, self);
    },
  })),
  move('smoke-out', (up, burn = 6) => ({
    name: 'Smoke Out',
    art: ART.SMOKE_OUT_ART,
    build: 'fire',
    cooldown: 4,
    quick: true,
    reorders: true,
    hits: false,
    text: `Give the front monster ${burn} Burn, and shove it to the back.${also(up, 'Each monster that it passes gets 2 Burn.')}`,
    use(fight, target): void {
      fight.give(target, BURN, burn);
      if (!forceMove(fight, target, lastPlace(fight)) || !up) return;
      for (const foe of inView(fight)) if (foe !== target) fight.give(foe, BURN, 2);
    },
  })),
];
