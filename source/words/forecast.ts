// Tells what a move would do in one sentence, with what matters most first.
import { rangeText } from '../engine/dice.ts';
import type { Option } from '../engine/facts/menu.ts';
import { type Outcome, type OutcomeKind, outcomesOfKind, type Preview } from '../engine/facts/preview.ts';
import { listed } from '../text/figures.ts';
import {
  type Clause,
  causeText,
  dealtText,
  type OutcomeWords,
  outcomeText,
  outcomeWords,
  RANK,
  you,
} from './outcomes.ts';
import { placeName } from './places.ts';
import { fitted, type Phrasings, type Sentence } from './sentence.ts';
import { guessSentence } from './spell.ts';

/** How a forecast begins, so that nobody takes it for something that has happened. */
const IF_PLAYED = 'If you do, ';

/** A clause about harm to the hero, with "would". */
function asConditional(clause: Clause): Clause {
  return { ...clause, text: `would ${clause.infinitive ?? clause.text}` };
}

function clauseOf(outcome: Outcome): Clause {
  return { ...outcomeWords(outcome).clause, tells: outcome };
}

/** The clause of an outcome of some kind, if the move is sure to have one. */
function sureOf(outcomes: readonly Outcome[], kind: OutcomeKind): Phrasings {
  return outcomes.filter((outcome) => outcome.kind === kind && outcome.sure).map(clauseOf);
}

/** Whether an outcome is a warning, such as a theft, which a forecast never leaves out. */
function isUrgent(outcome: Outcome): boolean {
  return outcomeWords(outcome).rank === RANK.urgent;
}

function inRole(outcomes: readonly Outcome[], role: OutcomeWords['role']): Outcome[] {
  return outcomes.filter((outcome) => outcome.sure && outcomeWords(outcome).role === role);
}

/** Who or what hurts the hero. The outcomes list the worst first. */
function harm(outcomes: readonly Outcome[], { take }: Preview): Phrasings {
  const hurts = outcomesOfKind(outcomes, 'hurt');
  const [worst, second] = hurts;
  if (!worst || !second) return hurts.map(clauseOf);
  const total = rangeText(take);
  const each = you(`take ${listed(hurts.map(({ by, amount }) => `${rangeText(amount)} from ${by}`))}`);
  const isMost = 2 * worst.amount.min > take.min && 2 * worst.amount.max > take.max;
  if (isMost) return [each, you(`take ${total}, mostly from ${worst.by}`)];
  return [each, you(`take ${total}, partly from ${worst.by}`), you(`take ${total} in all`)];
}

function falls(outcomes: readonly Outcome[]): Phrasings {
  const all = outcomesOfKind(outcomes, 'falls');
  const certain = all.filter(({ sure }) => sure);
  const [first, second] = certain;
  if (!first) return all.slice(0, 1).map(({ who }) => ({ subject: who, text: 'may die' }));
  if (second) {
    const names = certain.map(({ who }) => who);
    const counted = { text: `${names.length} monsters die` };
    return new Set(names).size === names.length ? [{ text: `${listed(names)} die` }, counted] : [counted];
  }
  const clause = clauseOf(first);
  if (first.byMonster) return [clause];
  // A row that deals less than the monster has would puzzle the player, unless the other cause is named.
  if (first.by) return [{ text: `${causeText(first.by)} kills ${first.who}` }, clause];
  return first.timing === 'before-acting' ? [{ ...clause, text: 'dies before it acts' }, clause] : [clause];
}

/** The damage dealt. A bare figure is read as damage to the front monster, so any other figure says whose it is. */
function wounds(outcomes: readonly Outcome[]): Phrasings {
  return outcomesOfKind(outcomes, 'deals').flatMap((deals) => {
    const { who, count, amount, nearest } = deals;
    const short = you(`deal ${dealtText(deals)}`);
    if (count === 1 && deals.place === 0) return [clauseOf(deals), short];
    const placed = you(`deal ${rangeText(amount)} to the ${placeName(deals.place) ?? 'back'}`);
    if (count === 1)
      return [clauseOf(deals), ...[placed, short].map((clause) => ({ ...clause, mentions: who }))];
    const rest = { min: amount.min - nearest.min, max: amount.max - nearest.max };
    // The difference of two ranges says little, so only a fixed remainder is told apart.
    if (rest.min !== rest.max) return [clauseOf(deals), short];
    const others = count === 2 ? 'another' : 'others';
    return [you(`deal ${rangeText(nearest)} to ${who} and ${rest.max} to ${others}`), clauseOf(deals), short];
  });
}

