import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { knownAfter } from '../../source/engine/game.ts';
import { PlainGame } from '../../source/plain/play.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { digitsFor } from '../../source/report/options.ts';
import { codeOf } from '../../source/share/code.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { listed } from '../../source/text/figures.ts';
import { amount } from '../support/amount.ts';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { playedOnce } from '../support/once.ts';
import { scratch } from '../support/scratch.ts';
import { clock, inFolder } from '../support/stores.ts';
import { converse } from '../support/talk.ts';

// Each command plays its code through, so the quick run is one that is soon lost.
const [TWIST, TWIST_NAME] = amount(['glass-cannons', 'Glass Cannons'], ['gentle-road', 'Gentle Road']);
const SETUP = setupOf('campaign', 7, { hero: 'paladin', kit: 'bulwark', twists: [TWIST] });

function wandered(setup) {
  const saved = SavedGame.begin({ store: new MemoryStore(clock), clock }, setup);
  wander(saved);
  return saved.recording();
}

const RUN = amount(wandered, played)(SETUP);
const CODE = codeOf(RUN);
const CLASSIC = codeOf(played(setupOf('adventure', 3)));
/** Jackie Chan, picked at character select, on seed 7. */
const OLD_CODE = JSON.parse(
  readFileSync('test/fixtures/codes-1/revision-3.jsonl', 'utf8').split('\n')[0],
).code;
const CHOICES = RUN.turns.flatMap(({ choice }) => choice ?? []);

function homeWith(...games) {
  const home = scratch();
  mkdirSync(join(home, 'finished'));
  for (const { id, text } of games) writeFileSync(join(home, 'finished', `${id}.jsonl`), text);
  return home;
}

/** The same game, as if it had been won, with only its ends to read. */
const wonAt = (setup) => {
  const [header, ...lines] = RUN.text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const last = lines.at(-1);
  const id = `won-${setup.kit}-${setup.difficulty}`;
  const standing = { ...last.standing, result: 'won', hero: setup.hero, kit: setup.kit };
  return {
    id,
    text: [
      { ...header, id, setup },
      { ...last, standing },
    ]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(''),
  };
};

