import { line, oneOf, type Phrase, type Wording } from '../../../text/phrasebook.ts';

// The story of a run, for the ending screen and for the log. These are told of `{ epilogue }`.

const HERO = '{epilogue.hero.id|name}';
const KILLER = '{epilogue.death.by|name}';

export const HEADLINE: Wording = oneOf(
  { tone: 'heading', text: `${HERO} falls to ${KILLER}` },
  { when: 'epilogue.result = lost', tone: 'heading', text: `${HERO} turns back` },
  { tone: 'heading', text: `${HERO} defeats The Evil Wizard!` },
);

export const FACTS: readonly Wording[] = [
  oneOf(
    { text: `Cause: {epilogue.death.damage} damage from ${KILLER}, at {epilogue.death.health} health` },
    { text: 'Health: {epilogue.hero.health} of {epilogue.hero.maxHealth} left' },
  ),
  oneOf(
    { when: 'epilogue.death = null', text: 'Best mash: {epilogue.totals.bestMash} damage carried over' },
    { text: 'Hindsight: {epilogue.death.escape|name|join:, then } was sure to survive that round' },
    { text: 'Hindsight: No move was safe, but you still had {epilogue.hero.potions|unique|name|listed}' },
    { text: 'Hindsight: No move was safe by then: the review shows where it slipped' },
  ),
  line(
    'plain',
    'Reached: Floor {epilogue.floor} of {epilogue.floors}, by {epilogue.roads|first:2|region|listed}',
  ),
  line(
    'plain',
    'Score: {epilogue.score} ({epilogue.totals.kills|counted:kill}, {epilogue.totals.turns|counted:round}, {epilogue.run.difficulty|level})',
  ),
  line('plain', 'Build: {epilogue.hero.moves|name|join:, }'),
  // About three rows beside the picture. Inspect lists them all.
  oneOf({ text: 'Relics: {epilogue.hero.relics|name|within:110}' }, { text: 'Relics: None' }),
];

const shared = (outcome: string): Phrase => ({
  tone: 'accent',
  text: `${HERO}, ${outcome}: monster-masher campaign --seed {epilogue.run.seed}[ --difficulty {epilogue.run.difficulty}][ --twist {epilogue.run.twists|twistId|join:,}]`,
});

/** The result, and the command that plays the same game. */
export const SHARE: Wording = oneOf(
  { when: 'epilogue.result = won', ...shared('won') },
  shared('floor {epilogue.floor}'),
);
