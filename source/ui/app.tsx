import { Box, useApp } from 'ink';
import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import type { Section } from '../engine/view.ts';
import type { AppTerminal } from '../terminal/app-terminal.ts';
import { Layer } from './components/layer.tsx';
import { Overlays } from './components/overlays.tsx';
import { COMPENDIUM_HELP, REVIEW_HELP, SETTINGS_HELP, TITLE_HELP } from './help.ts';
import { useKeys } from './hooks/use-keys.ts';
import { useNavigation } from './hooks/use-navigation.ts';
import { usePreferences } from './hooks/use-preferences.ts';
import { SurroundingsContext, useSurroundings } from './hooks/use-surroundings.ts';
import type { Host } from './host.ts';
import { CHROME_ROWS, covers, layOut, SMALLEST } from './layout.ts';
import { CompendiumPage } from './pages/compendium.tsx';
import { HistoryPage } from './pages/history.tsx';
import { PlayPage } from './pages/play.tsx';
import { ReplayPage } from './pages/replay.tsx';
import { ReviewPage } from './pages/review.tsx';
import { SettingsPage } from './pages/settings.tsx';
import { TitlePage } from './pages/title.tsx';
import { TooSmall } from './pages/too-small.tsx';
import { helpReading } from './readings.ts';
import type { Route } from './routes.ts';
import { makeTheme } from './theme.ts';

interface Props {
  readonly host: Host;
  readonly opening: Route;
  readonly terminal: AppTerminal;
}

function Page({ route }: { readonly route: Route }): ReactElement {
  const { navigation, typing } = useSurroundings();
  useKeys(route.page === 'title' || typing ? {} : { t: () => navigation.go({ page: 'title' }) });
  const withHelp = (help: readonly Section[], page: ReactElement): ReactElement => (
    <Overlays readings={helpReading(help)}>{page}</Overlays>
  );
  switch (route.page) {
    case 'title':
      return withHelp(TITLE_HELP, <TitlePage />);
    case 'settings':
      return withHelp(SETTINGS_HELP, <SettingsPage />);
    case 'compendium':
      return withHelp(COMPENDIUM_HELP, <CompendiumPage opensAt={route.opensAt} />);
    case 'review':
      return withHelp(REVIEW_HELP, <ReviewPage recording={route.recording} />);
    case 'history':
      return <HistoryPage />;
    case 'play':
      return <PlayPage saved={route.saved} />;
    case 'replay':
      return <ReplayPage recording={route.recording} turn={route.turn} />;
  }
}

export function App({ host, opening, terminal }: Props): ReactElement {
  const { exit } = useApp();
  const preferences = usePreferences(host);
  const [visits, navigation] = useNavigation(opening);
  const [typing, setTyping] = useState(false);
  const { size, abilities, limitToAscii, takeAsText } = terminal;
  useLayoutEffect(() => takeAsText(typing), [takeAsText, typing]);
  useKeys(typing ? {} : { q: exit });

  const ascii = preferences.ascii ?? !abilities.unicode;
  useLayoutEffect(() => limitToAscii(ascii), [limitToAscii, ascii]);
  const surroundings = useMemo(() => {
    const theme = makeTheme({ ...abilities, unicode: !ascii });
    return {
      host,
      terminal,
      theme,
      layout: layOut(terminal.size, theme.pixels),
      preferences,
      navigation,
      typing,
      setTyping,
    };
  }, [host, terminal, abilities, ascii, preferences, navigation, typing]);

  const { width, height } = surroundings.layout;
  const fits = covers(size, SMALLEST);
  return (
    <SurroundingsContext value={surroundings}>
      {!fits && <TooSmall size={size} />}
      <Layer hidden={!fits}>
        <Box
          flexDirection="column"
          paddingLeft={Math.max(0, Math.floor((size.columns - width) / 2))}
          paddingTop={Math.max(0, Math.floor((size.rows - height - CHROME_ROWS) / 2))}
        >
          {visits.map(({ key, route }, index) => (
            <Layer key={key} hidden={index < visits.length - 1}>
              <Page route={route} />
            </Layer>
          ))}
        </Box>
      </Layer>
    </SurroundingsContext>
  );
}
