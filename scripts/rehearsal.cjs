// Usage: rehearsal.cjs LAUNCHER [ARGUMENT...]. Opens the game on a pretend terminal, moves the cursor
// and quits, and then saves the code that V8 compiled on the way.
const { PassThrough, Writable } = require('node:stream');
const v8 = require('node:v8');

const KEYS = '\u001b[B\u001b[Aq';

const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
const stdout = Object.assign(new Writable({ write: (_bytes, _encoding, done) => done() }), {
  isTTY: true,
  getColorDepth: () => 8,
});
Object.defineProperties(process, { stdin: { value: stdin }, stdout: { value: stdout } });
stdin.write(KEYS);

// V8 refuses a cache that was saved under other flags than a start has.
v8.setFlagsFromString = () => {};

const [launcher = ''] = process.argv.splice(2, 1);
process.on('exit', require(launcher).saveCache);
