import { BASICS } from '../battle/basics.ts';

/** The rules of a fight, as paragraphs. */
export const BATTLE_HELP: readonly string[] = [
  `Up to ${BASICS.inView} monsters stand in view. You move first; then whoever is in front acts, unless you killed it; then those behind count down to a shot, a heal or worse. Each row shows what you would take, and what its move would deal: all the health that you take from monsters this turn, by mashes and Poison too.`,
  'Your dice are a queue too. The move that ends a turn spends the first, which is the size of its strike or guard: a 6 is about twice a 1. So spend a low die on a pull, and keep your skill for a high one.',
  'The hint tells how hard the next blow is. A grab goes through block. A monster that punishes hits only if you Attack. A chant breaks under enough damage in one turn. A call brings help. A monster that has just lost a blow is wary, and cannot lose the next.',
  `A strike deals your Strength plus your weapon. Attack strikes; Defend blocks with your guard, and earns Focus. Your ${BASICS.slots} slots hold moves that rest after use, and some cost Focus. A quick move does not end your turn, and nor does a potion (one a turn). Block lasts for the round.`,
  `Overkill mashes into the next monster, and pays a gold for each ${BASICS.overkillPerGold}. A mash of ${BASICS.bigMash} or more earns a Focus, and a mash that kills readies your other moves.`,
  `Swap (x) is a quick move that every hero has: for 1 Focus, the front two monsters change places. Swap, pull or shove, and whoever ends up in front strikes instead. A monster pulled to the front loses its countdown, unless its rule says that it acts from anywhere, and one moved right in front of a shooter takes the shot. Fury adds 1 to every blow each ${BASICS.furyRounds} rounds, so stalling loses.`,
];

export const HELP: readonly string[] = [
  'Pick a route through three acts, each with a boss at its end, whose law the map shows. Health carries over, and a win gives some back. Fights offer moves, hoards and elites offer relics, camps heal or upgrade, and shops take the gold that mashing pays.',
  ...BATTLE_HELP,
  'A boss has two phases. At half health it stops the rest of the hit, loses its turn, and changes what it does.',
  'A charm is a rule that you put on one move. A move holds one charm, and takes it along if you give the move up. Once your slots are full, fights offer charms, and shops always sell one.',
  'Finish (f) mops up an ordinary fight that is half won, when the best-looking rows are sure to win it unhurt.',
  'The Evil Wizard has three forms. Each changes a rule, strips your statuses as it falls, and has a ward that halves all damage until you speak its rune, from 1 to 5. Attack him, and you learn whether the rune is above your die, below it or the same. His minions and some events give clues too, but always leave two numbers to choose from. A wrong guess hurts. Steel alone can also win.',
];
