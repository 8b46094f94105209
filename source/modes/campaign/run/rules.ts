import { type Dice, pick } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { ABANDON, AUTOMATIC } from '../../../engine/mode.ts';
import { HERO_IDS, type HeroId, type Setup } from '../../../game-setup.ts';
import { legalMoves } from '../battle/actions.ts';
import { NO_CLUES, RUNE_NAMES, RUNES } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import { twistOf } from '../content/daily-twist.ts';
import { HEROES } from '../content/heroes.ts';
import { findKit, isFirstKit, KITS, type Kit, kitOf } from '../content/kits.ts';
import type { RegionId } from '../content/regions.ts';
import { inTwistOrder } from '../content/twists.ts';
import { FINISH, fightOf, finishOf, finishRound, openBattle, playMove } from './battles.ts';
import { endRun } from './ending.ts';
import { GIFT } from './gift.ts';
import type { CampaignEvent } from './log.ts';
import { drawAct, roadsAfter, roomChoice, roomsAhead } from './map.ts';
import { type Offer, openOffers, prizeOffer, type Scene } from './offers.ts';
import { roadDice } from './room-dice.ts';
import { bossIn } from './rooms/boss.ts';
import { scenes } from './rooms/index.ts';
import { Run } from './run.ts';
import type { CampaignKnown, CampaignState, CampaignStep, MapRoom } from './state.ts';

const SKIP_GOLD = 8;
const SKIP: Offer = {
  id: 'skip',
  label: 'Skip',
  text: `Gain ${SKIP_GOLD} gold`,
  take: (run): void => run.earn(SKIP_GOLD),
};

export function newHero(id: HeroId, named?: string): Hero {
  const { strength, weapon, guard } = HEROES[id];
  const { id: kit, health, maxFocus, moves } = kitOf({ id, kit: named });
  const stats = { health, maxHealth: health, strength, weapon, guard, focus: 0, maxFocus };
  return { id, kit, ...stats, gold: 0, moves, relics: [], potions: ['healing-potion'] };
}

/**
 * The choices at character select, each with its kit. `hero:` picks a hero's first kit, and `kit:` any kit.
 */
const STARTS: ReadonlyMap<string, Kit> = new Map([
  ...HERO_IDS.map((id) => [`hero:${id}`, kitOf({ id })] as const),
  ...KITS.map((kit) => [`kit:${kit.id}`, kit] as const),
]);

export function start(setup: Setup, dice: Dice): CampaignStep {
  const { seed, difficulty = 0, daily = false } = setup;
  const twist = twistOf(seed);
  const custom = setup.twists?.length ? { twists: inTwistOrder(setup.twists) } : {};
  const known: CampaignKnown = {
    run: { seed, difficulty, daily, twist, ...custom },
    hero: null,
    map: [],
    trail: [],
    ...NO_CLUES,
    totals: { turns: 0, kills: 0, bestMash: 0 },
    damage: {},
    seen: [],
    taken: [],
    stage: { kind: 'heroes' },
  };
  const state = { known, secret: { runes: RUNE_NAMES.map(() => pick(dice, RUNES, 'map')) } };
  // If the player also asked for the day's twist, the log names it only once.
  const day = twist && custom.twists?.includes(twist) ? null : twist;
  const began: CampaignEvent = { type: 'began', difficulty, twist: day, ...custom };
  const kit = findKit(setup.kit) ?? (setup.hero && kitOf({ id: setup.hero }));
  const step = kit ? chooseKit(state, kit, dice) : { ...state, events: [] };
  return { ...step, events: [began, ...step.events] };
}

/** The offers of the current reward or scene, including the locked ones. */
export function offersIn(known: CampaignKnown): readonly Offer[] {
  const { stage } = known;
  if (stage.kind === 'scene') return scenes.get(stage.scene).offers(Run.imagined(known), stage.stock);
  if (stage.kind !== 'reward') return [];
  return [...stage.prizes.map((prize) => prizeOffer(Run.imagined(known), prize)), SKIP];
}

export function waits({ stage }: CampaignKnown): boolean {
  return stage.kind !== 'battle' || !(stage.exchanged || stage.finishing.length > 0);
}

/** Whether the run can be abandoned: only after the first road is chosen, and before the ending. */
export function canAbandon({ map, stage }: CampaignKnown): boolean {
  return map.length > 0 && stage.kind !== 'ending';
}

