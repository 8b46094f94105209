import { expect, test } from 'vitest';
import { rangeText } from '../../source/engine/dice.ts';
import { sectionOf } from '../../source/engine/view.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { monsters } from '../../source/modes/campaign/content/catalog.ts';
import { askingLines, menuLines } from '../../source/plain/menu-lines.ts';
import { isMove } from '../../source/plain/move-rows.ts';
import { answerTo } from '../../source/plain/questions.ts';
import { cardInFull } from '../../source/words/cards.ts';
import { countdownInFull } from '../../source/words/countdowns.ts';
import { diceLine, ruleLine, waitingText } from '../../source/words/fighters.ts';
import { intentShort } from '../../source/words/intents.ts';
import { cardFigures, detailOf, previewFacts } from '../../source/words/options.ts';
import { listedOutcomes, outcomeText } from '../../source/words/outcomes.ts';
import { statusWords } from '../../source/words/statuses.ts';
import { amount } from '../support/amount.ts';
import { newGame, setupOf } from '../support/games.ts';
import { findGame, positions, replies, wordsIn } from '../support/talk.ts';

const QUESTIONS = ['status', 'queue', 'moves', 'relics', 'potions', 'map', 'inspect'];

/** The words that the screen has for a fighter. Its minor tags only repeat its rule and its pattern. */
function fighterWords(fighter) {
  const { name, health, maxHealth, focus, rule, countdown, intents, statuses, dice = [], gear } = fighter;
  return [
    `${name}: ${health} of ${maxHealth} health`,
    focus?.max && `${focus.value} of ${focus.max} Focus`,
    rule,
    countdown && countdownInFull(countdown),
    fighter.place === 0 && intents && intentShort(intents[0]),
    ...statuses.map(statusWords).map(({ text, tone }) => tone !== 'muted' && text),
    dice.length > 0 && diceLine(dice),
    ...(gear ? [...gear.moves, ...gear.potions.map(({ name }) => name), ...gear.relics.map(ruleLine)] : []),
  ];
}

/** A move's row has words of its own for the damage, the deaths and the Focus that it costs. */
function moveWords({ cost, preview, outcomes = [] }) {
  const effects = listedOutcomes(outcomes).filter(({ kind }) => !['falls', 'spends-focus'].includes(kind));
  return [
    cost?.focus > 0 && `costs ${cost.focus} Focus`,
    preview?.deal.max > 0 && `would deal ${rangeText(preview.deal)}`,
    preview?.take.max > 0 && `take ${rangeText(preview.take)}`,
    { sure: 'would kill you', maybe: 'might kill you' }[preview?.fatal],
    ...outcomes
      .filter(({ kind }) => kind === 'falls')
      .map(({ sure, byMonster }) => `${sure ? 'would' : 'might'} ${byMonster ? 'kill' : 'die'}`),
    ...effects.map(outcomeText),
  ];
}

function optionWords(option) {
  const { label, rule, preview, card, lockedBy, outcomes, terms = [] } = option;
  if (lockedBy?.kind === 'empty-slot') return [];
  if (isMove(option) && !lockedBy) return [label, rule, ...terms.map(ruleLine), ...moveWords(option)];
  return [
    label,
    rule,
    ...terms.map(ruleLine),
    ...(preview ? previewFacts(preview) : []),
    ...(outcomes && !lockedBy ? listedOutcomes(outcomes).map(outcomeText) : [detailOf(option)]),
    ...(card ? [...cardFigures(card), ...cardInFull(card).map(({ text }) => text)] : []),
  ];
}

/** Every text that the screen makes of a view. The map's rooms have a test of their own. */
function shown(view) {
  const { place, gold, tip, title, story, hint, hero, foes = [], later = [], inspect = () => [] } = view;
  return [
    ...[place, gold !== undefined && `${gold} gold`, tip, title, story, hint?.phrase],
    ...[hero ?? [], foes].flat().flatMap(fighterWords),
    ...later.map(waitingText),
    ...inspect().flatMap((chapter) => sectionOf(chapter).lines),
    ...menusOf(view.menu).flatMap(({ options }) => options.flatMap(optionWords)),
  ].filter(Boolean);
}

