import type { ReactElement } from 'react';
import type { CardsView } from '../../engine/view.ts';
import { CardsScreen } from './cards.tsx';
import type { ScreenProps } from './props.ts';

/** The choice of a reward, with a card for each prize on offer. */
export function RewardScreen(props: ScreenProps<CardsView>): ReactElement {
  const { view, recovered } = props;
  // The log tells of the healing too, but gives its rows to the notes as soon as a card is selected.
  const healing = recovered ? `You win the fight, and heal ${recovered}. ` : '';
  return <CardsScreen {...props} story={view.story} question={healing + view.question} />;
}
