// Tips teach a run's rules as each first comes up. The state keeps no record of them, so "first" is worked out from
// the route, and a front end leaves out the tips that its player has read.
// A tip names no key, and fits both one row of 78 columns and two rows of 40.
import type { IntentKind } from '../../../engine/facts/intent.ts';
import { ruleLine } from '../../../words/fighters.ts';
import { BASICS } from '../battle/basics.ts';
import type { Battle } from '../battle/state.ts';
import { charms, monsters, moves } from '../content/catalog.ts';
import { currentRoom, roomAt, roomsAhead } from '../run/map.ts';
import { type CampaignKnown, heroOf, type MapRoom } from '../run/state.ts';
import { lawsIn } from './records.ts';

export const TIPS = {
  dice: 'You use the first die this turn. A high die hits harder and blocks more.',
  attack: 'Attack also blocks a little. A monster that you kill does not strike back.',
  swap: 'Swap brings the second monster forward. It costs 1 Focus, but not your turn.',
  mash: 'Damage left over from a kill hits the next monster. This is a mash.',
  focus: 'Defend earns Focus, which pays for your strongest moves.',
  countdowns: 'A monster behind the front acts when its countdown ends.',
  bigMash: `A mash of ${BASICS.bigMash} earns 1 Focus. A mash that kills ends your other cooldowns.`,
  look: 'Look at a monster to read its rule, and what it will do next.',
  cooldown: 'The move that you used has a cooldown. You must wait to use it again.',
  quick: 'A quick move does not end your turn, so use it before your main move.',
  potion: 'You may use one potion each turn. A potion does not end your turn.',
  fury: `Every ${BASICS.furyRounds} rounds, Fury adds 1 to each monster's blow. Do not stall.`,
  grab: 'A grab goes through any block. Kill the monster, or Swap it away.',
  chant: 'This monster is chanting. Deal it enough damage this turn to stop its blow.',
  punish: 'This monster strikes only if you choose Attack. Choose another move.',
  eliteAhead: 'An elite is a much stronger monster. Beat it to win a rare relic.',
  elite: 'An elite has a dangerous rule of its own. Look at it before you move.',
  phases: 'At half health a boss changes its moves, and briefly takes half damage.',
  rune: "The Wizard's ward halves damage. Guess his secret number to lower it.",
  clue: 'Attack the Wizard to learn if his rune is above, below or equal to your die.',
  map: 'Choose a room. Wounds that are not healed carry over to the next one.',
  slots: `You can hold ${BASICS.slots} moves besides Attack, Defend and Swap.`,
  charm: 'A charm adds a rule to one of your moves. Each move can hold one charm.',
} as const;

/** The tips of a run's first fights, by fight and then by round. After two rounds, they give way to any other tip. */
const OPENING_TIPS: readonly (readonly string[])[] = [
  [TIPS.dice, TIPS.attack, TIPS.mash, TIPS.focus],
  [TIPS.swap, TIPS.countdowns, TIPS.bigMash, TIPS.look],
];

const INTENT_TIPS: Partial<Readonly<Record<IntentKind, string>>> = {
  grab: TIPS.grab,
  chant: TIPS.chant,
  punish: TIPS.punish,
};

/** Potions, quick moves and Fury leave no trace on the route, so their tips show in this many fights. */
const EARLY_FIGHTS = 4;

/** The rooms in which the hero fought before the current room. */
function earlierFights({ map, trail }: CampaignKnown): MapRoom[] {
  return trail
    .slice(0, -1)
    .flatMap((lane, floor) => roomAt(map, floor, lane) ?? [])
    .filter((room) => room.monsters.length > 0);
}

/** The tip about what the front monster is about to do, unless a monster of an earlier fight could do the same. */
function intentTip({ foes: [front] }: Battle, earlier: readonly MapRoom[]): string | undefined {
  if (!front) return undefined;
  const { intents } = monsters.get(front.id);
  const kind = intents[front.turns % intents.length]?.kind;
  const met = earlier.flatMap((room) => room.monsters).flatMap((id) => monsters.get(id).intents);
  return kind && !met.some((intent) => intent.kind === kind) ? INTENT_TIPS[kind] : undefined;
}

