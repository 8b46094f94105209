import { review as reviewGame } from '../coach/review.ts';
import { transcript } from '../plain/transcript.ts';
import { graph } from '../report/charts.ts';
import { mistakes, reviewSeries } from '../report/reviews.ts';
import { dataHome } from '../storage/folders.ts';
import { openRecording } from '../storage/lookup.ts';
import { tabulate } from '../text/figures.ts';
import { print, printJson, progressLine } from './output.ts';
import { chartGlyphs, type Request, wantsPlain } from './request.ts';

const GRAPH = { width: 72, height: 8 } as const;

export async function replay(game: string, request: Request): Promise<void> {
  const recording = openRecording(dataHome(), game);
  if (wantsPlain(request)) return print(transcript(recording));
  return (await import('./screen.ts')).openScreen(request, { page: 'replay', recording });
}

export async function review(game: string, request: Request): Promise<void> {
  const recording = openRecording(dataHome(), game);
  if (!request.flags.json && !wantsPlain(request)) {
    return (await import('./screen.ts')).openScreen(request, { page: 'review', recording });
  }
  const progress = progressLine();
  const findings = reviewGame(recording, (positions) => progress.show(`Reviewing: ${positions} positions`));
  progress.clear();
  if (request.flags.json) return printJson(findings);

  const series = reviewSeries(findings);
  const dearest = tabulate(mistakes(findings, recording).map(({ cells }) => cells));
  // The words come first, for those who hear them.
  print([
    findings.verdict,
    ...(findings.note ? [findings.note] : []),
    ...(dearest.length > 0 ? ['', 'The choices that cost most:', ...dearest] : []),
    '',
    `${series.title}:`,
    ...graph(series, GRAPH.width, GRAPH.height, chartGlyphs(request)).map((row) => row.trimEnd()),
  ]);
}
