import { groupOf, priceOf } from './actions.ts';
import { BASICS } from './basics.ts';
import { drawDice, makeDiceChanges, passDice } from './dice.ts';
import { Fight } from './fight.ts';
import { ON } from './hooks.ts';
import { answer, countDown, giveHint } from './intents.ts';
import { addMonster, escortIn, inView, reached, summon } from './queue.ts';
import type { Catalog, Move } from './records.ts';
import { type KnownRunes, knownRunes } from './runes.ts';
import type { Battle, Hero } from './state.ts';
import type { FoeUnit } from './units.ts';

// The game, the previews and the bots all play a round by `exchange` and then `regroup`.

/** Makes a fight with no monsters yet. The caller sets its luck, and then calls `begin`. */
export function emptyFight(
  catalog: Catalog,
  hero: Hero,
  { scale, rules, fixed, canSwap }: Pick<Battle, 'scale' | 'rules' | 'fixed' | 'canSwap'>,
  runes: KnownRunes,
): Fight {
  const battle: Battle = {
    kind: 'battle',
    foes: [],
    scale,
    rules,
    fixed,
    canSwap,
    dice: [],
    dealtDice: 0,
    finishing: [],
    round: 0,
    nextSerial: 0,
    block: 0,
    cooldowns: hero.moves.map(() => 0),
    quick: [],
    lastChoice: null,
    counts: {},
    exchanged: false,
    chain: [],
    death: null,
  };
  return Fight.load(catalog, { hero, battle, ...knownRunes(runes) });
}

/** Lines up the monsters, draws the dice, and gives the first hint. */
export function begin(fight: Fight, monsters: readonly string[]): Fight {
  fight.events?.push({ type: 'met', monsters });
  for (const id of monsters) {
    const { monster, who } = addMonster(fight, id);
    if (monster.entrance) fight.events?.push({ type: 'entrance', who });
  }
  drawDice(fight);
  fight.hero.focus = Math.max(fight.hero.focus, BASICS.startingFocus);
  fight.notify(fight.hero, ON.start, null);
  makeDiceChanges(fight);
  giveHint(fight);
  return fight;
}

/**
 * Plays the first half of a round, in which all damage is done. The hero's move and poison come before the
 * front monster acts, so a kill cancels its blow. Then the monsters' countdowns advance.
 */
export function exchange(fight: Fight, move: Move): void {
  // Monsters that join during this round start their countdowns in the next.
  const newcomers = fight.nextSerial;
  play(fight, move);
  if (move.quick || fight.free) {
    if (move.quick) fight.quick = [...fight.quick, groupOf(move)];
    if (isOn(fight)) passDice(fight, false);
    return;
  }
  if (isOn(fight)) fight.announce(ON.turnEnd, null);
  const leader = fight.foes[0];
  if (leader && canAct(fight, leader)) answer(fight, leader);
  for (const foe of inView(fight)) {
    if (foe.serial < newcomers && canAct(fight, foe) && fight.foes.includes(foe))
      countDown(fight, foe, foe === leader);
  }
  if (isOn(fight)) endRound(fight, move);
}

function canAct(fight: Fight, foe: FoeUnit): boolean {
  return foe.health > 0 && !fight.death && !fight.changed.includes(foe);
}

function aimOf(fight: Fight, move: Move): FoeUnit {
  const aim = { move, target: reached(fight, move.reach) };
  fight.announce(ON.aim, aim);
  return aim.target;
}

/** Carries out a move. Its charm may act first, and may make the move happen a second time. */
function use(fight: Fight, move: Move): void {
  const { charm } = move;
  charm?.before?.(fight, charm);
  if (charm && !isOn(fight)) return;
  move.use(fight, aimOf(fight, move), move);
  if (!charm?.repeats?.(fight) || !isOn(fight)) return;
  // The first use may have killed its target, which is still in the queue, so aim at a living monster.
  const target = [aimOf(fight, move), ...inView(fight)].find(({ health }) => health > 0);
  if (target) move.use(fight, target, move);
}

function isOn(fight: Fight): boolean {
  return !fight.death && !fight.won;
}

function play(fight: Fight, move: Move): void {
  const { hero } = fight;
  fight.move = move;
  fight.free = false;
  fight.spending = undefined;
  if (fight.changed.length > 0) fight.changed = [];

  const { focus, cooldown } = priceOf(fight, move);
  hero.focus -= focus;
  fight.paid = focus;
  const slot = fight.setting.slots.indexOf(move);
  // Add one to the cooldown, because the end of this round takes one off.
  if (slot >= 0 && cooldown > 0) fight.cooldowns = fight.cooldowns.with(slot, cooldown + 1);
  if (move.kind === 'potion') hero.potions = hero.potions.toSpliced(hero.potions.indexOf(move.id), 1);
  if (move.kind !== 'guess') fight.events?.push({ type: 'played', move: move.id });

  use(fight, move);
  if (isOn(fight)) fight.announce(ON.played, move);
}

function endRound(fight: Fight, move: Move): void {
  const block = { kept: 0 };
  fight.announce(ON.roundEnd, block);
  fight.block = block.kept;
  fight.fade(fight.hero);
  for (const foe of fight.foes) {
    fight.fade(foe);
    foe.wounds = 0;
    foe.moved = false;
  }
  fight.cooldowns = fight.cooldowns.map((left) => Math.max(0, left - 1));
  passDice(fight, true);
  // An escort comes only if the board announced it, so never in the round that left the elite alone.
  const escort = fight.foes.length === 1 && escortIn(fight) === 0 && fight.front.monster.escort;
  if (escort) summon(fight, escort);
  if (fight.quick.length > 0) fight.quick = [];
  fight.lastChoice = move.choice;
  const { fury } = fight;
  fight.round++;
  if (fight.fury > fury) fight.events?.push({ type: 'fury', fury: fight.fury });
}

/** Plays the second half of a round: removes dead monsters, then ends the fight or gives the next hint. */
export function regroup(fight: Fight): void {
  if (fight.death) return;
  const leader = fight.foes[0];
  if (fight.foes.some((foe) => foe.health <= 0)) fight.foes = fight.foes.filter((foe) => foe.health > 0);
  if (fight.foes.length === 0) {
    fight.events?.push({ type: 'cleared' });
    const focus = { kept: 0 };
    fight.notify(fight.hero, ON.victory, focus);
    fight.hero.focus = focus.kept;
    return;
  }
  if (fight.front !== leader) fight.events?.push({ type: 'stepped-up', who: fight.front.who });
  giveHint(fight);
}

/** Plays a move through `exchange` and `regroup` on a copy of the fight, and returns the copy. */
export function after(fight: Fight, move: Move, luck = fight.luck): Fight {
  const next = fight.copy(luck);
  exchange(next, move);
  regroup(next);
  return next;
}
