import type { Discoveries, Mode, Result, Sequel, Standing } from '../../engine/mode.ts';
import type { Setup } from '../../game-setup.ts';
import { LABELS } from '../labels.ts';
import { Runes } from './battle/runes.ts';
import { DIFFICULTIES } from './content/difficulties.ts';
import { kitOf } from './content/kits.ts';
import { ROUTE } from './route.ts';
import { scoreOf } from './run/ending.ts';
import { kindOf } from './run/kinds.ts';
import type { CampaignEvent } from './run/log.ts';
import { canAbandon, choices, start, step, waits } from './run/rules.ts';
import type { CampaignKnown, CampaignSecret } from './run/state.ts';
import { finds } from './views/finds.ts';
import { MINOR, ROUTINE, VITAL } from './views/routine.ts';
import { tally } from './views/tally.ts';
import { view } from './views/view.ts';
import { words } from './words/events.ts';
import { campaignHelp } from './words/help.ts';

export type { CampaignEvent, CampaignKnown, CampaignSecret };

export const campaign: Mode<CampaignKnown, CampaignSecret, CampaignEvent> = {
  id: 'campaign',
  ...LABELS.campaign,
  help: campaignHelp(false),
  helpByTouch: campaignHelp(true),
  start,
  step,
  canAbandon,
  choices,
  waits,
  result,
  standing,
  milestone: ({ trail }: CampaignKnown): number | undefined => trail.length || undefined,
  maxHealth: ({ hero }) => hero?.maxHealth ?? 1,
  figures: ({ totals }) => ({ totals }),
  route: ROUTE,
  sequel,
  discoveries,
  imagine: (known, dice): CampaignSecret => ({
    runes: new Runes(known).imagined(dice, 'map').secret,
  }),
  view,
  words,
  routine: ROUTINE,
  minor: MINOR,
  vital: VITAL,
  finds,
  tally,
};

function result({ stage }: CampaignKnown): Result | undefined {
  return stage.kind === 'ending' ? stage.epilogue.result : undefined;
}

function standing(known: CampaignKnown): Standing {
  const { hero, stage, trail } = known;
  return {
    result: result(known),
    hero: hero?.id,
    kit: hero ? kitOf(hero).id : undefined,
    health: Math.max(0, hero?.health ?? 0),
    score: stage.kind === 'ending' ? stage.epilogue.score : scoreOf(known),
    place: trail.length > 0 ? `Floor ${trail.length}` : 'Setting out',
    depth: trail.length,
  };
}

function sequel({ difficulty = 0 }: Setup, ended: Result | undefined): Sequel | undefined {
  const next = ended === 'won' ? DIFFICULTIES[difficulty + 1] : undefined;
  return next && { number: difficulty + 1, name: next.name, rule: next.text };
}

function discoveries({ seen, taken }: CampaignKnown): Discoveries {
  const labelled = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => {
      const kind = kindOf(id);
      return kind ? [`${kind}:${id}`] : [];
    });
  return { met: labelled(seen), taken: labelled(taken) };
}
