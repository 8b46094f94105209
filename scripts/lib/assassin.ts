import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import type { DiceName, Setup } from '../../source/game-setup.ts';
import { masher } from '../../source/modes/masher/index.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { FRAME_END, Pty } from './pty.ts';
import { inScratch } from './scratch.ts';

/** With Defend alone, every monster takes exactly this many rounds. */
const ROUNDS_A_MONSTER = 2;

function turnOnScreen({ text }: Pty): number {
  const [, monster] = /^ Monster (\d+) of/.exec(text) ?? [];
  // The monster's bar follows the player's bar and health. If the monster is hurt, its bar ends in a gap.
  const [, bar = ''] = /^ [█▒░·]+ \d+ +(\S+)/m.exec(text) ?? [];
  return (Number(monster) - 1) * ROUNDS_A_MONSTER + Number(bar.endsWith('·'));
}

/**
 * Kills one game again and again with SIGKILL, a random moment after a key. Throws unless it
 * resumes each time at the last outcome shown or the one after, with the rolls it would have had.
 */
export function assassinate(diceName: DiceName, kills: number): Promise<void> {
  const setup: Setup = { mode: 'masher', seed: '5', dice: diceName, monsters: 500 };
  const { dice } = seededDice('seedrandom', `assassin:${diceName}`);
  return inScratch(async (home) => {
    let args = ['masher', '--seed', setup.seed, '--dice', diceName, '--monsters', `${setup.monsters}`];
    let shown = 0;
    for (let round = 0; round <= kills; round++) {
      const game = Pty.game([...args, '--no-animation'], { home });
      args = ['continue'];
      try {
        await game.until('q quit');
        const resumed = turnOnScreen(game);
        if (resumed !== shown && resumed !== shown + 1)
          throw new Error(`Saw turn ${shown}, resumed at ${resumed}`);
        for (let keys = dice(0, 2); keys > 0; keys--) await game.press('2');
        shown = turnOnScreen(game);
        game.send('2');
        await sleep(dice(0, 8));
      } finally {
        await game.kill();
      }
      if (game.output.endsWith(FRAME_END)) shown = turnOnScreen(game);
    }

    const [stored] = readHistory(home).games;
    const { turns } = openRecording(home, stored?.id ?? '');
    const undisturbed = new Game(masher, setup);
    for (const turn of turns.slice(1)) {
      if (
        JSON.stringify(undisturbed.choose('defend').beats.map(({ events }) => events)) !==
        JSON.stringify(turn.beats.map(({ events }) => events))
      ) {
        throw new Error(`The rolls changed at turn ${undisturbed.count}`);
      }
    }
  });
}
