// Stores the sample games and the words of the released revision, and raises the revision. See
// docs/architecture.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { knownAfter, linesOf, type Turn } from '../source/engine/game.ts';
import { at } from '../source/engine/lists.ts';
import { ABANDON } from '../source/engine/mode.ts';
import { HERO_IDS, MAX_DIFFICULTY, type Setup } from '../source/game-setup.ts';
import { KITS } from '../source/modes/campaign/content/kits.ts';
import { currentRoom } from '../source/modes/campaign/run/map.ts';
import type { CampaignKnown } from '../source/modes/campaign/run/state.ts';
import { CAMPAIGN_WORDS } from '../source/modes/campaign/words/events.ts';
import { MODES } from '../source/modes/index.ts';
import { solutionOf } from '../source/modes/puzzle/solution.ts';
import type { PuzzleKnown } from '../source/modes/puzzle/state.ts';
import { PUZZLE_TABLES, PUZZLE_WORDS } from '../source/modes/puzzle/words.ts';
import { withChanges } from '../source/modes/revisions/book-changes.ts';
import { PAST_REVISIONS, REVISION } from '../source/modes/revisions/index.ts';
import type { Book } from '../source/modes/revisions/past-revision.ts';
import type { Journal } from '../source/storage/journal/reader.ts';
import { MemoryStore } from '../source/storage/memory-store.ts';
import { SavedGame } from '../source/storage/saved-game.ts';
import { changesBetween } from './lib/book-changes.ts';
import { played } from './lib/played.ts';
import { checksumOf, replayFolder } from './lib/replays.ts';

const CODE = 'source/modes/revisions';
const MOST_SEEDS = 100;
const dice = 'seedrandom';
const clock = (): Date => new Date('2027-01-31T12:00Z');

function refuse(reason: string): never {
  console.error(`error: ${reason}`);
  process.exit(1);
}

/** Tries seeds in order, and returns the first run that the `greedy` bot plays to this result. */
function runTo(result: 'won' | 'lost', options: Partial<Setup>): Journal {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = played({ mode: 'campaign', seed: `${seed}`, dice, difficulty: 0, ...options });
    if (run.last.standing.result === result) return run;
  }
  return refuse(`greedy has ${result} none of ${MOST_SEEDS} runs`);
}

/**
 * Names the kind of place where a turn ends, such as `map` or `boss-reward`. Each kind is stored in a shape
 * of its own, so each needs a sample to test an upgrade on.
 */
function placeOf(turn: Turn): string {
  const known = knownAfter(turn) as CampaignKnown;
  const { stage } = known;
  if (!['battle', 'reward', 'scene'].includes(stage.kind)) return stage.kind;
  return `${currentRoom(known)?.kind ?? 'opening'}-${stage.kind}`;
}

/** A puzzle that is played along its solution, and stopped `left` moves before the end. */
function puzzle(options: Partial<Setup>, left = 0): Journal {
  const keeper = { store: new MemoryStore(clock), clock };
  const saved = SavedGame.begin(keeper, { mode: 'puzzle', seed: '20270131', dice, ...options });
  const line = solutionOf(saved.game.known as PuzzleKnown).map(({ move }) => move.choice);
  for (const choice of ['hint', ...line.slice(0, line.length - left)]) saved.choose(choice);
  return saved.recording();
}

/**
 * The sample games, by file name. A winning run is stored as it first reaches each kind of place, and just
 * before it wins.
 */
function samples(): Record<string, Journal> {
  const won = runTo('won', {});
  const places = won.turns.slice(0, -1).map(placeOf);
  const stops = [...new Set(places)].map((place) => [place, played(won.setup, places.indexOf(place))]);
  const { id: kit, hero } = at(KITS, -1);
  const run: Setup = { mode: 'campaign', seed: '20270131', dice, difficulty: 0 };
  return {
    ...Object.fromEntries(stops),
    wizard: played(won.setup, places.length - 1),
    won,
    lost: runTo('lost', { difficulty: MAX_DIFFICULTY }),
    abandoned: played({ ...run, hero, kit, twists: ['blood-moon', 'gentle-road'] }, 30, ABANDON),
    daily: played({ ...run, daily: true }, 12),
    ...Object.fromEntries(HERO_IDS.map((id) => [`hero-${id}`, played({ ...run, seed: '7', hero: id }, 12)])),
    'puzzle-unfinished': puzzle({ turns: 4 }, 1),
    'puzzle-daily': puzzle({ turns: 4, daily: true, streak: 3 }),
    'lesson-solved': puzzle({ seed: '0', lesson: 2 }),
  };
}

const folder = replayFolder(REVISION);
const name = `REVISION_${REVISION}`;
const own = `${CODE}/revision-${REVISION}.ts`;
const changesFile = `${CODE}/revision-${REVISION}.json`;
const catalogue = (revision: number): string => `test/seeds/revision-${revision}`;

const taken = [folder, changesFile, own, catalogue(REVISION + 1)].find((path) => existsSync(path));
if (taken) refuse(`${taken} is already there, and a past revision is never made again`);
// Asking for a clean tree also keeps a second run of this script from raising the revision twice.
if (spawnSync('git', ['status', '--porcelain'], { encoding: 'utf8' }).stdout)
  refuse('there are changes that are not committed, and only the released rules may be frozen');

const games = samples();
mkdirSync(folder);
for (const [file, { setup, turns, text }] of Object.entries(games)) {
  const log = turns.flatMap(({ beats }) => linesOf(MODES[setup.mode], beats));
  writeFileSync(`${folder}/${file}.jsonl`, text);
  writeFileSync(`${folder}/${file}.log`, log.map((line) => `${line.text}\n`).join(''));
}
const book: Book = { campaign: CAMPAIGN_WORDS, puzzle: PUZZLE_WORDS, tables: PUZZLE_TABLES };
const previous = at(PAST_REVISIONS, -1)().book;
// The round trip through JSON drops the fields that are undefined, as the stored books do.
const changes = changesBetween(previous, JSON.parse(JSON.stringify(book)));
writeFileSync(changesFile, `${JSON.stringify(changes, null, 1)}\n`);
writeFileSync(`${folder}/checksum`, checksumOf(REVISION, withChanges(previous, changes)));

writeFileSync(
  own,
  `import { withChanges } from './book-changes.ts';
import type { PastRevision } from './past-revision.ts';
import { REVISION_${REVISION - 1} } from './revision-${REVISION - 1}.ts';
import changes from './revision-${REVISION}.json' with { type: 'json' };

export const ${name}: PastRevision = { book: withChanges(REVISION_${REVISION - 1}.book, changes), upgrade: {} };
`,
);
const index = readFileSync(`${CODE}/index.ts`, 'utf8')
  .replace(
    `revision-${REVISION - 1}.ts';\n`,
    `$&import /* defer */ * as revision${REVISION} from './revision-${REVISION}.ts';\n`,
  )
  .replace(/(PAST_REVISIONS:.*?),?\s*\];/s, `$1, () => revision${REVISION}.${name}];`);
writeFileSync(`${CODE}/index.ts`, index);
// No rule has changed yet, so the catalogue of what the seeds play holds for the new revision too.
renameSync(catalogue(REVISION), catalogue(REVISION + 1));

console.log(
  `Kept ${Object.keys(games).length} games in ${folder}, and the words that changed in ${changesFile}`,
);
console.log(`The revision is now ${REVISION + 1}. If a stored shape changes, write its upgrade in ${own}`);
