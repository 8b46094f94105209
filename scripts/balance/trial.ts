import type { BotName } from '../../source/coach/bot.ts';
import { campaignBots } from '../../source/coach/campaign/bots.ts';
import { greedyMove, scorerFor, USUAL_STAKES } from '../../source/coach/campaign/tactics.ts';
import { type Dice, pick } from '../../source/engine/dice.ts';
import { at } from '../../source/engine/lists.ts';
import { withAutomaticSteps } from '../../source/engine/mode.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import type { HeroId } from '../../source/game-setup.ts';
import { legalMoves } from '../../source/modes/campaign/battle/actions.ts';
import { after } from '../../source/modes/campaign/battle/round.ts';
import { Runes } from '../../source/modes/campaign/battle/runes.ts';
import type { Hero, Position } from '../../source/modes/campaign/battle/state.ts';
import { baseOf, moves, relics } from '../../source/modes/campaign/content/catalog.ts';
import type { Build } from '../../source/modes/campaign/content/define.ts';
import { HEROES } from '../../source/modes/campaign/content/heroes.ts';
import { kitOf } from '../../source/modes/campaign/content/kits.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { fightOf } from '../../source/modes/campaign/run/battles.ts';
import { actOf, currentRoom } from '../../source/modes/campaign/run/map.ts';
import { openOffers } from '../../source/modes/campaign/run/offers.ts';
import { bossIn } from '../../source/modes/campaign/run/rooms/boss.ts';
import { offersIn } from '../../source/modes/campaign/run/rules.ts';
import { type CampaignKnown, positionOf } from '../../source/modes/campaign/run/state.ts';
import { type Fighter, plannerMove, sturdy, thrown } from './decisions.ts';
import { type FightRecord, recordChoice } from './fights.ts';
import { rowReader } from './row-reader.ts';
import { type StudiedFight, study } from './study.ts';

/** One run to simulate. */
export interface Trial {
  readonly bot: BotName | 'row reader';
  readonly hero: HeroId;
  /** With none, it is the hero's first. */
  readonly kit?: string;
  readonly difficulty: number;
  readonly seed: number;
  /** What the bot is made to do without. */
  readonly handicap?: 'no reordering' | 'random drafting';
  /** Each of its fights is also played by `greedy` and by `planner` from the same start, to compare them. */
  readonly duels?: boolean;
  /** Each of its turns is looked at closely. */
  readonly studied?: boolean;
}

/** All that the tables need to know of it. */
export interface Outcome {
  readonly trial: Trial;
  won: boolean;
  choices: number;
  roads: string[];
  /** For a loss: the act, counted from 0, and the boss or else the monster that ended it. */
  death: { readonly act: number; readonly foe: string } | null;
  build: Build | null;
  turns: number;
  basicTurns: number;
  /** After the first act: decisions in battle, and the moves that were legal at them. */
  decisions: number;
  legal: number;
  steps: number;
  forks: number;
  camps: string[];
  offered: string[];
  taken: string[];
  /** Each answer to an event, as `event answer`. */
  answers: string[];
  study: StudiedFight[];
  /** Every fight of the run, in order. */
  fought: FightRecord[];
  /** For each reward of a fight after the first act, whether anything was taken. */
  lateRewards: boolean[];
  goldAtWizard: number;
  /** How each fight began, and the health that it cost. */
  fights: { readonly position: Position; readonly greedy: number; readonly planner: number }[];
}

/** The health that a fight costs on real dice, with enough health to see it through and no potion. */
export function healthLost(start: Position, seed: string, choose: Fighter): number {
  const { dice } = seededDice('seedrandom', seed);
  let fight = thrown(sturdy(start), dice);
  fight.runes = new Runes(start).imagined(dice);
  const { health } = fight.hero;
  while (!fight.death && fight.foes.length > 0) {
    const move = choose(fight.asSeen());
    fight = after(fight, move);
  }
  return health - Math.max(0, fight.hero.health);
}

/** The family that most of a hero's drafted moves and relics belong to, a move counting double. */
function buildOf(hero: Hero): Build | null {
  const { id, moves: held, relics: owned } = hero;
  const drafted = held.filter((move) => !kitOf(hero).moves.includes(move));
  const tags = [
    ...[...drafted, ...drafted].map((move) => moves.get(move).build),
    ...owned.map((relic) => relics.get(relic).build),
  ];
  const size = (build: Build): number => tags.filter((tag) => tag === build).length;
  const [first, second] = HEROES[id].builds.toSorted((one, other) => size(other) - size(one));
  return first && second && size(first) > size(second) ? first : null;
}

function reorders(id: string): boolean {
  return moves.find(id)?.reorders ?? ['hooked', 'shoving'].includes(id);
}

/** The same position, without Swap, and with every move or charm that reorders the queue taken out of its slot and of the offers. */
function withoutReordering(known: CampaignKnown): CampaignKnown {
  const { hero, stage } = known;
  if (stage.kind === 'battle') return { ...known, stage: { ...stage, canSwap: false } };
  if (!hero) return known;
  const kept = {
    ...known,
    hero: { ...hero, moves: hero.moves.filter((id, slot) => slot === 0 || !reorders(id)) },
  };
  if (stage.kind === 'reward')
    return { ...kept, stage: { ...stage, prizes: stage.prizes.filter((id) => !reorders(id)) } };
  if (stage.kind !== 'scene') return kept;
  return { ...kept, stage: { ...stage, stock: stage.stock.map((id) => (id && reorders(id) ? null : id)) } };
}

