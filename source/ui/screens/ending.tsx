import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { EndingFact, EndingView } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';
import { OptionMenu, useOptionMenuHeight } from '../components/option-menu.tsx';
import { Pinned } from '../components/pinned.tsx';
import { MARGINS, MOST_LOG_ROWS, SpareLog } from '../components/spare-log.tsx';
import { groundRowsOf, Stage } from '../components/stage.tsx';
import { Rows, SpanRows, Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import type { Log } from '../spans/log-rows.ts';
import { hanging, type Span, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

/** The least height of the stage: the headline, the sprites and a row of ground. */
const LEAST_STAGE = 1 + SPRITE.height + 1;
const TALLEST_STAGE = 14;
/** The rows that are kept for the log, to show the last blow, before the stage may grow. */
const LOG_ROWS = 4;

function factRows(facts: EndingView['facts'], width: number): Span[][] {
  const indent = Math.max(...facts.map(({ label }) => label.length)) + 2;
  return facts.flatMap(({ label, text }) =>
    wrap(text, width - indent).map((row, index): Span[] => [
      { text: (index === 0 ? label : '').padEnd(indent), tone: 'muted' },
      { text: row },
    ]),
  );
}

/**
 * The rows that give the result and the command that plays the same game. The command is never cut short,
 * because part of it would start a different game.
 */
function shareRows(share: EndingFact | undefined, width: number): string[] {
  if (!share) return [];
  const { label, text: command } = share;
  if (`${label}: ${command}`.length <= width) return [`${label}: ${command}`];
  const shown =
    command.length <= width ? command : 'The command is too long to show. It is printed when you quit.';
  return [`${label}:`, shown].flatMap((text) => wrap(text, width));
}

/**
 * The last turn's log without its summary lines. Those lines are for plain mode, and this screen has its own
 * summary.
 */
function withoutSummary(log: Log): Log {
  const turn = log.lines.slice(log.turnStart, log.length).filter(({ summary }) => !summary);
  return { lines: turn, length: turn.length, turnStart: 0 };
}

export function EndingScreen({
  view,
  log,
  menu,
  controls,
  stakes = [],
}: ScreenProps<EndingView>): ReactElement {
  const { host, theme, layout } = useAppContext();
  const { result, headline, scenery, cast } = view;
  // The command is left out on the web page, which has no shell, and on a narrow screen, which has no room.
  // The share key still works on both.
  const share = shareRows(host.page || layout.narrow ? undefined : view.share, layout.width - 2);
  const story = wrapLines(view.story ? [{ text: view.story, bold: true }] : [], layout.width - 2);
  const room = layout.height - story.length - share.length - useOptionMenuHeight({ menu });
  const lastTurn = withoutSummary(log);
  // A classic's last exchange takes its rows before any fact does.
  const keptRows = view.keepsLines
    ? hanging(lastTurn.lines.slice(-MOST_LOG_ROWS), layout.width - MARGINS).length
    : 0;
  const all = [...view.facts.slice(0, 1), ...stakes, ...view.facts.slice(1)];
  // If the facts do not all fit, the last ones are dropped first. Vital facts, such as the score, are dropped
  // last.
  const ranked = all.toSorted((one, other) => Number(!one.vital) - Number(!other.vital));
  const fitting = all.filter(
    (fact) =>
      factRows(ranked.slice(0, ranked.indexOf(fact) + 1), layout.width - 2).length <=
      room - LEAST_STAGE - keptRows,
  );
  const facts = factRows(fitting, layout.width - 2);
  const tallest = theme.pixels ? TALLEST_STAGE * layout.scale : LEAST_STAGE;
  const stage = Math.max(LEAST_STAGE, Math.min(tallest, room - facts.length - Math.max(LOG_ROWS, keptRows)));
  const scale = Math.min(
    layout.scale,
    Math.floor((stage - groundRowsOf(stage, layout, theme.pixels) - 1) / SPRITE.height),
  );
  const stride = (SPRITE.width + 2) * scale;
  const actors = cast.map((art, index) => ({
    art,
    scale,
    left: ((layout.width - stride * cast.length) >> 1) + stride * index + scale,
  }));
  return (
    <>
      <Box flexShrink={0}>
        <Stage scenery={scenery} actors={actors} height={stage} />
        <Pinned left={0} top={stage > LEAST_STAGE ? 1 : 0} width={layout.width}>
          <Words
            spans={[
              {
                text: layout.narrow ? headline : `  ${headline}  `,
                tone: result === 'won' ? 'good' : 'bad',
                bold: true,
                inverse: true,
                plate: true,
              },
            ]}
          />
        </Pinned>
      </Box>
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        <Rows lines={story} />
        <SpanRows rows={facts} />
        <Rows lines={share.map((text) => ({ text, tone: 'magic' }))} />
      </Box>
      <SpareLog log={lastTurn} least={keptRows} height={room - stage - facts.length} />
      <OptionMenu menu={menu} controls={controls} />
    </>
  );
}
