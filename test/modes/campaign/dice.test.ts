import { describe, expect, test } from 'vitest';
import { review } from '../../../source/coach/review.ts';
import { leaves } from '../../../source/engine/facts/menu.ts';
import { messageOf } from '../../../source/json/message.ts';
import { onDie } from '../../../source/modes/campaign/battle/dice.ts';
import { finishingLine } from '../../../source/modes/campaign/battle/finish.ts';
import { NO_CLUES, Runes } from '../../../source/modes/campaign/battle/runes.ts';
import { monsters } from '../../../source/modes/campaign/content/catalog.ts';
import { hits } from '../../../source/modes/campaign/content/define.ts';
import { LAWS } from '../../../source/modes/campaign/content/laws.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { roomDice } from '../../../source/modes/campaign/run/room-dice.ts';
import { MemoryStore } from '../../../source/storage/memory-store.ts';
import { SavedGame } from '../../../source/storage/saved-game.ts';
import { detailOf } from '../../../source/words/options.ts';
import { amount } from '../../support/amount.ts';
import { mount } from '../../support/app.tsx';
import { run } from '../../support/command.ts';
import { newGame, record, setupOf } from '../../support/games.ts';
import { clock } from '../../support/stores.ts';
import { Arena, ATTACK, brute, GUARD, HERO, hit, QUICK, STRIKE, WAIT } from './arena.ts';
import { holdToWords } from './promises.ts';
import { changed, choose, diceOf, inBattle, linesOf, randomRun, seeds, setOut } from './runs.ts';

const STEPS = seeds(amount(7, 10)).flatMap((seed) =>
  randomRun(seed).map((step, index, steps) => ({ step, next: steps[index + 1] })),
);
const WAITING = STEPS.filter(({ step }) => step.known.stage.kind === 'battle' && campaign.waits(step.known));

describe('the dice', () => {
  test('size a strike and a guard, and a 6 is about twice a 1', () => {
    expect([1, 2, 3, 4, 5, 6].map((die) => onDie(14, die))).toEqual([8, 10, 12, 14, 16, 18]);
    expect(new Arena({ dice: [6] }).act('attack').A).toBe(-onDie(STRIKE, 6));
    expect(new Arena({ dice: [1] }).act('defend').block).toBe(onDie(GUARD, 1));
  });

  test('that were shown are those that come, unless the log tells of a change', () => {
    let checked = 0;
    for (const { step, next } of WAITING) {
      const [before, after] = [step.known.stage, next.known.stage];
      if (next.events.some(({ type }) => type === 'dice')) continue;
      // Gambler's Gin may draw the same faces again, which is no change to tell.
      if (next.events.some(({ move }) => move === 'gamblers-gin')) continue;
      const spent = after.dealtDice - before.dealtDice;
      const drawn = Array.from({ length: spent }, (_, index) =>
        roomDice(step.known)(before.dealtDice + index),
      );
      expect(after.dice).toEqual([...before.dice.slice(spent), ...drawn]);
      expect(after.round > before.round || spent === 0).toBe(true);
      checked += spent;
    }
    expect(checked).toBeGreaterThan(200);
  });

  test('of a room follow from the seed and the room alone, and each face is as likely', () => {
    const diceAt = (step) => inBattle(step, [{ id: 'wolf' }], null).known.stage.dice;
    const here = setOut();
    expect(diceAt(changed(setOut({ id: 'rogue', gold: 50 }), { trail: here.known.trail }))).toEqual(
      diceAt(here),
    );
    const rooms = seeds(600).map((seed) => roomDice({ run: { seed: `${seed}` }, trail: [1] }));
    for (const face of seeds(6)) expect(rooms.filter((deal) => deal(0) === face).length).toBeGreaterThan(70);
    expect(rooms.filter((deal) => deal(0) === deal(1)).length).toBeLessThan(140);
  });

  test('are the same after quitting and continuing', () => {
    const play = (quitting) => {
      const keeper = { store: new MemoryStore(clock), clock };
      let saved = SavedGame.begin(keeper, setupOf('campaign', 8, { hero: 'paladin' }));
      return seeds(9).map(() => {
        saved.choose(campaign.choices(saved.game.known)[0]);
        if (quitting) saved.close();
        if (quitting && !saved.game.result) saved = SavedGame.resume(keeper, saved.id);
        return saved.game.known.stage.dice;
      });
    };
    expect(play(true)).toEqual(play(false));
    expect(play(false).filter(Boolean).length).toBeGreaterThan(4);
  });

  test('are in plain mode and in JSON', () => {
    const start = ['campaign', '--seed', '77', '--hero', 'paladin'];
    const json = run([...start, '--json'], { input: 'path:forest\ngold\nlane:0\n' })
      .stdout.trim()
      .split('\n');
    const [now, next] = JSON.parse(json.at(-1)).hero.dice;
    expect(run(start, { input: '1\nA purse\n1\n' }).stdout).toContain(
      `Dice: ${now} now. Then ${next}, for strike ${onDie(14, next)} or guard ${onDie(10, next)}. `,
    );
  });
});

