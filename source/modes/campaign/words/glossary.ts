// The game's own words, and which of them a text uses.
import type { NamedRule } from '../../../engine/facts/fighter.ts';
import type { Cost } from '../../../engine/facts/menu.ts';
import { WARY } from '../../../words/statuses.ts';
import { BASICS } from '../battle/basics.ts';
import type { Rule } from '../battle/records.ts';
import { statuses } from '../content/catalog.ts';

/** A word's name, the forms that it takes in a text, and what it means. */
type Definition = readonly [name: string, forms: RegExp, text: string];

/** The rarest words come first, because a screen that is short of room explains only the first few. */
const DEFINITIONS: readonly Definition[] = [
  ['Wary', /\bwary\b/i, WARY],
  ['Rune', /\brunes?\b|\bclues?\b/i, "The last boss's secret number. Guess it to deal him full damage."],
  ['Clue', /\bclues?\b/i, "Narrows down the Wizard's rune, which is a number from 1 to 5."],
  [
    'Ward',
    /\bward\b/i,
    "The Wizard's ward halves all damage to him and stops a mash. Guessing his rune lowers it for a while.",
  ],
  ['Law', /\blaws?\b/i, "A boss's rule for its whole fight. The map shows the law in advance."],
  ['Finish', /\bFinish\b/, 'Plays out an ordinary fight that you are sure to win unhurt.'],
  ['Fury', /\bfury\b/i, `Every ${BASICS.furyRounds} rounds, Fury rises by 1. Monsters add it to every blow.`],
  ['Chant', /\bchant(s|ing)?\b/i, 'A heavy blow. Enough damage in the turn of the chant will stop it.'],
  ['Grab', /\bgrabs?\b/i, 'A blow that goes through your block.'],
  ['Punish', /\bpunish(es)?\b/i, 'A blow that comes only if you Attack. Any other move is safe from it.'],
  [
    'Mash',
    /\bmash(es|ed|ing)?\b/i,
    `Damage left over from a kill hits the next monster, and pays gold. A mash of ${BASICS.bigMash} or more damage earns 1 Focus.`,
  ],
  ['Overkill', /\boverkill(ed)?\b/i, 'The damage that is left over when a hit kills a monster.'],
  [
    'Countdown',
    /\bcountdowns?\b/i,
    'The turns until a monster behind the front acts. If its sign says "now", it acts after this move.',
  ],
  ['Pull', /\bpull(s|ed)?\b/i, 'Brings a monster to the front, so that it is the one to attack you.'],
  ['Shove', /\bshov(e|es|ed|ing)\b/i, 'Moves a monster back in the queue, so that another steps forward.'],
  ['Shot', /\bsho(ts?|ots|oter)\b/i, 'An attack by a monster that stands behind the front.'],
  ['Hint', /\bhints?\b/i, "Tells you how hard the front monster's blow will be, in a phrase or as a range."],
  ['Pair', /\bpair\b/i, 'Two of your three dice show the same number.'],
  ['Pip', /\bpips?\b/i, 'A dot on a die. A die that shows 4 has 4 pips.'],
  ['Skill', /\bskill\b/i, 'The move in your first slot, which you can never give up.'],
  ['Slot', /\bslots?\b/i, `You have ${BASICS.slots} slots for moves. Attack and Defend need no slot.`],
  ['Belt', /\bbelt\b/i, `Your belt holds up to ${BASICS.beltSize} potions.`],
  ['Upgrade', /\bupgrade[sd]?\b/i, 'Makes a move better for the rest of the run. Its name gains a +.'],
  ['Elite', /\belites?\b/i, 'A strong monster. Beat it to win a rare relic.'],
  ['Camp', /\bcamps?\b/i, 'A room with no fight, where you heal, gain Strength or upgrade a move.'],
  ['Quick', /\bquick\b/i, 'A quick move does not end your turn. Each works once a turn.'],
  [
    'Focus',
    /\bFocus\b/,
    `Some moves cost Focus. You start with ${BASICS.startingFocus}, and Defend usually earns more.`,
  ],
  ['Cooldown', /\bcooldowns?\b/i, 'The turns that you must wait before you can play a move again.'],
  ['Strike', /\bstrik(e|es|ing)\b/i, 'A hit for your Strength plus your weapon. A higher die hits harder.'],
  ['Guard', /(?<!Shield )\bguard\b/i, 'The amount that Defend blocks. A higher die blocks more.'],
  ['Strength', /\bStrength\b/, 'Each point of Strength adds about 1 damage to every strike.'],
  ['Weapon', /\bweapon\b/i, "Your weapon's damage is added to your Strength in every strike."],
  ['Block', /\bblock(s|ed|ing)?\b/i, 'Each point of block stops 1 damage. Block lasts for one round.'],
  ['Charm', /\bcharms?\b/i, 'An extra rule for one of your moves. A move holds only one charm.'],
  ['Relic', /\brelics?\b/i, 'An item that you keep for the whole run. Its rule works by itself.'],
  ['Potion', /\bpotions?\b/i, 'Works once, and does not end your turn. You can use one a turn.'],
  [
    'Dice',
    /\bdie\b|\bdice\b|\bpips?\b|\bpair\b/i,
    'Each turn of a fight uses one die. A high die hits and blocks more.',
  ],
  ['Blow', /\bblows?\b(?! up)/i, "The front monster's attack, which comes after your move."],
  ['Round', /\bround\b/i, 'Your turn, and then what the monsters do.'],
  [
    'Queue',
    /\bqueue\b|\bin view\b|\bthe (front|back)\b|\b(last|second) monster\b/i,
    `The front monster attacks. Only the first ${BASICS.inView} are in view and in reach.`,
  ],
];

