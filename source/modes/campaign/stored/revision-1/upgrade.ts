import type { Upgrade } from '../../../schema.ts';
import { BASICS } from '../../battle/basics.ts';
import type { Battle, Counts, Death, Foe, Hero } from '../../battle/state.ts';
import { monsters } from '../../content/catalog.ts';
import { HEROES } from '../../content/heroes.ts';
import type { CampaignEvent } from '../../run/log.ts';
import { shift } from '../../run/run.ts';
import type { CampaignKnown, Epilogue, MapRoom, Settings, Stage } from '../../run/state.ts';
import { rulesOf, scaleAt, termsOf } from '../../run/terms.ts';
import { secret } from '../parts.ts';
import {
  event,
  known,
  type OldBattle,
  type OldEvent,
  type OldHero,
  type OldKnown,
  type OldRoom,
  type OldSaga,
} from './schema.ts';
import { oldWords } from './words.ts';

/** Revision 1 had one act of twelve floors, three moves and no gold. A run goes on, on its own map. */
export const REVISION_1: Upgrade<OldKnown, OldEvent> = {
  known,
  secret,
  event,
  upgradeKnown,
  upgradeEvent: (old): CampaignEvent => ({ type: 'retold', lines: oldWords(old) }),
};

function upgradeKnown(old: OldKnown): CampaignKnown {
  const map = old.map.map(({ region, rooms }, floor) => ({
    region,
    rooms: rooms.map((room) => upgradeRoom(room, floor)),
  }));
  const hero = old.hero && upgradeHero(old.hero);
  const run: Settings = { ...old.run, twist: null };
  const visited = old.trail.flatMap(
    (lane, floor) => map[floor]?.rooms.find((room) => room.lane === lane) ?? [],
  );
  const taken = hero ? [...new Set([hero.id, ...hero.relics, ...hero.potions])] : [];
  const seen = [...new Set([...taken, ...visited.flatMap((room) => room.scene ?? room.monsters)])];
  const { trail, suspects, tally: totals } = old;
  return { run, hero, map, trail, suspects, totals, seen, taken, stage: upgradeStage(old, run, hero) };
}

function upgradeHero(hero: OldHero): Hero {
  return { ...hero, gold: 0, moves: HEROES[hero.id].moves };
}

function upgradeRoom({ lane, exits, contents }: OldRoom, floor: number): MapRoom {
  const { kind } = contents;
  if (kind === 'camp') return { kind, lane, exits, monsters: [], scene: 'camp' };
  if (kind === 'event') return { kind, lane, exits, monsters: [], scene: contents.event };
  // His later forms now come by themselves.
  if (kind === 'boss')
    return { kind, lane, exits, monsters: monsters.get('wizard').court ?? [], scene: null };
  // Fights gave relics then. Half still do, and the others give the moves that the hero lacks.
  const hoard = kind === 'fight' && (floor + lane) % 2 === 0;
  return { kind: hoard ? 'hoard' : kind, lane, exits, monsters: contents.monsters, scene: null };
}

function upgradeStage({ stage, trail }: OldKnown, run: Settings, hero: Hero | null): Stage {
  switch (stage.kind) {
    case 'battle':
      return upgradeBattle(stage, run, hero, trail.length - 1);
    case 'reward':
      return { kind: 'reward', prizes: stage.prizes.map(({ id }) => id) };
    case 'camp':
      return { kind: 'scene', scene: 'camp', stock: [] };
    case 'event':
      return { kind: 'scene', scene: stage.event, stock: [] };
    case 'ending':
      return { kind: 'ending', epilogue: upgradeSaga(stage.saga) };
    default:
      return stage;
  }
}

function positive(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

function upgradeBattle(old: OldBattle, run: Settings, hero: Hero | null, floor: number): Battle {
  const scale = scaleAt(Math.max(0, floor), termsOf({ run, hero: null }));
  const fury = Math.floor(old.round / BASICS.furyRounds);
  const foes = old.foes.map((foe, place): Foe => {
    const { countdown, riddle, health: base } = monsters.get(foe.id);
    // The Wizard is warded now, so he keeps his share of a smaller health.
    const maxHealth = riddle ? Math.round((base * scale.health) / 100) : foe.maxHealth;
    const { id, serial, turns, loot, poison, might, armour } = foe;
    return {
      ...{ id, serial, maxHealth, turns, loot },
      health: Math.ceil((foe.health * maxHealth) / foe.maxHealth),
      timer: countdown?.rounds ?? 0,
      // The hint that was given still holds.
      blow: place === 0 ? shift(old.blow, -might - fury) : null,
      wounds: 0,
      moved: false,
      wary: false,
      counts: positive({ [id]: foe.spent ? 1 : 0, poison, might, armour }),
    };
  });
  const form = foes.findIndex(({ id, health }) => monsters.get(id).riddle && health > 0);
  return {
    kind: 'battle',
    foes: form < 0 ? foes : foes.slice(0, form + 1),
    scale,
    rules: rulesOf(run),
    fixed: false,
    round: old.round,
    nextSerial: Math.max(...foes.map(({ serial }) => serial)) + 1,
    block: 0,
    cooldowns: (hero?.moves ?? []).map(() => 0),
    quick: [],
    lastChoice: old.lastMove,
    counts: positive({ venom: old.venom, might: old.vigour }),
    exchanged: old.exchanged,
    chain: [],
    death: upgradeDeath(old.death, hero),
  };
}

function upgradeDeath(death: OldSaga['death'], hero: Hero | null): Death | null {
  if (!death) return null;
  const escapes = {
    attack: 'attack',
    defend: 'defend',
    skill: hero?.moves[0],
    potion: hero?.potions[0],
    guess: null,
  };
  return { ...death, escape: (death.escape && escapes[death.escape]) ?? null };
}

function upgradeSaga({
  result,
  run,
  hero: old,
  tally,
  road,
  floor,
  floors,
  death,
  score,
}: OldSaga): Epilogue {
  const hero = upgradeHero(old);
  const settings = { ...run, twist: null };
  return {
    result,
    run: settings,
    hero,
    totals: tally,
    roads: [road],
    floor,
    floors,
    death: upgradeDeath(death, hero),
    score,
  };
}
