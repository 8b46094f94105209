import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Menu as GameMenu, Line, Option, View } from '../../engine/view.ts';
import type { Film, Shot } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import type { Layout } from '../layout.ts';
import { asTold, showsCards, tellingOf } from '../screens/card-faces.ts';
import { ScreenRouter } from '../screens/router.tsx';
import type { Theme } from '../theme.ts';
import { Layer } from './layer.tsx';
import { Menu } from './menu.tsx';
import { type Entry, menuHeight, menuRows } from './menu-rows.ts';
import { optionEntries } from './option-entries.ts';

interface Props {
  readonly film: Film;
  /** A battle on show, which may linger for a moment after the view has moved on. */
  readonly shot: Shot | undefined;
  /** The log, up to the end of the film's turn. */
  readonly log: { readonly lines: readonly Line[]; readonly length: number };
  /** The menu or the submenu that is open, and its rows. */
  readonly menu: GameMenu | undefined;
  readonly entries: readonly Entry[];
  readonly cursor: string | undefined;
  readonly advice?: Advice;
  readonly deaf?: boolean;
  readonly onMove?: (id: string) => void;
  readonly onChoose?: (id: string) => void;
}

/** The rows of a view's menu, or of a submenu of it. */
export function entriesFor(
  view: View,
  menu: GameMenu | undefined,
  { layout, theme }: { readonly layout: Layout; readonly theme: Theme },
  advice?: Advice,
): Entry[] {
  if (!showsCards(view) || menu !== view.menu) return optionEntries(menu, theme, 'no', advice);
  return optionEntries(
    menu,
    theme,
    tellingOf(view, layout, theme) === 'over rows' ? 'above' : 'instead',
    advice,
  );
}

/** An option, with the words that its card has on this screen. */
export function optionAsShown(
  view: View,
  option: Option | undefined,
  { layout, theme }: { readonly layout: Layout; readonly theme: Theme },
): Option | undefined {
  if (!showsCards(view) || !option?.card) return option;
  return { ...option, card: asTold(option.card, tellingOf(view, layout, theme)) };
}

/** A game's screen over its menu, as it is played or replayed. */
export function GameTable({
  film,
  shot,
  log,
  menu,
  entries,
  cursor,
  advice,
  deaf,
  ...handlers
}: Props): ReactElement {
  const { layout } = useSurroundings();
  const { view } = film;
  const lingering = shot !== undefined && view.screen !== 'battle';
  const rows = lingering ? film.menuRows : menuHeight(entries, layout.width);
  return (
    <>
      <ScreenRouter
        view={view}
        shot={shot}
        log={{ ...log, turnStart: log.length - film.told }}
        selected={menu?.options.find(({ id }) => id === cursor)}
        opened={menu === view.menu ? undefined : view.menu?.options.find(({ submenu }) => submenu === menu)}
        ruleInRow={view.screen === 'scene' && menuRows(entries, layout.width).get(cursor ?? '')?.wholeGist}
        advice={advice}
        height={layout.height - rows}
        leastHeight={layout.height - film.menuRows}
      />
      <Layer hidden={lingering} deaf={deaf}>
        <Menu
          entries={entries}
          cursor={cursor}
          sideways={showsCards(view) && handlers.onMove !== undefined}
          {...handlers}
        />
      </Layer>
    </>
  );
}