/** The forms that a status takes in a text, where its name is not the only one. */
const STATUS_FORMS: Readonly<Record<string, RegExp>> = {
  poison: /\bpoison(ed)?\b/i,
  burn: /\bburn(ing)?\b/i,
  exposed: /\bExposed?\b/,
  shield: /\bShield\b(?! Guard| Bash| Slam)/,
  stunned: /\bstun(s|ned)?\b/i,
  dodge: /\bdodged?\b/i,
  confused: /\bConfused?\b/,
  primed: /\bPrimed?\b/,
};

/** The words of the game that are no record's name, in the order of the alphabet. */
export const TERMS: readonly Rule[] = DEFINITIONS.map(([name, , text]) => ({
  id: `term-${name.toLowerCase()}`,
  name,
  text,
})).sort((one, other) => (one.name < other.name ? -1 : 1));

const GLOSSARY: readonly { readonly term: NamedRule; readonly forms: RegExp }[] = [
  ...statuses.all.map(({ id, name, text }) => ({
    term: { name, text },
    forms: STATUS_FORMS[id] ?? new RegExp(`\\b${name}\\b`),
  })),
  ...DEFINITIONS.map(([name, forms, text]) => ({ term: { name, text }, forms })),
];

/** The game's words that some texts use, each with its meaning. Statuses come first. */
export function termsIn(...texts: readonly (string | undefined)[]): NamedRule[] {
  const whole = texts.join('\n');
  return GLOSSARY.filter(({ forms }) => forms.test(whole)).map(({ term }) => term);
}

/** The terms that the first lessons leave out, and that an offer may use before any fight has shown them. */
const UNTAUGHT: readonly string[] = ['Dice', 'Rune'];

/** Some terms in the order in which a scene explains them. */
export function untaughtFirst(terms: readonly NamedRule[]): NamedRule[] {
  const rank = ({ name }: NamedRule): number =>
    UNTAUGHT.includes(name) ? UNTAUGHT.indexOf(name) : UNTAUGHT.length;
  return terms.toSorted((one, other) => rank(one) - rank(other));
}

/** The names of the terms that a move's cost brings up, as a text for `termsIn`. */
export function costTerms({ quick, focus, cooldown }: Cost): string {
  return [quick && 'Quick', focus > 0 && 'Focus', cooldown > 0 && 'Cooldown'].filter(Boolean).join(' ');
}

/** The statuses that some texts name, in any form, such as "stun" for Stunned. */
export function statusesIn(texts: readonly string[]): Rule[] {
  const terms = termsIn(...texts);
  return statuses.all.filter((status) => terms.some(({ name }) => name === status.name));
}
