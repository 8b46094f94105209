import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { ABANDON } from '../../source/engine/mode.ts';
import { attempt, Refusal } from '../../source/engine/refusal.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { TWIST_IDS } from '../../source/modes/campaign/content/twists.ts';
import { MODES } from '../../source/modes/index.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { shared } from '../../source/report/share.ts';
import { codeOf, playCode } from '../../source/share/code.ts';
import { DigitReader, DigitWriter } from '../../source/share/digits.ts';
import { CODE_LIMIT, findCode, seal, unseal } from '../../source/share/envelope.ts';
import { readPreamble, writePreamble } from '../../source/share/preamble.ts';
import { challengeFrom } from '../../source/share/race.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { amount } from '../support/amount.ts';
import { setupOf } from '../support/games.ts';
import { playedOnce } from '../support/once.ts';

const NOW = new Date('2027-02-01T00:00Z');
const problemWith = (text: string) => {
  const outcome = attempt(() => playCode(text, NOW));
  return outcome instanceof Refusal ? outcome.message : 'accepted';
};

const RUN = playedOnce(setupOf('campaign', 7));
const CODE = codeOf(RUN);
/** `RUN` and the stored codes are always played whole. */
const MOST_CHOICES = amount(30, Number.POSITIVE_INFINITY);

describe('a code', () => {
  test.each([
    ...HERO_IDS.map((hero, index) => [
      hero,
      () => played(setupOf('campaign', index, { hero, difficulty: (3 * index) % 11 }), MOST_CHOICES),
    ]),
    ['a hero that was picked', () => RUN],
    [
      'a kit under every twist',
      () =>
        played(
          setupOf('campaign', 2, { hero: 'jackie', kit: 'drunken-master', twists: TWIST_IDS }),
          MOST_CHOICES,
        ),
    ],
    ['an abandoned run', () => played(setupOf('campaign'), 9, ABANDON)],
    ['an unfinished run', () => played(setupOf('campaign'), 9)],
    ['a run with no choice yet', () => played(setupOf('campaign'), 0)],
    ['a puzzle', () => played(setupOf('puzzle', 5, { turns: 3 }))],
    ['Monster Masher', () => played(setupOf('masher', -3, { dice: 'mars', monsters: 30 }))],
    ['the Adventure', () => played(setupOf('adventure', '9'.repeat(60), { dice: 'python' }))],
  ])('gives back every turn of %s', (_, play) => {
    const game = play();
    const code = codeOf(game);
    expect(code).toMatch(/^MM1[\dA-Za-z]{9,400}$/);
    const again = playCode(code, NOW);
    expect(again.setup).toEqual(game.setup);
    expect(again.turns).toEqual(game.turns);
    // Practice copies its lines.
    expect(parseJournal(again.text, 'copy').turns).toEqual(game.turns);
  });

  test('keeps the mark of the coach', () => {
    const game = played(RUN.setup, MOST_CHOICES);
    expect(playCode(codeOf({ ...game, last: { ...game.last, coached: true } }), NOW).last.coached).toBe(true);
    expect(playCode(codeOf(game), NOW).last.coached).toBeUndefined();
  });

  const wrapped = (joint: string, width = 20) => CODE.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);
  test.each([
    ['wrapped', wrapped('\r\n')],
    ['wrapped at every letter', wrapped(' ', 1)],
    ['quoted in a reply', `> > ${wrapped('\n> > ')}\n\nBeat that!`],
    ['in backticks', `\`\`\`\n${CODE}\n\`\`\``],
    ['in curly quotes', `“${CODE}”.`],
    ['with invisible breaks', wrapped('\u200b\u00ad')],
    ['in a link', `https://example.com/MM2/game.html#${wrapped('%0A')}`],
    ['from a page', `&quot;${wrapped('\n&gt; ')}&quot;`],
    ['after a phone has corrected its first letters', CODE.replace('MM', 'Mm')],
    ['after a word that only begins like one', `mm1 is how it starts, they say: ${CODE}`],
    ['with all that was shared', shared(RUN, 'emoji').text],
  ])('is found %s', (_, text) => expect(findCode(text)).toBe(CODE));

  test('is refused wherever it is cut short', () => {
    for (let length = 3; length < CODE.length; length++)
      expect(problemWith(CODE.slice(0, length))).toMatch(/cut short/);
  });

  test('is refused with any letter changed, dropped, doubled or swapped with the next', () => {
    const slips = [...CODE].flatMap((letter, at) => {
      const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
      const swapped = after.slice(0, 1) + letter + after.slice(1);
      return [...[...'0zQ', '', letter + letter].map((other) => other + after), swapped].map(
        (rest) => before + rest,
      );
    });
    expect(
      slips.filter((text) => text !== CODE && !(attempt(() => findCode(text)) instanceof Refusal)),
    ).toEqual([]);
  });

  test.each([
    ['oversized', CODE + 'A'.repeat(1_000_000), /too long/],
    ['run on', `${CODE}A`, /mistyped/],
    ['in lower case', `Beat This: ${CODE.toLowerCase()} Or Not`, /changed to lower case/],
    ['in upper case', `beat this: ${CODE.toUpperCase()} or not`, /changed to upper case/],
    ['of a later format', CODE.replace('MM1', 'MM2'), /newer version \(format 2/],
    ['missing', 'hello\x1b[2J', /^expected a code, which begins with MM1, found "hello\\x1b\[2J"$/],
  ])('is refused when %s', (_, text, message) => expect(problemWith(text)).toMatch(message));
});

