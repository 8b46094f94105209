import { describe, expect, test } from 'vitest';
import { priceOf } from '../../../source/modes/campaign/battle/actions.ts';
import { onDie } from '../../../source/modes/campaign/battle/dice.ts';
import { CATALOG, charms, moves } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { FIGHT } from '../../../source/modes/campaign/run/rooms/fight.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import { Arena, brute, GUARD, pays, STRENGTH, STRIKE } from './arena.ts';
import { holdToWords } from './promises.ts';
import { changed, choose, diceOf, linesOf, setOut } from './runs.ts';

// A case puts the charm on Attack, or on the move that its `on` names. Attack blocks 2.
const block = 2;
const KILLED = 'BCDE';

function equip({ on = 'attack', ...given }, { id }) {
  const held = moves.find(on) ? [on] : [];
  return { ...given, hero: { moves: held, ...given.hero, charms: { [on]: id } } };
}

function costOn(move: string, { id }) {
  const { fight } = new Arena({ hero: { moves: [move], charms: { [move]: id } } });
  const [held] = fight.setting.slots;
  const { focus, cooldown } = priceOf(fight, held);
  return { focus, cooldown, quick: held.quick };
}

holdToWords('charms', charms.all, equip, {
  hooked: () => ({ act: 'attack', does: { order: 'DABCE', D: -STRIKE, block } }),
  shoving: () => ({ act: 'attack', does: { order: 'BACDE', A: -STRIKE, block } }),
  flanking: ([times]) => [
    { act: 'attack', does: { A: -STRIKE, block } },
    { after: ['swap'], act: 'attack', does: { B: -times * STRIKE, block } },
  ],
  echoing: ([most]) => [
    { dice: [most], act: 'attack', does: { A: -2 * onDie(STRIKE, most), block: 2 * block } },
    { dice: [most + 1], act: 'attack', does: { A: -onDie(STRIKE, most + 1), block } },
    {
      dice: [most],
      foes: [{ left: onDie(STRIKE, most) }],
      act: 'attack',
      does: { A: -onDie(STRIKE, most), B: -onDie(STRIKE, most), order: KILLED, block: 2 * block },
    },
  ],
  heavy([percent, longer], charm) {
    expect(costOn('execute', charm).cooldown).toBe(moves.get('execute').cooldown + longer);
    return { on: 'execute', act: 'move:execute', does: { A: -STRIKE - (STRIKE * percent) / 100 } };
  },
  swift([longer], charm) {
    const { focus, cooldown } = moves.get('execute');
    expect(costOn('execute', charm)).toEqual({ focus, cooldown: cooldown + longer, quick: true });
  },
  reckless([health], charm) {
    expect(costOn('ram', charm).focus).toBe(0);
    const arena = new Arena({ hero: { focus: 0, moves: ['ram'], charms: { ram: charm.id } } });
    expect(arena.act('move:ram').you).toBe(-health);
  },
  thrifty([focus], { id }) {
    const diceAfter = (left) => {
      const arena = new Arena({ dice: [4, 2, 3, 5], foes: [{ left }], hero: { charms: { attack: id } } });
      return [arena.turn('attack').focus, arena.fight.dice];
    };
    expect([STRIKE, STRIKE + 1].map(diceAfter)).toEqual([
      [focus, [4, 2, 3]],
      [undefined, [2, 3, 5]],
    ]);
  },
  lucky([pips], { id }) {
    const arena = new Arena({ dice: [4, 1, 2, 3], hero: { charms: { attack: id } } });
    arena.turn('attack');
    expect(arena.fight.dice).toEqual([pips, 2, 3]);
  },
  kindled: ([burn]) => [
    { act: 'attack', does: { A: -STRIKE, 'A burn': burn, block } },
    {
      foes: [{ left: STRIKE - 1 }],
      act: 'attack',
      does: { A: -STRIKE, B: -1, 'B burn': burn, order: KILLED, block, ...pays(1) },
    },
  ],
  venomous: ([poison]) => ({ act: 'attack', does: { A: -STRIKE, 'A poison': poison, block } }),
  skewering: ([percent]) => ({ act: 'attack', does: { A: -STRIKE, B: -(STRIKE * percent) / 100, block } }),
  crushing: ([percent]) => ({
    foes: [{ left: STRIKE - 2 }],
    act: 'attack',
    does: { A: -STRIKE, B: -2 * (1 + percent / 100), order: KILLED, block, gold: pays(2).gold },
  }),
  hungry: ([health]) => [
    { foes: [{ left: STRIKE }], act: 'attack', does: { A: -STRIKE, order: KILLED, you: health, block } },
    { act: 'attack', does: { A: -STRIKE, block } },
  ],
  dazing: ([least]) => [
    { dice: [least], foes: [brute()], turn: 'attack', does: { A: -onDie(STRIKE, least) } },
    { dice: [least - 1], foes: [brute()], turn: 'attack', does: { A: -onDie(STRIKE, least - 1), you: -8 } },
  ],
  sturdy: ([percent]) => ({ act: 'attack', does: { A: -STRIKE, block: block + (GUARD * percent) / 100 } }),
  spiked: () => ({
    on: 'defend',
    foes: [brute()],
    turn: 'defend',
    does: { A: -10 - STRENGTH / 3, focus: 1 },
  }),
  rallying: ([turns]) => ({
    resting: [turns + 1, 1],
    act: 'attack',
    does: { A: -STRIKE, block, rests: '1,0' },
  }),
});

