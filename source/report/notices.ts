// What a player is told before they act, about whether a game counts.
import type { Summary } from '../records/summary.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Spoiler } from '../storage/spoilers.ts';
import { dayLeftText, puzzleDeadlineLine } from './daily.ts';

function costOf({ mode }: Pick<Summary, 'mode'>): string {
  return mode === 'puzzle' ? 'practice' : 'coached';
}

/** What a daily or a practice game means for the player's record, said as it opens. Any other game has no such line. */
export function recordNotice(saved: SavedGame, now: Date): string | undefined {
  const { game, spoils, dailyGo, practice, coached, coachOn } = saved;
  const { mode, daily, seed } = game.setup;
  if (game.result) return undefined;
  if (spoils.length > 0)
    return `A move here makes your unfinished game on this seed count as ${costOf(game.setup)}.`;
  if (dailyGo === 'later') return 'You have had your go at this daily run, so this one is practice.';
  if (dailyGo === 'resumed') return 'A daily run has one go, so you are back in the one that you began.';
  if (!daily || practice) return undefined;
  if (mode === 'puzzle') return puzzleDeadlineLine(seed, now);
  if (game.count > 0) return undefined;
  if (coached && !coachOn) return 'You have seen this run played, so your go counts as coached.';
  return `You have one go at today's run, and ${dayLeftText(now)} to begin it.`;
}

/** What a look at a recording would give away, and what that would cost. */
export function spoilerLines({ recording: { setup }, games: [own] }: Spoiler): string[] {
  const secret = setup.mode === 'puzzle' ? 'the solution' : 'the dice';
  const game = own
    ? `your unfinished game ${own.id}`
    : `a daily ${setup.mode === 'puzzle' ? 'puzzle' : 'run'} that you have not played`;
  return [
    `This game gives away ${secret} of ${game}.`,
    `Once you have seen it, your own go counts as ${costOf(setup)}.`,
  ];
}
