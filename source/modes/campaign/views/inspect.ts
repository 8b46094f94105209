import { rangeText } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import type { Section } from '../../../engine/view.ts';
import { RUNE_NAMES } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import { CATALOG, moves, rules } from '../content/catalog.ts';
import { roomsAhead } from '../run/map.ts';
import { type CampaignKnown, heroOf } from '../run/state.ts';
import { rulesOf } from '../run/terms.ts';
import { battleSections } from './board.ts';
import { strikeText } from './fighters.ts';
import { listed, moveLine } from './prose.ts';
import { contentsText, laneName, roomLabel } from './rooms.ts';

function ruleLines(ids: readonly string[]): string[] {
  return ids.map(rules.get).map(({ name, text }) => `${name}: ${text}`);
}

/** The hero and all that they carry. */
export function heroSections(hero: Hero): Section[] {
  const { name, text } = rules.get(hero.id);
  const stats = `Strength ${hero.strength}, weapon ${rangeText(hero.weapon)}: a strike deals ${strikeText(hero)}. Guard ${rangeText(hero.guard)}.`;
  return [
    { title: name, lines: [stats, text] },
    { title: 'Moves', lines: [CATALOG.attack, CATALOG.defend, ...hero.moves.map(moves.get)].map(moveLine) },
    { title: 'Relics', lines: ruleLines(hero.relics) },
    { title: 'Potions', lines: ruleLines(hero.potions) },
  ];
}

/** The sections that matter most on this screen come first. Empty ones are left out. */
export function inspect(known: CampaignKnown): Section[] {
  const hero = heroOf(known);
  const { stage, run, suspects } = known;
  const sections: Section[] = [
    ...(stage.kind === 'battle' ? battleSections({ hero, battle: stage, suspects }) : []),
    ...heroSections(hero),
    {
      title: 'Clues',
      lines: suspects.map((runes, index) => `The ${at(RUNE_NAMES, index)} rune is ${listed(runes, 'or')}.`),
    },
    { title: `Difficulty ${run.difficulty}`, lines: ruleLines(rulesOf(run)) },
    ...(stage.kind === 'battle' ? [] : [{ title: 'The floors ahead', lines: routeLines(known) }]),
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

/** Every room that can still be reached, with where it leads. */
function routeLines(known: CampaignKnown): string[] {
  const lines: string[] = [];
  let rooms = known.stage.kind === 'ending' ? [] : roomsAhead(known);
  for (let floor = known.trail.length; rooms.length > 0; floor++) {
    lines.push(`Floor ${floor + 1}`);
    for (const room of rooms) {
      const exits = room.exits.length > 0 ? ` Then ${listed(room.exits.map(laneName), 'or')}.` : '';
      lines.push(`  ${roomLabel(room)}: ${contentsText(room, Infinity)}.${exits}`);
    }
    const lanes = rooms.flatMap((room) => room.exits);
    rooms = known.map[floor + 1]?.rooms.filter((room) => lanes.includes(room.lane)) ?? [];
  }
  return lines;
}
