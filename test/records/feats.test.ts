import { describe, expect, test } from 'vitest';
import { pick } from '../../source/engine/dice.ts';
import { withAutomaticSteps } from '../../source/engine/mode.ts';
import { monsters } from '../../source/modes/campaign/content/catalog.ts';
import { isFirstKit, KITS } from '../../source/modes/campaign/content/kits.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { Chronicle } from '../../source/modes/feats/chronicle.ts';
import { FEATS, featsOf, kitsClosed, nearestFeat, progressOf } from '../../source/records/feats/index.ts';
import { numbersIn, STRIKE } from '../modes/campaign/arena.ts';
import { diceOf, inBattle, randomRun, seeds, setOut } from '../modes/campaign/runs.ts';
import { amount } from '../support/amount.ts';
import { setupOf } from '../support/games.ts';
import { type Room, type Script, storyFrom } from './hand-made.ts';

const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const foe = (health: number, more = {}, id = 'leech') => ({ id, health, maxHealth: 1000, ...more });
const blow = (size: number) => ({ blow: { min: size, max: size } });
const FRAIL = foe(1);
const STURDY = foe(1000);
/** A boss in its last phase, which is no longer Steeled and whose countdown is far off. */
const king = (health: number, more = {}) => foe(health, { timer: 99, counts: {}, ...more }, 'lich');
const striking = (size: number) => ({ strength: size, weapon: 0 });

const fight = (room: Room, hero?: Script['hero']): Script => ({ rooms: [room], hero });
const EASY: Room = { foes: [FRAIL], play: ['attack'] };
const BOSS: Room = { kind: 'boss', foes: [king(1)], play: ['attack'] };
const UNFINISHED_BOSS: Room = { ...BOSS, foes: [king(STRIKE + 1)] };
const victory = (setup?: Script['setup']): Script => ({ rooms: [BOSS], final: true, setup });
const wizard = (play: string[], health = 1000): Script => ({
  rooms: [{ kind: 'boss', foes: [foe(health, {}, 'wizard')], play }],
});
/** The last form, whose fall ends the run. Its rune is the third. */
const undying = (play: string[]): Script => ({
  rooms: [{ kind: 'boss', foes: [foe(1, {}, 'wizard-undying')], play }],
  final: true,
});

