// Tells what a move would do in one sentence, from the logs of every way that it could go.
import { type Range, rangeText } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import type { Certainty } from '../../../engine/view.ts';
import { listed } from '../../../text/figures.ts';
import { howSure, spanOf } from '../../preview-action.ts';
import { UNSEEN } from '../battle/dice.ts';
import type { Fight } from '../battle/fight.ts';
import type { BattleEvent } from '../battle/log.ts';
import { monsters, nameOf, rules } from '../content/catalog.ts';
import { sentence, subjectOf } from './prose.ts';
import { placeText } from './tables.ts';

const WIDTH = 78;

/** The ways to say one thing, the fullest first. With none, there is nothing to say. */
type Clause = readonly string[];

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { readonly type: Type }>;

function eventsOf<Type extends BattleEvent['type']>({ events }: Fight, type: Type): EventOf<Type>[] {
  return (events ?? []).filter((event): event is EventOf<Type> => event.type === type);
}

function damageOf(events: readonly { readonly damage: number }[]): number {
  return events.reduce((sum, { damage }) => sum + damage, 0);
}

/** What every outcome tells in the same words. */
function sure(outcomes: readonly Fight[], tell: (outcome: Fight) => readonly string[]): string[] {
  const [first = [], ...others] = outcomes.map(tell);
  return [...new Set(first)].filter((text) => others.every((texts) => texts.includes(text)));
}

/** Who or what hurts the hero, the worst first. */
function harms(outcomes: readonly Fight[]): { readonly by: string; readonly size: Range }[] {
  const sources = new Set(outcomes.flatMap((outcome) => eventsOf(outcome, 'hurt').map(({ by }) => by)));
  return [...sources]
    .map((by) => ({
      by,
      size: spanOf(
        outcomes.map((outcome) => damageOf(eventsOf(outcome, 'hurt').filter((hurt) => hurt.by === by))),
      ),
    }))
    .filter(({ size }) => size.max > 0)
    .sort((one, other) => other.size.max - one.size.max);
}

/** Whether a monster is the first to fall, and hurts the hero only by that. */
function bursts(outcome: Fight, id: string): boolean {
  const hurts = eventsOf(outcome, 'hurt').filter(({ by }) => by === id);
  const isFirst = eventsOf(outcome, 'fell')[0]?.who.id === id;
  return isFirst && hurts.length > 0 && hurts.every(({ kind }) => kind === 'effect');
}

function harm(outcomes: readonly Fight[], fatal: Certainty): Clause {
  const all = harms(outcomes);
  const [worst] = all;
  if (!worst) return [];
  const lead = { no: '', maybe: 'you may die: ', sure: 'you die: ' }[fatal];
  const taken = spanOf(outcomes.map((outcome) => outcome.taken));
  const [total, name] = [rangeText(taken), nameOf(worst.by)];
  const each = `you take ${listed(all.map(({ by, size }) => `${rangeText(size)} from ${nameOf(by)}`))}`;
  const direct = outcomes.every((outcome) => bursts(outcome, worst.by))
    ? `you take ${total} from its burst`
    : `${name} hits you for ${total}`;
  const alone = monsters.find(worst.by) ? direct : each;
  const isMost = 2 * worst.size.min > taken.min && 2 * worst.size.max > taken.max;
  const summed = isMost
    ? [`you take ${total}, mostly from ${name}`]
    : [`you take ${total} from ${name} and more`, `you take ${total} in all`];
  const named = all.length === 1 ? [alone] : [each, ...summed];
  return named.map((text) => lead + text);
}

function falls(before: Fight, outcomes: readonly Fight[]): Clause {
  const fallen = outcomes.map((outcome) => eventsOf(outcome, 'fell').map(({ who }) => who));
  const most = fallen.reduce((one, other) => (other.length > one.length ? other : one));
  const certain = most.filter(({ serial }) =>
    fallen.every((all) => all.some((who) => who.serial === serial)),
  );
  const [first] = certain;
  if (!first) return most.slice(0, 1).map(({ id }) => `${nameOf(id)} may fall`);
  if (certain.length > 1) {
    const names = certain.map(({ id }) => nameOf(id));
    return [
      ...(new Set(names).size === names.length ? [`${listed(names)} fall`] : []),
      `${names.length} monsters fall`,
    ];
  }
  const outcome = at(outcomes, 0);
  const blow = eventsOf(outcome, 'hit').findLast(({ who }) => who.serial === first.serial);
  const cause = blow?.by === before.hero.id ? 'your counter' : nameOf(blow?.by ?? outcome.move.id);
  const text = `${nameOf(first.id)} falls`;
  // A row that deals less than the monster has would puzzle, unless what else fells it is named.
  if (blow && blow.kind !== 'move' && blow.kind !== 'mash') return [`${text} to ${cause}`, text];
  return first.serial === before.front.serial && !hitsFirst(outcomes) && !outcome.move.quick
    ? [`${text} before it acts`, text]
    : [text];
}

