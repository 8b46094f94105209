// Installs and builds whatever is missing or stale, and nothing else. It needs only Node and npm.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Contents, not times: a checkout or a copy can make an old file look new, and a new one old.
 * @param {readonly string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(root, path);
    if (!statSync(full).isDirectory()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @returns {string | undefined}
 */
function readStamp(stamp) {
  return existsSync(stamp) ? readFileSync(stamp, 'utf8') : undefined;
}

/**
 * Whether the packages in place are the locked ones, whoever installed them.
 * @returns {boolean}
 */
function isInstalled() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    return JSON.parse(readStamp(join(root, folder, 'package.json')) ?? '{}').version === version;
  });
}

function install() {
  process.stderr.write('Installing packages...\n');
  // During `npm install -g` or `npm pack --dry-run`, these would send the packages elsewhere.
  const inherited = /^npm_config_(?:global|prefix|location|dry_run|omit|production|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // The game's own input and output may be pipes, so npm gets neither.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    process.stderr.write('The packages could not be installed; npm says why above.\n');
    process.exit(1);
  }
}

/** Says so in one line, where an old Node would die of a SyntaxError in someone else's file. */
function refuseOldNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // Vite, under the tests, sets the higher bar.
  const testing = process.env.npm_lifecycle_event === 'test';
  const fit = testing
    ? major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)
    : major >= 20;
  if (fit) return;
  const need = testing ? 'the tests need Node 20.19, or 22.12 or later' : 'the game needs Node 20 or later';
  process.stderr.write(`error: ${need}, found ${process.versions.node}\n`);
  process.exit(1);
}

refuseOldNode();
if (!isInstalled()) install();

const dist = join(root, 'dist');
const stamp = join(dist, '.fingerprint');
const wanted = fingerprint([
  'source',
  'scripts/build.js',
  'scripts/build-page.js',
  'scripts/build-plugins.js',
  'scripts/launcher.cjs',
  'scripts/rehearsal.cjs',
  'scripts/notices',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
]);
if (readStamp(stamp) !== wanted || !existsSync(join(dist, 'cli.js'))) {
  const { bundleGame } = await import('./build.js');
  await rm(dist, { recursive: true, force: true });
  await bundleGame(dist);
  writeFileSync(stamp, wanted);
}