/** For each feat, a game that earns it if `earns` is 1, and just fails to if it is 0. It gets the text's numbers. */
const GAMES: Record<string, (earns: number, numbers: number[]) => Script> = {
  'giant-killer': (earns) => fight(earns ? BOSS : UNFINISHED_BOSS),
  'pitts-own': (earns) => fight(BOSS, { id: earns ? 'masher' : 'paladin' }),
  'an-audience': (earns) =>
    earns ? wizard([]) : fight({ foes: [foe(9, {}, 'apprentice')], play: ['attack'] }),
  daybreak: (earns) => ({ rooms: [earns ? BOSS : UNFINISHED_BOSS], final: true }),
  'hard-road': (earns, [level]) => victory({ difficulty: level - 1 + earns }),
  'top-of-the-ladder': (earns, [level]) => victory({ difficulty: level - 1 + earns }),
  'a-days-work': (earns) => victory({ daily: earns === 1 }),
  'house-rules': (earns, [bosses, twists]) => ({
    rooms: times(bosses, BOSS),
    setup: { twists: ['powder-day', 'blood-moon', 'gold-rush'].slice(0, twists - 1 + earns) },
  }),
  teetotal: (earns) => ({
    rooms: [{ ...EASY, play: [...times(1 - earns, 'use:healing-potion'), 'attack'] }, BOSS],
    hero: { potions: ['healing-potion'] },
    final: true,
  }),
  sleepless: (earns) => ({ rooms: [{ kind: 'camp', play: [earns ? 'train' : 'rest'] }, BOSS], final: true }),
  'steel-alone': (earns) => undying([...times(1 - earns, 'guess:3'), 'attack']),
  'rune-reader': (earns, [wards]) =>
    wizard([...times(1 - earns, ['wrong', 'defend']), ...times(wards, ['right', 'defend'])].flat()),
  'big-game': (earns, [elites]) => ({
    rooms: [EASY, ...times(elites - 1 + earns, { ...EASY, kind: 'elite' })],
  }),
  'bait-and-switch': (earns, [rounds]) =>
    fight(
      {
        foes: [STURDY, ...times(rounds, foe(STRIKE))],
        play: [...times(rounds - 1 + earns, ['swap', 'attack']).flat(), 'attack'],
      },
      { focus: 12 },
    ),
  'works-like-a-charm': (earns, [fallen]) => ({
    rooms: [EASY, { foes: times(fallen, foe(STRIKE)), play: times(fallen, 'attack') }],
    hero: { charms: { [earns ? 'attack' : 'defend']: 'sturdy' } },
  }),
  'charm-bracelet': (earns, [count]) => {
    const held = ['smite', 'hook', 'jab', 'brace'];
    const charmed = ['attack', 'defend', ...held].slice(0, count - 1 + earns);
    return fight(
      { foes: [STURDY], play: ['attack'] },
      { moves: held, charms: Object.fromEntries(charmed.map((move) => [move, 'sturdy'])) },
    );
  },
  'deep-pockets': (earns, [gold]) => fight({ foes: [STURDY], play: ['attack'] }, { gold: gold - 1 + earns }),
  'master-of-arms': (earns) =>
    fight(
      { kind: 'camp', play: [earns ? 'upgrade:brace' : 'train'] },
      { moves: ['smite+', 'hook+', 'jab+', 'brace'] },
    ),

  'quick-hands': (earns) =>
    fight(
      { foes: [STURDY], play: earns ? ['move:jab', 'move:flurry'] : ['move:flurry', 'move:jab'] },
      { moves: ['smite', 'jab', 'flurry'] },
    ),
  'friendly-fire': (earns) =>
    fight(
      { foes: [earns ? FRAIL : foe(100), foe(1, {}, 'puffball'), foe(5), STURDY], play: ['move:lance'] },
      { moves: ['smite', 'lance'], ...striking(0) },
    ),
  'stone-wall': (earns, [damage]) => fight({ foes: [foe(1000, blow(damage - 1 + earns))], play: ['defend'] }),
  bonfire: (earns, [fallen]) =>
    fight({
      foes: [STURDY, ...times(fallen - 1 + earns, foe(3, { counts: { burn: 3 } }))],
      play: ['defend'],
    }),
  'not-a-scratch': (earns) =>
    fight({ kind: 'elite', foes: [foe(STRIKE + 1, blow(3 - earns))], play: ['attack', 'attack'] }),
  'last-orders': (earns, [drinks]) =>
    fight(
      {
        foes: [foe(STRIKE, {}, 'wolf')],
        play: [...times(drinks - 1 + earns, ['use:healing-potion', 'defend']).flat(), 'attack'],
      },
      { potions: times(drinks, 'healing-potion') },
    ),
  'snake-eyes': (earns) =>
    fight({
      foes: [FRAIL, foe(1, {}, 'snapper'), STURDY],
      dice: [1, 2 - earns, 4],
      play: ['attack', 'attack'],
    }),
  'four-in-a-row': (earns, [length]) =>
    fight({ foes: [...times(length - 2, FRAIL), earns ? FRAIL : STURDY, STURDY], play: ['attack'] }),
  overkill: (earns, [damage]) =>
    fight({ foes: [foe(2 - earns), STURDY], play: ['attack'] }, striking(damage + 1)),
  haymaker: (earns, [damage]) => fight({ foes: [STURDY], play: ['attack'] }, striking(damage - 1 + earns)),
  'clean-sweep': (earns, [fallen]) =>
    fight({ foes: [...times(fallen - 1, FRAIL), foe(STRIKE - fallen + 2 - earns)], play: ['attack'] }),
  blitz: (earns, [rounds]) =>
    fight({
      kind: 'boss',
      foes: [king(STRIKE * rounds + 1 - earns)],
      play: times(rounds + 1 - earns, 'attack'),
    }),
  pacifist: (earns) => fight({ foes: [foe(6)], play: ['defend', earns ? 'defend' : 'attack'] }),
  'no-guard': (earns) =>
    fight({ kind: 'boss', foes: [king(STRIKE + 1)], play: [earns ? 'attack' : 'defend', 'attack'] }),
  flawless: (earns) =>
    fight({ kind: 'boss', foes: [king(STRIKE + 1, blow(3 - earns))], play: ['attack', 'attack'] }),
  'by-a-thread': (earns, [health]) => fight(EASY, { health: health + 1 - earns }),
  'palace-coup': (earns) =>
    fight(
      { kind: 'boss', foes: [king(1000, blow(9)), foe(10 - earns)], play: ['move:goad'] },
      { moves: ['smite', 'goad'] },
    ),
  regicide: (earns) => fight({ kind: 'boss', foes: [foe(10), king(STRIKE - 9 - earns)], play: ['attack'] }),
  'back-row-first': (earns, [fallen]) =>
    fight(
      { foes: [STURDY, ...times(fallen - 1 + earns, foe(STRIKE))], play: ['move:sweep'] },
      { moves: ['smite', 'sweep'], ...striking(STRIKE) },
    ),
  'slow-death': (earns, [damage]) =>
    fight({ foes: [foe(1000, { counts: { poison: damage - 1 + earns } })], play: ['defend'] }),
  prickly: (earns) =>
    fight({ foes: [foe(STRIKE + 4 - earns, blow(0)), STURDY], has: { thorns: 3 }, play: ['attack'] }),
  heckler: (earns, [chants]) =>
    fight(
      { foes: [foe(1000, {}, 'goblin-brute')], play: times(chants * CYCLE - 1 + earns, 'attack') },
      striking(100),
    ),
  'wait-your-turn': (earns, [blows]) =>
    fight(
      {
        foes: [STURDY],
        play: times(blows - 1 + earns, ['move:tumble', 'defend', 'defend', 'defend', 'defend']).flat(),
      },
      { moves: ['smite', 'tumble'] },
    ),
  'hot-streak': (earns, [sixes]) =>
    fight({ foes: [STURDY], dice: [...times(sixes - 1, 6), 5 + earns, 6], play: times(sixes + 1, 'attack') }),
  'stop-thief': (earns) =>
    fight(
      { foes: [foe(STRIKE + 1, blow(2 + earns), 'goblin-thief')], play: ['attack', 'attack'] },
      { potions: ['healing-potion'] },
    ),
  'stay-down': (earns) =>
    fight({
      foes: [foe(1, {}, 'skeleton'), foe(earns ? 1 : STRIKE - 2, { maxHealth: 2 }, 'skeleton')],
      play: times(2 - earns, 'attack'),
    }),
};

