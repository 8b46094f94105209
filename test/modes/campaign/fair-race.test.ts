import { expect, test } from 'vitest';
import { pick } from '../../../source/engine/dice.ts';
import { MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import { KIT_IDS } from '../../../source/modes/campaign/content/kits.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { currentRoom } from '../../../source/modes/campaign/run/map.ts';
import { amount } from '../../support/amount.ts';
import { setupOf } from '../../support/games.ts';
import { changed, choose, diceOf } from './runs.ts';

/** Long fights are dear, since Finish is searched for at each turn. */
const STRENGTH = amount(400, 60);

/** The monsters that each room really opened with, for a player of whims who is kept alive. */
function meetings(seed: number, difficulty: number, kit: string) {
  const [dice, whim] = [diceOf(seed), diceOf(`whim ${kit}`)];
  let step = campaign.start(setupOf('campaign', seed, { kit, difficulty }), dice);
  const met = [];
  while (!campaign.result(step.known)) {
    const hero = { ...step.known.hero, strength: STRENGTH, health: 900, maxHealth: 1000 };
    const { stage: before } = step.known;
    step = choose(changed(step, { hero }), pick(whim, campaign.choices(step.known)), dice);
    const { stage, map, trail } = step.known;
    if (stage.kind !== 'battle' || before.kind === 'battle') continue;
    met.push({
      room: `${map[trail.length - 1].region} ${trail.length} ${trail.at(-1)}`,
      roads: [...new Set(map.map(({ region }) => region))].join(),
      monsters: stage.foes.map(({ id, maxHealth }) => `${id} ${maxHealth}`).join(),
      ambushed: stage.foes.length > currentRoom(step.known).monsters.length,
    });
  }
  return met;
}

test.each(amount([MAX_DIFFICULTY], [4, MAX_DIFFICULTY]))(
  'at difficulty %i a room holds the same monsters for every kit, road and way of fighting',
  (difficulty) => {
    const all = KIT_IDS.flatMap((kit) => meetings(difficulty, difficulty, kit));
    const firstIn = (room) => all.find((one) => one.room === room);
    for (const { room, monsters } of all) expect(monsters, room).toBe(firstIn(room).monsters);

    // The players did meet in ambushed rooms, and by different roads.
    const meetingsByOtherRoads = all.filter(
      ({ room, roads, ambushed }) => ambushed && roads !== firstIn(room).roads,
    );
    expect(meetingsByOtherRoads.length).toBeGreaterThan(10);
  },
);

test('another seed has other monsters', () =>
  expect(meetings(1, 2, 'cutthroat')[0].monsters).not.toBe(meetings(2, 2, 'cutthroat')[0].monsters));
