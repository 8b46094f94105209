import { statuses } from '../../../source/modes/campaign/content/catalog.ts';
import { grabs } from '../../../source/modes/campaign/content/define.ts';
import { archer, brute, DEFEND, hit, WAIT } from './arena.ts';
import { holdToWords } from './promises.ts';

holdToWords('statuses', statuses.all, (given) => given, {
  poison: () => [
    {
      foes: [{ has: { poison: 4 } }, { has: { poison: 2 } }],
      after: [WAIT],
      turn: WAIT,
      does: { A: -4, B: -2 },
    },
    { foes: [{ ...brute(), left: 4, has: { poison: 4 } }], turn: WAIT, does: { A: -4, order: 'BCDE' } },
  ],
  burn: () => [
    { foes: [{ has: { burn: 9 } }], turn: WAIT, does: { A: -9, 'A burn': -5 } },
    { foes: [{ left: 5, has: { burn: 9 } }], act: hit(5), does: { A: -5, order: 'BCDE', 'B burn': 9 } },
  ],
  venom: ([drop]) => ({
    has: { venom: 4 },
    block: 9,
    turn: WAIT,
    does: { you: -4, 'you venom': -drop, block: -9 },
  }),
  might: () => ({
    has: { might: 3 },
    foes: [{ ...brute(5, 2), has: { might: 1 } }],
    turn: hit(10, {}, 2),
    does: { A: -26, you: -12 },
  }),
  weak: () => [
    { has: { weak: 2 }, turn: hit(11), does: { A: -5, 'you weak': -1 } },
    {
      foes: [
        { ...brute(), has: { weak: 1 } },
        { ...archer(), has: { weak: 1 } },
      ],
      turn: WAIT,
      does: { you: -10, 'A weak': -1, 'B weak': -1 },
    },
  ],
  exposed: ([percent]) => ({
    foes: [{ left: 2000, has: { exposed: 2, poison: 100 } }],
    turn: hit(100),
    does: { A: -2 * (100 + percent), 'A exposed': -1 },
  }),
  steeled: () => ({
    foes: [{ left: 2000, has: { steeled: 2, poison: 40 } }],
    turn: hit(101),
    does: { A: -51 - 20, 'A steeled': -1 },
  }),
  armour: () => [
    {
      foes: [{ has: { armour: 3, poison: 2, burn: 1 } }],
      turn: hit(10, {}, 2),
      does: { A: -17, 'A burn': -1 },
    },
    { foes: [{ has: { armour: 3 } }], act: hit(2), does: {} },
  ],
  shield: () => [
    { foes: [{ has: { shield: 9, poison: 2 } }], turn: hit(4), does: { A: -2, 'A shield': -4 } },
    { has: { shield: 6 }, foes: [brute()], turn: WAIT, does: { you: -4, 'you shield': -6 } },
    { has: { shield: 6 }, foes: [{ intents: [grabs(5, 5)] }], turn: WAIT, does: { you: -5 } },
  ],
  thorns: () => [
    { foes: [{ has: { thorns: 3, poison: 1 } }], turn: hit(10, {}, 2), does: { A: -21, you: -6 } },
    { has: { thorns: 2 }, foes: [brute(), archer()], turn: WAIT, does: { you: -20, A: -2, B: -2 } },
    { has: { thorns: 2 }, foes: [{ has: { thorns: 3 } }], act: hit(10), does: { A: -10, you: -3 } },
  ],
  regrowth: () => ({ foes: [{ has: { regrowth: 4 } }], turn: hit(10), does: { A: -6 } }),
  stunned: () => [
    { foes: [{ ...brute(), has: { stunned: 2 } }], turn: WAIT, does: { 'A stunned': -1 } },
    {
      foes: [{ ...brute(), has: { stunned: 2 } }],
      after: [WAIT],
      turn: WAIT,
      does: { you: -10, 'A stunned': -1 },
    },
  ],
  dodge: () => [
    { has: { dodge: 2 }, foes: [brute(), archer(1, 3)], turn: WAIT, does: { you: -3, 'you dodge': -1 } },
    { has: { dodge: 2 }, foes: [brute()], after: [WAIT], turn: WAIT, does: { you: -10, 'you dodge': -1 } },
  ],
  confused: () => [
    { foes: [{ ...brute(), has: { confused: 1 } }], turn: WAIT, does: { B: -10, 'A confused': -1 } },
    {
      foes: [{ ...brute(), has: { confused: 1 } }],
      length: 1,
      turn: WAIT,
      does: { you: -10, 'A confused': -1 },
    },
  ],
  charged: () => [
    { has: { charged: 7 }, after: [WAIT], act: hit(10, {}, 2), does: { A: -27, 'you charged': -7 } },
    { has: { charged: 7 }, act: DEFEND, does: { A: -10 } },
  ],
  primed: () => ({
    foes: [{}, { left: 5, has: { primed: 8 } }],
    act: hit(5, { reach: 'second' }),
    does: { A: -8, B: -5, C: -8, order: 'ACDE' },
  }),
  'ward-broken': () => ({
    foes: [{ id: 'wizard', has: { 'ward-broken': 2 } }],
    turn: hit(10),
    does: { A: -10, 'A ward-broken': -1 },
  }),
});
