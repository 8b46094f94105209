import { at } from '../../../engine/lists.ts';
import type { EndingView } from '../../../engine/view.ts';
import { counted } from '../../../text/figures.ts';
import type { Death, Hero } from '../battle/state.ts';
import { nameOf } from '../content/catalog.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { REGIONS } from '../content/regions.ts';
import type { Epilogue } from '../run/state.ts';
import { listed, listedWithin } from './prose.ts';

/** About three rows beside the picture. Inspect lists them all. */
const RELICS_WIDTH = 110;

export function headlineOf({ hero, death }: Epilogue): string {
  return death
    ? `${nameOf(hero.id)} falls to ${nameOf(death.by)}`
    : `${nameOf(hero.id)} defeats The Evil Wizard!`;
}

/** The story of a run, for the ending screen and for plain mode. */
export function factsOf({
  hero,
  death,
  totals,
  run,
  roads,
  floor,
  floors,
  score,
}: Epilogue): EndingView['facts'] {
  const level = at(DIFFICULTIES, run.difficulty).name;
  return [
    death
      ? { label: 'Cause', text: `${death.damage} damage from ${nameOf(death.by)}, at ${death.health} health` }
      : { label: 'Health', text: `${hero.health} of ${hero.maxHealth} left` },
    death
      ? { label: 'Hindsight', text: hindsight(hero, death) }
      : { label: 'Best mash', text: `${totals.bestMash} damage carried over` },
    {
      label: 'Reached',
      text: `Floor ${floor} of ${floors}, by ${listed(roads.slice(0, 2).map((road) => REGIONS[road].name))}`,
    },
    {
      label: 'Score',
      text: `${score} (${counted(totals.kills, 'kill')}, ${counted(totals.turns, 'round')}, ${level})`,
    },
    { label: 'Build', text: hero.moves.map(nameOf).join(', ') },
    { label: 'Relics', text: listedWithin(hero.relics.map(nameOf), RELICS_WIDTH) || 'None' },
  ];
}

/** The result, and the command that plays the same game. */
export function shareLine({ run, hero, result, floor }: Epilogue): string {
  const outcome = result === 'won' ? 'won' : `floor ${floor}`;
  const level = run.difficulty > 0 ? ` --difficulty ${run.difficulty}` : '';
  return `${nameOf(hero.id)}, ${outcome}: monster-masher campaign --seed ${run.seed}${level}`;
}

function hindsight({ potions }: Hero, death: Death): string {
  if (death.escape) return `${nameOf(death.escape)} was sure to survive that round`;
  if (potions.length > 0)
    return `No move was safe, but you still had ${listed([...new Set(potions)].map(nameOf))}`;
  return 'No move was safe by then: the review shows where it slipped';
}
