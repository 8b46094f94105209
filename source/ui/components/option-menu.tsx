import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Menu as GameMenu, Option } from '../../engine/view.ts';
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

function itemsOf({ menu, advice, drawn = [] }: Options, theme: Theme): MenuItem[] {
  return (menu?.options ?? []).map((option) => ({
    id: option.id,
    cells: [
      { text: option.label, tone: option.locked ? 'muted' : 'plain' },
      coachCell(option, advice, theme),
      {
        text: [option.price !== undefined && option.card?.kind, option.detail].filter(Boolean).join(', '),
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
