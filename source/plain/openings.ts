// What plain mode says and asks as a game or a replay opens.
import type { NewGame } from '../config/new-game.ts';
import { LABELS } from '../modes/labels.ts';
import { setupText } from '../report/games.ts';
import { recordNotice, spoilerLines } from '../report/notices.ts';
import type { Race } from '../share/race.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { admit, spoilerIn } from '../storage/spoilers.ts';
import type { PlainHost } from './host.ts';
import { askAfterLesson } from './lessons.ts';

export async function playNew(host: PlainHost, { setup, seedGiven }: NewGame): Promise<void> {
  // A seed that the player gave is not repeated, so that their transcript holds only the game.
  if (!seedGiven) host.dialogue.say([`Seed: ${setup.seed}`]);
  const table = await host.start(setup);
  await host.play(table);
  // A script's answers end with its lesson, so only a person is asked what comes next.
  const next = host.typing && setup.lesson && table.game.result && (await askAfterLesson(host, setup.lesson));
  if (next) await playNew(host, next);
}

export async function playRace(host: PlainHost, { setup, ghost, notice }: Race): Promise<void> {
  const table = await host.start(setup, ghost);
  const game = `${LABELS[setup.mode].name}, ${setupText(setup)}.`;
  host.dialogue.say(notice ? [notice, game] : [`A race against a ghost: ${game}`]);
  return host.play(table);
}

/** Says what a daily or a practice game means for the player's record. */
export function sayWhatCounts({ dialogue, clock }: PlainHost, saved: SavedGame): void {
  const notice = recordNotice(saved, clock());
  if (notice) dialogue.say([notice]);
}

export function practiceLine({ id }: Journal, turn: number): string {
  return `Practice from turn ${turn} of game ${id}. It counts for no record.`;
}

/** Asks before showing a recording that would help with a game of the player's own, and marks that game if they agree. */
export async function agreesToLook(host: PlainHost, recording: Journal): Promise<boolean> {
  const spoiler = spoilerIn(host, recording);
  if (!spoiler) return true;
  host.dialogue.say(spoilerLines(spoiler));
  if (!(await host.dialogue.agrees('Look anyway?'))) return false;
  await admit(host, spoiler);
  return true;
}
