import { expect, test } from 'vitest';
import { leaves } from '../../source/engine/facts/menu.ts';
import { PlainGame } from '../../source/plain/play.ts';
import { launch, run } from '../support/command.ts';
import { newGame, setupOf } from '../support/games.ts';
import { converse } from '../support/talk.ts';

const LESSON = ['puzzle', '--lesson', '1'];
const QUESTION = 'See the solution? That ends the lesson unsolved. Say yes or no:';

test('a person who types is asked before the solution, and only yes shows it', async () => {
  const game = await launch([...LESSON, '--plain'], { ready: 'Solution', rows: 120, columns: 200 });
  game.send('s\r');
  await game.until(QUESTION);
  game.send('s\rsolution\ryes\r');
  await game.until('The winning line');
  expect(game.lines.filter((line) => line.includes(QUESTION))).toHaveLength(2);
});

test.each([[[]], [['--json']]])('a piped script with %j is asked nothing', (flags) => {
  const { status, stdout } = run([...LESSON, ...flags], { input: 'solution\n' });
  expect(status).toBe(0);
  expect(stdout).not.toContain('yes or no');
});

/** A campaign in which the hero only attacks, up to the turn when that is sure death and another move is not. */
function beforeAvoidableDeath() {
  for (let seed = 1; ; seed++) {
    const game = newGame(setupOf('campaign', seed, { hero: 'paladin', difficulty: 10 }));
    while (!game.result) {
      const risks = leaves(game.view.menu).flatMap(({ preview }) => (preview ? [preview.fatal] : []));
      if (risks[0] === 'sure' && risks.some((risk) => risk !== 'sure')) return game;
      game.choose(game.mode.choices(game.known)[0]);
    }
  }
}

test('a person who types is asked before a move that is sure to be fatal', async () => {
  const game = beforeAvoidableDeath();
  const table = { game, choose: (choice) => game.choose(choice) };
  const type = (...answers) =>
    converse(answers, (dialogue) =>
      new PlainGame(dialogue, table, { coach: false, brief: false }, { typed: true }).play(),
    );
  expect(await type('attack', 'attack', 'q')).toContain('Attack is sure to kill you');
  expect(game.result).toBeUndefined();
  await type('attack', 'y');
  expect(game.result).toBe('lost');
});
