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
  /** True while the coach is on, even if its `advice` has not arrived yet. */
  readonly coaching?: boolean;
  readonly advice?: Advice;
  /** The health that the hero got back after the fight that has just been won. */
  readonly recovered?: number;
  /**
   * The last three props come from outside the game's state: the kits on show, a race ghost's path so far,
   * and an ending's facts about races and feats.
   */
  readonly kits?: Kits;
  readonly ghost?: readonly Footprint[];
  readonly stakes?: EndingView['facts'];
}
