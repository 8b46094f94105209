import * as v from 'valibot';
import { PUZZLE_TURNS } from '../../../game-setup.ts';
import { whole } from '../../schema.ts';
import { BASICS } from '../battle/basics.ts';
import { PIPS } from '../battle/dice.ts';
import { LIMITS } from '../battle/limits.ts';
import type { BattleEvent } from '../battle/log.ts';
import type { Battle, Death, Foe, Hero } from '../battle/state.ts';
import {
  baseOf,
  charms,
  heldMoves,
  monsters,
  moves,
  playable,
  potions,
  relics,
  rules,
  runRules,
  statuses,
} from '../content/catalog.ts';
import { findKit } from '../content/kits.ts';
import {
  amount,
  answer,
  clue,
  count,
  figure,
  health,
  heroId,
  kitId,
  list,
  maxHealth,
  range,
  rune,
  runeIndex,
  stat,
} from './parts.ts';

const LONGEST_QUEUE = 24;

/**
 * A schema for an id in a table. It uses the table's lookup, as `v.picklist` would scan a list for each id.
 */
export function idIn(table: { find(id: string): unknown }): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((id) => table.find(id) !== undefined, 'No record has this id'),
  );
}

export const ruleId = idIn(rules);
export const monsterId = idIn(monsters);
const potionId = idIn(potions);
export const counts = v.record(ruleId, count);
export const choice = v.pipe(v.string(), v.regex(/^[a-z\d:-]{1,64}$/));
const dice = list(whole(PIPS.min, PIPS.max), 1, PUZZLE_TURNS.max);
/** A schema for a sequence of moves. Each is a move's id, or for a guess the number that was guessed. */
export const movesTold = list(v.union([idIn(playable), rune]), 0, 64);

export const hero: v.GenericSchema<Hero> = v.pipe(
  v.object({
    id: heroId,
    kit: v.optional(kitId),
    health,
    maxHealth,
    strength: stat,
    weapon: stat,
    guard: stat,
    focus: count,
    maxFocus: whole(0, 12),
    gold: count,
    moves: list(idIn(moves), 0, BASICS.slots),
    charms: v.optional(v.record(idIn(playable), idIn(charms))),
    relics: list(idIn(relics), 0, relics.all.length),
    potions: list(potionId, 0, LIMITS.potions),
  }),
  v.check(
    (held) =>
      held.health <= held.maxHealth &&
      held.focus <= held.maxFocus &&
      new Set(held.relics).size === held.relics.length &&
      new Set(held.moves.map((id) => moves.find(id)?.choice)).size === held.moves.length,
    'The hero has more than a hero can hold',
  ),
  v.check(
    (held) =>
      heldMoves(held).every(
        ({ move, charm }) => !charm || charm.fits(playable.get(baseOf(move.id))) || charm.fits(move),
      ),
    'A charm is on a move that it does not fit',
  ),
  v.check(({ id, kit }) => kit === undefined || findKit(kit)?.hero === id, "The kit is another hero's"),
);

export const death: v.GenericSchema<Death | null> = v.nullable(
  v.object({ by: ruleId, damage: figure, health, escape: movesTold }),
);

const foe: v.GenericSchema<Foe> = v.pipe(
  v.object({
    id: monsterId,
    serial: count,
    health,
    maxHealth,
    turns: count,
    timer: count,
    blow: v.nullable(range),
    wounds: count,
    moved: v.boolean(),
    wary: v.boolean(),
    loot: v.nullable(potionId),
    counts,
  }),
  v.check((one) => one.health <= one.maxHealth, 'A monster has more than its full health'),
);

export const battle = v.object({
  kind: v.literal('battle'),
  foes: list(foe, 0, LONGEST_QUEUE),
  scale: v.object({
    health: whole(1, LIMITS.scale.health),
    damage: whole(1, LIMITS.scale.damage),
    chants: whole(1, LIMITS.scale.chants),
  }),
  rules: list(idIn(runRules), 0, runRules.all.length),
  fixed: v.boolean(),
  canSwap: v.boolean(),
  dice,
  dealtDice: count,
  finishing: list(choice, 0, 64),
  round: count,
  nextSerial: count,
  block: count,
  cooldowns: list(count, 0, BASICS.slots),
  quick: list(choice, 0, 64),
  lastChoice: v.nullable(choice),
  counts,
  exchanged: v.boolean(),
  chain: list(count, 0, LONGEST_QUEUE),
  fired: v.optional(list(idIn(relics), 1, relics.ids.length)),
  death,
}) satisfies v.GenericSchema<Battle>;

/** Whether a stored battle is consistent with its hero, so that it can be shown and played on from. */
export function battleFits(
  { foes, cooldowns, exchanged, death: fatal }: Battle,
  { moves: held, health: left }: Hero,
): boolean {
  const underWay = foes.length > 0 && foes.every((one) => one.health > 0) && !fatal && left > 0;
  return cooldowns.length === held.length && (exchanged || underWay);
}

const who = v.object({ id: monsterId, serial: figure });
const kind = v.picklist(['move', 'blow', 'shot', 'mash', 'effect']);

export const BATTLE_EVENTS = [
  v.object({ type: v.literal('met'), monsters: list(monsterId, 1, LONGEST_QUEUE) }),
  v.object({ type: v.literal('played'), move: idIn(playable) }),
  v.object({ type: v.literal('hit'), who, by: ruleId, kind, damage: figure, soaked: figure, health: amount }),
  v.object({ type: v.literal('hurt'), by: ruleId, kind, damage: figure, blocked: figure }),
  v.object({
    type: v.picklist(['fell', 'fled', 'joined', 'entrance', 'phase', 'last-words', 'stepped-up']),
    who,
  }),
  v.object({ type: v.literal('moved'), who, to: figure }),
  v.object({ type: v.literal('held'), who, by: ruleId }),
  v.object({ type: v.literal('blow-lost'), who, by: v.nullable(ruleId) }),
  v.object({ type: v.literal('guarded'), who, struck: v.boolean() }),
  v.object({ type: v.literal('delayed'), who, rounds: figure }),
  v.object({ type: v.literal('status'), who: v.nullable(who), status: idIn(statuses), amount: figure }),
  v.object({ type: v.literal('mended'), who, by: ruleId, amount: figure }),
  v.object({ type: v.literal('trick'), by: ruleId, who: v.nullable(who), amount }),
  v.object({ type: v.literal('healed'), amount: figure, health: amount, by: v.nullable(ruleId) }),
  v.object({ type: v.literal('focused'), amount, by: v.nullable(ruleId) }),
  v.object({ type: v.literal('gold'), amount }),
  v.object({ type: v.picklist(['readied', 'cleared']) }),
  v.object({ type: v.literal('dice'), by: ruleId, dice }),
  v.object({ type: v.literal('fury'), fury: figure }),
  v.object({ type: v.literal('guessed'), guess: rune, answer }),
  v.object({ type: v.literal('clue'), index: runeIndex, clue }),
] as const satisfies readonly v.GenericSchema<BattleEvent>[];
