import { Readable, Writable } from 'node:stream';
import { BOTS } from '../../source/coach/bots.ts';
import { pick } from '../../source/engine/dice.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { Dialogue } from '../../source/plain/dialogue.ts';
import { PlainGame } from '../../source/plain/play.ts';
import { streamChannel } from '../../source/plain/stream-channel.ts';
import { newGame, setupOf } from './games.ts';

/** Runs something that talks on these answers, and gives all that it printed. */
export async function converse(answers, talk) {
  let printed = '';
  const output = new Writable({
    write(chunk, _, done) {
      printed += chunk;
      done();
    },
  });
  await talk(
    new Dialogue(streamChannel(Readable.from([Buffer.from(`${answers.join('\n')}\n`)]), output, true)),
  );
  return printed;
}

/** What plain mode says before the first answer, and after each one. It then quits. */
export async function replies(game, answers, switches = {}) {
  const table = { game, choose: (choice) => game.choose(choice) };
  const printed = await converse([...answers, 'q'], (dialogue) =>
    new PlainGame(dialogue, table, { coach: false, brief: false, ...switches }).play(),
  );
  return printed.split(/^.*(?:\?|guess): .*\n/m).slice(0, answers.length + 1);
}

/** A game at each of its turns, the last included, as a bot plays it. A mode with no bots is played at random. */
export function* positions(mode, seed, { bot = 'greedy', ...more } = {}) {
  const game = newGame(setupOf(mode, seed, more));
  const { dice } = seededDice('seedrandom', `positions:${seed}`);
  for (;;) {
    yield game;
    if (game.result) return;
    game.choose(BOTS[mode]?.[bot](game.known, dice) ?? pick(dice, game.mode.choices(game.known)));
  }
}

/** The first position of any seed that passes a test. */
export function findGame(mode, wanted, more) {
  for (let seed = 1; seed <= 40; seed++) {
    for (const game of positions(mode, seed, more)) if (wanted(game.view, game)) return game;
  }
  throw new Error(`No ${mode} has such a position`);
}

export const wordsIn = (text) => text.split(/\s+/).filter(Boolean).length;
