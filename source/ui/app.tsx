import { Box, useApp } from 'ink';
import { type ComponentType, type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import type { AppTerminal } from '../terminal/app-terminal.ts';
import { Layer } from './components/layer.tsx';
import { AppContext, useAppContext } from './hooks/use-app-context.ts';
import { useKeys } from './hooks/use-keys.ts';
import { useMouse } from './hooks/use-mouse.ts';
import { useNavigation } from './hooks/use-navigation.ts';
import { usePreferences } from './hooks/use-preferences.ts';
import type { Host } from './host.ts';
import { isLargeEnough, layOut } from './layout.ts';
import /* defer */ * as compendiumPage from './pages/compendium.tsx';
import /* defer */ * as continuePage from './pages/continue.tsx';
import /* defer */ * as customRunPage from './pages/custom-run.tsx';
import /* defer */ * as featsPage from './pages/feats.tsx';
import /* defer */ * as historyPage from './pages/history.tsx';
import /* defer */ * as lessonsPage from './pages/lessons.tsx';
import /* defer */ * as playPage from './pages/play.tsx';
import /* defer */ * as racePage from './pages/race.tsx';
import /* defer */ * as replayPage from './pages/replay.tsx';
import /* defer */ * as resultPage from './pages/result.tsx';
import /* defer */ * as reviewPage from './pages/review.tsx';
import /* defer */ * as settingsPage from './pages/settings.tsx';
import /* defer */ * as titlePage from './pages/title.tsx';
import { TooSmall } from './pages/too-small.tsx';
import type { PageId, PageProps, Route } from './routes.ts';
import { makeTheme } from './theme.ts';

interface Props {
  readonly host: Host;
  readonly opening: Route;
  readonly terminal: AppTerminal;
}

/** A function that loads each page's component. */
const PAGES: { readonly [Id in PageId]: () => ComponentType<PageProps[Id]> } = {
  title: () => titlePage.TitlePage,
  continue: () => continuePage.ContinuePage,
  history: () => historyPage.HistoryPage,
  result: () => resultPage.ResultPage,
  compendium: () => compendiumPage.CompendiumPage,
  settings: () => settingsPage.SettingsPage,
  feats: () => featsPage.FeatsPage,
  race: () => racePage.RacePage,
  custom: () => customRunPage.CustomRunPage,
  lessons: () => lessonsPage.LessonsPage,
  play: () => playPage.PlayPage,
  replay: () => replayPage.ReplayPage,
  review: () => reviewPage.ReviewPage,
};

function Page<Id extends PageId>({ route }: { readonly route: Route<Id> }): ReactElement {
  const { navigation, typing } = useAppContext();
  useKeys(route.page === 'title' || typing ? {} : { t: () => navigation.go({ page: 'title' }) });
  const Shown: ComponentType<PageProps[Id]> = PAGES[route.page]();
  return <Shown key={route.page} {...route} />;
}

export function App({ host, opening, terminal }: Props): ReactElement {
  const { exit } = useApp();
  const preferences = usePreferences(host);
  const [visits, navigation] = useNavigation(opening);
  const [typing, setTyping] = useState(false);
  const { size, abilities, limitToAscii, takeAsText } = terminal;
  useLayoutEffect(() => takeAsText(typing), [takeAsText, typing]);
  useKeys(typing || host.page ? {} : { q: exit });
  const mouse = useMouse(terminal, preferences.mouse);

  const ascii = preferences.ascii ?? !abilities.unicode;
  useLayoutEffect(() => limitToAscii(ascii), [limitToAscii, ascii]);
  const services = useMemo(() => {
    const theme = makeTheme({ ...abilities, unicode: !ascii });
    return {
      host,
      terminal,
      theme,
      layout: layOut(terminal.size, theme.pixels, abilities.touch),
      preferences,
      navigation,
      mouse,
      typing,
      setTyping,
    };
  }, [host, terminal, abilities, ascii, preferences, navigation, mouse, typing]);

  const { width, height, noticeRows, footerRows } = services.layout;
  const fits = isLargeEnough(size, abilities.touch);
  return (
    <AppContext value={services}>
      {!fits && <TooSmall size={size} />}
      <Layer hidden={!fits}>
        <Box
          flexDirection="column"
          paddingLeft={Math.max(0, Math.floor((size.columns - width) / 2))}
          paddingTop={Math.max(0, Math.floor((size.rows - 1 - height - noticeRows - footerRows) / 2))}
        >
          {visits.map(({ key, route }, index) => (
            <Layer key={key} hidden={index < visits.length - 1}>
              <Page route={route} />
            </Layer>
          ))}
        </Box>
      </Layer>
    </AppContext>
  );
}
