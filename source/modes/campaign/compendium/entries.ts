import type { Fact, Reference } from '../../../engine/facts/reference.ts';
import type { Art } from '../../../engine/view.ts';
import { capitalised, counted, listed } from '../../../text/figures.ts';
import { costOrFree } from '../../../words/cards.ts';
import { ruleLine } from '../../../words/fighters.ts';
import { patternText } from '../../../words/intents.ts';
import { escortSentence } from '../../../words/statuses.ts';
import type { Charm, Monster, Move, Rule } from '../battle/records.ts';
import {
  CATALOG,
  charms,
  isUpgraded,
  monsters,
  moves,
  nameOf,
  potions,
  relics,
  statuses,
} from '../content/catalog.ts';
import type { Drafted, DraftedMove, Relic } from '../content/define.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { HEROES, type HeroRecord } from '../content/heroes.ts';
import { isFirstKit, KITS, type Kit, kitsOf } from '../content/kits.ts';
import { SKILLS } from '../content/moves/basic.ts';
import { REGIONS } from '../content/regions.ts';
import { DAILY_TWISTS, TWISTS } from '../content/twists.ts';
import { EVENTS } from '../run/events.ts';
import type { Kind } from '../run/kinds.ts';
import { TERMS } from '../words/glossary.ts';
import { eventOffers } from './event-offers.ts';
import { firstFloor } from './first-floor.ts';

export type EntryKind = Kind | 'difficulty' | 'kit' | 'twist' | 'term';

/** The plural of each kind of entry, in the compendium's order. The plurals are also the keys of its JSON. */
export const PLURALS: Readonly<Record<EntryKind, string>> = {
  hero: 'heroes',
  move: 'moves',
  relic: 'relics',
  charm: 'charms',
  monster: 'monsters',
  potion: 'potions',
  event: 'events',
  status: 'statuses',
  difficulty: 'difficulties',
  kit: 'kits',
  twist: 'twists',
  term: 'terms',
};

export const ENTRY_KINDS = Object.keys(PLURALS) as readonly EntryKind[];

export type CompendiumEntry = Reference<EntryKind>;

const ALL_HEROES = Object.values(HEROES);

function entry(
  kind: EntryKind,
  record: Rule & { art?: Art },
  caption: string,
  more: Partial<CompendiumEntry> = {},
): CompendiumEntry {
  const { id, name, text, art } = record;
  return { kind, id, name, text, art, caption: capitalised(caption), stats: [], facts: [], ...more };
}

