import * as v from 'valibot';
import { expect, test } from 'vitest';
import { campaignBots } from '../../../source/coach/campaign/bots.ts';
import { pick } from '../../../source/engine/dice.ts';
import { HERO_IDS, MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import { legalMoves } from '../../../source/modes/campaign/battle/actions.ts';
import { type Fight, luckOf } from '../../../source/modes/campaign/battle/fight.ts';
import { after, begin } from '../../../source/modes/campaign/battle/round.ts';
import { CATALOG, monsters } from '../../../source/modes/campaign/content/catalog.ts';
import { twistOf } from '../../../source/modes/campaign/content/daily-twist.ts';
import { KITS } from '../../../source/modes/campaign/content/kits.ts';
import { TWIST_IDS } from '../../../source/modes/campaign/content/twists.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { fightOn } from '../../../source/modes/campaign/run/battles.ts';
import { newHero } from '../../../source/modes/campaign/run/rules.ts';
import { rulesOf } from '../../../source/modes/campaign/run/terms.ts';
import { campaignSchema } from '../../../source/modes/campaign/stored/schema.ts';
import { amount } from '../../support/amount.ts';
import { newGame, record, setupOf } from '../../support/games.ts';
import { changed, choose, diceOf, linesOf, seeds } from './runs.ts';

const start = (twists, more = {}, seed = '1') =>
  campaign.start(setupOf('campaign', seed, { twists, ...more }), diceOf(seed));

const PAIRS = TWIST_IDS.flatMap((one, index) => TWIST_IDS.slice(index + 1).map((other) => [one, other]));
/** Every boss in its court, and every elite, which calls for help. */
const QUEUES = monsters.all.flatMap(({ id, court, escort }) =>
  court ? [court] : escort ? [[id, escort]] : [],
);
const MOST_MOVES = 600;

test('there are at least 14 twists', () => expect(TWIST_IDS.length).toBeGreaterThanOrEqual(14));

test('no pair of twists makes a fight that cannot end, for a hero who stalls or who never ends a turn by choice', () => {
  const dice = diceOf('pairs');
  const stall = () => CATALOG.defend;
  const hurry = (fight: Fight) => {
    const moves = legalMoves(fight);
    return moves.find(({ quick, choice }) => quick || choice === 'skill') ?? pick(dice, moves);
  };
  const endless = PAIRS.flatMap((twists, pair) => {
    const { known } = start(twists);
    return QUEUES.flatMap((queue, index) =>
      [stall, hurry].flatMap((decide) => {
        // Every pair has some of the queues, and every queue some of the pairs.
        if ((pair + index) % amount(5, 1) > 0) return [];
        const kit = KITS[(pair + index) % KITS.length];
        let fight = fightOn(known, newHero(kit.hero, kit.id), 0, queue);
        Object.assign(fight, { luck: luckOf(dice), deal: () => dice(1, 6) });
        begin(fight, queue);
        for (let left = MOST_MOVES; left > 0 && !fight.death && !fight.won; left--)
          fight = after(fight, decide(fight));
        return fight.death || fight.won ? [] : [`${twists}: ${kit.id} against ${queue}`];
      }),
    );
  });
  expect(endless).toEqual([]);
});

test.each([
  ['all the twists', TWIST_IDS],
  ['all but the gentle one', TWIST_IDS.filter((id) => id !== 'gentle-road')],
])('%s at the top of the ladder make a run that can be stored to its end', (_, twists) => {
  const dice = diceOf(1);
  let step = start(twists, { hero: 'masher', difficulty: MAX_DIFFICULTY });
  while (!campaign.result(step.known)) {
    const hero = { ...step.known.hero, strength: 200, health: 2000, maxHealth: 2000 };
    step = choose(changed(step, { hero }), campaignBots.attack(step.known, dice), dice);
    expect(v.safeParse(campaignSchema.known, step.known).issues).toBeUndefined();
  }
  expect(campaign.result(step.known)).toBe('won');
});

test('the same twists in any order are the same run, and the log tells each', () => {
  const step = start(['masterwork', 'blood-moon', 'masterwork']);
  expect(step).toEqual(start(['blood-moon', 'masterwork']));
  expect(linesOf(step).map((line) => line.split(':')[0])).toEqual([
    expect.any(String),
    'Blood Moon',
    'Masterwork',
  ]);
});

test("a date's own twist joins those that are asked for, and counts once", () => {
  const day = twistOf('20270101');
  const step = start([day, 'masterwork'], {}, '20270101');
  expect(rulesOf(step.known.run)).toEqual([day, 'masterwork']);
  expect(linesOf(step)).toHaveLength(3);
  expect(rulesOf(start(['masterwork'], {}, '20270101').known.run)).toEqual([day, 'masterwork']);
});

test('the ending gives the command that plays the same twists', () => {
  const game = newGame(setupOf('campaign', 7, { hero: 'rogue', twists: ['blood-moon', 'masterwork'] }));
  for (const choice of ['path:forest', 'abandon']) game.choose(choice);
  expect(game.view).toMatchObject({
    share: { text: expect.stringMatching(/--seed 7 --twist blood-moon,masterwork$/) },
  });
});

test('on the Gentle Road even a player who only reads the hint mostly meets the Wizard', () => {
  const meetings = (twists) =>
    seeds(amount(2, 8)).filter((seed) => {
      const dice = diceOf(seed);
      const hero = HERO_IDS[seed % 4];
      const { turns } = record(setupOf('campaign', seed, { hero, twists }), ({ known }) =>
        campaignBots.reader(known, dice),
      );
      return turns.at(-1).beats.at(-1).known.seen.includes('wizard');
    }).length;
  expect(meetings(['gentle-road'])).toBeGreaterThanOrEqual(amount(2, 7));
  expect(meetings([])).toBeLessThanOrEqual(amount(0, 1));
});
