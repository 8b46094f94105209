import { BASICS } from '../battle/basics.ts';

/** The rules of a fight, as paragraphs. */
export const BATTLE_HELP: readonly string[] = [
  `Up to ${BASICS.inView} monsters stand in view. You move first; then whoever is in front acts, unless you killed it; then those behind count down to a shot, a heal or worse. Each row shows what you would take, and what its move would deal: all the health that you take from monsters this turn, by mashes and Poison too.`,
  'The hint tells how hard the next blow is. A grab goes through block. A guard strikes only if you Attack. A chant breaks under enough damage in one turn. A call brings help. A monster that has just lost a blow is wary, and cannot lose the next.',
  `A strike deals your Strength plus your weapon. Attack strikes; Defend blocks with your guard, and earns Focus. Your ${BASICS.slots} slots hold moves that cost Focus or rest after use. A quick move does not end your turn, and nor does a potion (one a turn). Block lasts for the round.`,
  `Overkill mashes into the next monster, and pays a gold for each ${BASICS.overkillPerGold}. A mash of ${BASICS.bigMash} or more earns a Focus, and a mash that kills readies all your moves.`,
  `Pull or shove, and whoever ends up in front strikes instead. A monster pulled to the front loses its countdown, unless its rule says that it acts from anywhere, and one moved right in front of a shooter takes the shot. Fury adds 1 to every blow each ${BASICS.furyRounds} rounds, so stalling loses.`,
];

export const HELP: readonly string[] = [
  'Pick a route through three acts, each with a boss at its end. Health carries over. Fights offer moves, hoards and elites offer relics, camps heal or upgrade, and shops take the gold that mashing pays.',
  ...BATTLE_HELP,
  'The Evil Wizard has three forms. Each has a ward that halves all damage, and a secret rune from 1 to 5 that breaks it for a while. A wrong guess hurts, and says higher or lower. His minions, elites and events give clues. Steel alone can also win.',
];
