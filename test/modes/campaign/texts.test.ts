import { expect, test } from 'vitest';
import { type Line, leaves, type View } from '../../../source/engine/view.ts';
import { EVENTS } from '../../../source/modes/campaign/content/events.ts';
import { MONSTERS } from '../../../source/modes/campaign/content/monsters/index.ts';
import { POTIONS } from '../../../source/modes/campaign/content/potions.ts';
import { RELICS } from '../../../source/modes/campaign/content/relics.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { forRuns } from './runs.ts';

/** How many rows the texts take once wrapped at `width`. */
function rows(texts: readonly (string | Line)[], width: number): number {
  const row = new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g');
  return texts.flatMap((text) => (typeof text === 'string' ? text : text.text).match(row) ?? []).length;
}

function tooLong(width: number, ...texts: (string | undefined)[]): string[] {
  return texts.flatMap((text) => (text && text.length > width ? [text] : []));
}

/** Whatever would not fit its place on a screen of 80x24. */
function misfits(view: View): string[] {
  const inBattle = view.screen === 'battle';
  const options = [...(view.menu?.options ?? []), ...leaves(view.menu)];
  const [cardRows, cardWidth] =
    view.screen === 'heroes' ? [3, 22] : view.screen === 'paths' ? [4, 34] : [4, 22];
  const fighters = inBattle ? [view.hero, ...view.foes] : view.hero ? [view.hero] : [];
  const labels = view.menu?.options.map(({ label }) => label) ?? [];
  return [
    ...tooLong(78, view.tip),
    ...tooLong(inBattle ? 18 : 22, ...options.map(({ label }) => label)),
    // In battle a detail is a list, and the menu shows as many of its items as fit.
    ...tooLong(
      inBattle ? 24 : 54,
      ...options.flatMap(({ detail }) => (inBattle ? detail?.split(', ') : detail)),
    ),
    ...tooLong(15, ...fighters.map(({ intent }) => intent?.text)),
    ...(view.screen === 'ending' ? tooLong(76, view.share) : []),
    ...options
      .filter(({ card }) => rows(card?.lines ?? [], cardWidth) > cardRows)
      .map(({ id }) => `card ${id}`),
    ...options.filter(({ id }) => !/^[a-z0-9:-]+$/.test(id)).map(({ id }) => `id ${id}`),
    ...fighters.filter(({ notes }) => rows(notes, 19) > 6).map(({ name }) => `notes of ${name}`),
    ...(labels.length > 5 || new Set(labels).size < labels.length ? [`menu ${labels}`] : []),
  ];
}

test('every screen and log line of a run fits, and is ASCII', () => {
  forRuns(25, (steps) => {
    const views = steps.map(({ known }) => campaign.view(known));
    const lines = steps.flatMap(({ events }) => events.flatMap((event) => campaign.words(event)));
    expect(views.flatMap(misfits)).toEqual([]);
    expect(JSON.stringify([views, lines]).match(/[^ -~]|undefined|NaN/)?.[0]).toBeUndefined();
  });
});

test('a tip is given once in a run', () => {
  forRuns(10, (steps) => {
    const tips = steps.slice(2).flatMap(({ known }) => campaign.view(known).tip ?? []);
    expect(tips.length).toBeGreaterThan(1);
    expect(new Set(tips).size).toBe(tips.length);
  });
});

test('all content fits, whether or not a run meets it', () => {
  const items = [...Object.values(RELICS), ...Object.values(POTIONS)];
  const offers = Object.values(EVENTS).flatMap((event) => event.offers);
  expect(tooLong(50, ...[...items, ...offers].map(({ text }) => text), campaign.pitch)).toEqual([]);
  expect(tooLong(22, ...Object.values(POTIONS).map(({ brief }) => brief))).toEqual([]);
  expect(Object.values(MONSTERS).flatMap(({ rule }) => (rows([rule], 19) > 3 ? [rule] : []))).toEqual([]);
  expect(rows(campaign.help, 76) + campaign.help.length - 1).toBeLessThanOrEqual(18);
});

test('every monster has art of its own', () => {
  const pictures = Object.values(MONSTERS).map(({ art }) => art.pixels.join());
  expect(new Set(pictures).size).toBe(pictures.length);
});
