import { ask } from '../coach/question.ts';
import { threadedThinker } from '../coach/threaded-thinker.ts';
import type { Route } from '../ui/routes.ts';
import { machine } from './machine.ts';
import type { Request } from './request.ts';
import /* defer */ * as screen from './screen.ts';
import { BEFORE_INK, setV8Flags } from './v8-flags.ts';

/** Opens the full screen. Ink and React are loaded only here, so that other commands start without them. */
export async function openScreen(request: Request, opening: Route): Promise<never> {
  // NO_COLOR beats FORCE_COLOR in this game. If both were set, Node would warn that NO_COLOR is ignored.
  if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;
  const thinker = threadedThinker(request.installation.thinkerThread);
  const game = opening.page === 'play' ? opening.saved.game : undefined;
  if (
    game &&
    !game.result &&
    !game.mode.uncoached &&
    (request.flags.coach ?? machine().store.settings().settings.coach)
  ) {
    // The coach starts thinking while Ink loads. The screen asks again, and finds the work done.
    thinker.advise(ask(game.mode.id, game.known), () => {});
  }
  // After a V8 flag changes, Node must compile its own modules afresh. The one that Ink needs is loaded first.
  await import('node:perf_hooks');
  await setV8Flags(BEFORE_INK);
  return screen.runApp(request, opening, thinker);
}
