import { pick } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { legalMoves } from '../battle/actions.ts';
import { escapeFrom } from '../battle/escape.ts';
import { Fight, luckOf } from '../battle/fight.ts';
import { counter } from '../battle/limits.ts';
import { begin, emptyFight, exchange, regroup } from '../battle/round.ts';
import type { Battle, Hero } from '../battle/state.ts';
import { CATALOG } from '../content/catalog.ts';
import { REGIONS } from '../content/regions.ts';
import { endRun } from './ending.ts';
import { currentRoom, roadsAfter } from './map.ts';
import { roomKinds } from './rooms/index.ts';
import { ranked } from './rooms/room.ts';
import type { Run } from './run.ts';
import { type CampaignKnown, type CampaignStep, positionOf } from './state.ts';
import { rulesOf, scaleAt, termsOf } from './terms.ts';

/** A battle as its player knows it: on average luck, and with no secret. */
export function fightOf(known: CampaignKnown, battle: Battle): Fight {
  return Fight.load(CATALOG, positionOf(known, battle));
}

/** A fight on one of the run's floors, counted from 0, that has yet to `begin`. */
export function fightOn(known: CampaignKnown, hero: Hero, floor: number): Fight {
  const { run } = known;
  const scale = scaleAt(floor, termsOf({ run, hero }));
  return emptyFight(CATALOG, hero, { scale, rules: rulesOf(run), fixed: false }, known);
}

/** Gives a fight the run's real dice and secrets, and a log. */
function forReal(fight: Fight, { dice, runes }: Run): Fight {
  fight.luck = luckOf(dice);
  fight.dice = dice;
  fight.runes = runes;
  fight.events = [];
  return fight;
}

/** Takes what a fight has changed back into the run. */
function absorb(run: Run, fight: Fight, exchanged: boolean): Battle {
  const { hero, battle } = fight.save(exchanged);
  run.hero = hero;
  run.runes = fight.runes;
  run.events.push(...(fight.events ?? []));
  return battle;
}

/** Starts the fight in the room that the hero has just entered. */
export function openBattle(run: Run, monsters: readonly string[]): CampaignStep {
  const { known, hero, dice } = run;
  const floor = known.trail.length - 1;
  const ambushed = run.terms.ambush && (currentRoom(known)?.exits.length ?? 0) > 0;
  const tail = ambushed
    ? [pick(dice, ranked(REGIONS[at(known.map, floor).region], 'fighter'), 'combat')]
    : [];
  const fight = begin(forReal(fightOn(known, hero, floor), run), [...monsters, ...tail]);
  return run.arriveAt(absorb(run, fight, false));
}

export function playMove(run: Run, battle: Battle, choice: string): CampaignStep | undefined {
  const fight = forReal(fightOf(run.known, battle), run);
  const move = legalMoves(fight).find((legal) => legal.choice === choice);
  if (!move) return undefined;
  exchange(fight, move);
  if (fight.death) fight.death = { ...fight.death, escape: escapeFrom(fightOf(run.known, battle)) };
  const { turns, kills, bestMash } = run.known.totals;
  const totals = {
    turns: counter(turns + (move.quick || fight.free ? 0 : 1)),
    kills: counter(kills + fight.kills),
    bestMash: Math.max(bestMash, fight.bestMash),
  };
  run.known = { ...run.known, totals };
  return run.arriveAt(absorb(run, fight, true));
}

/** The second beat of a round, and the fight's spoils or the run's end if it is over. */
export function finishRound(run: Run, battle: Battle): CampaignStep {
  if (battle.death) return endRun(run, battle.death);
  const fight = forReal(fightOf(run.known, battle), run);
  regroup(fight);
  const next = absorb(run, fight, false);
  if (!fight.won) return run.arriveAt(next);

  const { map, trail } = run.known;
  if (trail.length === map.length && roadsAfter(map).length === 0) return endRun(run, null);
  const prizes = roomKinds.get(currentRoom(run.known)?.kind ?? '').spoils?.(run) ?? [];
  return run.arriveAt({ kind: 'reward', prizes });
}
