import { expect, test } from 'vitest';
import { RELIC_IDS, type RelicId } from '../../../source/modes/campaign/content/relics.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { sparring, Table } from './table.ts';

// On the lowest rolls the Paladin (35 health) attacks for 17 and blocks 4, or defends for 4 and blocks 8.
// Each effect starts in a fight against a sparring partner, with a Troll behind it.
const EFFECTS: Record<RelicId, (table: Table) => void> = {
  whetstone: (table) => expect(table.play('attack').dealt()).toBe(18),
  'troll-heart': (table) => expect(table.hero).toMatchObject({ health: 42, maxHealth: 42 }),
  'glass-dagger': (table) => expect(table.hero).toMatchObject({ strength: 17, health: 28, maxHealth: 28 }),
  'seers-eye'(table) {
    expect(table.play('defend', 10).wounds).toBe(1);
    expect(table.battle.blow).toEqual({ min: 14, max: 14 });
  },
  'iron-bracers': (table) => expect(table.play('attack', 10).wounds).toBe(5),
  'spiked-buckler': (table) => expect(table.play('defend').dealt()).toBe(6),
  'duelists-glove': (table) =>
    expect(table.play('defend').play('attack', 0).play('attack').dealt()).toBe(4 + 22 + 17),
  'berserkers-mask'(table) {
    expect(table.withHero({ health: 18 }).play('attack', 5).dealt()).toBe(17);
    expect(table.play('attack', 0).dealt()).toBe(17 + 20);
  },
  'headsmans-hood'(table) {
    expect(table.withFoe({ health: 22 }).play('attack').foe().health).toBe(5);
    expect(table.withFoe({ health: 21 }).play('attack').queue).toEqual(['troll']);
  },
  'plague-censer'(table) {
    expect(table.foe().poison).toBe(1);
    expect(table.withFoe({ health: 1, poison: 10 }).play('attack').foe().poison).toBe(2);
  },
  'war-horn': (table) => expect(table.dealt(1)).toBe(2),
  'skull-drum'(table) {
    expect(table.withFoe({ health: 11 }).play('attack').hero.focus).toBe(2);
    expect(table.facing('wolf', 'troll').withFoe({ health: 12 }).play('attack').hero.focus).toBe(1);
  },
  'herb-pouch'(table) {
    table.facing('wolf').withFoe({ health: 1 }).withHero({ health: 10 });
    expect(table.play('attack').hero.health).toBe(12);
  },
  'alchemists-belt'(table) {
    expect(table.hero.potions).toHaveLength(2);
    expect(table.play('use:healing-potion', 10).wounds).toBe(2);
  },
  hourglass(table) {
    expect(table.withBattle({ round: 9 }).play('defend').battle.fury).toBe(1);
    expect(sparring().withBattle({ round: 9 }).play('defend').battle.fury).toBe(2);
  },
  'rune-primer'(table) {
    expect(table.known.suspects.flat().length).toBeLessThan(15);
    expect(table.facing('wizard').play('guess:1', 10).wounds).toBe(8);
  },
  'ring-of-strength': (table) => expect(table.play('attack').dealt()).toBe(19),
  'mashers-maul': (table) => expect(table.withFoe({ health: 7 }).play('attack').dealt()).toBe(20),
  'mirror-shield': (table) => expect(table.play('defend', 8).play('defend', 9).dealt()).toBe(4 + 4 + 4),
  'tower-shield': (table) => expect(table.play('defend', 12).play('attack', 4).wounds).toBe(2 + 1),
  'viper-fang': (table) => expect(table.play('attack').play('defend').dealt()).toBe(17 + 1 + 4 + 1),
  'vampire-tooth'(table) {
    expect(table.withHero({ health: 10, focus: 2 }).withFoe({ health: 1 }).play('skill').hero.health).toBe(
      13,
    );
    expect(table.withFoe({ health: 1 }).play('attack').hero.health).toBe(13);
  },
  'prayer-beads': (table) => expect(table.hero.focus).toBe(2),
  'phoenix-feather'(table) {
    table.withHero({ health: 1 }).withBattle({ blow: { min: 14, max: 15 } });
    expect(table.option('attack')?.preview?.fatal).toBe('no');
    expect(table.play('attack').hero).toMatchObject({ health: 6, relics: [] });
    expect(campaign.result(table.play('attack', 15).known)).toBe('lost');
  },
};

test.each(RELIC_IDS)('%s has its effect', (id) => EFFECTS[id](sparring({ relics: [id] }, 'troll')));

test('a reward card shows the numbers that it changes', () => {
  const table = new Table().at({ kind: 'reward', prizes: [{ kind: 'relic', id: 'glass-dagger' }] });
  expect(table.option('relic:glass-dagger')?.card?.changes).toEqual([
    { label: 'Strength', from: 14, to: 17 },
    { label: 'Max health', from: 35, to: 28 },
  ]);
});
