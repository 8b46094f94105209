import type { ReactElement } from 'react';
import type { CardsView } from '../../engine/view.ts';
import { CardsScreen } from './cards.tsx';
import type { ScreenProps } from './props.ts';

/** The choice of a reward, with a card for each prize on offer. */
export function RewardScreen(props: ScreenProps<CardsView>): ReactElement {
  return <CardsScreen {...props} story={props.view.story} question={props.view.question} />;
}
