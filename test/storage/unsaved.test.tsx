import { expect, test } from 'vitest';
import { readHistory } from '../../source/storage/folder/history.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { mount } from '../support/app.tsx';
import { spyOnFs } from '../support/fs-spy.ts';
import { setupOf, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

/** File modes would not stop a test that runs as root. */
function makeSavesReadOnly() {
  const openSync = spyOnFs('openSync');
  const open = openSync.getMockImplementation();
  openSync.mockImplementation((file, flags) => {
    if (flags === 'r+') throw Object.assign(new Error('denied'), { code: 'EACCES', errno: -13 });
    return open(file, flags);
  });
  return () => void openSync.mockImplementation(open);
}

test('turns that could not be saved are named on the title, and kept until they can be', () => {
  const app = mount({ setup: setupOf('masher') });
  const makeWritable = makeSavesReadOnly();
  const frame = app.press('22').frame;
  expect(app.press('t').frame).toContain(`! Game ${app.saved.id}: Not saved: permission denied`);
  expect(readHistory(app.home).games).toMatchObject([{ turns: 0 }]);
  expect(app.press('enter').frame.split('\n')[0]).toBe(frame.split('\n')[0]);

  app.press('2');
  makeWritable();
  expect(app.press('t').frame).not.toContain('Not saved');
  expect(readHistory(app.home).games).toMatchObject([{ turns: 3 }]);
  expect(SavedGame.behind(inFolder(app.home).store)).toEqual([]);
});

test('a game whose end could not be saved is not revived from its file', () => {
  const home = scratch();
  const saved = SavedGame.begin(inFolder(home), setupOf('masher'));
  const makeWritable = makeSavesReadOnly();
  wander(saved);
  saved.close();
  expect(() => SavedGame.resume(inFolder(home), saved.id)).toThrow('is over');

  makeWritable();
  SavedGame.closeAll(inFolder(home).store);
  expect(SavedGame.behind(inFolder(home).store)).toEqual([]);
  expect(readHistory(home).games).toMatchObject([{ result: saved.game.result }]);
});
