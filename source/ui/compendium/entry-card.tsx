import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Entry, Fact } from '../../modes/campaign/compendium/entries.ts';
import { statuses } from '../../modes/campaign/content/catalog.ts';
import { progressOf, progressText } from '../../report/compendium.ts';
import type { Discovered } from '../../storage/discoveries.ts';
import { wrap } from '../../text/wrap.ts';
import { Panel } from '../components/panel.tsx';
import { Sprite } from '../components/sprite.tsx';
import { type Span, SpanRows } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';

interface Props {
  readonly entry: Entry;
  readonly discovered: Discovered;
  readonly width: number;
  readonly height: number;
}

const GUTTER = 2;

function factRows({ label, text }: Fact, width: number): Span[][] {
  const [first = '', ...rest] = wrap(`${label}: ${text}`, width);
  const lead = label.length + 1;
  return [
    [{ text: first.slice(0, lead), tone: 'muted' }, { text: first.slice(lead) }],
    ...wrap(rest.join(' '), width - GUTTER)
      .filter(Boolean)
      .map((row) => [{ text: ' '.repeat(GUTTER) + row }]),
  ];
}

/** The statuses that an entry's words name. */
function glossary({ id, text, facts }: Entry): Fact[] {
  const words = [text, ...facts.map((fact) => fact.text)].join(' ').split(/\W+/);
  return statuses.all
    .filter((status) => status.id !== id && words.includes(status.name))
    .map((status) => ({ label: status.name, text: status.text }));
}

/** One entry in full: its art beside its figures, over its rule. */
export function EntryCard({ entry, discovered, width, height }: Props): ReactElement {
  const { layout } = useSurroundings();
  const { art, name, caption, text, stats, facts } = entry;
  const inner = width - PANEL.columns;
  const beside = art ? inner - SPRITE.width * layout.scale - GUTTER : inner;
  const head: Span[][] = [
    [{ text: caption, tone: 'magic' }],
    ...stats.flatMap((stat) => factRows(stat, beside)),
  ];
  const air: Span[][] = layout.roomy ? [[]] : [];
  const body: Span[][] = [
    [],
    ...wrap(text, inner).map((row) => [{ text: row, bold: true }]),
    ...air,
    ...facts.flatMap((fact) => factRows(fact, inner)),
  ];
  const terms = [[], ...glossary(entry).flatMap((fact) => factRows(fact, inner))];
  const room =
    height - PANEL.rows - air.length - Math.max(head.length, art ? SPRITE.height * layout.scale : 0);
  const progress = progressText(entry, discovered);
  return (
    <Panel
      width={width}
      height={height}
      title={{ text: name, tone: 'accent' }}
      badge={
        progress ? [{ text: ` ${progress} `, tone: progressOf(entry, discovered) ? 'good' : 'muted' }] : []
      }
    >
      <Box columnGap={GUTTER} paddingTop={air.length} flexShrink={0}>
        {art && <Sprite art={art} />}
        <Box flexDirection="column" width={beside}>
          <SpanRows rows={head} />
        </Box>
      </Box>
      <SpanRows rows={body.length + terms.length <= room ? [...body, ...terms] : body.slice(0, room)} />
    </Panel>
  );
}
