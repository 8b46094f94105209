import { monsters, statuses } from '../campaign/content/catalog.ts';
import type { Ply } from './lines.ts';
import { IDEAS, type Idea } from './state.ts';

interface Trick {
  /** The first hint. It is true of any line that `shows` the trick. */
  readonly nudge: string;
  shows(plies: readonly Ply[]): boolean;
}

function anyEvent(plies: readonly Ply[], test: (event: Ply['events'][number], ply: Ply) => boolean): boolean {
  return plies.some((ply) => ply.events.some((event) => test(event, ply)));
}

/** Whether a line plays a move again before its cooldown would normally have ended. */
function comesBackEarly(plies: readonly Ply[]): boolean {
  return plies.some(({ move, before }, index) =>
    plies
      .slice(0, index)
      .some(
        (earlier) =>
          earlier.move === move && before.round - earlier.before.round <= move.cooldown && move.cooldown > 0,
      ),
  );
}

/** Whether the hero's move pushes the front monster back, so that a different monster strikes. */
function changesLeader({ before, after, events }: Ply): boolean {
  const { serial } = before.front;
  return (
    events.some(({ type }) => type === 'moved') &&
    after.foes.some((foe, place) => foe.serial === serial && place > 0) &&
    'reorders' in after.move &&
    after.move.reorders === true
  );
}

export const TRICKS: Readonly<Record<Idea, Trick>> = {
  crossfire: {
    nudge: 'Let one monster hurt another.',
    shows: (plies) =>
      anyEvent(
        plies,
        (event) =>
          event.type === 'hit' &&
          event.kind !== 'mash' &&
          event.damage > 0 &&
          monsters.find(event.by) !== undefined,
      ),
  },
  readied: {
    nudge: 'A mash that kills ends the cooldowns of your other moves.',
    shows: (plies) =>
      comesBackEarly(plies) &&
      anyEvent(
        plies,
        (event, { events }) =>
          event.type === 'hit' &&
          event.kind === 'mash' &&
          event.health <= 0 &&
          events.some(({ type }) => type === 'readied'),
      ),
  },
  chant: {
    nudge: 'Save enough damage to break a chant.',
    shows: (plies) => anyEvent(plies, (event) => event.type === 'blow-lost' && event.by === null),
  },
  countdown: {
    nudge: 'One monster must die on the very turn that its countdown runs out.',
    shows: (plies) =>
      anyEvent(
        plies.slice(0, -1),
        (event, { before }) =>
          event.type === 'fell' &&
          before.foes.some(
            (foe, place) =>
              place > 0 &&
              foe.serial === event.who.serial &&
              foe.timer === 1 &&
              foe.monster.countdown &&
              !foe.monster.countdown.when,
          ),
      ),
  },
  lingering: {
    nudge: 'One monster dies of a status, with no blow spent on finishing it.',
    shows: (plies) =>
      anyEvent(
        plies.slice(0, -1),
        (event) =>
          event.type === 'hit' &&
          event.kind === 'effect' &&
          event.health <= 0 &&
          statuses.find(event.by) !== undefined,
      ),
  },
  mash: {
    nudge: 'Set up a mash that kills: overkill does part of the work.',
    shows: (plies) =>
      anyEvent(plies, (event) => event.type === 'hit' && event.kind === 'mash' && event.health <= 0),
  },
  order: {
    nudge: 'Change who stands in front, before the monster there dies.',
    shows: (plies) => plies.some(changesLeader),
  },
};

/** The rarest trick in a line, if it has any. */
export function ideaOf(plies: readonly Ply[]): Idea | undefined {
  return IDEAS.find((idea) => TRICKS[idea].shows(plies));
}
