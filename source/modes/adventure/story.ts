// The story that the Adventure's full screen tells. Plain mode keeps to the specification's lines.
import { rangeText } from '../../engine/dice.ts';
import type { Result } from '../../engine/mode.ts';
import { listed } from '../../text/figures.ts';
import { FOES, HEROES, PATHS, SPELL } from './content.ts';
import { reach } from './menus.ts';
import type { AdventureKnown } from './state.ts';
import { foeTitle } from './text.ts';

const { wizard } = FOES;

export const HERO_STORY =
  'The Evil Wizard holds The Castle, and one hero must set out to defeat him. Here are the characters. An attack deals Strength plus a roll of the weapon.';

export const PATH_STORY = `The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either ${PATHS.forest.name} or ${PATHS.graveyard.name}.`;

export function wizardQuestion({ tried }: AdventureKnown): string {
  if (tried.length === 0)
    return `Will you attack, or guess his secret number from ${SPELL.min} to ${SPELL.max}?`;
  return `His number is not ${listed(tried.map(String), 'or')}. Will you attack, or guess again?`;
}

function foesOf({ path }: AdventureKnown): string {
  const { count, foe } = PATHS[path];
  return `${count} ${FOES[foe].name}s`;
}

export function roadStory(known: AdventureKnown): string {
  const { name, count, foe } = PATHS[known.path];
  const left = count - known.slain - Number(known.foeHealth <= 0);
  if (known.health <= 0) return `You have fallen in ${name}.`;
  if (left === 0) return `You have beaten all ${foesOf(known)}. The way is clear!`;
  if (left === count) return `${foesOf(known)} bar your way through ${name}!`;
  const foes = left === 1 ? `1 ${FOES[foe].name} still bars` : `${left} ${FOES[foe].name}s still bar`;
  return `${foes} your way through ${name}!`;
}

export function rewardStory(known: AdventureKnown): string {
  const blow = rangeText(reach(wizard, wizard.strength));
  return `You have beaten all ${foesOf(known)}, and leave ${PATHS[known.path].name} with ${known.health} HP. The Castle lies ahead. The Evil Wizard waits there with ${wizard.health} HP, and hits for ${blow}.`;
}

export function endingStory({ hero, stage, path, slain }: AdventureKnown, result: Result): string {
  const { name } = HEROES[hero];
  if (result === 'won') return `${name} has defeated The Evil Wizard, and The Castle is free.`;
  if (stage === 'wizard') return `${name} has fallen to The Evil Wizard, who still holds The Castle.`;
  return `${name} has fallen to ${foeTitle(PATHS[path].foe, slain + 1)}. The Evil Wizard still holds The Castle.`;
}
