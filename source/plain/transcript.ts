import type { Menu } from '../engine/facts/menu.ts';
import type { Recording } from '../engine/game.ts';
import { knownAfter } from '../engine/game.ts';
import type { View } from '../engine/view.ts';
import { modeAsPlayed } from '../report/as-played.ts';
import { digitsFor, routeTo } from '../report/options.ts';
import { BriefTeller } from './brief.ts';
import { type Voice, voiceOf } from './spoken.ts';
import { fullTeller, type Teller } from './teller.ts';
import { promptText } from './wording.ts';

export interface Telling {
  /** True to head each turn with its number. */
  readonly numbered?: boolean;
  readonly brief?: boolean;
  /** The first turn to tell. The opening is turn 0. */
  readonly from?: number;
}

function answerLines(
  teller: Teller,
  voice: Voice,
  view: View,
  menu: Menu | undefined,
  choice: string,
): string[] {
  const [option] = routeTo(menu, choice);
  // If the rules have changed since the game was stored, the menu may no longer offer the choice.
  if (!menu || !option) return [`Chosen: ${choice}`];
  return [
    ...teller.asks(view, menu).map(voice),
    promptText(menu) + digitsFor(menu, choice)[0],
    ...(option.submenu ? answerLines(teller, voice, view, option.submenu, choice) : []),
  ];
}

/** The lines of each turn of a stored game, as plain mode would have said them. */
export function* toldTurns(
  recording: Recording,
  { numbered, brief, from = 0 }: Telling,
): Generator<string[], void> {
  const { turns } = recording;
  const mode = modeAsPlayed(recording);
  const teller = brief ? new BriefTeller(mode) : fullTeller(mode);
  const voice = voiceOf(mode);
  for (const [index, { choice, beats }] of turns.entries()) {
    if (index < from) continue;
    const previous = turns[index - 1];
    const asked = previous && mode.view(knownAfter(previous));
    const place = asked && index === from ? ` ${asked.place}.` : '';
    const answered = asked && choice ? answerLines(teller, voice, asked, asked.menu, choice) : [];
    const told = [...teller.happened(beats, index === 0), ...teller.untold()];
    // A game's last line is printed exactly, as it was when the game was played.
    const exact = beats.some(({ known }) => mode.result(known)) ? told.splice(-1) : [];
    yield [
      ...(numbered && asked ? [`Turn ${index} of ${turns.length - 1}.${place}`] : []),
      ...answered,
      ...told.map(voice),
      ...exact,
    ];
  }
}

export function transcript(recording: Recording, telling: Telling = {}): string[] {
  return [...toldTurns(recording, telling)].flat();
}
