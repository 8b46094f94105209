import { rangeText } from '../../../engine/dice.ts';
import type { Fighter, Line, Tone } from '../../../engine/view.ts';
import { onDie, PIPS } from '../battle/dice.ts';
import type { Fight } from '../battle/fight.ts';
import {
  breakingPoint,
  countdownOf,
  dueOf,
  hintAbout,
  intentOf,
  landing,
  threatOf,
} from '../battle/intents.ts';
import { escortIn, placeOf } from '../battle/queue.ts';
import type { Intent } from '../battle/records.ts';
import { RUNE_NAMES, RUNES, type Runes } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import type { FoeUnit, Unit } from '../battle/units.ts';
import { nameOf, relics } from '../content/catalog.ts';
import { HEROES } from '../content/heroes.ts';
import { kitOf } from '../content/kits.ts';
import { helpText } from './prose.ts';
import { blowText, foeOnBoard, heroTags } from './signs.ts';

const HINT_WIDTH = 78;

export const HERO_KEY = 'hero';

export function foeKey({ serial }: Pick<FoeUnit, 'serial'>): string {
  return `foe:${serial}`;
}

/** The board says "punishes", but plain mode and JSON are promised "guards". */
function intentText(fight: Fight, foe: FoeUnit, later = 0): string {
  return blowText(fight, foe, later).replace('punishes', 'guards');
}

