import { describe, expect, test } from 'vitest';
import { at } from '../../../source/engine/dice.ts';
import { MAX_DIFFICULTY } from '../../../source/engine/mode.ts';
import { DIFFICULTIES } from '../../../source/modes/campaign/content/difficulties.ts';
import { EVENT_IDS, EVENTS, type EventId } from '../../../source/modes/campaign/content/events.ts';
import type { MonsterId } from '../../../source/modes/campaign/content/monsters/index.ts';
import { rarityOf } from '../../../source/modes/campaign/content/relics.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import type { Hero } from '../../../source/modes/campaign/state.ts';
import { sparring, Table } from './table.ts';

type Effect = Partial<Hero> & { readonly clues?: number };

// What each offer does to a Paladin who has 15 of his 35 health and one potion.
const OFFERS: Record<EventId, Record<string, Effect>> = {
  shrine: { bleed: { health: 6, strength: 16 }, pray: { health: 21 } },
  chest: {
    force: { health: 13, strength: 16, relics: ['ring-of-strength'] },
    search: { potions: ['healing-potion', 'healing-potion'] },
    leave: {},
  },
  well: { drink: { health: 31, maxHealth: 31 }, listen: { clues: 1 } },
  pedlar: {
    barter: { potions: [], relics: ['whetstone'], weapon: { min: 4, max: 8 } },
    pawn: { maxHealth: 31, potions: ['healing-potion', 'healing-potion', 'healing-potion'] },
    leave: {},
  },
  forge: {
    temper: { health: 8, weapon: { min: 5, max: 9 } },
    rivet: { health: 11, guard: { min: 9, max: 13 } },
    warm: { health: 19 },
  },
  library: { study: { health: 9, clues: 3 }, doze: { health: 22 } },
};

describe.each(EVENT_IDS)('the %s', (event) => {
  test.each(EVENTS[event].offers.map(({ id }) => id))('%s does what it says, and nothing else', (offer) => {
    const table = new Table().withHero({ health: 15 }).at({ kind: 'event', event });
    const before = table.hero;
    const { clues = 0, ...changes } = OFFERS[event][offer] ?? { health: NaN };
    expect(table.play(offer).hero).toEqual({ ...before, ...changes });
    expect(table.events.filter(({ type }) => type === 'clue')).toHaveLength(clues);
    expect(table.known.stage.kind).toBe('map');
  });

  test('has a way out, and cannot kill', () => {
    const dying = (): Table => new Table().withHero({ health: 1, potions: [] }).at({ kind: 'event', event });
    const offers = campaign.choices(dying().known);
    expect(offers).not.toEqual([]);
    for (const offer of offers) expect(dying().play(offer).hero.health).toBeGreaterThan(0);
  });
});

const camped = (difficulty = 0): Table =>
  new Table({ difficulty }).withHero({ health: 1 }).at({ kind: 'camp' });

test('a camp offers a rest or training', () => {
  expect(camped().play('rest').hero.health).toBe(1 + 21);
  expect(camped().play('train').hero).toMatchObject({ health: 1, strength: 15 });
});

describe('rewards', () => {
  const win = (table: Table): string[] => [
    ...campaign.choices(table.facing('wolf').withFoe({ health: 1 }).play('attack').known),
  ];
  const kinds = (choices: string[]): string[] => choices.map((choice) => at(choice.split(':'), 0));

  test('a fight offers relics not yet owned, and a potion if there is room for it', () => {
    const offered = win(new Table({ relics: ['whetstone'] }));
    expect(kinds(offered)).toEqual(['relic', 'relic', 'potion']);
    expect(offered).not.toContain('relic:whetstone');
    expect(kinds(win(new Table().withHero({ potions: ['elixir', 'elixir', 'elixir'] })))).not.toContain(
      'potion',
    );
  });

  test('an elite gives a clue and offers rare relics', () => {
    const table = new Table();
    const floor = at(table.known.map, 0);
    const rooms = floor.rooms.map((room) => ({
      ...room,
      contents: { kind: 'elite', monsters: ['troll'] } as const,
    }));
    win(table.with({ map: table.known.map.with(0, { ...floor, rooms }) }));
    const { stage } = table.known;
    const prizes = stage.kind === 'reward' ? stage.prizes : [];
    expect(prizes.map((prize) => prize.kind === 'relic' && rarityOf(prize.id))).toEqual([
      'rare',
      'rare',
      'rare',
    ]);
    expect(table.log.at(-1)).toMatch(/^A clue/);
  });
});

describe('difficulty', () => {
  const health = (difficulty: number, id: MonsterId): number =>
    new Table({ difficulty }).facing(id).foe().health;
  const fury = (difficulty: number): number =>
    sparring({ difficulty }).withBattle({ round: 3 }).play('defend').battle.fury;

  test('there is a rule for every level', () => expect(DIFFICULTIES).toHaveLength(MAX_DIFFICULTY + 1));

  test('1 toughens elites and the Wizard only', () => {
    expect(health(1, 'troll')).toBe(Math.round(health(0, 'troll') * 1.3));
    expect(health(1, 'wizard')).toBe(Math.round(health(0, 'wizard') * 1.3));
    expect(health(1, 'goblin')).toBe(health(0, 'goblin'));
  });

  test('2 makes a rest heal less', () => {
    expect([1, 2].map((level) => camped(level).play('rest').hero.health)).toEqual([1 + 21, 1 + 11]);
  });

  test('3 brings fury sooner', () => expect([fury(2), fury(3)]).toEqual([0, 1]));

  test('4 toughens the rest', () => expect([health(3, 'goblin'), health(4, 'goblin')]).toEqual([30, 36]));

  test('5 strengthens every blow, and keeps the rules below it', () => {
    expect([4, 5].map((difficulty) => sparring({ difficulty }).foe().might)).toEqual([0, 1]);
    expect([health(5, 'troll'), fury(5)]).toEqual([health(1, 'troll'), 1]);
  });
});