function blocks(outcomes: readonly Outcome[]): Phrasings {
  return outcomesOfKind(outcomes, 'blocks').flatMap((block) =>
    block.fully ? [clauseOf(block), you('block it all')] : [clauseOf(block)],
  );
}

/** Whether the hero is hurt only by a monster that this twist has just brought to the front. */
function bringsTheBlow(twist: Outcome | undefined, outcomes: readonly Outcome[]): boolean {
  const [hurt, other] = outcomesOfKind(outcomes, 'hurt');
  return (
    twist?.kind === 'moved' && twist.to === 0 && hurt?.by === twist.who && hurt.from !== 'burst' && !other
  );
}

/** The damage dealt, taken and blocked and the first twist, in the order that a player would tell them. */
function exchange(outcomes: readonly Outcome[], hurts: Phrasings, twist: Outcome | undefined): Phrasings[] {
  // A twist that tells one monster's blow on another takes the place of the victim's death.
  const victim = twist?.kind === 'friendly-fire' ? twist.who : undefined;
  const kills = falls(
    outcomesOfKind(outcomes, 'falls').filter(({ who, byMonster }) => !byMonster || who !== victim),
  );
  const block = blocks(outcomes);
  const deed = kills.length > 0 ? kills : wounds(outcomes);
  const turn = twist ? [clauseOf(twist)] : [];
  // Whatever comes last may not fit, and the row already gives the damage dealt.
  if (twist && isUrgent(twist) && kills.length === 0) return [hurts, turn, deed];
  if (kills.length === 0 && outcomesOfKind(outcomes, 'blocks').some(({ defending }) => defending))
    return [block, hurts, turn];
  if (outcomesOfKind(outcomes, 'falls').some(({ timing }) => timing === 'after-striking'))
    return [hurts, deed, turn];
  return bringsTheBlow(twist, outcomes) ? [deed, turn, hurts, block] : [deed, hurts, block, turn];
}

/** What a move leaves behind. A status that several monsters get alike is told once, for all of them. */
function aftermathOf(outcomes: readonly Outcome[]): Clause[] {
  const all = inRole(outcomes, 'aftermath');
  const gifts = outcomesOfKind(all, 'status').filter(({ who }) => who !== null);
  return all.flatMap((outcome) => {
    if (outcome.kind !== 'status' || outcome.who === null) return clauseOf(outcome);
    const alike = gifts.filter(
      ({ status, amount }) => status === outcome.status && amount.max === outcome.amount.max,
    );
    if (alike.length === 1) return clauseOf(outcome);
    const text = `${alike.length} monsters get ${outcome.status} ${rangeText(outcome.amount)}`;
    return outcome === alike[0] ? { text } : [];
  });
}

function fightForecast(outcomes: readonly Outcome[], preview: Preview, quick: boolean): Sentence {
  const hurts = harm(outcomes, preview);
  if (preview.fatal !== 'no') {
    const lead = preview.fatal === 'sure' ? 'This would kill you' : 'This could kill you';
    return fitted(`${lead}: `, [hurts.map(asConditional)]);
  }
  const [twist, ...laterTwists] = inRole(outcomes, 'twist').toSorted(
    (one, other) => Number(isUrgent(other)) - Number(isUrgent(one)),
  );
  const win = sureOf(outcomes, 'wins');
  if (win.length > 0) {
    const isRout =
      twist?.kind === 'flees' && !isUrgent(twist) && laterTwists.some(({ kind }) => kind === 'flees');
    const after = isRout ? { text: 'the other monsters flee' } : twist && clauseOf(twist);
    return fitted(IF_PLAYED, [hurts, win, after ? [after] : []]);
  }

  const aftermath = aftermathOf(outcomes);
  // A quick move is played for what it leaves behind, so that is never left out.
  const purpose = quick ? aftermath.splice(0, 1) : [];
  return fitted(
    IF_PLAYED,
    [...exchange(outcomes, hurts, twist), sureOf(outcomes, 'mash'), purpose, sureOf(outcomes, 'moves-again')],
    [...laterTwists.map(clauseOf), ...aftermath],
    hurts,
  );
}

/** The sentence for each move's list of outcomes. The notice and the log both need it when the cursor moves. */
const sentences = new WeakMap<readonly Outcome[], Sentence>();

function sentenceOf(outcomes: readonly Outcome[], preview: Preview, cost: Option['cost']): Sentence {
  const sentence = sentences.get(outcomes) ?? fightForecast(outcomes, preview, cost?.quick ?? false);
  sentences.set(outcomes, sentence);
  return sentence;
}

