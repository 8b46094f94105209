// Writes down the words of today's revision, before its rules are changed. See docs/architecture.md.
import { existsSync, writeFileSync } from 'node:fs';
import { CAMPAIGN_WORDS } from '../source/modes/campaign/views/words.ts';
import { MODES } from '../source/modes/index.ts';
import { PUZZLE_TABLES, PUZZLE_WORDS } from '../source/modes/puzzle/words.ts';
import type { Book } from '../source/modes/revisions/past-revision.ts';

const file = `source/modes/revisions/revision-${MODES.campaign.revision}.json`;
const book: Book = { campaign: CAMPAIGN_WORDS, puzzle: PUZZLE_WORDS, tables: PUZZLE_TABLES };

if (existsSync(file)) {
  console.error(`error: ${file} is already there, and a past revision is never made again`);
  process.exit(1);
}
writeFileSync(file, `${JSON.stringify(book, null, 1)}\n`);
console.log(`Wrote ${file}`);