function menusOf(menu) {
  return menu ? [menu, ...menu.options.flatMap(({ submenu }) => menusOf(submenu))] : [];
}

function heard({ view }) {
  const names = [
    ...[view.hero ?? [], view.foes ?? []].flat().map(({ name }) => name),
    ...(view.inspect?.() ?? []).filter(({ long }) => long).map(({ title }) => title),
    ...view.menu.options.map((_, index) => index + 1),
    ...view.menu.options.flatMap(({ submenu }) => submenu?.options ?? []).map(({ label }) => label),
  ];
  return [
    ...menusOf(view.menu).flatMap((menu) => [...askingLines(view, menu), menu.prompt]),
    ...[...QUESTIONS, ...names.map((name) => `inspect ${name}`)].flatMap((said) => answerTo(said, view)),
  ].join(' ');
}

test.each(MODE_IDS)('whatever the view of a %s gives the screen can be heard', (mode) => {
  let checked = 0;
  for (const seed of amount([1], [1, 2])) {
    for (const game of positions(mode, seed, mode === 'masher' ? { monsters: 12 } : {})) {
      if (game.result || (mode === 'campaign' && game.count % amount(9, 3) !== seed)) continue;
      const speech = heard(game);
      // A classic's plain lines are frozen, so the story of its full screen is not among them.
      const view = game.mode.classic ? { ...game.view, story: undefined } : game.view;
      const texts = shown(view).map((text) => text.trim().replace(/\.$/, ''));
      expect(texts.filter((text) => !speech.includes(text))).toEqual([]);
      checked += texts.length;
    }
  }
  expect(checked).toBeGreaterThan(50);
});

test.each(MODE_IDS)('in a %s, no question repeats the menu or plays a turn', async (mode) => {
  const game = findGame(mode, ({ screen }) => screen === 'battle');
  const { count, turn } = game;
  const questions = QUESTIONS.filter((said) => !['moves', 'inspect', 'potions'].includes(said));
  const [, ...answers] = await replies(game, [...questions, 'inspect nobody', '']);
  expect(answers.pop()).toMatch(/^1\. Attack/m);
  expect(answers.pop()).toBe('Nothing here is called "nobody".\n');
  for (const answer of answers) expect(answer).toMatch(/^(?![\s\S]*(1\. Attack|Please answer))./);
  expect([game.count, game.turn]).toEqual([count, turn]);
});