describe('Finish', () => {
  const lineIn = (given) => finishingLine(new Arena({ length: 1, ...given }).fight);

  test('never costs health or a potion, and always ends the fight', () => {
    const offered = WAITING.filter(({ step }) => campaign.choices(step.known).includes('finish')).filter(
      (_, index) => index % 2 === 0,
    );
    expect(offered.length).toBeGreaterThan(10);
    for (const { step } of offered) {
      for (const dice of [(min) => min, (_, max) => max, diceOf(9)]) {
        const { known, events } = choose(step, 'finish', dice);
        expect(events.filter(({ type, damage }) => type === 'hurt' && damage > 0)).toEqual([]);
        expect(events.filter(({ type }) => type === 'cleared')).toHaveLength(1);
        expect(known.hero.potions).toEqual(expect.arrayContaining(step.known.hero.potions));
      }
    }
  });

  test('looks as far as the dice on show, and no further', () => {
    expect(lineIn({ foes: [{ left: 3 * STRIKE }] })).toEqual(['attack', 'attack', 'attack']);
    expect(lineIn({ foes: [{ left: 3 * STRIKE + 1 }] })).toBeUndefined();
    expect(lineIn({ foes: [{ ...brute(GUARD), left: STRIKE + 1 }] })).toEqual(['defend', 'attack']);
    expect(
      lineIn({ foes: [{ intents: [hits(0, GUARD + 1)], left: STRIKE + 1 }], luck: ({ max }) => max }),
    ).toBeUndefined();
  });

  test('rests on no die that is not on show', () => {
    const given = { dice: [4, 4, 4], foes: [{ ...brute(GUARD), left: STRIKE + 5 }] };
    expect(lineIn(given)).toEqual(['defend', 'defend', 'attack']);
    expect(lineIn({ ...given, hero: { relics: ['spiral-stair'] } })).toBeUndefined();
  });

  test('rests on no counter that a lighter blow would spoil', () => {
    const countering = (least) => {
      const { fight } = new Arena({
        length: 1,
        trait: true,
        hero: { id: 'jackie', strength: 0, weapon: 0 },
        foes: [{ ...brute(20), left: 45 }],
      });
      fight.front.blow = { min: least, max: 20 };
      return finishingLine(fight);
    };
    expect([countering(20), countering(0)]).toEqual([['defend', 'defend', 'defend'], undefined]);
  });

  test('tells a bot what each monster would lose', () => {
    const game = newGame(setupOf('campaign'));
    const finishAgainst = (foes) => {
      game.turn = { ...game.turn, beats: [{ events: [], known: inBattle(setOut(), foes).known }] };
      const { deal, losses } = messageOf(game).choices.find(({ id }) => id === 'finish');
      return [deal, ...losses].map(([least, most]) => (least === most ? least : 'a range'));
    };
    const wolf = (health) => ({ id: 'wolf', health });
    expect(finishAgainst([wolf(2), wolf(3)])).toEqual([5, 2, 3]);
  });

  describe('only mops up', () => {
    const frail = { id: 'wolf', health: 1, blow: { min: 0, max: 0 } };
    const isOffered = (foes, hero = {}, began = ['zombie', 'zombie']) => {
      const rooms = [{ kind: 'fight', lane: 1, exits: [1], monsters: began, scene: null }];
      const step = inBattle(setOut(hero), foes);
      return campaign
        .choices(changed(step, { map: [{ region: 'forest', rooms }], trail: [1] }).known)
        .includes('finish');
    };

    test('an ordinary fight that is all but won', () => expect(isOffered([frail])).toBe(true));

    test.each(['troll', 'goblin-king'])('never a fight that began with %s', (id) =>
      expect(isOffered([frail], {}, [id, 'wolf'])).toBe(false),
    );

    test("never before half of the monsters' health is gone", () =>
      expect([2, 9].map((health) => isOffered([{ ...frail, health }], {}, ['spiderling']))).toEqual([
        true,
        false,
      ]));

    test('never while a legal move could kill the hero', () => {
      const foes = [{ ...frail, blow: { min: 30, max: 30 } }];
      const hero = (health) => ({ health, moves: ['smite', 'wind-up'] });
      expect([600, 5].map((health) => isOffered(foes, hero(health)))).toEqual([true, false]);
    });
  });

  test('is the last row in plain mode, and the key f on screen', () => {
    const step = inBattle(setOut(), [{ id: 'wolf', health: 1 }]);
    expect(detailOf(campaign.view(step.known).menu.options.at(-1))).toBe('wins unhurt by Defend');
    const { saved } = mount({ setup: setupOf('campaign') });
    saved.game.turn = { ...saved.game.turn, beats: [{ events: [], known: step.known }] };
    const app = mount({ route: { page: 'play', saved } });
    expect(app.frame).toMatch(/Finish would play[\s\S]* f finish /);
    expect(app.press('f').frame).toContain('Which reward');
  });
});

