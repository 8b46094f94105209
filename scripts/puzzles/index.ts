// Checks the puzzles of seeds 1 to 200 at each length, or to the number given: npm run puzzles -- 20
import { parseWhole } from '../../source/config/values.ts';
import { PUZZLE_TURNS } from '../../source/game-setup.ts';
import { ideaOf } from '../../source/modes/puzzle/ideas.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { faultsOf, puzzleFor } from './check.ts';

const seeds = parseWhole(process.argv[2] ?? '200', 1, 1_000_000);
if (seeds === undefined) {
  console.error('error: expected a number of seeds');
  process.exit(2);
}

function countsText(names: readonly string[]): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `${name} ${names.filter((other) => other === name).length}`)
    .join(', ');
}

for (let turns: number = PUZZLE_TURNS.min; turns <= PUZZLE_TURNS.max; turns++) {
  const heroes: string[] = [];
  const ideas: string[] = [];
  const moves = new Set<string>();
  let sound = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const state = puzzleFor(`${seed}`, turns);
    const faults = faultsOf(state);
    if (faults.length === 0) sound++;
    else console.error(`puzzle --seed ${seed} --turns ${turns}: ${faults.join(', ')}`);
    const line = solutionOf(state.known);
    heroes.push(state.known.position.hero.id);
    ideas.push(ideaOf(line) ?? 'none');
    for (const { move } of line) moves.add(move.id.replace('+', ''));
  }
  if (sound < seeds) process.exitCode = 1;
  console.log(`${turns} turns: ${sound} of ${seeds} are sound, and their lines use ${moves.size} moves`);
  console.log(`  Heroes: ${countsText(heroes)}\n  Ideas: ${countsText(ideas)}`);
}
