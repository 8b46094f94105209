import { listed } from '../../../text/figures.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf, moves, relics, rules } from '../content/catalog.ts';
import type { Build } from '../content/define.ts';
import { statusesIn } from './glossary.ts';

const MOST_NAMED = 2;

/** What each family wants more of, for a hero who has none of it yet. */
const WANTS: Readonly<Record<Build, string>> = {
  poison: 'Poison',
  flurry: 'many small hits',
  queue: 'pulls and shoves',
  mash: 'big overkills',
  block: 'Defend',
  fire: 'Burn',
  dice: 'moves that use dice',
};

function buildOf(id: string): Build | undefined {
  return (moves.find(id) ?? relics.find(id))?.build;
}

/** Names what the hero holds that works with a prize: by a status that both speak of, or else by family. */
export function pairingOf(prize: string, { moves: slots, relics: held }: Hero): string | undefined {
  if (slots.map(baseOf).includes(baseOf(prize))) return undefined;
  const build = buildOf(prize);
  const others = [...slots, ...held].map(rules.get);
  const statuses = statusesIn([rules.get(prize).text]);
  const partners = new Set([
    ...others.filter(({ text }) => statusesIn([text]).some((status) => statuses.includes(status))),
    ...others.filter(({ id }) => build && buildOf(id) === build),
  ]);
  const names = [...partners].slice(0, MOST_NAMED).map(({ name }) => name);
  if (names.length > 0) return `Goes well with your ${listed(names)}.`;
  return build && `Goes well with ${WANTS[build]}.`;
}
