import { expect, test } from 'vitest';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { Table } from './table.ts';

// The Paladin's Attack deals 17-21.
const facing = (...monsters) => new Table().facing(...monsters);

test.each([
  [16, 'it will rise'],
  [13, 'it may rise'],
  [11, ''],
])('killing a Skeleton of %i health is noted "%s"', (health, detail) => {
  expect(facing('skeleton').withFoe({ health }).option('attack').detail).toBe(detail);
});

test('the overkill that reaches the queue is shown, and only if someone waits there', () => {
  expect(facing('goblin', 'wolf').withFoe({ health: 7 }).option('attack').detail).toBe('mash 10-14');
  expect(facing('goblin').withFoe({ health: 7 }).option('attack').detail).toBe('');
});

test('a foe that would heal, or a thief that would steal, is warned of', () => {
  expect(facing('troll').withFoe({ health: 30 }).option('defend').detail).toMatch(/^it heals 6/);
  const thief = facing('goblin-thief', 'goblin').withBattle({ blow: { min: 3, max: 5 } });
  expect([thief.option('attack').detail, thief.option('defend').detail]).toEqual(['may be robbed', '']);
  expect(thief.withBattle({ blow: { min: 6, max: 9 } }).option('attack').detail).toBe('you are robbed');
});

test('a kick is said to knock back only where it will', () => {
  const kick = (...monsters) =>
    new Table({ hero: 'jackie' })
      .facing(...monsters)
      .withHero({ focus: 2 })
      .option('skill').detail;
  expect([kick('troll', 'goblin'), kick('troll')]).toEqual(['-2 Focus, knocks back', '-2 Focus']);
});

test('poison and venom are named when the figures include them', () => {
  const table = new Table({ hero: 'rogue' }).facing('goblin').withBattle({ venom: 2 });
  expect(table.option('attack').detail).toBe('counts poison and venom');
});

test('potions keep their order, whichever was drunk last', () => {
  const table = facing('goblin').withHero({ potions: ['elixir', 'healing-potion'] });
  expect(campaign.view(table.known).menu.options[3].detail).toBe('Healing Potion, Battle Elixir');
});

test('the runes that are left stay in sight between fights', () => {
  const { known } = new Table().at({ kind: 'map' }).with({ suspects: [[1, 2, 3, 4, 5], [4, 5], [1]] });
  expect(campaign.view(known).hero.kit.at(-1)).toEqual({ label: 'Runes', items: ['?', '4/5', '1'] });
});
