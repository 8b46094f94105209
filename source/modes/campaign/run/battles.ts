import { at } from '../../../engine/lists.ts';
import { legalMoves } from '../battle/actions.ts';
import { escapeFrom } from '../battle/escape.ts';
import { Fight, luckOf } from '../battle/fight.ts';
import { finishingLine } from '../battle/finish.ts';
import { counter } from '../battle/limits.ts';
import { begin, emptyFight, exchange, regroup } from '../battle/round.ts';
import type { Battle, Hero } from '../battle/state.ts';
import { baseOf, CATALOG, monsters } from '../content/catalog.ts';
import { REGIONS } from '../content/regions.ts';
import { endRun } from './ending.ts';
import { currentRoom, roadsAfter } from './map.ts';
import { roomDice, roomRoll } from './room-dice.ts';
import { roomKinds } from './rooms/index.ts';
import { ranked } from './rooms/room.ts';
import type { Run } from './run.ts';
import { type CampaignKnown, type CampaignStep, positionOf } from './state.ts';
import { rulesOf, scaleAt, termsOf } from './terms.ts';

/**
 * Loads a battle with only what the player knows: average luck, and neither the real runes nor later dice.
 */
export function fightOf(known: CampaignKnown, battle: Battle): Fight {
  return Fight.load(CATALOG, positionOf(known, battle));
}

/**
 * Sets up an empty fight with the scale and rules for these monsters on a floor, counted from 0. The caller
 * adds the monsters with `begin`.
 */
export function fightOn(known: CampaignKnown, hero: Hero, floor: number, ids: readonly string[]): Fight {
  const { run } = known;
  const records = ids.map(monsters.get);
  const scale = scaleAt(
    floor,
    termsOf({ run, hero }),
    records.some(({ rank }) => rank === 'boss'),
  );
  const laws = new Set(records.flatMap(({ law }) => law?.id ?? []));
  return emptyFight(
    CATALOG,
    hero,
    { scale, rules: [...rulesOf(run), ...laws], fixed: false, canSwap: true },
    known,
  );
}

export const FINISH = 'finish';

/** Caches `finishOf` by state, because the menu, the legal choices and the step all need its search. */
const finishes = new WeakMap<CampaignKnown, readonly string[] | undefined>();

/**
 * The ids of the monsters that a room's fight begins with: those shown on the map, plus a surprise monster if
 * the run has ambushes. A boss's room is never ambushed.
 */
function queueOf(known: CampaignKnown, shown: readonly string[]): readonly string[] {
  if (!termsOf(known).ambush || (currentRoom(known)?.exits.length ?? 0) === 0) return shown;
  const fighters = ranked(REGIONS[at(known.map, known.trail.length - 1).region], 'fighter');
  return [...shown, at(fighters, roomRoll(known, 'ambush', 0, fighters.length - 1))];
}

/**
 * Whether a fight is far enough along to offer Finish: no boss or elite, and half the monsters' health gone.
 */
function isMoppingUp(known: CampaignKnown, { foes, scale }: Battle): boolean {
  const queue = queueOf(known, currentRoom(known)?.monsters ?? []).map(monsters.get);
  const ranks = [...queue, ...foes.map(({ id }) => monsters.get(id))].map(({ rank }) => rank);
  if (ranks.includes('boss') || ranks.includes('elite')) return false;
  const atFirst = queue.reduce((sum, { health }) => sum + (health * scale.health) / 100, 0);
  return 2 * foes.reduce((sum, { health }) => sum + health, 0) <= atFirst;
}

/** The choices that Finish would play to win the fight, or undefined if Finish is not on offer. */
export function finishOf(known: CampaignKnown): readonly string[] | undefined {
  const { stage } = known;
  if (stage.kind !== 'battle' || stage.exchanged || stage.finishing.length > 0) return undefined;
  if (!finishes.has(known))
    finishes.set(known, isMoppingUp(known, stage) ? finishingLine(fightOf(known, stage)) : undefined);
  return finishes.get(known);
}

/** Turns a fight into the real one, by giving it the run's dice, the true runes and a log. */
function forReal(fight: Fight, { dice, runes, known }: Run): Fight {
  fight.luck = luckOf(dice);
  fight.clueDice = dice;
  fight.deal = roomDice(known);
  fight.runes = runes;
  fight.events = [];
  fight.fired = [];
  return fight;
}

/** Copies a fight's hero, runes and log back into the run, and returns the battle to store. */
function absorb(run: Run, fight: Fight, exchanged: boolean): Battle {
  const { hero, battle } = fight.save(exchanged);
  run.hero = hero;
  run.runes = fight.runes;
  run.events.push(...(fight.events ?? []));
  const fired = hero.relics.filter((id) => fight.fired?.includes(id));
  return fired.length > 0 ? { ...battle, fired } : battle;
}

/** Starts the fight in the room that the hero has just entered. */
export function openBattle(run: Run, ids: readonly string[]): CampaignStep {
  const { known, hero } = run;
  const fight = begin(forReal(fightOn(known, hero, known.trail.length - 1, ids), run), queueOf(known, ids));
  return run.arriveAt(absorb(run, fight, false));
}

/** Adds a fight's latest hits to the run's totals of damage by source. Overkill is not counted. */
function withDamageOf({ events }: Fight, before: CampaignKnown['damage']): CampaignKnown['damage'] {
  const damage = { ...before };
  for (const event of events ?? []) {
    if (event.type !== 'hit' || event.damage === 0 || monsters.find(event.by)) continue;
    const by = baseOf(event.by);
    damage[by] = counter((damage[by] ?? 0) + event.damage + Math.min(0, event.health));
  }
  return damage;
}

/**
 * Plays the first of the given choices, and stores the rest for Finish. Undefined if the choice is illegal.
 */
export function playMove(
  run: Run,
  battle: Battle,
  [choice, ...finishing]: readonly string[],
): CampaignStep | undefined {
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
  run.known = { ...run.known, totals, damage: withDamageOf(fight, run.known.damage) };
  return run.arriveAt({ ...absorb(run, fight, true), finishing });
}

/** Plays the second half of a round. If the fight is over, goes on to its reward or to the run's ending. */
export function finishRound(run: Run, battle: Battle): CampaignStep {
  if (battle.death) return endRun(run, battle.death);
  const fight = forReal(fightOf(run.known, battle), run);
  fight.fired = battle.fired ?? [];
  regroup(fight);
  const next = absorb(run, fight, false);
  if (!fight.won) return run.arriveAt({ ...next, finishing: battle.finishing });

  const { map, trail } = run.known;
  if (trail.length === map.length && roadsAfter(map).length === 0) return endRun(run, null);
  const room = roomKinds.get(currentRoom(run.known)?.kind ?? '');
  run.heal(room.healsFully ? run.hero.maxHealth : run.terms.recovery);
  const prizes = room.spoils?.(run) ?? [];
  return run.arriveAt({ kind: 'reward', prizes });
}
