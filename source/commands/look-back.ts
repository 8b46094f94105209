import { review as reviewGame } from '../coach/review.ts';
import { parseWhole } from '../config/values.ts';
import { Refusal } from '../engine/refusal.ts';
import type { ModeId } from '../game-setup.ts';
import { agreesToLook } from '../plain/openings.ts';
import { stepThrough } from '../plain/replay.ts';
import { transcript } from '../plain/transcript.ts';
import { graph, graphTitle, spokenGraph } from '../report/charts.ts';
import { spoilerLines } from '../report/notices.ts';
import { raceResultLines } from '../report/result.ts';
import { mistakeLines, mistakes, mistakesHeading, reviewSeries } from '../report/reviews.ts';
import { SHARED_ID } from '../share/code.ts';
import { findCode, holdsCode } from '../share/envelope.ts';
import { checkPractice } from '../storage/journal/practice.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { admit, spoilerIn } from '../storage/spoilers.ts';
import { asArgument, commandName } from '../text/command-name.ts';
import { counted } from '../text/figures.ts';
import { quote } from '../text/outside.ts';
import { machine, typing } from './machine.ts';
import { openNamed } from './named-game.ts';
import { openScreen } from './open-screen.ts';
import { print, printJson, progressLine, warn } from './output.ts';
import * as plain from './plain.ts';
import { chartGlyphs, type Request, wantsPlain } from './request.ts';

const GRAPH = { width: 72, height: 9, recited: 12 } as const;

/** The modes whose piped replay has no turn numbers unless asked, because people compare it with their own program's output. */
const DIFFED: readonly ModeId[] = ['masher', 'adventure'];

/** Marks any game of the player's that a recording would help with. There is nobody to ask, so a warning says so. */
async function showUnasked(recording: Journal): Promise<void> {
  const spoiler = spoilerIn(machine(), recording);
  if (!spoiler) return;
  await admit(machine(), spoiler);
  warn([spoilerLines(spoiler).join(' ')]);
}

/** Whether a command that only prints may show a recording. A player at a terminal is asked first. */
async function mayPrint(recording: Journal, request: Request): Promise<boolean> {
  if (!typing || !process.stdout.isTTY) {
    await showUnasked(recording);
    return true;
  }
  let agreed = false;
  await plain.converse(async (dialogue) => {
    agreed = await agreesToLook(plain.hostFor(dialogue, request), recording);
  });
  return agreed;
}

export async function replay(game: string | undefined, request: Request): Promise<void> {
  const recording = openNamed(game);
  const { from } = request.flags;
  const last = recording.turns.length - 1;
  if (from !== undefined && from > last)
    throw new Refusal(`--from ${from} is past the end of this game, which has ${counted(last, 'turn')}`);
  // A turn begins with the position that the one before it left.
  if (!wantsPlain(request))
    return openScreen(request, { page: 'replay', recording, turn: Math.max(0, (from ?? 0) - 1) });
  if (typing && process.stdout.isTTY) {
    const { brief } = plain.switchesOf(request);
    return plain.converse(async (dialogue) => {
      if (!(await agreesToLook(plain.hostFor(dialogue, request), recording))) return;
      const turn = await stepThrough(dialogue, recording, { numbered: true, brief, from });
      if (turn !== undefined) await plain.practise(dialogue, request, recording, turn);
    });
  }
  await showUnasked(recording);
  const numbered = from !== undefined || !DIFFED.includes(recording.setup.mode);
  return print(transcript(recording, { numbered, brief: request.flags.brief, from }));
}

export async function practise(game: string, turnText: string, request: Request): Promise<void> {
  const turn = parseWhole(turnText.trim(), 0, Number.MAX_SAFE_INTEGER);
  if (turn === undefined) throw new Refusal(`expected a turn's number, found ${quote(turnText)}`);
  const original = openNamed(game);
  // A turn that does not exist is refused first, before seeing the game can mark another as coached.
  checkPractice(original, turn);
  if (wantsPlain(request))
    return plain.converse(async (dialogue) => {
      if (!typing) await showUnasked(original);
      else if (!(await agreesToLook(plain.hostFor(dialogue, request), original))) return;
      await plain.practise(dialogue, request, original, turn);
    });
  return openScreen(request, {
    page: 'play',
    saved: SavedGame.practise(machine(), original, turn),
    original,
  });
}

export async function review(game: string | undefined, request: Request): Promise<void> {
  const recording = openNamed(game);
  if (!request.flags.json && !wantsPlain(request)) {
    return openScreen(request, { page: 'review', recording });
  }
  if (!(await mayPrint(recording, request))) return;
  const progress = progressLine();
  const findings = reviewGame(recording, (positions) => progress.show(`Reviewing: ${positions} positions`));
  progress.clear();
  if (request.flags.json) return printJson(findings);

  const glyphs = chartGlyphs(request);
  const series = reviewSeries(findings);
  const dearest = mistakes(findings, recording);
  const named =
    game !== undefined && recording.id === SHARED_ID && holdsCode(game)
      ? findCode(game)
      : asArgument(game ?? recording.id);
  const retry = dearest
    .slice(0, 1)
    .map(({ turn }) => `To try one again: ${commandName()} practice ${named} ${turn}`);
  // The words come before the graph, for players who use a screen reader.
  print([
    ...raceResultLines(recording),
    findings.verdict,
    ...(findings.note ? [findings.note] : []),
    ...(dearest.length > 0 ? ['', mistakesHeading(findings), ...mistakeLines(dearest), ...retry] : []),
    '',
    `${graphTitle(series)}:`,
    ...(glyphs
      ? graph(series, GRAPH.width, GRAPH.height, glyphs).map((row) => row.trimEnd())
      : [spokenGraph(series, GRAPH.recited)]),
  ]);
}
