import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Menu as GameMenu, Option } from '../../engine/facts/menu.ts';
import { detailOf } from '../../words/options.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { shapeMenu } from '../spans/menu-shape.ts';
import type { Theme } from '../theme.ts';
import { Menu, type MenuControls, type MenuItem } from './menu.tsx';

interface Props {
  readonly menu: GameMenu | undefined;
  readonly controls: MenuControls;
  readonly advice?: Advice;
  /** The options that the screen draws itself, such as cards. The menu reads their keys and gives them no row. */
  readonly drawn?: readonly Option[];
}

type Options = Pick<Props, 'menu' | 'advice' | 'drawn'>;

/** The columns that a list of monsters may take beside a room's name. */
const DETAIL_WIDTH = 57;

function itemsOf({ menu, advice, drawn = [] }: Options, theme: Theme): MenuItem[] {
  return (menu?.options ?? []).map((option) => ({
    id: option.id,
    cells: [
      { text: option.label, tone: option.lockedBy ? 'muted' : 'plain' },
      coachCell(option, advice, theme),
      {
        text: [option.price !== undefined && option.card?.prize?.kind, detailOf(option, DETAIL_WIDTH)]
          .filter(Boolean)
          .join(', '),
        tone: 'muted',
      },
    ],
    hidden: drawn.includes(option),
  }));
}

/** The rows that an `<OptionMenu>` takes. */
export function useOptionMenuHeight(options: Options): number {
  const { theme, layout } = useAppContext();
  return shapeMenu(itemsOf(options, theme), layout).height;
}

/** A game's options outside a battle, each with what it gives and costs. */
export function OptionMenu({ controls, ...options }: Props): ReactElement {
  const { theme } = useAppContext();
  const sideways = Boolean(options.drawn?.length) && controls.onMove !== undefined;
  return <Menu items={itemsOf(options, theme)} sideways={sideways} {...controls} />;
}
