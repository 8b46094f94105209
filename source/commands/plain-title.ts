import { parseWhole } from '../config/values.ts';
import { at } from '../engine/lists.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import type { Menu } from '../engine/view.ts';
import { MAX_DIFFICULTY } from '../game-setup.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { menuLines } from '../plain/wording.ts';
import { bestLevels } from '../records/best-levels.ts';
import { NO_PROGRESS } from '../records/puzzles.ts';
import { canContinue } from '../records/unfinished.ts';
import { gameName } from '../report/games.ts';
import { bestLevelsLine, ladderLines, OFFER, type TitleEntry, titleEntries } from '../report/title.ts';
import { holdsCode } from '../share/envelope.ts';
import { progressIn } from '../storage/start-game.ts';
import { askForEntries } from './compendium.ts';
import { feats } from './feats.ts';
import { history } from './history.ts';
import { clock, machine } from './machine.ts';
import { converse, play, playNew, race, resumeIn, typing } from './plain.ts';
import { askForRace } from './plain-race.ts';
import { askForTwists } from './plain-twists.ts';
import { newGame, type Request } from './request.ts';
import { askForSettings } from './settings.ts';

/** What Left and Right are on the full title. */
const DIFFICULTY = { id: 'difficulty', label: 'Difficulty' } as const;

const PASTED = 'pasted';

async function askForLevel(dialogue: Dialogue, level: number): Promise<number> {
  dialogue.say([
    'Each level adds its rule to those below it.',
    ...ladderLines(),
    bestLevelsLine(bestLevels(machine().store.list('best-levels').games)),
  ]);
  for (;;) {
    const answer = await dialogue.askText(`Which level, or a blank line to keep ${level}?`);
    const chosen = answer === undefined ? level : parseWhole(answer, 0, MAX_DIFFICULTY);
    if (chosen !== undefined) return chosen;
    dialogue.say([`Please answer with a number from 0 to ${MAX_DIFFICULTY}.`]);
  }
}

/** Returns whether the title is asked again, as `enter` does. */
async function askToRace(dialogue: Dialogue, request: Request, pasted?: string): Promise<boolean> {
  const against = await askForRace(dialogue, pasted);
  if (against) await race(dialogue, request, against);
  return !against;
}

/** Returns whether the title is asked again afterwards. */
async function enter(
  dialogue: Dialogue,
  request: Request,
  entry: TitleEntry,
  difficulty: number,
  id = '',
): Promise<boolean> {
  const { destination } = entry;
  switch (destination.to) {
    case 'game': {
      const { mode, requested } = destination;
      // A puzzle's entry has already taken what it can use of the title's options.
      const flags = mode === 'puzzle' ? requested : { ...request.flags, ...requested };
      const game = attempt(() => newGame(mode, { ...request, flags }));
      if (game instanceof Refusal) {
        // A person can pick another game. A pipe's next answers were meant for this one.
        if (!typing) throw game;
        dialogue.say([`${entry.label} cannot start: ${game.message}`]);
        return true;
      }
      await playNew(dialogue, request, game);
      return false;
    }
    case 'continue':
      await play(dialogue, request, await resumeIn(machine(), id));
      return false;
    case 'history':
      history(request);
      return true;
    case 'feats':
      feats(request);
      return true;
    case 'race':
      return askToRace(dialogue, request);
    case 'custom': {
      const twist = await askForTwists(dialogue);
      const requested = { ...request.flags, daily: undefined, difficulty, twist };
      return (
        !twist ||
        enter(
          dialogue,
          request,
          { ...entry, destination: { to: 'game', mode: 'campaign', requested } },
          difficulty,
        )
      );
    }
    case 'compendium':
      await askForEntries(dialogue);
      return true;
    case 'settings':
      await askForSettings(dialogue);
      return true;
    case 'quit':
      return false;
  }
}

export function askForMode(request: Request): Promise<void> {
  const game = typing ? machine().store.list('continue').games.find(canContinue) : undefined;
  const unfinished = game && `${gameName(game)}: ${game.place}`;
  const puzzles = typing ? progressIn(machine()) : NO_PROGRESS;
  return converse(async (dialogue) => {
    let difficulty = request.flags.difficulty ?? 0;
    for (;;) {
      const entries = titleEntries({
        requested: request.flags,
        now: clock(),
        difficulty,
        unfinished,
        puzzles,
      }).filter(({ id }) => id !== OFFER);
      const options = entries.map(({ id, label }) => ({ id, label }));
      const menu: Menu = {
        intro: [
          'Monster Masher',
          ...(puzzles.newcomer ? ['New here? Say lessons, to learn the fight in a few minutes.'] : []),
        ],
        prompt: 'Which game will you play?',
        listing: 'labels',
        // Quit stays last.
        options: entries.some(({ tunable }) => tunable) ? options.toSpliced(-1, 0, DIFFICULTY) : options,
      };
      dialogue.say(menuLines(menu, undefined));
      // A code may be pasted right here, with no need to say Race first.
      const answer = await dialogue.ask(menu, (said) =>
        holdsCode(said) ? { id: PASTED, label: said } : undefined,
      );
      if (answer === 'quit') return;
      const entry = entries.find(
        ({ id }) => typeof answer === 'object' && 'id' in answer && id === answer.id,
      );
      if (entry) {
        if (!(await enter(dialogue, request, entry, difficulty, game?.id))) return;
      } else if (typeof answer === 'object' && answer.id === PASTED) {
        if (!(await askToRace(dialogue, request, answer.label))) return;
      } else if (answer === DIFFICULTY) {
        difficulty = await askForLevel(dialogue, difficulty);
        dialogue.say([at(ladderLines(), difficulty)]);
      } else {
        dialogue.say(
          entries
            .filter(({ detail }) => detail)
            .flatMap(({ label, detail, note }) => [`${label}: ${detail}`, ...(note ? [`  ${note}`] : [])]),
        );
      }
    }
  });
}
