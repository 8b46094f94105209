// Every twist must do what it says for every kit, at every level.
import { describe, expect, test } from 'vitest';
import { MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import { begin } from '../../../source/modes/campaign/battle/round.ts';
import { KITS } from '../../../source/modes/campaign/content/kits.ts';
import { TWISTS } from '../../../source/modes/campaign/content/twists.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { fightOn } from '../../../source/modes/campaign/run/battles.ts';
import { prizeOffer } from '../../../source/modes/campaign/run/offers.ts';
import { roomKinds } from '../../../source/modes/campaign/run/rooms/index.ts';
import { newHero, offersIn } from '../../../source/modes/campaign/run/rules.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import { termsOf } from '../../../source/modes/campaign/run/terms.ts';
import { atScene, changed, choose, diceOf, inBattle, seeds, setOut } from './runs.ts';

const START = setOut();
const LEVELS = [0, ...seeds(MAX_DIFFICULTY)];

function runWith(kit, difficulty: number, twists: string[], more = {}) {
  const hero = { ...newHero(kit.hero, kit.id), ...more };
  return changed(START, { hero, run: { ...START.known.run, difficulty, twists } });
}

/** The terms of a run, and the statuses that the hero and a monster begin a fight with. */
function figuresOf({ known }): Record<string, number> {
  const { hero, front } = begin(fightOn(known, known.hero, 0, ['wolf']), ['wolf']);
  const statuses = Object.entries({ hero, front }).flatMap(([name, { effects }]) =>
    effects.flatMap(({ status, count }) => (status ? [[`${name} ${status.id}`, count]] : [])),
  );
  // A twist may take resting away, which is a different amount at each level. Camps have their own test.
  const { rest: _, ...terms } = termsOf(known);
  return { ...terms, ...Object.fromEntries(statuses) };
}

function changesBy(twist: string, kit, level: number) {
  const [before, after] = [[], [twist]].map((twists) => figuresOf(runWith(kit, level, twists)));
  return Object.entries(after).flatMap(([name, figure]) => {
    const change = Number(figure) - Number(before[name] ?? 0);
    return change === 0 ? [] : [`${name} ${change}`];
  });
}

describe.each(TWISTS)('$id', ({ id }) => {
  const everyStart = KITS.flatMap((kit) =>
    LEVELS.map((level) => ({ kit, level, name: `${kit.id} at ${level}` })),
  );

  test('changes as much for every kit and level', () => {
    const usual = changesBy(id, KITS[0], 0);
    for (const { kit, level, name } of everyStart) expect(changesBy(id, kit, level), name).toEqual(usual);
  });

  test('leaves no camp that offers a hurt hero a rest worth nothing', () => {
    for (const { kit, level, name } of everyStart) {
      const offers = offersIn(atScene(runWith(kit, level, [id], { health: 1 }), 'camp').known);
      expect(
        offers.filter(({ empty }) => empty),
        name,
      ).toEqual([]);
    }
  });

  test('leaves a prize that can be taken in every reward', () => {
    const dice = diceOf(id);
    for (const { kit, level, name } of everyStart) {
      // This hero can use neither another upgrade nor another potion.
      const sated = { moves: kit.moves.map((move) => `${move}+`), potions: Array(3).fill('elixir') };
      for (const { spoils } of roomKinds.all.filter((kind) => kind.spoils)) {
        const run = new Run(runWith(kit, level, [id], sated), dice);
        expect(
          spoils(run).some((prize) => !prizeOffer(run, prize).lockedBy),
          name,
        ).toBe(true);
      }
    }
  });
});

test.each([0, 1])(
  'on a Forced March at level %i, a win heals the Masher 8, and a camp offers no rest',
  (level) => {
    const kit = KITS.find(({ hero }) => hero === 'masher');
    const start = runWith(kit, level, ['forced-march'], { health: 10 });
    const { events } = choose(inBattle(start, [{ id: 'wolf', health: 1 }]), 'attack');
    expect(events.filter(({ type, by }) => type === 'healed' && by === null)).toMatchObject([{ amount: 8 }]);
    expect(campaign.choices(atScene(start, 'camp').known)).not.toContain('rest');
  },
);
