import { rangeText } from '../../../../engine/dice.ts';
import { at } from '../../../../engine/lists.ts';
import type { Line, Tone } from '../../../../engine/view.ts';
import { counted } from '../../../../text/figures.ts';
import { listed, signed } from '../../views/prose.ts';
import * as NAMES from './names.ts';
import type { OldEvent, OldSaga } from './schema.ts';

// How revision 1 told its log. A replay tells every line as it was told then, so this never changes.

const { MONSTERS, RELICS, POTIONS, REGIONS, HEROES } = NAMES;
const SHARE_WIDTH = 76;

function say(tone: Tone, text: string): Line[] {
  return [{ text, tone }];
}

export function oldWords(event: OldEvent): Line[] {
  const name = 'monster' in event ? MONSTERS[event.monster] : '';
  const potion = 'potion' in event ? POTIONS[event.potion] : '';
  switch (event.type) {
    case 'began':
      return [
        ...say('heading', 'The Evil Wizard must be defeated! He waits in The Castle.'),
        ...NAMES.DIFFICULTIES.slice(1, event.difficulty + 1).flatMap((level) =>
          say('warn', level.join(': ')),
        ),
      ];
    case 'hero-chosen':
      return say('accent', `You chose: ${HEROES[event.hero]}`);
    case 'road-chosen':
      return say('accent', `You chose: ${REGIONS[event.road]}`);
    case 'entered':
      return say('heading', `Floor ${event.floor}, ${REGIONS[event.region]}: ${NAMES.ROOMS[event.room]}`);
    case 'found':
      return say('accent', `You come upon the ${NAMES.EVENTS[event.event]}.`);
    case 'met':
      return say('plain', `You face ${listed(event.monsters.map((id) => MONSTERS[id]))}.`);
    case 'stepped-up':
      return say('accent', `${name} steps up.`);
    case 'hit':
      return hitWords(event);
    case 'fell':
      return say('good', `${name} falls.`);
    case 'shoved':
      return say('accent', `${name} goes to the back of the queue.`);
    case 'missed':
      return say('good', `${name} misses you.`);
    case 'blow':
      return blowWords(name, event.blow, event.blocked);
    case 'hurt':
      return say('bad', `You take ${event.damage} from ${killerName(event.by)}.`);
    case 'trick':
      return say('warn', NAMES.TRICKS[event.monster]?.replace('#', `${event.amount}`) ?? `${name} stirs.`);
    case 'stolen':
      return say('bad', `${name} steals your ${potion}!`);
    case 'fury':
      return say('warn', `Fury rises: every blow is ${event.fury} stronger.`);
    case 'focused':
      return say('magic', `${thanksTo(event.by)}Focus rises to ${event.focus}.`);
    case 'potion-used':
      return say('magic', `You use your ${potion}.`);
    case 'guessed':
      return event.answer === 'right'
        ? say('magic', `You speak rune ${event.guess}. It is the one!`)
        : say('warn', `You speak rune ${event.guess}. The spell fails: his rune is ${event.answer}.`);
    case 'cleared':
      return say('good', 'The fight is won.');
    case 'healed':
      return say('good', `${thanksTo(event.by)}You heal ${event.amount}, to ${event.health}.`);
    case 'paid':
      return say('bad', `You lose ${event.amount} health, down to ${event.health}.`);
    case 'changed':
      return say(event.amount < 0 ? 'bad' : 'good', `${NAMES.STATS[event.stat]} ${signed(event.amount)}.`);
    case 'relic-gained':
      return say('magic', RELICS[event.relic].join(': '));
    case 'potion-gained':
      return say('good', `You pocket the ${potion}.`);
    case 'potion-traded':
      return say('plain', `You hand over your ${potion}.`);
    case 'clue': {
      const { kind, bound } = event.clue;
      const ordinal = at(['first', 'second', 'third'], event.phase);
      return say(
        'magic',
        `A clue: the Wizard's ${ordinal} rune is ${bound > 0 ? `${kind} ${bound}` : kind}.`,
      );
    }
    case 'saga':
      return sagaWords(event.saga);
    case 'ended':
      return event.result === 'won' ? say('good', 'You win! Congratulations!') : say('bad', 'GAME OVER');
  }
}

