import { line, oneOf, type Wordings } from '../../../text/phrasebook.ts';
import type { BattleEvent } from '../battle/log.ts';

const WHO = '{who.id|name}';
const DAMAGE = '{damage}[ (its defences stop {soaked})]';
const THANKS = '[{by|source}: ]';

/** The log's lines for what happens in a fight. */
export const BATTLE_WORDS: Wordings<BattleEvent['type']> = {
  met: [line('plain', 'You face {monsters|name|listed}.')],
  played: [
    oneOf(
      { when: 'move = attack', text: 'You attack.' },
      { when: 'move = defend', text: 'You defend.' },
      { tone: 'magic', text: 'You use {move|name}.' },
    ),
  ],
  hit: [
    oneOf(
      { when: 'kind = mash', tone: 'accent', text: `MASH! ${WHO} takes ${DAMAGE}.` },
      { when: 'kind = move', text: `${WHO} takes ${DAMAGE}.` },
      { text: `{by|name} hits ${WHO} for ${DAMAGE}.` },
    ),
  ],
  hurt: [
    oneOf(
      { when: 'damage > 0', tone: 'bad', text: '{by|name} hits you for {damage}[ ({blocked} blocked)].' },
      { when: 'blocked > 0', tone: 'muted', text: 'You block {blocked} from {by|name}.' },
      { tone: 'muted', text: '{by|name} does you no harm.' },
    ),
  ],
  fell: [line('good', `${WHO} dies.`)],
  fled: [line('accent', `${WHO} is gone.`)],
  joined: [line('warn', `${WHO} joins the fight.`)],
  'stepped-up': [line('accent', `${WHO} steps up.`)],
  moved: [
    oneOf(
      { tone: 'accent', text: `${WHO} goes {to|place}.` },
      { tone: 'accent', text: `${WHO} goes to the back.` },
    ),
  ],
  held: [line('warn', `${WHO} will not move.`)],
  'blow-lost': [oneOf({ tone: 'good', text: '{by|says}' }, { tone: 'good', text: `${WHO}'s chant breaks.` })],
  guarded: [
    oneOf(
      { when: 'struck = true', tone: 'bad', text: `${WHO} punishes your Attack!` },
      { tone: 'muted', text: `${WHO} waits for an Attack that does not come.` },
    ),
  ],
  delayed: [line('good', `${WHO}'s countdown is delayed by {rounds}.`)],
  status: [
    oneOf(
      { tone: 'magic', text: `${WHO} gets {status|name} {amount}.` },
      { tone: 'magic', text: 'You get {status|name} {amount}.' },
    ),
  ],
  mended: [
    oneOf(
      { when: 'by = {who.id}', tone: 'warn', text: `${WHO} heals {amount}.` },
      { tone: 'warn', text: `${THANKS}${WHO} heals {amount}.` },
    ),
  ],
  trick: [oneOf({ tone: 'warn', text: '{by|says}' }, { tone: 'warn', text: '{by|name} takes effect.' })],
  healed: [line('good', `${THANKS}You heal {amount}, to {health}.`)],
  focused: [line('magic', `${THANKS}{amount|signed} Focus.`)],
  gold: [line('accent', '{amount|signed} gold.')],
  readied: [line('magic', 'Your other moves are ready again.')],
  dice: [line('magic', `${THANKS}Your dice are now {dice|join:, }.`)],
  entrance: [line('warn', '{who.id|entrance}')],
  phase: [
    line('warn', `Damage stops at half health. The boss becomes ${WHO}.`),
    line('warn', '{who.id|entrance}'),
  ],
  'last-words': [line('magic', '{who.id|lastWords}')],
  fury: [line('warn', 'Fury rises: every blow is {fury} stronger.')],
  guessed: [
    oneOf(
      { when: 'answer = right', tone: 'magic', text: 'You speak rune {guess}. It is the one!' },
      { tone: 'warn', text: 'You speak rune {guess}. The spell fails: his rune is {answer|word}.' },
    ),
  ],
  clue: [line('magic', "A clue: the Wizard's {index|ordinal} rune is {clue.kind|word}[ {clue.bound}].")],
  cleared: [line('good', 'The fight is won.')],
};
