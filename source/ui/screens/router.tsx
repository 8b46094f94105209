import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import type { Shot } from '../film.ts';
import { BattleScreen } from './battle.tsx';
import { CardsScreen } from './cards.tsx';
import { EndingScreen } from './ending.tsx';
import { MapScreen } from './map.tsx';
import type { ScreenProps } from './props.ts';
import { SceneScreen } from './scene.tsx';

interface Props extends ScreenProps<View> {
  /** A battle on show, which may linger for a moment after the view has moved on. */
  readonly shot: Shot | undefined;
  /** The height that a battle's longest menu leaves. */
  readonly leastHeight: number;
}

function screenFor({ view, shot, leastHeight, ...props }: Props): ReactElement | null {
  if (shot) {
    // A move's effects are for the next turn, so they wait until the last has played out.
    const effects = shot.ms === 0 && shot.view.menu ? (props.selected?.effects ?? []) : undefined;
    return (
      <BattleScreen
        shot={shot}
        effects={effects}
        log={props.log}
        height={props.height}
        leastHeight={leastHeight}
      />
    );
  }
  switch (view.screen) {
    case 'heroes':
    case 'paths':
    case 'reward':
      return <CardsScreen view={view} {...props} />;
    case 'map':
      return <MapScreen view={view} {...props} />;
    case 'scene':
      return <SceneScreen view={view} {...props} />;
    case 'ending':
      return <EndingScreen view={view} {...props} />;
    case 'battle':
      // A battle always comes as a shot.
      return null;
  }
}

/** The screen follows from the game's view, never from its mode. */
export function ScreenRouter(props: Props): ReactElement {
  return (
    <Box flexDirection="column" height={props.height} flexShrink={0}>
      {screenFor(props)}
    </Box>
  );
}
