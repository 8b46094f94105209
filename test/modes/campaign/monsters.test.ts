import { expect, test } from 'vitest';
import { MONSTER_IDS, type MonsterId } from '../../../source/modes/campaign/content/monsters/index.ts';
import { sparring, Table } from './table.ts';

// On the lowest rolls the Paladin attacks for 17 and blocks 4, or defends for 4 and blocks 8.
const facing = (...monsters: MonsterId[]): Table => new Table().facing(...monsters);

const RULES: Record<MonsterId, () => void> = {
  goblin() {
    const table = facing('goblin').play('defend');
    expect(table.foe().might).toBe(0);
    expect(table.play('attack').foe().might).toBe(4);
    expect(table.play('defend').foe().might).toBe(4);
  },
  'goblin-brute'() {
    const table = facing('goblin-brute');
    expect(table.battle.blow).toEqual({ min: 0, max: 2 });
    expect(table.play('defend').battle.blow).toEqual({ min: 14, max: 15 });
    expect(table.play('defend').battle.blow).toEqual({ min: 0, max: 2 });
  },
  'goblin-shaman'() {
    expect(sparring({}, 'goblin-shaman').play('attack').dealt()).toBe(17 - 3);
    expect(facing('goblin-shaman').play('attack').dealt()).toBe(17);
  },
  'goblin-drummer'() {
    expect(sparring({}, 'goblin-drummer').play('defend').play('defend').foe().might).toBe(2);
    expect(facing('goblin-drummer').play('defend').foe().might).toBe(0);
  },
  'goblin-thief'() {
    expect(facing('goblin-thief').play('defend', 8).hero.potions).toHaveLength(1);
    const robbed = facing('goblin-thief', 'wolf').play('defend', 9);
    expect([robbed.hero.potions, robbed.queue]).toEqual([[], ['wolf', 'goblin-thief']]);

    const caught = facing('goblin-thief').play('attack', 9).play('attack');
    expect(caught.hero.potions).toEqual(['healing-potion']);
    const gone = facing('goblin-thief').play('defend', 9).play('defend');
    expect([gone.hero.potions, gone.known.stage.kind]).toEqual([[], 'reward']);
  },
  wolf() {
    expect(facing('wolf').play('defend', 5).wounds).toBe(5);
    expect(new Table({ hero: 'rogue' }).facing('wolf').withHero({ focus: 2 }).play('skill', 5).wounds).toBe(
      5,
    );
  },
  spider() {
    expect(facing('spider').play('defend', 8).wounds).toBe(0);
    const table = facing('spider').play('defend', 9);
    expect([table.wounds, table.play('defend', 0).wounds, table.play('defend', 0).wounds]).toEqual([3, 4, 4]);
  },
  troll() {
    const table = facing('troll').play('attack');
    expect([table.dealt(), table.play('defend').dealt()]).toEqual([17, 17 + 4 - 6]);
  },
  skeleton() {
    const table = facing('skeleton', 'troll').withFoe({ health: 12 }).play('attack');
    expect([table.queue, table.foe(1).health]).toEqual([['troll', 'skeleton'], 11]);
    expect(facing('skeleton', 'troll').withFoe({ health: 11 }).play('attack').queue).toEqual(['troll']);
    expect(facing('skeleton', 'troll').withFoe({ health: 17, spent: true }).play('attack').queue).toEqual([
      'troll',
    ]);
  },
  'bone-archer'() {
    expect(sparring({}, 'bone-archer').play('attack', 0).wounds).toBe(1);
    expect(sparring({}, 'bone-archer').play('defend', 0).wounds).toBe(0);
    expect(facing('bone-archer').play('attack', 0).wounds).toBe(0);
  },
  ghoul() {
    expect(facing('wolf', 'ghoul').withFoe({ health: 17 }).play('attack').foe().health).toBe(22 + 5);
  },
  wraith() {
    expect(facing('wraith').play('defend', 6).wounds).toBe(6);
  },
  'bone-knight'() {
    const table = facing('bone-knight').play('attack', 0).play('attack', 0);
    expect([table.dealt(), table.play('defend', 0).dealt()]).toEqual([17 + 9, 17 + 9 + 4]);
  },
  'shield-guard'() {
    const table = facing('shield-guard').play('attack', 0);
    expect([table.dealt(), table.play('attack', 0).dealt(), table.foe().armour]).toEqual([7, 7 + 17, 10]);
  },
  gargoyle() {
    const table = sparring({}, 'wolf', 'gargoyle').play('defend', 0).play('defend', 0);
    expect(table.foe().id).toBe('goblin-brute');
    expect(table.play('defend', 0).queue).toEqual(['gargoyle', 'goblin-brute', 'wolf']);
  },
  'iron-golem'() {
    expect(facing('iron-golem').play('attack', 0).play('attack', 0).dealt()).toBe(10 + 11);
    expect(facing('iron-golem').withFoe({ poison: 3 }).play('defend').dealt()).toBe(3);
  },
  wizard() {
    const table = facing('wizard');
    expect(table.play('defend').battle.blow.max).toBeLessThan(14);
    expect(table.play('defend').battle.blow.min).toBeGreaterThan(15);
  },
  'wizard-unbound'() {
    expect(facing('wizard-unbound').play('guess:1', 0).wounds).toBe(3);
    expect(facing('wizard', 'wizard-unbound').play('guess:2', 0).wounds).toBe(0);
  },
  'wizard-undying'() {
    expect(facing('wizard-undying').play('defend').play('defend').foe().might).toBe(2);
  },
};

test.each(MONSTER_IDS)('%s follows its rule', (id) => RULES[id]());
