import { at, type Dice, pick } from '../../engine/dice.ts';
import { AUTOMATIC, HERO_IDS, type HeroId, type Setup } from '../../engine/mode.ts';
import { type Action, actionsIn } from './battle/actions.ts';
import { Bout } from './battle/bout.ts';
import { exchange } from './battle/exchange.ts';
import { forecast } from './battle/forecast.ts';
import { muster, regroup } from './battle/queue.ts';
import { BASICS } from './content/basics.ts';
import type { Offer } from './content/events.ts';
import { HEROES } from './content/heroes.ts';
import { ROAD_IDS, type RoadId } from './content/regions.ts';
import type { CampaignEvent } from './events.ts';
import { Journey } from './journey.ts';
import { currentRoom, drawMap, roomChoice, roomsAhead } from './map.ts';
import { drawPrizes, prizeChoice } from './rewards.ts';
import { PHASE_NAMES, RUNES } from './runes.ts';
import { conclude } from './saga.ts';
import { offersIn } from './scenes.ts';
import type { Battle, CampaignKnown, CampaignState, CampaignStep, Hero, MapRoom, Prize } from './state.ts';
import { withTipSeen } from './tips.ts';

/** A legal choice, with the step that it leads to. */
interface Way {
  readonly choice: string;
  take(state: CampaignState, dice: Dice): CampaignStep;
}

export function start(setup: Setup, dice: Dice): CampaignStep {
  const { seed, difficulty = 0, daily = false } = setup;
  const known: CampaignKnown = {
    run: { seed, difficulty, daily },
    hero: null,
    map: [],
    trail: [],
    suspects: PHASE_NAMES.map(() => RUNES),
    tally: { turns: 0, kills: 0, bestMash: 0 },
    tipsSeen: [],
    stage: { kind: 'heroes' },
  };
  const state = { known, secret: { runes: PHASE_NAMES.map(() => pick(dice, RUNES, 'map')) } };
  const began: CampaignEvent = { type: 'began', difficulty };
  return after(began, setup.hero ? chooseHero(state, setup.hero) : { ...state, events: [] });
}

export function choices(known: CampaignKnown): string[] {
  return waysOn(known).map((way) => way.choice);
}

export function step(state: CampaignState, choice: string, dice: Dice): CampaignStep {
  const { known, secret } = state;
  if (choice === AUTOMATIC && known.stage.kind === 'battle' && known.stage.exchanged) {
    return finishRound(state, known.stage, dice);
  }
  const way = waysOn(known).find((legal) => legal.choice === choice);
  if (!way) throw new RangeError(`"${choice}" is not a choice now`);
  return way.take({ known: withTipSeen(known), secret }, dice);
}

function waysOn(known: CampaignKnown): Way[] {
  const { stage } = known;
  switch (stage.kind) {
    case 'heroes':
      return ways(HERO_IDS, (id) => `hero:${id}`, chooseHero);
    case 'paths':
      return ways(ROAD_IDS, (id) => `path:${id}`, chooseRoad);
    case 'map':
      return ways(roomsAhead(known), roomChoice, enter);
    case 'battle':
      if (stage.exchanged) return [];
      return ways(
        actionsIn(known, stage),
        (action) => action.choice,
        (state, action, dice) => fight(state, stage, action, dice),
      );
    case 'reward':
      return ways(stage.prizes, prizeChoice, claim);
    case 'camp':
    case 'event':
      return ways(offersIn(known), (offer) => offer.id, accept);
    case 'ending':
      return [];
  }
}

function ways<Item>(
  items: readonly Item[],
  name: (item: Item) => string,
  take: (state: CampaignState, item: Item, dice: Dice) => CampaignStep,
): Way[] {
  return items.map((item) => ({ choice: name(item), take: (state, dice) => take(state, item, dice) }));
}

function after(event: CampaignEvent, next: CampaignStep): CampaignStep {
  return { ...next, events: [event, ...next.events] };
}

function chooseHero({ known, secret }: CampaignState, id: HeroId): CampaignStep {
  const { health, strength, weapon, guard, maxFocus } = HEROES[id];
  const hero: Hero = {
    id,
    health,
    maxHealth: health,
    strength,
    weapon,
    guard,
    focus: 0,
    maxFocus,
    relics: [],
    potions: ['healing-potion'],
  };
  return {
    known: { ...known, hero, stage: { kind: 'paths' } },
    secret,
    events: [{ type: 'hero-chosen', hero: id }],
  };
}

function chooseRoad({ known, secret }: CampaignState, road: RoadId, dice: Dice): CampaignStep {
  const map = drawMap(road, dice);
  return {
    known: { ...known, map, stage: { kind: 'map' } },
    secret,
    events: [{ type: 'road-chosen', road }],
  };
}

function enter(
  { known: before, secret }: CampaignState,
  { lane, contents }: MapRoom,
  dice: Dice,
): CampaignStep {
  const floor = before.trail.length;
  const known = { ...before, trail: [...before.trail, lane] };
  const { region } = at(known.map, floor);
  const entered: CampaignEvent = { type: 'entered', floor: floor + 1, region, room: contents.kind };
  if ('monsters' in contents) {
    return after(entered, muster({ known, secret }, contents.monsters, floor, dice).pause(false));
  }
  const events: CampaignEvent[] = contents.kind === 'event' ? [{ type: 'found', event: contents.event }] : [];
  return after(entered, { known: { ...known, stage: contents }, secret, events });
}

function fight(state: CampaignState, battle: Battle, action: Action, dice: Dice): CampaignStep {
  const bout = new Bout(state, battle, dice);
  exchange(bout, action);
  if (bout.death) {
    const safe = actionsIn(state.known, battle).find(
      (other) => forecast(state.known, battle, other).fatal === 'no',
    );
    bout.death = { ...bout.death, escape: safe?.move ?? null };
  }
  return bout.pause(true);
}

function finishRound(state: CampaignState, battle: Battle, dice: Dice): CampaignStep {
  if (battle.death) return conclude({ ...state, events: [] }, battle.death);
  const bout = new Bout(state, battle, dice);
  regroup(bout);
  if (bout.foes.length > 0) return bout.pause(false);
  if (roomsAhead(state.known).length === 0) return conclude(bout.arriveAt(battle), null);

  const elite = currentRoom(state.known)?.contents.kind === 'elite';
  if (elite) bout.learnClues(BASICS.eliteClues);
  return bout.arriveAt({ kind: 'reward', prizes: drawPrizes(bout.hero, elite, dice) });
}

function claim(state: CampaignState, prize: Prize, dice: Dice): CampaignStep {
  const journey = new Journey(state, dice);
  if (prize.kind === 'relic') journey.gainRelic(prize.id);
  else journey.gainPotion(prize.id);
  return journey.arriveAt({ kind: 'map' });
}

function accept(state: CampaignState, offer: Offer, dice: Dice): CampaignStep {
  const journey = new Journey(state, dice);
  offer.take(journey);
  return journey.arriveAt({ kind: 'map' });
}