test('a mash that kills readies every move but the one that made it', () => {
  const arena = new Arena({ resting: [3], hero: { moves: ['overhead+'] }, foes: [{ left: 5 }, { left: 5 }] });
  arena.turn('move:overhead');
  expect(arena.fight.cooldowns.map(Boolean)).toEqual([false, true]);
});

test('an elite that stands alone calls its escort, though not in the round that left it so', () => {
  const arena = new Arena({ length: 2, foes: [{ left: 10 }, { id: 'troll' }] });
  expect([WAIT, hit(10), WAIT, WAIT].map((move) => arena.turn(move).joins)).toEqual([
    undefined,
    undefined,
    undefined,
    monsters.get('troll').escort,
  ]);
  expect(monsters.all.filter(({ rank, escort }) => rank === 'elite' && !escort)).toEqual([]);
});

holdToWords('a law', LAWS, (given, { id }) => ({ ...given, rules: [id] }), {
  'closed-ranks': () => [
    { act: hit(20, { reach: 'second' }), does: { B: -10 } },
    { act: hit(20), does: { A: -20 } },
  ],
  'trembling-web': () => [
    { length: 2, act: QUICK, does: { order: 'ABC', joins: 'spiderling' } },
    { length: 2, act: WAIT, does: {} },
  ],
  'grave-chill': ([focus]) => [
    { act: 'defend', does: { A: -4, block: GUARD } },
    { foes: [{ left: 10 }], act: ATTACK, does: { A: -10, order: 'BCDE', focus } },
  ],
  'loose-ground': () =>
    [2, 3].map((die) => ({
      dice: [die],
      // An odd block, whose half is rounded up.
      block: 11,
      foes: [brute(10)],
      turn: WAIT,
      does: { block: -11, you: die === 3 && -4 },
    })),
  'thick-necks': ([most]) => ({ act: hit(99, {}, 2), does: { A: -2 * most } }),
  'furnace-air': ([health, safe]) => ({ turn: WAIT, does: { you: -health * (HERO.focus - safe) } }),
  'three-forms'() {
    const { choices } = new Arena({ hero: { moves: ['smite', 'hook'] }, foes: [{ id: 'wizard-undying' }] });
    expect(choices.filter((id) => !id.startsWith('guess'))).toEqual([
      'attack',
      'defend',
      'move:hook',
      'swap',
    ]);
  },
});

