import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Menu as GameMenu, Option } from '../../engine/view.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { Menu, type MenuControls, type MenuItem } from './menu.tsx';

interface Props {
  readonly menu: GameMenu | undefined;
  readonly controls: MenuControls;
  readonly advice?: Advice;
  /** These are drawn side by side above the menu, and have no row. */
  readonly drawn?: readonly Option[];
}

/** A game's options outside a battle, each with what it gives and costs. */
export function OptionMenu({ menu, controls, advice, drawn = [] }: Props): ReactElement {
  const { theme } = useAppContext();
  const items = (menu?.options ?? []).map(
    (option): MenuItem => ({
      id: option.id,
      cells: [
        { text: option.label, tone: option.locked ? 'muted' : 'plain' },
        coachCell(option, advice, theme),
        { text: option.detail ?? '', tone: 'muted' },
      ],
      hidden: drawn.includes(option),
    }),
  );
  return <Menu items={items} sideways={drawn.length > 0 && controls.onMove !== undefined} {...controls} />;
}
