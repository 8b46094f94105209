import { at, type Dice, LOWEST, pick } from '../../engine/dice.ts';
import { actionsIn, canUseSkill, drinking, phaseToGuess } from '../../modes/campaign/battle/actions.ts';
import { rehearse } from '../../modes/campaign/battle/forecast.ts';
import { BASICS } from '../../modes/campaign/content/basics.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { type Battle, type CampaignKnown, frontOf, type Hero, heroOf } from '../../modes/campaign/state.ts';
import type { Bot, BotName } from '../bot.ts';
import { planCampaign } from './planner.ts';
import { middleGuess } from './playout.ts';

/** The shares of full health at which the reader drinks, and rests. */
const HURT = 0.5;
const TIRED = 0.75;

export const campaignBots: Record<BotName, Bot<CampaignKnown>> = {
  random,
  attack: (known, whim) => (known.stage.kind === 'battle' ? 'attack' : reader(known, whim)),
  reader,
  planner: planCampaign,
};

function random(known: CampaignKnown, whim: Dice): string {
  return pick(whim, campaign.choices(known));
}

/** Plays by the hint, and looks no further. */
function reader(known: CampaignKnown, whim: Dice): string {
  if (known.stage.kind === 'battle') return readHint(known, known.stage);
  if (known.stage.kind === 'camp' && isLow(heroOf(known), TIRED)) return 'rest';
  return random(known, whim);
}

function readHint(known: CampaignKnown, battle: Battle): string {
  const hero = heroOf(known);
  const foe = frontOf(battle);

  // What kills on the lowest rolls kills on any.
  const kill = actionsIn(known, battle).find(
    (action) =>
      (action.move === 'attack' || action.move === 'skill') &&
      rehearse(known, battle, action, LOWEST).front.health <= 0,
  );
  if (kill) return kill.choice;
  const phase = phaseToGuess(hero, foe);
  if (phase !== undefined) return middleGuess(known.suspects, phase).choice;
  if (battle.blow.min >= BASICS.realBlow) return canUseSkill(hero) ? 'skill' : 'defend';
  if (isLow(hero, HURT) && hero.potions.length > 0) {
    return drinking(hero.potions.includes('healing-potion') ? 'healing-potion' : at(hero.potions, 0)).choice;
  }
  return 'attack';
}

function isLow({ health, maxHealth }: Hero, share: number): boolean {
  return health <= share * maxHealth;
}
