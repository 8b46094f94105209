import type { Advice } from '../../coach/advice.ts';
import type { Menu } from '../../engine/facts/menu.ts';
import type { EndingView } from '../../engine/view.ts';
import type { Footprint } from '../../share/ghost.ts';
import type { MenuControls } from '../components/menu.tsx';
import type { Kits } from '../hooks/use-kits.ts';
import type { Log } from '../spans/log-rows.ts';

/** What each of a game's screens is given. The heading, the notice and the keys are drawn around it. */
export interface ScreenProps<Shown> {
  readonly view: Shown;
  readonly log: Log;
  /** The menu or the submenu that is open. */
  readonly menu: Menu | undefined;
  readonly controls: MenuControls;
  /** The coach is on, whether or not it has its `advice` yet. */
  readonly coaching?: boolean;
  readonly advice?: Advice;
  /** These belong to the player, and not to the game: the kits on show, a rival's way so far, and what a run has earned. */
  readonly kits?: Kits;
  readonly ghost?: readonly Footprint[];
  readonly stakes?: EndingView['facts'];
}
