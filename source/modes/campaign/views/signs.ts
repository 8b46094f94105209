// The board's words for a fighter. Plain mode and JSON have their own, in fighters.ts.
import { rangeText } from '../../../engine/dice.ts';
import type { Fighter, Line, Sign, Tag } from '../../../engine/view.ts';
import { counted, listed } from '../../../text/figures.ts';
import { BASICS } from '../battle/basics.ts';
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
import { RUNES } from '../battle/runes.ts';
import type { FoeUnit, Unit } from '../battle/units.ts';
import { nameOf } from '../content/catalog.ts';
import { helpText, ruleLine } from './prose.ts';

const COLUMN = 15;

export const WARY = 'It lost its last blow, so it cannot be stunned, dodged or broken.';

/** "Guard" is the hero's word, for what Defend blocks. */
const VERBS: Readonly<Record<Intent['kind'], string>> = {
  hit: 'hits',
  grab: 'grabs',
  guard: 'punishes',
  chant: 'chants',
  call: 'calls',
};

/** What a monster does at the front, such as "hits 6-9", now or some rounds `later`. */
export function blowText(fight: Fight, foe: FoeUnit, later = 0): string {
  const intent = intentOf(foe, later);
  if (intent.kind === 'call') return 'calls for help';
  const times = intent.kind === 'hit' && intent.times > 1 ? ` x${intent.times}` : '';
  return `${VERBS[intent.kind]} ${rangeText(threatOf(fight, foe, later))}${times}`;
}

/** A sign has one figure, so that a size is never mistaken for a time. */
function countdownSign(fight: Fight, foe: FoeUnit): Sign | undefined {
  const countdown = countdownOf(fight, foe);
  if (!countdown) return undefined;
  if (foe.timer > 1) return { text: `${countdown.verb} in ${foe.timer - 1}`, tone: 'warn', now: false };
  if (countdown.damage === undefined) return { text: `${countdown.verb} now`, tone: 'warn', now: true };
  return { text: `${countdown.verb} ${dueOf(fight, foe, countdown)} now`, tone: 'bad', now: true };
}

function countdownLines(fight: Fight, foe: FoeUnit): string[] {
  const countdown = countdownOf(fight, foe);
  if (!countdown) return [];
  const size = countdown.damage === undefined ? '' : ` for ${dueOf(fight, foe, countdown)}`;
  const when = foe.timer > 1 ? `In ${counted(foe.timer - 1, 'turn')}` : 'After your move';
  return [`${when} it ${countdown.verb}${size}.`];
}

/** In the colour of what they mean for the hero. */
function statusTags(unit: Unit, isHero: boolean): Tag[] {
  return unit.effects.flatMap(({ status, count }): Tag[] =>
    status
      ? [
          {
            text: `${status.name} ${count}`,
            tone: status.worth > 0 === isHero ? 'good' : 'bad',
            about: status.text,
          },
        ]
      : [],
  );
}

function runeText(possible: readonly number[]): string {
  const [missing] = RUNES.filter((rune) => !possible.includes(rune));
  if (missing === undefined) return 'rune unknown';
  if (possible.length === RUNES.length - 1) return `rune is not ${missing}`;
  return `rune ${possible.length === 1 ? 'is ' : ''}${listed(possible, 'or')}`;
}

function foeTags(fight: Fight, foe: FoeUnit): Tag[] {
  const { riddle, escort, brief, spent } = foe.monster;
  const place = placeOf(fight, foe);
  const countdown = countdownOf(fight, foe);
  const counting = countdownSign(fight, foe);
  const calling = escortIn(fight);
  const due = countdown?.damage !== undefined && foe.timer > 1 ? dueOf(fight, foe, countdown) : 0;
  const next = `then ${blowText(fight, foe)}`;
  const tags: (Tag | false | null | undefined)[] = [
    place === 0 && counting,
    riddle && { text: runeText(fight.runes.possible(riddle.index)), tone: 'magic', about: riddle.text },
    foe.loot !== null && {
      text: 'has your potion',
      tone: 'bad',
      about: 'Fell it before it flees to get that back.',
    },
    calling !== undefined && {
      text: `calls help ${calling > 0 ? `in ${calling}` : 'now'}`,
      tone: 'warn',
      about: `Alone, it calls ${nameOf(escort ?? '')} every second round.`,
    },
    due > 0 && { text: `will deal ${due}`, tone: 'warn' },
    ...statusTags(foe, false),
    foe.wary && { text: 'Wary', tone: 'warn', about: WARY },
    // A countdown's sign already says what the monster is for.
    !counting && { text: (foe.count(foe.monster) > 0 && spent) || brief, tone: 'muted' },
    place === 1 && !counting && next.length <= COLUMN && { text: next, tone: 'muted' },
  ];
  return tags.filter((tag): tag is Tag => Boolean(tag));
}

export function foeOnBoard(fight: Fight, foe: FoeUnit): Pick<Fighter, 'sign' | 'tags' | 'about' | 'boss'> {
  const { rank, law, intents, entrance } = foe.monster;
  const laws = law ? [ruleLine(law)] : [];
  const boss = rank === 'boss' ? [...(entrance ? [entrance] : []), ...laws] : undefined;
  if (foe.health <= 0) return { tags: [], boss };
  const harmless = ['call', 'guard'].includes(intentOf(foe).kind);
  const blow: Sign = { text: blowText(fight, foe), tone: harmless ? 'warn' : 'bad', now: true };
  const blows = intents.map((_, later) => blowText(fight, foe, later)).join(', then ');
  return {
    sign: placeOf(fight, foe) === 0 ? blow : countdownSign(fight, foe),
    tags: foeTags(fight, foe),
    about: [...countdownLines(fight, foe), `At the front it ${blows}.`, ...laws],
    boss,
  };
}

export function heroTags(fight: Fight): Tag[] {
  const block: Tag = {
    text: `Block ${fight.block}`,
    tone: 'good',
    about: 'It comes off what hits you this round.',
  };
  const fury: Tag = {
    text: `Fury ${fight.fury}`,
    tone: 'muted',
    about: `Every blow is this much harder, as the signs show. It rises every ${BASICS.furyRounds} rounds.`,
  };
  return [
    ...(fight.block > 0 ? [block] : []),
    ...statusTags(fight.hero, true),
    ...(fight.fury > 0 ? [fury] : []),
  ];
}

/** The front's phrase, or what there is to know about its kind of blow, and then its next. */
export function captionOf(fight: Fight): Line {
  const { front } = fight;
  const intent = intentOf(front);
  const { phrase, tone } = hintAbout(fight, threatOf(fight, front).max);
  const then = `After that: ${blowText(fight, front, 1)}.`;
  switch (intent.kind) {
    case 'guard':
      return { text: `It hits only if you Attack. ${then}`, tone: 'warn' };
    case 'call':
      return { text: `It calls ${helpText(intent.help)}. ${then}`, tone: 'warn' };
    case 'chant': {
      const left = breakingPoint(fight, intent.breaksAt) - front.wounds;
      const breaks = left > 0 ? `Deal it ${left} to break the chant.` : 'Its chant will break.';
      return { text: `${front.wary ? 'It is too wary to break.' : breaks} ${then}`, tone };
    }
    default:
      return {
        text: `${landing(fight, front, 0).piercing ? 'No block stops a grab.' : phrase} ${then}`,
        tone,
      };
  }
}
