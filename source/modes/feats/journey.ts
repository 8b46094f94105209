// Feats of a whole run, which each tell a story.
import { MAX_DIFFICULTY } from '../../game-setup.ts';
import { counted } from '../../text/figures.ts';
import { BASICS } from '../campaign/battle/basics.ts';
import /* defer */ * as regions from '../campaign/content/regions.ts';
import /* defer */ * as map from '../campaign/run/map.ts';
import type { Chronicle } from './chronicle.ts';
import { atLeast, atMost, type Feat, feat, onTheWay, type Progress, potionsIn } from './feat.ts';

const floors = (): number => map.floorCount([]);

function wins({ fights }: Chronicle, room: string): number {
  return fights.filter((fight) => fight.won && fight.room === room).length;
}

function beatsBosses(chronicle: Chronicle, count: number): Progress {
  return onTheWay(
    wins(chronicle, 'boss') >= count,
    chronicle.floor,
    (count * floors()) / regions.ACTS.length,
  );
}

function victory({ won, floor }: Chronicle): Progress {
  return onTheWay(won, floor, floors());
}

/** Progress towards winning without something, such as potions. The run has used `count` of them. */
function winWithout(chronicle: Chronicle, count: number, noun: string): Progress | false {
  if (count === 0) return victory(chronicle);
  return chronicle.won && atMost(0, count, counted(count, noun));
}

function winAt(level: number, chronicle: Chronicle): Progress | false {
  const { difficulty = 0 } = chronicle.setup;
  if (difficulty >= level) return victory(chronicle);
  return chronicle.won && atLeast(level, difficulty, 'levels');
}

function guessesIn({ fights }: Chronicle): string[] {
  return fights.flatMap(({ rounds }) => rounds.flatMap(({ guesses }) => guesses));
}

export const JOURNEY_FEATS: readonly Feat[] = [
  feat('giant-killer', () => ({
    name: 'Giant Killer',
    text: 'Beat a boss.',
    inRun: (chronicle) => beatsBosses(chronicle, 1),
  })),
  feat('pitts-own', () => ({
    name: "Pitt's Own",
    text: 'Beat a boss as the Masher.',
    opens: 'steelworker',
    inRun: (chronicle) => chronicle.hero === 'masher' && beatsBosses(chronicle, 1),
  })),
  feat('an-audience', () => ({
    name: 'An Audience',
    text: 'Stand before The Evil Wizard.',
    inRun: (chronicle) =>
      onTheWay(
        chronicle.fights.some(({ monsters }) => monsters.includes('wizard')),
        chronicle.floor,
        floors(),
      ),
  })),
  feat('daybreak', () => ({
    name: 'Daybreak',
    text: 'Win a run.',
    inRun: (chronicle) => victory(chronicle),
  })),
  feat('hard-road', (level = 5) => ({
    name: 'The Hard Road',
    text: `Win a run at difficulty ${level} or higher.`,
    inRun: (chronicle) => winAt(level, chronicle),
  })),
  feat('top-of-the-ladder', () => ({
    name: 'Top of the Ladder',
    text: `Win a run at difficulty ${MAX_DIFFICULTY}.`,
    inRun: (chronicle) => winAt(MAX_DIFFICULTY, chronicle),
  })),
  feat('a-days-work', () => ({
    name: "A Day's Work",
    text: 'Win a daily run.',
    inRun: (chronicle) => chronicle.setup.daily === true && victory(chronicle),
  })),
  feat('house-rules', (twists = 3, bosses = 2) => ({
    name: 'House Rules',
    text: `Beat ${bosses} bosses with ${twists}+ twists and without Gentle Road.`,
    custom: true,
    inRun(chronicle) {
      const { twists: chosen = [] } = chronicle.setup;
      return chosen.length >= twists && !chosen.includes('gentle-road') && beatsBosses(chronicle, bosses);
    },
  })),
  feat('teetotal', () => ({
    name: 'Teetotal',
    text: 'Win a run without using a potion.',
    inRun: (chronicle) =>
      winWithout(chronicle, potionsIn(chronicle.fights.flatMap(({ rounds }) => rounds)), 'potion'),
  })),
  feat('sleepless', () => ({
    name: 'Sleepless',
    text: 'Win a run without resting at a camp.',
    inRun: (chronicle) => winWithout(chronicle, chronicle.rests, 'rest'),
  })),
  feat('steel-alone', () => ({
    name: 'Steel Alone',
    text: 'Beat the Wizard without naming a rune.',
    inRun: (chronicle) => winWithout(chronicle, guessesIn(chronicle).length, 'rune'),
  })),
  feat('rune-reader', (runes = 3) => ({
    name: 'Rune Reader',
    text: `Break the Wizard's ward ${runes} times before any wrong rune.`,
    inRun(chronicle) {
      return atLeast(runes, [...guessesIn(chronicle), 'wrong'].indexOf('wrong'), 'wards');
    },
  })),
  feat('big-game', (elites = 5) => ({
    name: 'Big Game',
    text: `Beat ${elites} elites in one run.`,
    inRun: (chronicle) => atLeast(elites, wins(chronicle, 'elite'), 'elites'),
  })),
  feat('deep-pockets', (gold = 300) => ({
    name: 'Deep Pockets',
    text: `Hold ${gold} gold at once.`,
    inRun: ({ mostGold }) => atLeast(gold, mostGold, 'gold'),
  })),
  feat('charm-bracelet', (count = 5) => ({
    name: 'Charm Bracelet',
    text: `Hold charms on ${count} moves at once.`,
    inRun: ({ mostCharms }) => atLeast(count, mostCharms, 'charms'),
  })),
  feat('master-of-arms', () => ({
    name: 'Master of Arms',
    text: `Hold ${BASICS.slots} upgraded moves at once.`,
    inRun: ({ mostUpgrades }) => atLeast(BASICS.slots, mostUpgrades, 'moves'),
  })),
];
