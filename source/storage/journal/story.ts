import type { Setup } from '../../game-setup.ts';
import { Story } from '../../records/feats/story.ts';
import { type Line, parseJson } from './lines.ts';

/** A stored game as feats see it, from its lines. The lines are not fully validated, which would take far longer. */
export function storyOf(setup: Setup, lines: Iterable<Line>): Story {
  const story = new Story(setup);
  for (const { text } of lines) story.add(parseJson(text));
  return story;
}