/** A Brute's intents, the last of which is its chant. */
const CYCLE = monsters.get('goblin-brute').intents.length;

const storyFor = (id: string, earns: number) =>
  storyFrom(GAMES[id](earns, numbersIn(FEATS.find((feat) => feat.id === id).text)));
const idsOf = (chronicle) => featsOf(chronicle).map(({ id }) => id);

describe.each(FEATS)('$id', (feat) => {
  test('is earned by a game that does it', () => expect(idsOf(storyFor(feat.id, 1))).toContain(feat.id));
  test('is not earned by one that just fails to', () =>
    expect(idsOf(storyFor(feat.id, 0))).not.toContain(feat.id));
});

test('there are at least 30, each with its own id and name, and a text that fits a row', () => {
  expect(FEATS.length).toBeGreaterThanOrEqual(30);
  expect(new Set(FEATS.flatMap(({ id, name }) => [id, name])).size).toBe(2 * FEATS.length);
  expect(FEATS.filter(({ text, name }) => text.length > 60 || name.length > 18)).toEqual([]);
});

test('a custom run earns only the feats that no twist makes cheap', () => {
  const script = {
    rooms: GAMES['palace-coup'](1, []).rooms.map((room) => ({ ...room, play: [...room.play, 'attack'] })),
    hero: { moves: ['smite', 'goad'], ...striking(800) },
    final: true,
  };
  expect(idsOf(storyFrom(script))).toEqual(
    expect.arrayContaining(['palace-coup', 'giant-killer', 'daybreak']),
  );
  expect(idsOf(storyFrom({ ...script, setup: { twists: ['blood-moon'] } }))).toEqual(['palace-coup']);
});

test('the nearest feat is the one that was just missed, and never one that is earned', () => {
  const chronicle = storyFor('haymaker', 0);
  const [damage] = numbersIn(FEATS.find(({ id }) => id === 'haymaker').text);
  const { feat, note } = nearestFeat(chronicle, new Set());
  expect([feat.id, note]).toEqual(['haymaker', `${damage - 1} of ${damage} damage`]);
  const other = nearestFeat(chronicle, new Set(['haymaker'])).feat;
  expect(progressOf(other, chronicle).share).toBeLessThan(0.5);
  expect(nearestFeat(chronicle, new Set(FEATS.map(({ id }) => id)))).toBeUndefined();
});

