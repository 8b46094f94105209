import { rangeText } from '../../../engine/dice.ts';
import { spanOf } from '../../preview-action.ts';
import { UNSEEN } from '../battle/dice.ts';
import type { Fight } from '../battle/fight.ts';
import type { BattleEvent } from '../battle/log.ts';
import { monsters, nameOf, rules, statuses } from '../content/catalog.ts';
import { subjectOf } from './prose.ts';
import { placeText } from './tables.ts';

/** Something that a move would do, beyond the figures of its preview. Its text has no comma. */
export interface Note {
  readonly text: string;
  /** Lower comes first, since a long row loses its last notes. */
  readonly rank: number;
}

/** Those of this rank are never left to the board to tell. */
export const URGENT = 0;

/** Of this rank and below, a note explains the row's own figures, and stays even if every row has it. */
export const KEPT = 2;

/** A note as one outcome has it. Those with the same words about the same monster add their amounts up. */
interface Draft {
  readonly serial?: number;
  readonly rank: number;
  readonly amount: number;
  words(amount: string): string;
}

function draft(rank: number, words: string | Draft['words'], amount = 0): Draft {
  return { rank, amount, words: typeof words === 'string' ? (): string => words : words };
}

/** A record's own words for taking effect. */
function saysOf(by: string, amount: string, subject: string): string {
  const rule = rules.get(by);
  return rule.says?.(amount, subject) ?? `${rule.name} takes effect`;
}

function draftOf(event: BattleEvent, before: Fight, { move }: Fight): Draft | undefined {
  const name = subjectOf(event);
  switch (event.type) {
    case 'trick':
      return draft(URGENT, (amount) => saysOf(event.by, amount, name), event.amount);
    case 'fled':
      return before.foes.some(({ serial, loot }) => serial === event.who.serial && loot)
        ? draft(URGENT, `${name} flees with your potion`)
        : undefined;
    case 'guarded':
      return event.struck ? draft(1, 'its guard strikes back') : undefined;
    case 'blow-lost':
      return draft(1, event.by ? saysOf(event.by, '', name) : 'breaks the chant');
    case 'held':
      return draft(1, `${name} will not move`);
    case 'fell':
      return event.who.serial === before.front.serial ? undefined : draft(2, `${name} falls`);
    case 'hit':
      if (event.kind === 'mash' && event.damage === 0) return draft(2, `${name} stops the mash`);
      if (event.kind === 'mash') return draft(2, (amount) => `mash ${amount}`, event.damage);
      if (event.kind === 'move' || event.damage === 0) return undefined;
      return monsters.find(event.by)
        ? draft(2, (amount) => `${nameOf(event.by)} hits ${name} for ${amount}`, event.damage)
        : draft(
            6,
            (amount) =>
              `${event.by === before.hero.id ? 'your counter' : nameOf(event.by)} deals ${amount} of it`,
            event.damage,
          );
    case 'hurt':
      return event.kind === 'blow' || event.damage === 0
        ? undefined
        : draft(5, (amount) => `you take ${amount} from ${nameOf(event.by)}`, event.damage);
    case 'moved':
      return draft(4, `${name} goes ${placeText(event.to)}`);
    case 'mended':
      return draft(4, (amount) => `${name} heals ${amount}`, event.amount);
    case 'healed':
      // Coming back from death is told as that, and not as good news.
      return event.by && rules.get(event.by).on?.dying
        ? undefined
        : draft(2, (amount) => `you heal ${amount}`, event.amount);
    case 'joined':
      return draft(4, `${name} joins`);
    case 'delayed':
      return draft(4, `${name} is put off`);
    case 'readied':
      return draft(3, 'readies your moves');
    case 'clue':
      return draft(3, 'a clue');
    case 'entrance':
      return draft(2, `${name} rises`);
    case 'dice':
      return draft(3, `dice become ${event.dice.map((pips) => (pips === UNSEEN ? '?' : pips)).join(' ')}`);
    case 'status': {
      const status = statuses.get(event.status);
      // One that speaks for itself is noted when it takes effect.
      if (status.says && !move.quick) return undefined;
      const onFront = event.who?.serial === before.front.serial && status.worth < 0;
      const lead = onFront ? 'gives' : `${name} ${event.who ? 'gets' : 'get'}`;
      // What a relic gives the hero on the side matters less than what the move does.
      return draft(
        event.who || move.quick ? 4 : 6,
        (amount) => `${lead} ${status.name} ${amount}`,
        event.amount,
      );
    }
    default:
      return undefined;
  }
}

function draftsOf(before: Fight, after: Fight): Draft[] {
  const focus = after.hero.focus - before.hero.focus;
  const block = after.block - before.block;
  const events = after.events ?? [];
  // A chain is told by its first mash and by who falls.
  const [, ...laterMashes] = events.filter((event) => event.type === 'hit' && event.kind === 'mash');
  const told = events.flatMap((event): Draft[] => {
    const one = laterMashes.includes(event) ? undefined : draftOf(event, before, after);
    return one
      ? [{ ...one, serial: 'who' in event && event.type !== 'hit' ? event.who?.serial : undefined }]
      : [];
  });
  // Nothing that lasts only for the fight matters once it is won.
  if (after.won) return [draft(1, 'wins the fight'), ...told.filter(({ rank }) => rank <= KEPT)];
  return [
    ...told,
    ...(focus === 0
      ? []
      : [draft(3, (amount) => `${focus > 0 ? '+' : 'spends '}${amount} Focus`, Math.abs(focus))]),
    ...(!after.move.quick && after.spending === 0 ? [draft(3, 'keeps the die')] : []),
    ...(after.move.quick && block > 0 ? [draft(3, (amount) => `blocks ${amount}`, block)] : []),
  ];
}

/** What the outcomes of a move have in their logs, in a few words each, and the most important first. */
export function notesOf(before: Fight, outcomes: readonly Fight[]): Note[] {
  const found = new Map<string, { readonly draft: Draft; readonly amounts: Map<Fight, number> }>();
  for (const outcome of outcomes) {
    for (const one of draftsOf(before, outcome)) {
      const key = `${one.serial} ${one.words('#')}`;
      const entry = found.get(key) ?? { draft: one, amounts: new Map<Fight, number>() };
      entry.amounts.set(outcome, (entry.amounts.get(outcome) ?? 0) + one.amount);
      found.set(key, entry);
    }
  }
  return [...found.values()]
    .map(({ draft: { rank, words }, amounts }) => ({
      rank,
      text: `${amounts.size < outcomes.length ? 'maybe ' : ''}${words(rangeText(spanOf([...amounts.values()])))}`,
    }))
    .filter((note, index, notes) => notes.findIndex(({ text }) => text === note.text) === index)
    .sort((one, other) => one.rank - other.rank);
}
