import { expect, test } from 'vitest';
import { noticeFor } from '../../source/ui/notice.ts';

test('a submenu that opens with nothing selected asks its question', () => {
  const prompt = 'Which move makes way for Shield Bash?';
  expect(noticeFor({ prompt, dropped: [], moved: false }, 78).map(({ text }) => text)).toEqual([prompt]);
});
