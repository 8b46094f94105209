import { CASTLE_SCENERY } from '../../art/scenery/castle.ts';
import { FOREST_SCENERY } from '../../art/scenery/forest.ts';
import { GRAVEYARD_SCENERY } from '../../art/scenery/graveyard.ts';
import { exactly, rangeText } from '../../engine/dice.ts';
import type { Fighter, Status } from '../../engine/facts/fighter.ts';
import type { Result, Standing } from '../../engine/mode.ts';
import {
  type BattleView,
  type EndingView,
  FOES_IN_VIEW,
  type Scenery,
  type View,
} from '../../engine/view.ts';
import { endingPicture } from '../ending-picture.ts';
import { asDuel } from '../preview-action.ts';
import { type Character, FOES, HEROES, PATHS } from './content.ts';
import { heroMenu, pathMenu, reach, rewardMenu, wizardMenu } from './menus.ts';
import { choices, currentFoe } from './rules.ts';
import { type AdventureKnown, STAGES } from './state.ts';
import { endingStory, HERO_STORY, PATH_STORY, rewardStory, roadStory, wizardQuestion } from './story.ts';
import { ENDINGS, foeTitle } from './text.ts';

const POINTS = { foe: 10, wizard: 50 } as const;

function placeOf(known: AdventureKnown): string {
  if (known.stage === 'hero' || known.stage === 'path') return 'Setting out';
  return known.stage === 'wizard' ? 'The Castle' : PATHS[known.path].name;
}

function sceneryOf({ stage, path }: AdventureKnown): Scenery {
  return stage === 'wizard' ? CASTLE_SCENERY : { forest: FOREST_SCENERY, graveyard: GRAVEYARD_SCENERY }[path];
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
        story: HERO_STORY,
        question: heroMenu().prompt,
        menu: heroMenu(),
        uncommitted: true,
      };
    case 'path': {
      const menu = pathMenu();
      return {
        screen: 'paths',
        place,
        story: PATH_STORY,
        question: menu.prompt,
        hero: hero(known),
        menu,
        uncommitted: true,
      };
    }
    case 'reward': {
      const question = 'Please choose a reward. You can take only one.';
      return {
        screen: 'reward',
        place,
        story: rewardStory(known),
        question,
        hero: hero(known),
        menu: rewardMenu(known),
      };
    }
    case 'road':
    case 'wizard':
      return battle(known);
  }
}

function fighter(character: Character, strength: number, health: number, shortWeapon?: string): Fighter {
  return {
    key: character.name,
    name: character.name,
    art: character.art,
    health,
    maxHealth: character.health,
    intents: [{ kind: 'hit', amount: reach(character, strength), times: 1 }],
    about: [`An attack deals Strength plus a roll of the weapon: ${rangeText(reach(character, strength))}.`],
    statuses: [
      { kind: 'stat', name: 'Strength', value: exactly(strength) },
      { kind: 'stat', name: character.weaponName, shortName: shortWeapon, value: character.weapon },
    ],
  };
}

function hero(known: AdventureKnown): Fighter {
  return fighter(HEROES[known.hero], known.strength, known.health, 'Weapon');
}

/** The foe that stands `place` behind the front. */
function foe(known: AdventureKnown, place = 0): Fighter {
  const id = currentFoe(known);
  const name = foeTitle(id, known.slain + place + 1);
  const base = fighter(FOES[id], FOES[id].strength, place === 0 ? known.foeHealth : FOES[id].health);
  const tried: Status[] = known.tried.length > 0 ? [{ kind: 'tried', guesses: known.tried }] : [];
  return {
    ...base,
    key: name,
    name,
    place,
    // The foes behind the front only wait.
    intents: place === 0 ? base.intents : undefined,
    boss: id === 'wizard' ? {} : undefined,
    statuses: [...tried, ...base.statuses],
  };
}

function battle(known: AdventureKnown): BattleView {
  const onRoad = known.stage === 'road';
  const left = onRoad ? Math.max(1, PATHS[known.path].count - known.slain) : 1;
  const foes = Array.from({ length: Math.min(left, FOES_IN_VIEW) }, (_, place) => foe(known, place));
  const choosing = choices(known).length > 0;
  return {
    screen: 'battle',
    scenery: sceneryOf(known),
    place: placeOf(known),
    hero: hero(known),
    foes,
    waiting: left - foes.length,
    automatic: onRoad,
    keepsLines: true,
    question: choosing ? wizardQuestion(known) : onRoad ? roadStory(known) : undefined,
    menu: choosing ? asDuel(wizardMenu(known), hero(known), foe(known)) : undefined,
  };
}

function scoreText(known: AdventureKnown): string {
  const foe = FOES[PATHS[known.path].foe].name;
  const victory =
    known.result === 'won' ? `, ${POINTS.wizard} for the Wizard, plus your ${known.health} HP` : '';
  return `${standing(known).score} (${POINTS.foe} for each ${foe} beaten${victory})`;
}

function ending(known: AdventureKnown, result: Result): EndingView {
  const path = PATHS[known.path];
  return {
    screen: 'ending',
    place: placeOf(known),
    keepsLines: true,
    result,
    headline: ENDINGS[result],
    story: endingStory(known, result),
    ...endingPicture(result, { hero: hero(known).art, scenery: sceneryOf(known), killer: foe(known).art }),
    hero: hero(known),
    facts: [
      { label: 'Path', text: `${path.name}, ${known.slain} of ${path.count} ${FOES[path.foe].name}s beaten` },
      { label: 'Score', text: scoreText(known), vital: true },
    ],
  };
}
