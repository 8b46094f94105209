import { roll } from '../../../engine/dice.ts';
import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { POTIONS } from '../content/potions.ts';
import type { Action } from './actions.ts';
import type { Bout, Combatant } from './bout.ts';

/**
 * The first beat of a round, in which all of its damage is done. The hero acts and poison bites
 * before the foe does, so a kill cancels the blow.
 */
export function exchange(bout: Bout, action: Action): void {
  const foe = bout.front;
  bout.tally.turns++;
  bout.previousMove = bout.move;
  bout.move = action.move;
  bout.dodging = false;
  bout.block = 0;
  for (const knack of bout.knacks) bout.block += knack.block?.(bout) ?? 0;

  act(bout, action);
  for (const victim of bout.foes) if (victim.poison > 0) bout.pierce(victim, victim.poison, 'poison');
  if (foe.health > 0) answer(bout, foe);
  for (const other of bout.foes) if (other.health > 0) MONSTERS[other.id].afterBlows?.(bout, other);
  if (bout.venom > 0 && bout.foes.some((other) => other.health > 0)) bout.hurt(bout.venom--, 'venom');
}

function act(bout: Bout, action: Action): void {
  switch (action.move) {
    case 'attack':
      bout.block += BASICS.attackBlock;
      bout.strike('attack', bout.swing());
      break;
    case 'defend':
      bout.block += roll(bout.dice, bout.hero.guard, 'combat');
      bout.strike('defend', Math.floor(bout.strength / BASICS.defendDivisor));
      if (bout.blow.min >= BASICS.realBlow) bout.gainFocus(1);
      break;
    case 'skill': {
      const { skill } = HEROES[bout.hero.id];
      bout.hero.focus -= skill.cost;
      skill.use(bout);
      break;
    }
    case 'potion':
      bout.losePotion(action.potion);
      bout.events.push({ type: 'potion-used', potion: action.potion });
      POTIONS[action.potion].use(bout);
      break;
    case 'guess':
      castSpell(bout, action.rune, action.phase);
      break;
  }
}

function castSpell(bout: Bout, guess: number, phase: number): void {
  const rune = bout.rune(phase);
  bout.hero.focus -= BASICS.spellCost;
  if (guess === rune) {
    bout.suspects = bout.suspects.with(phase, [rune]);
    bout.events.push({ type: 'guessed', guess, answer: 'right' });
    bout.pierce(bout.front, bout.front.health, 'spell');
  } else {
    bout.deduce(phase, { kind: rune > guess ? 'above' : 'below', bound: guess });
    bout.events.push({ type: 'guessed', guess, answer: rune > guess ? 'higher' : 'lower' });
  }
}

function answer(bout: Bout, foe: Combatant): void {
  const monster = MONSTERS[foe.id];
  const blow = roll(bout.dice, bout.blow, 'combat');
  const reeling = bout.shoved;
  if (reeling || bout.dodging) bout.events.push({ type: 'missed', monster: foe.id });
  else land(bout, foe, blow, monster.ghostly ? 0 : bout.block);
  if (monster.strikesTwice && !reeling && !bout.death && foe.health > 0) land(bout, foe, blow, 0);
}

function land(bout: Bout, foe: Combatant, blow: number, block: number): void {
  const blocked = Math.min(blow, block);
  const wound = blow - blocked;
  bout.events.push({ type: 'blow', monster: foe.id, blow, blocked });
  bout.wound(wound, foe.id);
  if (bout.death) return;
  MONSTERS[foe.id].onBlow?.(bout, foe, wound);
  for (const knack of bout.knacks) knack.onBlow?.(bout, blocked, wound);
}
