import { MODE_IDS } from '../engine/mode.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import type { Menu } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';
import { menuLines } from '../plain/wording.ts';
import { dataHome } from '../storage/folders.ts';
import { latestUnfinished } from '../storage/history.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { converse, play, playNew, typing } from './plain.ts';
import { newGame, type Request } from './request.ts';

export function askForMode(request: Request): Promise<void> {
  const unfinished = typing ? latestUnfinished(dataHome()).game : undefined;
  const menu: Menu = {
    intro: ['Monster Masher'],
    prompt: 'Which game will you play?',
    listing: 'labels',
    // Continue comes last here, so that a mode's number never changes.
    options: [
      ...MODE_IDS.map((id) => ({ id, label: MODES[id].name })),
      ...(unfinished ? [{ id: 'continue', label: 'Continue' }] : []),
    ],
  };
  return converse(async (dialogue) => {
    for (;;) {
      dialogue.say(menuLines(menu, undefined));
      const answer = await dialogue.ask(menu);
      if (answer === 'quit') return;
      if (typeof answer === 'string') {
        dialogue.say(MODE_IDS.map((id) => `${MODES[id].name}: ${MODES[id].pitch}`));
        continue;
      }
      const mode = MODE_IDS.find((id) => id === answer.id);
      if (!mode) return play(dialogue, request, SavedGame.resume(dataHome(), unfinished?.id ?? ''));
      const game = attempt(() => newGame(mode, request));
      if (!(game instanceof Refusal)) return playNew(dialogue, request, game);
      // A person can pick another game. A pipe's next answers were meant for this one.
      if (!typing) throw game;
      dialogue.say([`${answer.label} cannot start: ${game.message}`]);
    }
  });
}
