import type { Line } from '../../../engine/view.ts';
import { asSummary } from '../../../engine/view.ts';
import { line, linesFor, oneOf, type Wordings } from '../../../text/phrasebook.ts';
import type { CampaignEvent } from '../run/log.ts';
import { BATTLE_WORDS } from './battle-events.ts';
import { FACTS, HEADLINE, SHARE } from './epilogue.ts';
import { TABLES } from './tables.ts';

/** The wording of the log's lines for every event in a campaign. */
export const CAMPAIGN_WORDS: Wordings<CampaignEvent['type']> = {
  ...BATTLE_WORDS,
  began: [
    line('heading', 'The Evil Wizard must be defeated! He waits in The Castle.'),
    line('warn', '{difficulty|ladder}'),
    line('warn', '{twist|twist}'),
    { ...line('warn', '{item|twist}'), each: 'twists' },
  ],
  'hero-chosen': [line('accent', 'You chose: {hero|name}'), line('accent', 'Your kit: {kit|kit}')],
  'road-chosen': [
    line('accent', 'You chose: {road|region}'),
    line('warn', '{boss|name} waits at its end.'),
    line('warn', "One rule holds all through the boss's fight. {boss|law}"),
  ],
  entered: [line('heading', 'Floor {floor}, {region|region}: {room|room}')],
  found: [line('accent', 'You come upon the {scene|scene}.')],
  paid: [line('bad', 'You lose {amount} health, down to {health}.')],
  'wager-lost': [line('bad', 'The dice go against you. You win nothing.')],
  changed: [
    oneOf(
      { when: 'amount < 0', tone: 'bad', text: '{stat|stat} {amount}.' },
      { tone: 'good', text: '{stat|stat} +{amount}.' },
    ),
  ],
  gained: [oneOf({ tone: 'magic', text: '{id|relic}' }, { tone: 'magic', text: 'You take {id|name}.' })],
  charmed: [line('magic', 'You put {charm|name} on {move|name}.')],
  'gave-up': [line('plain', 'You give up {id|name}.')],
  upgraded: [line('magic', '{id|move}')],
  epilogue: [HEADLINE, ...FACTS, SHARE],
  ended: [
    oneOf(
      { when: 'result = won', tone: 'good', text: 'You win! Congratulations!' },
      { tone: 'bad', text: 'GAME OVER' },
    ),
  ],
};

export function words(event: CampaignEvent): Line[] {
  const lines = linesFor(CAMPAIGN_WORDS[event.type], event, TABLES);
  return event.type === 'epilogue' ? asSummary(lines) : lines;
}
