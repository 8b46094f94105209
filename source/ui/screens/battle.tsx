import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../engine/dice.ts';
import type { Log } from '../components/combat-log.tsx';
import { FighterPanel, fighterHeight } from '../components/fighter-panel.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { QUEUE_CARDS_HEIGHT, QueueCards, QueueLine } from '../components/monster-queue.tsx';
import type { Shot } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { share } from '../layout.ts';

interface Props {
  readonly shot: Shot;
  readonly log: Log;
  readonly height: number;
}

/** The rows for the log and the longest menu, which the queue's cards must not eat into. */
const LOWER_ROWS = 12;

export function BattleScreen({ shot, log, height }: Props): ReactElement {
  const { layout } = useSurroundings();
  const { view, slide } = shot;
  const asCards =
    view.foes.length > 1 && layout.height - fighterHeight(layout) - QUEUE_CARDS_HEIGHT >= LOWER_ROWS;
  return (
    <>
      <Box flexShrink={0}>
        <FighterPanel fighter={view.hero} pose={shot.hero} side="left" width={share(layout.width, 2, 0)} />
        <FighterPanel
          fighter={at(view.foes, 0)}
          pose={shot.foe}
          side="right"
          width={share(layout.width, 2, 1)}
          slide={slide}
        />
      </Box>
      {asCards ? <QueueCards view={view} slide={slide} /> : <QueueLine view={view} slide={slide} />}
      <LowerDeck
        view={view}
        log={{ lines: log.lines, length: log.length - shot.untold }}
        height={height - fighterHeight(layout) - (asCards ? QUEUE_CARDS_HEIGHT : 1)}
      />
    </>
  );
}
