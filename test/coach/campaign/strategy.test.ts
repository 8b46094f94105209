import { describe, expect, test } from 'vitest';
import { campaignBots } from '../../../source/coach/campaign/bots.ts';
import { weighRoutes } from '../../../source/coach/campaign/routes.ts';
import { savingOf } from '../../../source/coach/campaign/strategy.ts';
import { relics } from '../../../source/modes/campaign/content/catalog.ts';
import { LANES } from '../../../source/modes/campaign/run/map.ts';
import { newHero } from '../../../source/modes/campaign/run/rules.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import { atScene, diceOf, setOut } from '../../modes/campaign/runs.ts';
import { positions } from '../../support/talk.ts';

const planner = (known) => campaignBots.planner(known, diceOf(1));
const withHealth = (health?) => {
  const hero = newHero('paladin');
  return setOut({ ...hero, health: health ?? hero.health });
};
const floorsOf = (floors) => floors.map((rooms) => ({ region: 'forest', rooms }));

describe("planner's route", () => {
  test.each([
    [0, 3],
    [3, 0],
  ])('leads a dying hero by lane %i to a camp, and not by a room like it to an elite', (safe, deadly) => {
    const { known } = withHealth(3);
    const rooms = known.map.flatMap((floor) => floor.rooms);
    const room = (kind, lane, exits) => ({ ...rooms.find((one) => one.kind === kind), lane, exits });
    const inLanes = (...row) => row.sort((one, other) => one.lane - other.lane);
    const map = floorsOf([
      [room('fight', 1, [0, 3])],
      inLanes(room('event', safe, [safe]), room('event', deadly, [deadly])),
      inLanes(room('camp', safe, [1]), room('elite', deadly, [1])),
      [room('boss', 1, [])],
    ]);
    expect(planner({ ...known, map, trail: [1] })).toBe(`lane:${safe}`);
  });

  /** Every room leads straight on, and to the next lane. */
  const lattice = (length) => ({
    trail: [],
    map: floorsOf(
      Array.from({ length }, () => LANES.map((lane) => ({ lane, exits: [lane, (lane + 1) % LANES.length] }))),
    ),
  });

  test('is worth its best way on, however far off the prize is', () => {
    const visit = ({ lane }, floor) => ({ health: 0, gain: floor === 2 && lane === 2 ? 100 : 0 });
    expect(weighRoutes(lattice(3), 0, visit)).toEqual([100, 100, 100, 0]);
  });

  test.each([7, 14])('over %i floors visits a room at most once for each health, not each path', (length) => {
    const healths = 5;
    let visits = 0;
    weighRoutes(lattice(length), 1, ({ lane }, _, health) => {
      visits++;
      return { health: 1 + ((health + lane) % healths), gain: 0 };
    });
    expect(visits).toBeGreaterThanOrEqual(length * LANES.length);
    expect(visits).toBeLessThanOrEqual(length * LANES.length * healths);
  });
});

test.each(['greedy', 'planner'])('%s rests at a camp when near death, and not when whole', (bot) => {
  // With no guard and little Strength every fight hurts, and with nothing to upgrade the choice is to rest or to train.
  const hero = { maxHealth: 400, guard: 0, strength: 6, moves: ['smite+'] };
  const choiceAt = (health) =>
    campaignBots[bot](atScene(setOut({ ...hero, health }), 'camp').known, diceOf(1));
  expect([choiceAt(3), choiceAt(400)]).toEqual(['rest', 'train']);
});

describe('planner takes the Phoenix Feather', () => {
  const FEATHER = 'phoenix-feather';
  const takes = (known, others) =>
    planner({ ...known, stage: { kind: 'reward', prizes: [...others, FEATHER] } }) === `relic:${FEATHER}`;

  test('before the rare relic that does least in a fight', () => {
    const { known } = withHealth();
    const [weakest] = relics.all
      .filter(({ id, rarity, gain, terms }) => rarity === 'rare' && id !== FEATHER && !gain && !terms)
      .map(({ id }) => ({ id, saves: savingOf(known, { ...known.hero, relics: [id] }) }))
      .sort((one, other) => one.saves - other.saves);
    expect(takes(known, [weakest.id])).toBe(true);
  });

  test('in a fair share of the rewards of real runs', () => {
    const taken = [];
    for (let seed = 1; taken.length < 20; seed++) {
      for (const { known } of positions('campaign', seed)) {
        if (known.stage.kind !== 'reward' || known.hero.relics.includes(FEATHER)) continue;
        const drawn = Run.imagined(known, diceOf(taken.length)).drawRelics('rare', 3);
        taken.push(takes(known, drawn.filter((id) => id !== FEATHER).slice(0, 2)));
      }
    }
    expect(taken.filter(Boolean).length / taken.length).toBeGreaterThanOrEqual(0.15);
  });
});
