import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSituation, store } from '../scripts/lib/situations.ts';
import { launch } from './support/command.ts';
import { scratch } from './support/scratch.ts';

const BUNDLE = 'dist/cli.bundle.js';

/** Starts the built game, quits at its first screen, and lists the files of source/ that had any code run. */
async function filesRunBy(args, home = scratch()) {
  const coverage = scratch();
  const game = await launch(args, { home, env: { NODE_V8_COVERAGE: coverage } });
  game.send('q');
  await game.exited;
  const [report] = readdirSync(coverage);
  const { functions } = JSON.parse(readFileSync(join(coverage, report), 'utf8')).result.find(({ url }) =>
    url.endsWith(BUNDLE),
  );
  const starts = functions.flatMap(({ ranges: [whole] }) => (whole.count > 0 ? whole.startOffset : []));

  const map = new SourceMap(JSON.parse(readFileSync(`${BUNDLE}.map`, 'utf8')));
  const lineStarts = [...readFileSync(BUNDLE, 'latin1').matchAll(/^/gm)].map(({ index }) => index);
  const sources = starts.map((offset) => {
    const line = lineStarts.findLastIndex((start) => start <= offset);
    return map.findEntry(line, offset - lineStarts[line]).originalSource ?? '';
  });
  return [...new Set(sources.flatMap((source) => /^\.\.\/source\/(.*)/.exec(source)?.[1] ?? []))];
}

/** A file from each part of the game that loads on demand. */
const PARTS = {
  campaign:
    /^modes\/campaign\/(?:run|views|words|content\/(?:catalog|monsters|moves|relics))|^art\/(?:monsters|moves)\//,
  puzzle: /^modes\/puzzle\/(?!lessons\.ts)/,
  masher: /^modes\/masher\/(?:rules|view)/,
  adventure: /^modes\/adventure\/(?:rules|view)/,
  revisions: /^modes\/revisions\/revision-\d+\./,
  compendium: /compendium/,
  planner: /^coach\/campaign\//,
  plain: /^plain\//,
  title: /^ui\/pages\/title/,
  play: /^ui\/pages\/play/,
  'other pages': /^ui\/pages\/(?:history|review|replay|settings|feats|race)/,
};

async function partsRunBy(args, home) {
  const files = await filesRunBy(args, home);
  return Object.keys(PARTS).filter((part) => files.some((file) => PARTS[part].test(file)));
}

test.each([
  [[], ['title']],
  [['masher'], ['masher', 'play']],
  [['adventure'], ['adventure', 'play']],
])('the start %j loads only %j', async (args, parts) => expect(await partsRunBy(args)).toEqual(parts));

test("a campaign's fight loads no other mode and no past revision, and the title that lists it loads no mode", async () => {
  const home = scratch();
  const id = store(
    home,
    findSituation(({ view }) => view.screen === 'battle'),
  );
  expect(await partsRunBy(['continue', id], home)).toEqual(['campaign', 'play']);
  expect(await partsRunBy([], home)).toEqual(['title']);
});
