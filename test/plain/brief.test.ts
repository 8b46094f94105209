import { expect, test } from 'vitest';
import { rangeText } from '../../source/engine/dice.ts';
import { linesOf } from '../../source/engine/game.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { BriefTeller } from '../../source/plain/brief.ts';
import { isUrgent } from '../../source/plain/brief-rows.ts';
import { PlainGame } from '../../source/plain/play.ts';
import { countdownInFull } from '../../source/words/countdowns.ts';
import { outcomeText } from '../../source/words/outcomes.ts';
import { amount } from '../support/amount.ts';
import { launch, run } from '../support/command.ts';
import { newGame, setupOf } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { converse, findGame, positions, replies } from '../support/talk.ts';

/** Each turn of a bot's game, with all that `--brief` says before it. */
function told(mode, seed, more) {
  const turns = [];
  let teller = null;
  for (const game of positions(mode, seed, more)) {
    teller ??= new BriefTeller(game.mode);
    const { view } = game;
    const lines = teller.happened(game.turn.beats);
    if (view.menu) lines.push(...teller.asks(view, view.menu), teller.prompt(view.menu));
    turns.push({
      view,
      lines,
      last: game.log.at(-1).text,
      logged: linesOf(game.mode, game.turn.beats).map(({ text }) => text),
    });
  }
  return turns;
}

const RUNS = amount(['rogue'], ['rogue', 'paladin', 'jackie']).map((hero, index) =>
  told('campaign', index + 1, { hero }),
);
const BATTLES = RUNS.flat().filter(({ view }) => view.screen === 'battle');

test('within a fight, the mash and the damage taken come before the threat', () => {
  const seen = new Set();
  for (const { view, lines, logged } of BATTLES) {
    const sum = (pattern) => logged.reduce((total, text) => total + Number(pattern.exec(text)?.[1] ?? 0), 0);
    const [mashed, taken] = [sum(/^MASH! .* takes (\d+)/), sum(/ hits you for (\d+)/)];
    const threat = lines.findIndex((line) => line.split(/[,:]/)[0] === view.foes[0].name);
    const before = lines.slice(0, threat).join('\n');
    expect(Number(/^Mash (\d+)\./m.exec(before)?.[1] ?? 0)).toBe(mashed);
    expect(Number(/^You take (\d+)/m.exec(before)?.[1] ?? 0)).toBe(taken);
    seen.add(`${mashed > 0} ${taken > 0}`);
  }
  expect(seen.size).toBe(4);
});

test('no figure is bare, and no move lacks its digit', () => {
  const lines = BATTLES.flatMap(({ lines }) => lines);
  expect(lines.filter((line) => /^\d\. [^:]+: \d|^Behind: [^,;]+ \d+[,;.]/.test(line))).toEqual([]);
  const same = lines.flatMap((line) => /^Same: (.*)\.$/.exec(line)?.[1].split(', ') ?? []);
  expect(same.length).toBeGreaterThan(10);
  expect(same.filter((move) => !/^\d [A-Z]/.test(move))).toEqual([]);
});

test.each(MODE_IDS)('a listener who remembers what was said knows the state of a %s', (mode) => {
  for (const turns of mode === 'campaign' ? RUNS : [1, 2, 3, 4].map((seed) => told(mode, seed))) {
    const rows = new Map();
    let health = '';
    for (const { view, lines, last } of turns) {
      if (!view.menu) expect(lines.at(-1)).toBe(last);
      const text = lines.join('\n');
      health = /^You(?: take \d+)?: (\d+) (?:of \d+ )?health/m.exec(text)?.[1] ?? health;
      const stuck = view.screen === 'battle' && !view.menu.options.some(({ preview }) => preview);
      if (view.menu && view.hero && !stuck) expect(Number(health)).toBe(view.hero.health);
      if (view.screen !== 'battle' || stuck) continue;

      const fresh = [...text.matchAll(/^\d+\. ([^:\n]+):?(.*)$/gm)];
      for (const [, label, facts] of fresh) rows.set(label, facts);
      const same = /^Same: (.*)\.$/m.exec(text)?.[1].replace(/\b\d /g, '').split(', ') ?? [];
      const open = view.menu.options.filter(({ preview }) => preview);
      const others = view.menu.options
        .filter(({ lockedBy, preview }) => !lockedBy && !preview)
        .map(({ label }) => label);
      const offered = [...fresh.map(([, label]) => label), ...same].filter(
        (label) => !others.includes(label),
      );
      expect(offered.sort()).toEqual(open.map(({ label }) => label).sort());
      for (const { label, preview, outcomes = [] } of open.filter(({ key }) => !key)) {
        expect(/(?:^|[;,]| would) take ([\d-]+)/.exec(rows.get(label))?.[1] ?? '0').toBe(
          rangeText(preview.take),
        );
        if (preview.deal.max > 0 && preview.kills !== 'sure' && !(label === 'Defend' && view.hero.dice))
          expect(/(?:^ (?:deal )?|would deal )([\d-]+)/.exec(rows.get(label))?.[1]).toBe(
            rangeText(preview.deal),
          );
        if (preview.fatal !== 'no')
          expect(fresh.find((row) => row[1] === label)?.[2]).toMatch(/fatal|kill you/);
        if (preview.kills === 'sure')
          expect(fresh.find((row) => row[1] === label)?.[2]).toMatch(/kills|would kill (?!you)|would die/);
        for (const warning of outcomes.filter(isUrgent).map(outcomeText))
          expect(text + rows.get(label)).toContain(warning);
      }
      for (const { name, countdown } of view.foes.slice(1))
        if (countdown?.inTurns === 0) expect(text).toContain(`${name} ${countdownInFull(countdown)}.`);
    }
  }
});

