// Finds a move's outcomes, for its preview, in the log of one trial. A trial is a copy of the fight after one
// way that the move could go.
import { exactly } from '../../../engine/dice.ts';
import type { Cause, OutcomeFacts, OutcomeKind } from '../../../engine/facts/preview.ts';
import { placeName } from '../../../words/places.ts';
import { UNSEEN } from '../battle/dice.ts';
import type { Fight } from '../battle/fight.ts';
import type { BattleEvent, MonsterRef } from '../battle/log.ts';
import { inView } from '../battle/queue.ts';
import { monsters, nameOf, rules, statuses } from '../content/catalog.ts';
import { STEELED, STUNNED } from '../content/statuses.ts';

/**
 * An outcome found in a single trial. `serial` keeps apart the outcomes of two monsters with the same name.
 */
export type Finding = {
  [Kind in OutcomeKind]: { readonly kind: Kind; readonly serial?: number } & OutcomeFacts[Kind];
}[OutcomeKind];

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { readonly type: Type }>;

type Reader<Type extends BattleEvent['type']> = (
  event: EventOf<Type>,
  before: Fight,
  trial: Fight,
) => Finding[];

export function eventsOf<Type extends BattleEvent['type']>({ events }: Fight, type: Type): EventOf<Type>[] {
  return (events ?? []).filter((event): event is EventOf<Type> => event.type === type);
}

/** A monster's name. If another monster in view has the same name, its place is added, as in "the 2nd-place Goblin". */
export function nameIn(before: Fight, { id, serial }: MonsterRef): string {
  const shown = inView(before);
  const index = shown.findIndex((foe) => foe.serial === serial);
  // A bare "the 2nd Goblin" would be read as the second of the Goblins, wherever that one stands.
  const place = index > 0 ? `${placeName(index)}-place` : placeName(index);
  const shared = shown.filter(({ monster }) => monster.id === id).length > 1;
  return shared && place ? `the ${place} ${nameOf(id)}` : nameOf(id);
}

export function causeOf(id: string, { hero }: Fight): Cause {
  return id === hero.id ? 'counter' : { name: nameOf(id) };
}

/** Whether a monster is the first to die in a trial, and hurts the hero only by exploding as it dies. */
export function bursts(trial: Fight, id: string): boolean {
  const hurts = eventsOf(trial, 'hurt').filter(({ by }) => by === id);
  const isFirst = eventsOf(trial, 'fell')[0]?.who.id === id;
  return isFirst && hurts.length > 0 && hurts.every(({ kind }) => kind === 'effect');
}

/** The phrase for a rule taking effect: the rule's own `says`, or a general phrase if it has none. */
function saysOf(id: string, subject: string): string {
  const rule = rules.get(id);
  return rule.says?.('{amount}', subject) ?? `${rule.name} takes effect`;
}

const readHit: Reader<'hit'> = (event, before, trial) => {
  const { by, kind, damage, health } = event;
  const [who, amount] = [nameIn(before, event.who), exactly(damage)];
  // Of a chain of mashes, only the last hit is reported here. The kills on the way are reported separately.
  if (kind === 'mash') {
    const isLast = event === eventsOf(trial, 'hit').findLast((hit) => hit.kind === 'mash');
    return isLast && health > 0 ? [{ kind: 'mash', who, amount }] : [];
  }
  if (kind === 'move' || damage === 0) return [];
  if (!monsters.find(by)) return [{ kind: 'extra-damage', by: causeOf(by, before), amount }];
  // A monster's hit on another is left out if it kills, unless it is a confused monster's blow.
  return health > 0 || kind === 'blow'
    ? [{ kind: 'friendly-fire', by: nameOf(by), burst: bursts(trial, by), who, amount }]
    : [];
};

/**
 * Reports a status that the move gives. A status that is gone by the next turn is left out, because the
 * preview's damage figures already include its effect.
 */
const readStatus: Reader<'status'> = ({ who, status, amount }, before, { foes, hero, move }) => {
  const bearer = who ? foes.find(({ serial }) => serial === who.serial) : hero;
  if (!bearer || bearer.health <= 0 || bearer.count(statuses.get(status)) === 0) return [];
  // A boss is Steeled only as it changes phase, and the phase's own outcome tells that in plain words.
  if (status === STEELED.id) return [];
  if (who && status === STUNNED.id && before.foes.some(({ serial, wary }) => serial === who.serial && wary))
    return [
      { kind: 'trick', says: `${nameIn(before, who)} is too wary to be stunned`, amount: exactly(amount) },
    ];
  const facts = { who: who && nameIn(before, who), status: nameOf(status), amount: exactly(amount) };
  const helpsBearer = statuses.get(status).worth > 0;
  const unwelcome = who ? helpsBearer : !helpsBearer;
  return [{ kind: 'status', serial: who?.serial, ...facts, incidental: !who && !move.quick, unwelcome }];
};

