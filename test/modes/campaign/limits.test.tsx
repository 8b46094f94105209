import * as v from 'valibot';
import { expect, test } from 'vitest';
import { AUTOMATIC } from '../../../source/engine/mode.ts';
import { LIMITS } from '../../../source/modes/campaign/battle/limits.ts';
import { relics, statuses } from '../../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { campaignSchema } from '../../../source/modes/campaign/stored/schema.ts';
import { amount } from '../../support/amount.ts';
import { mount } from '../../support/app.tsx';
import { setupOf } from '../../support/games.ts';
import { diceOf, inBattle, randomRun, setOut } from './runs.ts';

const { health, stat, count } = LIMITS;
const accepts = (known) => v.is(campaignSchema.known, known);
const everyStatus = Object.fromEntries(statuses.ids.map((id) => [id, count]));

/** Every figure of a state at its limit. With `frail`, its monsters are about to fall instead. */
function atTheLimits({ known, ...step }, frail) {
  const hero = {
    ...known.hero,
    health,
    maxHealth: health,
    strength: stat,
    weapon: stat,
    guard: stat,
    gold: count,
    relics: relics.ids,
  };
  hero.potions = Array(LIMITS.potions).fill('elixir');
  const foes = known.stage.foes?.map((foe) => ({
    ...foe,
    ...{ health: frail ? 1 : health, maxHealth: health, turns: count, timer: count, wounds: count },
    ...{
      loot: 'elixir',
      counts: frail ? {} : { armour: count, shield: count, regrowth: count, burn: 1, might: count },
    },
  }));
  const stage = foes
    ? {
        ...known.stage,
        foes,
        scale: LIMITS.scale,
        round: count,
        nextSerial: count,
        block: count,
        counts: { ...everyStatus, venom: 1 },
      }
    : known.stage;
  return {
    ...step,
    known: { ...known, hero, stage, totals: { turns: count, kills: count, bestMash: count } },
  };
}

const STATES = amount([3], [3, 5])
  .flatMap(randomRun)
  .filter(
    ({ known }, index) =>
      known.hero &&
      !known.stage.exchanged &&
      !campaign.result(known) &&
      (known.stage.kind !== 'battle' || index % 5 === 0),
  );

/** Some states of every kind. */
const SAMPLE = STATES.filter(
  (state, index) =>
    index % amount(9, 1) === 0 ||
    state === STATES.find(({ known }) => known.stage.kind === state.known.stage.kind),
);

test('from a state at every limit, each choice leads to one that is accepted too', () => {
  expect(new Set(SAMPLE.map(({ known }) => known.stage.kind)).size).toBe(5);
  for (const [index, state] of SAMPLE.entries()) {
    const from = atTheLimits(state, index % 2 === 0);
    expect(accepts(from.known)).toBe(true);
    for (const choice of campaign.choices(from.known)) {
      const steps = [campaign.step(from, choice, diceOf(index))];
      if (steps[0].known.stage.exchanged) steps.push(campaign.step(steps[0], AUTOMATIC, diceOf(index)));
      for (const { known, events } of steps) {
        v.parse(campaignSchema.known, known);
        v.parse(v.array(campaignSchema.event), events);
      }
    }
  }
});

test('a state past a limit is refused', () => {
  const { known } = inBattle(setOut(), [{ id: 'wolf' }]);
  const [foe] = known.stage.foes;
  const doctored = [
    { hero: { ...known.hero, strength: stat + 1 } },
    { hero: { ...known.hero, maxHealth: health + 1 } },
    { stage: { ...known.stage, foes: [{ ...foe, maxHealth: health + 1 }] } },
    { stage: { ...known.stage, counts: { might: count + 1 } } },
  ];
  expect([{}, ...doctored].map((change) => accepts({ ...known, ...change }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

/** The app, on a game that stands at some state. */
function showing(setup, change) {
  const { saved } = mount({ setup });
  const { beats } = saved.game.turn;
  saved.game.turn = { ...saved.game.turn, beats: [{ events: [], known: change(beats.at(-1).known) }] };
  return mount({ route: { page: 'play', saved } });
}

test('every screen can draw a state at the limits', () => {
  const kinds = new Map(STATES.map((state) => [state.known.stage.scene ?? state.known.stage.kind, state]));
  for (const state of kinds.values()) {
    const app = showing(setupOf('campaign'), () => atTheLimits(state, false).known);
    expect(app.press('j').frame.split('\n')).toHaveLength(24);
    expect(app.press('i').frame).toContain('Inspect');
  }
});

test.each([99_999, 123_456, 1_000_020])('Masher can draw %i health', (figure) =>
  expect(showing(setupOf('masher'), (known) => ({ ...known, health: figure, peak: figure })).frame).toContain(
    `${figure}`,
  ),
);
