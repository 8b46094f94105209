// Fits `greedy`'s weights and its table of prizes to today's content, and writes them to tuned.json.
// `npm run tune -- masher` fits only the prizes of the heroes named, and keeps the rest.

import { writeFileSync } from 'node:fs';
import { charmKey } from '../../source/coach/campaign/greedy.ts';
import type { Weights } from '../../source/coach/campaign/score.ts';
import { WEIGHTS } from '../../source/coach/campaign/tactics.ts';
import tuned from '../../source/coach/campaign/tuned.json' with { type: 'json' };
import { at } from '../../source/engine/lists.ts';
import { HERO_IDS, type HeroId } from '../../source/game-setup.ts';
import { BASICS } from '../../source/modes/campaign/battle/basics.ts';
import { begin, emptyFight } from '../../source/modes/campaign/battle/round.ts';
import type { Hero, Position } from '../../source/modes/campaign/battle/state.ts';
import { baseOf, CATALOG, charms, heldMoves } from '../../source/modes/campaign/content/catalog.ts';
import { movePool, relicPool } from '../../source/modes/campaign/run/draws.ts';
import { newHero } from '../../source/modes/campaign/run/rules.ts';
import { type Pool, withPool } from './pool.ts';

const FILE = new URL('../../source/coach/campaign/tuned.json', import.meta.url);
/** Seeds 1 and up are for tuning. The tables in docs/balance.md use others. */
const RUNS_A_HERO = 16;
const FIGHTS_A_PRIZE = 70;
/** Each weight is tried this much larger and this much smaller, in turn. */
const STEPS = [2, 1.5, 1.25];

const rounded = (value: number): number => Number(value.toFixed(2));

async function fitWeights(pool: Pool, positions: readonly Position[]): Promise<Weights> {
  let weights = WEIGHTS;
  let least = at(await pool.fight([{ positions, weights }]), 0);
  for (const step of STEPS) {
    for (const name of Object.keys(weights) as (keyof Weights)[]) {
      const rivals = [step, 1 / step].map((factor) => ({
        ...weights,
        [name]: rounded(weights[name] * factor),
      }));
      const losses = await pool.fight(rivals.map((rival) => ({ positions, weights: rival })));
      if (Math.min(...losses) >= least) continue;
      least = Math.min(...losses);
      weights = at(rivals, losses.indexOf(least));
    }
    console.log(`Steps of ${step}: greedy loses ${least.toFixed(2)} health a fight`);
  }
  return weights;
}

/** The same fight from its start, with the hero changed. */
function refought(position: Position, change: (hero: Hero) => Hero): Position {
  const { hero, battle } = position;
  const fight = emptyFight(CATALOG, { ...change(hero), focus: 0 }, battle, position);
  return begin(
    fight,
    battle.foes.map(({ id }) => id),
  ).save(false);
}

/** The hero without a prize, and with room for it. */
function without(prize: string, hero: Hero): Hero {
  const [skill = '', ...drafted] = hero.moves;
  const others = drafted.filter((id) => baseOf(id) !== baseOf(prize)).slice(0, BASICS.slots - 2);
  return { ...hero, moves: [skill, ...others], relics: hero.relics.filter((id) => id !== prize) };
}

type Change = (hero: Hero) => Hero;
type Pair = readonly [prize: string, lacking: Change, having: Change];

/** Each charm on Attack, on Defend, on the skill, and on the first other move that it fits. */
function charmPairs(id: HeroId): Pair[] {
  const start = newHero(id);
  return charms.all.flatMap((charm) =>
    heldMoves(start).flatMap(({ key, move }): Pair[] => {
      const row = charmKey(charm.id, key, start);
      const place = (hero: Hero): string | undefined =>
        heldMoves(hero).find((held) => charmKey(charm.id, held.key, hero) === row && charm.fits(held.move))
          ?.key;
      const lacking: Change = (hero) => withCharms(hero, (held) => held !== place(hero));
      const having: Change = (hero) => {
        const held = place(hero);
        return held === undefined ? hero : { ...hero, charms: { ...hero.charms, [held]: charm.id } };
      };
      return charm.fits(move) || key === start.moves[1] ? [[row, lacking, having]] : [];
    }),
  );
}

/** The hero with only the charms of some moves. */
function withCharms(hero: Hero, keeps: (move: string) => boolean): Hero {
  return {
    ...hero,
    charms: Object.fromEntries(Object.entries(hero.charms ?? {}).filter(([move]) => keeps(move))),
  };
}

/** The health that each move, relic and charm saves in a fight. What a relic does on being taken is not counted. */
async function fitPrizes(
  pool: Pool,
  id: HeroId,
  all: readonly Position[],
  weights: Weights,
): Promise<Record<string, number>> {
  const own = all.filter(({ hero }) => hero.id === id);
  const sample = Array.from({ length: FIGHTS_A_PRIZE }, (_, index) =>
    at(own, Math.floor((index * own.length) / FIGHTS_A_PRIZE)),
  );
  const bare = { ...newHero(id), moves: [] };
  const skill = at(newHero(id).moves, 0);
  const withSkill =
    (move: string) =>
    (hero: Hero): Hero => ({ ...hero, moves: hero.moves.with(0, move) });
  const pairs: Pair[] = [
    [`${skill}+`, withSkill(skill), withSkill(`${skill}+`)],
    ...movePool(bare)
      .flatMap((move) => [move, `${move}+`])
      .map((move) => {
        const lacking: Change = (hero) => without(move, hero);
        return [
          move,
          lacking,
          (hero: Hero): Hero => ({ ...lacking(hero), moves: [...lacking(hero).moves, move] }),
        ] as const;
      }),
    ...(['common', 'rare', 'boss'] as const)
      .flatMap((rarity) => relicPool(bare, rarity))
      .map((relic) => {
        const lacking: Change = (hero) => ({ ...hero, relics: without(relic, hero).relics });
        return [
          relic,
          lacking,
          (hero: Hero): Hero => ({ ...hero, relics: [...lacking(hero).relics, relic] }),
        ] as const;
      }),
  ];
  pairs.push(...charmPairs(id));
  const lists = pairs.flatMap(([, ...changes]) =>
    changes.map((change) => ({ weights, positions: sample.map((position) => refought(position, change)) })),
  );
  const losses = await pool.fight(lists);
  return Object.fromEntries(
    pairs.map(([prize], index) => [prize, rounded(at(losses, 2 * index) - at(losses, 2 * index + 1))]),
  );
}

const named = process.argv.slice(2);
const heroes = HERO_IDS.filter((id) => named.length === 0 || named.includes(id));
if (heroes.length < new Set(named).size) {
  console.error(`error: expected any of ${HERO_IDS.join(', ')}`);
  process.exit(2);
}

await withPool(async (pool) => {
  const trials = heroes.flatMap((hero) =>
    Array.from(
      { length: RUNS_A_HERO },
      (_, index) => ({ bot: 'planner', hero, difficulty: 2, seed: 1 + index, duels: true }) as const,
    ),
  );
  const positions = (await pool.play(trials)).flatMap(({ fights }) => fights.map(({ position }) => position));
  const weights = named.length > 0 ? WEIGHTS : await fitWeights(pool, positions);
  const prizes: Partial<Record<HeroId, Record<string, number>>> = { ...tuned.prizes };
  for (const hero of heroes) prizes[hero] = await fitPrizes(pool, hero, positions, weights);
  writeFileSync(FILE, `${JSON.stringify({ weights, prizes }, null, 2)}\n`);
});
