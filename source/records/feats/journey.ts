// Feats of a whole run, which each tell a story.
import { MAX_DIFFICULTY } from '../../game-setup.ts';
import { BASICS } from '../../modes/campaign/battle/basics.ts';
import { ACTS } from '../../modes/campaign/content/regions.ts';
import { floorCount } from '../../modes/campaign/run/map.ts';
import { counted } from '../../text/figures.ts';
import { atLeast, atMost, type Feat, feat, onTheWay, type Progress, potionsIn } from './feat.ts';
import type { Story } from './story.ts';

const FLOORS = floorCount([]);

function wins({ fights }: Story, room: string): number {
  return fights.filter((fight) => fight.won && fight.room === room).length;
}

function beatsBosses(story: Story, count: number): Progress {
  return onTheWay(wins(story, 'boss') >= count, story.floor, (count * FLOORS) / ACTS.length);
}

function victory({ won, floor }: Story): Progress {
  return onTheWay(won, floor, FLOORS);
}

/** For a run that must be won without something, of which it has had `count`. */
function winWithout(story: Story, count: number, noun: string): Progress | false {
  if (count === 0) return victory(story);
  return story.won && atMost(0, count, counted(count, noun));
}

function winAt(level: number, story: Story): Progress | false {
  const { difficulty = 0 } = story.setup;
  if (difficulty >= level) return victory(story);
  return story.won && atLeast(level, difficulty, 'levels');
}

function guessesIn({ fights }: Story): string[] {
  return fights.flatMap(({ rounds }) => rounds.flatMap(({ guesses }) => guesses));
}

export const JOURNEY_FEATS: readonly Feat[] = [
  feat('giant-killer', () => ({
    name: 'Giant Killer',
    text: 'Beat a boss.',
    inRun: (story) => beatsBosses(story, 1),
  })),
  feat('pitts-own', () => ({
    name: "Pitt's Own",
    text: 'Beat a boss as the Masher.',
    opens: 'steelworker',
    inRun: (story) => story.hero === 'masher' && beatsBosses(story, 1),
  })),
  feat('an-audience', () => ({
    name: 'An Audience',
    text: 'Stand before The Evil Wizard.',
    inRun: (story) =>
      onTheWay(
        story.fights.some(({ monsters }) => monsters.includes('wizard')),
        story.floor,
        FLOORS,
      ),
  })),
  feat('daybreak', () => ({
    name: 'Daybreak',
    text: 'Win a run.',
    inRun: (story) => victory(story),
  })),
  feat('hard-road', (level = 5) => ({
    name: 'The Hard Road',
    text: `Win a run at difficulty ${level} or higher.`,
    inRun: (story) => winAt(level, story),
  })),
  feat('top-of-the-ladder', () => ({
    name: 'Top of the Ladder',
    text: `Win a run at difficulty ${MAX_DIFFICULTY}.`,
    inRun: (story) => winAt(MAX_DIFFICULTY, story),
  })),
  feat('a-days-work', () => ({
    name: "A Day's Work",
    text: 'Win a daily run.',
    inRun: (story) => story.setup.daily === true && victory(story),
  })),
  feat('house-rules', (twists = 3, bosses = 2) => ({
    name: 'House Rules',
    text: `Beat ${bosses} bosses under ${twists} twists or more, and no Gentle Road.`,
    custom: true,
    inRun(story) {
      const { twists: chosen = [] } = story.setup;
      return chosen.length >= twists && !chosen.includes('gentle-road') && beatsBosses(story, bosses);
    },
  })),
  feat('teetotal', () => ({
    name: 'Teetotal',
    text: 'Win a run without using a potion.',
    inRun: (story) => winWithout(story, potionsIn(story.fights.flatMap(({ rounds }) => rounds)), 'potion'),
  })),
  feat('sleepless', () => ({
    name: 'Sleepless',
    text: 'Win a run without resting at a camp.',
    inRun: (story) => winWithout(story, story.rests, 'rest'),
  })),
  feat('steel-alone', () => ({
    name: 'Steel Alone',
    text: 'Beat the Wizard without naming a rune.',
    inRun: (story) => winWithout(story, guessesIn(story).length, 'rune'),
  })),
  feat('rune-reader', (runes = 3) => ({
    name: 'Rune Reader',
    text: `Break the Wizard's ward ${runes} times before any wrong rune.`,
    inRun(story) {
      return atLeast(runes, [...guessesIn(story), 'wrong'].indexOf('wrong'), 'wards');
    },
  })),
  feat('big-game', (elites = 5) => ({
    name: 'Big Game',
    text: `Beat ${elites} elites in one run.`,
    inRun: (story) => atLeast(elites, wins(story, 'elite'), 'elites'),
  })),
  feat('deep-pockets', (gold = 300) => ({
    name: 'Deep Pockets',
    text: `Hold ${gold} gold at once.`,
    inRun: ({ mostGold }) => atLeast(gold, mostGold, 'gold'),
  })),
  feat('master-of-arms', () => ({
    name: 'Master of Arms',
    text: `Hold ${BASICS.slots} upgraded moves at once.`,
    inRun: ({ mostUpgrades }) => atLeast(BASICS.slots, mostUpgrades, 'moves'),
  })),
];