/** What a monster is counting down to, such as "shoots 6 in 2", if anything. */
export function countdownText(fight: Fight, foe: FoeUnit): string | undefined {
  const countdown = countdownOf(fight, foe);
  if (!countdown) return undefined;
  const sized = (countdown.damage ?? countdown.amount) !== undefined;
  return [
    countdown.verb,
    sized && `${dueOf(fight, foe, countdown)}`,
    foe.timer > 1 ? `in ${foe.timer - 1}` : 'now',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Statuses, in the colour of what they mean for the hero. */
function statusNotes(unit: Unit, isHero: boolean): Line[] {
  return unit.effects.flatMap(({ status, count }) =>
    status ? [{ text: `${status.name} ${count}`, tone: status.worth > 0 === isHero ? 'good' : 'bad' }] : [],
  );
}

/** The hero's block and statuses. */
export function heroNotes({ block, hero }: Fight): Line[] {
  const blocking: Line[] = block > 0 ? [{ text: `Block ${block}`, tone: 'good' }] : [];
  return [...blocking, ...statusNotes(hero, true)];
}

/** All that is true of a monster just now, beside its health and its intent. */
export function foeNotes(fight: Fight, foe: FoeUnit): Line[] {
  const { riddle } = foe.monster;
  const possible = riddle && fight.runes.possible(riddle.index);
  const calling = escortIn(fight);
  const tags: (Line | false | null | undefined)[] = [
    foe.loot !== null && { text: 'has your potion', tone: 'bad' },
    calling !== undefined && { text: `calls help ${calling > 0 ? `in ${calling}` : 'now'}`, tone: 'warn' },
    ...statusNotes(foe, false),
    foe.wary && { text: 'Wary', tone: 'warn' },
    possible && {
      text: `Rune ${possible.length === RUNES.length ? 'unknown' : possible.join('/')}`,
      tone: 'magic',
    },
  ];
  return tags.filter((tag): tag is Line => Boolean(tag));
}

export function foeFighter(fight: Fight, foe: FoeUnit): Fighter {
  const { name, art, text, brief, spent } = foe.monster;
  const inFront = placeOf(fight, foe) === 0;
  const counting = countdownText(fight, foe);
  const countdown: Line[] = counting ? [{ text: counting, tone: foe.timer > 1 ? 'warn' : 'bad' }] : [];
  const blow: Line = inFront
    ? { text: intentText(fight, foe), tone: toneOf(fight, foe) }
    : { text: `then ${intentText(fight, foe)}`.replace('then calls for help', 'then calls'), tone: 'muted' };
  // Whatever it will do from where it stands leads.
  const [intent, ...rest] = inFront ? [blow, ...countdown] : [...countdown, shortened(blow)];
  const rule: Line = { text: (foe.count(foe.monster) > 0 && spent) || brief, tone: 'muted' };
  const notes = inFront ? [...foeNotes(fight, foe), ...rest, rule] : [...foeNotes(fight, foe), rule, ...rest];
  const { health, maxHealth } = foe;
  return {
    key: foeKey(foe),
    name,
    art,
    health: Math.max(0, health),
    maxHealth,
    rule: text,
    ...(health > 0 ? { intent, notes } : { notes: [] }),
    ...foeOnBoard(fight, foe),
  };
}

function shortened(line: Line): Line {
  return line.text.length > 15 ? { ...line, text: line.text.replace('then ', '') } : line;
}

function toneOf(fight: Fight, foe: FoeUnit): Tone {
  return intentOf(foe).kind === 'call' ? 'warn' : hintAbout(fight, threatOf(fight, foe).max).tone;
}

/** What the front monster's kind of intent means, for a blow of some `size`. */
function meaningOf(fight: Fight, intent: Intent, size: string): string {
  const { front } = fight;
  switch (intent.kind) {
    case 'hit':
      return `It ${intentText(fight, front)}.`;
    case 'grab':
      return `It grabs for ${size}${landing(fight, front, 0).piercing ? ', through any block' : ''}.`;
    case 'guard':
      return `On guard: ${size}, but only if you Attack.`;
    case 'call':
      return `It calls ${helpText(intent.help)}.`;
    case 'chant': {
      if (front.wary) return `It chants ${size}, too wary to break.`;
      const left = breakingPoint(fight, intent.breaksAt) - front.wounds;
      return left > 0 ? `It chants ${size}; ${left} damage breaks it.` : 'Its chant will break.';
    }
  }
}

/** The front monster's phrase, what its intent means, and its next intent if there is room. */
export function hintLine(fight: Fight, width = HINT_WIDTH): Line {
  const { front } = fight;
  const intent = intentOf(front);
  const threat = threatOf(fight, front);
  const { phrase } = hintAbout(fight, intent.kind === 'call' ? 0 : threat.max);
  const counting = countdownText(fight, front);
  const now = `${meaningOf(fight, intent, rangeText(threat))}${counting ? ` Also ${counting}.` : ''}`;
  const texts = [`${phrase} ${now} Then ${intentText(fight, front, 1)}.`, `${phrase} ${now}`];
  return { text: texts.find(({ length }) => length <= width) ?? now, tone: toneOf(fight, front) };
}

/** What a stat comes to, from the lowest die to the highest. */
export function acrossDice(stat: number): string {
  return rangeText({ min: onDie(stat, PIPS.min), max: onDie(stat, PIPS.max) });
}

/** The runes that are still possible, once there is a clue. */
function runeItems(runes: Runes): string[] {
  const narrowed = RUNE_NAMES.map((_, index) => runes.possible(index)).map((values) =>
    values.length < RUNES.length ? values.join('/') : '?',
  );
  return narrowed.some((text) => text !== '?') ? narrowed : [];
}

/** The hero between fights, or in one. */
export function heroFighter(hero: Hero, runes: Runes, fight?: Fight): Fighter {
  const { name, art } = HEROES[hero.id];
  const { text } = kitOf(hero).rule;
  const [strike, guard] = [acrossDice(hero.strength + hero.weapon), acrossDice(hero.guard)];
  const stats: Line[] = [
    { text: `Strike ${strike}`, tone: 'muted' },
    { text: `Guard ${guard}`, tone: 'muted' },
  ];
  const kit = [
    { label: 'Moves', items: hero.moves.map(nameOf) },
    { label: 'Relics', items: hero.relics.map(nameOf) },
    { label: 'Potions', items: hero.potions.map(nameOf) },
    { label: 'Runes', items: runeItems(runes) },
  ];
  return {
    key: HERO_KEY,
    name,
    art,
    health: Math.max(0, hero.health),
    maxHealth: hero.maxHealth,
    notes: [...(fight ? heroNotes(fight) : []), ...stats],
    tags: fight && heroTags(fight),
    rule: text,
    about: [`By the die, a strike deals ${strike}, and Defend blocks ${guard}.`],
    relics: hero.relics.map(relics.get),
    meter: fight && { label: 'Focus', value: hero.focus, max: hero.maxFocus },
    dice: fight?.dice,
    kit: kit.filter(({ items }) => items.length > 0),
  };
}
