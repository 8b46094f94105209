import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mouseSequence } from '../../source/terminal/mouse.ts';
import { CLI, KEY } from '../lib/pty.ts';
import { type Copy, prepareCopy } from './copy.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { TODAY } from './release.ts';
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

/** A figure against Crawl's, and then the release's against Crawl's. Crawl's is NaN where it is not installed. */
function beside(today: number, release: number, crawl: number, unit?: string): string {
  return `${ratio(today, crawl, unit)}; the release: ${ratio(release, crawl, unit)}`;
}

async function firstFrames(today: Copy, release: Copy, home: string): Promise<Row[]> {
  const startCrawl = async (): Promise<number> =>
    CRAWL ? timeTo(new Subject(CRAWL, [], home), CRAWL_READY) : Number.NaN;
  // Crawl's first start builds a cache.
  await startCrawl();
  const ms = await sideBySide(STARTS, {
    node: () => bareNode(home),
    title: () => today.start([]),
    releasedTitle: () => release.start([]),
    masher: () => today.start(BATTLE),
    releasedMasher: () => release.start(BATTLE),
    board: () => today.start(today.onBoard),
    releasedBoard: () => release.start(release.onBoard),
    crawl: startCrawl,
  });
  return [
    [
      'First frame of the title, against Crawl',
      beside(ms.title, ms.releasedTitle, ms.crawl),
      '0.8x; aim: 0.5x',
    ],
    [
      'First frame in Masher, against Crawl',
      beside(ms.masher, ms.releasedMasher, ms.crawl),
      '0.8x; aim: 0.5x',
    ],
    [
      'First frame on the board, against Crawl',
      beside(ms.board, ms.releasedBoard, ms.crawl),
      '0.95x; aim: 0.7x',
    ],
    ['First frame in Masher, against a bare Node start', ratio(ms.masher, ms.node), '7x'],
  ];
}

async function responses(today: Copy, release: Copy, home: string): Promise<Row[]> {
  const longBattle = [...BATTLE, '--monsters', '500'];
  const games = {
    masher: today.open(longBattle),
    releasedMasher: release.open(longBattle),
    board: today.open(today.onBoard),
    releasedBoard: release.open(release.onBoard),
  };
  type Name = keyof typeof games;
  const names = Object.keys(games) as Name[];
  const forEachGame = <Value>(make: (game: Subject, name: Name) => Value): Record<Name, Value> =>
    Object.fromEntries(names.map((name) => [name, make(games[name], name)])) as Record<Name, Value>;
  const isMasher = (name: Name): boolean => name === 'masher' || name === 'releasedMasher';
  const crawl = CRAWL ? new Subject(CRAWL, [], home) : undefined;
  await Promise.all([...names.map((name) => games[name].shows('quit')), crawl?.shows(CRAWL_READY)]);
  await sleep(500);

  const bytes = { ...forEachGame((): number[] => []), crawl: [] as number[] };
  const crawlKey = async (): Promise<number> => {
    const response = await crawl?.press(CRAWL_KEYS[bytes.crawl.length % 2] ?? '', false);
    bytes.crawl.push(response?.bytes ?? Number.NaN);
    return response?.ms ?? Number.NaN;
  };
  const menuKey = (game: Subject, name: Name) => async (): Promise<number> => {
    const response = await game.press(KEY.down);
    bytes[name].push(response.bytes);
    return response.ms;
  };
  const key = await sideBySide(KEYS, { ...forEachGame(menuKey), crawl: crawlKey });

  const hoverOver = (game: Subject, name: Name): (() => Promise<number>) => {
    const moves = isMasher(name) ? 2 : MOVE_ROWS;
    let count = 0;
    const next = (): string =>
      mouseSequence({ action: 'move', column: 8, row: FIRST_MOVE_ROW + (count++ % moves) });
    // The cursor may be on the first already, and then no frame would answer.
    game.send(next());
    return async () => (await game.press(next())).ms;
  };
  const hover = await sideBySide(KEYS, { ...forEachGame(hoverOver), crawl: crawlKey });

  // A long stretch of use, for the peak of memory.
  for (let round = 0; round < LONG_PLAY; round++)
    await Promise.all(names.map((name) => games[name].press(isMasher(name) ? '2' : KEY.down)));
  await sleep(1000);
  const ticks = (): number => games.masher.ticks() + games.board.ticks();
  const before = ticks();
  await sleep(IDLE_MS);
  const idle = ticks() - before;
  const memory = {
    ...forEachGame((game) => game.peakMegabytes()),
    crawl: crawl?.peakMegabytes() ?? Number.NaN,
  };
  await Promise.all([...names.map((name) => games[name].end()), crawl?.end()]);

  const rows = (
    measure: string,
    of: Record<Name | 'crawl', number>,
    target: string,
    unit?: string,
  ): Row[] => [
    [`${measure} in Masher, against Crawl`, beside(of.masher, of.releasedMasher, of.crawl, unit), target],
    [`${measure} on the board, against Crawl`, beside(of.board, of.releasedBoard, of.crawl, unit), target],
  ];
  const spread = (sizes: readonly number[]): string =>
    `median ${median(sizes)}, largest ${Math.max(...sizes)}`;
  return [
    ...rows('Menu key to screen', key, '8x; aim: 4x'),
    ...rows('Hover to screen', hover, '8x; aim: 4x'),
    [
      'Bytes for a menu key in Masher',
      `${median(bytes.masher)}; the release: ${median(bytes.releasedMasher)}${crawl ? `; Crawl: ${median(bytes.crawl)}` : ''}`,
      '200',
    ],
    [
      'Bytes for a menu key on the board',
      `${spread(bytes.board)}; the release: ${spread(bytes.releasedBoard)}`,
      '700',
    ],
    ...rows('Peak memory', memory, '1.8x; aim: 1.5x', 'MB'),
    [`Idle CPU over ${IDLE_MS / 1000} s, Masher and the board together`, `${idle * 10} ms`, '0'],
  ];
}

export async function againstCrawl(home: string, releaseFolder: () => string): Promise<Row[]> {
  const today = prepareCopy(TODAY, join(home, 'today'));
  const release = prepareCopy(releaseFolder(), join(home, 'release'));
  return [...(await firstFrames(today, release, home)), ...(await responses(today, release, home))];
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