describe('share and challenge', () => {
  test('what one folder shares, another races to a dead heat by JSON, and stores nothing of', () => {
    const theirs = homeWith(RUN);
    storeGame(theirs, setupOf('campaign', 2), 3);
    const { stdout: text } = run(['share', '--no-ascii'], { home: theirs });
    expect(text).toMatch(
      new RegExp(
        String.raw`^Monster Masher, Campaign: Paladin \(Bulwark\), custom, seed 7\nWith ${TWIST_NAME}\n.*\n(?:\p{Emoji_Presentation}{7}\n){3}`,
        'u',
      ),
    );
    expect(text.match(/\w{30,}/g)).toEqual([CODE]);

    const home = scratch();
    const { status, stdout } = run(['challenge', text, '--json'], { home, input: `${CHOICES.join('\n')}\n` });
    const messages = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(status).toBe(0);
    expect(messages[0].ghost).toEqual({ floors: [], result: null, score: null, winner: null });
    const { result, score, depth } = RUN.last.standing;
    expect(messages.at(-1).ghost).toMatchObject({ result, score, winner: 'tie', floors: { length: depth } });
    expect(inFolder(home).store.list('history').games).toEqual([]);
  });

  test('a game that is no race has no ghost, and a piped one no word of feats', () => {
    const args = ['campaign', '--seed', '7', '--hero', 'paladin'];
    expect(run([...args, '--json']).stdout).not.toContain('ghost');
    expect(run(args, { input: '1\n'.repeat(500) }).stdout).toMatch(
      /^(?![\s\S]*(?:\bfeats?\b|ghost|Closed))[\s\S]*GAME OVER\n$/i,
    );
  });

  test('plain mode tells each floor of the ghost once, and the two runs before the last line', () => {
    const { stdout } = run(['challenge', ...CODE.match(/.{1,30}/g)], {
      input: `ghost\n${'1\n'.repeat(900)}`,
    });
    expect(stdout).toContain('The ghost shows only on the floors that you have finished');
    const floors = stdout.match(/(?<=^Ghost, floor )\d+/gm).map(Number);
    expect(floors).toEqual(floors.map((_, index) => index + 1));
    expect(stdout).toMatch(new RegExp(`^Score: you \\d+\\. Ghost ${RUN.last.standing.score}\\.$`, 'm'));
    expect(stdout).toMatch(/(?:ghost|dead heat).*\n(?:GAME OVER|You win! Congratulations!)\n$/);
  });

  test('replay and review take a code', () => {
    const game = played(setupOf('adventure', 3));
    const [home, code] = [homeWith(game), `> \`${codeOf(game)}\``];
    expect(run(['replay', code])).toEqual(run(['replay', game.id], { home }));
    const review = (named) => JSON.parse(run(['review', named, '--json'], { home }).stdout);
    expect(review(code)).toEqual({ ...review(game.id), id: 'shared' });
  });

  test.each([['replay'], ['review'], ['practice', '2'], ['challenge']])(
    '%s takes a code that was wrapped, or copied from a list',
    (command, ...turn) => {
      const given = (...words) => run([command, ...words, ...turn, '--plain'], { input: 'q\n' });
      const whole = given(CLASSIC);
      expect(whole.status).toBe(0);
      const pieces = CLASSIC.match(/.{1,12}/g);
      expect(given(...pieces)).toEqual(whole);
      expect(given(`-${CLASSIC}`)).toEqual(whole);
      expect(given(...pieces.map((piece) => `- ${piece}`))).toEqual(whole);
    },
  );

  test('a code from older rules starts its seed and hero, and says why there is no ghost', () => {
    const notice = 'No ghost: that game is from older rules. You play the same seed.';
    const direct = (...flags) =>
      run(['campaign', '--seed', '7', '--hero', 'jackie', ...flags], { input: 'q\n' });
    expect(run(['challenge', OLD_CODE], { input: 'q\n' })).toEqual({
      ...direct(),
      stdout: `${notice}\nCampaign, seed 7.\n${direct().stdout}`,
    });
    const json = run(['challenge', OLD_CODE, '--json'], { input: 'q\n' });
    expect([JSON.parse(json.stdout.split('\n')[0]).ghost, json.stderr]).toEqual([
      undefined,
      expect.stringContaining(notice),
    ]);
    expect(run([], { input: `${OLD_CODE}\nq\n` }).stdout).toContain(notice);
    const file = join(process.cwd(), 'test/fixtures/revision-2-replays/won.jsonl');
    expect(run(['challenge', file], { input: 'q\n' }).stdout).toMatch(/^No ghost.*\n.*seed 222/);
  });

  test.each([
    [['challenge', CODE.slice(0, -5)], 'cut short'],
    [['replay', CODE.slice(0, 40) + CODE.slice(40).toLowerCase()], 'mistyped'],
    [['review', CODE.repeat(200)], 'too long'],
    [['challenge', 'nobody'], 'expected a code'],
    [['replay', OLD_CODE], 'older rules.*campaign --seed 7'],
    [['replay', CLASSIC.toLowerCase()], 'changed to lower case'],
    [['challenge', CLASSIC.toLowerCase()], 'changed to lower case'],
    [['review', 'one', 'two'], 'too many arguments'],
    [['practice', 'one', 'two', '3'], 'too many arguments'],
    [['challenge', `- ${CLASSIC}`, '--plian'], 'unknown option'],
    [[CLASSIC], 'a code needs a command'],
    [['share'], 'no game to share'],
  ])('bad input %# gets one line and exit code 2', (args, message) => {
    expect(run(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`^error: .*${message}.*\n$`),
    });
  });

  test.each([
    ['at its prompt', CODE],
    ['after Race, wrapped and among other lines', `race\nLook at this\n${CODE.replace(/.{25}/g, '> $&\n')}`],
    ['after Race, as an id', `race\n${RUN.id}`],
  ])('the plain title takes a run %s', (_, answers) => {
    const { status, stdout } = run([], { home: homeWith(RUN), input: `${answers.trim()}\nq\n` });
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining('A race against a ghost: Campaign, custom, seed 7.'),
    ]);
  });

  test('the plain title says why a code is no good, and asks again', () => {
    expect(run([], { input: `race\n${CODE.slice(0, 30)}\n\nq\n` }).stdout).toMatch(
      /No race: the code is cut short.*\nMonster Masher\.\n/,
    );
  });

  test('a race that is left goes on with its ghost', async () => {
    const home = scratch();
    const game = await launch(['challenge', CODE, '--plain'], { home, ready: 'The Graveyard' });
    game.send('1\rq\r');
    await game.until('The game is saved');
    await game.exited;
    expect(run(['continue'], { home, input: '1\n'.repeat(900) }).stdout).toContain('Ghost, floor 1');
  });
});

