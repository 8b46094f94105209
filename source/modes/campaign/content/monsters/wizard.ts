import { WIZARD_ART } from '../../../../art/foes.ts';
import * as ART from '../../../../art/monsters/castle.ts';
import { dealPiercing, shoot } from '../../battle/damage.ts';
import { flipped } from '../../battle/dice.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Hit, Hooks } from '../../battle/hooks.ts';
import { inView, lastPlace, placeOf, relocate, scatter, summon } from '../../battle/queue.ts';
import type { Monster, Riddle } from '../../battle/records.ts';
import { chants, grabs, hits, monster, punishes } from '../define.ts';
import { THREE_FORMS } from '../laws.ts';
import { BROKEN, MIGHT, SHIELD } from '../statuses.ts';

/** A wrong guess costs about as much as one of the Wizard's blows, so that a clue is worth a turn. */
const WARD = { rounds: 4, backfire: 11 } as const;

function riddle(index: number): Riddle {
  return {
    index,
    focus: 1,
    text: `A right guess lowers his ward for ${WARD.rounds} rounds. A wrong guess costs ${WARD.backfire} health, and tells you whether the rune is higher or lower.`,
    right(fight, wizard): void {
      fight.reduce(wizard, BROKEN);
      fight.give(wizard, BROKEN, WARD.rounds);
    },
    wrong: (fight, wizard): void => dealPiercing(fight, fight.hero, WARD.backfire, wizard.monster),
  };
}

/**
 * The rules that all the Wizard's forms share. Until it is broken, his ward halves damage and stops a mash, so that
 * his minions are no way round the runes. An Attack on him gives a clue to his rune. When a form dies, its `heirs` (the next form and its minions) appear.
 */
function form(heirs: readonly string[], more: Hooks = {}): Pick<Monster, 'heirs' | 'phase' | 'says' | 'on'> {
  const on: Hooks = {
    ...more,
    taking(_fight, self, hit): void {
      if (self.unit.count(BROKEN) === 0) hit.amount = hit.kind === 'mash' ? 0 : Math.ceil(hit.amount / 2);
    },
    hit(fight, self, { kind, target }): void {
      if (kind === 'move' && target === self.unit && fight.move.kind === 'attack') fight.learnClue(fight.die);
    },
    slain(fight, self): void {
      scatter(fight);
      // Clear the hero's statuses between forms, or their build-up would make each form easier than the last.
      const statuses = heirs.length > 0 ? fight.hero.effects.filter(({ status }) => status) : [];
      for (const { rule } of statuses) fight.reduce(fight.hero, rule);
      if (statuses.length > 0) fight.say(self.rule);
      const place = placeOf(fight, self.unit);
      for (const id of heirs.toReversed()) summon(fight, id, place + 1);
    },
  };
  return { heirs, phase: 'multiply', says: (): string => 'his death strips your statuses', on };
}

/** Gives a clue to the Wizard's rune when a minion dies, or two clues if a mash killed it. */
function giveClues(fight: Fight, _self: unknown, { kind }: Hit): void {
  fight.learnClue();
  if (kind === 'mash') fight.learnClue();
}

/** The Evil Wizard has three forms, each with a ward and a secret rune that breaks it. */
export const WIZARD_MONSTERS: readonly Monster[] = [
  monster('familiar', () => ({
    name: 'Familiar',
    art: ART.FAMILIAR_ART,
    rank: 'minion',
    health: 10,
    intents: [hits(2, 5)],
    text: "From behind the front, the Familiar claws you. Kill it for a clue to the Wizard's rune, or mash it to death for two.",
    brief: 'holds a clue',
    countdown: {
      verb: 'claws',
      rounds: 2,
      damage: 3,
      act: shoot,
    },
    on: { slain: giveClues },
  })),
  monster('apprentice', (amount = 14) => ({
    name: 'Apprentice',
    art: ART.APPRENTICE_ART,
    rank: 'minion',
    health: 12,
    intents: [hits(1, 4)],
    text: `From behind the front, the Apprentice gives the Wizard ${amount} Shield. Kill it for a clue to his rune, or mash it to death for two.`,
    brief: 'holds a clue',
    countdown: {
      verb: 'shields',
      rounds: 3,
      amount,
      act(fight): void {
        const wizard = fight.foes.find((foe) => foe.health > 0 && foe.monster.riddle);
        if (wizard) fight.give(wizard, SHIELD, amount);
      },
    },
    on: { slain: giveClues },
  })),

  monster('wizard', () => ({
    name: 'The Evil Wizard',
    art: WIZARD_ART,
    rank: 'boss',
    court: ['wizard', 'familiar', 'apprentice'],
    health: 70,
    intents: [hits(2, 5), punishes(4, 8), chants(7, 10, 14)],
    text: 'Your dice count as if turned over: a 1 strikes as a 6, and a 6 as a 1.',
    brief: 'flips dice',
    law: THREE_FORMS,
    entrance: 'The Evil Wizard rises, and turns the world over: a 1 strikes as a 6.',
    riddle: riddle(0),
    ...form(['familiar', 'apprentice', 'wizard-unbound'], {
      sizing(_fight, _self, die): void {
        die.pips = flipped(die.pips);
      },
    }),
  })),
  monster('wizard-unbound', () => ({
    name: 'Wizard Unbound',
    art: ART.WIZARD_UNBOUND_ART,
    rank: 'boss',
    health: 61,
    intents: [grabs(2, 4), hits(3, 6)],
    text: 'After each round, the front monster goes to the back. The Wizard hurls fire from anywhere in the queue.',
    brief: 'spins queue',
    entrance: 'His robes fall empty. The Wizard Unbound whirls up, and the queue spins.',
    riddle: riddle(1),
    countdown: {
      verb: 'hurls',
      first: 1,
      rounds: 3,
      anywhere: true,
      damage: 5,
      act: shoot,
    },
    ...form(['wizard-undying', 'familiar', 'familiar'], {
      roundEnd(fight): void {
        const [front] = inView(fight);
        if (front) relocate(fight, front, lastPlace(fight));
      },
    }),
  })),
  monster('wizard-undying', (might = 1) => ({
    name: 'Wizard Undying',
    art: ART.WIZARD_UNDYING_ART,
    rank: 'boss',
    health: 53,
    intents: [hits(1, 4), chants(5, 9, 14), grabs(1, 3)],
    text: `Each round, the Wizard seals a different one of your slots, and gains ${might} Might.`,
    brief: 'seals a move',
    entrance: 'What is left of him stands up. The Wizard Undying reaches into your mind.',
    lastWords: 'The last rune goes dark, and morning comes in at the castle windows.',
    riddle: riddle(2),
    ...form([], {
      price({ setting: { slots }, round }, _self, price): void {
        if (price.move === slots[round % slots.length])
          price.lockedBy = { kind: 'own-rule', text: 'sealed this turn' };
      },
      roundEnd: (fight, self): void => fight.give(self.unit, MIGHT, might),
    }),
  })),
];
