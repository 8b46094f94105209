import type { ReactElement } from 'react';
import type { SceneView } from '../../engine/view.ts';
import { HeroStrip } from '../components/hero-strip.tsx';
import { Illustration, illustrationHeight, proseWidth } from '../components/illustration.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import type { ScreenProps } from './props.ts';

export function SceneScreen({ view, log, height }: ScreenProps<SceneView>): ReactElement {
  const { layout } = useSurroundings();
  const rows = wrapLines([view.story], proseWidth(layout)).map((line) => [line]);
  const tall = Math.min(height - 1, illustrationHeight(rows.length, layout));
  return (
    <>
      <Illustration title={{ text: view.title, tone: 'warn' }} art={view.art} rows={rows} height={tall} />
      <HeroStrip hero={view.hero} />
      <LowerDeck view={view} log={log} height={height - tall - 1} />
    </>
  );
}