export function choices(known: CampaignKnown): string[] {
  const { stage } = known;
  switch (stage.kind) {
    case 'heroes':
      return [...STARTS.keys()];
    case 'paths':
      return roadsAfter(known.map).map((id) => `path:${id}`);
    case 'map':
      return roomsAhead(known).map(roomChoice);
    case 'battle':
      if (!waits(known)) return [];
      return [
        ...legalMoves(fightOf(known, stage)).map(({ choice }) => choice),
        ...(finishOf(known) ? [FINISH] : []),
      ];
    default:
      return openOffers(offersIn(known)).map(({ id }) => id);
  }
}

export function step(state: CampaignState, choice: string, dice: Dice): CampaignStep {
  const next = follow(state, choice, dice);
  if (!next) throw new RangeError(`"${choice}" is not a choice now`);
  return next;
}

function follow(state: CampaignState, choice: string, dice: Dice): CampaignStep | undefined {
  const { known } = state;
  const { stage } = known;
  if (stage.kind === 'heroes') {
    const kit = STARTS.get(choice);
    return kit && chooseKit(state, kit, dice);
  }
  const run = new Run(state, dice);
  if (choice === ABANDON) return canAbandon(known) ? endRun(run, null, 'lost') : undefined;
  if (stage.kind === 'battle') {
    if (waits(known)) return playMove(run, stage, choice === FINISH ? (finishOf(known) ?? []) : [choice]);
    if (choice !== AUTOMATIC) return undefined;
    if (stage.exchanged) return finishRound(run, stage);
    // Finish's stored moves can be illegal only in a save that was edited by hand. Drop them then.
    return playMove(run, stage, stage.finishing) ?? run.arriveAt({ ...stage, finishing: [] });
  }
  if (stage.kind === 'paths') {
    const road = roadsAfter(known.map).find((id) => choice === `path:${id}`);
    return road && takeRoad(run, road);
  }
  if (stage.kind === 'map') {
    const room = roomsAhead(known).find((ahead) => choice === roomChoice(ahead));
    return room && enter(run, room);
  }
  const offer = openOffers(offersIn(known)).find(({ id }) => id === choice);
  return offer && accept(run, offer);
}

function chooseKit({ known, secret }: CampaignState, kit: Kit, dice: Dice): CampaignStep {
  const { id, hero } = kit;
  const run = new Run({ known: { ...known, hero: newHero(hero, id) }, secret }, dice);
  run.events.push({ type: 'hero-chosen', hero, ...(!isFirstKit(kit) && { kit: id }) });
  return run.arriveAt({ kind: 'paths' });
}

function takeRoad(run: Run, road: RegionId): CampaignStep {
  const { map } = run.known;
  // The first act can use the run's dice, which are still fresh. Later acts get dice of their own, so that
  // their maps do not depend on the roads taken earlier.
  const dice = map.length === 0 ? run.dice : roadDice(run.known, road);
  const act = drawAct(map, road, run.terms, dice);
  run.known = { ...run.known, map: [...map, ...act] };
  run.events.push({ type: 'road-chosen', road, boss: bossIn(at(at(act, -1).rooms, 0))?.id ?? '' });
  return map.length === 0 ? openScene(run, GIFT) : run.arriveAt({ kind: 'map' });
}

function enter(run: Run, { lane, kind, monsters, scene }: MapRoom): CampaignStep {
  const { map, trail } = run.known;
  run.known = { ...run.known, trail: [...trail, lane] };
  run.events.push({
    type: 'entered',
    floor: trail.length + 1,
    region: at(map, trail.length).region,
    room: kind,
  });
  if (scene === null) return openBattle(run, monsters);
  if (scene !== kind) run.events.push({ type: 'found', scene });
  return openScene(run, scenes.get(scene));
}

function openScene(run: Run, { id, stock }: Scene): CampaignStep {
  return run.arriveAt({ kind: 'scene', scene: id, stock: stock?.(run) ?? [] });
}

function accept(run: Run, offer: Offer): CampaignStep {
  const { stage, map, trail } = run.known;
  offer.take?.(run);
  if (stage.kind === 'scene' && offer.leaves)
    return run.arriveAt({ ...stage, stock: offer.leaves(run, stage.stock) });
  if (trail.length < map.length) return run.arriveAt({ kind: 'map' });
  const roads = roadsAfter(map);
  return roads.length === 1 ? takeRoad(run, at(roads, 0)) : run.arriveAt({ kind: 'paths' });
}
