import { describe, expect, test } from 'vitest';
import { healthLost } from '../../../scripts/balance/trial.ts';
import { adviseCampaign } from '../../../source/coach/campaign/planner.ts';
import {
  best,
  greedyMove,
  NO_STAKES,
  planMoves,
  scorerFor,
  USUAL_STAKES,
} from '../../../source/coach/campaign/tactics.ts';
import { dealPiercing } from '../../../source/modes/campaign/battle/damage.ts';
import { after } from '../../../source/modes/campaign/battle/round.ts';
import { RUNES, Runes } from '../../../source/modes/campaign/battle/runes.ts';
import { monsters } from '../../../source/modes/campaign/content/catalog.ts';
import { Arena, brute, HEALTH, STRENGTH, STRIKE } from '../../modes/campaign/arena.ts';
import { changed, inBattle, setOut } from '../../modes/campaign/runs.ts';

const greedy = (fight) => greedyMove(fight, scorerFor(USUAL_STAKES));
const planner = (fight) => best(planMoves(fight, USUAL_STAKES), ({ value }) => value).move;

describe.each(Object.entries({ greedy, planner }))('%s', (_, bot) => {
  const facing = (foe, hero = {}) => new Arena({ length: 1, foes: [foe], hero }).fight;

  test('takes a sure kill, which cancels the blow', () =>
    expect(bot(facing({ ...brute(60), left: STRIKE })).choice).toBe('attack'));

  test('defends against a blow that would kill', () =>
    expect(bot(facing(brute(25), { health: 20 })).choice).toBe('defend'));

  test('does not stake its life on a blow of only average size', () => {
    const fight = facing({ ...brute(12), left: 3 * STRENGTH }, { health: 12 });
    fight.front.blow = { min: 10, max: 14 };
    expect(bot(fight).choice).toBe('defend');
  });
});

test('planner holds back from a trap that springs a turn later, and greedy walks into it', () => {
  const act = (fight, self) => {
    if (self.health < HEALTH) dealPiercing(fight, fight.hero, 9999, self.monster);
  };
  const trap = { timer: 2, countdown: { verb: 'bursts if hurt', rounds: 99, anywhere: true, act } };
  const survives = (bot) => {
    // The two spare moves do nothing, so they look worse than any hit.
    let { fight } = new Arena({ length: 1, foes: [trap], resting: [0, 0] });
    while (fight.round < 2 && !fight.death) fight = after(fight, bot(fight));
    return !fight.death;
  };
  expect([survives(greedy), survives(planner)]).toEqual([false, true]);
});

describe('the secret runes', () => {
  const court = monsters.get('wizard').court.map((id) => ({ id }));
  const opening = (rune) => {
    const start = setOut();
    return inBattle({ ...start, secret: { runes: start.secret.runes.map(() => rune) } }, court).known;
  };

  test("do not change planner's advice", () => {
    const [low, high] = [RUNES[0], RUNES.at(-1)].map((rune) => adviseCampaign(opening(rune)));
    expect(low.worths.filter(({ choice }) => choice.startsWith('guess:'))).toHaveLength(RUNES.length);
    expect(high).toEqual(low);
  });

  test('do not change what a guess is worth, even if the fight holds them', () => {
    const [low, high] = [RUNES[0], RUNES.at(-1)].map((rune) => {
      const { fight } = new Arena({ length: 1, foes: [{ id: 'wizard', health: 2000 }] });
      fight.runes = fight.runes.assuming(0, rune);
      return planMoves(fight, USUAL_STAKES).flatMap(({ move, value }) =>
        move.kind === 'guess' ? value : [],
      );
    });
    expect(low).toHaveLength(RUNES.length);
    expect(high).toEqual(low);
  });

  test("are kept from the bots in the balance's duels", () => {
    const { hero, stage, suspects } = opening(RUNES[0]);
    expect.hasAssertions();
    healthLost({ hero, battle: stage, suspects }, '1', (fight) => {
      expect(fight.runes).toEqual(new Runes(fight.runes.known));
      return greedy(fight);
    });
  });
});

test('a Healing Potion is drunk before a last blow, but not if the win heals anyway', () => {
  const start = setOut({ health: 14, maxHealth: 60, potions: ['healing-potion'] });
  const atBoss = changed(start, { trail: start.known.map.map(({ rooms }) => rooms[0].lane) });
  const advice = (from) => adviseCampaign(inBattle(from, [{ id: 'goblin', health: 1 }]).known).best;
  expect(advice(start)).toBe('use:healing-potion');
  expect(advice(atBoss)).toBe('attack');
});

describe('a Healing Potion that would mostly be wasted', () => {
  const isAdvised = (health, blow, stakes, maxHealth = 45) => {
    const hero = { health, maxHealth, guard: 0, potions: ['healing-potion'] };
    const { fight } = new Arena({ length: 1, foes: [{ ...brute(blow), left: 3 * STRIKE }], hero });
    return best(planMoves(fight, stakes), ({ value }) => value).move.kind === 'potion';
  };

  test.each([USUAL_STAKES, NO_STAKES])('waits while the hero is in no danger this turn', (stakes) => {
    for (const blow of [10, 23, 30]) expect(isAdvised(41, blow, stakes)).toBe(false);
  });

  test('is drunk if the turn would be fatal without it', () =>
    expect(isAdvised(41, 44, NO_STAKES)).toBe(true));
});

test('a win that costs no health is never rated as worse than Finish', () => {
  const foes = [1, 1].map((health) => ({ id: 'goblin', health }));
  // Smite's greater overkill pays more gold than Attack's, and the search counts gold.
  const { best: advised, worths } = adviseCampaign(inBattle(setOut(), foes).known);
  const worthOf = (wanted) => worths.find(({ choice }) => choice === wanted).health;
  expect(advised).toBe('finish');
  expect(['attack', 'skill'].map(worthOf)).toEqual([worthOf('finish'), worthOf('finish')]);
});

test('Finish has a worth even when a potion should come first', () => {
  const start = setOut({ health: 14, maxHealth: 60, potions: ['healing-potion'] });
  const { worths } = adviseCampaign(inBattle(start, [{ id: 'goblin', health: 1 }]).known);
  const worthOf = (wanted) => worths.find(({ choice }) => choice === wanted).health;
  expect(worthOf('finish')).toBe(worthOf('attack'));
});

test('the dice that are not on show change nothing that a bot is shown, or that the planner thinks', () => {
  const [low, high] = [1, 6].map((hidden) => {
    const { fight } = new Arena({ length: 1, foes: [brute(10)], dice: [4, 4, 4, ...Array(20).fill(hidden)] });
    const plans = planMoves(fight, USUAL_STAKES);
    return { drawn: after(fight.asSeen(), fight.move).dice, values: plans.map(({ value }) => value) };
  });
  expect(high).toEqual(low);
});
