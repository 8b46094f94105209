import { expect, test } from 'vitest';
import { leaves } from '../../../source/engine/facts/menu.ts';
import type { BattleView } from '../../../source/engine/view.ts';
import { monsters, moves } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { signOf } from '../../../source/words/fighters.ts';
import { detailOf } from '../../../source/words/options.ts';
import { HERO, STRIKE } from './arena.ts';
import { choose, inBattle, linesOf, setOut } from './runs.ts';

// What a round will do is said before the choice, and told after it.

const TOUGH = { health: 500, maxHealth: 500 };
const rowOf = ({ known }, choice) => leaves(campaign.view(known).menu).find(({ id }) => id === choice);

test('every way of ending the turn says that the Thief is about to flee', () => {
  const queue = (timer) => [
    { id: 'wolf', ...TOUGH },
    { id: 'goblin-thief', loot: 'elixir', timer },
  ];
  const [due, later] = [1, 2].map((timer) => inBattle(setOut(), queue(timer)));
  for (const choice of ['attack', 'defend']) {
    expect(detailOf(rowOf(due, choice))).toMatch(/^Goblin Thief flees with your potion/);
    expect(detailOf(rowOf(later, choice))).not.toContain('flees');
  }
  expect(signOf((campaign.view(due.known) as BattleView).foes[1]).text).toBe('flees now');
  expect(choose(due, 'defend').known.stage).toMatchObject({ foes: [{ id: 'wolf' }] });
});

test('a move that will spend the Phoenix Feather says so, and so does the log', () => {
  const fight = inBattle(setOut({ health: 1, relics: ['phoenix-feather'] }), [
    { id: 'spider', ...TOUGH, blow: { min: 20, max: 20 } },
  ]);
  expect(rowOf(fight, 'attack').preview.fatal).toBe('no');
  expect(detailOf(rowOf(fight, 'attack'))).toMatch(/^the Phoenix Feather is spent/);
  expect(detailOf(rowOf(fight, 'defend'))).not.toContain('Feather');
  expect(linesOf(choose(fight, 'attack'))).toContain('The Phoenix Feather is spent.');
});

test('the row that the Bone Knight will parry says so, and no potion is parried', () => {
  const fight = inBattle(setOut({ potions: ['fire-flask', 'fire-flask'] }), [
    { id: 'bone-knight', ...TOUGH },
  ]);
  const again = choose(fight, ['use:fire-flask', 'attack']);
  expect(detailOf(rowOf(fight, 'attack'))).not.toContain('parried');
  expect(detailOf(rowOf(again, 'attack'))).toContain(`${STRIKE / 2} is parried`);
  expect(detailOf(rowOf(again, 'defend'))).not.toContain('parried');
  expect(rowOf(again, 'use:fire-flask').preview).toEqual(rowOf(fight, 'use:fire-flask').preview);
});

test('a Skeleton that gets up is announced, and is one kill in the end', () => {
  const fight = inBattle(setOut(), [{ id: 'skeleton', health: STRIKE, maxHealth: STRIKE }]);
  expect(rowOf(fight, 'attack').preview.kills).toBe('no');
  expect(detailOf(rowOf(fight, 'attack'))).toContain('Skeleton rises');
  expect(choose(fight, 'attack').known.totals.kills).toBe(0);
  expect(choose(fight, ['attack', 'attack']).known).toMatchObject({
    totals: { kills: 1 },
    stage: { kind: 'reward' },
  });
});

test.each(monsters.all.filter(({ countdown }) => countdown?.damage))(
  "the size of $name's countdown on the board is what it deals, Weak or not",
  ({ id }) => {
    for (const counts of [{}, { weak: 1 }]) {
      // The Cinder Dragon and the Lich are gentler from behind, as their rules say.
      const cover = ['cinder-dragon', 'lich'].includes(id) ? [] : [{ id: 'wolf', ...TOUGH }];
      const fight = inBattle(setOut(), [...cover, { id, ...TOUGH, timer: 1, counts }], [3, 3, 3]);
      const { countdown } = (campaign.view(fight.known) as BattleView).foes[cover.length];
      const wounds = choose(fight, 'attack').events.flatMap((event) =>
        event.type === 'hurt' && event.by === id && event.kind !== 'blow'
          ? [event.damage + event.blocked]
          : [],
      );
      expect(countdown.inTurns).toBe(0);
      expect(wounds).toEqual([countdown.amount]);
    }
  },
);

test('a move that reorders the queue says where each monster would go', () => {
  const fight = inBattle(setOut({ moves: ['smite', 'hook'] }), Array(3).fill({ id: 'wolf', ...TOUGH }));
  const places = (choice) =>
    rowOf(fight, choice)
      .impacts.slice(1)
      .map(({ movesTo }) => movesTo);
  expect(places(moves.get('hook').choice)).toEqual([1, 2, 0]);
  expect(places('attack')).toEqual([undefined, undefined, undefined]);
});

test('a note that only some blows bear out says maybe', () => {
  const defendAgainst = (min) =>
    detailOf(
      rowOf(
        inBattle(setOut({ moves: [] }), [
          { id: 'spider', health: STRIKE, blow: { min, max: HERO.guard + 2 } },
        ]),
        'defend',
      ),
    );
  expect(defendAgainst(HERO.guard)).toContain('maybe you get Venom');
  expect(defendAgainst(HERO.guard + 1)).toMatch(/(?<!maybe )you get Venom/);
});
