import { at, rangeText } from '../../engine/dice.ts';
import type { EndingView } from '../../engine/view.ts';
import { counted } from '../../text/figures.ts';
import { DIFFICULTIES } from './content/difficulties.ts';
import { HEROES } from './content/heroes.ts';
import { REGIONS } from './content/regions.ts';
import { RELICS } from './content/relics.ts';
import { nameOf } from './prose.ts';
import type { Death, Hero, Move, Saga } from './state.ts';

const SHARE_WIDTH = 76;

export function headlineOf({ hero, death }: Saga): string {
  const { name } = HEROES[hero.id];
  return death ? `${name} falls to ${killer(death)}` : `${name} defeats The Evil Wizard!`;
}

/** The story of a run, for the ending screen and for plain mode.  */
export function factsOf(saga: Saga): EndingView['facts'] {
  const { hero, death, tally, run } = saga;
  const relics = hero.relics.map((id) => RELICS[id].name);
  return [
    death
      ? { label: 'Cause', text: `${death.damage} damage from ${killer(death)}, at ${death.health} health` }
      : { label: 'Health', text: `${hero.health} of ${hero.maxHealth} left` },
    death
      ? { label: 'Hindsight', text: hindsight(hero, death) }
      : { label: 'Best mash', text: `${tally.bestMash} damage carried over` },
    { label: 'Reached', text: `Floor ${saga.floor} of ${saga.floors}, by ${REGIONS[saga.road].name}` },
    {
      label: 'Build',
      text: `Strength ${hero.strength}, weapon ${rangeText(hero.weapon)}, block ${rangeText(hero.guard)}`,
    },

    {
      label: 'Score',
      text: `${saga.score} (${counted(tally.kills, 'kill')}, ${counted(tally.turns, 'round')}, ${at(DIFFICULTIES, run.difficulty).name})`,
    },
    // Last, since it is the one that can outgrow the screen.
    { label: 'Relics', text: relics.join(', ') || 'None' },
  ];
}

export function shareLine({ run, hero, result, floor, score }: Saga): string {
  const outcome = result === 'won' ? 'won' : `fell on floor ${floor}`;
  const rest = `${HEROES[hero.id].name}, difficulty ${run.difficulty}: ${outcome}`;
  const line = `${run.daily ? 'daily' : 'seed'} ${run.seed}, ${rest}`;
  // A long seed crowds out the trimmings before it is cut itself.
  const fitting = [`Monster Masher ${line}, ${score} pts`, `${line}, ${score} pts`, line].find(
    (text) => text.length <= SHARE_WIDTH,
  );
  return fitting ?? `${line.slice(0, SHARE_WIDTH - rest.length - '..., '.length)}..., ${rest}`;
}

function killer({ by }: Death): string {
  return by === 'venom' ? 'venom' : nameOf(by);
}

function hindsight(hero: Hero, death: Death): string {
  const names: Record<Move, string> = {
    attack: 'Attack',
    defend: 'Defend',
    skill: HEROES[hero.id].skill.name,
    potion: 'A potion',
    guess: 'The right rune',
  };
  if (death.escape) return `${names[death.escape]} was sure to survive that round`;
  return 'No move was safe by that last round';
}
