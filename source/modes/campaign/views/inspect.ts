import { rangeText } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import type { Chapter, Entry } from '../../../engine/view.ts';
import { listed } from '../../../text/figures.ts';
import { withCharm } from '../battle/charms.ts';
import { RUNE_NAMES, Runes } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import { CATALOG, heldMoves, nameOf, rules } from '../content/catalog.ts';
import { roomsAhead } from '../run/map.ts';
import { bossIn } from '../run/rooms/boss.ts';
import { roomKinds } from '../run/rooms/index.ts';
import { type CampaignKnown, heroOf, type MapRoom, positionOf } from '../run/state.ts';
import { rulesOf } from '../run/terms.ts';
import { acrossDice } from '../views/fighters.ts';
import { termsIn } from '../words/glossary.ts';
import { moveEntry, proseEntries, ruleEntry } from '../words/records.ts';
import { placeName, roomLabel, sceneText } from '../words/rooms.ts';
import { battleChapters } from './inspect-battle.ts';

function ruleEntries(ids: readonly string[]): Entry[] {
  return ids.map(rules.get).map(ruleEntry);
}

export function withoutEmpty(chapters: readonly Chapter[]): Chapter[] {
  return chapters.filter(({ entries }) => entries.length > 0);
}

/** The inspect page's chapters on the hero: stats, moves, relics and potions. */
export function heroChapters(hero: Hero, canSwap = true): Chapter[] {
  const { strength, weapon } = hero;
  const [strike, guard] = [strength + weapon, hero.guard].map((stat) => rangeText(acrossDice(stat)));
  const stats = `You have Strength ${strength} and weapon ${weapon}. Depending on your die, a strike deals ${strike} and your guard blocks ${guard}.`;
  const held = heldMoves(hero).map(({ move, charm }) => withCharm(move, charm));
  return [
    { title: nameOf(hero.id), entries: proseEntries([stats, CATALOG.trait(hero).text]) },
    { title: 'Moves', topic: 'moves', entries: [...held, ...(canSwap ? [CATALOG.swap] : [])].map(moveEntry) },
    { title: 'Relics', topic: 'relics', entries: ruleEntries(hero.relics) },
    { title: 'Potions', topic: 'potions', entries: ruleEntries(hero.potions) },
  ];
}

/** The chapters that describe the run so far: the hero's build, the clues learned and the run's rules. */
function buildChapters(known: CampaignKnown): Chapter[] {
  const runes = new Runes(known);
  const clues = RUNE_NAMES.map(
    (name, index) => `The ${name} rune is ${listed(runes.possible(index), 'or')}.`,
  );
  return withoutEmpty([
    ...heroChapters(heroOf(known)),
    { title: 'Clues', entries: clues.map((line) => ({ name: 'Runes', lines: [line] })) },
    { title: `Difficulty ${known.run.difficulty}`, entries: ruleEntries(rulesOf(known.run)) },
  ]);
}

/** All the chapters of the inspect page, with those that matter most on the current screen first. */
export function inspect(known: CampaignKnown): Chapter[] {
  const { stage } = known;
  return withTerms([
    ...(stage.kind === 'battle' ? battleChapters(positionOf(known, stage)) : []),
    ...buildChapters(known),
    { title: 'Map', topic: 'map', entries: outlook(known), long: true },
    { title: 'The floors ahead', entries: floorsAhead(known), long: true },
  ]);
}

/** The page that lists all that the hero carries and knows. */
export function buildOf(known: CampaignKnown): Chapter[] {
  return withTerms(buildChapters(known));
}

/** Some chapters, and a last one that explains the terms which they use and have no entry for. */
export function withTerms(chapters: readonly Chapter[]): Chapter[] {
  const filled = withoutEmpty(chapters);
  const entries = filled.flatMap((chapter) => chapter.entries);
  const terms = termsIn(...filled.map(({ title }) => title), ...entries.flatMap(({ lines }) => lines))
    .filter((term) => !entries.some(({ name }) => name === term.name))
    .sort((one, other) => (one.name < other.name ? -1 : 1));
  return withoutEmpty([...filled, { title: 'Terms', entries: terms.map(ruleEntry), long: true }]);
}

function nextRooms(known: CampaignKnown): readonly MapRoom[] {
  return known.stage.kind === 'ending' ? [] : roomsAhead(known);
}

/** The rooms in `first`, which are on the next floor, and all the rooms they lead to, grouped by floor. */
function reachable({ map, trail }: CampaignKnown, first: readonly MapRoom[]): (readonly MapRoom[])[] {
  const floors: (readonly MapRoom[])[] = [];
  for (let rooms = first; rooms.length > 0; ) {
    floors.push(rooms);
    const lanes = rooms.flatMap((room) => room.exits);
    rooms = map[trail.length + floors.length]?.rooms.filter((room) => lanes.includes(room.lane)) ?? [];
  }
  return floors;
}

/**
 * Entries that describe the act's boss, and the kinds of room that lie beyond each room on the next floor.
 */
function outlook(known: CampaignKnown): Entry[] {
  const next = nextRooms(known);
  const boss = next.length > 0 ? bossIn(at(at(known.map, -1).rooms, 0)) : undefined;
  const kindsOf = (rooms: readonly MapRoom[]): string =>
    listed([...new Set(rooms.map(({ kind }) => roomKinds.get(kind).name))], 'or');
  const ways = next.flatMap((room) => {
    // Leave out the room itself, and the last floor, which holds only the boss.
    const beyond = reachable(known, [room]).slice(1, -1).map(kindsOf);
    return beyond.length > 0 ? [`After ${roomLabel(room, nextRooms(known))}: ${beyond.join('; ')}.`] : [];
  });
  if (!boss) return proseEntries(ways);
  return [
    { name: boss.name, lines: [`${boss.name} waits on floor ${known.map.length}: ${boss.text}`] },
    ...(boss.law ? [ruleEntry(boss.law)] : []),
    ...proseEntries(ways),
  ];
}

function roomLine(room: MapRoom, floor: readonly MapRoom[], nextFloor: readonly MapRoom[]): string {
  const places = room.exits.flatMap((lane) => placeName(lane, nextFloor) ?? []);
  const exits = places.length > 0 ? ` Then ${listed(places, 'or')}.` : '';
  return `  ${roomLabel(room, floor)}: ${sceneText(room) ?? room.monsters.map(nameOf).join(', ')}.${exits}`;
}

/** An entry for each floor ahead, listing the rooms that can still be reached and where each leads. */
function floorsAhead(known: CampaignKnown): Entry[] {
  return reachable(known, nextRooms(known)).map((rooms, index, floors) => {
    const name = `Floor ${known.trail.length + index + 1}`;
    return { name, lines: [name, ...rooms.map((room) => roomLine(room, rooms, floors[index + 1] ?? []))] };
  });
}
