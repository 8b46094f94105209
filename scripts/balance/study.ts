// A close look at each turn of a run's fights.
import type { Dice } from '../../source/engine/dice.ts';
import { at } from '../../source/engine/lists.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { legalMoves } from '../../source/modes/campaign/battle/actions.ts';
import { hintAbout, intentOf, threatOf } from '../../source/modes/campaign/battle/intents.ts';
import { summarise, trialsOf } from '../../source/modes/campaign/battle/preview.ts';
import type { Battle } from '../../source/modes/campaign/battle/state.ts';
import { fightOf, finishOf } from '../../source/modes/campaign/run/battles.ts';
import { actOf, currentRoom } from '../../source/modes/campaign/run/map.ts';
import { type CampaignKnown, positionOf } from '../../source/modes/campaign/run/state.ts';
import { isDecision, openingOf } from './decisions.ts';

export interface StudiedTurn {
  readonly round: number;
  readonly decision: boolean;
  readonly phrase: string;
  /** For each row that deals anything, whether it deals one number. */
  readonly exact: readonly boolean[];
}

export interface StudiedFight {
  readonly floor: number;
  readonly act: number;
  /** The id of its kind of room. */
  readonly kind: string;
  /** Its first three turns came out the same on two new sets of dice. */
  readonly rote: boolean;
  readonly turns: StudiedTurn[];
}

/** Adds the turn that a choice is made in, if that is its first choice. A turn that Finish plays is left out. */
export function study(fights: StudiedFight[], known: CampaignKnown, battle: Battle): void {
  const { map, trail, run } = known;
  const position = positionOf(known, battle);
  const throwOf = (number: number): Dice =>
    seededDice('seedrandom', `${number}:${battle.round}:${trail.length}:${run.seed}`).dice;
  if (fights.at(-1)?.floor !== trail.length) {
    const rote = openingOf(position, throwOf(-1)) === openingOf(position, throwOf(-2));
    const act = actOf(at(map, trail.length - 1).region);
    fights.push({ floor: trail.length, act, kind: currentRoom(known)?.kind ?? '', rote, turns: [] });
  }
  const { turns } = at(fights, -1);
  if (turns.at(-1)?.round === battle.round || finishOf(known)) return;
  const fight = fightOf(known, battle);
  const deals = legalMoves(fight, false).map((move) => summarise(trialsOf(fight, move)).deal);
  const calls = intentOf(fight.front).kind === 'call';
  turns.push({
    round: battle.round,
    decision: isDecision(position, throwOf),
    phrase: hintAbout(fight, calls ? 0 : threatOf(fight, fight.front).max).phrase,
    exact: deals.filter(({ max }) => max > 0).map(({ min, max }) => min === max),
  });
}
