import type { HeroId, Setup } from '../game-setup.ts';
import type { DigitReader } from './digits.ts';

/**
 * The choices of character select, in order, under every revision that has had codes. This list is part of the
 * stored format, so it must not follow the live rules. A revision that changes the choices needs a list of its own.
 */
const CHARACTER_SELECT: readonly (readonly [hero: HeroId, kit?: string])[] = [
  ['rogue'],
  ['paladin'],
  ['jackie'],
  ['masher'],
  ['rogue', 'cutthroat'],
  ['rogue', 'knife-thrower'],
  ['rogue', 'puppeteer'],
  ['paladin', 'crusader'],
  ['paladin', 'bulwark'],
  ['paladin', 'torchbearer'],
  ['jackie', 'acrobat'],
  ['jackie', 'iron-shirt'],
  ['jackie', 'drunken-master'],
  ['masher', 'defender'],
  ['masher', 'gambler'],
  ['masher', 'steelworker'],
];

/**
 * Adds the hero and kit that were picked at character select to the setup of an older code. That pick is the
 * code's first choice, at which `choices` must stand. It is the only one that can be read without the older rules.
 */
export function withPickedHero(setup: Setup, choices: DigitReader): Setup {
  if (setup.mode !== 'campaign' || setup.hero !== undefined) return setup;
  const [hero, kit] = CHARACTER_SELECT[choices.digit(CHARACTER_SELECT.length)] ?? [];
  return { ...setup, hero, kit };
}
