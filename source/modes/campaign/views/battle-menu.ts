import { at } from '../../../engine/lists.ts';
import type { Effect, Menu, Option, Preview } from '../../../engine/view.ts';
import { listed } from '../../../text/figures.ts';
import { howSure, spanOf } from '../../preview-action.ts';
import { guessMoves, legalMove, potionMoves, priceOf, runeKeeper } from '../battle/actions.ts';
import { BASICS } from '../battle/basics.ts';
import type { Fight } from '../battle/fight.ts';
import type { BattleEvent } from '../battle/log.ts';
import { outcomesOf, summarise } from '../battle/preview.ts';
import type { Move } from '../battle/records.ts';
import { after } from '../battle/round.ts';
import { RUNES } from '../battle/runes.ts';
import type { FoeUnit } from '../battle/units.ts';
import { potions } from '../content/catalog.ts';
import { FINISH } from '../run/battles.ts';
import { foeKey, HERO_KEY } from './fighters.ts';
import { KEPT, type Note, notesOf, URGENT } from './notes.ts';
import { gistOf, storyOf } from './story.ts';

/** Holds the runes' digit, so that Finish always has the same one. */
const NO_RUNE = 'empty:rune';

interface Row {
  readonly move: Move;
  readonly option: Option;
  readonly notes: readonly Note[];
}

export function menuOf(intro: readonly string[], prompt: string, options: readonly Option[]): Menu {
  return { intro, prompt, listing: 'details', options };
}

function locked(id: string, label: string, detail: string): Option {
  return { id, label, detail, locked: true };
}

/** A monster's health in an outcome. One that has left the fight has only the log to say what it lost first. */
function healthIn({ foes, events }: Fight, { serial, health }: FoeUnit): number {
  const present = foes.find((foe) => foe.serial === serial);
  if (present) return present.health;
  const last = events?.findLast((event) => event.type === 'hit' && event.who.serial === serial);
  return last?.type === 'hit' ? last.health : health;
}

function standing({ foes }: Fight): number[] {
  return foes.flatMap(({ serial, health }) => (health > 0 ? serial : []));
}

/** Whether it passes another monster, or is passed. A newcomer, a runaway or a fall shifts the others without that. */
function changesPlaces({ serial }: FoeUnit, before: Fight, after: Fight): boolean {
  const rankIn = (own: Fight, other: Fight): number =>
    standing(own)
      .filter((one) => standing(other).includes(one))
      .indexOf(serial);
  return rankIn(before, after) !== rankIn(after, before);
}

/** What becomes of a fighter's health, given what is left of it in each outcome. */
function lossOf(before: number, afterwards: readonly number[]): Pick<Effect, 'loss' | 'falls'> {
  return {
    loss: spanOf(afterwards.map((health) => Math.max(0, before - Math.max(0, health)))),
    falls: howSure(afterwards.map((health) => health <= 0)),
  };
}

/** The new place of a monster that goes to the same one in every outcome. */
function newPlaceOf(foe: FoeUnit, fight: Fight, outcomes: readonly Fight[]): number | undefined {
  const { min, max } = spanOf(outcomes.map((outcome) => standing(outcome).indexOf(foe.serial)));
  const moves = min >= 0 && min === max && outcomes.every((outcome) => changesPlaces(foe, fight, outcome));
  return moves ? min : undefined;
}

function effectOn(foe: FoeUnit, fight: Fight, outcomes: readonly Fight[]): Effect {
  const healths = outcomes.map((outcome) => healthIn(outcome, foe));
  const isItsBlow = (event: BattleEvent): boolean =>
    event.type === 'hurt' && event.kind === 'blow' && event.by === foe.monster.id && event.damage > 0;
  const mashesIt = (event: BattleEvent): boolean =>
    event.type === 'hit' && event.kind === 'mash' && event.who.serial === foe.serial;
  return {
    key: foeKey(foe),
    ...lossOf(foe.health, healths),
    movesTo: newPlaceOf(foe, fight, outcomes),
    mashed: outcomes.every(({ events }) => events?.some(mashesIt)),
    strikes: foe === fight.front && outcomes.some(({ events }) => events?.some(isItsBlow)),
  };
}

/** What the outcomes of a move would do to each fighter on the board. */
function effectsOf(fight: Fight, outcomes: readonly Fight[]): Effect[] {
  const healths = outcomes.map(({ hero }) => hero.health);
  return [
    { key: HERO_KEY, ...lossOf(fight.hero.health, healths) },
    ...fight.foes.slice(0, BASICS.inView).map((foe) => effectOn(foe, fight, outcomes)),
  ];
}

function rowOf(fight: Fight, move: Move): Row {
  const { choice: id, name: label, text: rule } = move;
  const { barred } = priceOf(fight, move);
  if (barred !== null && move.kind !== 'defend')
    return { move, option: { ...locked(id, label, barred), rule, gist: waitText(barred) }, notes: [] };
  const outcomes = outcomesOf(fight, move);
  const option = { id, label, rule, preview: summarise(outcomes), effects: effectsOf(fight, outcomes) };
  if (move.kind === 'guess')
    return {
      move,
      option: { ...option, story: guessStory(fight, option.preview) },
      notes: guessNotes(fight),
    };
  const told = { ...option, story: storyOf(fight, outcomes), gist: gistOf(outcomes) };
  return { move, option: told, notes: notesOf(fight, outcomes) };
}

