import { pick } from '../../engine/dice.ts';
import type { Mode, Result, Standing } from '../../engine/mode.ts';
import { BASICS } from './content/basics.ts';
import type { CampaignEvent } from './events.ts';
import { choices, start, step } from './rules.ts';
import { scoreOf } from './saga.ts';
import type { CampaignKnown, CampaignSecret } from './state.ts';
import { view } from './views/view.ts';
import { words } from './words.ts';

export type { CampaignEvent, CampaignKnown, CampaignSecret };

export const campaign: Mode<CampaignKnown, CampaignSecret, CampaignEvent> = {
  id: 'campaign',
  name: 'Campaign',
  pitch: 'Twelve floors, one life and The Evil Wizard',
  revision: 1,
  help: [
    'Pick a route through fights, elites, events and camps to The Evil Wizard. Health carries over, and each fight won offers a relic or a potion.',
    'The hint tells how hard the next blow will be. You strike first, so a kill cancels the blow, and overkill mashes into the next monster in the queue.',
    `Attack deals Strength plus your weapon and blocks ${BASICS.attackBlock}. Defend deals little, blocks much, and earns Focus against a blow of ${BASICS.realBlow} or more. Focus pays for your skill, and each fight starts with ${BASICS.startingFocus}. A potion costs your turn.`,
    'Each monster has one rule, shown beside it, and some act from the queue. Fury adds to every blow as a fight drags on, so stalling loses.',
    `The Wizard has three phases, each with a secret rune from 1 to 5. A guess costs ${BASICS.spellCost} Focus: the right one ends the phase, and a wrong one says higher or lower. Elites and events give clues. Steel alone can also win.`,
  ],
  start,
  step,
  choices,
  result,
  standing,
  imagine: (known, dice): CampaignSecret => ({
    runes: known.suspects.map((runes) => pick(dice, runes, 'map')),
  }),
  view,
  words,
};

function result({ stage }: CampaignKnown): Result | undefined {
  return stage.kind === 'ending' ? stage.saga.result : undefined;
}

function standing(known: CampaignKnown): Standing {
  const { hero, stage, trail } = known;
  return {
    result: result(known),
    hero: hero?.id,
    health: Math.max(0, hero?.health ?? 0),
    score: stage.kind === 'ending' ? stage.saga.score : scoreOf(known),
    place: trail.length > 0 ? `Floor ${trail.length}` : 'Setting out',
    depth: trail.length,
  };
}
