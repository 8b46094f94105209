import { rangeText } from '../../engine/dice.ts';
import type { Result, Roll } from '../../engine/mode.ts';
import type { Line, Tone } from '../../engine/view.ts';
import type { AdventurerId } from './content.ts';
import { FOES, type FoeId, HEROES, PATHS, REWARDS, SPELL, STAT_NAMES } from './content.ts';
import type { AdventureEvent } from './state.ts';

export const ENDINGS: Record<Result, string> = { won: 'You win! Congratulations!', lost: 'GAME OVER' };

const { wizard } = FOES;

export const HELP: readonly string[] = [
  `Defeat The Evil Wizard. Choose a hero, then a path to The Castle: ${Object.values(PATHS)
    .map((path) => `${path.name} (${path.count} ${FOES[path.foe].name}s)`)
    .join(' or ')}.`,
  'An attack deals Strength plus a roll of the weapon. You strike first, and a foe strikes back only if it survives. At 0 HP or less, a fighter falls.',
  `The path's battle fights itself. Survive it to choose a reward: ${Object.values(REWARDS)
    .map((reward) => `the ${reward.name} (+${reward.by} ${STAT_NAMES[reward.raises]})`)
    .join(' or ')}.`,
  `The Wizard has ${wizard.health} HP and hits for ${wizard.strength + wizard.weapon.min}-${wizard.strength + wizard.weapon.max}. Each turn, attack or attempt the spell by guessing his secret number, ${rangeText(SPELL)}. A right guess wins at once; a wrong one costs the turn. The number never changes.`,
];

export function foeTitle(foe: FoeId, number: number): string {
  return foe === 'wizard' ? 'The Evil Wizard' : `${FOES[foe].name} ${number}`;
}

function winsBattle(hero: AdventurerId): Line {
  return { text: `--${HEROES[hero].name} wins the battle!--`, tone: 'good' };
}

function attackLines(event: Extract<AdventureEvent, { type: 'attack' }>): Line[] {
  const [hero, foe] = [HEROES[event.hero].name, FOES[event.foe].name];
  const [attacker, target] = event.by === 'hero' ? [hero, foe] : [foe, hero];
  const total = event.strength + event.damage;
  const tone = event.by === 'hero' ? 'plain' : 'bad';
  return [
    { text: `${attacker} attacks with ATK = ${event.strength} + ${event.damage} = ${total}`, tone },
    { text: `${target} HP is now ${event.from} - ${total} = ${event.from - total}`, tone },
  ];
}

/** The answer to a guess. The screen's log also gives the guess, which in plain mode the player has just typed. */
function answerLine(guess: number, text: string, tone: Tone): Line {
  return { text, tone, onScreen: `You guess ${guess}. ${text}` };
}

export function words(event: AdventureEvent): readonly Line[] {
  switch (event.type) {
    case 'start':
      return [{ text: 'Adventure Game - Start!', tone: 'heading' }];
    case 'hero':
      return [{ text: `You chose: ${HEROES[event.hero].name}`, tone: 'accent' }];
    case 'path': {
      const { name, count, foe } = PATHS[event.path];
      return [
        { text: `You chose: ${name}`, tone: 'accent' },
        { text: `Once you enter ${name}, you encounter ${count} ${FOES[foe].name}s! Time for battle!` },
      ];
    }
    case 'meet':
      return [
        { text: `***${HEROES[event.hero].name} vs ${foeTitle(event.foe, event.number)}***`, tone: 'heading' },
      ];
    case 'attack':
      return attackLines(event);
    case 'slain':
      return [
        { text: `${HEROES[event.hero].name} defeated ${foeTitle(event.foe, event.number)}!`, tone: 'good' },
      ];
    case 'cleared':
      return [winsBattle(event.hero), { text: `Your HP is: ${event.health}` }];
    case 'reward': {
      const { name, raises } = REWARDS[event.reward];
      const sum = `${event.from} + ${event.to - event.from} = ${event.to}`;
      return [
        { text: `You chose: ${name}`, tone: 'accent' },
        { text: `Your ${STAT_NAMES[raises]} has increased to ${sum}!`, tone: 'good' },
        { text: 'You have now reached The Castle! Time to battle The Evil Wizard!' },
      ];
    }
    case 'spell':
      if (!event.cast)
        return [answerLine(event.guess, 'The spell cast failed! No damage is dealt to The Wizard!', 'warn')];
      return [
        answerLine(event.guess, 'Correct!', 'magic'),
        {
          text: `The ${HEROES[event.hero].name}'s spell is cast successfully! The Wizard's HP is now 0!`,
          tone: 'magic',
        },
      ];
    case 'end':
      if (event.result === 'won')
        return [winsBattle(event.hero), { text: ENDINGS.won, tone: 'good', summary: true }];
      return [
        { text: `--${HEROES[event.hero].name} is defeated in battle!--`, tone: 'bad' },
        { text: ENDINGS.lost, tone: 'bad', summary: true },
      ];
  }
}

/** The rolls that an event reveals. The Wizard's number is revealed only by a right guess. */
export function rolls(event: AdventureEvent): readonly Roll[] {
  if (event.type === 'spell') return event.cast ? [{ ...SPELL, value: event.guess }] : [];
  if (event.type !== 'attack') return [];
  const { weapon } = event.by === 'hero' ? HEROES[event.hero] : FOES[event.foe];
  return [{ ...weapon, value: event.damage }];
}