/** Whether a monster that falls gets its blow in before that. */
function hitsFirst(outcomes: readonly Fight[]): boolean {
  return outcomes.some((outcome) =>
    eventsOf(outcome, 'hurt').some(
      ({ by, kind, damage }) =>
        kind === 'blow' && damage > 0 && eventsOf(outcome, 'fell').some(({ who }) => who.id === by),
    ),
  );
}

/** The hero's damage, where no kill tells it. */
function wounds(outcomes: readonly Fight[]): Clause {
  const dealt = spanOf(outcomes.map((outcome) => outcome.dealt));
  const hit = outcomes.flatMap((outcome) =>
    eventsOf(outcome, 'hit').filter(({ by, damage }) => damage > 0 && !monsters.find(by)),
  );
  const [first] = hit;
  if (!first) return [];
  const count = new Set(hit.map(({ who }) => who.serial)).size;
  const target = count === 1 ? `to ${nameOf(first.who.id)}` : `across ${count} monsters`;
  return [`you deal ${rangeText(dealt)} ${target}`, `you deal ${rangeText(dealt)}`];
}

/** The last link of a mash, unless that falls too. */
function mash(outcome: Fight): string[] {
  const last = eventsOf(outcome, 'hit').findLast(({ kind }) => kind === 'mash');
  if (!last || last.health <= 0) return [];
  const name = nameOf(last.who.id);
  return [last.damage > 0 ? `${last.damage} mashes into ${name}` : `${name} stops the mash`];
}

function blocks(outcomes: readonly Fight[]): Clause {
  const blocked = spanOf(
    outcomes.map((outcome) => eventsOf(outcome, 'hurt').reduce((sum, hurt) => sum + hurt.blocked, 0)),
  );
  if (blocked.max === 0) return [];
  const [blow] = outcomes.flatMap((outcome) => eventsOf(outcome, 'hurt'));
  if (outcomes.every(({ taken }) => taken === 0) && blow)
    return [`you block all of ${nameOf(blow.by)}'s hit`, 'you block it all'];
  return at(outcomes, 0).move.kind === 'defend' ? [`you block ${rangeText(blocked)}`] : [];
}

function saysOf(by: string, amount: number, subject: string): string[] {
  const text = rules.get(by).says?.(`${amount}`, subject);
  return text === undefined ? [] : [text];
}

/** What turns the round: a trick, a theft, a lost blow, a new place. */
function turns(before: Fight, outcome: Fight): string[] {
  return (outcome.events ?? []).flatMap((event): string[] => {
    const name = subjectOf(event);
    switch (event.type) {
      case 'trick':
        return saysOf(event.by, event.amount, name);
      case 'fled':
        return [
          `${name} flees${before.foes.some(({ serial, loot }) => serial === event.who.serial && loot) ? ' with your potion' : ''}`,
        ];
      case 'blow-lost':
        return event.by ? saysOf(event.by, 0, name) : [`${name}'s chant breaks`];
      case 'held':
        return [`${name} will not move`];
      case 'moved':
        // Of several shifts in one turn, the board's arrows tell the sum.
        return eventsOf(outcome, 'moved').length > 1
          ? ['the queue shifts']
          : [`${name} goes ${placeText(event.to)}`];
      case 'entrance':
        return [`${name} rises`];
      case 'hit':
        // A fall and a mash have clauses of their own.
        if (!monsters.find(event.by) || event.damage === 0 || event.health <= 0 || event.kind === 'mash')
          return [];
        return [`${bursts(outcome, event.by) ? 'the burst' : nameOf(event.by)} hits ${name}`];
      default:
        return [];
    }
  });
}

/** What is left over for the next turn. */
function leaves(before: Fight, outcome: Fight): string[] {
  const { move, block, hero } = outcome;
  const told = (outcome.events ?? []).flatMap((event): string[] => {
    const name = subjectOf(event);
    switch (event.type) {
      case 'healed':
        return [`you heal ${event.amount}`];
      case 'mended':
        return [`${name} heals ${event.amount}`];
      case 'joined':
        return [`${name} joins`];
      case 'delayed':
        return [`${name} is put off`];
      case 'clue':
        return ['you get a clue'];
      case 'blow-lost':
        return ['it turns Wary'];
      case 'dice':
        if (monsters.find(event.by)) return [`${nameOf(event.by)} spoils your dice`];
        return [`your dice become ${event.dice.filter((pips) => pips !== UNSEEN).join(' ') || 'new ones'}`];
      case 'status': {
        const bearer = event.who ? outcome.foes.find(({ serial }) => serial === event.who?.serial) : hero;
        // One that is over by the next turn has been told by what it did.
        const lasts = bearer && bearer.health > 0 && bearer.count(rules.get(event.status)) > 0;
        return lasts ? [`${name} ${event.who ? 'gets' : 'get'} ${nameOf(event.status)} ${event.amount}`] : [];
      }
      default:
        return [];
    }
  });
  return [
    ...(move.quick && block > before.block ? [`you block ${block - before.block} more`] : []),
    ...told,
    ...(eventsOf(outcome, 'focused').some(({ by }) => by === move.id) && hero.focus > before.hero.focus
      ? [`you gain ${hero.focus - before.hero.focus} Focus`]
      : []),
  ];
}

