import fc from 'fast-check';
import { vi } from 'vitest';
import { campaignBots } from '../../../source/coach/campaign/bots.ts';
import { fillCup } from '../../../source/engine/cup.ts';
import { at } from '../../../source/engine/dice.ts';
import { HERO_IDS, type HeroId, MAX_DIFFICULTY } from '../../../source/engine/mode.ts';
import { settle } from '../../../source/engine/settle.ts';
import { RELIC_IDS, type RelicId } from '../../../source/modes/campaign/content/relics.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { Journey } from '../../../source/modes/campaign/journey.ts';
import type { CampaignStep } from '../../../source/modes/campaign/state.ts';

// Whole runs take a few seconds, and far longer on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

interface Plan {
  readonly seed: number;
  readonly hero: HeroId;
  readonly difficulty: number;
  /** Given at the start, so that odd combinations meet and many runs reach the Wizard. */
  readonly relics: readonly RelicId[];
  /** One choice in this many is made at random, and the rest by the reader. */
  readonly care: number;
}

const plans: fc.Arbitrary<Plan> = fc.record({
  seed: fc.nat(99_999),
  hero: fc.constantFrom(...HERO_IDS),
  difficulty: fc.nat(MAX_DIFFICULTY),
  relics: fc.shuffledSubarray([...RELIC_IDS]),
  care: fc.constantFrom(1, 4, 20),
});

const MOST_STEPS = 2000;

/** Every step of a run, from character select to the ending. */
export function playThrough({ seed, hero, difficulty, relics, care }: Plan): CampaignStep[] {
  const { dice } = fillCup('seedrandom', `${seed}`);
  const whim = fillCup('seedrandom', `whim ${seed}`).dice;
  const first = campaign.start({ mode: 'campaign', seed: `${seed}`, dice: 'seedrandom', difficulty }, dice);
  const chosen = campaign.step(first, `hero:${hero}`, dice);
  const journey = new Journey(chosen, dice);
  for (const relic of relics) journey.gainRelic(relic);

  const steps = [first, chosen, journey.arriveAt(chosen.known.stage)];
  for (let last = at(steps, -1); !campaign.result(last.known); last = at(steps, -1)) {
    if (steps.length > MOST_STEPS) throw new Error('The run does not end');
    const bot = whim(1, care) === 1 ? campaignBots.random : campaignBots.reader;
    steps.push(...settle(campaign, campaign.step(last, bot(last.known, whim), dice), dice));
  }
  return steps;
}

/** Checks a property of whole runs, on the same runs every time. */
export function forRuns(count: number, check: (steps: CampaignStep[], plan: Plan) => void): void {
  fc.assert(
    fc.property(plans, (plan) => check(playThrough(plan), plan)),
    { seed: 1, numRuns: count },
  );
}
