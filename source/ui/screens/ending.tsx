import type { ReactElement } from 'react';
import type { EndingView } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';
import { heroRow } from '../components/hero-strip.ts';
import { Illustration, illustrationHeight, proseWidth } from '../components/illustration.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { type Span, Words } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import type { ScreenProps } from './props.ts';

function factRows(facts: EndingView['facts'], width: number): Span[][] {
  const indent = Math.max(...facts.map(({ label }) => label.length)) + 2;
  return facts.flatMap(({ label, text }) =>
    wrap(text, width - indent).map((row, index): Span[] => [
      { text: (index === 0 ? label : '').padEnd(indent), tone: 'muted' },
      { text: row },
    ]),
  );
}

export function EndingScreen({ view, log, height }: ScreenProps<EndingView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const tone = view.result === 'won' ? 'good' : 'bad';
  const rows = [
    [{ text: view.headline, tone, bold: true } as const],
    [],
    ...factRows(view.facts, proseWidth(layout)),
  ];
  const room = height - (view.hero ? 1 : 0) - (view.share ? 1 : 0);
  const tall = Math.min(room, illustrationHeight(rows.length, layout));
  return (
    <>
      <Illustration
        title={{ text: view.result === 'won' ? 'Victory' : 'Defeat', tone }}
        art={view.art}
        rows={rows}
        height={tall}
      />
      {view.hero && <Words spans={heroRow(view.hero, view.purse, theme)} />}
      {view.share && <Words spans={[{ text: ` ${view.share}`, tone: 'magic' }]} />}
      <LowerDeck view={view} log={log} height={room - tall} />
    </>
  );
}
