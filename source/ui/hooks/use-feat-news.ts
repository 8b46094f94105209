import { useState } from 'react';
import type { View } from '../../engine/view.ts';
import type { Feat } from '../../records/feats/index.ts';
import type { SavedGame } from '../../storage/saved-game.ts';

interface Held {
  readonly view: View;
  readonly feats: readonly Feat[];
}

/** The feats to announce on this screen. A feat that is earned in a fight waits for its end, so that it hides no forecast. */
export function useFeatNews(saved: SavedGame, view: View, fresh: boolean): readonly Feat[] {
  const [held, hold] = useState<Held>({ view, feats: [] });
  if (held.view !== view) {
    const waiting = held.view.screen === 'battle' ? held.feats : [];
    hold({ view, feats: [...waiting, ...((fresh && saved.feats?.latest) || [])] });
  }
  return view.screen === 'battle' ? [] : held.feats;
}