test('a charm does nothing for the moves that do not hold it', () => {
  for (const { id } of charms.all) {
    const given = { dice: [1], foes: [{ ...brute(), left: 5 }, brute()] };
    const charmed = new Arena({ ...given, hero: { moves: ['ram'], charms: { ram: id } } });
    expect(charmed.turn('attack'), id).toEqual(
      new Arena({ ...given, hero: { moves: ['ram'] } }).turn('attack'),
    );
  }
});

test('a move says truly whether it hits, which decides the charms that fit it', () => {
  for (const move of [CATALOG.swap, ...moves.all]) {
    const arena = new Arena({ foes: [brute()] });
    arena.act(move);
    const hit = arena.fight.events.some((event) => event.type === 'hit' && event.kind === 'move');
    expect(hit, move.name).toBe(move.hits);
  }
});

describe('in a run', () => {
  const FULL = { moves: ['smite', 'hook', 'jab', 'sweep+'] };
  const offered = (hero, prizes) => changed(setOut(hero), { stage: { kind: 'reward', prizes } });

  test('a fight offers charms beside a move once the slots are full, and not before', () => {
    const kinds = (hero) =>
      FIGHT.spoils(new Run(setOut(hero), diceOf(1))).map((id) => Boolean(charms.find(id)));
    expect([kinds({ moves: ['smite'] }), kinds(FULL)]).toEqual([
      [false, false, false],
      [false, true, true],
    ]);
  });

  test('a charm can go only on the moves that it fits', () =>
    expect(campaign.choices(offered(FULL, ['swift']).known)).toEqual([
      'charm:swift:on:smite',
      'charm:swift:on:hook',
      'charm:swift:on:sweep',
      'skip',
    ]));

  test('a new charm replaces the old, and an upgrade keeps it', () => {
    const step = choose(offered({ ...FULL, charms: { hook: 'heavy' } }, ['swift']), 'charm:swift:on:hook');
    expect(linesOf(step)).toEqual(['You put Swift on Hook.']);
    const run = new Run(step, diceOf(1));
    run.upgrade(1);
    expect(CATALOG.charmOn(run.hero, 'hook+').id).toBe('swift');
  });

  test('a move that is given up takes its charm with it, and the log says so', () => {
    const step = choose(offered({ ...FULL, charms: { hook: 'heavy' } }, ['ram']), 'move:ram:for:hook');
    expect(step.known.hero.charms).toEqual({});
    expect(linesOf(step)).toEqual(['You give up Hook.', 'You give up Heavy.', 'You take Ram.']);
  });
});
