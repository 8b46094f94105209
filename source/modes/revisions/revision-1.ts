// Revision 1 had one act of twelve floors, three moves, no gold and no puzzles. An upgraded run keeps its old
// map.
import type { Range } from '../../engine/dice.ts';
import type { Line } from '../../engine/view.ts';
import type { Book, PastRevision } from './past-revision.ts';
import book from './revision-1.json' with { type: 'json' };

interface Hero {
  readonly id: keyof typeof MOVES;
  readonly relics: readonly string[];
  readonly potions: readonly string[];
}

interface Settings {
  readonly seed: string;
  readonly difficulty: number;
  readonly daily: boolean;
}

type Death = { readonly escape: 'attack' | 'defend' | 'skill' | 'potion' | 'guess' | null } | null;

interface Foe extends Record<'serial' | 'health' | 'maxHealth' | 'might' | 'armour' | 'poison', number> {
  readonly id: string;
  readonly spent: boolean;
}

interface Battle extends Record<'round' | 'venom' | 'vigour', number> {
  readonly kind: 'battle';
  readonly foes: readonly Foe[];
  readonly blow: Range;
  readonly lastMove: string | null;
  readonly death: Death;
}

interface Saga extends Record<'floor' | 'score', number>, Record<'result' | 'road', string> {
  readonly run: Settings;
  readonly hero: Hero;
  readonly tally: object;
  readonly death: Death;
}

interface Room {
  readonly lane: number;
  readonly contents: {
    readonly kind: string;
    readonly monsters?: readonly string[];
    readonly event?: string;
  };
}

interface Known {
  readonly run: Settings;
  readonly hero: Hero | null;
  readonly map: readonly { readonly rooms: readonly Room[] }[];
  readonly trail: readonly number[];
  readonly tally: object;
  readonly stage:
    | Battle
    | { readonly kind: 'reward'; readonly prizes: readonly { readonly id: string }[] }
    | { readonly kind: 'camp' | 'event'; readonly event?: string }
    | { readonly kind: 'ending'; readonly saga: Saga }
    | { readonly kind: 'heroes' | 'paths' | 'map' };
}

// These are revision 2's numbers. They must not change, because stored games were upgraded with them and then
// played on.
const MOVES = {
  rogue: ['backstab', 'hook'],
  paladin: ['smite', 'challenge'],
  jackie: ['dragon-kick', 'vault'],
};
const LADDER = ['champions', 'ambush', 'vengeance', 'short-fuses', 'thick-hides'];
const WIZARD_HEALTH = new Map(Object.entries({ wizard: 34, 'wizard-unbound': 35, 'wizard-undying': 33 }));
const TIMERS = new Map([
  ...['goblin-shaman', 'goblin-drummer', 'bone-archer'].map((id) => [id, 2] as const),
  ...['goblin-thief', 'gargoyle', 'wizard-unbound'].map((id) => [id, 3] as const),
]);
const FURY_ROUNDS = 5;

function scaleAt(floor: number, difficulty: number): { health: number; damage: number } {
  const [early, late] = [Math.min(floor, 6), Math.max(0, floor - 6)];
  return {
    health: Math.round(((105 + 10 * early + 8 * late) * (difficulty === 5 ? 110 : 100)) / 100),
    damage: Math.round(((110 + 8.5 * early + 3.6 * late) * 100) / 100),
  };
}

function campaign(old: Known): object {
  const { hero, trail } = old;
  const map = old.map.map((floor, index) => ({
    ...floor,
    rooms: floor.rooms.map((room) => ({ ...room, ...upgradeContents(room, index) })),
  }));
  const visited = trail.flatMap((lane, floor) => map[floor]?.rooms.find((room) => room.lane === lane) ?? []);
  const taken = hero ? [...new Set([hero.id, ...hero.relics, ...hero.potions])] : [];
  const seen = [...new Set([...taken, ...visited.flatMap((room) => room.scene ?? room.monsters)])];
  const run = { ...old.run, twist: null };
  return {
    ...old,
    run,
    hero: hero && upgradeHero(hero),
    map,
    totals: old.tally,
    seen,
    taken,
    stage: upgradeStage(old),
  };
}

function upgradeHero(hero: Hero): object {
  return { ...hero, gold: 0, moves: MOVES[hero.id] };
}

