import { at } from '../../engine/dice.ts';
import { type Action, actionsIn } from '../../modes/campaign/battle/actions.ts';
import { Bout } from '../../modes/campaign/battle/bout.ts';
import { MONSTERS } from '../../modes/campaign/content/monsters/index.ts';
import { roomsAhead } from '../../modes/campaign/map.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../../modes/campaign/state.ts';
import type { Worth } from '../advice.ts';
import { Daydream } from './daydream.ts';
import { playOut } from './playout.ts';
import { peril, VALUES } from './values.ts';

const DREAMS_PER_HEAT = 12;
const HEATS = 2;
/** A move this far behind the best after a heat is not worth more thought. */
const HOPELESS = 3;

/** Weighs each move by fighting on from it many times, and thinks longest about the close ones. */
export function weighMoves(known: CampaignKnown, battle: Battle): Worth[] {
  const runners = actionsIn(known, battle).map((action) => ({ action, health: 0 }));
  let close = runners;
  for (let heat = 0; heat < HEATS && (heat === 0 || close.length > 1); heat++) {
    const before = Math.max(...close.map(({ health }) => health));
    for (const runner of close) {
      runner.health += (tryMove(known, battle, runner.action, heat) - runner.health) / (heat + 1);
    }
    const best = Math.max(...close.map(({ health }) => health));
    // Those already out keep their distance from the lead, whatever luck this heat had.
    for (const runner of runners) if (!close.includes(runner)) runner.health += best - before;
    close = close.filter(({ health }) => health > best - HOPELESS / (heat + 1));
  }
  return runners.map(({ action, health }) => ({ choice: action.choice, health }));
}

function tryMove(known: CampaignKnown, battle: Battle, action: Action, heat: number): number {
  const daydream = new Daydream();
  const final = roomsAhead(known).length === 0;
  const { phase } = MONSTERS[frontOf(battle).id];
  // Every dream is dreamt with each rune that the foe may have, so that luck favours no guess.
  const variants = phase === undefined ? 1 : at(known.suspects, phase).length;
  let total = 0;
  for (let dream = heat * DREAMS_PER_HEAT; dream < (heat + 1) * DREAMS_PER_HEAT; dream++) {
    for (let variant = 0; variant < variants; variant++) {
      // Taking the other phases' suspects in turn gives each its fair share of the dreams.
      const runes = known.suspects.map((suspects, index) =>
        at(suspects, index === phase ? variant : (dream + index) % suspects.length),
      );
      const bout = new Bout({ known, secret: { runes } }, battle, daydream.dice);
      playOut(bout, daydream, dream + battle.round * DREAMS_PER_HEAT * HEATS, action);
      total += aftermath(bout, heroOf(known).relics.length, final);
    }
  }
  return total / DREAMS_PER_HEAT / variants;
}

function aftermath({ hero, death, foes }: Bout, relicsBefore: number, final: boolean): number {
  // Among deaths, prefer the one that came nearest to winning.
  if (death) return -VALUES.death - foes.reduce((sum, foe) => sum + Math.max(0, foe.health), 0) / 10;
  if (final) return hero.health;
  const items = VALUES.potion * hero.potions.length - VALUES.relic * (relicsBefore - hero.relics.length);
  // A Healing Potion in hand takes some of the danger out of low health.
  const reserve = hero.potions.includes('healing-potion') ? VALUES.potion : 0;
  return hero.health - peril(hero.health + reserve) + items;
}
