#!/usr/bin/env node
// The build copies this beside each bundle. It starts the bundle from V8's code cache, which saves
// compiling it. Without a cache that fits, the start is only slower.
const { readFileSync, writeFileSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { gunzipSync, gzipSync } = require('node:zlib');

const stem = __filename.replace(/\.js$/, '');
const [filename, cacheFile] = [`${stem}.bundle.js`, `${stem}.cache`];
const source = readFileSync(filename, 'latin1');

// V8 checks little more than the source's length. So a cache begins with what it was made from: the
// runtime, and the bundle's last line, which holds its hash.
const lastLine = source.slice(source.lastIndexOf('\n'));
const origin = Buffer.from(JSON.stringify([process.platform, process.arch, process.versions, lastLine]));

/** @returns {Buffer | undefined} */
function fittingCache() {
  try {
    const cache = readFileSync(cacheFile);
    if (!origin.equals(cache.subarray(0, origin.length))) return undefined;
    // V8 would run a damaged cache, and crash. It is kept as uncompressed gzip, for that format's checksum.
    return gunzipSync(cache.subarray(origin.length), { chunkSize: cache.length });
  } catch {
    return undefined;
  }
}

/**
 * Makes a crash's stack trace name lines of the source, and not of the bundle.
 * @param {Error} error
 */
function pointToSource(error) {
  try {
    const map = new (require('node:module').SourceMap)(JSON.parse(readFileSync(`${filename}.map`, 'utf8')));
    error.stack = error.stack?.replace(/^ {4}at .*\.bundle\.js:(\d+):(\d+)\)?$/gm, (line, row, column) => {
      const entry = map.findEntry(row - 1, column - 1);
      if (!('originalSource' in entry)) return line;
      const file = entry.originalSource.replace(/^.*node_modules\/|^(?:\.\.\/)+/, '');
      return `    at ${file}:${entry.originalLine + 1}`;
    });
  } catch {
    // With no map, or no trace, the error is shown as it is.
  }
}
process.on('uncaughtExceptionMonitor', pointToSource);

const script = new Script(source, { filename, cachedData: fittingCache() });

/** Keeps all that has been compiled so far. Only the build calls it. */
exports.saveCache = () =>
  writeFileSync(cacheFile, Buffer.concat([origin, gzipSync(script.createCachedData(), { level: 0 })]));

script.runInThisContext()(require, pathToFileURL(__filename).href);