/** The tip about a move or a potion that the hero has. */
function gearTip(known: CampaignKnown, { round, cooldowns, lastChoice }: Battle): string | undefined {
  const hero = heroOf(known);
  const held = hero.moves.map(moves.get);
  if (held.some(({ choice }, slot) => choice === lastChoice && cooldowns[slot])) return TIPS.cooldown;
  if (round === 0 && held.some(({ quick }) => quick)) return TIPS.quick;
  return round === 1 && hero.potions.length > 0 ? TIPS.potion : undefined;
}

function beginnerTip(known: CampaignKnown, battle: Battle): string | undefined {
  const { foes, round } = battle;
  const earlier = earlierFights(known);
  const isFirst = (kind: string): boolean =>
    currentRoom(known)?.kind === kind && !earlier.some((room) => room.kind === kind);
  if (round === 0 && isFirst('elite')) return TIPS.elite;
  if (round === 1 && isFirst('boss') && foes.some(({ id }) => monsters.get(id).secondPhase))
    return TIPS.phases;
  const opening = OPENING_TIPS[earlier.length]?.[round];
  if (round === 0 && opening) return opening;
  const intent = intentTip(battle, earlier);
  if (intent || earlier.length >= EARLY_FIGHTS) return intent;
  if (round === 1 && opening) return opening;
  return gearTip(known, battle) ?? opening ?? (round === BASICS.furyRounds ? TIPS.fury : undefined);
}

/** A boss's law and the Wizard's rune are explained at every difficulty. */
function battleTip(known: CampaignKnown, battle: Battle): string | undefined {
  const { foes, round, quick, exchanged } = battle;
  if (exchanged || quick.length > 0) return undefined;
  const runeTip = foes.some(({ id }) => monsters.get(id).riddle) && [TIPS.rune, TIPS.clue][round];
  if (runeTip) return runeTip;
  const [law] = lawsIn(battle);
  if (round === 0 && law) return ruleLine(law);
  return known.run.difficulty === 0 ? beginnerTip(known, battle) : undefined;
}

function mapTip(known: CampaignKnown): string | undefined {
  const { map, trail } = known;
  if (trail.length === 0) return TIPS.map;
  const hasElite = (rooms: readonly MapRoom[]): boolean => rooms.some(({ kind }) => kind === 'elite');
  const couldBeNext = (floor: number): boolean =>
    hasElite(roomsAhead({ ...known, trail: trail.slice(0, floor) }));
  return map.findIndex((_, floor) => floor <= trail.length && couldBeNext(floor)) === trail.length
    ? TIPS.eliteAhead
    : undefined;
}

/** Whether charms are on offer, and the run has shown no others. */
function offersFirstCharms({ seen }: CampaignKnown, offered: readonly (string | null)[]): boolean {
  const shown = seen.filter((id) => charms.find(id));
  return shown.length > 0 && shown.every((id) => offered.includes(id));
}

/** The id of one of `TIPS`. A boss's law has none, because every fight with the boss opens with it. */
export function tipIdOf(tip: string | undefined): string | undefined {
  return Object.entries(TIPS).find(([, text]) => text === tip)?.[0];
}

/** A line of guidance for a thing that the run meets for the first time. */
export function tipFor(known: CampaignKnown): string | undefined {
  const { stage, trail, run } = known;
  if (stage.kind === 'battle') return battleTip(known, stage);
  if (run.difficulty > 0) return undefined;
  if (stage.kind === 'map') return mapTip(known);
  if (stage.kind === 'scene') return offersFirstCharms(known, stage.stock) ? TIPS.charm : undefined;
  if (stage.kind !== 'reward') return undefined;
  if (offersFirstCharms(known, stage.prizes)) return TIPS.charm;
  return trail.length === 1 ? TIPS.slots : undefined;
}
