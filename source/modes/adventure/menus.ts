import { type Dice, type Range, rangeText } from '../../engine/dice.ts';
import type { Guess, Menu, Option } from '../../engine/facts/menu.ts';
import type { Preview } from '../../engine/facts/preview.ts';
import { AUTOMATIC } from '../../engine/mode.ts';
import { heroGauges } from '../hero-gauges.ts';
import { type Exchange, howSure, previewAction } from '../preview-action.ts';
import {
  ADVENTURER_IDS,
  type Character,
  FOES,
  GUESSES,
  HEROES,
  PATH_IDS,
  PATHS,
  REWARD_IDS,
  REWARDS,
  SPELL,
  STAT_NAMES,
} from './content.ts';
import { imagine, step } from './rules.ts';
import type { AdventureKnown } from './state.ts';

const SPELL_RULE = 'If you guess wrong, he attacks.';

/** The least and the most damage of a character's attack. */
export function reach({ weapon }: Character, strength: number): Range {
  return { min: strength + weapon.min, max: strength + weapon.max };
}

function menu(intro: readonly string[], prompt: string, options: readonly Option[]): Menu {
  return { intro, prompt, listing: 'labels', options };
}

export function heroMenu(): Menu {
  const options = ADVENTURER_IDS.map((id): Option => {
    const hero = HEROES[id];
    return {
      id: `hero:${id}`,
      label: hero.name,
      card: { art: hero.art, gauges: heroGauges(hero, Object.values(HEROES)), lines: [hero.weaponName] },
    };
  });
  return menu(['Here are the characters.'], 'Which character do you choose?', options);
}

export function pathMenu(): Menu {
  const options = PATH_IDS.map((id): Option => {
    const { name, count, art } = PATHS[id];
    const foe = FOES[PATHS[id].foe];
    const lines = [
      `${count} ${foe.name}s, one after another`,
      `Each has ${foe.health} HP`,
      `${foe.weaponName}: hits for ${rangeText(reach(foe, foe.strength))}`,
      'The fight is automatic',
      'You do not heal on the way',
    ];
    return { id: `path:${id}`, label: name, card: { art, lines } };
  });
  return menu(
    [
      'The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either:',
    ],
    'Which path will you take?',
    options,
  );
}

export function rewardMenu(known: AdventureKnown): Menu {
  const options = REWARD_IDS.map((id): Option => {
    const { name, raises, by, art } = REWARDS[id];
    const change = { label: STAT_NAMES[raises], from: known[raises], to: known[raises] + by };
    return {
      id: `reward:${id}`,
      label: name,
      ruleOnScreen: `Adds ${by} to your ${STAT_NAMES[raises]}.`,
      card: { art, changes: [change] },
    };
  });
  return menu(['Please choose a reward.'], 'Which item do you choose?', options);
}

function exchange(known: AdventureKnown, choice: string, dice: Dice): Exchange {
  const acted = step({ known, secret: imagine(known, dice) }, choice, dice);
  const { health, foeHealth } = step(acted, AUTOMATIC, dice).known;
  return {
    deal: known.foeHealth - foeHealth,
    take: known.health - health,
    kills: foeHealth <= 0,
    fatal: health <= 0,
  };
}

export function wizardMenu(known: AdventureKnown): Menu {
  const preview = (choice: string): Preview => previewAction((dice) => exchange(known, choice, dice));
  const untried = GUESSES.filter((guess) => !known.tried.includes(guess));
  const odds = `1 in ${untried.length}`;
  const blow = reach(FOES.wizard, FOES.wizard.strength);
  const deadly = howSure([blow.min >= known.health, blow.max >= known.health]);
  const chance: Guess = { oneIn: untried.length, failed: false, blow, deadly };
  const guesses = GUESSES.map((guess): Option => {
    const id = `guess:${guess}`;
    const spent = known.tried.includes(guess);
    return {
      id,
      label: `Guess ${guess}`,
      preview: preview(id),
      detail: spent ? 'tried' : odds,
      spent,
      ruleOnScreen: SPELL_RULE,
      guess: { ...chance, failed: spent },
    };
  });
  return menu(['Choose your action:'], 'What would you like to do?', [
    {
      id: 'attack',
      label: 'Attack',
      preview: preview('attack'),
      ruleOnScreen: `Deals Strength plus a roll of ${rangeText(HEROES[known.hero].weapon)}.`,
    },
    {
      id: 'spell',
      label: 'Attempt Spell Cast',
      preview: preview(`guess:${untried[0] ?? SPELL.min}`),
      detail: odds,
      ruleOnScreen: SPELL_RULE,
      guess: chance,
      submenu: {
        intro: [],
        prompt: 'Enter your guess',
        question: `Enter your guess: his secret number is from ${SPELL.min} to ${SPELL.max}.`,
        listing: 'none',
        options: guesses,
      },
    },
  ]);
}
