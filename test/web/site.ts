import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

/** Four games that a release exported. */
export const RELEASED = resolve('test/fixtures/saves-1/saves.gz');

/** Writes the page to a disk, and returns its address. */
export function writePage() {
  const home = scratch();
  run(['web'], { home });
  return pathToFileURL(join(home, 'monster-masher.html')).href;
}

/** Puts the page on a static host, and returns its address. Any other path there is another site. */
export async function serve() {
  const page = readFileSync(new URL(writePage()));
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', 'text/html').end(url === '/game/' ? page : '<title>Elsewhere</title>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/game/`;
}

/** Serves the page up to the start of the game's script. `finish` sends the rest, for the latest request. */
export async function serveSlowly() {
  const page = readFileSync(new URL(writePage()));
  const pause = page.indexOf('id="game">') + 2000;
  let latest: ServerResponse | undefined;
  const server = createServer((_, response) => {
    latest = response;
    response.setHeader('content-type', 'text/html').write(page.subarray(0, pause));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    finish: () => latest.end(page.subarray(pause)),
  };
}

/** Runs in the page, and reads all of one of IndexedDB's stores. */
export function readStored(name) {
  return new Promise((answer) => {
    indexedDB.open('monster-masher').onsuccess = ({ target: { result: database } }) => {
      database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => answer(target.result);
      database.close();
    };
  });
}
