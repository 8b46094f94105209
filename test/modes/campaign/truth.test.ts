import { describe, expect, test } from 'vitest';
import { escapeFrom } from '../../../source/modes/campaign/battle/escape.ts';
import { threatOf } from '../../../source/modes/campaign/battle/intents.ts';
import { Runes } from '../../../source/modes/campaign/battle/runes.ts';
import { monsters, relics } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { openOffers } from '../../../source/modes/campaign/run/offers.ts';
import { scenes } from '../../../source/modes/campaign/run/rooms/index.ts';
import { offersIn } from '../../../source/modes/campaign/run/rules.ts';
import { countdownFacts, intentFacts } from '../../../source/modes/campaign/views/intents.ts';
import { countdownInFull } from '../../../source/words/countdowns.ts';
import { intentInFull } from '../../../source/words/intents.ts';
import { Arena, brute, hit, WAIT } from './arena.ts';
import { atScene, changed, choose, inBattle, linesOf, setOut } from './runs.ts';

const offerIn = (step, id) => offersIn(step.known).find((offer) => offer.id === id);

describe('an offer gives what it says, or is locked', () => {
  const RICH = { gold: 999, moves: ['smite', 'hook'] };

  test.each([0, 2, 5])(
    'with %i health missing, every heal is its number, and none is paid for in vain',
    (missing) => {
      const heals = scenes.all.flatMap(({ id }) => {
        const from = atScene(setOut({ ...RICH, health: 50 - missing, maxHealth: 50 }), id);
        return offersIn(from.known).flatMap((offer) =>
          offer.text.startsWith('Heal') ? [{ from, offer }] : [],
        );
      });
      expect(heals.length).toBeGreaterThan(8);
      for (const { from, offer } of heals) {
        expect(offer.text).not.toMatch(/^Heal 0/);
        const said = Number(/^Heal (\d+)/.exec(offer.text)?.[1] ?? 0);
        expect(offer.lockedBy?.kind, offer.text).toBe(
          said === 0 && offer.text.includes(',') ? 'heals-nothing' : undefined,
        );
        if (offer.lockedBy) continue;
        const healed = choose(from, offer.id).events.find(({ type }) => type === 'healed');
        expect(healed?.amount ?? 0, offer.label).toBe(said);
      }
    },
  );

  test('clues are never fewer than promised, and are not sold once none is left', () => {
    for (const suspects of [
      [[1], [2], [3]],
      [[1, 3], [2], [3]],
      [[1, 2, 3, 4, 5], [2], [1, 3, 5]],
    ]) {
      for (const { id } of scenes.all) {
        const from = { ...atScene(changed(setOut(RICH), { suspects }), id), secret: { runes: [1, 2, 3] } };
        for (const offer of offersIn(from.known).filter(({ text }) => /clue|Nothing new/.test(text))) {
          const known = new Runes(from.known).cluesLeft === 0;
          expect(offer.lockedBy?.text).toBe(
            known && offer.text.includes(',') ? 'no clue is left to learn' : undefined,
          );
          if (known) continue;
          const clues = choose(from, offer.id).events.filter(({ type }) => type === 'clue');
          expect(clues.length, offer.text).toBeGreaterThanOrEqual(Number.parseInt(offer.text, 10) || 1);
        }
      }
    }
  });

  test('no relic is sold unseen to a hero who has them all', () => {
    for (const { id } of scenes.all) {
      const offers = openOffers(
        offersIn(atScene(setOut({ ...RICH, relics: relics.ids, potions: ['elixir'] }), id).known),
      );
      expect(offers.filter(({ text }) => /(common|rare) relic/.test(text))).toEqual([]);
    }
  });

  test('a price in maximum health is not offered to a hero who has too little', () =>
    expect(offerIn(atScene(setOut({ health: 4, maxHealth: 4 }), 'mushrooms'), 'red').lockedBy).toEqual({
      kind: 'needs-max-health',
      amount: 4,
    }));

  test("Master's Scroll is locked when there is nothing to upgrade", () => {
    const from = changed(setOut({ moves: ['smite+'] }), {
      stage: { kind: 'reward', prizes: ['masters-scroll'] },
    });
    expect(offerIn(from, 'relic:masters-scroll').lockedBy).toEqual({ kind: 'all-upgraded' });
  });

  test("Smith's Tongs upgrade the moves of the shop that sold them, at the price that was shown", () => {
    const shop = changed(setOut(RICH), {
      stage: { kind: 'scene', scene: 'shop', stock: ['smiths-tongs', 'jab'] },
    });
    const later = choose(shop, 'relic:smiths-tongs');
    expect(offerIn(later, 'move:jab')).toMatchObject({ label: 'Jab+', text: offerIn(shop, 'move:jab').text });
    expect(choose(later, 'move:jab').known.hero.moves).toContain('jab+');
  });

  test.each([
    [['sun-medal'], true],
    [['sun-medal', 'rune-primer'], false],
  ])('with %j, whether a guess cost Focus is %s', (held, burns) => {
    const arena = new Arena({ hero: { relics: held }, foes: [{ id: 'wizard' }] });
    expect('B burn' in arena.turn('guess:3')).toBe(burns);
  });
});

