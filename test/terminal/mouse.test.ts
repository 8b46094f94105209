import { expect, test } from 'vitest';
import { launch, run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

const MASHER = ['masher', '--seed', '1', '--no-animation'];

function report(game, code, text, offset = 0) {
  const row = game.lines.findIndex((line) => line.includes(text));
  return `\u001b[<${code};${game.lines[row].indexOf(text) + 1 + offset};${row + 1}M`;
}

test('a hover selects, one that changes nothing writes nothing, and a click plays', async () => {
  const game = await launch(MASHER);
  expect(game.terminal.modes.mouseTrackingMode).toBe('any');
  game.send(report(game, 35, '2 Defend'));
  await game.until('❯ 2 Defend');
  const before = game.output.length;
  game.send(report(game, 35, '2 Defend', 3) + report(game, 35, 'Pitt') + report(game, 0, '2 Defend'));
  await game.until('Your attack: 20.');
  expect(game.output.slice(before).split('\u001b[?2026h')).toHaveLength(2);
});

test('--no-mouse never turns reporting on, and the setting turns it off at once', async () => {
  expect((await launch([...MASHER, '--no-mouse'])).output).not.toContain('?1003h');
  const game = await launch([]);
  game.send('635');
  await game.until(/Mouse +off/);
  expect(game.terminal.modes.mouseTrackingMode).toBe('none');
});

test('neither a double click nor the click that brings the focus back plays a second turn', async () => {
  const home = scratch();
  const game = await launch(MASHER, { home });
  expect(game.terminal.modes.sendFocusMode).toBe(true);
  const [attack, defend] = [report(game, 0, '1 Attack'), report(game, 0, '2 Defend')];
  game.send(`${defend}${defend}\u001b[O\u001b[I${report(game, 0, 'Enter pick')}${attack}q`);
  await game.exited;
  expect(game.terminal.modes.sendFocusMode).toBe(false);
  expect(JSON.parse(run(['history', '--json'], { home }).stdout)).toMatchObject([{ turns: 1 }]);
});
