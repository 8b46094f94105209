import { rangeText } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import type { Result, Roll } from '../../engine/mode.ts';
import type { Line } from '../../engine/view.ts';
import { HINTS } from '../hints.ts';
import { type MasherEvent, type MasherKnown, MONSTER_ATTACK, MONSTER_HEALTH, PLAYER } from './state.ts';

export const ENDINGS: Record<Result, string> = {
  won: 'You win! Pitt is saved!',
  lost: 'You have been defeated.',
};

/** The story that the full screen opens with. */
export const OPENING: readonly Line[] = [
  { text: 'Pitt is being threatened!', tone: 'heading' },
  { text: 'Monsters are swarming, and only YOU can stop them!', tone: 'warn' },
  {
    text: `You have ${PLAYER.health} health, ${PLAYER.attack} attack and a modifier of ${PLAYER.modifier}.`,
  },
];

/** The full screen's story of a victory. Slaying the last monster wins even for a player with no `health` left. */
export function victoryStory(health: number): string {
  return health > 0
    ? 'Not one monster is left to threaten Pitt.'
    : 'You fell with the last monster, but not one is left to threaten Pitt.';
}

/** The full screen's story of a defeat. `diedToo` is true if the killer was slain in the same round. */
export function defeatStory(killer: string, diedToo: boolean): string {
  return `${killer} killed you${diedToo ? ' as it died' : ''}. With nobody to stop them, the monsters overrun Pitt.`;
}

export const HELP: readonly string[] = [
  `Slay every monster in the queue. You start with ${PLAYER.health} health. Each monster has ${rangeText(MONSTER_HEALTH)} health and an attack of ${rangeText(MONSTER_ATTACK)}.`,
  'Each round the monster readies a blow of 0 up to its attack. You get only a hint of its size:',
  HINTS.map((hint) => `  ${rangeText(hint).padEnd(7)}${hint.phrase}`).join('\n'),
  `Attack deals ${PLAYER.attack}-${PLAYER.attack + PLAYER.modifier} and blocks ${PLAYER.guard}. Defend deals ${PLAYER.attack} and blocks 0-${PLAYER.modifier}. Both sides strike at once, so a dying monster's blow still lands.`,
  `A kill gives +${PLAYER.bounty} health, with no cap, even if you fell to 0 or below in that round. Above 0 afterwards, you fight on. Slaying the last monster wins, whatever your health.`,
];

export function words(event: MasherEvent): readonly Line[] {
  switch (event.type) {
    case 'appears':
      return [
        {
          text: `Monster ${event.number} of ${event.count} appears! Health: ${event.health}. Attack: ${event.attack}.`,
          tone: 'heading',
        },
      ];
    case 'hint': {
      const { phrase, tone } = at(HINTS, event.hint);
      return [{ text: phrase, tone }];
    }
    case 'round':
      return [
        {
          text: `Your attack: ${event.attack}. Your defense: ${event.defense}. Monster's attack: ${event.blow}.`,
        },
        { text: `Your health: ${event.health}. Monster's health: ${event.monsterHealth}.` },
      ];
    case 'slain':
      return [
        {
          text: `Monster ${event.number} is slain! Your health is now ${event.from} + ${event.to - event.from} = ${event.to}.`,
          tone: 'good',
        },
      ];
    case 'end':
      return [{ text: ENDINGS[event.result], tone: event.result === 'won' ? 'good' : 'bad', summary: true }];
  }
}

/**
 * The rolls that an event reveals. A blow is rolled before its hint, but is revealed only when the round is
 * played.
 */
export function rolls(event: MasherEvent, known: MasherKnown, choice: string | undefined): readonly Roll[] {
  if (event.type === 'appears') {
    return [
      { ...MONSTER_HEALTH, value: event.health },
      { ...MONSTER_ATTACK, value: event.attack },
    ];
  }
  if (event.type !== 'round') return [];
  return [
    { min: 0, max: at(known.monsters, known.slain)[1], value: event.blow },
    {
      min: 0,
      max: PLAYER.modifier,
      value: choice === 'attack' ? event.attack - PLAYER.attack : event.defense,
    },
  ];
}
