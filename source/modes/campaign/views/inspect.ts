import { at } from '../../../engine/lists.ts';
import { type Section, TOPICS } from '../../../engine/view.ts';
import { listed } from '../../../text/figures.ts';
import { RUNE_NAMES, Runes } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import { CATALOG, moves, rules } from '../content/catalog.ts';
import { roomsAhead } from '../run/map.ts';
import { bossIn } from '../run/rooms/boss.ts';
import { roomKinds } from '../run/rooms/index.ts';
import { type CampaignKnown, heroOf, type MapRoom, positionOf } from '../run/state.ts';
import { rulesOf } from '../run/terms.ts';
import { battleSections } from './board.ts';
import { acrossDice } from './fighters.ts';
import { moveLine, ruleLine } from './prose.ts';
import { contentsText, laneName, roomLabel } from './rooms.ts';

function ruleLines(ids: readonly string[]): string[] {
  return ids.map(rules.get).map(ruleLine);
}

/** The hero and all that they carry. */
export function heroSections(hero: Hero): Section[] {
  const { name } = rules.get(hero.id);
  const { text } = CATALOG.trait(hero);
  const stats = `Strength ${hero.strength}, weapon ${hero.weapon}: by the die, a strike deals ${acrossDice(hero.strength + hero.weapon)}. Guard ${acrossDice(hero.guard)}.`;
  return [
    { title: name, lines: [stats, text] },
    {
      title: TOPICS.moves,
      lines: [CATALOG.attack, CATALOG.defend, ...hero.moves.map(moves.get)].map(moveLine),
    },
    { title: TOPICS.relics, lines: ruleLines(hero.relics) },
    { title: TOPICS.potions, lines: ruleLines(hero.potions) },
  ];
}

/** The hero's whole build, and the rules that hold for the run. */
export function buildOf(known: CampaignKnown): Section[] {
  const runes = new Runes(known);
  return [
    ...heroSections(heroOf(known)),
    {
      title: 'Clues',
      lines: RUNE_NAMES.map((name, index) => `The ${name} rune is ${listed(runes.possible(index), 'or')}.`),
    },
    { title: `Difficulty ${known.run.difficulty}`, lines: ruleLines(rulesOf(known.run)) },
  ].filter(({ lines }) => lines.length > 0);
}

/** The sections that matter most on this screen come first. Empty ones are left out. */
export function inspect(known: CampaignKnown): Section[] {
  const { stage } = known;
  const sections: Section[] = [
    ...(stage.kind === 'battle' ? battleSections(positionOf(known, stage)) : []),
    ...buildOf(known),
    { title: TOPICS.map, lines: outlookLines(known), long: true },
    { title: 'The floors ahead', lines: routeLines(known), long: true },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

function nextRooms(known: CampaignKnown): readonly MapRoom[] {
  return known.stage.kind === 'ending' ? [] : roomsAhead(known);
}

/** Some rooms of the next floor, and then all that they lead to, a floor at a time. */
function reachable({ map, trail }: CampaignKnown, first: readonly MapRoom[]): (readonly MapRoom[])[] {
  const floors: (readonly MapRoom[])[] = [];
  for (let rooms = first; rooms.length > 0; ) {
    floors.push(rooms);
    const lanes = rooms.flatMap((room) => room.exits);
    rooms = map[trail.length + floors.length]?.rooms.filter((room) => lanes.includes(room.lane)) ?? [];
  }
  return floors;
}

/** The act's boss, and the kinds of room on the way to it from each of the next. */
function outlookLines(known: CampaignKnown): string[] {
  const next = nextRooms(known);
  const boss = next.length > 0 ? bossIn(at(at(known.map, -1).rooms, 0)) : undefined;
  const kindsOf = (rooms: readonly MapRoom[]): string =>
    listed([...new Set(rooms.map(({ kind }) => roomKinds.get(kind).name))], 'or');
  const ways = next.flatMap((room) => {
    // The last floor is the boss's.
    const beyond = reachable(known, [room]).slice(1, -1).map(kindsOf);
    return beyond.length > 0 ? [`After ${roomLabel(room)}: ${beyond.join('; ')}.`] : [];
  });
  const waiting = boss ? [`${boss.name} waits on floor ${known.map.length}: ${boss.text}`] : [];
  return [...waiting, ...(boss?.law ? [ruleLine(boss.law)] : []), ...ways];
}

/** Every room that can still be reached, with where it leads. */
function routeLines(known: CampaignKnown): string[] {
  return reachable(known, nextRooms(known)).flatMap((rooms, index) => [
    `Floor ${known.trail.length + index + 1}`,
    ...rooms.map((room) => {
      const exits = room.exits.length > 0 ? ` Then ${listed(room.exits.map(laneName), 'or')}.` : '';
      return `  ${roomLabel(room)}: ${contentsText(room, Infinity)}.${exits}`;
    }),
  ]);
}
