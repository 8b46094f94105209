import { type Dice, pick } from '../engine/dice.ts';
import { at } from '../engine/lists.ts';
import type { ModeId, RunModeId } from '../game-setup.ts';
import { GUESSES, HEROES } from '../modes/adventure/content.ts';
import type { AdventureKnown } from '../modes/adventure/state.ts';
import { HINTS } from '../modes/hints.ts';
import { MODES } from '../modes/index.ts';
import { type MasherKnown, PLAYER } from '../modes/masher/state.ts';
import { advise } from './adviser.ts';
import type { BotName } from './bot.ts';
import { campaignBots } from './campaign/bots.ts';
import { ask } from './question.ts';

/**
 * The bots of one mode. They are declared as methods, whose parameters TypeScript checks loosely, so that
 * `BOTS` can hold tables for different states.
 */
interface Players<Known = object> {
  random(known: Known, botDice: Dice): string;
  attack(known: Known, botDice: Dice): string;
  reader(known: Known, botDice: Dice): string;
  greedy(known: Known, botDice: Dice): string;
  planner(known: Known, botDice: Dice): string;
}

const HEAVY_BLOW = 6;

/**
 * The reader bot for Masher. It defends against a heavy blow, and also when Defend is enough to kill, since a
 * dying monster's blow still lands.
 */
function readMasher({ hint, monsterHealth }: MasherKnown): string {
  return monsterHealth <= PLAYER.attack || at(HINTS, hint ?? 0).min >= HEAVY_BLOW ? 'defend' : 'attack';
}

function readAdventure(known: AdventureKnown, botDice: Dice): string {
  if (known.stage !== 'wizard') return pick(botDice, MODES.adventure.choices(known));
  if (known.strength + HEROES[known.hero].weapon.min >= known.foeHealth) return 'attack';
  return `guess:${pick(
    botDice,
    GUESSES.filter((guess) => !known.tried.includes(guess)),
  )}`;
}

function classicPlayers<Known extends object>(
  mode: ModeId,
  reader: Players<Known>['reader'],
): Players<Known> {
  return {
    random: (known, botDice) => pick(botDice, MODES[mode].choices(known)),
    attack: (known, botDice) =>
      MODES[mode].choices(known).includes('attack') ? 'attack' : reader(known, botDice),
    reader,
    // The classics have no build to be greedy about, so `greedy` plays as `reader` does.
    greedy: reader,
    planner: (known) => advise(ask(mode, known)).best,
  };
}

export const BOTS: Record<RunModeId, Pick<Players, BotName>> = {
  campaign: campaignBots,
  masher: classicPlayers('masher', readMasher),
  adventure: classicPlayers('adventure', readAdventure),
};
