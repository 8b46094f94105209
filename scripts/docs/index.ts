// Rewrites the tables in docs/ from the game's own data.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { withFreshTables } from './tables.ts';

const docs = new URL('../../docs/', import.meta.url);
for (const name of readdirSync(docs).filter((file) => file.endsWith('.md'))) {
  const page = new URL(name, docs);
  writeFileSync(page, withFreshTables(readFileSync(page, 'utf8')));
}