describe('feats', () => {
  test('the command lists them all, as JSON and in words, and so does the plain title', () => {
    const home = homeWith(playedOnce(setupOf('campaign', 8, { hero: 'jackie' })));
    const feats = JSON.parse(run(['feats', '--json'], { home }).stdout);
    expect(feats.map(({ id }) => id)).toEqual(FEATS.map(({ id }) => id));
    expect(feats[0]).toEqual({
      id: 'giant-killer',
      name: 'Giant Killer',
      text: 'Beat a boss.',
      earned: true,
      opens: null,
    });
    expect(feats[1]).toMatchObject({ earned: false, opens: 'steelworker' });
    const { stdout } = run(['feats'], { home });
    expect(stdout).toMatch(
      /Earned:\n {2}Giant Killer[\s\S]*Still to earn:\n {2}Pitt's Own: .* Opens the kit Steelworker\./,
    );
    expect(run([], { home, input: 'feats\nq\n' }).stdout).toContain(stdout);
  });

  test("it has each hero's and kit's best level, which no custom run sets", () => {
    const won = (kit, difficulty, twists = undefined) =>
      wonAt(setupOf('campaign', 1, { hero: 'paladin', kit, difficulty, twists }));
    const home = homeWith(
      won('bulwark', 4),
      won('bulwark', 2),
      won('crusader', 1),
      won('torchbearer', 9, ['blood-moon']),
    );
    run(['settings', 'kits', 'on'], { home });
    expect(run(['feats'], { home }).stdout).toContain('Paladin 4: Crusader 1, Bulwark 4, Torchbearer none.');
  });

  test('custom runs keep their own records', () => {
    const home = homeWith(RUN, amount(wandered, played)({ ...SETUP, twists: undefined }));
    expect(run(['history'], { home }).stdout).toMatch(
      new RegExp(String.raw`Paladin +0 +\d/1 .*\nWith ${TWIST_NAME}:\nCampaign, Paladin +0 +\d/1 `),
    );
  });

  test('a closed kit names its feat, until the setting opens it', async () => {
    const home = scratch();
    const select = () =>
      launch(['campaign', '--plain'], { home, ready: 'do you choose?', rows: 60, columns: 200 });
    const closed = await select();
    closed.send('bulwark\r');
    await closed.until(
      'Bulwark cannot be picked now: the feat Stone Wall opens it. Block 25 damage in one round.',
    );
    run(['settings', 'kits', 'on'], { home });
    const open = await select();
    open.send('bulwark\r');
    await open.until('your unused block');
  });

  test('plain mode announces one as it is earned, and the ending lists them and the nearest', async () => {
    const game = played(setupOf('campaign', 7, { hero: 'paladin' }));
    const saved = SavedGame.begin({ store: new MemoryStore(clock), clock }, game.setup);
    const answers = game.turns
      .slice(1)
      .flatMap(({ choice }, turn) =>
        digitsFor(saved.game.mode.view(knownAfter(game.turns[turn])).menu, choice),
      );
    const printed = await converse(answers, (dialogue) =>
      new PlainGame(dialogue, saved, { coach: false, brief: false }).play(),
    );
    const announced = printed.match(/(?<=^Feat earned! )[^:]+/gm);
    expect(printed.indexOf('Feat earned! Giant Killer')).toBeLessThan(printed.indexOf('Floor 8 of'));
    expect(printed).toContain(`Feats earned in this run: ${listed(announced)}.\nNearest feat, `);
    expect(announced).toHaveLength(saved.feats.earned.length);
  });
});
