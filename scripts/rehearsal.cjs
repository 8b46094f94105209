// Usage: rehearsal.cjs LAUNCHER KEYS [ARGUMENT...]. Runs the game on a pretend terminal, types the keys,
// which must quit it, and then saves the code that V8 compiled on the way.
const { PassThrough, Writable } = require('node:stream');
const tty = require('node:tty');
const v8 = require('node:v8');

const [launcher = '', keys = ''] = process.argv.splice(2, 2);

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
const stdout = Object.assign(new Writable({ write: (_bytes, _encoding, done) => done() }), {
  isTTY: true,
  getColorDepth: () => 8,
});
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
tty.isatty = () => true;
stdin.write(keys);

// V8 refuses a cache that was saved under other flags than a start has.
v8.setFlagsFromString = () => {};

process.on('exit', require(launcher).saveCache);