function waitText(barred: string): string {
  return barred.replace(/^ready in 1$/, 'ready next turn').replace(/^ready in \d+$/, '$& turns');
}

function guessStory(fight: Fight, { take, fatal }: Preview): string {
  const { length } = guessMoves(fight);
  if (length === 1) return 'It is sure to break his ward, and you move again.';
  const miss = fatal === 'no' ? `costs you ${take.max} health` : 'kills you';
  return `It breaks his ward 1 time in ${length}, and a miss ${miss}.`;
}

function guessNotes(fight: Fight): Note[] {
  const { length } = guessMoves(fight);
  return [{ rank: URGENT, text: length === 1 ? 'sure to be right' : `right 1 time in ${length}` }];
}

/** The notes that every way of ending the turn has. The board shows their cause, so the rows leave them out. */
function commonNotes(rows: readonly Row[]): string[] {
  const [first, ...others] = rows.filter(({ move, option }) => !move.quick && !option.locked);
  if (!first || others.length === 0) return [];
  return first.notes.flatMap(({ text, rank }) =>
    rank > KEPT && others.every(({ notes }) => notes.some((note) => note.text === text)) ? [text] : [],
  );
}

function optionOf({ move, option, notes }: Row, common: readonly string[] = []): Option {
  if (option.locked) return option;
  const texts = notes.map(({ text }) => text).filter((text) => move.quick || !common.includes(text));
  return {
    ...option,
    detail: [...(move.quick && move.kind !== 'potion' ? ['quick'] : []), ...texts].join(', '),
    urgent: notes.flatMap(({ rank, text }) => (rank === URGENT ? [text] : [])),
  };
}

/** A row that opens a submenu, or says why all in it are locked. */
function folder(
  id: string,
  label: string,
  detail: string,
  prompt: string,
  options: readonly Option[],
): Option {
  if (options.some((option) => !option.locked))
    return { id, label, detail, submenu: menuOf([], prompt, options) };
  return locked(id, label, options.findLast(({ detail: why }) => why !== 'ruled out')?.detail ?? 'none left');
}

function potionsOption(fight: Fight): Option {
  // In the table's order, so that using one of two does not swap the digits.
  const held = potionMoves(fight).sort(
    (one, other) => potions.ids.indexOf(one.id) - potions.ids.indexOf(other.id),
  );
  const options = held.map((move) => {
    const count = fight.hero.potions.filter((id) => id === move.id).length;
    return { ...optionOf(rowOf(fight, move)), label: count > 1 ? `${move.name} x${count}` : move.name };
  });
  const names = options.map(({ label }) => label);
  return {
    ...folder('potions', 'Potions', names.join(', '), 'Which potion?', options),
    story: held.length > 0 ? `You carry ${listed(names)}.` : undefined,
    rule: 'A potion does not end your turn. You can use one a turn.',
  };
}

function guessOptions(fight: Fight): Option[] {
  const riddle = runeKeeper(fight)?.monster.riddle;
  if (!riddle) return [];
  const guesses = guessMoves(fight);
  const options = RUNES.map((rune) => {
    const move = guesses.find(({ choice }) => choice === `guess:${rune}`);
    return move ? optionOf(rowOf(fight, move)) : locked(`guess:${rune}`, `Rune ${rune}`, 'ruled out');
  });
  const { focus } = priceOf(fight, at(guesses, 0));
  const detail = [
    'quick',
    ...(focus > 0 ? [`-${focus} Focus`] : []),
    ...guessNotes(fight).map(({ text }) => text),
  ];
  return [
    { ...folder('spell', 'Guess the rune', detail.join(', '), 'Which rune?', options), rule: riddle.text },
  ];
}

/** Its preview is of the whole line, which takes all the health that the queue has now. */
function finishOption(start: Fight, line: readonly string[]): Option {
  let fight = start;
  const names: string[] = [];
  for (const choice of line) {
    const move = fight.won ? undefined : legalMove(fight, choice);
    if (!move) break;
    names.push(move.name);
    fight = after(fight, move);
  }
  const health = start.foes.reduce((sum, foe) => sum + foe.health, 0);
  const nothing = { min: 0, max: 0 };
  return {
    id: FINISH,
    key: 'f',
    label: 'Finish',
    detail: `wins unhurt by ${names.join(' then ')}`,
    story: 'You win the fight unhurt, by moves that are played for you.',
    preview: { deal: { min: health, max: health }, take: nothing, kills: 'sure', fatal: 'no' },
  };
}

/** Every move keeps its digit: Attack, Defend, the slots, the potions, the runes and Finish. */
export function battleMenu(fight: Fight, intro: readonly string[], finish?: readonly string[]): Menu {
  const { catalog, slots } = fight.setting;
  const rows = [catalog.attack, catalog.defend, ...slots].map((move) => rowOf(fight, move));
  const common = commonNotes(rows);
  const empty = Array.from({ length: BASICS.slots - slots.length }, (_, index) =>
    locked(`empty:${slots.length + index + 1}`, 'Empty slot', ''),
  );
  const guesses = guessOptions(fight);
  const finishing = finish
    ? [...(guesses.length > 0 ? [] : [locked(NO_RUNE, '', '')]), finishOption(fight, finish)]
    : [];
  return menuOf(
    [...intro, ...(common.length > 0 ? [`Whatever you do: ${common.join(', ')}.`] : [])],
    'What do you do?',
    [...rows.map((row) => optionOf(row, common)), ...empty, potionsOption(fight), ...guesses, ...finishing],
  );
}
