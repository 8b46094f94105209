// Makes docs/demo.svg: the built game in a real terminal, with the planner bot pressing the keys.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { adviseCampaign } from '../../source/coach/campaign/planner.ts';
import { Game } from '../../source/engine/game.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import type { CampaignKnown } from '../../source/modes/campaign/run/state.ts';
import { digitsFor } from '../../source/report/options.ts';
import { FRAME_END, Pty } from '../lib/pty.ts';
import { inScratch } from '../lib/scratch.ts';
import { animate, drawScreen, type Frame } from './svg.ts';

const SEED = '3';
const OPENING = ['hero:paladin', 'path:forest'];
const TURNS = 24;
const MS = { shot: 60, battle: 1100, other: 1900 } as const;
/** Longer than any animation, and the moment after it in which a new screen takes no pick. */
const SETTLE_MS = 1200;

await inScratch(async (home) => {
  const pty = Pty.game(['--seed', SEED], { home });
  // The same game, played alongside, tells the bot what the screen tells a player.
  const game = new Game(campaign, { mode: 'campaign', seed: SEED, dice: 'seedrandom', difficulty: 0 });
  const frames: Frame[] = [];
  const capture = (ms: number): void => {
    frames.push({ rows: drawScreen(pty.terminal), ms });
  };
  await pty.until('q quit');
  capture(MS.other);
  pty.terminal.onWriteParsed(() => pty.output.endsWith(FRAME_END) && capture(MS.shot));

  async function press(key: string): Promise<void> {
    pty.send(key);
    await sleep(SETTLE_MS);
    capture(game.view.screen === 'battle' ? MS.battle : MS.other);
  }

  await press('1');
  while (game.count < TURNS && !game.result) {
    const choice = OPENING[game.count] ?? adviseCampaign(game.known as CampaignKnown).best;
    const digits = digitsFor(game.view.menu, choice);
    game.choose(choice);
    for (const digit of digits) await press(digit);
  }
  await pty.kill();

  const svg = animate(frames, pty.terminal);
  writeFileSync(new URL('../../docs/demo.svg', import.meta.url), svg);
  console.log(`docs/demo.svg: ${frames.length} frames, ${Math.round(Buffer.byteLength(svg) / 1024)} KB`);
});
