// Runs the built command afresh for each request, on a stand-in for its process.
const { EventEmitter } = require('node:events');
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { Readable, Writable } = require('node:stream');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');
const { workerData } = require('node:worker_threads');

const { cli, port, answered } = workerData;
const filename = cli.replace(/\.js$/, '.bundle.js');
const withProcess = new Script(`(process) => ${readFileSync(filename, 'latin1')}`, {
  filename,
}).runInThisContext();
const load = createRequire(cli);

async function runCommand({ args, input, env, home }) {
  const written = { stdout: '', stderr: '' };
  const stream = (name) =>
    new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        done();
      },
    });
  const { pid, platform, versions, execPath, kill, nextTick } = process;
  const standIn = Object.assign(new EventEmitter(), {
    pid,
    platform,
    versions,
    execPath,
    kill,
    nextTick,
    env,
    argv: [execPath, cli, ...args],
    execArgv: [],
    cwd: () => home,
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  });
  await withProcess(standIn)(
    (name) => (name === 'node:process' ? standIn : load(name)),
    pathToFileURL(cli).href,
  );
  standIn.emit('exit');
  return { status: standIn.exitCode ?? 0, ...written };
}

function answer(result) {
  port.postMessage(result);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

const crash = (error) => answer({ crash: `${error?.stack ?? error}` });
process.on('uncaughtException', crash);
port.on('message', (request) => runCommand(request).then(answer, crash));