test("Masher's queue and previews come on request", async () => {
  const game = newGame(setupOf('masher', 3, { monsters: 12 }));
  const [opening, queue, moves] = await replies(game, ['QUEUE', ' moves ']);
  const { monsters } = game.known;
  expect(opening).not.toMatch(/deal|Monster 2/);
  expect(queue).toContain(
    `Monster 2: ${monsters[1][0]} of ${monsters[1][0]} health, Attack ${monsters[1][1]}.`,
  );
  expect(queue).toMatch(/Monster 9 \(.*\n3 more behind them\.\n$/);
  expect(moves).toMatch(/^1\. Attack: deal 20-30; take [\d-]+; .*blocks 2\n2\. Defend: deal 20; /);
});

test("the Adventure's tried numbers and fatal moves come on request", async () => {
  const game = findGame(
    'adventure',
    ({ menu }, { known }) => known.tried.length === 1 && menu?.options[0].preview.fatal === 'sure',
    { bot: 'reader' },
  );
  const [tried] = game.known.tried;
  const [, status, moves] = await replies(game, ['status', 'moves']);
  expect(status).toContain(`Tried ${tried}`);
  expect(moves).toMatch(/^1\. Attack: .*; fatal$/m);
  expect(moves).toMatch(new RegExp(`Guess ${tried}: .*; tried$`, 'm'));
});

test('a move that reaches into the queue says whom it hurts, and the order that it leaves', () => {
  const reaches = ({ impacts }) =>
    impacts?.[2]?.loss.max > 0 && impacts[2].falls === 'no' && impacts[2].movesTo === 0;
  const { view } = findGame('campaign', ({ menu, foes }) => foes?.length === 2 && menu.options.some(reaches));
  const option = view.menu.options.find(reaches);
  const [front, second] = view.foes.map(({ name }) => name);
  const [line] = answerTo(`inspect ${view.menu.options.indexOf(option) + 1}`, view);
  expect(line).toContain(
    `${second} would lose ${rangeText(option.impacts[2].loss)}; new order: ${second}, ${front}`,
  );
});

test('on the map, inspect is short and starts with the hero, and map names the boss and every way to it', () => {
  const { view } = findGame('campaign', ({ screen }) => screen === 'map');
  const inspected = answerTo('inspect', view);
  expect(inspected[1]).toBe(`${view.hero.name}:`);
  expect(wordsIn(inspected.join(' '))).toBeLessThan(200);

  const [boss, law, ...ways] = answerTo('map', view);
  const record = monsters.get(monsters.ids.find((id) => monsters.get(id).name === view.goal.name));
  expect(boss).toBe(`${view.goal.name} waits on floor ${view.floors.length}: ${record.text}`);
  expect(law).toBe(ruleLine(record.law));
  expect(ways).toHaveLength(view.menu.options.length);
  for (const [index, way] of ways.entries()) {
    let rooms = view.floors[0].rooms.filter(({ choice }) => choice === view.menu.options[index].id);
    const kinds = view.floors.slice(1, -1).map((floor) => {
      rooms = floor.rooms.filter(({ lane }) => rooms.some(({ exits }) => exits.includes(lane)));
      return new Set(rooms.map(({ mark }) => mark.name));
    });
    const spoken = way.toLowerCase().split(': ')[1].slice(0, -1).split('; ');
    expect(spoken.map((floor) => new Set(floor.split(/, | or /)))).toEqual(kinds);
  }
  expect(answerTo('inspect floor 1', view)).toHaveLength(1 + view.floors[0].rooms.length);
});

test('a monster is found by the start of a word in its name', () => {
  const { view } = findGame('campaign', ({ foes }) => foes?.[1]?.name.includes(' '));
  const { name, rule } = view.foes[1];
  expect(answerTo(`i ${name.split(' ')[1].slice(0, 4)}`, view)).toContain(rule);
});

test('a card says its price, or why it is locked', () => {
  const card = { art: {}, lines: ['Hit twice.', 'Move: rests 2.'] };
  const options = [
    { id: 'a', label: 'Jab', detail: 'pay 25 gold', card },
    { id: 'b', label: 'Empty slot', lockedBy: { kind: 'empty-slot' } },
    { id: 'c', label: 'Cross', detail: 'pay 40 gold', card, lockedBy: { kind: 'needs-gold', amount: 40 } },
  ];
  expect(menuLines({}, { intro: [], prompt: '', listing: 'details', options })).toEqual([
    '1. Jab: pay 25 gold; Hit twice; Move: rests 2',
    '3. Cross: needs 40 gold; Hit twice; Move: rests 2',
  ]);
});

test('the coach says whether it is on', async () => {
  const [, ...said] = await replies(newGame(setupOf('masher')), ['coach', 'coach on', 'c', 'coach off']);
  expect(said.map((text) => text.split('\n')[0])).toEqual(
    ['on', 'on', 'off', 'off'].map((state) => `The coach is ${state}.`),
  );
  expect(said.map((text) => text.includes('(best)'))).toEqual([true, true, false, false]);
});

test.each(['campaign', 'masher', 'adventure'])(
  'a resumed %s opens with where you are and what you face',
  async (mode) => {
    const game = findGame(mode, ({ screen }, { log }) => screen === 'battle' && log.length > 15);
    const { place, hero, foes } = game.view;
    const [opening, log] = await replies(game, ['log']);
    expect(opening.split('\n')[0]).toContain(place);
    for (const { name, health } of [hero, foes[0]]) expect(opening).toContain(`${name}: ${health} of `);
    expect(opening).not.toMatch(/takes \d|Your attack|ATK =/);
    expect(log).toContain(game.log[0].text);
  },
);