/** Turns labels and their texts into facts, leaving out any label that has no text. */
function facts(texts: Readonly<Record<string, string | undefined>>): Fact[] {
  return Object.entries(texts).flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

function heroNames(fits: (hero: HeroRecord) => boolean): string {
  return listed(ALL_HEROES.filter(fits).map(({ name }) => name));
}

function offeredTo({ build, shared, retired }: Drafted): string {
  if (retired) return 'nobody any more';
  return build && !shared ? heroNames(({ builds }) => builds.includes(build)) : 'every hero';
}

function heroEntry(hero: HeroRecord): CompendiumEntry {
  return entry('hero', hero, 'hero', {
    stats: facts({
      Health: `${hero.health}`,
      Strength: `${hero.strength}`,
      Weapon: `${hero.weapon}`,
      Guard: `${hero.guard}`,
    }),
    facts: facts({
      Style: hero.pitch,
      'Starts with': listed(hero.moves.map(nameOf)),
      Builds: listed(hero.builds),
      Kits: listed(kitsOf(hero.id).map(({ name }) => name)),
    }),
  });
}

function kitEntry({ id, name, hero, build, rule, health, moves: starting }: Kit): CompendiumEntry {
  return entry('kit', { id, name, text: rule.text, art: HEROES[hero].art }, 'kit', {
    stats: facts({ Hero: nameOf(hero), Health: `${health}`, Build: build }),
    facts: facts({ 'Starts with': listed(starting.map(nameOf)), Play: `campaign --kit ${id}` }),
    published: { hero, build, health, moves: starting },
  });
}

function twistEntry(twist: Rule): CompendiumEntry {
  const daily = DAILY_TWISTS.includes(twist);
  return entry('twist', twist, 'twist', {
    facts: facts({
      'Found in': daily ? 'custom runs, and some daily ones' : 'custom runs',
      Play: `campaign --twist ${twist.id}`,
    }),
    published: { daily },
  });
}

function costFields({ focus, cooldown, quick }: Move): object {
  return { focus, cooldown, quick };
}

/** Names the heroes who start with a move. A kit is named too, unless it is the hero's first kit. */
function starters({ id }: Move): string {
  const kits = KITS.filter(
    (kit) => kit.moves.includes(id) && (isFirstKit(kit) || !HEROES[kit.hero].moves.includes(id)),
  );
  return listed(kits.map((kit) => `${nameOf(kit.hero)}${isFirstKit(kit) ? '' : ` as ${kit.name}`}`));
}

function moveEntry(move: Move & Pick<DraftedMove, 'build'>): CompendiumEntry {
  const better = moves.find(`${move.id}+`);
  const isSkill = SKILLS.some(({ base }) => base === move);
  const drafted = better && !isSkill;
  return entry('move', move, drafted ? 'move' : isSkill ? "hero's own move" : 'basic move', {
    stats: facts({ Cost: costOrFree(move), Build: move.build }),
    facts: facts({
      Upgrade: better && `(${costOrFree(better)}) ${better.text}`,
      'Starting move of': starters(move),
      'Offered to': drafted ? offeredTo(move) : undefined,
    }),
    published: { ...costFields(move), upgrade: better ? { text: better.text, ...costFields(better) } : null },
  });
}

function relicEntry(relic: Relic): CompendiumEntry {
  return entry('relic', relic, `${relic.rarity} relic`, {
    stats: facts({ Build: relic.build }),
    facts: facts({ 'Offered to': offeredTo(relic) }),
    published: { rarity: relic.rarity },
  });
}

function charmEntry(charm: Charm): CompendiumEntry {
  const usable = [
    CATALOG.attack,
    CATALOG.defend,
    ...moves.all.filter(({ id, retired }) => !isUpgraded(id) && !retired),
  ];
  const fitting = usable.filter((move) => charm.fits(move));
  const basics = fitting.filter(({ kind }) => kind !== 'drafted').map(({ name }) => name);
  const others = counted(fitting.length - basics.length, basics.length > 0 ? 'other move' : 'move');
  return entry('charm', charm, 'charm', {
    facts: facts({ Fits: listed([...basics, others]) }),
    published: { fits: fitting.map(({ id }) => id) },
  });
}

function monsterEntry(monster: Monster): CompendiumEntry {
  const { health, intents, countdown } = firstFloor(monster);
  const { law, escort } = monster;
  const regions = Object.values(REGIONS).filter((region) => region.monsters.includes(monster));
  return entry('monster', monster, `monster, ${monster.rank}`, {
    stats: facts({ Region: listed(regions.map(({ name }) => name)), Health: `${health} on floor 1` }),
    facts: facts({
      Intents: patternText(intents),
      Countdown: countdown,
      'At half health': monster.secondPhase && `becomes ${nameOf(monster.secondPhase)}`,
      Law: law && ruleLine(law),
      Escort: escort && escortSentence(nameOf(escort)),
      Rune: monster.riddle?.text,
    }),
    published: { rank: monster.rank, health },
  });
}

function byName(entries: readonly CompendiumEntry[]): CompendiumEntry[] {
  return entries.toSorted((one, other) => (one.name < other.name ? -1 : Number(one.name > other.name)));
}

/** Every entry of the compendium, made from the definitions in `content/`. A move and its upgrade share an entry. */
export function compendiumEntries(): CompendiumEntry[] {
  const bases = [
    CATALOG.attack,
    CATALOG.defend,
    CATALOG.swap,
    ...moves.all.filter(({ id }) => !isUpgraded(id)),
  ];
  return [
    ...ALL_HEROES.map(heroEntry),
    ...byName(bases.map(moveEntry)),
    ...byName(relics.all.map(relicEntry)),
    ...byName(charms.all.map(charmEntry)),
    ...byName(monsters.all.map(monsterEntry)),
    ...byName(
      potions.all.map((potion) =>
        entry('potion', potion, 'potion', { stats: facts({ Cost: costOrFree(potion) }) }),
      ),
    ),
    ...byName(
      EVENTS.map((scene) =>
        entry('event', { ...scene, text: scene.story }, 'event', { facts: eventOffers(scene) }),
      ),
    ),
    ...byName(
      statuses.all.map((status) =>
        entry('status', status, 'status', {
          stats: facts({ Fades: status.fades ? 'by 1 a round' : undefined }),
        }),
      ),
    ),
    ...DIFFICULTIES.map((rule, level) =>
      entry('difficulty', rule, `difficulty ${level}`, {
        facts: facts({ 'On top of': listed(DIFFICULTIES.slice(1, level).map(({ name }) => name)) }),
        published: { level },
      }),
    ),
    ...KITS.map(kitEntry),
    ...TWISTS.map(twistEntry),
    ...TERMS.map((term) => entry('term', term, 'term')),
  ];
}
