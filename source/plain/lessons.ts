// The list of the lessons, and the question that follows a lesson.
import { type NewGame, settleGame } from '../config/new-game.ts';
import type { Menu } from '../engine/facts/menu.ts';
import { type GameOffer, LESSONS_ADVICE, lessonOffers, offersAfter } from '../report/lessons.ts';
import { progressIn } from '../storage/start-game.ts';
import type { PlainHost } from './host.ts';

/** Lists the offers and asks for one. Returns undefined if the player leaves. */
async function askForOffer(
  host: PlainHost,
  prompt: string,
  offers: readonly GameOffer[],
  leave: string,
): Promise<NewGame | undefined> {
  const options = [...offers.map(({ id, label }) => ({ id, label })), { id: 'leave', label: leave }];
  const menu: Menu = { intro: [], prompt, listing: 'labels', options };
  const lines = [
    ...offers.map(({ label, detail }, index) => `${index + 1}. ${label}: ${detail}.`),
    `${options.length}. ${leave}.`,
  ];
  for (;;) {
    host.dialogue.say(lines);
    const answer = await host.dialogue.ask(menu);
    if (answer === 'quit') return undefined;
    if (typeof answer !== 'object' || !('id' in answer)) continue;
    const offer = offers.find(({ id }) => id === answer.id);
    return offer && settleGame(offer.mode, offer.requested, host.config, host.clock());
  }
}

export function askForLesson(host: PlainHost): Promise<NewGame | undefined> {
  const offers = lessonOffers(progressIn(host).solved).map((offer) => ({
    ...offer,
    detail: offer.solved ? `${offer.detail}. Solved` : offer.detail,
  }));
  host.dialogue.say([LESSONS_ADVICE]);
  return askForOffer(host, 'Which lesson?', offers, 'Back');
}

export function askAfterLesson(host: PlainHost, lesson: number): Promise<NewGame | undefined> {
  return askForOffer(host, 'What next?', offersAfter(lesson), 'Stop here');
}
