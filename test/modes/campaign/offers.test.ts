import { describe, expect, test } from 'vitest';
import type { Dice } from '../../../source/engine/dice.ts';
import {
  charms,
  isUpgraded,
  moves,
  potions,
  relics,
  rules,
} from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { type Offer, openOffers } from '../../../source/modes/campaign/run/offers.ts';
import { scenes } from '../../../source/modes/campaign/run/rooms/index.ts';
import { offersIn } from '../../../source/modes/campaign/run/rules.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import { optionFacts } from '../../../source/words/options.ts';
import { withoutBlanks } from './arena.ts';
import { atScene, changed, choose, heroChanges, linesOf, setOut } from './runs.ts';

// An offer's text is read as a player would read it, and the offer must do that and nothing else.

/** Keeps count of clues, and takes relics without their own effects, which have their own tests. */
class Watched extends Run {
  clues = 0;

  learnClues(count: number): void {
    this.clues += count;
  }

  gain(id: string, slot?: number): void {
    if (relics.find(id)) this.hero = { ...this.hero, relics: [...this.hero.relics, id] };
    else super.gain(id, slot);
  }
}

type Figures = Record<string, number>;

const STATS = { Strength: 'strength', 'weapon damage': 'weapon', guard: 'guard' };

/** What holding a move, a relic or a potion adds to the figures. */
function worthOf(id: string, times = 1): Figures {
  if (charms.find(id)) return { charms: times };
  if (moves.find(id)) return { moves: times, upgrades: isUpgraded(id) ? times : 0 };
  return { [potions.find(id) ? 'potions' : relics.get(id).rarity]: times };
}