function upgradeContents(
  { lane, contents: { kind, monsters = [], event = kind } }: Room,
  floor: number,
): { kind: string; monsters: readonly string[]; scene: string | null } {
  if (kind === 'camp' || kind === 'event') return { kind, monsters: [], scene: event };
  // From revision 2 on, the Wizard's later forms appear during the fight, so the room does not list them.
  if (kind === 'boss') return { kind, monsters: ['wizard', 'familiar', 'apprentice'], scene: null };
  // Every fight gave a relic in revision 1. Half become hoards, which still do, and the rest give moves.
  return { kind: kind === 'fight' && (floor + lane) % 2 === 0 ? 'hoard' : kind, monsters, scene: null };
}

function upgradeStage(known: Known): object {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle':
      return upgradeBattle(stage, known);
    case 'reward':
      return { kind: 'reward', prizes: stage.prizes.map(({ id }) => id) };
    case 'camp':
    case 'event':
      return { kind: 'scene', scene: stage.event ?? 'camp', stock: [] };
    case 'ending': {
      const { run, hero, tally, road, death } = stage.saga;
      const changed = {
        run: { ...run, twist: null },
        hero: upgradeHero(hero),
        death: upgradeDeath(death, hero),
      };
      return { kind: 'ending', epilogue: { ...stage.saga, ...changed, totals: tally, roads: [road] } };
    }
    default:
      return stage;
  }
}

function positive(counts: Readonly<Record<string, number>>): object {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

function upgradeBattle(old: Battle, { run, hero, trail }: Known): object {
  const scale = scaleAt(Math.max(0, trail.length - 1), run.difficulty);
  const foes = old.foes.map((foe, place) => {
    const { id, poison, might, armour } = foe;
    // Revision 2 gave the Wizard a ward and less health, so he keeps the same fraction of the new maximum.
    const warded = WIZARD_HEALTH.get(id);
    const maxHealth = warded ? Math.round((warded * scale.health) / 100) : foe.maxHealth;
    // Revision 2 adds might and fury to a stored blow. Taking them off here keeps the hint that the player
    // saw true.
    const bare = (blow: number): number => Math.max(0, blow - might - Math.floor(old.round / FURY_ROUNDS));
    return {
      ...foe,
      maxHealth,
      health: Math.ceil((foe.health * maxHealth) / foe.maxHealth),
      timer: TIMERS.get(id) ?? 0,
      blow: place === 0 ? { min: bare(old.blow.min), max: bare(old.blow.max) } : null,
      wounds: 0,
      moved: false,
      wary: false,
      counts: positive({ [id]: foe.spent ? 1 : 0, poison, might, armour }),
    };
  });
  const form = foes.findIndex(({ id, health }) => WIZARD_HEALTH.has(id) && health > 0);
  return {
    ...old,
    foes: form < 0 ? foes : foes.slice(0, form + 1),
    scale,
    rules: LADDER.slice(0, run.difficulty),
    fixed: false,
    nextSerial: Math.max(...foes.map(({ serial }) => serial)) + 1,
    block: 0,
    cooldowns: [0, 0],
    quick: [],
    lastChoice: old.lastMove,
    counts: positive({ venom: old.venom, might: old.vigour }),
    chain: [],
    death: hero && upgradeDeath(old.death, hero),
  };
}

function upgradeDeath(death: Death, { id, potions }: Hero): object | null {
  const escapes = {
    attack: 'attack',
    defend: 'defend',
    skill: MOVES[id][0],
    potion: potions[0],
    guess: null,
  };
  return death && { ...death, escape: (death.escape && escapes[death.escape]) ?? null };
}

const SHARE_WIDTH = 76;

function shareLine({ run, hero, result, floor, score }: Saga): Line[] {
  if (![run.seed, run.difficulty, floor, score].every((figure) => /^-?\d+$/.test(`${figure}`))) return [];
  const rest = `${book.tables.hero[hero.id]}, difficulty ${run.difficulty}: ${result === 'won' ? 'won' : `fell on floor ${floor}`}`;
  const line = `${run.daily ? 'daily' : 'seed'} ${run.seed}, ${rest}`;
  const cut = `${line.slice(0, SHARE_WIDTH - rest.length - '..., '.length)}..., ${rest}`;
  const texts = [`Monster Masher ${line}, ${score} pts`, `${line}, ${score} pts`, line];
  return [{ text: texts.find(({ length }) => length <= SHARE_WIDTH) ?? cut, tone: 'accent' }];
}

export const REVISION_1: PastRevision = {
  book: book as Book,
  upgrade: { campaign },
  tellEvent(event: { blow: number; blocked: number; saga?: Saga }, byBook): Line[] {
    const lines = byBook({ ...event, taken: event.blow - event.blocked });
    return event.saga && lines.length > 0 ? [...lines, ...shareLine(event.saga)] : lines;
  },
};
