import type { ReactElement } from 'react';
import type { BattleView, Menu, View } from '../../engine/view.ts';
import { Layer } from '../components/layer.tsx';
import type { Film } from '../film.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Shot } from '../shot.ts';
import { BattleScreen } from './battle.tsx';
import { CardsScreen } from './cards.tsx';
import { EndingScreen } from './ending.tsx';
import { MapScreen } from './map.tsx';
import type { ScreenProps } from './props.ts';
import { SceneScreen } from './scene.tsx';
import { ShopScreen, waresIn } from './shop.tsx';

interface Props extends Omit<ScreenProps<View>, 'view' | 'log'> {
  readonly film: Film;
  /** A battle on show, which may linger for a moment after the view has moved on. */
  readonly shot: Shot | undefined;
  /** The log, up to the end of the film's turn. */
  readonly log: Pick<ScreenProps<View>['log'], 'lines' | 'length'>;
  /** A battle that fights itself is being watched, and the screen behind it takes no keys. */
  readonly watching?: boolean;
  /** In a battle, in place of the view's own. */
  readonly tip?: string;
}

/** A submenu's question, after what the option that opened it is about. */
function questionOf({ view, menu }: ScreenProps<View>, own: string): string {
  const opener = view.menu?.options.find(({ submenu }) => submenu === menu);
  return opener && menu
    ? [opener.rule && `${opener.label}: ${opener.rule}`, menu.prompt].filter(Boolean).join('\n')
    : own;
}

/** What stands at the foot of a battle's log: a submenu's question, or a tip that has no other place. */
function tipOf(view: BattleView, menu: Menu | undefined, offered: string | undefined): string | undefined {
  if (view.menu?.options.some(({ submenu }) => submenu && submenu === menu)) return menu?.prompt;
  return view.uncommitted || view.tip === view.caption?.text ? offered : (offered ?? view.tip);
}

function Screen(props: ScreenProps<View>): ReactElement | null {
  const { view, menu } = props;
  const { narrow } = useAppContext().layout;
  const options = menu?.options ?? [];
  switch (view.screen) {
    case 'heroes':
    case 'paths':
    case 'reward':
      return <CardsScreen {...props} question={questionOf(props, view.question)} />;
    case 'scene':
      if (waresIn(options).length > 1)
        return narrow ? <SceneScreen {...props} view={view} /> : <ShopScreen {...props} view={view} />;
      if (
        view.menu?.options.some(({ submenu }) => submenu === menu) ||
        options.filter(({ card }) => card).length > 1
      )
        return <CardsScreen {...props} question={questionOf(props, `${view.title}: ${view.story}`)} />;
      return <SceneScreen {...props} view={view} />;
    case 'map':
      return <MapScreen {...props} view={view} />;
    case 'ending':
      return <EndingScreen {...props} view={view} />;
    case 'battle':
      // A battle always comes as a shot.
      return null;
  }
}

/** The screen follows from the game's view, never from its mode. */
export function ScreenRouter({
  film,
  shot,
  log: told,
  watching = false,
  tip,
  ...props
}: Props): ReactElement {
  const { view, chosenFrom } = film;
  const log = { ...told, turnStart: told.length - film.told, digest: film.digest };
  if (shot && view.screen === 'battle' && !watching)
    return (
      <BattleScreen
        {...props}
        shot={shot}
        view={{ menu: view.menu, tip: tipOf(view, props.menu, tip) }}
        log={log}
      />
    );
  return (
    <>
      {shot && (
        <BattleScreen
          shot={shot}
          view={{ menu: chosenFrom }}
          menu={chosenFrom}
          controls={{ cursor: undefined }}
          coaching={props.coaching}
          log={log}
        />
      )}
      {/* Hidden behind a last blow, it still takes keys, so that no animation delays one. */}
      <Layer hidden={shot !== undefined} deaf={watching}>
        <Screen {...props} view={view} log={log} />
      </Layer>
    </>
  );
}