function duelForecast(foe: string, { deal, take, kills, fatal }: Preview): string {
  // The least is 0 if the foe may die first, which would contradict the range on the foe's sign.
  const hits = `${foe} would hit you for ${take.min === 0 ? `up to ${take.max}` : rangeText(take)}`;

  if (fatal === 'sure') return `This would kill you: ${hits}.`;
  if (fatal === 'maybe' && kills === 'maybe') return `You might kill ${foe}, but you might also die.`;
  if (fatal === 'maybe') return `This could kill you: ${hits}.`;
  const deed = { no: `would deal ${rangeText(deal)}`, maybe: `might kill ${foe}`, sure: `would kill ${foe}` }[
    kills
  ];
  return `You ${deed}, and ${kills === 'maybe' ? 'would ' : ''}take ${take.max === 0 ? 'nothing' : rangeText(take)}.`;
}

function guessForecast(oneIn: number, { take, fatal }: Preview): string {
  if (oneIn === 1) return 'This would break his ward for certain, and you would move again.';
  const miss = fatal === 'no' ? `cost you ${take.max} health` : 'kill you';
  return `This breaks his ward 1 time in ${oneIn}. A miss would ${miss}.`;
}

/** What would happen if a move were played now, as one sentence of at most 78 columns. */
export function forecastOf({
  preview,
  outcomes = [],
  cost,
  potions = [],
  guess,
}: Option): string | undefined {
  if (guess) return guessSentence(guess);
  if (potions.length > 0) return `You carry ${listed(potions)}.`;
  if (!preview) return undefined;
  const [first] = outcomes;
  if (first?.kind === 'duel') return duelForecast(first.who, preview);
  if (first?.kind === 'guess') return guessForecast(first.oneIn, preview);
  if (first?.kind === 'finish') return 'You would win the fight unhurt, by moves that are played for you.';
  return sentenceOf(outcomes, preview, cost).text;
}

const ALWAYS_SURPRISING: readonly OutcomeKind[] = [
  'friendly-fire',
  'mash-focus',
  'uses-up',
  'joins',
  'stays-put',
];

/** Whether an outcome would surprise a player who was not told of it, since it moves a bar or works against them. */
function isSurprising(outcome: Outcome, all: readonly Outcome[]): boolean {
  if (!outcome.sure) return false;
  if (outcome.kind === 'falls') return outcome.byMonster;
  if (outcome.kind === 'heals') return outcome.who !== null;
  if (outcome.kind === 'status') return outcome.unwelcome;
  if (outcome.kind === 'dice') return outcome.spoiledBy !== undefined;
  // Without a mash, the figure for the damage dealt already includes Poison and the like.
  if (outcome.kind === 'extra-damage') return all.some(({ kind }) => kind === 'mash');
  return ALWAYS_SURPRISING.includes(outcome.kind) || isUrgent(outcome);
}

/** Whether the board's figures already count an outcome: the Focus pips do, or the damage in the move's row. */
function isOnBoard({ kind }: Outcome): boolean {
  return kind === 'mash-focus' || kind === 'extra-damage';
}

/** The surprises that a move's forecast had no room for. */
function untoldOf({ preview, outcomes = [], cost }: Option): Outcome[] {
  const isSettled = outcomes.some(({ kind }) => kind === 'wins' || kind === 'guess' || kind === 'finish');
  if (preview?.fatal !== 'no' || isSettled) return [];
  const told = sentenceOf(outcomes, preview, cost).clauses.map(({ tells }) => tells);
  return outcomes.filter((outcome) => isSurprising(outcome, outcomes) && !told.includes(outcome));
}

function alsoSentence(outcomes: readonly Outcome[]): string {
  return `Also, if you do: ${outcomes.map(outcomeText).join('; ')}.`;
}

/** The surprises that a move's forecast had no room for, as one more sentence. */
export function restOfForecast(option: Option): string | undefined {
  return restsOfForecast(option)[0];
}

/**
 * The rest of a forecast, and then ever shorter forms of it for a small screen. The short forms leave out what
 * the board shows, and keep a warning longest.
 */
export function restsOfForecast(option: Option): string[] {
  const untold = untoldOf(option);
  if (untold.length === 0) return [];
  const chief = untold
    .filter((outcome) => !isOnBoard(outcome))
    .toSorted((one, other) => Number(isUrgent(other)) - Number(isUrgent(one)));
  const shorter = chief.map((_, dropped) => chief.slice(0, chief.length - dropped));
  return [untold, ...shorter.filter(({ length }) => length < untold.length)].map(alsoSentence);
}
