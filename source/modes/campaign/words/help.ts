import { BASICS } from '../battle/basics.ts';

/** An action's name, with its key unless the player has a touch screen. */
export function withKey(name: string, key: string, touch: boolean): string {
  return touch ? name : `${name} (${key})`;
}

/** The rules of a fight, as paragraphs. */
export const battleHelp = (touch: boolean): string[] => [
  `Monsters stand in a queue, and up to ${BASICS.inView} are in view. You move first. Then the front monster attacks, unless you killed it. The monsters behind it count down to a shot, a heal or worse. Each move's row shows the damage that you would deal to all monsters this turn, and the damage that you would take.`,
  'You have three dice. Each turn uses the first die, and then the others move up. The higher the die, the harder you hit or block: a 6 is about twice as strong as a 1. So pull or shove on a low die, and keep your best move for a high one.',
  'The sign over the front monster shows its next blow. A grab goes through your block. A monster that punishes hits only if you Attack. A chant breaks if you deal enough damage to the monster in one turn. A call brings another monster. A monster that has just lost a blow is wary, and cannot lose its next one.',
  'Attack is a strike, which deals your Strength plus your weapon. Defend blocks with your guard, and earns Focus. Each point of block stops 1 damage, and block lasts for one round.',
  `Your ${BASICS.slots} slots hold your other moves. After you play one, you must wait out its cooldown, and some also cost Focus. A quick move does not end your turn. Nor does a potion, but you can use only one potion a turn.`,
  `When a hit kills a monster, the damage that is left over hits the next monster. This is a mash. A mash pays 1 gold for every ${BASICS.overkillPerGold} damage left over, rounded up. A mash of ${BASICS.bigMash} or more earns 1 Focus. A mash that kills ends the cooldowns of your other moves.`,
  `${withKey('Swap', 'x', touch)} is a quick move that every hero has. For 1 Focus, the front two monsters change places. After a swap, a pull or a shove, the monster that is now in front attacks. A monster in front does not count down, unless its rule says that it acts from anywhere. If a monster that you pull or shove lands just ahead of a shooter in the turn that it fires, that monster takes the shot. Swap pulls only the second monster.`,
  `Fury rises by 1 every ${BASICS.furyRounds} rounds, and monsters add it to every blow. So a long fight grows more dangerous. At Fury ${BASICS.furyThatStopsHelp}, monsters stop joining the fight.`,
];

export const campaignHelp = (touch: boolean): string[] => [
  "Pick a route through three acts. Each act ends with a boss, and the map shows that boss's law, which is a rule for its whole fight. Your health carries over between fights, and most heroes get some back for a win. Beating a boss heals you fully.",
  'Fights offer moves. Hoards and elites offer relics, which are items that work by themselves for the whole run. At a camp you can heal or upgrade a move, and at a shop you can spend your gold.',
  ...battleHelp(touch),
  'A boss has two phases. When a hit brings the boss to half health, the rest of that damage is lost. The boss then loses its turn, changes what it does, and takes half damage until the next round ends.',
  'A charm is an extra rule for one of your moves. A move holds only one charm. If you give up the move, you lose its charm. Shops always sell a charm, and fights offer charms once your slots are full.',
  `${withKey('Finish', 'f', touch)} plays out an ordinary fight for you. It is offered when the fight is half won, and you are sure to win it unhurt.`,
  'The Evil Wizard has three forms, and each changes a rule of the fight. When a form dies, you lose your statuses. Each form has a ward, which halves all damage and stops a mash. Guess its rune, a number from 1 to 5, to lower the ward for a few rounds. When the ward comes back, guess the same rune again. A wrong guess costs much health, so look for clues first. Clues stop when two numbers are left. You can also win without guessing.',
  'When you Attack the Wizard, you learn whether the rune is above your die, below it or the same. His minions and some events give clues too, but those always leave two numbers to choose from.',
];
