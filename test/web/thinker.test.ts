import { expect, test, vi } from 'vitest';
import { workerThinker } from '../../source/web/thinker.ts';

function setUp() {
  vi.useFakeTimers();
  const [workers, answers] = [[], []];
  const thinker = workerThinker(() => {
    const asked = [];
    workers.push({ asked, postMessage: ({ question }) => asked.push(question), terminate: vi.fn() });
    return workers.at(-1);
  });
  return { workers, answers, ask: (question) => thinker.advise(question, (answer) => answers.push(answer)) };
}

test('a worker that soon finishes an unwanted task is kept, and gets only the latest', () => {
  const { workers, answers, ask } = setUp();
  ask('first')();
  ask('second')();
  ask('third');
  workers[0].onmessage({ data: 'to the first' });
  vi.runAllTimers();
  workers[0].onmessage({ data: 'to the third' });
  expect(workers).toMatchObject([{ asked: ['first', 'third'] }]);
  expect(answers).toEqual(['to the third']);
});

test('one that stays busy with it is ended, and another takes over', () => {
  const { workers, ask } = setUp();
  ask('first')();
  ask('second');
  vi.runAllTimers();
  expect(workers).toMatchObject([{ asked: ['first'] }, { asked: ['second'] }]);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test('a task that crashes a worker is not tried again', () => {
  const { workers, ask } = setUp();
  ask('first');
  workers[0].onerror();
  ask('second');
  expect(workers).toMatchObject([{ asked: ['first'] }, { asked: ['second'] }]);
});
