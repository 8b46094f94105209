import { expect, test } from 'vitest';
import { pick } from '../../source/engine/dice.ts';
import { HERO_IDS, LESSON_COUNT, MAX_DIFFICULTY } from '../../source/game-setup.ts';
import { nameOf } from '../../source/modes/campaign/content/catalog.ts';
import { twistOf } from '../../source/modes/campaign/content/daily-twist.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { changed, choose, diceOf } from '../modes/campaign/runs.ts';
import { newGame, setupOf } from '../support/games.ts';

// What some seeds play. Any change shows as a readable difference: if it is meant, `npm run seeds`
// accepts it, and the revision must be one that has not been released.

const JANUARY = Array.from({ length: 31 }, (_, day) => `${20270101 + day}`);
/** The heroes take these in turn, so that a new hero changes no other's run. */
const LEVELS = [0, 3, 7, MAX_DIFFICULTY];
const foesOf = ({ foes }) => foes.map(({ id, health }) => `${id} ${health}`).join(', ');

/** A run by a player of whims, who is kept alive and made stronger so that every floor is seen. No bot's tuning moves it. */
function run(seed, hero, difficulty) {
  const [dice, whim] = [diceOf(seed), diceOf(`whim ${seed}`)];
  let step = campaign.start(setupOf('campaign', seed, { hero, difficulty }), dice);
  const lines = [
    `campaign --seed ${seed} --hero ${hero} --difficulty ${difficulty}`,
    `  runes ${step.secret.runes}`,
  ];
  let [lost, moves] = [0, 0];
  while (!campaign.result(step.known)) {
    const { stage, map, trail, hero: now } = step.known;
    const choice = pick(whim, campaign.choices(step.known));
    const strength = 14 + 2 * trail.length;
    step = choose(changed(step, { hero: { ...now, strength, health: 900, maxHealth: 1000 } }), choice, dice);
    const next = step.known.stage;
    if (stage.kind === 'battle') {
      moves++;
      lost += step.events.reduce((sum, event) => sum + (event.type === 'hurt' ? event.damage : 0), 0);
    } else lines.push(`  > ${choice}`);
    for (const [floor, { rooms }] of step.known.map.slice(map.length).entries()) {
      const shown = rooms.map(
        (room) => `${room.kind} (${room.scene ?? room.monsters.join(' ')}) to ${room.exits.join('')}`,
      );
      lines.push(`  map ${map.length + floor + 1}: ${shown.join(' | ')}`);
    }
    if (next.kind === 'battle' && stage.kind !== 'battle') {
      [lost, moves] = [0, 0];
      lines.push(`  floor ${trail.length + 1}: ${foesOf(next)}; damage ${next.scale.damage}%`);
    }
    if (stage.kind === 'battle' && next.kind !== 'battle')
      lines.push(`  ${moves} moves, ${lost} health lost, ${step.known.hero.gold} gold held`);
    if (next.kind === 'reward' || next.kind === 'scene')
      lines.push(`  offers ${campaign.choices(step.known).join(' ')}`);
  }
  return lines;
}

function puzzle(flags, seed, more) {
  const { known } = newGame(setupOf('puzzle', seed, more));
  const { hero, battle } = known.position;
  return [
    `puzzle ${flags}: ${hero.id} ${hero.health} with ${hero.moves.join(' ') || 'no move'} against ${foesOf(battle)}`,
    `  ${solutionOf(known)
      .map(({ move }) => move.name)
      .join(', ')}`,
  ];
}

const CATALOGUE = {
  campaigns: () => [
    ...HERO_IDS.flatMap((hero, index) => run(index + 1, hero, LEVELS[index % LEVELS.length])),
    ...run(JANUARY[0], HERO_IDS[0], 0),
  ],
  puzzles: () => [
    ...[2, 3, 4, 5, 6].flatMap((turns) =>
      [1, 2].flatMap((seed) => puzzle(`--seed ${seed} --turns ${turns}`, seed, { turns })),
    ),
    ...Array.from({ length: LESSON_COUNT }, (_, index) =>
      puzzle(`--lesson ${index + 1}`, 0, { lesson: index + 1 }),
    ).flat(),
  ],
  dailies: () => [
    ...JANUARY.map((day) => `campaign on ${day}: ${nameOf(twistOf(day))}`),
    ...JANUARY.slice(0, 7).flatMap((day) => puzzle(`on ${day}`, day, { turns: 4 })),
  ],
};

test.each(Object.keys(CATALOGUE))('the seeds play the %s that the catalogue lists', (name) =>
  expect(`${CATALOGUE[name]().join('\n')}\n`).toMatchFileSnapshot(
    `revision-${campaign.revision}/${name}.txt`,
  ),
);