test("every boss that ends an act has a law, which the act's first line gives and its fight obeys", () => {
  for (const { id, law } of monsters.all.filter(({ court }) => court)) {
    expect(campaign.words({ type: 'road-chosen', road: 'forest', boss: id }).at(-1).text).toContain(law.text);
    expect(inBattle(setOut(), [{ id }]).known.stage.rules).toContain(law.id);
  }
});

describe('the Wizard', () => {
  test.each([
    [2, [3, 4, 5]],
    [4, [4]],
    [5, [1, 2, 3, 4]],
    [6, [1, 2, 3, 4, 5]],
  ])('whose rune is 4, Attacked on a %i, can have only %j', (die, left) => {
    const arena = new Arena({ dice: [die], foes: [{ id: 'wizard' }] });
    arena.fight.runes = new Runes(NO_CLUES, [4, 4, 4]);
    arena.act(hit(10));
    expect(arena.fight.runes.possible(0)).toHaveLength(5);
    arena.turn('attack');
    expect(arena.fight.runes.possible(0)).toEqual(left);
  });

  test('opens the menu of runes even when only one is left', () => {
    const { menu } = campaign.view(
      inBattle(changed(setOut(), { suspects: [[2], [2], [2]] }), [{ id: 'wizard' }]).known,
    );
    expect(menu.options[8].id).toBe('spell');
    expect(leaves(menu.options[8].submenu).map(({ id }) => id)).toEqual(['guess:2']);
  });

  test('enters in each form, and each that falls strips what the hero had built up', () => {
    const step = inBattle(setOut(), [{ id: 'wizard', health: 1 }]);
    const fallen = choose(changed(step, { stage: { ...step.known.stage, counts: { might: 9 } } }), 'attack');
    expect(linesOf(step)).toContain(monsters.get('wizard').entrance);
    expect(linesOf(fallen)).toEqual(
      expect.arrayContaining(['His death strips your statuses.', monsters.get('wizard-unbound').entrance]),
    );
    expect(fallen.known.stage.counts).toEqual({});
  });
});

test('a shop upgrades a move, serves a meal and restocks, and stays open after each', () => {
  const shop = changed(setOut({ gold: 500 }), { stage: { kind: 'scene', scene: 'shop', stock: [null] } });
  const { hero, stage } = choose(shop, ['upgrade:smite', 'meal', 'sharpen', 'restock']).known;
  expect(hero).toMatchObject({
    moves: ['smite+'],
    weapon: HERO.weapon + 1,
    health: HERO.health + 15,
    gold: 400,
  });
  expect(stage.stock.filter(Boolean)).toHaveLength(5);
});

test('the review says of a loss, in one sentence, whether it was luck or play', () => {
  const thrownAway = record(setupOf('campaign', 4, { hero: 'paladin' }), ({ known }) =>
    known.stage.kind === 'battle' ? 'defend' : campaign.choices(known)[0],
  );
  expect(review(thrownAway).verdict).toMatch(
    /\. (?:The last fight was too hard for the coach too|It was play, not luck): [^.]*of 12 tries [^.]*dice, which averaged \d\.\d against a usual 3\.5\.$/,
  );
});