describe('effects add, then multiply, then cap', () => {
  test.each([[['mashers-maul', 'prospectors-pick']], [['prospectors-pick', 'mashers-maul']]])('%j', (held) =>
    expect(new Arena({ hero: { relics: held }, foes: [{ left: 8 }] }).act(hit(10)).B).toBe(-10),
  );

  test.each([[{ armour: 4, exposed: 1, shield: 5 }], [{ shield: 5, exposed: 1, armour: 4 }]])(
    'a monster with %j',
    (has) => expect(new Arena({ foes: [{ has }] }).act(hit(20)).A).toBe(-19),
  );

  test.each([[{ weak: 1, might: 4 }], [{ might: 4, weak: 1 }]])('a hero with %j', (has) =>
    expect(new Arena({ has }).act(hit(20)).A).toBe(-12),
  );
});

describe('an intent shows what would land', () => {
  const SHOOTERS = monsters.all.filter(({ countdown }) => countdown?.damage).map(({ id }) => id);

  test.each([['glass-crown'], ['pavise'], ['toad-skin']])('every countdown, under %s', (relic) => {
    // From behind another monster, the Lich drains that monster and not the hero.
    for (const id of SHOOTERS.filter((shooter) => shooter !== 'lich')) {
      const arena = new Arena({
        dice: [3],
        hero: { relics: [relic] },
        foes: [{}, { id, timer: 1, has: { poison: 2 } }],
      });
      const shown = countdownFacts(arena.fight, arena.fight.foes[1]).amount;
      expect(Math.abs(arena.turn(WAIT).you ?? 0), id).toBe(shown);
    }
  });

  test('a blow', () => {
    const arena = new Arena({ hero: { relics: ['glass-crown'] }, foes: [brute(19)] });
    expect([threatOf(arena.fight, arena.fight.front).max, arena.turn(WAIT).you]).toEqual([22, -22]);
  });

  test('a later blow or shot is not halved by a Weak that will have worn off', () => {
    const has = { weak: 1 };
    const { fight } = new Arena({
      foes: [
        { ...brute(10), has },
        { id: 'bone-archer', timer: 2, has },
      ],
    });
    expect([0, 1].map((later) => threatOf(fight, fight.front, later).max)).toEqual([5, 10]);
    expect(countdownInFull(countdownFacts(fight, fight.foes[1]))).toBe(
      `shoots ${monsters.get('bone-archer').countdown.damage} in 1`,
    );
  });

  test('a grab is not said to pass a block that would stop it', () => {
    const hint = (held) => {
      const { fight } = new Arena({
        hero: { relics: held },
        foes: [{ id: 'wraith', intents: monsters.get('wraith').intents }],
      });
      return intentInFull(intentFacts(fight, fight.front));
    };
    expect([[], ['anchor']].map((held) => hint(held).includes('through any block'))).toEqual([true, false]);
  });
});

describe('hindsight', () => {
  const doomed = (hero, left = 200) =>
    new Arena({ hero: { health: 5, ...hero }, foes: [{ ...brute(40), left }], length: 1 }).fight;

  test('finds a quick move that makes another safe', () =>
    expect(escapeFrom(doomed({ moves: ['iron-skin+'] }, 22))).toEqual(['iron-skin+', 'attack']));

  test('finds a potion and quick moves that are safe only together', () =>
    expect(
      escapeFrom(
        doomed({
          health: 1,
          guard: 13,
          moves: ['brace', 'iron-skin'],
          potions: ['iron-tonic'],
        }),
      ),
    ).toEqual(['brace', 'iron-skin', 'iron-tonic', 'defend']));

  test('finds nothing where there is nothing', () =>
    expect(escapeFrom(doomed({ moves: ['iron-skin+'] }))).toEqual([]));

  test('is told whole', () => {
    const from = inBattle(setOut({ health: 1, moves: ['iron-skin+'] }), [
      { id: 'wraith', health: 22, maxHealth: 22 },
    ]);
    const lost = choose(from, 'defend');
    expect(campaign.result(lost.known)).toBe('lost');
    expect(linesOf(lost)).toContain('Hindsight: Iron Skin+, then Attack was sure to survive that round');
  });
});
