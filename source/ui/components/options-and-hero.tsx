import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Log } from '../spans/log-rows.ts';
import { HeroStrip, heroStripRows } from './hero-strip.tsx';
import type { MenuControls } from './menu.tsx';
import { OptionMenu, useOptionMenuHeight } from './option-menu.tsx';
import { OptionNotes } from './option-notes.tsx';

interface Contents {
  readonly view: { readonly hero?: Fighter };
  readonly menu: Menu | undefined;
  readonly advice?: Advice;
  /** The options that the screen draws itself, and that need no row. */
  readonly drawn?: readonly Option[];
}

interface Props extends Contents {
  readonly controls: MenuControls;
  readonly log: Log;
  /** The rows that are left for the notes on the selected option. */
  readonly noteRows: number;
}

/** The rows that `<OptionsAndHero>` leaves for a screen's own top and for the notes to share. */
export function useRoomAbove({ view, menu, advice, drawn }: Contents): number {
  const { layout } = useAppContext();
  return layout.height - useOptionMenuHeight({ menu, advice, drawn }) - heroStripRows(view.hero, layout);
}

/** The foot of a screen between fights: its options, the notes on the selected one, and the hero. */
export function OptionsAndHero({ view, menu, advice, drawn, controls, log, noteRows }: Props): ReactElement {
  return (
    <>
      <OptionMenu menu={menu} controls={controls} advice={advice} drawn={drawn} />
      <OptionNotes menu={menu} cursor={controls.cursor} log={log} height={noteRows} />
      <HeroStrip hero={view.hero} />
    </>
  );
}
