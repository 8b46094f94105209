import { at, type Dice, type Range, roll } from '../../../engine/dice.ts';
import { HINTS, type Hint, hintFor } from '../../hints.ts';
import { BASICS } from '../content/basics.ts';
import { type Terms, termsAt } from '../content/difficulties.ts';
import { MONSTERS, type MonsterId } from '../content/monsters/index.ts';
import type { Battle, CampaignState, Foe } from '../state.ts';
import { Bout } from './bout.ts';

const FIERCEST: Hint = at(HINTS, -1);

/** Blows can outgrow the hints, and are then all berserk. */
export function hintAbout(blow: number): Hint {
  return at(HINTS, hintFor(Math.min(blow, FIERCEST.max)));
}

/** Lines up the monsters of a room on `floor`, counted from 0, and gives the first hint. */
export function muster(
  state: CampaignState,
  monsters: readonly MonsterId[],
  floor: number,
  dice: Dice,
): Bout {
  const terms = termsAt(state.known.run.difficulty);
  const battle: Battle = {
    kind: 'battle',
    foes: monsters.map((id, serial) => summon(id, serial, floor, terms)),
    round: 0,
    blow: { min: 0, max: 0 },
    fury: 0,
    lastMove: null,
    venom: 0,
    vigour: 0,
    shoved: false,
    exchanged: false,
    death: null,
  };
  const bout = new Bout(state, battle, dice);
  bout.events.push({ type: 'met', monsters });
  bout.hero.focus = BASICS.startingFocus;
  for (const knack of bout.knacks) knack.onStart?.(bout);
  bout.blow = threaten(bout);
  return bout;
}

function summon(id: MonsterId, serial: number, floor: number, terms: Terms): Foe {
  const { rank, health: base, armour = 0 } = MONSTERS[id];
  const toughness = rank === 'elite' || rank === 'boss' ? terms.championHealth : terms.minionHealth;
  const health = Math.round(base * (1 + (BASICS.healthPerFloor * floor) / 100) * (1 + toughness / 100));
  const might = Math.floor(floor / BASICS.floorsPerMight) + terms.might;
  return {
    id,
    serial,
    health,
    maxHealth: health,
    turns: 0,
    might,
    armour,
    poison: 0,
    spent: false,
    loot: null,
  };
}

/** The second beat of a round: the queue steps forward and the next hint is given, unless it is won. */
export function regroup(bout: Bout): void {
  const leader = bout.front;
  leader.turns++;
  bout.round++;

  const fallen = bout.foes.filter((foe) => foe.health <= 0);
  if (fallen.length > 0) bout.foes = bout.foes.filter((foe) => foe.health > 0);
  for (const foe of fallen) MONSTERS[foe.id].onFall?.(bout, foe);
  if (bout.shoved && leader.health > 0 && bout.foes.length > 1 && MONSTERS[leader.id].rank !== 'boss') {
    bout.foes = [...bout.foes.slice(1), leader];
    bout.events.push({ type: 'shoved', monster: leader.id });
  }
  bout.shoved = false;
  for (const foe of bout.foes) MONSTERS[foe.id].betweenRounds?.(bout, foe, fallen.length);

  if (bout.foes.length === 0) {
    bout.events.push({ type: 'cleared' });
    bout.hero.focus = 0;
    for (const knack of bout.knacks) knack.onVictory?.(bout);
    return;
  }
  if (bout.front !== leader) bout.events.push({ type: 'stepped-up', monster: bout.front.id });
  stokeFury(bout);
  bout.blow = threaten(bout);
}

/** Fury has no ceiling, so stalling loses and every fight ends. */
function stokeFury(bout: Bout): void {
  let fury = Math.floor(bout.round / bout.terms.furyRounds);
  for (const knack of bout.knacks) fury -= knack.calm ?? 0;
  if (fury <= bout.fury) return;
  bout.fury = fury;
  bout.events.push({ type: 'fury', fury });
}

/** Picks the size of the next blow, and gives away as much as its hint does. */
function threaten(bout: Bout): Range {
  const { id, turns, might } = bout.front;
  const { blows } = MONSTERS[id];
  const size = roll(bout.dice, at(blows, turns % blows.length), 'combat') + might + bout.fury;
  const { min, max } = size > FIERCEST.max ? { min: size - 1, max: size } : hintAbout(size);
  if (!bout.knacks.some((knack) => knack.foresight)) return { min, max };
  const exact = bout.dice(min, max, 'combat');
  return { min: exact, max: exact };
}