/** A code with a true checksum, as someone who has read the format could make one. */
function forged(setup, { revision = MODES[setup.mode].revision, count = 0 } = {}) {
  const digits = new DigitWriter();
  writePreamble(digits, setup, revision);
  digits.flag(false);
  digits.digit(0, 1 << 16);
  digits.count(count);
  return seal(digits.value);
}

/** The product of the bases of all that is read from a code. Adding it leaves every one of those digits as it was. */
function placeAfter(code) {
  const digit = vi.spyOn(DigitReader.prototype, 'digit');
  playCode(code, NOW);
  const bases = digit.mock.calls.map(([base]) => BigInt(base));
  digit.mockRestore();
  return bases.reduce((product, base) => product * base);
}

describe('a code with a true checksum', () => {
  test.each([
    ['choices after the end', forged(setupOf('masher', 1, { monsters: 1 }), { count: 500 })],
    ['more choices than any run', forged(setupOf('masher', 1, { monsters: 100_000 }), { count: 1e9 })],
    ['an outcome that its choices do not lead to', forged(setupOf('campaign'), { count: 5 })],
    ['a choice past those that are legal', seal(unseal(CODE) + 62n ** BigInt(CODE.length))],
  ])('is refused with %s', (_, code) => expect(problemWith(code)).toMatch(/rules do not allow/));

  test('is refused with a digit left over after a whole and sound game', () => {
    const code = codeOf(played(setupOf('masher', 42)));
    expect(problemWith(seal(unseal(code)))).toBe('accepted');
    expect(problemWith(seal(unseal(code) + placeAfter(code)))).toMatch(/rules do not allow/);
  });

  test.each([
    ['a difficulty past the last', setupOf('campaign', 1, { difficulty: 11 })],
    ['an unknown hero', setupOf('campaign', 1, { hero: 'nobody' })],
    ['an unknown twist', setupOf('campaign', 1, { twists: ['easy'] })],
    ["another hero's kit", setupOf('campaign', 1, { hero: 'rogue', kit: 'gambler' })],
    ['the Masher in the Adventure', setupOf('adventure', 1, { hero: 'masher' })],
    ['a seed that is no number', setupOf('campaign', '1-2')],
    ['no count of monsters', setupOf('masher', 1, { monsters: undefined })],
  ])('is refused for its setup with %s', (_, setup) =>
    expect(() => readPreamble(new DigitReader(unseal(forged(setup))))).toThrow(/rules do not allow/),
  );

  test('is refused or played, whatever number it holds', () => {
    const start = (mode) => {
      const digits = new DigitWriter();
      writePreamble(digits, setupOf(mode), MODES[mode].revision);
      return digits.value % 2n ** 22n;
    };
    fc.assert(
      fc.property(
        fc.constantFrom('campaign', 'masher', 'adventure'),
        fc.bigInt(0n, 2n ** 80n),
        (mode, rest) => {
          expect(problemWith(seal(start(mode) + 2n ** 22n * rest))).toMatch(/^(?:the code|accepted)/);
        },
      ),
    );
  });

  test.each([
    [2, 'older'],
    [99, 'newer'],
  ])('of revision %i offers its seed, even with a hero who is unknown', (revision, age) => {
    const code = forged(setupOf('campaign', 4321, { hero: 'stranger' }), { revision });
    expect(problemWith(code)).toMatch(
      new RegExp(`from ${age} rules \\(revision ${revision};.*campaign --seed 4321$`),
    );
  });
});

