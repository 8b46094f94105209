import type { ReactElement } from 'react';
import type { CardsView } from '../../engine/view.ts';
import { KitTabs } from '../components/kit-tabs.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { CardsScreen, NARROWEST_CARD } from './cards.tsx';
import type { ScreenProps } from './props.ts';

/** Four heroes fit even on a narrow screen, where the cards are stacked. */
const FEWEST_HEROES = 4;

/** The choice of a hero. Heroes that do not fit scroll into view, and the selected hero's kits are tabs below. */
export function CharacterSelectScreen(props: ScreenProps<CardsView>): ReactElement {
  const { view, menu, controls, kits } = props;
  const { layout } = useAppContext();
  const selected = menu?.options.find(({ id }) => id === controls.cursor);
  return (
    <CardsScreen
      {...props}
      story={view.story}
      question={view.question}
      mostCards={Math.max(FEWEST_HEROES, Math.floor(layout.width / NARROWEST_CARD))}
      tabs={kits && selected?.variants && <KitTabs hero={selected} kits={kits} />}
    />
  );
}
