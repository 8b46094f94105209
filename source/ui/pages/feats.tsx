import { type ReactElement, useState } from 'react';
import { at } from '../../engine/lists.ts';
import type { Line } from '../../engine/view.ts';
import { heroName } from '../../modes/start-options.ts';
import { FEATS } from '../../records/feats/index.ts';
import { featCount, featLine } from '../../report/feats.ts';
import { heroLevels } from '../../report/kits.ts';
import { closedKitsIn } from '../../storage/closed-kits.ts';
import { tabulate } from '../../text/figures.ts';
import { withHelp } from '../components/overlays.tsx';
import { Pager } from '../components/pager.tsx';
import { type HelpSection, keysHelp } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import type { PageProps } from '../routes.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'Feats',
    lines: [
      'They are worked out from your stored campaigns, so earlier runs count too. Practice earns none. A setting opens every kit at once.',
    ],
  },
  keysHelp(['Up, Down', 'scroll', 'Swipe to scroll.']),
];

function Feats({ latest = [] }: PageProps['feats']): ReactElement {
  const { host, theme, layout, navigation, preferences } = useAppContext();
  const { store } = host;
  useKeys({ escape: navigation.back });
  const [{ earned, levels }] = useState(() => {
    const closed = closedKitsIn(store, preferences.kits);
    return {
      earned: store.feats(),
      levels: heroLevels(store.list('best-levels').games).map(({ hero, level: best, kits }) => [
        `${heroName(hero)}: ${best ?? '-'}`,
        ...kits.map(({ kit, level }) => `${kit.name}: ${level ?? (closed.has(kit.id) ? 'closed' : '-')}`),
      ]),
    };
  });
  const feats = FEATS.map(
    (feat): Line =>
      earned.has(feat.id)
        ? { text: `${theme.glyphs.best} ${featLine(feat)}`, tone: 'good' }
        : { text: `${theme.glyphs.noPip} ${featLine(feat)}`, tone: feat.opens ? 'plain' : 'muted' },
  );
  const news = feats.filter((_, index) => latest.includes(at(FEATS, index).id));
  const lines: Line[] = [
    ...(news.length > 0 ? [{ text: 'Just earned', tone: 'accent' } as const, ...news, { text: '' }] : []),
    { text: 'Highest difficulty won', tone: 'accent' },
    ...(layout.narrow
      ? levels.flatMap((cells) => cells.map((cell, index) => (index > 0 ? `  ${cell}` : cell)))
      : tabulate(levels)
    ).map((text) => ({ text })),
    { text: '' },
    { text: 'Feats', tone: 'accent' },
    ...feats,
  ];
  return <Pager page={{ title: 'Feats', corner: featCount(earned), lines }} />;
}

export const FeatsPage = withHelp(HELP, Feats);
