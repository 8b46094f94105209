import { type Dice, pick } from '../../../source/engine/dice.ts';
import { withAutomaticSteps } from '../../../source/engine/mode.ts';
import { seededDice } from '../../../source/engine/seeded-dice.ts';
import { MAX_DIFFICULTY } from '../../../source/game-setup.ts';
import type { Foe, Hero } from '../../../source/modes/campaign/battle/state.ts';
import { relics } from '../../../source/modes/campaign/content/catalog.ts';
import { KIT_IDS } from '../../../source/modes/campaign/content/kits.ts';
import { TWISTS } from '../../../source/modes/campaign/content/twists.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { openBattle } from '../../../source/modes/campaign/run/battles.ts';
import { deal } from '../../../source/modes/campaign/run/draws.ts';
import { drawAct } from '../../../source/modes/campaign/run/map.ts';
import { scenes } from '../../../source/modes/campaign/run/rooms/index.ts';
import { Run } from '../../../source/modes/campaign/run/run.ts';
import type { CampaignKnown, CampaignStep, Settings } from '../../../source/modes/campaign/run/state.ts';
import { termsOf } from '../../../source/modes/campaign/run/terms.ts';
import { once } from '../../support/once.ts';
import { HERO } from './arena.ts';

export const diceOf = (seed: number | string): Dice => seededDice('seedrandom', `${seed}`).dice;

export function changed(step: CampaignStep, known: Partial<CampaignKnown>): CampaignStep {
  return { ...step, known: { ...step.known, ...known } };
}

/** A run in a room of its first floor, with the arena's hero and its skill. */
export function setOut(hero: Partial<Hero> = {}, settings: Partial<Settings> = {}): CampaignStep {
  const dice = diceOf(1);
  const first = campaign.start({ mode: 'campaign', seed: '1', dice: 'seedrandom', hero: HERO.id }, dice);
  const run = { ...first.known.run, ...settings };
  const map = drawAct([], 'forest', termsOf({ run, hero: null }), dice);
  return changed(first, {
    run,
    map,
    hero: { ...HERO, moves: ['smite'], ...hero },
    trail: [map[0].rooms[0].lane],
    stage: { kind: 'map' },
  });
}

export function atScene(from: CampaignStep, scene: string): CampaignStep {
  const stock = scenes.get(scene).stock?.(new Run(from, diceOf(2))) ?? [];
  return changed(from, { stage: { kind: 'scene', scene, stock } });
}

/** A fight with real monsters, each with whatever else is given for it. */
export function inBattle(from: CampaignStep, foes: readonly Partial<Foe>[], dice = [4, 4, 4]): CampaignStep {
  const ids = foes.map(({ id }) => id);
  const step = openBattle(new Run(from, diceOf(3)), ids);
  const { stage } = step.known;
  if (stage.kind !== 'battle') throw new Error('No fight began');
  return changed(step, {
    stage: {
      ...stage,
      dice: dice ?? stage.dice,
      foes: stage.foes.map((foe, place) => ({ ...foe, ...foes[place] })),
    },
  });
}

/** Makes choices, and gives the last step with the events of them all. */
export function choose(from: CampaignStep, choices: string | string[], dice = diceOf(4)): CampaignStep {
  const steps: CampaignStep[] = [{ ...from, events: [] }];
  for (const choice of [choices].flat())
    steps.push(...withAutomaticSteps(campaign, campaign.step(steps.at(-1), choice, dice), dice));
  return { ...steps.at(-1), events: steps.flatMap(({ events }) => events) };
}

export function linesOf({ events }: CampaignStep): string[] {
  return events.flatMap((event) => campaign.words(event)).map(({ text }) => text);
}

/** What a step changed about the hero's figures. */
export function heroChanges(before: Hero, after: Hero): Record<string, number> {
  const figures = ({ health, maxHealth, strength, weapon, guard, gold, potions }: Hero) => ({
    ...{ health, maxHealth, strength, gold, potions: potions.length },
    weapon,
    guard,
  });
  const from = figures(before);
  return Object.fromEntries(
    Object.entries(figures(after)).flatMap(([name, to]) =>
      to === from[name] ? [] : [[name, to - from[name]]],
    ),
  );
}

const MOST_STEPS = 5000;

/**
 * Every step of a run of random choices. The hero starts with odd relics, and in two runs of three
 * is a giant, so that many reach the Wizard.
 */
export const randomRun = once((seed: number): CampaignStep[] => {
  const [dice, botDice] = [diceOf(seed), diceOf(`whim ${seed}`)];
  const difficulty = botDice(0, MAX_DIFFICULTY);
  const first = campaign.start({ mode: 'campaign', seed: `${seed}`, dice: 'seedrandom', difficulty }, dice);
  const twist = pick(botDice, [null, ...TWISTS.map(({ id }) => id)]);
  const twisted = changed(first, { run: { ...first.known.run, twist } });
  const run = new Run(campaign.step(twisted, `kit:${pick(botDice, KIT_IDS)}`, dice), dice);
  for (const id of deal(botDice, relics.ids, 6, 'map')) if (!run.hero.relics.includes(id)) run.gain(id);
  if (botDice(1, 3) > 1) {
    run.change('maxHealth', 1900);
    run.change('strength', 40);
  }
  const steps = [first, run.arriveAt(run.known.stage)];
  for (let last = steps.at(-1); !campaign.result(last.known); last = steps.at(-1)) {
    if (steps.length > MOST_STEPS) throw new Error('The run does not end');
    steps.push(
      ...withAutomaticSteps(
        campaign,
        campaign.step(last, pick(botDice, campaign.choices(last.known)), dice),
        dice,
      ),
    );
  }
  return steps;
});

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
