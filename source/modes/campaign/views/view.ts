import { DEFEAT_ART, VICTORY_ART } from '../../../art/places.ts';
import type { EndingView, SceneView, View } from '../../../engine/view.ts';
import { factsOf, headlineOf, shareLine } from '../epilogue.ts';
import { offersIn, sceneOf } from '../scenes.ts';
import type { CampaignKnown, Saga } from '../state.ts';
import { battleView } from './battle.ts';
import { heroesView, pathsView, rewardView } from './cards.ts';
import { frameOf, menuOf } from './frame.ts';
import { heroStatus } from './hero.ts';
import { mapView } from './map.ts';

export function view(known: CampaignKnown): View {
  const { stage } = known;
  switch (stage.kind) {
    case 'heroes':
      return heroesView();
    case 'paths':
      return pathsView(known);
    case 'map':
      return mapView(known);
    case 'battle':
      return battleView(known, stage);
    case 'reward':
      return rewardView(known, stage.prizes);
    case 'camp':
    case 'event':
      return sceneView(known);
    case 'ending':
      return endingView(known, stage.saga);
  }
}

function sceneView(known: CampaignKnown): SceneView {
  const { name, art, story } = sceneOf(known);
  const options = offersIn(known).map(({ id, label, text }) => ({ id, label, detail: text }));
  const menu = menuOf([story, heroStatus(known)], 'What do you do?', options);
  return { ...frameOf(known), screen: 'scene', title: name, art, story, menu };
}

function endingView(known: CampaignKnown, saga: Saga): EndingView {
  return {
    ...frameOf(known),
    screen: 'ending',
    result: saga.result,
    headline: headlineOf(saga),
    art: saga.result === 'won' ? VICTORY_ART : DEFEAT_ART,
    facts: factsOf(saga),
    share: shareLine(saga),
  };
}
