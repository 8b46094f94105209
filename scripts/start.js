// `npm start`: gets ready, then plays in this same process, so that signals reach the game.
import './ready.js';

// npm runs scripts in the package's folder, but paths and masher.config belong to the user's.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/cli.js', import.meta.url).href);
