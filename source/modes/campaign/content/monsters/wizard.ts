import { WIZARD_ART } from '../../../../art/foes.ts';
import * as ART from '../../../../art/monsters/castle.ts';
import { dealPiercing, shoot } from '../../battle/damage.ts';
import type { Fight } from '../../battle/fight.ts';
import type { Hit, Hooks } from '../../battle/hooks.ts';
import { placeOf, scatter, summon } from '../../battle/queue.ts';
import type { Monster, Riddle } from '../../battle/records.ts';
import { chants, grabs, guards, hits, monster } from '../define.ts';
import { BROKEN, MIGHT, SHIELD } from '../statuses.ts';

const WARD = { rounds: 4, backfire: 6 } as const;

function riddle(index: number): Riddle {
  return {
    index,
    focus: 1,
    text: `Right: his ward is down for ${WARD.rounds} rounds. Wrong: lose ${WARD.backfire}, hear higher or lower.`,
    right(fight, wizard): void {
      fight.reduce(wizard, BROKEN);
      fight.give(wizard, BROKEN, WARD.rounds);
    },
    wrong: (fight, wizard): void => dealPiercing(fight, fight.hero, WARD.backfire, wizard.monster),
  };
}

/** What every form of his has: the ward, and the next form with its minions when this one falls. */
function form(heirs: readonly string[], more: Hooks = {}): Pick<Monster, 'heirs' | 'phase' | 'on'> {
  const on: Hooks = {
    ...more,
    taking(_fight, self, hit): void {
      if (self.unit.count(BROKEN) === 0) hit.amount = Math.ceil(hit.amount / 2);
    },
    slain(fight, self): void {
      scatter(fight);
      const place = placeOf(fight, self.unit);
      for (const id of heirs.toReversed()) summon(fight, id, place + 1);
    },
  };
  return { heirs, phase: 'multiply', on };
}

/** A minion gives up a clue as it falls, and two to a mash. */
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
    intents: [hits(3, 6)],
    text: "Claws from the queue. Gives up a clue to the Wizard's rune; two if mashed.",
    brief: 'holds a clue',
    countdown: {
      verb: 'claws',
      rounds: 2,
      damage: 4,
      act: (fight, self, damage): void => void shoot(fight, self, damage),
    },
    on: { slain: giveClues },
  })),
  monster('apprentice', (amount = 14) => ({
    name: 'Apprentice',
    art: ART.APPRENTICE_ART,
    rank: 'minion',
    health: 12,
    intents: [hits(2, 5)],
    text: `From the queue, gives the Wizard ${amount} Shield. Gives up a clue; two if mashed.`,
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
    health: 34,
    intents: [hits(5, 9), guards(8, 12), chants(15, 19, 14)],
    text: 'His ward halves all damage until you guess his rune. The first of 3 forms.',
    brief: 'keeps a rune',
    riddle: riddle(0),
    ...form(['familiar', 'apprentice', 'wizard-unbound']),
  })),
  monster('wizard-unbound', () => ({
    name: 'Wizard Unbound',
    art: ART.WIZARD_UNBOUND_ART,
    rank: 'boss',
    health: 35,
    intents: [grabs(4, 7), hits(4, 6, 2)],
    text: 'Warded, with a new rune. From the queue, he hurls fire at you.',
    brief: 'keeps a rune',
    riddle: riddle(1),
    countdown: {
      verb: 'hurls',
      rounds: 3,
      damage: 12,
      act: (fight, self, damage): void => void shoot(fight, self, damage),
    },
    ...form(['wizard-undying', 'familiar', 'familiar']),
  })),
  monster('wizard-undying', (might = 1) => ({
    name: 'Wizard Undying',
    art: ART.WIZARD_UNDYING_ART,
    rank: 'boss',
    health: 33,
    intents: [hits(6, 11), chants(13, 17, 16), grabs(4, 7)],
    text: `Warded, with a last rune. He gains ${might} Might every round.`,
    brief: 'keeps a rune',
    riddle: riddle(2),
    ...form([], { roundEnd: (fight, self): void => fight.give(self.unit, MIGHT, might) }),
  })),
];
