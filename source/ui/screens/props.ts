import type { Log } from '../components/combat-log.tsx';

/** What each of a game's screens is given. The menu and the keys are drawn around it. */
export interface ScreenProps<Shown> {
  readonly view: Shown;
  readonly log: Log;
  readonly height: number;
  /** The option that the menu points at. */
  readonly cursor: string | undefined;
}
