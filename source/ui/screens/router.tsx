import type { ReactElement } from 'react';
import type { Menu } from '../../engine/facts/menu.ts';
import type { BattleView, View } from '../../engine/view.ts';
import { Layer } from '../components/layer.tsx';
import type { Film } from '../film.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Shot } from '../shot.ts';
import { BattleScreen } from './battle.tsx';
import { CardsScreen } from './cards.tsx';
import { CharacterSelectScreen } from './character-select.tsx';
import { isDrawnAsCards, openerOf, prizeAskedAbout } from './choose-screen.ts';
import { EndingScreen } from './ending.tsx';
import { FollowUpScreen } from './follow-up.tsx';
import { MapScreen } from './map.tsx';
import { PathSelectScreen } from './path-select.tsx';
import type { ScreenProps } from './props.ts';
import { RewardScreen } from './reward.tsx';
import { SceneScreen } from './scene.tsx';
import { ShopScreen } from './shop.tsx';

interface Props extends Omit<ScreenProps<View>, 'view' | 'log'> {
  readonly film: Film;
  /** The picture of a battle to draw. A battle's last blow stays on show for a moment after the view has moved on. */
  readonly shot: Shot | undefined;
  /** The log, up to the end of the turn that is being shown. */
  readonly log: Pick<ScreenProps<View>['log'], 'lines' | 'length' | 'news'>;
  /** True while a battle plays itself out. The screen that follows the battle takes no keys until then. */
  readonly watching?: boolean;
  /** A tip to show in a battle, in place of the view's own tip. */
  readonly tip?: string;
  /** True if the player has read the view's own tip before, so that it is left out. */
  readonly tipRead?: boolean;
}

/** What stands at the foot of a battle's log: a submenu's question, or a tip that has no other place. */
function tipOf(view: BattleView, menu: Menu | undefined, offered: string | undefined): string | undefined {
  if (openerOf(view, menu)) return menu?.question ? undefined : menu?.prompt;
  return view.uncommitted ? offered : (offered ?? view.tip);
}

function Screen(props: ScreenProps<View>): ReactElement | null {
  const { view, menu } = props;
  const { narrow } = useAppContext().layout;
  const prize = prizeAskedAbout(view, menu);
  if (prize) return <FollowUpScreen {...props} prize={prize} />;
  switch (view.screen) {
    case 'heroes':
      return <CharacterSelectScreen {...props} view={view} />;
    case 'paths':
      return <PathSelectScreen {...props} view={view} />;
    case 'reward':
      return <RewardScreen {...props} view={view} />;
    case 'shop':
    case 'scene':
      if (isDrawnAsCards(view, menu))
        return <CardsScreen {...props} question={`${view.title}: ${view.story}`} />;
      if (view.screen === 'shop' && !narrow) return <ShopScreen {...props} view={view} />;
      return <SceneScreen {...props} view={view} />;
    case 'map':
      return <MapScreen {...props} view={view} />;
    case 'ending':
      return <EndingScreen {...props} view={view} />;
    case 'battle':
      // `ScreenRouter` draws battles itself, from the shot.
      return null;
  }
}

/** Picks the screen to draw from the game's view, never from its mode. */
export function ScreenRouter({
  film,
  shot,
  log: told,
  watching = false,
  tip,
  tipRead,
  ...props
}: Props): ReactElement {
  const { view, chosenFrom } = film;
  const question = props.menu?.question;
  const log = { ...told, turnStart: told.length - film.told, digest: film.digest };
  if (shot && view.screen === 'battle' && !watching)
    return (
      <BattleScreen
        {...props}
        shot={question ? { ...shot, view: { ...shot.view, question } } : shot}
        view={{ menu: view.menu, tip: tipOf(tipRead ? { ...view, tip: undefined } : view, props.menu, tip) }}
        log={view.opening ? { lines: view.opening, length: view.opening.length, turnStart: 0 } : log}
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
      {/* The next screen takes keys even while a battle's last blow hides it, so that no animation delays a key. */}
      <Layer hidden={shot !== undefined} deaf={watching}>
        <Screen {...props} view={view} log={log} recovered={film.recovered} />
      </Layer>
    </>
  );
}
