import { ask } from '../coach/question.ts';
import { threadedThinker } from '../coach/threaded-thinker.ts';
import type { Route } from '../ui/routes.ts';
import { machine } from './machine.ts';
import type { Request } from './request.ts';
import { BEFORE_INK, setV8Flags } from './v8-flags.ts';

/** The only way to Ink and React, which so are loaded only when a screen is wanted. */
export async function openScreen(request: Request, opening: Route): Promise<never> {
  // Here NO_COLOR wins. Given both, Node would warn of the opposite while Ink loads.
  if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;
  const thinker = threadedThinker(request.installation.thinkerThread);
  const game = opening.page === 'play' ? opening.saved.game : undefined;
  if (
    game &&
    !game.result &&
    !game.mode.uncoached &&
    (request.flags.coach ?? machine().store.settings().settings.coach)
  ) {
    // A head start while Ink loads. The screen asks again, and finds the work done.
    thinker.advise(ask(game.mode.id, game.known), () => {});
  }
  // A changed flag makes Node compile its own modules afresh, so those that Ink needs come first.
  await Promise.all([import('node:perf_hooks'), import('node:assert')]);
  await setV8Flags(BEFORE_INK);
  return (await import('./screen.ts')).runApp(request, opening, thinker);
}
