import { at } from '../../../engine/lists.ts';
import type { EndingView, Scenery, View } from '../../../engine/view.ts';
import { factsOf, textOf } from '../../../text/phrasebook.ts';
import { endingPicture } from '../../ending-picture.ts';
import { monsters } from '../content/catalog.ts';
import { HEROES } from '../content/heroes.ts';
import { REGIONS } from '../content/regions.ts';
import { finishOf } from '../run/battles.ts';
import { type CampaignKnown, type Epilogue, positionOf } from '../run/state.ts';
import { FACTS, HEADLINE, SHARE, VITAL_FACTS } from '../words/epilogue.ts';
import { TABLES } from '../words/tables.ts';
import { battleMenu } from './battle-menu.ts';
import { boardOf } from './board.ts';
import { frameOf } from './frame.ts';
import { mapView } from './map.ts';
import { rewardView, sceneView } from './offers.ts';
import { heroesView, pathsView } from './setting-out.ts';

export function view(known: CampaignKnown): View {
  const { stage } = known;
  switch (stage.kind) {
    case 'heroes':
      return heroesView(known);
    case 'paths':
      return pathsView(known);
    case 'map':
      return mapView(known);
    case 'battle':
      return {
        ...frameOf(known),
        ...boardOf(positionOf(known, stage), (fight) => battleMenu(fight, finishOf(known))),
        scenery: sceneryOf(known),
      };
    case 'reward':
      return rewardView(known);
    case 'scene':
      return sceneView(known, stage.scene, stage.stock);
    case 'ending':
      return endingView(known, stage.epilogue);
  }
}

function sceneryOf({ map, trail }: CampaignKnown): Scenery {
  return REGIONS[at(map, Math.max(0, trail.length - 1)).region].scenery;
}

function endingView(known: CampaignKnown, epilogue: Epilogue): EndingView {
  const { result, hero, death } = epilogue;
  const { art } = HEROES[hero.id];
  const scenery = sceneryOf(known);
  // A hero who abandoned the run is alive, so the picture shows them instead of a grave.
  const picture =
    result === 'lost' && !death
      ? { scenery, cast: [art] }
      : endingPicture(result, { hero: art, scenery, killer: monsters.find(death?.by ?? '')?.art });
  return {
    ...frameOf(known),
    screen: 'ending',
    result,
    headline: textOf(HEADLINE, { epilogue }, TABLES) ?? '',
    ...picture,
    facts: FACTS.flatMap((wording) =>
      factsOf([wording], { epilogue }, TABLES).map((fact) => ({
        ...fact,
        vital: VITAL_FACTS.includes(wording),
      })),
    ),
    share: factsOf([SHARE], { epilogue }, TABLES)[0],
  };
}
