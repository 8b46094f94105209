import { HERO_IDS } from '../../source/game-setup.ts';
import { nameOf, potions } from '../../source/modes/campaign/content/catalog.ts';
import { HEROES } from '../../source/modes/campaign/content/heroes.ts';
import { KITS, kitOf } from '../../source/modes/campaign/content/kits.ts';
import { ACTS, REGIONS } from '../../source/modes/campaign/content/regions.ts';
import { HINTS } from '../../source/modes/hints.ts';
import type { Outcome, Trial } from './trial.ts';

/** A row of the tables: what is measured, its target, what was found, and whether that meets it. */
export interface Measure {
  readonly name: string;
  readonly target: string;
  readonly found: string;
  readonly met: boolean;
}

type Runs = readonly Outcome[];

const shown = (percent: number): string => `${percent.toFixed(1)}%`;

function sum<Item>(items: readonly Item[], part: (item: Item) => number): number {
  return items.reduce((total, item) => total + part(item), 0);
}

export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}

export function winRate(runs: Runs): number {
  return share(runs, ({ won }) => won);
}

/** By bot and difficulty, the least and the most that it should win, in percent. */
export const WIN_TARGETS: readonly (readonly [
  Trial['bot'],
  difficulty: number,
  least: number,
  most: number,
])[] = [
  ['random', 0, 0, 2],
  ['attack', 0, 0, 2],
  ['reader', 0, 0, 100],
  ['row reader', 0, 10, 25],
  ['greedy', 0, 45, 100],
  ['greedy', 1, 0, 100],
  ['greedy', 2, 0, 35],
  ['greedy', 3, 0, 100],
  ['greedy', 4, 0, 100],
  ['greedy', 5, 0, 20],
  ['greedy', 10, 0, 2],
  ['planner', 0, 90, 100],
  ['planner', 5, 55, 80],
  ['planner', 10, 15, 35],
];

export function winMeasure(
  runs: Runs,
  [bot, difficulty, least, most]: (typeof WIN_TARGETS)[number],
): Measure {
  const rate = winRate(runs);
  const bounds = least === 0 ? `under ${most}%` : `${least}% to ${most}%`;
  const target = most === 100 ? (least === 0 ? 'none' : `${least}% or more`) : bounds;
  return {
    name: `\`${bot}\` at ${difficulty}`,
    target,
    found: `${shown(rate)} of ${runs.length}`,
    met: rate >= least && (least === 0 && most < 100 ? rate < most : rate <= most),
  };
}

export function atLeast(
  name: string,
  least: number,
  shares: readonly (readonly [string, number])[],
): Measure {
  const found = shares.map(([label, value]) => `${label} ${shown(value)}`.trim()).join(', ');
  return { name, target: `${least}% or more`, found, met: shares.every(([, value]) => value >= least) };
}

function within(name: string, rates: readonly (readonly [string, number])[], points = 10): Measure {
  const values = rates.map(([, rate]) => rate);
  const found = rates.map(([label, rate]) => `${label} ${shown(rate)}`).join(', ');
  return {
    name,
    target: `within ${points} points`,
    found,
    met: Math.max(...values) - Math.min(...values) <= points,
  };
}

export function kitMeasure(runs: Runs): Measure {
  const rates = KITS.map((kit) => {
    const own = runs.filter(({ trial }) => kitOf({ id: trial.hero, kit: trial.kit }) === kit);
    return [kit.name, winRate(own)] as const;
  });
  return within(`Win rate of each kit, in ${Math.round(runs.length / KITS.length)} runs each`, rates, 15);
}

/** The share of health that `planner` saves against `greedy`, in percent. */
export function healthSaved(runs: Runs): number {
  const fights = runs.flatMap((run) => run.fights);
  return 100 * (1 - sum(fights, ({ planner }) => planner) / sum(fights, ({ greedy }) => greedy));
}

