import { describe, expect, test } from 'vitest';
import type { PotionId } from '../../../source/modes/campaign/content/potions.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { sparring, Table } from './table.ts';

// On the lowest rolls the Paladin attacks for 17, the Rogue for 9 and Jackie Chan for 12.

describe('the exchange', () => {
  test('Attack deals Strength plus the weapon, and blocks a little', () => {
    const table = sparring().play('attack', 10);
    expect([table.dealt(), table.wounds]).toEqual([17, 6]);
  });

  test('Defend deals a third of Strength, blocks more, and earns Focus only against a real blow', () => {
    const table = sparring().play('defend', 5);
    expect([table.dealt(), table.wounds, table.hero.focus]).toEqual([4, 0, 1]);
    expect(table.play('defend', 6).hero.focus).toBe(2);
    expect(table.play('defend', 10).wounds).toBe(2);
  });

  test('a kill cancels the blow, and overkill mashes down the queue', () => {
    const table = sparring({}, 'wolf', 'spider')
      .withFoe({ health: 2 })
      .withFoe({ health: 5 }, 1)
      .play('attack', 15);
    expect([table.queue, table.dealt(), table.wounds]).toEqual([['spider'], 10, 0]);
    expect(table.known.tally).toEqual({ turns: 1, kills: 2, bestMash: 15 });
  });

  test('the fallen foe stays on view for a beat, with no menu', () => {
    const { state, dice } = sparring({}, 'wolf').withFoe({ health: 2 });
    const view = campaign.view(campaign.step(state, 'attack', dice).known);
    expect(view).toMatchObject({
      screen: 'battle',
      foe: { name: 'Goblin Brute', health: -15 },
      menu: undefined,
    });
  });

  test('fury makes stalling lose', () => {
    const table = sparring().withFoe({ health: 9999, maxHealth: 9999 });
    table.withHero({ guard: { min: 30, max: 30 } });
    while (!campaign.result(table.known)) table.play('defend');
    expect(campaign.result(table.known)).toBe('lost');
  });

  test('a choice that is not on offer is refused', () => {
    expect(() => sparring().play('skill')).toThrow('"skill" is not a choice now');
    expect(() => sparring().play('automatic')).toThrow(RangeError);
  });
});

describe('heroes', () => {
  test("the Rogue's poison stacks, and bites every round", () => {
    const table = sparring({ hero: 'rogue' }).play('attack', 0).play('attack', 0).play('defend', 0);
    expect(table.dealt()).toBe(9 + 2 + (9 + 4) + (2 + 4));
  });

  test('Backstab feeds on poison and dodges the blow', () => {
    const table = sparring({ hero: 'rogue' }).withHero({ focus: 2 }).withFoe({ poison: 4 }).play('skill', 15);
    expect([table.dealt(), table.wounds, table.hero.focus]).toEqual([9 + 12 + 4, 0, 0]);
  });

  test('a Backstab that kills returns Focus', () => {
    const table = sparring({ hero: 'rogue' }, 'wolf').withHero({ focus: 2 }).withFoe({ health: 9 });
    expect(table.play('skill').hero.focus).toBe(1);
  });

  test.each([
    [2, 31, 12],
    [4, 59, 2],
  ])('Smite with %i Focus deals %i, and lets %i of a blow of 22 through', (focus, dealt, wounds) => {
    const table = sparring().withHero({ focus }).play('skill', 22);
    expect([table.dealt(), table.wounds, table.hero.focus]).toEqual([dealt, wounds, 0]);
  });

  test('Jackie Chan counters what Defend blocks, but not what Attack does', () => {
    expect(sparring({ hero: 'jackie' }).play('defend', 6).dealt()).toBe(3 + 3);
    expect(sparring({ hero: 'jackie' }).play('attack', 6).dealt()).toBe(12);
  });

  test('Dragon Kick cancels the blow and sends the foe to the back', () => {
    const table = sparring({ hero: 'jackie' }, 'wolf').withHero({ focus: 2 }).play('skill', 15);
    expect([table.queue, table.dealt(1), table.wounds]).toEqual([['wolf', 'goblin-brute'], 18, 0]);
  });
});

