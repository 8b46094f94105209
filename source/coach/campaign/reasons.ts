import { at, rangeText } from '../../engine/dice.ts';
import { type Action, actionsIn } from '../../modes/campaign/battle/actions.ts';
import { forecast } from '../../modes/campaign/battle/forecast.ts';
import { POTIONS } from '../../modes/campaign/content/potions.ts';
import { roomChoice, roomsAhead } from '../../modes/campaign/map.ts';
import type { Battle, CampaignKnown } from '../../modes/campaign/state.ts';

/** A short reason for the planner's choice, which claims only what is so. */
export function reasonFor(known: CampaignKnown, choice: string): string {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle': {
      const actions = actionsIn(known, stage);
      return moveReason(
        known,
        stage,
        at(
          actions,
          actions.findIndex((action) => action.choice === choice),
        ),
      );
    }
    case 'map':
      return roomReason(known, choice);
    case 'reward':
      return choice.startsWith('potion:')
        ? 'A potion looks worth more than these relics now'
        : 'Did best in rehearsals of the fights ahead';
    case 'camp':
      return choice === 'rest'
        ? 'Health is worth more than Strength now'
        : 'Strength should save more than a rest heals';
    case 'event':
      return 'The best trade for the floors ahead';
    default:
      return 'These are about even: play the one you like';
  }
}

function moveReason(known: CampaignKnown, battle: Battle, action: Action): string {
  const { kills, take, deal, focus, fatal, mash } = forecast(known, battle, action);
  if (fatal !== 'no') return 'A gamble: it could be fatal, but caution loses more often';
  if (kills === 'sure' && action.move === 'skill' && mash.min > 0)
    return `A sure kill, and ${rangeText(mash)} mashes into the next`;
  if (kills === 'sure' && take.max === 0) return 'A sure kill, and you take nothing';
  if (action.move === 'guess') {
    const { length } = at(known.suspects, action.phase);
    return length === 1
      ? 'The clues leave only one rune'
      : `${length} runes are left, and a miss narrows them down`;
  }
  if (action.move === 'potion') return `A good moment to spend the ${POTIONS[action.potion].name}`;
  if (kills === 'sure') return 'A sure kill';
  if (action.move === 'defend') {
    return `Takes ${rangeText(take)}${focus.min > 0 ? ' and earns Focus' : ', and bides its time'}`;
  }
  if (take.max === 0) return `Deals ${rangeText(deal)}, and you take nothing`;
  return kills === 'maybe'
    ? 'The chance of a kill is worth the risk'
    : `Dealing ${rangeText(deal)} is worth taking ${rangeText(take)}`;
}

function roomReason(known: CampaignKnown, choice: string): string {
  const rooms = roomsAhead(known);
  if (rooms.length === 1) return 'The only way on';
  switch (rooms.find((room) => roomChoice(room) === choice)?.contents.kind) {
    case 'elite':
      return 'A rare relic and a clue look worth the wounds';
    case 'fight':
      return 'Gains most for its wounds, counting the rooms beyond';
    default:
      return 'No fight here, and the best route lies beyond it';
  }
}
