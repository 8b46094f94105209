import { fact, oneOf, type Phrase, type Wording } from '../../../text/phrasebook.ts';

// The wording of a run's summary, for the ending screen and the log. The templates read from `{ epilogue }`.

const HERO = '{epilogue.hero.id|name}';
const KILLER = '{epilogue.death.by|name}';

export const HEADLINE: Wording = oneOf(
  { tone: 'heading', text: `${HERO} is killed by ${KILLER}` },
  { when: 'epilogue.result = lost', tone: 'heading', text: `${HERO} turns back` },
  { tone: 'heading', text: `${HERO} defeats The Evil Wizard!` },
);

/** The template for the source of damage at one place in the epilogue's list, such as "Smite 41%". */
const sourceText = (place: number): string =>
  `{epilogue.damage.${place}.by|name} {epilogue.damage.${place}.percent}%`;

const SCORE: Wording = fact(
  'Score',
  '{epilogue.score} ({epilogue.totals.kills|counted:kill}, {epilogue.totals.turns|counted:round}, {epilogue.run.difficulty|level} difficulty)',
);

const DAMAGE: Wording = fact(
  'Damage',
  `${sourceText(0)}${[1, 2, 3].map((place) => `[, ${sourceText(place)}]`).join('')}`,
);

/** The facts that an ending keeps even when it is short of room. */
export const VITAL_FACTS: readonly Wording[] = [SCORE, DAMAGE];

export const FACTS: readonly Wording[] = [
  oneOf(
    {
      label: 'Cause',
      text: `{epilogue.death.damage} damage from ${KILLER}, at {epilogue.death.health} health`,
    },
    { label: 'Health', text: '{epilogue.hero.health} of {epilogue.hero.maxHealth} left' },
  ),
  oneOf(
    {
      when: 'epilogue.death = null',
      label: 'Best mash',
      text: '{epilogue.totals.bestMash} damage carried over',
    },
    { label: 'Hindsight', text: '{epilogue.death.escape|name|join:, then } was sure to survive that round' },
    {
      label: 'Hindsight',
      text: 'No move was safe, but you still had {epilogue.hero.potions|unique|name|listed}',
    },
    { label: 'Hindsight', text: 'No move was safe by then: the review shows where it slipped' },
  ),
  fact('Reached', 'Floor {epilogue.floor} of {epilogue.floors}, by {epilogue.roads|first:2|region|listed}'),
  SCORE,
  DAMAGE,
  fact('Build', '{epilogue.hero.moves|name|join:, }'),
  // The list of relics is cut to about three rows. The inspect page lists them all.
  oneOf(
    { label: 'Relics', text: '{epilogue.hero.relics|name|within:110}' },
    { label: 'Relics', text: 'None' },
  ),
];

const shared = (outcome: string): Phrase => ({
  tone: 'accent',
  label: `${HERO}, ${outcome}`,
  text: 'monster-masher campaign --seed {epilogue.run.seed}[ --difficulty {epilogue.run.difficulty}][ --twist {epilogue.run.twists|twistId|join:,}]',
});

/** The line for sharing a run: its result, and the command that plays the same game. */
export const SHARE: Wording = oneOf(
  { when: 'epilogue.result = won', ...shared('won') },
  shared('floor {epilogue.floor}'),
);