function thanksTo(relic: keyof typeof RELICS | null): string {
  return relic ? `${RELICS[relic][0]}: ` : '';
}

function killerName(by: keyof typeof MONSTERS | 'venom'): string {
  return by === 'venom' ? by : MONSTERS[by];
}

function hitWords({ hero, monster, by, damage, soaked, health }: Extract<OldEvent, { type: 'hit' }>): Line[] {
  const aside = soaked > 0 ? ` (${soaked} turned aside)` : '';
  const openings: Readonly<Record<string, readonly [Tone, string] | undefined>> = {
    attack: ['plain', 'You attack'],
    defend: ['plain', 'You defend, and jab'],
    counter: ['plain', 'You counter'],
    skill: ['magic', `${NAMES.SKILLS[hero]} hits`],
    mash: ['accent', 'MASH! Overkill hits'],
    poison: ['plain', 'Poison bites'],
    spell: ['magic', 'The rune blasts'],
  };
  const items: Readonly<Record<string, string | readonly string[] | undefined>> = { ...RELICS, ...POTIONS };
  const [tone, opening] = openings[by] ?? ['magic', `${[items[by]].flat()[0]} hits`];
  return say(
    tone,
    `${opening} ${MONSTERS[monster]} for ${damage}${aside}${health > 0 ? `, leaving ${health}` : ''}.`,
  );
}

function blowWords(name: string, blow: number, blocked: number): Line[] {
  if (blow === 0) return say('muted', `${name} swings at nothing.`);
  if (blocked >= blow) return say('muted', `${name} hits for ${blow}, all blocked.`);
  return say(
    'bad',
    `${name} hits for ${blow}${blocked > 0 ? `, ${blocked} blocked: you take ${blow - blocked}` : ''}.`,
  );
}

function sagaWords(saga: OldSaga): Line[] {
  const { hero, death, tally, run } = saga;
  const escapes = {
    attack: 'Attack',
    defend: 'Defend',
    skill: NAMES.SKILLS[hero.id],
    potion: 'A potion',
    guess: 'The right rune',
  };
  const outcome = death
    ? [
        `Cause: ${death.damage} damage from ${killerName(death.by)}, at ${death.health} health`,
        `Hindsight: ${death.escape ? `${escapes[death.escape]} was sure to survive that round` : 'No move was safe by that last round'}`,
      ]
    : [
        `Health: ${hero.health} of ${hero.maxHealth} left`,
        `Best mash: ${tally.bestMash} damage carried over`,
      ];
  const facts = [
    ...outcome,
    `Reached: Floor ${saga.floor} of ${saga.floors}, by ${REGIONS[saga.road]}`,
    `Build: Strength ${hero.strength}, weapon ${rangeText(hero.weapon)}, block ${rangeText(hero.guard)}`,
    `Score: ${saga.score} (${counted(tally.kills, 'kill')}, ${counted(tally.turns, 'round')}, ${at(NAMES.DIFFICULTIES, run.difficulty)[0]})`,
    `Relics: ${hero.relics.map((id) => RELICS[id][0]).join(', ') || 'None'}`,
  ];
  const name = HEROES[hero.id];
  return [
    ...say(
      'heading',
      death ? `${name} falls to ${killerName(death.by)}` : `${name} defeats The Evil Wizard!`,
    ),
    ...facts.flatMap((fact) => say('plain', fact)),
    ...say('accent', shareLine(saga)),
  ];
}

function shareLine({ run, hero, result, floor, score }: OldSaga): string {
  const rest = `${HEROES[hero.id]}, difficulty ${run.difficulty}: ${result === 'won' ? 'won' : `fell on floor ${floor}`}`;
  const line = `${run.daily ? 'daily' : 'seed'} ${run.seed}, ${rest}`;
  const fitting = [`Monster Masher ${line}, ${score} pts`, `${line}, ${score} pts`, line].find(
    (text) => text.length <= SHARE_WIDTH,
  );
  return fitting ?? `${line.slice(0, SHARE_WIDTH - rest.length - '..., '.length)}..., ${rest}`;
}