export function battleMeasures(runs: Runs): Measure[] {
  const fights = sum(runs, (run) => run.fights.length);
  const legal = sum(runs, (run) => run.legal) / sum(runs, (run) => run.decisions);
  const basic = (100 * sum(runs, (run) => run.basicTurns)) / sum(runs, (run) => run.turns);
  return [
    atLeast(`How much less health \`planner\` loses than \`greedy\`, in the same ${fights} fights`, 35, [
      ['', healthSaved(runs)],
    ]),
    {
      name: 'Legal moves in an average turn, after the first act',
      target: '4 or more',
      found: legal.toFixed(2),
      met: legal >= 4,
    },
    {
      name: 'Turns spent on Attack or Defend',
      target: 'under 60% of turns',
      found: shown(basic),
      met: basic < 60,
    },
  ];
}

export function handicapMeasure(name: string, least: number, usual: Runs, handicapped: Runs): Measure {
  const lost = winRate(usual) - winRate(handicapped);
  return {
    name: `Percentage points of win rate lost ${name}`,
    target: `${least} or more`,
    found: lost.toFixed(1),
    met: lost >= least,
  };
}

function takeRates(runs: Runs): Measure {
  const [offered, taken] = [runs.flatMap((run) => run.offered), runs.flatMap((run) => run.taken)];
  const count = (ids: readonly string[], id: string): number => ids.filter((other) => other === id).length;
  const rates = [...new Set(offered)]
    .filter((id) => !potions.find(id))
    .map((id) => ({ id, rate: (100 * count(taken, id)) / count(offered, id) }))
    .sort((one, other) => one.rate - other.rate);
  const outside = rates.filter(({ rate }) => rate < 5 || rate > 80);
  const named = outside.length > 0 ? outside : [...rates.slice(0, 1), ...rates.slice(-1)];
  const list = named.map(({ id, rate }) => `${nameOf(id)} ${shown(rate)}`).join(', ');
  return {
    name: 'Moves, relics and charms whose pick rate lies between 5% and 80%',
    target: 'all',
    found: `${rates.length - outside.length} of ${rates.length}; ${outside.length > 0 ? 'the others' : 'the least and the most taken'}: ${list}`,
    met: outside.length === 0,
  };
}

export function under(name: string, most: number, shares: readonly (readonly [string, number])[]): Measure {
  return {
    ...atLeast(name, most, shares),
    target: `under ${most}%`,
    met: shares.every(([, value]) => value < most),
  };
}

export function decisionMeasure(runs: Runs, difficulty: number, least: number): Measure {
  const turns = runs.flatMap((run) => run.study).flatMap((fight) => fight.turns);
  const name = `Turns that hold a decision at difficulty ${difficulty}, out of ${turns.length}`;
  return atLeast(name, least, [['', share(turns, ({ decision }) => decision)]]);
}

export function turnMeasures(runs: Runs): Measure[] {
  const fights = runs.flatMap((run) => run.study);
  const ordinary = fights.filter(({ kind }) => kind === 'fight' || kind === 'hoard');
  const rows = fights.flatMap(({ turns }) => turns.flatMap(({ exact }) => exact));
  const hints = ACTS.map((_, act) => {
    const turns = fights.flatMap((fight) => (fight.act === act ? fight.turns : []));
    return HINTS.map((hint) => share(turns, ({ phrase }) => phrase === hint.phrase));
  });
  return [
    under('Ordinary fights with no decision', 20, [
      ['', share(ordinary, ({ turns }) => turns.every(({ decision }) => !decision))],
    ]),
    under('Fights whose first three turns are played the same way on two different sets of dice', 35, [
      ['', share(fights, ({ rote }) => rote)],
    ]),
    atLeast('Previews that give the damage dealt as one number, not a range', 90, [
      ['', share(rows, Boolean)],
    ]),
    under(
      'Turns that show the commonest of the five hints, in each act',
      35,
      hints.map((shares) => ['', Math.max(...shares)]),
    ),
    atLeast(
      'Turns that show the rarest hint, in each act',
      5,
      hints.map((shares) => ['', Math.min(...shares)]),
    ),
  ];
}