describe('an older code', () => {
  /** A code of revision 3 whose one choice is the `place`th of the 16 at character select. */
  function picking(place, count = 1) {
    const digits = new DigitWriter();
    writePreamble(digits, setupOf('campaign', 5), 3);
    digits.flag(false);
    digits.digit(0, 1 << 16);
    digits.count(count);
    digits.digit(place, 16);
    return challengeFrom(() => playCode(seal(digits.value), NOW)).setup;
  }

  test.each([
    [0, 'rogue', undefined],
    [3, 'masher', undefined],
    [8, 'paladin', 'bulwark'],
    [15, 'masher', 'steelworker'],
  ])('whose first choice is number %i starts the %s', (place, hero, kit) =>
    expect(picking(place)).toEqual({ ...setupOf('campaign', 5), hero, kit }),
  );

  test('with no choice yet leaves the hero to be picked', () => expect(picking(0, 0).hero).toBeUndefined());
});

describe('no code is made for', () => {
  test.each([
    ['practice', { ...RUN, practice: true }, /is practice/],
    ['older rules', { ...RUN, revision: 2 }, /older rules.*campaign --seed 7$/],
    [
      'a file whose seed was changed',
      { ...RUN, setup: { ...RUN.setup, seed: '8' } },
      /does not follow from its seed/,
    ],
    ['a game too long for one', played(setupOf('masher', '9'.repeat(CODE_LIMIT * 2))), /does not fit/],
  ])('%s', (_, game, message) => expect(() => codeOf(game)).toThrow(message));
});

const FOLDER = 'test/fixtures/codes-1';
const STORED = readdirSync(FOLDER).flatMap((name) =>
  readFileSync(`${FOLDER}/${name}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

test.each(STORED)(
  'the stored code of $setup.mode $setup.seed plays as it did, or offers its seed',
  (stored) => {
    const { code, revision, setup, choices, standing } = stored;
    if (revision !== MODES[setup.mode].revision) {
      expect(problemWith(code)).toContain(setup.lesson ? `--lesson ${setup.lesson}` : `--seed ${setup.seed}`);
      const race = challengeFrom(() => playCode(code, NOW));
      const { daily, streak, ...puzzle } = setup;
      expect(race.setup).toMatchObject(setup.mode === 'puzzle' ? puzzle : { ...setup, hero: standing.hero });
      expect([race.ghost, race.notice]).toEqual([undefined, expect.stringContaining('older rules')]);
      return;
    }
    const game = playCode(code, NOW);
    expect(game.turns.flatMap(({ choice }) => choice ?? []).join(' ')).toBe(choices);
    expect(game).toMatchObject({ setup, last: { standing } });
    expect(codeOf(game)).toBe(code);
  },
);

describe('the picture', () => {
  test('has a mark for each floor, and names nothing that is on them', () => {
    const game = played(setupOf('campaign', 7, { difficulty: 10 }), 30, ABANDON);
    const { picture, text, code } = shared(game, 'ascii');
    const { depth } = game.last.standing;
    expect(picture.join('').replace(/[[\]]/g, '')).toMatch(
      new RegExp(`^[#+-]{${depth - 1}}x\\.{${21 - depth}}$`),
    );
    expect(text).toMatch(/^[ -~\n]+$/);
    const seen = game.turns
      .at(-1)
      .beats.at(-1)
      .known.seen.filter((id) => id !== game.last.standing.hero);
    expect(
      seen.filter((id) => text.replace(code, '').replace('challenge', '').toLowerCase().includes(id)),
    ).toEqual([]);
  });

  test("counts a puzzle's hints and tries in order", () => {
    const clock = () => NOW;
    const saved = SavedGame.begin(
      { store: new MemoryStore(clock), clock },
      setupOf('puzzle', 0, { lesson: 1 }),
    );
    const line = solutionOf(saved.game.known).map(({ move }) => move.choice);
    for (const choice of ['defend', 'retry', 'hint', ...line]) saved.choose(choice);
    const { heading, picture } = shared(saved.recording(), 'emoji');
    expect([heading[1], ...picture]).toEqual(['Solved on try 2, 1 hint', '🟥💡👑']);
  });
});