test("a feat opens a kit that is not a hero's first, and that no other feat opens", () => {
  const opened = FEATS.flatMap(({ opens }) => opens ?? []).sort();
  const others = KITS.filter((kit) => !isFirstKit(kit)).map(({ id }) => id);
  expect(opened).toEqual(others.filter((id) => opened.includes(id)).sort());
  expect([...kitsClosed(new Set(['bonfire'])).keys()].sort()).toEqual(
    opened.filter((id) => id !== 'torchbearer'),
  );
});

test.each([
  'knife-thrower',
  'puppeteer',
  'bulwark',
  'torchbearer',
  'iron-shirt',
  'drunken-master',
  'gambler',
  'steelworker',
])('the kit %s is closed at first', (id) => expect(kitsClosed(new Set()).has(id)).toBe(true));

test('Gentle Road is no way to House Rules', () => {
  const script = GAMES['house-rules'](1, [2, 3]);
  expect(idsOf(storyFrom({ ...script, setup: { twists: [...script.setup.twists, 'gentle-road'] } }))).toEqual(
    [],
  );
});

test('Friendly Fire counts a Wolf that kills another Wolf', () => {
  const confused = foe(1000, { ...blow(5), counts: { confused: 9 } }, 'wolf');
  const foes = [confused, foe(5, {}, 'wolf'), foe(5, {}, 'wolf')];
  const chronicle = storyFrom(fight({ foes, play: ['defend', 'defend'] }));
  expect(chronicle.fights[0].rounds.flatMap(({ hits }) => hits.filter(({ kills }) => kills))).toMatchObject(
    times(2, { by: 'wolf', target: 'wolf' }),
  );
  expect(idsOf(chronicle)).toContain('friendly-fire');
});

describe('Hot Streak, after three turns on a 6', () => {
  const isEarned = (play: string[], revisions: number[] = [], last = STURDY) => {
    const room = { foes: [last], dice: times(8, 6), play: [...times(3, 'defend'), ...play] };
    const script = fight(room, { moves: ['smite', 'flip', 'jab'], ...striking(0) });
    return idsOf(storyFrom({ ...script, revisions })).includes('hot-streak');
  };

  test('waits for the fourth turn to end', () => {
    expect(isEarned(['move:jab'])).toBe(false);
    expect(isEarned(['move:jab', 'attack'])).toBe(true);
    expect(isEarned(['move:flip', 'attack'])).toBe(false);
  });

  test('is earned by a quick move that ends the fight', () =>
    expect(isEarned(['move:jab'], [], foe(8, {}, 'wolf'))).toBe(true));

  test('stays with a game of revision 3 that had it for a quick move, even if that game is played on', () => {
    expect(isEarned(['move:flip'], times(5, 3))).toBe(true);
    expect(isEarned(['move:flip', 'attack'], times(5, 3))).toBe(true);
    expect(isEarned(['move:flip', 'attack'], times(6, 3))).toBe(false);
  });
});

describe('playing on never takes a feat away', () => {
  /** Gives all that the steps earned. */
  function follow(steps): string[] {
    const chronicle = new Chronicle(setupOf('campaign'));
    let earned: string[] = [];
    for (const step of steps) {
      chronicle.add({ beats: [step] });
      const now = idsOf(chronicle);
      expect(earned.filter((id) => !now.includes(id))).toEqual([]);
      earned = now;
    }
    return earned;
  }

  test('in whole runs', () => {
    const earned = new Set(seeds(amount(7, 20)).flatMap((seed) => follow(randomRun(seed))));
    expect(earned.size).toBeGreaterThan(5);
  });

  test('in fights full of sixes and of quick moves that change them', () => {
    const hero = setOut({ moves: ['smite', 'flip', 'juggle', 'throwing-axe'], focus: 0 });
    const earned = seeds(amount(40, 400)).flatMap((seed) => {
      const dice = diceOf(seed);
      const steps = [inBattle(hero, [STURDY], times(8, 6))];
      for (const _ of seeds(12)) {
        const choice = pick(dice, campaign.choices(steps.at(-1).known));
        steps.push(...withAutomaticSteps(campaign, campaign.step(steps.at(-1), choice, dice), dice));
      }
      return follow(steps);
    });
    expect(earned).toContain('hot-streak');
  });
});
