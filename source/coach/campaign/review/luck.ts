// Tells a loss by luck from a loss by play, by playing its last fight again on the same dice and on others.
import { at } from '../../../engine/lists.ts';
import type { Deal } from '../../../modes/campaign/battle/dice.ts';
import { begin } from '../../../modes/campaign/battle/round.ts';
import { fightOn } from '../../../modes/campaign/run/battles.ts';
import { roomDice } from '../../../modes/campaign/run/room-dice.ts';
import { heroOf } from '../../../modes/campaign/run/state.ts';
import { scorerFor, stakesOf } from '../tactics.ts';
import type { Choice } from './choices.ts';
import { dealOf, mean, playTrial, SECOND_SAMPLE, trials } from './trials.ts';

/**
 * A sentence that says whether a run was lost by luck or by play. `lastFight` holds the choices of its final
 * fight.
 */
export function luckOrPlay(lastFight: readonly Choice[]): string {
  const { known } = at(lastFight, 0);
  if (known.stage.kind !== 'battle') throw new Error('A run ends only in a fight');
  const monsters = known.stage.foes.map(({ id }) => id);
  const scorer = scorerFor(stakesOf(known));
  const wins = (dealIn: (trial: number) => Deal): number =>
    trials(0, SECOND_SAMPLE, (trial) => {
      const fight = fightOn(known, { ...heroOf(known), focus: 0 }, known.trail.length - 1, monsters);
      fight.deal = dealIn(trial);
      return playTrial(begin(fight, monsters), trial, scorer, undefined, fight.deal).won;
    }).filter(Boolean).length;

  // The die that each round used, which is the first die at the round's last choice.
  const spent = new Map(
    lastFight.flatMap(({ known: { stage } }) =>
      stage.kind === 'battle' ? [[stage.round, at(stage.dice, 0)]] : [],
    ),
  );
  const dice = `your last fight's dice, which averaged ${mean([...spent.values()]).toFixed(1)} against a usual 3.5`;
  const times = (count: number): string => `${count} of ${SECOND_SAMPLE} tries`;
  const same = wins(() => roomDice(known));
  if (2 * same >= SECOND_SAMPLE) return `It was play, not luck: the coach wins ${times(same)} on ${dice}.`;
  const others = wins(dealOf);
  if (2 * others >= SECOND_SAMPLE)
    return `It was luck: the coach wins ${times(others)} on other dice, but ${same} on ${dice}.`;
  return `The last fight was too hard for the coach too: it wins ${times(others)} on other dice, and ${same} on ${dice}.`;
}
