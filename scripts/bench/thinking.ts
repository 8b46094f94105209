import { join } from 'node:path';
import { prepareCopy } from './copy.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { TODAY } from './release.ts';
import { bareNode, Subject, timeTo } from './subject.ts';

/** The coach's mark on a menu's row. The game also writes a bare star as it starts, to measure it. */
const ADVICE = '★ ';
/** A short simulation would time V8's warm-up, whose compiling already takes the second core. */
const RUNS = { planner: 20, timed: 4000, few: 200, many: 2000 } as const;

/** The time from turning the coach on to its first advice. */
async function timeToAdvice(game: Subject): Promise<number> {
  await game.shows('quit');
  const asked = performance.now();
  game.send('c');
  await game.shows(ADVICE);
  const ms = performance.now() - asked;
  await game.end();
  return ms;
}

export async function coach(home: string, releaseFolder: () => string): Promise<Row[]> {
  const masher = ['masher', '--seed', '5', '--no-animation', '--monsters'];
  const rounds = (flag: string) => async (): Promise<number> => {
    const game = Subject.game([...masher, '20', flag], home);
    await game.shows('quit');
    const times: number[] = [];
    while (times.length < 30) times.push((await game.press('2')).ms);
    await game.end();
    return median(times);
  };
  const key = await sideBySide(7, { on: rounds('--coach'), off: rounds('--no-coach') });

  const today = prepareCopy(TODAY, join(home, 'today'));
  const release = prepareCopy(releaseFolder(), join(home, 'release'));
  let puzzles = 0;
  const wait = await sideBySide(11, {
    node: () => bareNode(home),
    adventure: () => timeToAdvice(Subject.game(['adventure'], home)),
    masher: () => timeToAdvice(Subject.game([...masher, '5'], home)),
    campaign: () => timeToAdvice(today.open(today.onBoard)),
    releasedCampaign: () => timeToAdvice(release.open(release.onBoard)),
    puzzle: () => timeTo(Subject.game(['puzzle', '--turns', '4', '--seed', `${++puzzles}`], home), 'quit'),
    opening: () => timeTo(Subject.game(['adventure', '--coach'], home), ADVICE),
    odds: () => timeTo(Subject.game(['odds', 'adventure'], home), '%'),
  });

  const odds = async (monsters: number): Promise<number> =>
    (await Subject.game(['odds', 'masher', '--seed', '5', '--monsters', `${monsters}`], home).lifetime())
      .megabytes;
  return [
    ['A round with the coach on, against off, 20 monsters', ratio(key.on, key.off), '1.3x'],
    [
      "From `c` to the Adventure's first advice, against a bare Node start",
      ratio(wait.adventure, wait.node),
      '10x',
    ],
    ['From `c` to advice with 5 monsters, against a bare Node start', ratio(wait.masher, wait.node), '10x'],
    [
      'From launching `adventure --coach` to its advice, against a bare Node start',
      ratio(wait.opening, wait.node),
      '10x',
    ],
    [
      'From `c` to the first advice on the board, against a bare Node start',
      ratio(wait.campaign, wait.node),
      '10x',
    ],
    [
      'From `c` to the first advice on the board, against the release',
      ratio(wait.campaign, wait.releasedCampaign),
      '1.5x',
    ],
    [
      'From launch to a new puzzle of 4 turns, against a bare Node start',
      ratio(wait.puzzle, wait.node),
      '15x',
    ],
    ['`odds adventure`, against a bare Node start', ratio(wait.odds, wait.node), '10x'],
    [
      "The solver's peak memory at its horizon of 20 monsters, against 5",
      ratio(await odds(20), await odds(5), 'MB'),
      'bounded',
    ],
  ];
}

export async function simulation(home: string): Promise<Row[]> {
  const simulate = (bot: string, games: number, workers: number): ReturnType<Subject['lifetime']> =>
    Subject.game(
      ['simulate', 'campaign', '--seed', '1', '--bot', bot, '--games', `${games}`, '--workers', `${workers}`],
      home,
    ).lifetime();
  const timed = (workers: number) => async (): Promise<number> =>
    (await simulate('reader', RUNS.timed, workers)).ms;
  const time = await sideBySide(3, { one: timed(1), two: timed(2) });
  const [few, many] = [await simulate('reader', RUNS.few, 2), await simulate('reader', RUNS.many, 2)];
  const planner = await simulate('planner', RUNS.planner, 1);
  return [
    ['`simulate` on one worker, against two', ratio(time.one, time.two), '1.6x or more'],
    [
      `Peak memory for ${RUNS.many.toLocaleString('en')} simulated campaigns, against ${RUNS.few.toLocaleString('en')}`,
      ratio(many.megabytes, few.megabytes, 'MB'),
      'flat',
    ],
    [
      'Campaigns a second by `planner`, on one worker',
      ((RUNS.planner * 1000) / planner.ms).toFixed(1),
      '1 or more; aim: 1.5',
    ],
  ];
}
