import { DEFEAT_ART, VICTORY_ART } from '../../art/places.ts';
import { rangeText } from '../../engine/dice.ts';
import type { Result, Standing } from '../../engine/mode.ts';
import type { BattleView, EndingView, Fighter, Line, View } from '../../engine/view.ts';
import { type Character, FOES, HEROES, PATHS } from './content.ts';
import { heroMenu, pathMenu, reach, rewardMenu, wizardMenu } from './menus.ts';
import { choices, currentFoe } from './rules.ts';
import { type AdventureKnown, STAGES } from './state.ts';
import { ENDINGS, foeTitle } from './text.ts';

const POINTS = { foe: 10, wizard: 50 } as const;

function placeOf(known: AdventureKnown): string {
  if (known.stage === 'hero' || known.stage === 'path') return 'Setting out';
  return known.stage === 'wizard' ? 'The Castle' : PATHS[known.path].name;
}

export function standing(known: AdventureKnown): Standing {
  const won = known.result === 'won';
  return {
    result: known.result ?? undefined,
    hero: known.stage === 'hero' ? undefined : known.hero,
    health: known.health,
    score: known.slain * POINTS.foe + (won ? POINTS.wizard + known.health : 0),
    place: won ? 'Victory' : placeOf(known),
    depth: won ? STAGES.length : STAGES.indexOf(known.stage),
  };
}

export function view(known: AdventureKnown): View {
  if (known.result) return ending(known, known.result);
  const place = placeOf(known);
  switch (known.stage) {
    case 'hero':
      return {
        screen: 'heroes',
        place,
        question: 'Which character do you choose?',
        menu: heroMenu(),
        uncommitted: true,
      };
    case 'path': {
      const question = 'The Evil Wizard must be defeated! Which path will you take to The Castle?';
      return { screen: 'paths', place, question, hero: hero(known), menu: pathMenu(), uncommitted: true };
    }
    case 'reward': {
      const question = 'Please choose a reward. The Evil Wizard is next.';
      return { screen: 'reward', place, question, hero: hero(known), menu: rewardMenu(known) };
    }
    case 'road':
    case 'wizard':
      return battle(known);
  }
}

function fighter(character: Character, strength: number, health: number): Fighter {
  return {
    key: character.name,
    name: character.name,
    art: character.art,
    health,
    maxHealth: character.health,
    notes: [
      { text: `Strength ${strength}` },
      { text: `${character.weaponName} ${rangeText(character.weapon)}` },
    ],
    caption: { text: `Hits for ${reach(character, strength)}`, tone: 'muted' },
  };
}

function hero(known: AdventureKnown): Fighter {
  return fighter(HEROES[known.hero], known.strength, known.health);
}

function foe(known: AdventureKnown): Fighter {
  const id = currentFoe(known);
  const name = foeTitle(id, known.slain + 1);
  const base = fighter(FOES[id], FOES[id].strength, known.foeHealth);
  const tried: Line[] =
    known.tried.length > 0 ? [{ text: `Tried: ${known.tried.join(', ')}`, tone: 'magic' }] : [];
  return { ...base, key: name, name, notes: [...base.notes, ...tried] };
}

function battle(known: AdventureKnown): BattleView {
  const id = currentFoe(known);
  const onRoad = known.stage === 'road';
  const waiting = onRoad ? Math.max(0, PATHS[known.path].count - known.slain - 1) : 0;
  return {
    screen: 'battle',
    place: placeOf(known),
    hero: hero(known),
    foe: foe(known),
    queue: Array.from({ length: waiting }, (_, index) => ({
      name: foeTitle(id, known.slain + index + 2),
      health: FOES[id].health,
      art: FOES[id].art,
    })),
    waiting,
    spectacle: onRoad,
    menu: choices(known).length > 0 ? wizardMenu(known) : undefined,
  };
}

function ending(known: AdventureKnown, result: Result): EndingView {
  const won = result === 'won';
  const path = PATHS[known.path];
  return {
    screen: 'ending',
    place: placeOf(known),
    result,
    headline: ENDINGS[result],
    art: won ? VICTORY_ART : DEFEAT_ART,
    hero: hero(known),
    facts: [
      { label: won ? 'Defeated' : 'Fell to', text: foe(known).name },
      { label: 'Path', text: `${path.name}, ${known.slain} of ${path.count} ${FOES[path.foe].name}s beaten` },
      { label: 'Score', text: `${standing(known).score}` },
    ],
  };
}
