import type { Menu } from '../../../engine/facts/menu.ts';
import type { BattleView } from '../../../engine/view.ts';
import { BASICS } from '../battle/basics.ts';
import { Fight } from '../battle/fight.ts';
import type { Position } from '../battle/state.ts';
import { CATALOG, nameOf } from '../content/catalog.ts';
import { foeFighter, foeKey, heroInFight } from './fighters.ts';
import { hintOf } from './intents.ts';

/**
 * The parts of the battle screen that depend only on the position. `menuFor` builds the menu, and is called
 * only if the hero has a choice to make.
 */
export function boardOf(
  position: Position,
  menuFor: (fight: Fight) => Menu,
): Omit<BattleView, 'place' | 'scenery'> {
  const fight = Fight.load(CATALOG, position);
  const { exchanged, chain, finishing, fired } = position.battle;
  const waiting = fight.foes.slice(BASICS.inView).filter(({ health }) => health > 0);
  return {
    screen: 'battle',
    hero: heroInFight(fight),
    foes: fight.foes.slice(0, BASICS.inView).map((foe) => foeFighter(fight, foe)),
    waiting: waiting.length,
    later: waiting.map(({ monster, health }) => ({ name: monster.name, health })),
    hint: exchanged ? undefined : hintOf(fight),
    newFoe: fight.foes[0]?.turns === 0 && fight.quick.length === 0,
    fired: fired?.map(nameOf),
    chain: chain.length > 0 ? chain.map((serial) => foeKey({ serial })) : undefined,
    menu: exchanged || finishing.length > 0 ? undefined : menuFor(fight),
  };
}
