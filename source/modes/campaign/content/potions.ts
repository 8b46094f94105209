import * as ART from '../../../art/potions.ts';
import { dealDamage } from '../battle/damage.ts';
import { changeDice, PIPS } from '../battle/dice.ts';
import { delay, forceMove, inView, lastPlace } from '../battle/queue.ts';
import { type DraftedMove, potion } from './define.ts';
import {
  CHARGED,
  CONFUSED,
  DODGE,
  EXPOSED,
  MIGHT,
  POISON,
  PRIMED,
  SHIELD,
  STUNNED,
  VENOM,
  WEAK,
} from './statuses.ts';

/** Every potion. Using a potion does not end the turn, but the hero can use only one a turn. */
export const POTIONS: readonly DraftedMove[] = [
  potion('healing-potion', (health = 16) => ({
    name: 'Healing Potion',
    art: ART.HEALING_POTION_ART,
    text: `Heal ${health}, and cure Venom.`,
    use(fight, _target, self): void {
      fight.reduce(fight.hero, VENOM);
      fight.heal(fight.hero, health, self);
    },
  })),
  potion('fire-flask', (damage = 12) => ({
    name: 'Fire Flask',
    art: ART.FIRE_FLASK_ART,
    text: `Deal ${damage} damage to every monster in view.`,
    use(fight, _target, self): void {
      for (const foe of inView(fight).reverse()) dealDamage(fight, foe, damage, self);
    },
  })),
  potion('smoke-bomb', (focus = 2) => ({
    name: 'Smoke Bomb',
    art: ART.SMOKE_BOMB_ART,
    reorders: true,
    text: `Shove the front monster to the back, dodge this round, and gain ${focus} Focus.`,
    use(fight, target, self): void {
      forceMove(fight, target, lastPlace(fight));
      fight.give(fight.hero, DODGE, 1);
      fight.gainFocus(focus, self);
    },
  })),
  potion('elixir', (might = 4) => ({
    name: 'Battle Elixir',
    art: ART.ELIXIR_ART,
    text: `Fill your Focus, and gain ${might} Might for this fight.`,
    use(fight, _target, self): void {
      fight.give(fight.hero, MIGHT, might);
      fight.gainFocus(fight.hero.maxFocus, self);
    },
  })),
  potion('viper-vial', (poison = 9) => ({
    name: 'Viper Vial',
    art: ART.VIPER_VIAL_ART,
    text: `Give the front monster ${poison} Poison.`,
    use: (fight, target): void => fight.give(target, POISON, poison),
  })),
  potion('iron-tonic', (shield = 20) => ({
    name: 'Iron Tonic',
    art: ART.IRON_TONIC_ART,
    text: `Gain ${shield} Shield, which lasts until it is used up or the fight ends.`,
    use: (fight): void => fight.give(fight.hero, SHIELD, shield),
  })),
  potion('thunder-jar', (rounds = 2) => ({
    name: 'Thunder Jar',
    art: ART.THUNDER_JAR_ART,
    text: `Stun the front monster, and delay every countdown by ${rounds}.`,
    use(fight, target): void {
      fight.give(target, STUNNED, 1);
      for (const foe of inView(fight)) delay(fight, foe, rounds);
    },
  })),
  potion('quicksilver', (focus = 3) => ({
    name: 'Quicksilver',
    art: ART.QUICKSILVER_ART,
    text: `End all your cooldowns, and gain ${focus} Focus.`,
    use(fight, _target, self): void {
      fight.ready();
      fight.gainFocus(focus, self);
    },
  })),
  potion('grapnel', (rounds = 4) => ({
    name: 'Grapnel',
    art: ART.GRAPNEL_ART,
    reach: 'last',
    reorders: true,
    text: `Pull the last monster to the front, and Expose it for ${rounds} rounds.`,
    use(fight, target): void {
      forceMove(fight, target, 0);
      fight.give(target, EXPOSED, rounds);
    },
  })),
  potion('frost-draught', (rounds = 3) => ({
    name: 'Frost Draught',
    art: ART.FROST_DRAUGHT_ART,
    text: `Make every monster in view Weak for ${rounds} rounds.`,
    use(fight): void {
      for (const foe of inView(fight)) fight.give(foe, WEAK, rounds);
    },
  })),
  potion('madcap-wine', (rounds = 2) => ({
    name: 'Madcap Wine',
    art: ART.MADCAP_WINE_ART,
    text: `For ${rounds} rounds, each monster's blow hits the monster behind it, if there is one.`,
    use(fight): void {
      for (const foe of inView(fight)) fight.give(foe, CONFUSED, rounds);
    },
  })),
  potion('giants-brew', (charge = 28) => ({
    name: "Giant's Brew",
    art: ART.GIANTS_BREW_ART,
    text: `Your next hit deals ${charge} more damage.`,
    use: (fight): void => fight.give(fight.hero, CHARGED, charge),
  })),
  potion('liquid-luck', () => ({
    name: 'Liquid Luck',
    art: ART.LIQUID_LUCK_ART,
    text: `Turn each of your dice to a ${PIPS.max}.`,
    use: (fight, _target, self): void => changeDice(fight, self, (dice) => dice.map(() => PIPS.max)),
  })),
  potion('gamblers-gin', (least = 4, focus = 2) => ({
    name: "Gambler's Gin",
    art: ART.GAMBLERS_GIN_ART,
    text: `Replace each of your dice that is under ${least} with a new one. Gain ${focus} Focus.`,
    use(fight, _target, self): void {
      changeDice(fight, self, (dice) => dice.filter((pips) => pips >= least));
      fight.gainFocus(focus, self);
    },
  })),
  potion('black-powder', (blast = 12) => ({
    name: 'Black Powder',
    art: ART.BLACK_POWDER_ART,
    text: `Prime every monster in view. When each dies, it deals ${blast} to its neighbours.`,
    use(fight): void {
      for (const foe of inView(fight)) fight.give(foe, PRIMED, blast);
    },
  })),
];