const readMove: Reader<'moved'> = ({ who, to }, before, trial) => {
  if (eventsOf(trial, 'moved').length === 1) {
    const dies = eventsOf(trial, 'fell').some((fallen) => fallen.who.serial === who.serial);
    return dies ? [] : [{ kind: 'moved', who: nameIn(before, who), to }];
  }
  const order = trial.foes.flatMap(({ monster, health }) => (health > 0 ? monster.name : []));
  return [{ kind: 'reordered', order }];
};

/** What comes with a boss's second phase. The boss loses its turn only to a move that ends the hero's turn. */
function phaseEffects(before: Fight, trial: Fight): string {
  if (trial.move.quick) return 'the boss takes half damage this turn and the next';
  const bosses = before.foes.flatMap(({ monster }) => (monster.secondPhase ? monster.id : []));
  const hasStruck = eventsOf(trial, 'hurt').some(({ by }) => bosses.includes(by));
  return `the boss ${hasStruck ? '' : 'loses its turn, and '}takes half damage next turn`;
}

const readPhase: Reader<'phase'> = ({ who }, before, trial) => [
  { kind: 'new-phase', who: nameOf(who.id) },
  { kind: 'trick', says: phaseEffects(before, trial), amount: exactly(0) },
];

const nothing = (): Finding[] => [];

const READERS: { readonly [Type in BattleEvent['type']]: Reader<Type> } = {
  hit: readHit,
  status: readStatus,
  moved: readMove,
  trick: ({ by, who, amount }, before) => [
    { kind: 'trick', says: saysOf(by, who ? nameIn(before, who) : 'you'), amount: exactly(amount) },
  ],
  fled: ({ who }, before) => [
    {
      kind: 'flees',
      who: nameIn(before, who),
      withPotion: before.foes.some(({ serial, loot }) => serial === who.serial && loot),
    },
  ],
  'blow-lost': ({ who, by }, before) => [
    { kind: 'loses-blow', who: nameIn(before, who), says: by ? saysOf(by, nameIn(before, who)) : undefined },
    { kind: 'turns-wary', who: nameIn(before, who) },
  ],
  guarded: ({ who, struck }, before) => (struck ? [{ kind: 'punished', who: nameIn(before, who) }] : []),
  held: ({ who }, before) => [{ kind: 'stays-put', who: nameIn(before, who) }],
  entrance: ({ who }) => [{ kind: 'rises', who: nameOf(who.id) }],
  phase: readPhase,
  joined: ({ who }) => [{ kind: 'joins', who: nameOf(who.id), amount: exactly(1) }],
  delayed: ({ who }, before) => [{ kind: 'delayed', who: nameIn(before, who) }],
  mended: ({ who, amount }, before) => [
    { kind: 'heals', serial: who.serial, who: nameIn(before, who), amount: exactly(amount) },
  ],
  // Healing that saves the hero from death is reported by its rule's own phrase, not as a welcome heal.
  healed: ({ by, amount }) =>
    by && rules.get(by).on?.dying ? [] : [{ kind: 'heals', who: null, amount: exactly(amount) }],
  focused: ({ by, amount }, _before, { paid }) =>
    by === null && paid > 0 ? [{ kind: 'mash-focus', amount: exactly(amount) }] : [],
  clue: () => [{ kind: 'clue' }],
  readied: () => [{ kind: 'readies' }],
  dice: ({ by, dice }) => [
    {
      kind: 'dice',
      dice: dice.map((pips) => (pips === UNSEEN ? null : pips)),
      spoiledBy: monsters.find(by)?.name,
    },
  ],

  // These events are summed over the whole move in outcomes.ts.
  hurt: nothing,
  fell: nothing,
  // These events are not worth mentioning in a preview.
  met: nothing,
  'last-words': nothing,
  played: nothing,
  'stepped-up': nothing,
  gold: nothing,
  fury: nothing,
  guessed: nothing,
  cleared: nothing,
};

function read<Type extends BattleEvent['type']>(type: Type, ...args: Parameters<Reader<Type>>): Finding[] {
  return READERS[type](...args);
}

export function findingsInLog(before: Fight, trial: Fight): Finding[] {
  return (trial.events ?? []).flatMap((event) => read(event.type, event, before, trial));
}
