import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mouseSequence } from '../../source/terminal/mouse.ts';
import { CLI, KEY } from '../lib/pty.ts';
import { findSituation, isFullBoard, store } from '../lib/situations.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { bareNode, Subject, timeTo } from './subject.ts';

const CRAWL = ['/usr/games/crawl', '/usr/bin/crawl'].find(existsSync);
const CRAWL_READY = 'Enter your name';
const BATTLE = ['masher', '--seed', '5'];
const LONG_BATTLE = [...BATTLE, '--no-animation', '--monsters'];
const ROUNDS = 10_000;
const IDLE_MS = 3000;

/** Crawl's cursor keys are in application mode. */
const CRAWL_KEYS = ['\u001bOB', '\u001bOA'];
const STARTS = 61;
const KEYS = 100;
/** At 80x24, counting from 0. */
const FIRST_MOVE_ROW = 15;
const MOVE_ROWS = 6;
const LONG_PLAY = 300;

/** One figure for each of the three that are compared. Crawl's is NaN where it is not installed. */
type Figures = Record<'masher' | 'board' | 'crawl', number>;

function rowsAgainstCrawl(measure: string, figures: Figures, target: string, unit?: string): Row[] {
  return [
    [`${measure} in Masher, against Crawl`, ratio(figures.masher, figures.crawl, unit), target],
    [`${measure} on the board, against Crawl`, ratio(figures.board, figures.crawl, unit), target],
  ];
}

export async function againstCrawl(home: string): Promise<Row[]> {
  const onBoard = ['continue', store(home, findSituation(isFullBoard))];
  const startCrawl = async (): Promise<number> =>
    CRAWL ? timeTo(new Subject(CRAWL, [], home), CRAWL_READY) : Number.NaN;
  // Its first start builds a cache.
  await startCrawl();
  const start = await sideBySide(STARTS, {
    node: () => bareNode(home),
    masher: () => timeTo(Subject.game(BATTLE, home), 'quit'),
    board: () => timeTo(Subject.game(onBoard, home), 'quit'),
    crawl: startCrawl,
  });

  const masher = Subject.game([...BATTLE, '--monsters', '500'], home);
  const board = Subject.game(onBoard, home);
  const crawl = CRAWL ? new Subject(CRAWL, [], home) : undefined;
  await Promise.all([masher.shows('quit'), board.shows('quit'), crawl?.shows(CRAWL_READY)]);
  await sleep(500);
  const bytes: Record<keyof Figures, number[]> = { masher: [], board: [], crawl: [] };
  const menuKey = (subject: Subject | undefined, sizes: number[]) => async (): Promise<number> => {
    if (!subject) return Number.NaN;
    const response = await (subject === crawl
      ? subject.press(CRAWL_KEYS[sizes.length % 2] ?? '', false)
      : subject.press(KEY.down));
    sizes.push(response.bytes);
    return response.ms;
  };
  const key = await sideBySide(KEYS, {
    masher: menuKey(masher, bytes.masher),
    board: menuKey(board, bytes.board),
    crawl: menuKey(crawl, bytes.crawl),
  });

  const hoverOver = (subject: Subject, moves: number): (() => Promise<number>) => {
    let count = 0;
    const next = (): string =>
      mouseSequence({ action: 'move', column: 8, row: FIRST_MOVE_ROW + (count++ % moves) });
    // The cursor may be on the first already, and then no frame would answer.
    subject.send(next());
    return async () => (await subject.press(next())).ms;
  };
  const hover = await sideBySide(KEYS, {
    masher: hoverOver(masher, 2),
    board: hoverOver(board, MOVE_ROWS),
    crawl: menuKey(crawl, []),
  });

  // A long stretch of use, for the peak of memory.
  for (let round = 0; round < LONG_PLAY; round++)
    await Promise.all([masher.press('2'), board.press(KEY.down)]);
  await sleep(1000);
  const ticks = (): number => masher.ticks() + board.ticks();
  const before = ticks();
  await sleep(IDLE_MS);
  const idle = ticks() - before;
  const memory: Figures = {
    masher: masher.peakMegabytes(),
    board: board.peakMegabytes(),
    crawl: crawl?.peakMegabytes() ?? Number.NaN,
  };
  await Promise.all([masher.end(), board.end(), crawl?.end()]);

  const crawlBytes = crawl ? ` (Crawl: ${median(bytes.crawl)})` : '';
  return [
    ...rowsAgainstCrawl('First frame', start, '0.8x; aim: 0.5x'),
    ['First frame in Masher, against a bare Node start', ratio(start.masher, start.node), '7x'],
    ...rowsAgainstCrawl('Menu key to screen', key, '5x; aim: 3x'),
    ...rowsAgainstCrawl('Hover to screen', hover, '5x; aim: 3x'),
    ['Bytes for a menu key in Masher', `${median(bytes.masher)}${crawlBytes}`, '200'],
    [
      'Bytes for a menu key on the board',
      `${median(bytes.board)} (at most ${Math.max(...bytes.board)})`,
      '700',
    ],
    ...rowsAgainstCrawl('Peak memory', memory, '1.8x; aim: 1.4x', 'MB'),
    [`Idle CPU over ${IDLE_MS / 1000} s, Masher and the board together`, `${idle * 10} ms`, '0'],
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
