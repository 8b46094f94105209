import type { BotName } from '../../source/coach/bot.ts';
import { campaignBots } from '../../source/coach/campaign/bots.ts';
import { adviseCampaign } from '../../source/coach/campaign/planner.ts';
import { fillCup } from '../../source/engine/cup.ts';
import { at } from '../../source/engine/dice.ts';
import { AUTOMATIC, type HeroId } from '../../source/engine/mode.ts';
import { ROAD_IDS, type RoadId } from '../../source/modes/campaign/content/regions.ts';
import type { RelicId } from '../../source/modes/campaign/content/relics.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { Journey } from '../../source/modes/campaign/journey.ts';
import type { CampaignKnown, CampaignState } from '../../source/modes/campaign/state.ts';

export interface Trial {
  readonly bot: BotName;
  readonly hero: HeroId;
  readonly difficulty?: number;
  /** Given at the start of the run. */
  readonly relic?: RelicId;
  /** The planner never guesses a rune. */
  readonly steelOnly?: boolean;
}

export interface Outcome {
  readonly hero: HeroId;
  readonly road: RoadId;
  readonly won: boolean;
  readonly floor: number;
  readonly choices: number;
  /** Every choice made in battle. */
  readonly moves: readonly string[];
}

/** Plays the real game once for each seed from `firstSeed` on. The roads take turns. */
export function playRuns(trial: Trial, firstSeed: number, runs: number): Outcome[] {
  return Array.from({ length: runs }, (_, run) => playRun(trial, firstSeed + run));
}

function playRun({ bot, hero, difficulty, relic, steelOnly }: Trial, seed: number): Outcome {
  const { dice } = fillCup('seedrandom', `${seed}`);
  const cup = fillCup('seedrandom', `whim ${seed}`);
  const road = at(ROAD_IDS, seed % ROAD_IDS.length);
  let state: CampaignState = campaign.start(
    { mode: 'campaign', seed: `${seed}`, dice: 'seedrandom', hero, difficulty },
    dice,
  );
  state = campaign.step(state, `path:${road}`, dice);
  if (relic) {
    const journey = new Journey(state, dice);
    journey.gainRelic(relic);
    state = journey.arriveAt(state.known.stage);
  }

  const decide = steelOnly ? planWithSteel : campaignBots[bot];
  const moves: string[] = [];
  // The hero and the road are the first two.
  let choices = 2;
  while (!campaign.result(state.known)) {
    const { stage } = state.known;
    const choice = stage.kind === 'battle' && stage.exchanged ? AUTOMATIC : decide(state.known, cup.dice);
    if (choice !== AUTOMATIC) {
      choices++;
      if (stage.kind === 'battle') moves.push(choice);
    }
    state = campaign.step(state, choice, dice);
  }
  const won = campaign.result(state.known) === 'won';
  return { hero, road, won, floor: state.known.trail.length, choices, moves };
}

function planWithSteel(known: CampaignKnown): string {
  const steel = adviseCampaign(known).worths.filter(({ choice }) => !choice.startsWith('guess:'));
  return at(
    steel.toSorted((one, other) => other.health - one.health),
    0,
  ).choice;
}

/** In percent. */
export function winRate(outcomes: readonly Outcome[]): number {
  return (100 * outcomes.filter(({ won }) => won).length) / outcomes.length;
}
