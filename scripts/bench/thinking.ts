import { median, type Row, ratio, sideBySide } from './figures.ts';
import { bareNode, Subject, timeTo } from './subject.ts';

const PLANNER_RUNS = 60;

async function peakOf(subject: Subject): Promise<number> {
  let peak = 0;
  await subject.lifetime(() => {
    try {
      peak = subject.peakMegabytes() || peak;
    } catch {
      // It has just exited.
    }
  });
  return peak;
}

export async function coach(home: string): Promise<Row[]> {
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

  const advice = (args: readonly string[]) => async (): Promise<number> => {
    const game = Subject.game(args, home);
    await game.shows('quit');
    const asked = performance.now();
    game.send('c');
    await game.shows('★');
    const ms = performance.now() - asked;
    await game.end();
    return ms;
  };
  const wait = await sideBySide(11, {
    node: () => bareNode(home),
    adventure: advice(['adventure']),
    masher: advice([...masher, '5']),
    opening: () => timeTo(Subject.game(['adventure', '--coach'], home), '★'),
    odds: () => timeTo(Subject.game(['odds', 'adventure'], home), '%'),
  });

  const odds = (monsters: number): Promise<number> =>
    peakOf(Subject.game(['odds', 'masher', '--seed', '5', '--monsters', `${monsters}`], home));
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
    ['`odds adventure`, against a bare Node start', ratio(wait.odds, wait.node), '10x'],
    [
      "The solver's peak memory at its horizon of 20 monsters, against 5",
      ratio(await odds(20), await odds(5), 'MB'),
      'bounded',
    ],
  ];
}

export async function simulation(home: string): Promise<Row[]> {
  const simulate = (bot: string, games: number, workers: number): Subject =>
    Subject.game(
      ['simulate', 'campaign', '--bot', bot, '--games', `${games}`, '--workers', `${workers}`],
      home,
    );
  const time = await sideBySide(3, {
    one: () => simulate('reader', 20_000, 1).lifetime(),
    two: () => simulate('reader', 20_000, 2).lifetime(),
  });
  const [few, many] = [
    await peakOf(simulate('reader', 10_000, 2)),
    await peakOf(simulate('reader', 100_000, 2)),
  ];
  const planner = await simulate('planner', PLANNER_RUNS, 1).lifetime();
  return [
    ['`simulate` on one worker, against two', ratio(time.one, time.two), '1.6x or more'],
    ['Peak memory for 100,000 simulated campaigns, against 10,000', ratio(many, few, 'MB'), 'flat'],
    [
      'Campaigns a second by `planner`, on one worker',
      ((PLANNER_RUNS * 1000) / planner).toFixed(1),
      'aim: 3',
    ],
  ];
}
