// Makes the docs' pictures from the built game, in a real terminal. The planner bot presses the keys for docs/demo.svg,
// and docs/board.svg is that recording's first frame.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { adviseCampaign } from '../../source/coach/campaign/planner.ts';
import { Game } from '../../source/engine/game.ts';
import { at } from '../../source/engine/lists.ts';
import { FOES_IN_VIEW, type View } from '../../source/engine/view.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { FINISH } from '../../source/modes/campaign/run/battles.ts';
import { currentRoom } from '../../source/modes/campaign/run/map.ts';
import type { CampaignKnown } from '../../source/modes/campaign/run/state.ts';
import { digitsFor } from '../../source/report/options.ts';
import { FRAME_END, KEY, Pty } from '../lib/pty.ts';
import { inScratch } from '../lib/scratch.ts';
import { findSituation, store } from '../lib/situations.ts';
import { recordClassics } from './classics.ts';
import { animate, drawScreen, type Frame } from './svg.ts';

const CHAIN = 3;
/** The chain comes within this many turns, while a newcomer can still read the board. */
const EARLY = 110;
/** How many turns follow the chain. */
const TURNS = 7;
const MS = { shot: 60, mash: 140, battle: 1100, other: 1900 } as const;
/** Longer than any shot of an animation, and the moment after it in which a new screen takes no pick. */
const QUIET_MS = 800;

/**
 * Whether the last turn began on a full board, and mashed through enough of it for the banner. Only an ordinary fight
 * counts, because a boss's board is too busy to learn from.
 */
function hasMashed({ before, turn }: Game): boolean {
  const viewOf = (known: object): View => campaign.view(known as CampaignKnown);
  if (!before || currentRoom(before as CampaignKnown)?.kind !== 'fight') return false;
  const board = viewOf(before);
  if (board.screen !== 'battle' || board.foes.length < FOES_IN_VIEW) return false;
  return turn.beats
    .map(({ known }) => viewOf(known))
    .some((view) => view.screen === 'battle' && (view.chain?.length ?? 0) >= CHAIN);
}

await recordClassics();

const { setup, choices } = findSituation(hasMashed, 'planner', EARLY);
const [lead, mash] = [choices.slice(0, -1), at(choices, -1)];

await inScratch(async (home) => {
  const pty = Pty.game(['continue', store(home, { setup, choices: lead })], { home });
  // The same game, played alongside, tells the bot what the screen tells a player.
  const game = new Game(campaign, setup);
  for (const choice of lead) game.choose(choice);
  const frames: Frame[] = [];
  const capture = (ms: number): void => {
    frames.push({ rows: drawScreen(pty.terminal), ms });
  };
  let shotMs: number = MS.mash;

  async function press(key: string, restMs: number): Promise<void> {
    pty.send(key);
    for (let heard = -1; heard !== pty.output.length; await sleep(QUIET_MS)) heard = pty.output.length;
    capture(restMs);
  }

  async function play(choice: string): Promise<void> {
    const digits = digitsFor(game.view.menu, choice);
    game.choose(choice);
    // Finish is 9 only in plain mode.
    for (const digit of choice === FINISH ? ['f'] : digits)
      await press(digit, game.view.screen === 'battle' ? MS.battle : MS.other);
  }

  await pty.until('q quit');
  await sleep(QUIET_MS);
  // It opens with the cursor on the move, so that the board shows what is about to happen.
  const [digit] = digitsFor(game.view.menu, mash);
  while (!pty.text.includes(`❯ ${digit} `)) await pty.press(KEY.down);
  capture(MS.other);
  pty.terminal.onWriteParsed(() => pty.output.endsWith(FRAME_END) && capture(shotMs));

  await play(mash);
  shotMs = MS.shot;
  while (game.count < choices.length + TURNS && !game.result)
    await play(adviseCampaign(game.known as CampaignKnown).best);
  await press('t', MS.other);
  await pty.kill();

  const svg = animate('A campaign of Monster Masher', frames, pty.terminal);
  writeFileSync(new URL('../../docs/demo.svg', import.meta.url), svg);
  writeFileSync(
    new URL('../../docs/board.svg', import.meta.url),
    animate('A fight in the campaign', frames.slice(0, 1), pty.terminal),
  );
  console.log(
    `docs/demo.svg: seed ${setup.seed} from turn ${choices.length}, ${frames.length} frames, ${Math.round(Buffer.byteLength(svg) / 1024)} KB`,
  );
});