function decide({ bot, handicap, seed }: Trial, known: CampaignKnown, dice: Dice): string {
  const { stage, map } = known;
  // Roads are taken in turn, so that they can be compared.
  if (stage.kind === 'paths') return at(campaign.choices(known), (seed >> (map.length > 0 ? 1 : 0)) % 2);
  if (handicap === 'random drafting' && stage.kind === 'reward') {
    const prize = pick(dice, stage.prizes);
    const ways = campaign.choices(known).filter((id) => id.split(':')[1] === baseOf(prize));
    return ways.length > 0 ? pick(dice, ways) : 'skip';
  }
  return bot === 'row reader' ? rowReader(known) : campaignBots[bot](known, dice);
}

function note(outcome: Outcome, known: CampaignKnown, choice: string): void {
  const { stage, map, trail } = known;
  outcome.choices++;
  if (stage.kind === 'battle') {
    if (outcome.trial.studied) study(outcome.study, known, stage);
    const legal = legalMoves(fightOf(known, stage), false).filter(({ kind }) => kind !== 'guess');
    if (actOf(at(map, trail.length - 1).region) > 0 && stage.quick.length === 0) {
      outcome.decisions++;
      outcome.legal += legal.length;
    }
    if (legal.some((move) => move.choice === choice && !move.quick)) outcome.turns++;
    if (choice === 'attack' || choice === 'defend') outcome.basicTurns++;
  } else if (stage.kind === 'map') {
    // Those to a boss, and to the camp before it, aside.
    if (map.length - trail.length <= 2) return;
    outcome.steps++;
    if (campaign.choices(known).length > 1) outcome.forks++;
  } else if (stage.kind === 'reward') {
    outcome.offered.push(...stage.prizes.map(baseOf));
    outcome.taken.push(...choice.split(':').slice(1, 2));
    if (currentRoom(known)?.kind === 'fight' && actOf(at(map, trail.length - 1).region) > 0)
      outcome.lateRewards.push(choice !== 'skip');
  } else if (stage.kind === 'scene' && stage.scene === 'camp') {
    // What is bought there does not use up the visit.
    const isPurchase = openOffers(offersIn(known)).some(({ id, leaves }) => id === choice && leaves);
    if (!isPurchase) outcome.camps.push(at(choice.split(':'), 0));
  } else if (stage.kind === 'scene' && currentRoom(known)?.kind === 'event')
    outcome.answers.push(`${stage.scene} ${at(choice.split(':'), 0)}`);
}

export function playTrial(trial: Trial): Outcome {
  const { hero, kit, difficulty, handicap } = trial;
  const seed = `${trial.seed}`;
  const { dice } = seededDice('seedrandom', seed);
  const botDice = seededDice('seedrandom', `bot:${seed}`).dice;
  const outcome: Outcome = {
    trial,
    won: false,
    choices: 0,
    roads: [],
    death: null,
    build: null,
    turns: 0,
    basicTurns: 0,
    decisions: 0,
    legal: 0,
    steps: 0,
    forks: 0,
    camps: [],
    offered: [],
    taken: [],
    fights: [],
    answers: [],
    study: [],
    fought: [],
    lateRewards: [],
    goldAtWizard: 0,
  };
  let state = campaign.start({ mode: 'campaign', seed, dice: 'seedrandom', hero, kit, difficulty }, dice);
  while (state.known.stage.kind !== 'ending') {
    const known = handicap === 'no reordering' ? withoutReordering(state.known) : state.known;
    const choice = decide(trial, known, botDice);
    note(outcome, known, choice);
    const steps = withAutomaticSteps(
      campaign,
      campaign.step({ known, secret: state.secret }, choice, dice),
      dice,
    );
    state = at(steps, -1);
    recordChoice(outcome.fought, known, choice, steps);
    const { stage, trail } = state.known;
    if (known.stage.kind === 'map') outcome.goldAtWizard = known.hero?.gold ?? 0;
    if (trial.duels && known.stage.kind === 'map' && stage.kind === 'battle') {
      const position = positionOf(state.known, stage);
      const greedy = healthLost(position, `${seed}:${trail.length}`, (fight) =>
        greedyMove(fight, scorerFor(USUAL_STAKES)),
      );
      outcome.fights.push({
        position,
        greedy,
        planner: healthLost(position, `${seed}:${trail.length}`, plannerMove),
      });
    }
  }
  const { result, death, roads, hero: last } = state.known.stage.epilogue;
  const room = currentRoom(state.known);
  const foe = (room && bossIn(room)?.id) ?? death?.by ?? '';
  return {
    ...outcome,
    won: result === 'won',
    roads: [...roads],
    death: death && { act: roads.length - 1, foe },
    build: buildOf(last),
  };
}
