import { fillCup } from '../../../source/engine/cup.ts';
import { at, type Dice, LOWEST, pick } from '../../../source/engine/dice.ts';
import type { HeroId } from '../../../source/engine/mode.ts';
import { settle } from '../../../source/engine/settle.ts';
import { leaves, type Option } from '../../../source/engine/view.ts';
import { muster } from '../../../source/modes/campaign/battle/queue.ts';
import type { MonsterId } from '../../../source/modes/campaign/content/monsters/index.ts';
import type { RelicId } from '../../../source/modes/campaign/content/relics.ts';
import type { CampaignEvent } from '../../../source/modes/campaign/events.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { Journey } from '../../../source/modes/campaign/journey.ts';
import {
  type Battle,
  type CampaignKnown,
  type CampaignState,
  type Foe,
  type Hero,
  heroOf,
  type Stage,
} from '../../../source/modes/campaign/state.ts';

interface Seating {
  readonly hero?: HeroId;
  readonly difficulty?: number;
  readonly relics?: readonly RelicId[];
}

/** A game that a test can arrange as it likes. Every die rolls its lowest unless told otherwise. */
export class Table {
  state: CampaignState;
  /** Of the latest choice, and of the automatic steps after it. */
  events: readonly CampaignEvent[] = [];
  dice: Dice = LOWEST;

  constructor({ hero = 'paladin', difficulty, relics = [] }: Seating = {}) {
    const { dice } = fillCup('seedrandom', '1');
    const started = campaign.start(
      { mode: 'campaign', seed: '1', dice: 'seedrandom', hero, difficulty },
      dice,
    );
    const { known } = campaign.step(started, 'path:forest', dice);
    const trail = [pick(LOWEST, at(known.map, 0).rooms).lane];
    const journey = new Journey({ known: { ...known, trail }, secret: { runes: [2, 3, 4] } }, LOWEST);
    for (const relic of relics) journey.gainRelic(relic);
    this.state = journey.arriveAt({ kind: 'map' });
  }

  get known(): CampaignKnown {
    return this.state.known;
  }

  get hero(): Hero {
    return heroOf(this.known);
  }

  get battle(): Battle {
    if (this.known.stage.kind !== 'battle') throw new Error(`Not in battle, but at ${this.known.stage.kind}`);
    return this.known.stage;
  }

  get queue(): MonsterId[] {
    return this.battle.foes.map(({ id }) => id);
  }

  /** Health lost by the hero. */
  get wounds(): number {
    return this.hero.maxHealth - this.hero.health;
  }

  get log(): string[] {
    return this.events.flatMap((event) => campaign.words(event).map(({ text }) => text));
  }

  foe(place = 0): Foe {
    return at(this.battle.foes, place);
  }

  /** Health lost by a monster. */
  dealt(place = 0): number {
    return this.foe(place).maxHealth - this.foe(place).health;
  }

  option(id: string): Option | undefined {
    return leaves(campaign.view(this.known).menu).find((option) => option.id === id);
  }

  with(changes: Partial<CampaignKnown>): this {
    this.state = { known: { ...this.known, ...changes }, secret: this.state.secret };
    return this;
  }

  withHero(changes: Partial<Hero>): this {
    return this.with({ hero: { ...this.hero, ...changes } });
  }

  withBattle(changes: Partial<Battle>): this {
    return this.with({ stage: { ...this.battle, ...changes } });
  }

  withFoe(changes: Partial<Foe>, place = 0): this {
    return this.withBattle({ foes: this.battle.foes.with(place, { ...this.foe(place), ...changes }) });
  }

  at(stage: Stage): this {
    return this.with({ stage });
  }

  facing(...monsters: MonsterId[]): this {
    this.state = muster(this.state, monsters, 0, this.dice).pause(false);
    return this;
  }

  /** Plays a choice, against a blow of exactly `blow` if one is given. */
  play(choice: string, blow?: number): this {
    if (blow !== undefined) this.withBattle({ blow: { min: blow, max: blow } });
    const steps = settle(campaign, campaign.step(this.state, choice, this.dice), this.dice);
    this.state = at(steps, -1);
    this.events = steps.flatMap(({ events }) => events);
    return this;
  }
}

/** A fight against a monster whose rule does nothing but set its blows, with health to spare. */
export function sparring(seating: Seating = {}, ...behind: MonsterId[]): Table {
  return new Table(seating).facing('goblin-brute', ...behind).withFoe({ health: 200, maxHealth: 200 });
}
