import { type ReactElement, useMemo } from 'react';
import type { EndingView } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';
import { heroRow } from '../components/hero-strip.ts';
import { Illustration, illustrationHeight, proseWidth } from '../components/illustration.tsx';
import type { Log } from '../components/log-rows.ts';
import { LowerDeck } from '../components/lower-deck.tsx';
import { type Span, SpanRows, Words } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import type { ScreenProps } from './props.ts';

/** The picture gives up its margins before the log, which tells the last blow, goes below this. */
const LOG_ROWS = 2;

function factRows(facts: EndingView['facts'], width: number): Span[][] {
  const indent = Math.max(...facts.map(({ label }) => label.length)) + 2;
  return facts.flatMap(({ label, text }) =>
    wrap(text, width - indent).map((row, index): Span[] => [
      { text: (index === 0 ? label : '').padEnd(indent), tone: 'muted' },
      { text: row },
    ]),
  );
}

/** The result, and under it the command if the two do not fit one row. Half a command would play another game. */
function shareRows(share: string | undefined, width: number): string[] {
  if (share === undefined || share.length <= width) return share ? [share] : [];
  const split = share.lastIndexOf(': ') + 1;
  const command = share.slice(split).trim();
  const shown =
    command.length <= width ? command : 'The command is too long to show. It is printed when you quit.';
  return [share.slice(0, split), shown];
}

/** The log tells the ending for plain mode's sake. Here the panel does, so those lines are left out. */
function withoutEnding(log: Log, { headline, facts, share }: EndingView): Log {
  const bare = (text: string): string => text.replace(/\.$/, '');
  const shown = [headline, share ?? headline, ...facts.map(({ label, text }) => `${label}: ${text}`)].map(
    bare,
  );
  const turn = log.lines.slice(log.turnStart, log.length).filter(({ text }) => !shown.includes(bare(text)));
  const length = log.turnStart + turn.length;
  return length === log.length
    ? log
    : { ...log, length, lines: log.lines.slice(0, log.turnStart).concat(turn) };
}

export function EndingScreen({
  view,
  log: { lines, length, turnStart },
  height,
}: ScreenProps<EndingView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const told = useMemo(
    () => withoutEnding({ lines, length, turnStart }, view),
    [lines, length, turnStart, view],
  );
  const tone = view.result === 'won' ? 'good' : 'bad';
  const rows = [
    [{ text: view.headline, tone, bold: true } as const],
    [],
    ...factRows(view.facts, proseWidth(layout)),
  ];
  const share = shareRows(view.share, layout.width - 2);
  const room = height - (view.hero ? 1 : 0) - share.length;
  const tall = illustrationHeight(rows.length, layout, room, LOG_ROWS);
  return (
    <>
      <Illustration
        title={{ text: view.result === 'won' ? 'Victory' : 'Defeat', tone }}
        art={view.art}
        rows={rows}
        height={tall}
      />
      {view.hero && <Words spans={heroRow(view.hero, view.purse, theme)} />}
      <SpanRows rows={share.map((text) => [{ text: ` ${text}`, tone: 'magic' }])} />
      <LowerDeck view={view} log={told} height={room - tall} />
    </>
  );
}
