// Feats of one fight, which each teach a way to play.

import { counted } from '../../text/figures.ts';
import /* defer */ * as catalog from '../campaign/content/catalog.ts';
import type { Fight, Hit, Round } from './chronicle.ts';
import { atLeast, atMost, type Feat, feat, type Progress, potionsIn } from './feat.ts';

const isMonster = (id: string): boolean => catalog.monsters.find(id) !== undefined;
const isBoss = (id: string): boolean => catalog.monsters.find(id)?.rank === 'boss';
const isMove = ({ kind }: Hit): boolean => kind === 'move';
/** What dealt a hit. A mash is stored under the move or status that began it, but counts as its own source. */
const sourceOf = ({ by, kind }: Hit): string => (kind === 'mash' ? kind : by);

function hitsIn(rounds: readonly Round[], counts: (hit: Hit) => boolean): Hit[] {
  return rounds.flatMap(({ hits }) => hits.filter(counts));
}

function kills(rounds: readonly Round[], counts: (hit: Hit) => boolean): number {
  return hitsIn(rounds, (hit) => hit.kills && counts(hit)).length;
}

function most<Item>(items: readonly Item[], size: (item: Item) => number): number {
  return items.reduce((largest, item) => Math.max(largest, size(item)), 0);
}

function hardest(goal: number, { rounds }: Fight, counts: (hit: Hit) => boolean): Progress {
  return atLeast(
    goal,
    most(hitsIn(rounds, counts), ({ damage }) => damage),
    'damage',
  );
}

function beats(room: string, fight: Fight): boolean {
  return fight.won && fight.room === room;
}

function unhurt({ rounds }: Fight): Progress {
  const lost = rounds.reduce((sum, { taken }) => sum + taken, 0);
  return atMost(0, lost, `${lost} health lost`, 8);
}

