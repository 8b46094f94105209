import { expect, test } from 'vitest';
import { KeySplitter } from '../../source/terminal/keys.ts';

test('nothing of a paste whose end was lost gets into the next one', () => {
  const pastes = [];
  const splitter = new KeySplitter(undefined, (text) => pastes.push(text));
  splitter.push('\u001b[200~a paste that was cut short', 0);
  splitter.push('\u001b[200~a whole one\u001b[201~', 60_000);
  expect(pastes).toEqual(['a whole one']);
});
