import { DEFEAT_ART, VICTORY_ART } from '../../../art/places.ts';
import type { EndingView, View } from '../../../engine/view.ts';
import { factOf, tell, textOf } from '../../../text/phrasebook.ts';
import { finishOf } from '../run/battles.ts';
import { type CampaignKnown, type Epilogue, positionOf } from '../run/state.ts';
import { boardOf } from './board.ts';
import { FACTS, HEADLINE, SHARE } from './epilogue.ts';
import { frameOf } from './frame.ts';
import { mapView } from './map.ts';
import { rewardView, sceneView } from './offers.ts';
import { heroesView, pathsView } from './setting-out.ts';
import { TABLES } from './tables.ts';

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
      return { ...frameOf(known), ...boardOf(positionOf(known, stage), finishOf(known)) };
    case 'reward':
      return rewardView(known);
    case 'scene':
      return sceneView(known, stage.scene);
    case 'ending':
      return endingView(known, stage.epilogue);
  }
}

function endingView(known: CampaignKnown, epilogue: Epilogue): EndingView {
  return {
    ...frameOf(known),
    screen: 'ending',
    result: epilogue.result,
    headline: textOf(HEADLINE, { epilogue }, TABLES) ?? '',
    art: epilogue.result === 'won' ? VICTORY_ART : DEFEAT_ART,
    facts: tell(FACTS, { epilogue }, TABLES).map(factOf),
    share: textOf(SHARE, { epilogue }, TABLES),
  };
}