function longestRun<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  let [run, longest] = [0, 0];
  for (const item of items) {
    run = counts(item) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export const FIGHTING_FEATS: readonly Feat[] = [
  feat('quick-hands', (hits = 5) => ({
    name: 'Quick Hands',
    text: `Land ${hits} hits with your moves in one round.`,
    opens: 'knife-thrower',
    inFight: ({ rounds }) =>
      atLeast(
        hits,
        most(rounds, (round) => round.hits.filter(isMove).length),
        'hits',
      ),
  })),
  feat('friendly-fire', (fallen = 2) => ({
    name: 'Friendly Fire',
    text: `Have monsters kill ${fallen} other monsters in one fight.`,
    opens: 'puppeteer',
    inFight: ({ rounds }) =>
      atLeast(
        fallen,
        kills(rounds, (hit) => isMonster(sourceOf(hit))),
        'monsters',
      ),
  })),
  feat('stone-wall', (damage = 25) => ({
    name: 'Stone Wall',
    text: `Block ${damage} damage in one round.`,
    opens: 'bulwark',
    inFight: ({ rounds }) =>
      atLeast(
        damage,
        most(rounds, ({ blocked }) => blocked),
        'blocked',
      ),
  })),
  feat('bonfire', (fallen = 2) => ({
    name: 'Bonfire',
    text: `Let Burn finish ${fallen} monsters in one fight.`,
    opens: 'torchbearer',
    inFight: ({ rounds }) =>
      atLeast(
        fallen,
        kills(rounds, (hit) => sourceOf(hit) === 'burn'),
        'monsters',
      ),
  })),
  feat('not-a-scratch', () => ({
    name: 'Not a Scratch',
    text: 'Beat an elite without losing any health.',
    opens: 'iron-shirt',
    inFight: (fight) => beats('elite', fight) && unhurt(fight),
  })),
  feat('last-orders', (drinks = 3) => ({
    name: 'Last Orders',
    text: `Use ${drinks} potions in one fight, and win it.`,
    opens: 'drunken-master',
    inFight: ({ won, rounds }) => won && atLeast(drinks, potionsIn(rounds), 'potions'),
  })),
  feat('snake-eyes', (fallen = 2) => ({
    name: 'Snake Eyes',
    text: `Kill ${fallen} monsters in one fight with moves made on a 1.`,
    opens: 'gambler',
    inFight: ({ rounds }) =>
      atLeast(
        fallen,
        kills(rounds, (hit) => isMove(hit) && hit.die === 1),
        'monsters',
      ),
  })),
  feat('four-in-a-row', (length = 4) => ({
    name: 'Four in a Row',
    text: `Send one hit through ${length} monsters by mashing.`,
    inFight: ({ rounds }) =>
      atLeast(
        length,
        most(rounds, ({ chain }) => chain),
        'monsters',
      ),
  })),
  feat('overkill', (damage = 70) => ({
    name: 'Overkill',
    text: `Mash ${damage} damage from one monster into the next.`,
    inFight: (fight) => hardest(damage, fight, ({ kind }) => kind === 'mash'),
  })),
  feat('haymaker', (damage = 120) => ({
    name: 'Haymaker',
    text: `Deal ${damage} with one hit of a move.`,
    inFight: (fight) => hardest(damage, fight, isMove),
  })),
  feat('clean-sweep', (fallen = 4) => ({
    name: 'Clean Sweep',
    text: `Kill ${fallen} monsters in one round.`,
    inFight: ({ rounds }) =>
      atLeast(
        fallen,
        most(rounds, (round) => kills([round], () => true)),
        'monsters',
      ),
  })),
  feat('blitz', (limit = 4) => ({
    name: 'Blitz',
    text: `Beat a boss within ${limit} rounds.`,
    inFight: (fight) =>
      beats('boss', fight) && atMost(limit, fight.rounds.length, counted(fight.rounds.length, 'round')),
  })),
  feat('pacifist', () => ({
    name: 'Pacifist',
    text: "Win a fight in which no move hits but Defend's jab.",
    inFight({ won, rounds }) {
      const { length } = hitsIn(rounds, (hit) => isMove(hit) && hit.by !== 'defend');
      return won && atMost(0, length, counted(length, 'other hit'));
    },
  })),
  feat('no-guard', () => ({
    name: 'No Guard',
    text: 'Beat a boss without playing Defend.',
    inFight(fight) {
      const { length } = fight.rounds.filter(({ moves }) => moves.includes('defend'));
      return beats('boss', fight) && atMost(0, length, counted(length, 'Defend'));
    },
  })),
  feat('flawless', () => ({
    name: 'Flawless',
    text: 'Beat a boss without losing any health.',
    inFight: (fight) => beats('boss', fight) && unhurt(fight),
  })),
  feat('by-a-thread', (limit = 3) => ({
    name: 'By a Thread',
    text: `Win a fight with ${limit} health or less.`,
    inFight: ({ won, health }) => won && atMost(limit, health, `${health} health left`, 3),
  })),
  feat('palace-coup', () => ({
    name: 'Palace Coup',
    text: 'Let a boss kill one of the monsters on its own side.',
    custom: true,
    inFight: ({ rounds }) =>
      atLeast(
        1,
        kills(rounds, (hit) => isBoss(sourceOf(hit)) && !isBoss(hit.target)),
        'monster',
      ),
  })),
  feat('regicide', () => ({
    name: 'Regicide',
    text: 'Finish a boss with a mash.',
    inFight: ({ rounds }) =>
      atLeast(
        1,
        kills(rounds, ({ kind, target }) => kind === 'mash' && isBoss(target)),
        'boss',
      ),
  })),
  feat('back-row-first', (fallen = 3) => ({
    name: 'Back Row First',
    text: `Kill ${fallen} monsters behind the front with moves, in one fight.`,
    inFight: ({ rounds }) =>
      atLeast(
        fallen,
        kills(rounds, (hit) => isMove(hit) && hit.behind),
        'monsters',
      ),
  })),
  feat('slow-death', (damage = 20) => ({
    name: 'Slow Death',
    text: `Have Poison take ${damage} off one monster at once.`,
    inFight: (fight) => hardest(damage, fight, (hit) => sourceOf(hit) === 'poison'),
  })),
  feat('prickly', () => ({
    name: 'Prickly',
    text: 'Let a monster die on your Thorns.',
    inFight: ({ rounds }) =>
      atLeast(
        1,
        kills(rounds, (hit) => sourceOf(hit) === 'thorns'),
        'monster',
      ),
  })),
  feat('heckler', (chants = 2) => ({
    name: 'Heckler',
    text: `Break ${chants} chants in one fight.`,
    inFight: ({ rounds }) =>
      atLeast(chants, rounds.filter(({ lostBlows }) => lostBlows.includes(null)).length, 'chants'),
  })),
  feat('wait-your-turn', (blows = 4) => ({
    name: 'Wait Your Turn',
    text: `Dodge or stun away ${blows} blows in one fight.`,
    inFight: ({ rounds }) =>
      atLeast(blows, rounds.flatMap(({ lostBlows }) => lostBlows.filter(Boolean)).length, 'blows'),
  })),
  feat('hot-streak', (sixes = 4) => ({
    name: 'Hot Streak',
    text: `End ${sixes} turns in a row on a 6.`,
    inFight: ({ rounds }) =>
      atLeast(
        sixes,
        longestRun(rounds, ({ endedOn }) => endedOn === 6),
        'sixes',
      ),
  })),
  feat('bait-and-switch', (times = 3) => ({
    name: 'Bait and Switch',
    text: `Swap and kill in the same round, ${times} times in one fight.`,
    inFight: ({ rounds }) =>
      atLeast(
        times,
        rounds.filter((round) => round.moves.includes('swap') && kills([round], () => true) > 0).length,
        'rounds',
      ),
  })),
  feat('works-like-a-charm', (fallen = 5) => ({
    name: 'Like a Charm',
    text: `Kill ${fallen} monsters in one fight with moves that hold charms.`,
    inFight: ({ rounds, charmed }) =>
      atLeast(
        fallen,
        kills(rounds, ({ by }) => charmed.includes(catalog.baseOf(by))),
        'monsters',
      ),
  })),
  feat('stop-thief', () => ({
    name: 'Stop, Thief!',
    text: 'Kill a Goblin Thief after one has robbed you.',
    custom: true,
    inFight({ rounds }) {
      const robbed = rounds.findIndex(({ tricks }) => tricks.includes('goblin-thief'));
      const caught =
        robbed >= 0 && kills(rounds.slice(robbed), ({ target }) => target === 'goblin-thief') > 0;
      return robbed >= 0 && atMost(0, caught ? 0 : 1, 'it got away');
    },
  })),
  feat('stay-down', (skeletons = 2) => ({
    name: 'Stay Down',
    text: `Win a fight against ${skeletons} Skeletons, and let none get up again.`,
    inFight({ won, rounds }) {
      const { length } = rounds.flatMap(({ tricks }) => tricks.filter((id) => id === 'skeleton'));
      const enough = kills(rounds, ({ target }) => target === 'skeleton') >= skeletons;
      return won && enough && atMost(0, length, `${length} got up`);
    },
  })),
];
