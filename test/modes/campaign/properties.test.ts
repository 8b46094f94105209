import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { type Dice, pick, type Range } from '../../../source/engine/dice.ts';
import { leaves } from '../../../source/engine/facts/menu.ts';
import type { Certainty } from '../../../source/engine/facts/preview.ts';
import { MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import { legalMoves } from '../../../source/modes/campaign/battle/actions.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { Fight, luckOf } from '../../../source/modes/campaign/battle/fight.ts';
import { trialsOf } from '../../../source/modes/campaign/battle/preview.ts';
import { after, begin, emptyFight, exchange, regroup } from '../../../source/modes/campaign/battle/round.ts';
import { NO_CLUES, RUNE_NAMES, RUNES, Runes } from '../../../source/modes/campaign/battle/runes.ts';
import type { Hero, Position } from '../../../source/modes/campaign/battle/state.ts';
import {
  baseOf,
  CATALOG,
  charms,
  heldMoves,
  isUpgraded,
  monsters,
  moves,
  potions,
  relics,
} from '../../../source/modes/campaign/content/catalog.ts';
import { hits } from '../../../source/modes/campaign/content/define.ts';
import { KITS } from '../../../source/modes/campaign/content/kits.ts';
import { LAWS } from '../../../source/modes/campaign/content/laws.ts';
import { DRAFTABLE_MOVES } from '../../../source/modes/campaign/content/moves/index.ts';
import { TWISTS } from '../../../source/modes/campaign/content/twists.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { deal } from '../../../source/modes/campaign/run/draws.ts';
import { newHero } from '../../../source/modes/campaign/run/rules.ts';
import { rulesOf } from '../../../source/modes/campaign/run/terms.ts';
import * as stored from '../../../source/modes/campaign/stored/battle.ts';
import { battleMenu } from '../../../source/modes/campaign/views/battle-menu.ts';
import { boardOf } from '../../../source/modes/campaign/views/board.ts';
import { foeKey, HERO_KEY } from '../../../source/modes/campaign/views/fighters.ts';
import { amount, oneIn } from '../../support/amount.ts';
import { Arena } from './arena.ts';
import { choose, diceOf, linesOf, randomRun, seeds } from './runs.ts';

const MOST_MOVES = 2000;

function randomCharms(dice: Dice, hero: Hero): Hero['charms'] {
  const charmed = heldMoves(hero).filter(() => dice(0, 1) === 1);
  return Object.fromEntries(
    charmed.map(({ key, move }) => [
      key,
      pick(
        dice,
        charms.all.filter((charm) => charm.fits(move)),
      ).id,
    ]),
  );
}

/** Any hero with any moves, charms, relics and potions, against any monsters. */
function randomStart(dice: Dice, given: Partial<Hero> = {}): Position {
  const kit = pick(dice, KITS);
  const base = newHero(kit.hero, kit.id);
  const drafted = deal(dice, DRAFTABLE_MOVES, BASICS.slots - 1, 'map').map((pair) => pair.base.id);
  const health = pick(dice, [30, 80, 200]);
  const hero = {
    ...{ ...base, health, maxHealth: health },
    moves: [base.moves[0], ...drafted].map((id) => (dice(0, 1) ? `${id}+` : id)),
    relics: deal(dice, relics.ids, dice(0, 14), 'map'),
    potions: deal(dice, potions.ids, dice(0, BASICS.beltSize), 'map'),
  };
  const queue = Array.from({ length: dice(1, 5) }, () => pick(dice, monsters.all)).flatMap(
    ({ id, court }) => court ?? [id],
  );
  const twist = pick(dice, [null, null, ...TWISTS.map(({ id }) => id)]);
  const terms = {
    scale: { health: dice(60, 200), damage: dice(100, 180), chants: 100 },
    rules: [
      ...rulesOf({ difficulty: dice(0, MAX_DIFFICULTY), twist }),
      ...deal(dice, LAWS, dice(0, 1), 'map').map(({ id }) => id),
    ],
    fixed: false,
    canSwap: true,
  };
  const fight = emptyFight(CATALOG, { ...hero, charms: randomCharms(dice, hero), ...given }, terms, NO_CLUES);
  fight.luck = luckOf(dice);
  fight.deal = () => dice(1, 6);
  return begin(fight, queue).save(false);
}

/** The moves of a fight of random choices, each played from a saved position as the game does. */
function* randomFight(seed: number, choices = (fight: Fight) => legalMoves(fight), hero: Partial<Hero> = {}) {
  const dice = diceOf(seed);
  const runes = RUNE_NAMES.map(() => pick(dice, RUNES));
  const load = (position: Position): Fight =>
    Object.assign(Fight.load(CATALOG, position), {
      runes: new Runes(position, runes),
      clueDice: dice,
      deal: () => dice(1, 6),
      luck: luckOf(dice),
      events: [],
    });
  let position = randomStart(dice, hero);
  for (let count = 0; count < MOST_MOVES; count++) {
    const fight = load(position);
    const move = pick(dice, choices(fight));
    exchange(fight, move);
    yield { position, move, fight, note: `seed ${seed}, move ${count + 1}, ${move.name}` };
    if (fight.death || fight.won) return;
    const next = load(fight.save(true));
    regroup(next);
    position = next.save(false);
  }
  throw new Error(`The fight of seed ${seed} does not end`);
}

function* randomFights(count: number) {
  for (const seed of seeds(count)) yield* randomFight(seed);
}

const holds = ({ min, max }: Range, value: number): boolean => value >= min && value <= max;
const allows = (certainty: Certainty, happened: boolean): boolean => certainty !== (happened ? 'no' : 'sure');

/** A position with its relics, potions and statuses in another order. */
function shuffled(position: Position, dice: Dice): Position {
  const mixed = (items) => deal(dice, items, items.length, 'map');
  const withCounts = (unit) => ({ ...unit, counts: Object.fromEntries(mixed(Object.entries(unit.counts))) });
  const { hero, battle } = position;
  return {
    ...position,
    hero: { ...hero, relics: mixed(hero.relics), potions: mixed(hero.potions) },
    battle: withCounts({ ...battle, foes: battle.foes.map(withCounts) }),
  };
}

describe('the order in which things were picked up changes nothing', () => {
  function played(position: Position, play: (fight: Fight) => void) {
    const fight = Object.assign(Fight.load(CATALOG, position), { events: [] });
    play(fight);
    const { hero, battle } = fight.save(false);
    return JSON.stringify([
      fight.events,
      battle,
      { ...hero, relics: hero.relics.toSorted(), potions: hero.potions.toSorted() },
    ]);
  }

  test('in any move', () => {
    const dice = diceOf('shuffle');
    for (const { position, move, note } of randomFights(amount(15, 60))) {
      const play = (fight) => [exchange(fight, move), regroup(fight)];
      expect(played(shuffled(position, dice), play), note).toBe(played(position, play));
    }
  });

  test('with every relic at once, from the start of a fight', () => {
    for (const seed of seeds(amount(8, 30))) {
      const dice = diceOf(seed);
      const { hero, battle } = randomStart(dice);
      const start = emptyFight(CATALOG, { ...hero, focus: 0, relics: relics.ids }, battle, NO_CLUES).save(
        false,
      );
      const empty = { ...start, battle: { ...start.battle, foes: [] } };
      const play = (fight) => {
        begin(fight, ['troll', 'goblin-thief', 'bone-archer', 'hydra']);
        for (let turn = 0; turn < 4 && !fight.won && !fight.death; turn++) {
          exchange(fight, legalMoves(fight, false).at(-1));
          regroup(fight);
        }
      };
      expect(played(shuffled(empty, dice), play)).toBe(played(empty, play));
    }
  });
});

function expectTruePreview({ position, move, fight, note }): void {
  const { preview, impacts } = leaves(boardOf(position, battleMenu).menu).find(
    ({ id }) => id === move.choice,
  );
  const total = (amountOf) => fight.events.reduce((sum, event) => sum + (amountOf(event) || 0), 0);
  const truths = {
    deal: holds(
      preview.deal,
      // What monsters do to each other is not the hero's to deal.
      total(
        (event) =>
          event.type === 'hit' && !monsters.find(event.by) && event.damage + Math.min(0, event.health),
      ),
    ),
    take: holds(
      preview.take,
      total((event) => event.type === 'hurt' && event.damage),
    ),
    kills: allows(preview.kills, total((event) => event.type === 'fell') > 0),
    fatal: allows(preview.fatal, fight.death !== null),
  };
  for (const { key, loss, falls, movesTo } of impacts) {
    const before = key === HERO_KEY ? position.hero : position.battle.foes.find((foe) => foeKey(foe) === key);
    const place = fight.foes.findIndex((foe) => foeKey(foe) === key);
    // One that fled has only the log to say what it lost.
    const last = fight.events.findLast((event) => event.type === 'hit' && foeKey(event.who) === key) as {
      health: number;
    };
    const { health } = key === HERO_KEY ? fight.hero : (fight.foes[place] ?? last ?? before);
    truths[key] =
      holds(loss, Math.max(0, before.health - Math.max(0, health))) &&
      allows(falls, health <= 0) &&
      (movesTo === undefined ||
        movesTo === fight.foes.filter((foe) => foe.health > 0).findIndex((foe) => foeKey(foe) === key));
  }
  expect(
    Object.keys(truths).filter((name) => !truths[name]),
    note,
  ).toEqual([]);
}

describe('in random fights', () => {
  test('every outcome lies within its preview, and within what the board shades', () => {
    for (const { position, move, fight, note } of randomFights(amount(12, 50))) {
      expectTruePreview({ position, move, fight, note });
    }
  });

  test('there is always a way to end the turn, and no monster loses two blows running', () => {
    const lost = new Set<string>();
    for (const { position, fight, note } of randomFights(amount(20, 80))) {
      if (position.battle.round === 0 && position.battle.quick.length === 0) lost.clear();
      expect(
        legalMoves(Fight.load(CATALOG, position)).some(({ quick }) => !quick),
        note,
      ).toBe(true);
      for (const event of fight.events) {
        if (event.type !== 'blow-lost') continue;
        const { turns } = position.battle.foes.find(({ serial }) => serial === event.who.serial) ?? {
          turns: 0,
        };
        expect(lost.has(`${event.who.serial}:${turns - 1}`), note).toBe(false);
        lost.add(`${event.who.serial}:${turns}`);
      }
    }
  });

  test('a hero who only defends, or plays every quick move first, still comes to an end', () => {
    const hasty = (fight: Fight) => {
      const quick = legalMoves(fight).filter((move) => move.quick);
      return quick.length > 0 ? quick : legalMoves(fight);
    };
    for (const seed of seeds(amount(15, 60))) {
      expect([...randomFight(seed, ({ setting }) => [setting.defend])].length).toBeLessThan(MOST_MOVES);
      for (const { fight } of randomFight(seed, hasty)) {
        // A kill can earn a free move, and a fight has only so many monsters to kill.
        const quick = fight.quick.filter((choice) =>
          fight.setting.slots.some((move) => move.choice === choice && move.quick),
        );
        expect(quick).toEqual([...new Set(quick)]);
      }
    }
  });

  test('saving and loading at every beat changes nothing, so a copy agrees with the game', () => {
    for (const seed of seeds(amount(12, 50))) {
      const dice = diceOf(seed);
      let position = randomStart(dice);
      let kept = Fight.load(CATALOG, position);
      const reload = (saved: Position) =>
        Object.assign(Fight.load(CATALOG, JSON.parse(JSON.stringify(saved))), {
          runes: new Runes(saved, kept.runes.secret),
        });
      while (!kept.won && !kept.death) {
        const index = dice(0, legalMoves(kept).length - 1);
        const first = reload(position);
        exchange(first, legalMoves(first)[index]);
        const second = reload(first.save(true));
        regroup(second);
        const copy = after(kept, legalMoves(kept)[index]);
        expect(kept.save(false), 'the fight that was copied').toEqual(position);
        [kept, position] = [copy, second.save(false)];
        // As text, since the order of the statuses is the order in which they act.
        expect(JSON.stringify(kept.save(false)), `seed ${seed}`).toBe(JSON.stringify(position));
      }
    }
  });

  test('every position and event passes the stored schema', () => {
    const beat = v.object({
      hero: stored.hero,
      battle: stored.battle,
      events: v.array(v.variant('type', stored.BATTLE_EVENTS)),
    });
    for (const { position, fight, note } of randomFights(amount(20, 80))) {
      expect(v.safeParse(beat, { ...fight.save(true), events: fight.events }).issues, note).toBeUndefined();
      expect(stored.battleFits(position.battle, position.hero), note).toBe(true);
    }
  });
});

test('a preview plays each roll of the blow once, however many hits there are', () => {
  for (const move of [CATALOG.attack, CATALOG.defend, ...moves.all, ...potions.all]) {
    const [one, many] = [1, 9].map((times) => {
      const foes = Array(4).fill({ intents: [hits(3, 4, times)] });
      return trialsOf(new Arena({ foes }).fight, move).length;
    });
    expect([many, many <= 2], move.name).toEqual([one, true]);
  }
});

describe('in random runs', () => {
  const runs = seeds(amount(4, 12)).map(randomRun);
  /** Views are slow, so they are taken from one step in so many. */
  const sample = (every: number) => runs.flat().filter((_, index) => index % every === 0);

  test('each ends, some in a win and some in a loss, on the line that plain mode promises', () => {
    const ends = runs.map(
      (steps) => `${campaign.result(steps.at(-1).known)}: ${linesOf(steps.at(-1)).at(-1)}`,
    );
    expect(new Set(ends)).toEqual(new Set(['won: You win! Congratulations!', 'lost: GAME OVER']));
  });

  test('the menu offers exactly the legal choices, and all is told in whole ASCII words', () => {
    for (const step of sample(amount(23, 13))) {
      const view = campaign.view(step.known);
      expect(
        leaves(view.menu)
          .map(({ id }) => id)
          .sort(),
      ).toEqual(campaign.choices(step.known).toSorted());
      expect(
        JSON.stringify([view, linesOf(step)]).match(/.{0,40}([^ -~]|undefined|NaN|\[object )/)?.[0],
      ).toBeUndefined();
    }
  });

  test('the clues are true', () => {
    for (const { known, secret } of runs.map((steps) => steps.at(-1))) {
      for (const [index, rune] of secret.runes.entries()) expect(known.suspects[index]).toContain(rune);
    }
  });

  test('only a guess or a clue lets a secret reach what is known, and no step changes its own past', () => {
    for (const step of sample(amount(29, 17))) {
      const before = JSON.stringify(step);
      const secret = campaign.imagine(step.known, diceOf(before.length));
      for (const choice of campaign.choices(step.known).filter((id) => !id.startsWith('guess:'))) {
        const [real, imagined] = [step, { ...step, secret }].map((from) =>
          choose(from, choice, (min) => min),
        );
        if (real.events.some(({ type }) => type === 'clue')) continue;
        expect(JSON.stringify([imagined.known, imagined.events])).toBe(
          JSON.stringify([real.known, real.events]),
        );
      }
      expect(JSON.stringify(step)).toBe(before);
    }
  });
});

describe.each(charms.all)('$name, on every move that it fits', (charm) => {
  const fitting = [CATALOG.attack, CATALOG.defend, ...moves.all].filter((move) => charm.fits(move));

  test('has true previews, and makes no fight endless', () => {
    for (const [index, move] of oneIn(3, [...fitting.entries()], charms.all.indexOf(charm))) {
      // `npm test` plays the moves as they are found, and the soak their upgrades too.
      if (isUpgraded(move.id) && amount(true, false)) continue;
      const hero = {
        moves: move.kind === 'drafted' ? [move.id] : [],
        charms: { [baseOf(move.id)]: charm.id },
      };
      const eager = (fight: Fight) => {
        const charmed = legalMoves(fight).filter((one) => one.charm);
        return charmed.length > 0 ? charmed : legalMoves(fight);
      };
      // `randomFight` throws if the fight does not end.
      const uses = [...randomFight(index, eager, hero)].filter((played) => played.move.charm);
      for (const use of uses.slice(0, amount(2, 20))) expectTruePreview(use);
    }
    expect(fitting.length).toBeGreaterThan(3);
  });
});
