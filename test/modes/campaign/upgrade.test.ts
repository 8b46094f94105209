import { expect, test } from 'vitest';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { threatOf } from '../../../source/modes/campaign/battle/intents.ts';
import { fightOf } from '../../../source/modes/campaign/run/battles.ts';
import { REVISION_1 } from '../../../source/modes/campaign/stored/revision-1/upgrade.ts';
import { HERO } from './arena.ts';
import { setOut } from './runs.ts';

// Battles of revision 1 that its stored games do not stop in.

const BLOW = { min: 12, max: 15 };

function upgraded(battle, foe = {}) {
  const { run, suspects, totals } = setOut().known;
  const zombie = { id: 'zombie', serial: 0, health: 20, maxHealth: 20, turns: 0, spent: false, loot: null };
  const stage = {
    ...{ kind: 'battle', round: 0, blow: BLOW, fury: 0, lastMove: null, venom: 0, vigour: 0 },
    ...{ shoved: false, exchanged: false, death: null },
    foes: [{ ...zombie, might: 0, armour: 0, poison: 0, ...foe }],
    ...battle,
  };
  const known = REVISION_1.upgradeKnown({
    run,
    hero: HERO,
    map: [],
    trail: [],
    suspects,
    tally: totals,
    stage,
  });
  if (known.stage.kind !== 'battle') throw new Error('The battle was lost');
  return { battle: known.stage, fight: fightOf(known, known.stage) };
}

test("the hint that was given still holds, with neither fury nor the monster's Might counted twice", () => {
  const { fight } = upgraded({ round: 2 * BASICS.furyRounds, fury: 2 }, { might: 3 });
  expect(threatOf(fight, fight.front)).toEqual(BLOW);
});

test('what the hero had drunk, and what the monster bore, is kept', () => {
  const { battle } = upgraded({ venom: 2, vigour: 4 }, { poison: 5, armour: 1 });
  expect(battle.counts).toEqual({ venom: 2, might: 4 });
  expect(battle.foes[0].counts).toEqual({ poison: 5, armour: 1 });
});
