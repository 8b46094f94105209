#!/usr/bin/env node
// The build copies this beside each bundle. It starts the bundle from V8's code cache, which saves
// compiling it. Without a cache that fits, the start is only slower.
const { readFileSync, writeFileSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const stem = __filename.replace(/\.js$/, '');
const filename = `${stem}.bundle.js`;
const source = readFileSync(filename, 'latin1');

// V8 loads the whole of a cache, so the classics have a smaller one, which leaves the campaign out.
const isClassic = ['masher', 'adventure'].includes(process.argv[2] ?? '');
const cacheFile = `${stem}${isClassic ? '.classics' : ''}.cache`;

/**
 * The label that is stored after a cache's bytecode. V8 checks little more than the source's length, and would
 * run damaged bytecode. So the label holds the runtime, the bundle's last line, which is its hash, and a checksum.
 * @param {Buffer} bytecode
 * @returns {Buffer}
 */
function labelOf(bytecode) {
  const lastLine = source.slice(source.lastIndexOf('\n'));
  const facts = [process.platform, process.arch, process.versions, lastLine, crc32(bytecode)];
  return Buffer.from(`\n${JSON.stringify(facts)}`);
}

/** @returns {Buffer | undefined} */
function fittingCache() {
  try {
    const cache = readFileSync(cacheFile);
    const bytecode = cache.subarray(0, cache.lastIndexOf('\n'));
    return labelOf(bytecode).equals(cache.subarray(bytecode.length)) ? bytecode : undefined;
  } catch {
    // There is no cache, or this Node is older than 20.15 and has no `crc32`.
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
exports.saveCache = () => {
  const bytecode = script.createCachedData();
  writeFileSync(cacheFile, Buffer.concat([bytecode, labelOf(bytecode)]));
};

script.runInThisContext()(require, pathToFileURL(__filename).href);