/** Every phrase that an offer may use, and what it promises. */
const PHRASES: [RegExp, (found: string[], lucky: boolean) => Figures][] = [
  [/^Heal (\d+)$/, ([health]) => ({ health: +health })],
  [/^Heals nothing at full health$/, () => ({})],
  [/^lose (\d+) health$/, ([health]) => ({ health: -health })],
  [/^Gain (\d+) gold$/, ([gold]) => ({ gold: +gold })],
  [/^pay (\d+) gold$/, ([gold]) => ({ gold: -gold })],
  [/^([+-]\d+) maximum health$/, ([health]) => ({ maxHealth: +health, health: Math.max(0, +health) })],
  [/^([+-]\d+) (Strength|weapon damage|guard)$/, ([amount, stat]) => ({ [STATS[stat]]: +amount })],
  [/^(?:Up to )?(A|\d+) clues? to the Wizard's runes$/, ([count]) => ({ clues: +count || 1 })],
  [/^A (common|rare) relic$/, ([rarity]) => ({ [rarity]: 1 })],
  [/^A 50% chance of a (common|rare) relic$/, ([rarity], lucky) => ({ [rarity]: +lucky })],
  [/^(?:A|Up to (\d+)) random potions?$/, ([count = '1']) => ({ potions: +count })],
  [/^for your (.+)$/i, ([name]) => worthOf(rules.all.find((rule) => rule.name === name).id, -1)],
  [/^for one of your moves$/, () => ({ moves: -1 })],
  [/^New wares$/, () => ({})],
  [/^One of your moves is upgraded$/, () => ({ upgrades: 1 })],
  [/^An upgraded move( and a potion)?$/, ([potion]) => ({ moves: 1, upgrades: 1, potions: potion ? 1 : 0 })],
];

function sum(parts: readonly Figures[]) {
  const total: Figures = {};
  for (const [name, amount] of parts.flatMap(Object.entries)) total[name] = (total[name] ?? 0) + amount;
  return withoutBlanks(total);
}

function promised({ text, prize }: Offer, lucky: boolean) {
  const phrases = text
    .replace(/(\d+)-(\d+)/, lucky ? '$2' : '$1')
    .split(', ')
    .filter(Boolean);
  const parts = phrases.map((phrase) => {
    const [pattern, read] =
      PHRASES.find(([known]) => known.test(phrase)) ?? expect.fail(`No entry for "${phrase}"`);
    return read(pattern.exec(phrase).slice(1), lucky);
  });
  return sum([...parts, prize ? worthOf(prize) : {}]);
}

function done(from, offer: Offer, dice: Dice) {
  const run = new Watched(from, dice);
  const before = run.hero;
  offer.take?.(run);
  const held = (hero, times) =>
    [...hero.moves, ...hero.relics, ...Object.values(hero.charms ?? {})].map((id) => worthOf(id, times));
  return sum([
    heroChanges(before, run.hero),
    { clues: run.clues },
    ...held(before, -1),
    ...held(run.hero, 1),
  ]);
}

const RICH = { gold: 999, moves: ['smite', 'hook'], relics: ['war-horn'] };

describe.each(scenes.all)('$name', ({ id }) => {
  test('every offer does what it says', () => {
    const checked = new Set();
    // Some need a potion to trade, and some an empty belt to fill.
    for (const belt of [[], ['elixir']]) {
      const from = atScene(setOut({ ...RICH, potions: belt }), id);
      for (const offer of offersIn(from.known).filter((one) => !one.lockedBy && !checked.has(one.id))) {
        checked.add(offer.id);
        for (const leaf of openOffers([offer])) {
          expect(
            done(from, leaf, (min) => min),
            offer.label,
          ).toEqual(promised(offer, false));
          expect(
            done(from, leaf, (_, max) => max),
            offer.label,
          ).toEqual(promised(offer, true));
        }
      }
    }
    expect(checked.size).toBe(offersIn(atScene(setOut(RICH), id).known).length);
  });

  test('has a way on for a hero with nothing, and no price kills or runs up a debt', () => {
    const heroes = [1, 4, 8, 16].map((health) => ({
      health,
      maxHealth: health,
      gold: health,
      potions: health > 4 ? potions.ids.slice(0, 3) : [],
    }));
    for (const hero of heroes) {
      const from = atScene(setOut(hero), id);
      const choices = campaign.choices(from.known);
      expect(choices).not.toEqual([]);
      for (const choice of choices) {
        const { health, gold } = choose(from, choice, (_, max) => max).known.hero;
        expect([health > 0, gold >= 0], choice).toEqual([true, true]);
      }
    }
  });
});

test('a wager that is lost says so, and one that is won does not', () => {
  const from = atScene(setOut(), 'gambler');
  const said = (dice: Dice) => linesOf(choose(from, 'blood', dice)).join(' ');
  expect(said((min) => min)).toContain('You win nothing.');
  expect(said((_, max) => max)).not.toContain('You win nothing.');
});

test("a shop's question about an upgrade repeats the price", () => {
  const { options } = campaign.view(atScene(setOut({ gold: 500 }), 'shop').known).menu;
  expect(options.find(({ id }) => id === 'upgrade').submenu.prompt).toBe(
    'Which move do you upgrade? (pay 35 gold)',
  );
});

describe("a move's card", () => {
  const hero = { id: 'paladin', moves: ['smite', 'challenge', 'shove', 'sweep'], gold: 500 };
  const upgradesFor = (more) =>
    campaign
      .view(atScene(setOut({ ...hero, ...more }), 'camp').known)
      .menu.options.find(({ id }) => id === 'upgrade').submenu.options;

  test('gives the cost with the charm that the move holds', () => {
    const [bare, charmed] = [{}, { charms: { shove: 'swift' } }].map(
      (more) => upgradesFor(more).find(({ label }) => label === 'Shove+').card.prize.cost,
    );
    expect(charmed).toEqual({ ...bare, quick: true, cooldown: bare.cooldown + 4 });
  });

  test('says that the move would replace another, if the slots are full', () => {
    const replaces = (moves) => {
      const { known } = changed(setOut({ ...hero, moves }), { stage: { kind: 'reward', prizes: ['brand'] } });
      return optionFacts(campaign.view(known).menu.options[0]).join().includes('It replaces one of yours.');
    };
    expect([replaces(hero.moves), replaces(['smite'])]).toEqual([true, false]);
  });
});
