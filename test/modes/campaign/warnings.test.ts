import { expect, test } from 'vitest';
import { type BattleView, leaves } from '../../../source/engine/view.ts';
import { monsters, moves } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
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
    expect(rowOf(due, choice).detail).toMatch(/^Goblin Thief flees with your potion/);
    expect(rowOf(later, choice).detail).not.toContain('flees');
  }
  expect((campaign.view(due.known) as BattleView).foes[1].intent.text).toBe('flees now');
  expect(choose(due, 'defend').known.stage).toMatchObject({ foes: [{ id: 'wolf' }] });
});

test('a move that will spend the Phoenix Feather says so, and so does the log', () => {
  const fight = inBattle(setOut({ health: 1, relics: ['phoenix-feather'] }), [
    { id: 'spider', ...TOUGH, blow: { min: 20, max: 20 } },
  ]);
  expect(rowOf(fight, 'attack')).toMatchObject({
    detail: expect.stringMatching(/^the Phoenix Feather is spent/),
    preview: { fatal: 'no' },
  });
  expect(rowOf(fight, 'defend').detail).not.toContain('Feather');
  expect(linesOf(choose(fight, 'attack'))).toContain('The Phoenix Feather is spent.');
});

test('the row that the Bone Knight will parry says so, and no potion is parried', () => {
  const fight = inBattle(setOut({ potions: ['fire-flask', 'fire-flask'] }), [
    { id: 'bone-knight', ...TOUGH },
  ]);
  const again = choose(fight, ['use:fire-flask', 'attack']);
  expect(rowOf(fight, 'attack').detail).not.toContain('parried');
  expect(rowOf(again, 'attack').detail).toContain(`${STRIKE / 2} is parried`);
  expect(rowOf(again, 'defend').detail).not.toContain('parried');
  expect(rowOf(again, 'use:fire-flask').preview).toEqual(rowOf(fight, 'use:fire-flask').preview);
});

test('a Skeleton that gets up is announced, and is one kill in the end', () => {
  const fight = inBattle(setOut(), [{ id: 'skeleton', health: STRIKE, maxHealth: STRIKE }]);
  expect(rowOf(fight, 'attack')).toMatchObject({
    detail: expect.stringContaining('Skeleton rises'),
    preview: { kills: 'no' },
  });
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
      // The Cinder Dragon is gentler from behind, as its rule says.
      const cover = id === 'cinder-dragon' ? [] : [{ id: 'wolf', ...TOUGH }];
      const fight = inBattle(setOut(), [...cover, { id, ...TOUGH, timer: 1, counts }], [3, 3, 3]);
      const { intent, notes } = (campaign.view(fight.known) as BattleView).foes.at(-1);
      const [, shown] = /(\d+) now/.exec([intent, ...notes].map(({ text }) => text).join());
      const wounds = choose(fight, 'attack').events.flatMap((event) =>
        event.type === 'hurt' && event.by === id && event.kind !== 'blow'
          ? [event.damage + event.blocked]
          : [],
      );
      expect(wounds).toEqual([+shown]);
    }
  },
);

test('a move that reorders the queue says where each monster would go', () => {
  const fight = inBattle(setOut({ moves: ['smite', 'hook'] }), Array(3).fill({ id: 'wolf', ...TOUGH }));
  const places = (choice) =>
    rowOf(fight, choice)
      .effects.slice(1)
      .map(({ movesTo }) => movesTo);
  expect(places(moves.get('hook').choice)).toEqual([1, 2, 0]);
  expect(places('attack')).toEqual([undefined, undefined, undefined]);
});

test('a note that only some blows bear out says maybe', () => {
  const defendAgainst = (min) =>
    rowOf(
      inBattle(setOut({ moves: [] }), [{ id: 'spider', health: STRIKE, blow: { min, max: HERO.guard + 2 } }]),
      'defend',
    ).detail;
  expect(defendAgainst(HERO.guard)).toContain('maybe you get Venom');
  expect(defendAgainst(HERO.guard + 1)).toMatch(/(?<!maybe )you get Venom/);
});
