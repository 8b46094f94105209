import { type Dice, pick, roll } from '../../engine/dice.ts';
import type { Result, State, Step } from '../../engine/mode.ts';
import type { Setup } from '../../game-setup.ts';
import {
  ADVENTURER_IDS,
  type AdventurerId,
  FOES,
  type FoeId,
  GUESSES,
  HEROES,
  isAdventurer,
  PATH_IDS,
  PATHS,
  type PathId,
  REWARD_IDS,
  REWARDS,
  type RewardId,
  SPELL,
} from './content.ts';
import type { AdventureEvent, AdventureKnown, AdventureSecret } from './state.ts';

type AdventureState = State<AdventureKnown, AdventureSecret>;
type AdventureStep = Step<AdventureKnown, AdventureSecret, AdventureEvent>;

/** The result of a step, without the secret. */
interface Move {
  readonly known: AdventureKnown;
  readonly events: readonly AdventureEvent[];
}

const UNROLLED: AdventureSecret = { number: 0 };

const OPENING: AdventureKnown = {
  stage: 'hero',
  hero: 'rogue',
  path: 'forest',
  health: 0,
  strength: 0,
  slain: 0,
  foeHealth: 0,
  turn: 'hero',
  tried: [],
  result: null,
};

const CHOICES: Record<AdventureKnown['stage'], readonly string[]> = {
  hero: ADVENTURER_IDS.map((id) => `hero:${id}`),
  path: PATH_IDS.map((id) => `path:${id}`),
  road: [],
  reward: REWARD_IDS.map((id) => `reward:${id}`),
  wizard: ['attack', ...GUESSES.map((guess) => `guess:${guess}`)],
};

export function start(setup: Setup): AdventureStep {
  const { known, events } = isAdventurer(setup.hero)
    ? chooseHero(OPENING, setup.hero)
    : { known: OPENING, events: [] };
  return { known, secret: UNROLLED, events: [{ type: 'start' }, ...events] };
}

export function choices(known: AdventureKnown): readonly string[] {
  const busy =
    known.stage === 'wizard' && (known.turn === 'foe' || known.health <= 0 || known.foeHealth <= 0);
  return busy || known.result ? [] : CHOICES[known.stage];
}

export function step({ known, secret }: AdventureState, choice: string, dice: Dice): AdventureStep {
  const next = move(known, secret, choice, dice);
  const rolled = known.stage === 'reward' ? { number: roll(dice, SPELL) } : secret;
  return { known: next.known, secret: rolled, events: next.events };
}

function move(known: AdventureKnown, secret: AdventureSecret, choice: string, dice: Dice): Move {
  switch (known.stage) {
    case 'hero':
      return chooseHero(known, named(ADVENTURER_IDS, choice));
    case 'path':
      return choosePath(known, named(PATH_IDS, choice));
    case 'reward':
      return chooseReward(known, named(REWARD_IDS, choice));
    case 'road':
    case 'wizard':
      return choice.startsWith('guess:')
        ? castSpell(known, named(GUESSES, choice), secret.number)
        : battle(known, dice);
  }
}

export function imagine(known: AdventureKnown, dice: Dice): AdventureSecret {
  if (known.stage !== 'wizard') return UNROLLED;
  return {
    number: pick(
      dice,
      GUESSES.filter((guess) => !known.tried.includes(guess)),
    ),
  };
}

export function currentFoe(known: AdventureKnown): FoeId {
  return known.stage === 'wizard' ? 'wizard' : PATHS[known.path].foe;
}

/** The id after the colon of a choice such as `path:forest`. */
function named<Id extends string | number>(ids: readonly Id[], choice: string): Id {
  const name = choice.slice(choice.indexOf(':') + 1);
  const found = ids.find((id) => String(id) === name);
  if (found === undefined) throw new Error(`Unknown choice "${choice}"`);
  return found;
}

function chooseHero(known: AdventureKnown, hero: AdventurerId): Move {
  const { health, strength } = HEROES[hero];
  return {
    known: revise(known, { stage: 'path', hero, health, strength }),
    events: [{ type: 'hero', hero }],
  };
}

function choosePath(known: AdventureKnown, path: PathId): Move {
  return meet(revise(known, { stage: 'road', path }), [{ type: 'path', path }]);
}

function chooseReward(known: AdventureKnown, reward: RewardId): Move {
  const { raises, by } = REWARDS[reward];
  const from = known[raises];
  return meet(revise(known, { stage: 'wizard', [raises]: from + by }), [
    { type: 'reward', reward, from, to: from + by },
  ]);
}

function meet(known: AdventureKnown, events: readonly AdventureEvent[]): Move {
  const foe = currentFoe(known);
  return {
    known: revise(known, { foeHealth: FOES[foe].health, turn: 'hero' }),
    events: [...events, { type: 'meet', hero: known.hero, foe, number: known.slain + 1 }],
  };
}

function battle(known: AdventureKnown, dice: Dice): Move {
  if (known.health <= 0) return end(known, 'lost');
  if (known.foeHealth > 0) return strike(known, dice);
  return known.stage === 'wizard' ? end(known, 'won') : pressOn(known);
}

/**
 * A copy of `known` with some fields changed. Every field is written out so that all states share one hidden
 * class in V8. With a spread, the solver is several times slower.
 */
function revise(known: AdventureKnown, changes: Partial<AdventureKnown>): AdventureKnown {
  return {
    stage: changes.stage ?? known.stage,
    hero: changes.hero ?? known.hero,
    path: changes.path ?? known.path,
    health: changes.health ?? known.health,
    strength: changes.strength ?? known.strength,
    slain: changes.slain ?? known.slain,
    foeHealth: changes.foeHealth ?? known.foeHealth,
    turn: changes.turn ?? known.turn,
    tried: changes.tried ?? known.tried,
    result: changes.result ?? known.result,
  };
}

function strike(known: AdventureKnown, dice: Dice): Move {
  const { hero, turn: by } = known;
  const foe = currentFoe(known);
  const strength = by === 'hero' ? known.strength : FOES[foe].strength;
  const damage = roll(dice, (by === 'hero' ? HEROES[hero] : FOES[foe]).weapon);
  const from = by === 'hero' ? known.foeHealth : known.health;
  const left = from - strength - damage;
  return {
    known: revise(known, by === 'hero' ? { foeHealth: left, turn: 'foe' } : { health: left, turn: 'hero' }),
    events: [{ type: 'attack', by, hero, foe, strength, damage, from }],
  };
}

function pressOn(known: AdventureKnown): Move {
  const { hero, health } = known;
  const slain = known.slain + 1;
  const fallen: AdventureEvent = { type: 'slain', hero, foe: currentFoe(known), number: slain };
  if (slain < PATHS[known.path].count) return meet(revise(known, { slain }), [fallen]);
  return {
    known: revise(known, { slain, stage: 'reward' }),
    events: [fallen, { type: 'cleared', hero, health }],
  };
}

function castSpell(known: AdventureKnown, guess: number, number: number): Move {
  const cast = guess === number;
  const tried = GUESSES.filter((other) => other === guess || known.tried.includes(other));
  return {
    known: revise(known, {
      foeHealth: cast ? 0 : known.foeHealth,
      tried: cast ? known.tried : tried,
      turn: 'foe',
    }),
    events: [{ type: 'spell', hero: known.hero, guess, cast }],
  };
}

function end(known: AdventureKnown, result: Result): Move {
  return { known: revise(known, { result }), events: [{ type: 'end', hero: known.hero, result }] };
}