/** The rounds of each boss's fight that a run won, by act. */
export function bossRounds({ fought }: Outcome): number[] {
  return fought.flatMap(({ kind, won, rounds }) => (kind === 'boss' && won ? rounds : []));
}

function climaxMeasures(wins: Runs): Measure[] {
  const mean = (rounds: readonly number[]): number => sum(rounds, Number) / rounds.length;
  const wizard = mean(wins.flatMap((run) => bossRounds(run).slice(-1)));
  const others = mean(wins.flatMap((run) => bossRounds(run).slice(0, -1)));
  const gold =
    wins.map(({ goldAtWizard }) => goldAtWizard).sort((one, other) => one - other)[wins.length >> 1] ?? 0;
  return [
    {
      name: "Average rounds in a boss's fight",
      target: 'The Wizard has 1.5 times as many',
      found: `The Wizard ${wizard.toFixed(1)}, the other bosses ${others.toFixed(1)}`,
      met: wizard >= 1.5 * others,
    },
    {
      name: "A winner's median gold on reaching the Wizard",
      target: 'under 80',
      found: `${gold}`,
      met: gold < 80,
    },
  ];
}

/** A pick of several relics or moves counts as one answer. */
function answerMeasure(runs: Runs): Measure {
  const answers = runs.flatMap((run) => run.answers);
  const shares = [...new Set(answers)]
    .map((answer) => {
      const [event, option] = answer.split(' ');
      return [
        `\`${option}\` at the event \`${event}\`:`,
        share(
          answers.filter((other) => other.startsWith(`${event} `)),
          (other) => other === answer,
        ),
      ] as const;
    })
    .sort((one, other) => other[1] - one[1]);
  return under(
    'How often the most popular option of any event is picked',
    90,
    shares.filter(([, value], rank) => rank === 0 || value >= 90),
  );
}

export function runMeasures(runs: Runs): Measure[] {
  const wins = runs.filter(({ won }) => won);
  const camps = runs.flatMap((run) => run.camps);
  const deaths = runs.flatMap(({ death }) => death ?? []);
  const [killer = ['', 0]] = [...new Set(deaths.map(({ foe }) => foe))]
    .map((foe) => [nameOf(foe), share(deaths, (death) => death.foe === foe)] as const)
    .sort((one, other) => other[1] - one[1]);
  const forks = (100 * sum(runs, (run) => run.forks)) / sum(runs, (run) => run.steps);
  const length = sum(wins, (run) => run.choices) / wins.length;
  return [
    takeRates(runs),
    ...HERO_IDS.map((hero) => {
      const own = wins.filter(({ trial }) => trial.hero === hero);
      const shares = HEROES[hero].builds.map(
        (build) => [build, share(own, (run) => run.build === build)] as const,
      );
      return atLeast(`Each build's share of ${nameOf(hero)}'s wins`, 15, shares);
    }),
    atLeast(
      'What is done at a camp',
      25,
      ['rest', 'upgrade'].map((choice) => [choice, share(camps, (made) => made === choice)]),
    ),
    {
      name: 'Share of deaths caused by the deadliest monster',
      target: 'under 35%',
      found: `${killer[0]} ${shown(killer[1])}`,
      met: killer[1] < 35,
    },
    within(
      'Win rate of each hero',
      HERO_IDS.map((hero) => [nameOf(hero), winRate(runs.filter(({ trial }) => trial.hero === hero))]),
    ),
    ...ACTS.slice(0, -1).map((roads, act) =>
      within(
        `Win rate of the runs that enter each region of act ${act + 1}`,
        roads.map((road) => [REGIONS[road].name, winRate(runs.filter((run) => run.roads.includes(road)))]),
      ),
    ),
    ...climaxMeasures(wins),
    answerMeasure(runs),
    atLeast('Steps on the map that offer more than one room', 85, [['', forks]]),
    {
      name: 'Choices in a won run',
      target: '150 to 220',
      found: length.toFixed(0),
      met: length >= 150 && length <= 220,
    },
  ];
}