test("each monster's rule is said once in a run", () => {
  for (const turns of RUNS) {
    const said = turns.flatMap(({ lines }) => lines);
    const met = new Set(
      turns.flatMap(({ view }) => view.foes ?? []).map(({ name, rule }) => `${name}: ${rule}`),
    );
    for (const rule of met) expect(said.filter((line) => line === rule)).toEqual([rule]);
  }
});

test('a status is said as it comes, changes and goes', () => {
  const teller = new BriefTeller({ classic: true });
  const { view } = BATTLES[0];
  const [poison, wary] = [(count) => ({ kind: 'record', name: 'Poison', count }), { kind: 'wary' }];
  const threat = (...statuses) => {
    const intents = [{ kind: 'hit', amount: { min: 6, max: 6 }, times: 1 }];
    const now = { ...view, foes: [{ ...view.foes[0], name: 'Imp', health: 9, statuses, intents }] };
    return teller.asks(now, now.menu)[0];
  };
  expect([threat(poison(2)), threat(poison(2)), threat(poison(1), wary), threat(wary)]).toEqual([
    'Imp, 9 health, Poison 2: hits 6.',
    'Imp: hits 6.',
    'Imp, Poison 1, Wary: hits 6.',
    'Imp, no Poison: hits 6.',
  ]);
});

test('a queue that changes its order is said again, though nobody in it has changed', () => {
  const teller = new BriefTeller({ classic: true });
  const { view } = BATTLES[0];
  const behind = (...names) => {
    const foes = names.map((name) => ({ ...view.foes[0], key: name, name, health: 9, statuses: [] }));
    const now = { ...view, waiting: 0, foes: foes.map((foe) => ({ ...foe, countdown: undefined })) };
    return teller.asks(now, now.menu).find((line) => line.startsWith('Behind'));
  };
  expect([behind('Imp', 'Bat', 'Rat'), behind('Imp', 'Bat', 'Rat'), behind('Imp', 'Rat', 'Bat')]).toEqual([
    'Behind: Bat 9; Rat 9.',
    undefined,
    'Behind: Rat; Bat.',
  ]);
});

test('brief is turned on and off at a prompt, and a blank line gives the whole menu', async () => {
  const game = newGame(setupOf('masher', 3));
  const [, on, menu, brief, off, full] = await replies(game, ['brief', '', '2', 'brief off', '2']);
  expect([on, off]).toEqual(['Brief is on.\n', 'Brief is off.\n']);
  expect(menu).toMatch(/^1\. Attack: deal 20-30; take .*blocks 2$/m);
  expect(brief).toMatch(/^Monster 1, \d+ health.*: hits \d/);
  expect(full).toMatch(/^Your attack: 20\./);
});

test("a battle's prompt is one word, in brief alone", async () => {
  const asked = (brief) => {
    const table = { game: findGame('campaign', ({ screen }) => screen === 'battle') };
    return converse(['q'], (dialogue) => new PlainGame(dialogue, table, { coach: false, brief }).play());
  };
  expect(await asked(true)).toMatch(/\nMove\?: q\n$/);
  expect(await asked(false)).toMatch(/\nWhat do you do\?: q\n$/);
});

test('the setting serves a person, and neither a pipe nor --no-brief', async () => {
  const home = scratch();
  const masher = ['masher', '--seed', '3', '--plain'];
  expect(run(['settings', 'brief', 'on'], { home }).status).toBe(0);
  expect(run(masher, { home, input: 'q\n' }).stdout).toContain('1. Attack\n');
  const [brief, full] = await Promise.all(
    [[], ['--no-brief']].map((more) => launch([...masher, ...more], { home, ready: 'to do?:' })),
  );
  expect([brief.text.includes('1. Attack: deal'), full.text.includes('1. Attack: deal')]).toEqual([
    true,
    false,
  ]);

  brief.send('q\r');
  await brief.exited;
  const [, id] = /The game is saved\. To go on: monster-masher continue (\S+) --plain/.exec(brief.output);
  expect(run(['continue', id, '--brief'], { home, input: 'q\n' }).stdout).toMatch(
    /^Monster 1, .*to do\?: q\n$/s,
  );
});
