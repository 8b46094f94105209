import { at } from '../../../engine/lists.ts';
import type { Line, Tone } from '../../../engine/view.ts';
import type { BattleEvent, MonsterRef } from '../battle/log.ts';
import { type Clue, RUNE_NAMES } from '../battle/runes.ts';
import { nameOf, playable, rules } from '../content/catalog.ts';
import { listed, sentence, signed } from './prose.ts';

type Of<Type> = Extract<BattleEvent, { type: Type }>;

export function say(tone: Tone, text: string): Line[] {
  return [{ text, tone }];
}

export function clueText({ kind, bound }: Clue): string {
  return bound > 0 ? `${kind} ${bound}` : kind;
}

export function placeText(place: number): string {
  return ['to the front', 'to second place', 'to third place'][place] ?? 'to the back';
}

/** A record's own words for taking effect. */
export function saysOf(by: string, amount: string, who: MonsterRef | null): string {
  const rule = rules.get(by);
  return rule.says?.(amount, who ? nameOf(who.id) : 'you') ?? `${rule.name} takes effect`;
}

export function lostBlowText({ who, by }: Of<'blow-lost'>): string {
  return by ? saysOf(by, '', who) : `${nameOf(who.id)}'s chant breaks`;
}

function thanksTo(by: string | null): string {
  return by && !playable.find(by) ? `${nameOf(by)}: ` : '';
}

/** The log's lines for what happens in a fight. */
export function battleWords(event: BattleEvent): Line[] {
  const name = 'who' in event && event.who ? nameOf(event.who.id) : 'You';
  switch (event.type) {
    case 'met':
      return say('plain', `You face ${listed(event.monsters.map(nameOf))}.`);
    case 'played':
      return playedWords(event);
    case 'hit':
      return hitWords(event, name);
    case 'hurt':
      return hurtWords(event);
    case 'fell':
      return say('good', `${name} falls.`);
    case 'fled':
      return say('accent', `${name} is gone.`);
    case 'joined':
      return say('warn', `${name} joins the fight.`);
    case 'stepped-up':
      return say('accent', `${name} steps up.`);
    case 'moved':
      return say('accent', `${name} goes ${placeText(event.to)}.`);
    case 'held':
      return say('warn', `${name} will not move.`);
    case 'blow-lost':
      return say('good', sentence(lostBlowText(event)));
    case 'guarded':
      return event.struck ? say('bad', `${name} was on guard!`) : say('muted', `${name} guards for nothing.`);
    case 'delayed':
      return say('good', `${name} is put off by ${event.rounds}.`);
    case 'status':
      return say('magic', `${name} ${event.who ? 'gets' : 'get'} ${nameOf(event.status)} ${event.amount}.`);
    case 'mended':
      return say(
        'warn',
        `${event.by === event.who.id ? '' : thanksTo(event.by)}${name} heals ${event.amount}.`,
      );
    case 'trick':
      return say('warn', sentence(saysOf(event.by, `${event.amount}`, event.who)));
    case 'healed':
      return say('good', `${thanksTo(event.by)}You heal ${event.amount}, to ${event.health}.`);
    case 'focused':
      return say('magic', `${thanksTo(event.by)}${signed(event.amount)} Focus.`);
    case 'gold':
      return say('accent', `${signed(event.amount)} gold.`);
    case 'readied':
      return say('magic', 'Your resting moves are ready again.');
    case 'fury':
      return say('warn', `Fury rises: every blow is ${event.fury} stronger.`);
    case 'guessed':
      return event.answer === 'right'
        ? say('magic', `You speak rune ${event.guess}. It is the one!`)
        : say('warn', `You speak rune ${event.guess}. The spell fails: his rune is ${event.answer}.`);
    case 'clue':
      return say(
        'magic',
        `A clue: the Wizard's ${at(RUNE_NAMES, event.index)} rune is ${clueText(event.clue)}.`,
      );
    case 'cleared':
      return say('good', 'The fight is won.');
  }
}

function playedWords({ move }: Of<'played'>): Line[] {
  const { kind, name } = playable.get(move);
  return kind === 'attack' || kind === 'defend'
    ? say('plain', `You ${kind}.`)
    : say('magic', `You use ${name}.`);
}

function hitWords({ by, kind, damage, soaked }: Of<'hit'>, name: string): Line[] {
  const amount = `${damage}${soaked > 0 ? ` (${soaked} stopped)` : ''}`;
  if (kind === 'mash') return say('accent', `MASH! ${name} takes ${amount}.`);
  return say(
    'plain',
    kind === 'move' ? `${name} takes ${amount}.` : `${nameOf(by)} hits ${name} for ${amount}.`,
  );
}

function hurtWords({ by, damage, blocked }: Of<'hurt'>): Line[] {
  const name = nameOf(by);
  if (damage === 0)
    return say('muted', blocked > 0 ? `You block ${blocked} from ${name}.` : `${name} does you no harm.`);
  return say('bad', `${name} hits you for ${damage}${blocked > 0 ? ` (${blocked} blocked)` : ''}.`);
}
