// Builds the battle menu: an option for each thing that the hero can do in a fight.
import type { NamedRule } from '../../../engine/facts/fighter.ts';
import type { Lock } from '../../../engine/facts/lock.ts';
import { type Cost, type Menu, menuOf, type Option } from '../../../engine/facts/menu.ts';
import type { Outcome } from '../../../engine/facts/preview.ts';
import { at } from '../../../engine/lists.ts';
import { clauseText, outcomeText, outcomeWords } from '../../../words/outcomes.ts';
import { guessMoves, potionMoves, priceOf, runeKeeper } from '../battle/actions.ts';
import { BASICS } from '../battle/basics.ts';
import type { Fight } from '../battle/fight.ts';
import { summarise, trialsOf } from '../battle/preview.ts';
import type { Move } from '../battle/records.ts';
import { RUNES } from '../battle/runes.ts';
import { potions } from '../content/catalog.ts';
import { costTerms, termsIn } from '../words/glossary.ts';
import { finishOption } from './finish.ts';
import { impactsOf } from './impacts.ts';
import { outcomesOf } from './outcomes.ts';

export const BATTLE_PROMPT = 'What do you do?';

function costOf(fight: Fight, move: Move): Cost {
  const { focus, cooldown } = priceOf(fight, move);
  return { focus: move.spendsAll ? Math.max(focus, fight.hero.focus) : focus, cooldown, quick: move.quick };
}

function oddsOfGuess(fight: Fight): Outcome[] {
  return [{ kind: 'guess', sure: true, oneIn: guessMoves(fight).length }];
}

/** The terms that a forecast of these outcomes may use. */
function termsOfOutcomes(outcomes: readonly Outcome[]): NamedRule[] {
  return termsIn(
    ...outcomes.flatMap((outcome) => [clauseText(outcomeWords(outcome).clause), outcomeText(outcome)]),
  );
}

function moveOption(fight: Fight, move: Move): Option {
  const cost = costOf(fight, move);
  const option = {
    id: move.choice,
    label: move.name,
    rule: move.text,
    charm: move.charm,
    cost,
    terms: termsIn(move.text, costTerms(cost), move.charm && `Charm: ${move.charm.text}`),
  };
  const { lockedBy } = priceOf(fight, move);
  if (lockedBy && move.kind !== 'defend') return { ...option, lockedBy };
  const trials = trialsOf(fight, move);
  const outcomes = move.kind === 'guess' ? oddsOfGuess(fight) : outcomesOf(fight, trials);
  return {
    ...option,
    // The rule's own terms stay first, because the rows under the moves explain only the first few.
    terms: [...new Set([...option.terms, ...termsOfOutcomes(outcomes)])],
    preview: summarise(trials),
    impacts: impactsOf(fight, trials),
    outcomes,
  };
}

/** The menu options for Attack, Defend and the moves in the hero's slots. */
export function moveOptions(fight: Fight): Option[] {
  const { attack, defend, slots } = fight.setting;
  return [attack, defend, ...slots].map((move) => moveOption(fight, move));
}

export function swapOptions(fight: Fight): Option[] {
  const { canSwap, catalog } = fight.setting;
  return canSwap ? [{ ...moveOption(fight, catalog.swap), shortcut: 'x' }] : [];
}

/**
 * An option that opens a submenu. If nothing in that menu can be picked, the option is locked for the same
 * reason.
 */
function opener(option: Option, prompt: string, options: readonly Option[]): Option {
  if (options.some(({ lockedBy }) => !lockedBy)) return { ...option, submenu: menuOf(prompt, options) };
  const locks = options.flatMap(({ lockedBy }) => lockedBy ?? []);
  const lockedBy: Lock = locks.findLast(({ kind }) => kind !== 'ruled-out') ?? { kind: 'no-potions' };
  return { ...option, lockedBy };
}

function potionsOption(fight: Fight): Option {
  // The potions keep the catalog's order, so that using one of two does not swap their digits.
  const held = potionMoves(fight).sort(
    (one, other) => potions.ids.indexOf(one.id) - potions.ids.indexOf(other.id),
  );
  const options = held.map((move) => {
    const count = fight.hero.potions.filter((id) => id === move.id).length;
    return { ...moveOption(fight, move), label: count > 1 ? `${move.name} x${count}` : move.name };
  });
  const option = {
    id: 'potions',
    label: 'Potions',
    shortcut: 'p',
    rule: 'A potion does not end your turn. You can use one a turn.',
    terms: termsIn('Potion', ...held.map(({ name }) => name)),
    potions: options.map(({ label }) => label),
  };
  return opener(option, 'Which potion?', options);
}

export function guessOptions(fight: Fight): Option[] {
  const riddle = runeKeeper(fight)?.monster.riddle;
  if (!riddle) return [];
  const guesses = guessMoves(fight);
  const options = RUNES.map((rune): Option => {
    const id = `guess:${rune}`;
    const move = guesses.find(({ choice }) => choice === id);
    return move ? moveOption(fight, move) : { id, label: `Rune ${rune}`, lockedBy: { kind: 'ruled-out' } };
  });
  const option = {
    id: 'spell',
    label: 'Guess rune',
    shortcut: 'g',
    rule: riddle.text,
    terms: termsIn(riddle.text, 'Rune', costTerms(costOf(fight, at(guesses, 0)))),
    cost: costOf(fight, at(guesses, 0)),
    outcomes: oddsOfGuess(fight),
  };
  return [opener(option, 'Which rune?', options)];
}

/** Empty slots are listed, so that the potions have the same key all through a run. */
function emptySlots({ setting: { slots } }: Fight): Option[] {
  return Array.from({ length: BASICS.slots - slots.length }, (_, index) => ({
    id: `empty:${slots.length + index + 1}`,
    label: 'Empty slot',
    lockedBy: { kind: 'empty-slot' },
  }));
}

/** The whole battle menu. `finish` has the choices that Finish would play, if Finish is on offer. */
export function battleMenu(fight: Fight, finish?: readonly string[]): Menu {
  return menuOf(BATTLE_PROMPT, [
    ...moveOptions(fight),
    ...emptySlots(fight),
    potionsOption(fight),
    ...swapOptions(fight),
    ...guessOptions(fight),
    ...(finish ? [finishOption(fight, finish)] : []),
  ]);
}