/** Says a subject once: "You deal 4 to Wolf, and it hits", "You deal 4, and block 9". */
function joined(clauses: readonly string[]): string {
  // The monster that a clause strikes, or else the one that it opens with.
  const subjects = clauses.map(
    (text) => /^you deal \S+ to (.*)/.exec(text)?.[1] ?? /^(.*?) (?:hits|goes|gets|heals) /.exec(text)?.[1],
  );
  const parts = clauses.map((text, index) => {
    const subject = subjects[index - 1];
    // One name may begin another: Hydra, and Hydra Head.
    if (subject && text.startsWith(subject) && /^ [a-z]/.test(text.slice(subject.length)))
      return text.replace(subject, 'it');
    return clauses[index - 1]?.startsWith('you ') ? text.replace(/^you /, '') : text;
  });
  return sentence(
    parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}` : parts.join(''),
  );
}

/** The `vital` clauses in their shortest words, then in fuller ones, and then whatever else there is room for. */
function fitted(vital: readonly Clause[], lesser: readonly string[]): string {
  const fits = (texts: readonly string[]): boolean => joined(texts).length <= WIDTH;
  const kept: Clause[] = [];
  let texts: string[] = [];
  for (const clause of vital.filter(({ length }) => length > 0)) {
    if (texts.length > 0 && !fits([...texts, at(clause, -1)])) continue;
    kept.push(clause);
    texts.push(at(clause, -1));
  }
  for (const [index, clause] of kept.entries())
    texts = clause.map((text) => texts.with(index, text)).find(fits) ?? texts;
  for (const text of lesser) if (fits([...texts, text])) texts.push(text);
  return joined(texts.length > 0 ? texts : ['nothing comes of it']);
}

/** The most important thing comes first: a death, a win, a kill, and only then the damage. */
export function storyOf(before: Fight, outcomes: readonly Fight[]): string {
  const fatal = howSure(outcomes.map(({ death }) => death !== null));
  const hurts = harm(outcomes, fatal);
  if (fatal !== 'no') return fitted([hurts], []);
  const kills = falls(before, outcomes);
  const turning = sure(outcomes, (outcome) => turns(before, outcome));
  if (outcomes.every(({ won }) => won))
    return fitted([['you win the fight'], hurts, turning.slice(0, 1)], []);
  const again: Clause = outcomes.every(({ move, free }) => move.quick || free) ? ['you move again'] : [];
  const lesser = sure(outcomes, (outcome) => leaves(before, outcome));
  const [deed, block] = [kills.length > 0 ? kills : wounds(outcomes), blocks(outcomes)];
  const { kind, quick } = at(outcomes, 0).move;
  const purpose = quick ? lesser.splice(0, 1) : [];
  const guarding = kind === 'defend' && kills.length === 0 && block.length > 0;
  const turn = turning.slice(0, 1);
  // One that is pulled to the front hits only from there.
  const pulled = /^(.*) goes to the front$/.exec(turn[0] ?? '')?.[1];
  const arrives = pulled && hurts[0]?.startsWith(`${pulled} hits you`) && !guarding && !hitsFirst(outcomes);
  const first = guarding ? [block, hurts] : hitsFirst(outcomes) ? [hurts, deed] : [deed, hurts, block];
  return fitted(
    [...(arrives ? [deed, turn, hurts, block] : [...first, turn]), sure(outcomes, mash), purpose, again],
    [...turning.slice(1), ...lesser],
  );
}

/** A word or two for the move's row. */
export function gistOf(outcomes: readonly Fight[]): string | undefined {
  const kills = spanOf(outcomes.map((outcome) => outcome.kills));
  if (outcomes.every(({ won }) => won)) return 'wins';
  if (kills.min > 1) return `kills ${kills.min}`;
  if (kills.max > 0) return kills.min > 0 ? 'kills' : 'may kill';
  return at(outcomes, 0).move.kind === 'drafted' && at(outcomes, 0).move.quick ? 'quick' : undefined;
}
