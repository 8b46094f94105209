import { at, type Range } from '../../../engine/dice.ts';
import type { BattleView, Menu, Option, Waiting } from '../../../engine/view.ts';
import { type Action, actionsAgainst } from '../battle/actions.ts';
import { forecast } from '../battle/forecast.ts';
import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { POTIONS } from '../content/potions.ts';
import { nameOf, signed } from '../prose.ts';
import { type Battle, type CampaignKnown, type Foe, frontOf, heroOf } from '../state.ts';
import { foeFighter, foeStatus, hintLine, queueOf } from './foe.ts';
import { frameOf, menuOf } from './frame.ts';
import { heroStatus } from './hero.ts';

export function battleView(known: CampaignKnown, battle: Battle): BattleView {
  const queue = queueOf(battle).map(waiting);
  return {
    ...frameOf(known),
    screen: 'battle',
    foe: foeFighter(known, battle),
    queue,
    waiting: queue.length,
    menu: battle.exchanged ? undefined : battleMenu(known, battle),
  };
}

function waiting(foe: Foe): Waiting {
  const { name, art, brief, spentNote } = MONSTERS[foe.id];
  const note = foe.loot ? 'has your potion' : (foe.spent && spentNote?.toLowerCase()) || brief;
  return { name, art, health: foe.health, note };
}

function battleMenu(known: CampaignKnown, battle: Battle): Menu {
  const hero = heroOf(known);
  const actions = actionsAgainst(hero, frontOf(battle));
  const optionsFor = (...moves: Action['move'][]): Option[] =>
    actions.filter(({ move }) => moves.includes(move)).map((action) => optionFor(known, battle, action));

  const options = optionsFor('attack', 'defend', 'skill');
  const potions = optionsFor('potion');
  if (potions.length > 0) {
    const detail = potions.length === 1 ? at(potions, 0).label : `${hero.potions.length} carried`;
    options.push({ id: 'potions', label: 'Potions', detail, submenu: menuOf([], 'Which potion?', potions) });
  }
  const guesses = optionsFor('guess');
  if (guesses.length > 0) {
    const detail = `${signed(-BASICS.spellCost)} Focus`;
    options.push({
      id: 'spell',
      label: 'Guess the rune',
      detail,
      submenu: menuOf([], 'Which rune?', guesses),
    });
  }
  return menuOf(introOf(known, battle), 'What do you do?', options);
}

function introOf(known: CampaignKnown, battle: Battle): string[] {
  const foe = frontOf(battle);
  const queue = queueOf(battle).map(({ id, health }) => `${nameOf(id)} ${health}`);
  return [
    heroStatus(known),
    foeStatus(known, battle, foe),
    ...(foe.turns === 0 ? [`Its rule: ${MONSTERS[foe.id].rule}`] : []),
    ...(queue.length > 0 ? [`Next: ${queue.join(', ')}.`] : []),
    `Hint: ${hintLine(battle).text}`,
  ];
}

function optionFor(known: CampaignKnown, battle: Battle, action: Action): Option {
  const { focus, ...preview } = forecast(known, battle, action);
  return { id: action.choice, ...describe(known, action, focus), preview };
}

function describe(
  known: CampaignKnown,
  action: Action,
  focus: Range,
): Pick<Option, 'label' | 'detail' | 'spent'> {
  const hero = heroOf(known);
  const focusNote = focus.min === 0 ? undefined : `${signed(focus.min)} Focus`;
  switch (action.move) {
    case 'attack':
      return { label: 'Attack', detail: focusNote };
    case 'defend':
      return { label: 'Defend', detail: focusNote };
    case 'skill': {
      const { name, brief } = HEROES[hero.id].skill;
      return { label: name, detail: focusNote ? `${focusNote}, ${brief}` : brief };
    }
    case 'potion': {
      const { name, brief } = POTIONS[action.potion];
      const count = hero.potions.filter((potion) => potion === action.potion).length;
      return { label: count > 1 ? `${name} x${count}` : name, detail: brief };
    }
    case 'guess': {
      const suspects = at(known.suspects, action.phase);
      const label = `Rune ${action.rune}`;
      if (!suspects.includes(action.rune)) return { label, detail: 'ruled out', spent: true };
      return { label, detail: suspects.length === 1 ? 'certain' : `1 in ${suspects.length}` };
    }
  }
}
