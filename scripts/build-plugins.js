// The esbuild plugins that the command and the web page share, apart from Ink's swaps.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const DEFERRED_IMPORT = /^import \/\* defer \*\/ \* as (\w+) from ('[^']+');$/gm;

/**
 * Makes a marked import wait until one of its members is read. "Loading" in docs/architecture.md explains the mark.
 * esbuild evaluates a module that is named by `require` only when that call runs.
 * @type {import('esbuild').Plugin}
 */
export const deferredImports = {
  name: 'deferred-imports',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]source[\\/].*\.tsx?$/ }, ({ path }) => ({
      // The new code stays on the import's line, so that a crash's stack trace still names the right lines.
      contents: readFileSync(path, 'utf8').replace(
        DEFERRED_IMPORT,
        'const $1 = new Proxy({}, { get: (held, name) => (held.module ??= require($2))[name] });',
      ),
      loader: path.endsWith('x') ? 'tsx' : 'ts',
    }));
  },
};

const NO_DEVTOOLS = `
  function devtools() {
    throw new Error('react-devtools-core is not bundled');
  }`;

const YOGA_LOADER = 'yoga-wasm-base64-esm.js';
const YOGA_WASM = /(?<="data:application\/octet-stream;base64,)[^"]+/;

/** Stands in for Yoga's index. `instantiateWasm` is Emscripten's hook for a program that compiles the wasm itself. */
const YOGA_INDEX = `
  import wasm from 'yoga.wasm';
  import loadYoga from '../binaries/${YOGA_LOADER}';
  import wrapAssembly from './wrapAssembly.js';
  const yoga = {
    instantiateWasm(imports, receive) {
      receive(new WebAssembly.Instance(new WebAssembly.Module(wasm), imports));
    },
  };
  loadYoga(yoga);
  export default wrapAssembly(yoga);
  export * from './generated/YGEnums.js';`;

/**
 * Takes the top-level `await`s out of Ink and out of Yoga, its layout engine. A module that waits cannot be
 * deferred, and neither can any module that imports it, which would be every page.
 * @type {import('esbuild').Plugin}
 */
export const inkAtOnce = {
  name: 'ink-at-once',
  setup(bundler) {
    // Ink waits only to load React's developer tools, which are not bundled.
    bundler.onLoad({ filter: /ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace(/await (?:import\('\.\/devtools\.js'\)|loadPackageJson\(\))/g, 'devtools()')
        .concat(NO_DEVTOOLS),
    }));
    bundler.onLoad({ filter: /yoga-layout[\\/]dist[\\/]src[\\/]index\.js$/ }, () => ({
      contents: YOGA_INDEX,
    }));
    bundler.onResolve({ filter: /^yoga\.wasm$/ }, ({ path, importer }) => ({
      path,
      namespace: 'yoga',
      pluginData: join(dirname(importer), '../binaries', YOGA_LOADER),
    }));
    bundler.onLoad({ filter: /./, namespace: 'yoga' }, ({ pluginData: loader }) => ({
      contents: Buffer.from(YOGA_WASM.exec(readFileSync(loader, 'utf8'))?.[0] ?? '', 'base64'),
      loader: 'binary',
    }));
    // The loader's own copy of the wasm would never be read.
    bundler.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(YOGA_WASM, ''),
    }));
  },
};