describe('potions', () => {
  const carrying = (potion: PotionId): Table => sparring({}, 'wolf').withHero({ potions: [potion, potion] });

  test('a Healing Potion heals and cures venom, and costs the turn', () => {
    const table = carrying('healing-potion').withHero({ health: 10 }).withBattle({ venom: 3 });
    table.play('use:healing-potion', 4);
    expect([table.hero.health, table.battle.venom, table.hero.potions.length]).toEqual([10 + 18 - 4, 0, 1]);
  });

  test('a Fire Flask burns the whole queue', () => {
    const table = carrying('fire-flask').play('use:fire-flask');
    expect([table.dealt(), table.dealt(1)]).toEqual([15, 15]);
  });

  test('a Smoke Bomb sends the foe to the back, and gives Focus', () => {
    const table = carrying('smoke-bomb').play('use:smoke-bomb', 15);
    expect([table.queue, table.wounds, table.hero.focus]).toEqual([['wolf', 'goblin-brute'], 0, 3]);
  });

  test('a Battle Elixir fills Focus, and adds Strength for one fight', () => {
    const table = carrying('elixir').play('use:elixir', 0).play('attack', 0);
    expect([table.hero.focus, table.dealt()]).toEqual([4, 23]);
    expect(table.facing('goblin-brute').play('attack').dealt()).toBe(17);
  });
});

describe('the runes', () => {
  const wizard = (): Table => new Table().facing('wizard', 'wizard-unbound', 'wizard-undying');

  test('a wrong guess costs the turn and Focus, and says higher or lower', () => {
    const table = wizard().play('guess:4', 7);
    expect([table.wounds, table.hero.focus, table.known.suspects[0]]).toEqual([7, 0, [1, 2, 3]]);
    expect(table.log[0]).toContain('his rune is lower');
    expect(campaign.choices(table.known)).not.toContain('guess:2');
    expect(wizard().play('guess:1').log[0]).toContain('his rune is higher');
  });

  test('the right guess ends the phase', () => {
    const table = wizard().play('guess:2', 15);
    expect([table.queue, table.dealt(), table.wounds]).toEqual([['wizard-unbound', 'wizard-undying'], 0, 0]);
  });

  test('the preview of a guess follows the clues', () => {
    const table = wizard().with({ suspects: [[2, 4], [3], [4]] });
    expect(table.option('guess:2')).toMatchObject({ detail: '1 in 2', preview: { kills: 'maybe' } });
    expect(campaign.choices(table.known).filter((id) => id.startsWith('guess:'))).toEqual([
      'guess:2',
      'guess:4',
    ]);
    const runes = campaign.view(table.known).menu.options.at(-1).submenu.options;
    expect(runes[2]).toMatchObject({ label: 'Rune 3', detail: 'ruled out', locked: true });
  });

  test('the phases cannot be reordered', () => {
    const table = wizard()
      .withHero({ potions: ['smoke-bomb'] })
      .play('use:smoke-bomb', 15);
    expect([table.foe().id, table.wounds]).toEqual(['wizard', 0]);
  });
});

describe('the ending', () => {
  test('a loss explains itself, then says GAME OVER', () => {
    const table = sparring({ relics: ['whetstone'] })
      .withHero({ health: 5, potions: [] })
      .play('attack', 10);
    expect(table.log.slice(2)).toEqual([
      'Paladin falls to Goblin Brute',
      'Cause: 6 damage from Goblin Brute, at 5 health',
      'Hindsight: Defend was sure to survive that round',
      'Reached: Floor 1 of 12, by The Forest',
      'Build: Strength 14, weapon 4-8, block 8-12',
      'Score: 50 (0 kills, 1 round, Wanderer)',
      'Relics: Whetstone',
      'Monster Masher seed 1, Paladin, difficulty 0: fell on floor 1, 50 pts',
      'GAME OVER',
    ]);
  });

  test.each(['1'.repeat(30), '1'.repeat(300)])('the share line fits whatever the seed', (seed) => {
    const table = sparring()
      .with({ run: { seed, difficulty: 0, daily: false } })
      .withHero({ health: 1 });
    const share = table.play('attack', 15).log.at(-2);
    expect(share?.length).toBeLessThanOrEqual(76);
    expect(share).toMatch(/^seed 1+.*Paladin, difficulty 0: fell on floor 1$/);
  });
});
