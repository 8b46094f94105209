import { WARY } from '../../../words/statuses.ts';
import { BASICS } from '../battle/basics.ts';
import type { Rule } from '../battle/records.ts';

const DEFINITIONS: Readonly<Record<string, string>> = {
  Block: 'Comes off what hits you this round, but not off a grab.',
  Chant: 'A heavy blow that is lost if its monster takes enough damage that turn.',
  Charm: 'A rule that you put on one move. A move holds one, and a new one replaces it.',
  Countdown: 'What a monster behind the front is about to do. "Now" is after your move.',
  Dice: "The first is the size of this turn's strike or guard. A 6 is about twice a 1.",
  Finish: 'Mops up an ordinary fight that is half won, and that you are sure to win unhurt.',
  Focus: 'Defend earns it, and some moves spend it. It is gone when the fight ends.',
  Fury: `Adds 1 to every blow each ${BASICS.furyRounds} rounds, so stalling loses.`,
  Grab: 'A blow that goes through block.',
  Guard: 'What Defend blocks, by the size of the die.',
  Law: "A boss's rule for its whole fight. The map shows it in advance.",
  Mash: `Damage beyond a kill carries into the next monster. ${BASICS.bigMash} or more earns Focus.`,
  Punish: 'A blow that comes only if you Attack. Any other move is safe from it.',
  Quick: 'A move that does not end your turn. Each can be played once a turn.',
  Rune: "The Wizard's secret number. Speak it, and his ward no longer halves damage.",
  Strike: 'Your Strength plus your weapon, by the size of the die.',
  Wary: WARY,
};

/** The words of the game that are no record's name. */
export const TERMS: readonly Rule[] = Object.entries(DEFINITIONS).map(([name, text]) => ({
  id: `term-${name.toLowerCase()}`,
  name,
  text,
}));
