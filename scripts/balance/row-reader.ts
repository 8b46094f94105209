// A beginner's whole run. docs/balance.md describes the row reader.
import { at } from '../../source/engine/lists.ts';
import { legalMoves } from '../../source/modes/campaign/battle/actions.ts';
import { rowReaderMove } from '../../source/modes/campaign/battle/row-reader.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { fightOf } from '../../source/modes/campaign/run/battles.ts';
import { roomChoice, roomsAhead } from '../../source/modes/campaign/run/map.ts';
import { type CampaignKnown, heroOf } from '../../source/modes/campaign/run/state.ts';

/** The shares of full health under which the row reader drinks a potion, and rests. */
const DRINKS_UNDER = 0.4;
const RESTS_UNDER = 0.75;

export function rowReader(known: CampaignKnown): string {
  const { stage } = known;
  const { health, maxHealth } = heroOf(known);
  if (stage.kind === 'battle') {
    const fight = fightOf(known, stage);
    const potion = legalMoves(fight).find(({ kind }) => kind === 'potion');
    return (potion && health < DRINKS_UNDER * maxHealth ? potion : rowReaderMove(fight)).choice;
  }
  const hurt = health < RESTS_UNDER * maxHealth;
  if (stage.kind === 'map') {
    const rooms = roomsAhead(known);
    const camp = hurt ? rooms.find(({ kind }) => kind === 'camp') : undefined;
    return roomChoice(camp ?? rooms.find(({ kind }) => kind !== 'elite') ?? at(rooms, 0));
  }
  const choices = campaign.choices(known);
  if (hurt && choices.includes('rest')) return 'rest';
  // The first prize on offer is taken, and in a shop that goes on until the gold runs out.
  return choices.find((choice) => !['rest', 'leave', 'restock'].includes(choice)) ?? at(choices, 0);
}
