import { charms, heldMoves } from '../content/catalog.ts';
import type { Offer } from './offers.ts';
import type { Run } from './run.ts';

/** Offers a charm, and asks which move it goes on. Only the moves that it fits are listed. */
export function charmOffer({ hero }: Run, id: string, text: string): Offer {
  const charm = charms.get(id);
  const offers = heldMoves(hero)
    .filter(({ move, charm: held }) => charm.fits(move) && held !== charm)
    .map(
      ({ key, move, charm: held }): Offer => ({
        id: `charm:${id}:on:${key}`,
        label: move.name,
        text: held ? `${charm.name} replaces its charm, ${held.name}` : '',
        rule: move.text,
        charm: held,
        take: (run): void => run.attach(id, key),
      }),
    );
  const offer = { id: `charm:${id}`, label: charm.name, text, prize: id };
  if (offers.length === 0) return { ...offer, lockedBy: { kind: 'fits-no-move' } };
  const why = offers.length < heldMoves(hero).length ? 'This charm suits only some moves. ' : '';
  return { ...offer, question: { prompt: `${why}Which move do you put ${charm.name} on?`, offers } };
}
