import { at } from '../../engine/dice.ts';
import type { Line, Tone } from '../../engine/view.ts';
import { DIFFICULTIES } from './content/difficulties.ts';
import { EVENTS } from './content/events.ts';
import { HEROES } from './content/heroes.ts';
import { MONSTERS } from './content/monsters/index.ts';
import { POTIONS } from './content/potions.ts';
import { REGIONS } from './content/regions.ts';
import { RELICS, type RelicId } from './content/relics.ts';
import { factsOf, headlineOf, shareLine } from './epilogue.ts';
import type { CampaignEvent, Stat } from './events.ts';
import { listed, nameOf, ROOM_NAMES, signed } from './prose.ts';
import { clueText, PHASE_NAMES } from './runes.ts';

const STAT_NAMES: Readonly<Record<Stat, string>> = {
  maxHealth: 'Maximum health',
  strength: 'Strength',
  weapon: 'Weapon damage',
  guard: "Defend's block",
};

const ITEMS = { ...RELICS, ...POTIONS };

export function words(event: CampaignEvent): readonly Line[] {
  switch (event.type) {
    case 'began':
      return [
        ...say('heading', 'The Evil Wizard must be defeated! He waits in The Castle.'),
        ...DIFFICULTIES.slice(1, event.difficulty + 1).flatMap(({ name, rule }) =>
          say('warn', `${name}: ${rule}`),
        ),
      ];
    case 'hero-chosen':
      return say('accent', `You chose: ${HEROES[event.hero].name}`);
    case 'road-chosen':
      return say('accent', `You chose: ${REGIONS[event.road].name}`);
    case 'entered':
      return say('heading', `Floor ${event.floor}, ${REGIONS[event.region].name}: ${ROOM_NAMES[event.room]}`);
    case 'found':
      return say('accent', `You come upon the ${EVENTS[event.event].name}.`);
    case 'met':
      return say('plain', `You face ${listed(event.monsters.map(nameOf))}.`);
    case 'stepped-up':
      return say('accent', `${nameOf(event.monster)} steps up.`);
    case 'hit':
      return hitWords(event);
    case 'fell':
      return say('good', `${nameOf(event.monster)} falls.`);
    case 'shoved':
      return say('accent', `${nameOf(event.monster)} goes to the back of the queue.`);
    case 'missed':
      return say('good', `${nameOf(event.monster)} misses you.`);
    case 'blow':
      return blowWords(nameOf(event.monster), event.blow, event.blocked);
    case 'hurt':
      return say(
        'bad',
        `You take ${event.damage} from ${event.by === 'venom' ? 'venom' : nameOf(event.by)}.`,
      );
    case 'trick':
      return say('warn', MONSTERS[event.monster].tell?.(event.amount) ?? `${nameOf(event.monster)} stirs.`);
    case 'stolen':
      return say('bad', `${nameOf(event.monster)} steals your ${POTIONS[event.potion].name}!`);
    case 'fury':
      return say('warn', `Fury rises: every blow is ${event.fury} stronger.`);
    case 'focused':
      return say('magic', `${thanksTo(event.by)}Focus rises to ${event.focus}.`);
    case 'potion-used':
      return say('magic', `You use your ${POTIONS[event.potion].name}.`);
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
      return say(event.amount < 0 ? 'bad' : 'good', `${STAT_NAMES[event.stat]} ${signed(event.amount)}.`);
    case 'relic-gained':
      return say('magic', `${RELICS[event.relic].name}: ${RELICS[event.relic].text}`);
    case 'potion-gained':
      return say('good', `You pocket the ${POTIONS[event.potion].name}.`);
    case 'potion-traded':
      return say('plain', `You hand over your ${POTIONS[event.potion].name}.`);
    case 'clue':
      return say(
        'magic',
        `A clue: the Wizard's ${at(PHASE_NAMES, event.phase)} rune is ${clueText(event.clue)}.`,
      );
    case 'saga':
      return [
        ...say('heading', headlineOf(event.saga)),
        ...factsOf(event.saga).flatMap(({ label, text }) => say('plain', `${label}: ${text}`)),
        ...say('accent', shareLine(event.saga)),
      ];
    case 'ended':
      return event.result === 'won' ? say('good', 'You win! Congratulations!') : say('bad', 'GAME OVER');
  }
}

function say(tone: Tone, text: string): Line[] {
  return [{ text, tone }];
}

function thanksTo(relic: RelicId | null): string {
  return relic ? `${RELICS[relic].name}: ` : '';
}

function hitWords({
  hero,
  monster,
  by,
  damage,
  soaked,
  health,
}: Extract<CampaignEvent, { type: 'hit' }>): Line[] {
  const aside = soaked > 0 ? ` (${soaked} turned aside)` : '';
  const rest = `${nameOf(monster)} for ${damage}${aside}${health > 0 ? `, leaving ${health}` : ''}.`;
  switch (by) {
    case 'attack':
      return say('plain', `You attack ${rest}`);
    case 'defend':
      return say('plain', `You defend, and jab ${rest}`);
    case 'counter':
      return say('plain', `You counter ${rest}`);
    case 'skill':
      return say('magic', `${HEROES[hero].skill.name} hits ${rest}`);
    case 'mash':
      return say('accent', `MASH! Overkill hits ${rest}`);
    case 'poison':
      return say('plain', `Poison bites ${rest}`);
    case 'spell':
      return say('magic', `The rune blasts ${rest}`);
    default:
      return say('magic', `${ITEMS[by].name} hits ${rest}`);
  }
}

function blowWords(name: string, blow: number, blocked: number): Line[] {
  if (blow === 0) return say('muted', `${name} swings at nothing.`);
  if (blocked >= blow) return say('muted', `${name} hits for ${blow}, all blocked.`);
  return say(
    'bad',
    `${name} hits for ${blow}${blocked > 0 ? `, ${blocked} blocked: you take ${blow - blocked}` : ''}.`,
  );
}
