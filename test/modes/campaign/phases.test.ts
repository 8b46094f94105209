import { describe, expect, test } from 'vitest';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { dealPiercing } from '../../../source/modes/campaign/battle/damage.ts';
import { monsters } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { forecastOf, restOfForecast } from '../../../source/words/forecast.ts';
import { Arena, brute, HEALTH, hit, QUICK, WAIT } from './arena.ts';
import { choose, inBattle, linesOf, setOut } from './runs.ts';

const BOSSES = monsters.all.filter(({ court, riddle }) => court && !riddle);

describe.each(BOSSES)('$name', (boss) => {
  const second = monsters.get(boss.secondPhase);
  const facing = (more = {}) => new Arena({ foes: [{ id: boss.id, ...brute(), ...more }], length: 1 });

  test('stops a hit at half health, changes phase, and loses that round', () => {
    const arena = facing({ timer: 1 });
    const { A, you } = arena.turn(hit(10 * HEALTH));
    expect([A, you]).toEqual([-HEALTH / 2, undefined]);
    const { monster } = arena.fight.foes.find(({ serial }) => serial === 0);
    expect(monster).toBe(second);
    expect(monster.art).not.toBe(boss.art);
  });

  test('takes half damage in the round after the change, and full damage from then on', () => {
    const arena = facing({ timer: 1 });
    arena.turn(hit(10 * HEALTH));
    const losses = [0, 1].map(() => {
      const self = arena.fight.foes.find(({ serial }) => serial === 0);
      const before = self.health;
      dealPiercing(arena.fight, self, 10, WAIT);
      const lost = before - self.health;
      arena.turn(WAIT);
      return lost;
    });
    expect(losses).toEqual([5, 10]);
  });

  test('stays as it is just above half', () => {
    const arena = facing();
    arena.act(hit(HEALTH / 2 - 1));
    expect(arena.fight.front.monster.id).toBe(boss.id);
  });

  test('brings in the monsters that the bots expect', () =>
    expect(facing().act(hit(HEALTH)).joins).toBe(boss.heirs.join()));

  test('has a signature that is due in the first round of each phase', () => {
    for (const { countdown } of [boss, second]) expect(countdown.first ?? countdown.rounds).toBe(1);
  });

  test('changes at the next hit if a stored game has it under half already', () => {
    const arena = facing({ left: 5 });
    arena.turn(WAIT);
    arena.act(hit(50, { reach: 'weakest' }));
    expect(arena.fight.foes.find(({ serial }) => serial === 0)).toMatchObject({ health: 5, monster: second });
  });
});

test('a hero who kills a hatchling every round runs out of hatchlings, so the fight cannot go on for ever', () => {
  const joins = (round) => {
    const arena = new Arena({ foes: [{ id: 'brood-mother' }], length: 1, rules: ['trembling-web'] });
    arena.fight.round = round;
    return arena.act(QUICK).joins;
  };
  const last = BASICS.furyThatStopsHelp * BASICS.furyRounds - 1;
  expect([joins(last), joins(last + 1)]).toEqual(['spiderling', undefined]);
});

test("the Wizard's next form comes however long the fight has been", () => {
  const arena = new Arena({ foes: [{ id: 'wizard' }], length: 1 });
  arena.fight.round = 500;
  expect(arena.act(hit(10 * HEALTH)).joins).toBe('wizard-unbound');
});

test("Headsman's Hood gives up on a stored boss that is nearly dead in its first phase", () => {
  const foes = [{ id: 'goblin-king', left: 5 }];
  const arena = new Arena({ foes, length: 1, hero: { relics: ['headsmans-hood'] } });
  arena.act(hit(50));
  expect(arena.fight.front).toMatchObject({ health: 5, monster: { id: 'raging-king' } });
});

test('the change is forecast, and then told in the log', () => {
  const step = inBattle(setOut(), [{ id: 'goblin-king', health: 55, maxHealth: 100, turns: 1 }]);
  expect(forecastOf(campaign.view(step.known).menu.options[0])).toMatch(
    /the boss stops at half health and becomes Raging King/,
  );
  expect(restOfForecast(campaign.view(step.known).menu.options[0])).toMatch(
    /^Also, if you do: the boss loses its turn, and takes half damage next turn[;.](?!.*Steeled)/,
  );
  expect(linesOf(choose(step, 'attack'))).toContain(monsters.get('raging-king').entrance);
});
