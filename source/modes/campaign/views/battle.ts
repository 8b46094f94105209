import { at, type Range, rangeText } from '../../../engine/dice.ts';
import { type BattleView, FOES_IN_VIEW, type Menu, type Option } from '../../../engine/view.ts';
import { withDuelEffects } from '../../foresee.ts';
import { type Action, actionsIn } from '../battle/actions.ts';
import { type Forecast, forecast } from '../battle/forecast.ts';
import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { POTIONS } from '../content/potions.ts';
import { listed, nameOf, signed } from '../prose.ts';
import { RUNES } from '../runes.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../state.ts';
import { foeFighter, foeStatus, hintLine, queueOf } from './foe.ts';
import { frameOf, menuOf } from './frame.ts';
import { heroStatus } from './hero.ts';

export function battleView(known: CampaignKnown, battle: Battle): BattleView {
  const foes = battle.foes.slice(0, FOES_IN_VIEW).map((foe) => foeFighter(known, battle, foe));
  return {
    ...frameOf(known),
    screen: 'battle',
    foes,
    waiting: battle.foes.length - foes.length,
    hint: battle.exchanged ? undefined : hintLine(battle),
    menu: battle.exchanged ? undefined : withDuelEffects(battleMenu(known, battle), 'hero', at(foes, 0).key),
  };
}

const SPELL = 'Guess the rune';

function locked(id: string, label: string, detail: string): Option {
  return { id, label, detail, locked: true };
}

function battleMenu(known: CampaignKnown, battle: Battle): Menu {
  const hero = heroOf(known);
  const actions = actionsIn(known, battle);
  const optionsFor = (...moves: Action['move'][]): Option[] =>
    actions.filter(({ move }) => moves.includes(move)).map((action) => optionFor(known, battle, action));

  const { skill } = HEROES[hero.id];
  const [useSkill = locked('skill', skill.name, `needs ${skill.cost} Focus`)] = optionsFor('skill');
  const options = [...optionsFor('attack', 'defend'), useSkill];
  const againstWizard = MONSTERS[frontOf(battle).id].phase !== undefined;

  const potions = optionsFor('potion');
  if (potions.length > 0) {
    const detail = potions.map(({ label }) => label).join(', ');
    options.push({ id: 'potions', label: 'Potions', detail, submenu: menuOf([], 'Which potion?', potions) });
  } else if (againstWizard) {
    options.push(locked('potions', 'Potions', 'none left'));
  }

  const guesses = optionsFor('guess');
  if (guesses.length > 0) {
    const detail = `${signed(-BASICS.spellCost)} Focus`;
    const runes = RUNES.map(
      (rune) =>
        guesses.find(({ id }) => id === `guess:${rune}`) ??
        locked(`guess:${rune}`, `Rune ${rune}`, 'ruled out'),
    );
    options.push({ id: 'spell', label: SPELL, detail, submenu: menuOf([], 'Which rune?', runes) });
  } else if (againstWizard) {
    options.push(locked('spell', SPELL, `needs ${BASICS.spellCost} Focus`));
  }
  return menuOf(introOf(known, battle), 'What do you do?', options);
}

function introOf(known: CampaignKnown, battle: Battle): string[] {
  const foe = frontOf(battle);
  const queue = queueOf(battle).map(({ id, health }) => `${nameOf(id)} (${health} health)`);
  return [
    heroStatus(known),
    foeStatus(known, battle, foe),
    ...(foe.turns === 0 ? [`Its rule: ${MONSTERS[foe.id].rule}`] : []),
    ...(queue.length > 0 ? [`Next: ${queue.join(', ')}.`] : []),
    `Hint: ${hintLine(battle).text}`,
  ];
}

function optionFor(known: CampaignKnown, battle: Battle, action: Action): Option {
  const outlook = forecast(known, battle, action);
  const { deal, take, kills, fatal } = outlook;
  const { label, notes } = describe(known, action, outlook.focus);
  const detail = [...warnings(outlook), ...notes, ...sideEffects(outlook)].join(', ');
  return { id: action.choice, label, detail, preview: { deal, take, kills, fatal } };
}

/** What the bare figures would hide. A row that is too long loses its last notes, so these lead. */
function warnings({ rises, mends, robbed }: Forecast): string[] {
  return [
    { no: '', maybe: 'it may rise', sure: 'it will rise' }[rises],
    { no: '', maybe: 'may be robbed', sure: 'you are robbed' }[robbed],
    mends.max > 0 ? `it heals ${rangeText(mends)}` : '',
  ].filter(Boolean);
}

function sideEffects({ mash, knocksBack, poison, venom }: Forecast): string[] {
  const included = [poison ? 'poison' : '', venom ? 'venom' : ''].filter(Boolean);
  return [
    mash.max > 0 ? `mash ${rangeText(mash)}` : '',
    knocksBack ? 'knocks back' : '',
    included.length > 0 ? `counts ${listed(included)}` : '',
  ].filter(Boolean);
}

function describe(known: CampaignKnown, action: Action, focus: Range): { label: string; notes: string[] } {
  const hero = heroOf(known);
  const focusNotes = focus.min === 0 ? [] : [`${signed(focus.min)} Focus`];
  switch (action.move) {
    case 'attack':
      return { label: 'Attack', notes: focusNotes };
    case 'defend':
      return { label: 'Defend', notes: focusNotes };
    case 'skill':
      return { label: HEROES[hero.id].skill.name, notes: focusNotes };
    case 'potion': {
      const { name, brief } = POTIONS[action.potion];
      const count = hero.potions.filter((potion) => potion === action.potion).length;
      return { label: count > 1 ? `${name} x${count}` : name, notes: [brief] };
    }
    case 'guess': {
      const { length } = at(known.suspects, action.phase);
      return { label: `Rune ${action.rune}`, notes: [length === 1 ? 'certain' : `1 in ${length}`] };
    }
  }
}
