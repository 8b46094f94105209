import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, KEY } from '../lib/pty.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { bareNode, type Response, Subject, timeTo } from './subject.ts';

const CRAWL = ['/usr/games/crawl', '/usr/bin/crawl'].find(existsSync);
const CRAWL_READY = 'Enter your name';
const BATTLE = ['masher', '--seed', '5'];
const LONG_BATTLE = [...BATTLE, '--no-animation', '--monsters'];
const ROUNDS = 10_000;
const IDLE_MS = 3000;

async function menuKeys(subject: Subject, framed: boolean): Promise<Response> {
  const responses: Response[] = [];
  // Crawl's cursor keys are in application mode.
  const keys = framed ? [KEY.down, KEY.up] : ['\u001bOB', '\u001bOA'];
  for (let press = 0; press < 100; press++)
    responses.push(await subject.press(keys[press % 2] ?? '', framed));
  return { ms: median(responses.map(({ ms }) => ms)), bytes: median(responses.map(({ bytes }) => bytes)) };
}

async function atRest(
  subject: Subject,
  ready: string,
  framed: boolean,
): Promise<Response & { megabytes: number; idle: number }> {
  await subject.shows(ready);
  await sleep(500);
  const response = await menuKeys(subject, framed);
  // A long stretch of play, for the peak of memory.
  for (let round = 0; framed && round < 300; round++) await subject.press('2');
  await sleep(1000);
  const before = subject.ticks();
  await sleep(IDLE_MS);
  const figures = { ...response, idle: subject.ticks() - before, megabytes: subject.peakMegabytes() };
  await subject.end();
  return figures;
}

export async function againstCrawl(home: string): Promise<Row[]> {
  const crawl = (): Subject | undefined => (CRAWL ? new Subject(CRAWL, [], home) : undefined);
  const startCrawl = async (): Promise<number> => {
    const subject = crawl();
    return subject ? timeTo(subject, CRAWL_READY) : Number.NaN;
  };
  // Its first start builds a cache.
  await startCrawl();
  const start = await sideBySide(15, {
    node: () => bareNode(home),
    game: () => timeTo(Subject.game(BATTLE, home), 'quit'),
    crawl: startCrawl,
  });
  let seed = 0;
  const puzzle = await sideBySide(15, {
    node: () => bareNode(home),
    game: () => timeTo(Subject.game(['puzzle', '--turns', '4', '--seed', `${++seed}`], home), 'quit'),
  });
  const game = await atRest(Subject.game([...BATTLE, '--monsters', '500'], home), 'quit', true);
  const rival = crawl();
  const theirs = rival && (await atRest(rival, CRAWL_READY, false));
  return [
    [
      'First frame of a battle, against a bare Node start',
      ratio(start.game, start.node),
      '7x; aim: under Crawl',
    ],
    ['First frame of a puzzle of 4 turns, against a bare Node start', ratio(puzzle.game, puzzle.node), '15x'],
    [
      "Crawl's start menu, against a bare Node start",
      CRAWL ? ratio(start.crawl, start.node) : 'Crawl is not installed',
      '',
    ],
    [
      'Bytes for a menu key',
      `${game.bytes} (Crawl: ${theirs?.bytes ?? 'not installed'})`,
      '400; aim: under Crawl',
    ],
    ['Menu key to screen, against Crawl', ratio(game.ms, theirs?.ms ?? Number.NaN), '20x; aim: 6x'],
    [`Idle CPU over ${IDLE_MS / 1000} s`, `${game.idle * 10} ms`, '0'],
    [
      'Peak memory after 300 rounds, against Crawl',
      ratio(game.megabytes, theirs?.megabytes ?? Number.NaN, 'MB'),
      '2x; aim: under 1x',
    ],
  ];
}

/** Loaded into the game from outside: on a signal it collects garbage and reports the heap. */
const HEAP_PROBE = `import { writeFileSync } from 'node:fs';
process.on('SIGUSR2', () => { gc(); writeFileSync('heap', String(process.memoryUsage().heapUsed)); });`;

export async function atScale(home: string): Promise<Row[]> {
  writeFileSync(join(home, 'probe.mjs'), HEAP_PROBE);
  const old = new Subject(
    process.execPath,
    ['--expose-gc', '--import', './probe.mjs', CLI, ...LONG_BATTLE, '100000'],
    home,
  );
  const heap = async (): Promise<number> => {
    old.signal('SIGUSR2');
    await sleep(500);
    return Number(readFileSync(join(home, 'heap'), 'utf8'));
  };
  const playRounds = async (rounds: number): Promise<void> => {
    for (let played = 0; played < rounds; played += 100) await old.press('2'.repeat(100));
  };
  await old.shows('quit');
  await playRounds(ROUNDS / 2);
  const halfway = await heap();
  await playRounds(ROUNDS / 2);
  const growth = ((await heap()) - halfway) / (ROUNDS / 2);

  const [fresh, crowded] = [
    Subject.game([...LONG_BATTLE, '100'], home),
    Subject.game([...LONG_BATTLE, '100000'], home),
  ];
  await Promise.all([fresh.shows('quit'), crowded.shows('quit')]);
  const round = (subject: Subject) => async (): Promise<number> => (await subject.press('2')).ms;
  const key = await sideBySide(100, { fresh: round(fresh), crowded: round(crowded), old: round(old) });
  await Promise.all([fresh, crowded, old].map((subject) => subject.end()));
  return [
    ['A round with 100,000 monsters, against 100', ratio(key.crowded, key.fresh), '1.5x'],
    ['A round after 10,000 rounds, against a fresh game', ratio(key.old, key.fresh), '1.5x'],
    ['Heap growth a round, which adds 4 lines to the log', `${growth.toFixed(0)} bytes`, 'only the log'],
  ];
}
