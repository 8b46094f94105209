import type { Advice } from '../../coach/advice.ts';
import type { Option } from '../../engine/view.ts';
import type { Log } from '../components/log-rows.ts';

/** What each of a game's screens is given. The menu and the keys are drawn around it. */
export interface ScreenProps<Shown> {
  readonly view: Shown;
  readonly log: Log;
  readonly height: number;
  /** The option that the menu points at. */
  readonly selected: Option | undefined;
  /** The option whose submenu is open. */
  readonly opened?: Option;
  /** The selected option's row has room for its whole rule. */
  readonly ruleInRow?: boolean;
  readonly advice?: Advice;
}
