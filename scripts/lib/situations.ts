import type { BotName } from '../../source/coach/bot.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { clock } from '../../source/commands/machine.ts';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { FOES_IN_VIEW } from '../../source/engine/view.ts';
import type { Setup } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import type { Ghost } from '../../source/records/ghost.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';

/** A moment of a campaign, as the way to it. */
export interface Situation {
  readonly setup: Setup;
  readonly choices: readonly string[];
  /** With one, it is a race. */
  readonly ghost?: Ghost;
}

const MOST_SEEDS = 300;

/** Lets a bot play seed after seed until `wanted` holds, so that no script depends on today's numbers. */
export function findSituation(
  wanted: (game: Game) => boolean,
  bot: BotName = 'greedy',
  turns = Number.POSITIVE_INFINITY,
): Situation {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const setup: Setup = { mode: 'campaign', seed: `${seed}`, dice: 'seedrandom', difficulty: 0 };
    const game = new Game(MODES.campaign, setup);
    const botDice = seededDice('seedrandom', `botDice:${seed}`).dice;
    const choices: string[] = [];
    while (!game.result && game.count < turns) {
      const choice = BOTS.campaign[bot](game.known, botDice);
      game.choose(choice);
      choices.push(choice);
      if (wanted(game)) return { setup, choices };
    }
  }
  throw new Error(`In ${MOST_SEEDS} seeds, ${bot} never came to ${wanted}`);
}

/** Saves the game up to a situation in a data folder, and gives its id. */
export function store(home: string, { setup, choices, ghost }: Situation): string {
  const saved = SavedGame.begin({ store: new FolderStore(home), clock }, setup, false, ghost);
  for (const choice of choices) saved.choose(choice);
  saved.close();
  return saved.id;
}

export function isFullBoard({ view }: Game): boolean {
  return view.screen === 'battle' && view.foes.length === FOES_IN_VIEW;
}

export function isOver({ result }: Game): boolean {
  return result !== undefined;
}
