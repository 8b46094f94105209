import type { Dice } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import { legalMoves } from '../../modes/campaign/battle/actions.ts';
import type { Fight } from '../../modes/campaign/battle/fight.ts';
import { threatOf } from '../../modes/campaign/battle/intents.ts';
import { trialsOf } from '../../modes/campaign/battle/preview.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { fightOf } from '../../modes/campaign/run/battles.ts';
import { type CampaignKnown, heroOf } from '../../modes/campaign/run/state.ts';
import type { Bot, BotName } from '../bot.ts';
import { greedy } from './greedy.ts';
import { planCampaign } from './planner.ts';
import { whim } from './whim.ts';

/** The `reader` bot drinks a potion at the share `HURT` of full health, and rests at the share `TIRED`. */
const HURT = 0.5;
const TIRED = 0.75;
const HEAVY_BLOW = 6;

export const campaignBots: Record<BotName, Bot<CampaignKnown>> = {
  random: whim,
  attack: (known, dice) => (campaign.choices(known).includes('attack') ? 'attack' : reader(known, dice)),
  reader,
  greedy,
  planner: planCampaign,
};

/** A simple bot that reacts to the hint about the next blow, and does not look further ahead. */
function reader(known: CampaignKnown, dice: Dice): string {
  if (known.stage.kind === 'battle') return readHint(fightOf(known, known.stage));
  if (campaign.choices(known).includes('rest') && isLow(heroOf(known), TIRED)) return 'rest';
  return whim(known, dice);
}

function readHint(fight: Fight): string {
  const moves = legalMoves(fight);
  const enders = moves.filter(({ quick }) => !quick);
  const kill = enders.find((move) => trialsOf(fight, move).every(({ foes }) => (foes[0]?.health ?? 0) <= 0));
  const potion = isLow(fight.hero, HURT) ? moves.find(({ kind }) => kind === 'potion') : undefined;
  const guesses = moves.filter(({ kind }) => kind === 'guess');
  const chosen = kill ?? potion ?? guesses[guesses.length >> 1];
  if (chosen) return chosen.choice;
  if (threatOf(fight, fight.front).min < HEAVY_BLOW) return at(enders, 0).choice;
  return enders.some(({ choice }) => choice === 'skill') ? 'skill' : 'defend';
}

function isLow({ health, maxHealth }: Hero, share: number): boolean {
  return health <= share * maxHealth;
}
