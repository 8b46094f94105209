import * as ART from '../../../art/charms.ts';
import { dealDamage, dealPiercing } from '../battle/damage.ts';
import { PIPS, turnDie } from '../battle/dice.ts';
import { behind, forceMove, isFoe, reached } from '../battle/queue.ts';
import type { Charm, Move } from '../battle/records.ts';
import { charm } from './define.ts';
import { BURN, POISON, STUNNED } from './statuses.ts';

// In a charm's text, "it" is the move that holds the charm. A charm's hooks run only for that move.

const hits = (move: Move): boolean => move.hits;
/** Whether a move suits a charm that grows with the damage dealt. Defend's small hit is too light for one. */
const hitsHard = (move: Move): boolean => move.hits && move.kind !== 'defend';
const endsTurn = ({ quick }: Move): boolean => !quick;

export const CHARMS: readonly Charm[] = [
  charm('hooked', () => ({
    name: 'Hooked',
    art: ART.HOOKED_ART,
    text: 'This move first pulls the last monster to the front.',
    fits: ({ reach, reorders }) => reach === 'front' && !reorders,
    before: (fight): void => void forceMove(fight, reached(fight, 'last'), 0),
  })),
  charm('shoving', () => ({
    name: 'Shoving',
    art: ART.SHOVING_ART,
    text: 'This move ends by shoving the front monster back one place.',
    fits: ({ reorders }) => !reorders,
    on: { played: (fight): void => void forceMove(fight, fight.front, 1) },
  })),
  charm('flanking', (times = 2) => ({
    name: 'Flanking',
    art: ART.FLANKING_ART,
    text: `This move hits ${times} times as hard if you pulled or shoved its target this turn.`,
    phase: 'multiply',
    fits: hitsHard,
    on: {
      dealing(_fight, _self, hit): void {
        if (hit.kind === 'move' && isFoe(hit.target) && hit.target.moved) hit.amount *= times;
      },
    },
  })),
  charm('echoing', (most = 2) => ({
    name: 'Echoing',
    art: ART.ECHOING_ART,
    text: `This move happens twice if your die is ${most} or less.`,
    // A second pull or shove would only undo the first.
    fits: ({ reorders }) => !reorders,
    repeats: (fight): boolean => fight.die <= most,
  })),
  charm('heavy', (percent = 60, longer = 1) => ({
    name: 'Heavy',
    art: ART.HEAVY_ART,
    text: `This move deals ${percent}% more damage, but its cooldown is ${longer} longer.`,
    phase: 'multiply',
    fits: (move) => move.hits && move.kind === 'drafted',
    cost: ({ cooldown }) => ({ cooldown: cooldown + longer }),
    on: {
      dealing(_fight, _self, hit): void {
        if (hit.kind === 'move') hit.amount += Math.floor((hit.amount * percent) / 100);
      },
    },
  })),
  charm('swift', (longer = 4) => ({
    name: 'Swift',
    art: ART.SWIFT_ART,
    text: `This move becomes quick, but its cooldown is ${longer} longer.`,
    fits: (move) => endsTurn(move) && move.kind === 'drafted',
    // An upgrade may have made the move quick since the charm was put on.
    cost: ({ quick, cooldown }) => ({ quick: true, cooldown: quick ? cooldown : cooldown + longer }),
  })),
  charm('reckless', (health = 2) => ({
    name: 'Reckless',
    art: ART.RECKLESS_ART,
    text: `This move costs no Focus, but costs ${health} health.`,
    fits: ({ focus }) => focus > 0,
    cost: () => ({ focus: 0 }),
    before: (fight, self): void => dealPiercing(fight, fight.hero, health, self),
  })),
  charm('thrifty', (focus = 1) => ({
    name: 'Thrifty',
    art: ART.THRIFTY_ART,
    text: `When this move kills, gain ${focus} Focus and use the same die next turn.`,
    fits: (move) => hitsHard(move) && endsTurn(move),
    on: {
      fell(fight, self, { by }): void {
        if (by !== fight.move) return;
        fight.spending = 0;
        fight.gainFocus(focus, self.rule);
      },
    },
  })),
  charm('lucky', () => ({
    name: 'Lucky',
    art: ART.LUCKY_ART,
    text: `This move turns your next die to a ${PIPS.max}.`,
    fits: endsTurn,
    on: { played: (fight, self): void => turnDie(fight, self.rule, 0, () => PIPS.max) },
  })),
  charm('kindled', (burn = 5) => ({
    name: 'Kindled',
    art: ART.KINDLED_ART,
    text: `This move gives ${burn} Burn to each monster that it hits or mashes.`,
    fits: hits,
    on: {
      hit(fight, _self, { by, target }): void {
        if (by === fight.move && isFoe(target)) fight.give(target, BURN, burn);
      },
    },
  })),
  charm('venomous', (poison = 2) => ({
    name: 'Venomous',
    art: ART.VENOMOUS_ART,
    text: `Each hit of this move gives ${poison} Poison.`,
    fits: hits,
    on: {
      hit(fight, _self, { kind, target }): void {
        if (kind === 'move') fight.give(target, POISON, poison);
      },
    },
  })),
  charm('skewering', (percent = 60) => ({
    name: 'Skewering',
    art: ART.SKEWERING_ART,
    text: `Each hit of this move also deals ${percent}% of its damage to the next monster.`,
    fits: hitsHard,
    on: {
      hit(fight, self, { kind, target, amount }): void {
        const next = kind === 'move' ? behind(fight, target) : undefined;
        if (next) dealDamage(fight, next, Math.floor((amount * percent) / 100), self.rule);
      },
    },
  })),
  charm('crushing', (percent = 50) => ({
    name: 'Crushing',
    art: ART.CRUSHING_ART,
    text: `A mash from this move deals ${percent}% more damage.`,
    phase: 'multiply',
    fits: hitsHard,
    on: {
      mashing(_fight, _self, mash): void {
        mash.amount += Math.floor((mash.amount * percent) / 100);
      },
    },
  })),
  charm('hungry', (health = 4) => ({
    name: 'Hungry',
    art: ART.HUNGRY_ART,
    text: `Each kill with this move heals you for ${health}, minus Fury.`,
    fits: hitsHard,
    on: {
      fell(fight, self, { by }): void {
        // Fury is subtracted, so that the hero cannot heal for ever on a monster's summoned helpers.
        if (by === fight.move) fight.heal(fight.hero, health - fight.fury, self.rule);
      },
    },
  })),
  charm('dazing', (least = 5) => ({
    name: 'Dazing',
    art: ART.DAZING_ART,
    text: `This move stuns the front monster if your die is ${least} or more.`,
    fits: (move) => hitsHard(move) && endsTurn(move),
    on: {
      played(fight): void {
        if (fight.die >= least) fight.give(fight.front, STUNNED, 1);
      },
    },
  })),
  charm('sturdy', (percent = 50) => ({
    name: 'Sturdy',
    art: ART.STURDY_ART,
    text: `This move also blocks with ${percent}% of your guard.`,
    fits: () => true,
    before(fight): void {
      fight.block += Math.floor((fight.guard() * percent) / 100);
    },
  })),
  charm('spiked', () => ({
    name: 'Spiked',
    art: ART.SPIKED_ART,
    text: 'When this move ends your turn, the damage that you block hits the attacker.',
    fits: endsTurn,
    on: {
      hit(fight, self, { source, blocked }): void {
        if (isFoe(source)) dealDamage(fight, source, blocked, self.rule);
      },
    },
  })),
  charm('rallying', (turns = 2) => ({
    name: 'Rallying',
    art: ART.RALLYING_ART,
    text: `This move shortens your other moves' cooldowns by ${turns}.`,
    fits: endsTurn,
    on: { played: (fight): void => fight.ready(turns) },
  })),
];
