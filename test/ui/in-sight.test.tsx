// What a player must not miss stays in sight at 80x24, and hides nothing that they need.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Game } from '../../source/engine/game.ts';
import { monsters, relics } from '../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { GIFT } from '../../source/modes/campaign/run/gift.ts';
import { TIPS } from '../../source/modes/campaign/words/tips.ts';
import { PlainGame } from '../../source/plain/play.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { linesThatFit } from '../../source/ui/board/announcement.tsx';
import { announcementLines } from '../../source/words/fighters.ts';
import { changed, inBattle, setOut } from '../modes/campaign/runs.ts';
import { mount, unstored } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';
import { converse } from '../support/talk.ts';
import { PHONES } from '../web/phones.ts';
import { stage, watch } from './stage.ts';

const HERO = { id: 'paladin', health: 50, maxHealth: 50, strength: 40, moves: ['smite'], relics: [] };
const room = (kind, ids) => ({ kind, lane: 1, exits: [1], monsters: ids, scene: null });
const MAP = [room('fight', ['goblin']), room('fight', ['wolf']), room('boss', ['brood-mother'])].map(
  (one) => ({
    region: 'forest',
    rooms: [one],
  }),
);
const at = (stage, trail = [1]) => changed(setOut(HERO, { difficulty: 1 }), { map: MAP, trail, stage });
const foe = (id, health, maxHealth = 99) => ({ id, health, maxHealth, blow: { min: 3, max: 3 } });
const fight = (...foes) => inBattle(at({ kind: 'map' }), foes);

/** Mounts a campaign that goes on from a state which was made by hand. */
function play(step, more = {}, size = {}) {
  const game = new Game({ ...campaign, start: () => ({ ...step, events: [] }) }, setupOf('campaign'));
  return mount({ ...size, route: { page: 'play', saved: { ...unstored(game), ...more } } });
}

const prose = (frame: string): string => frame.replace(/\s+/g, ' ');
/** The words in the log's panel, which stands at the right of a battle. */
const logOf = (frame: string): string => prose((frame.match(/(?<=││).*(?=│)/g) ?? []).join(' '));

test("with animation off, a boss's change is announced, and then stays in a crowded log", () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { frames } = watch(
    play(fight(foe('goblin-king', 55), foe('goblin-drummer', 9), foe('wolf', 40))).press('1'),
  );
  expect(frames).toHaveLength(2);
  expect(frames[0]).toContain('R A G I N G   K I N G');
  expect(frames[0]).toContain(monsters.get('raging-king').entrance);
  expect(frames[1]).toMatch(/\d+ more/);
  expect(logOf(frames[1])).toContain('Damage stops at half health. The boss becomes Raging King.');
});

test.each(monsters.all.filter(({ rank }) => rank === 'boss'))(
  'the banner of $name cuts no line short',
  (boss) => {
    const [fighter] = campaign.view(fight(foe(boss.id, 50)).known).foes;
    const shown = linesThatFit(fighter, 78, 3)
      .map(({ text }) => text)
      .join(' ');
    expect(shown).toContain(boss.text);
    for (const line of announcementLines(fighter))
      expect(shown.includes(line), line).toBe(shown.includes(line.slice(0, 30)));
  },
);

test("with animation off, a boss's death is announced before the reward is asked about", () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { frames } = watch(play(fight(foe('raging-king', 5))).press('1'));
  expect(frames[0]).toContain('K I N G   D I E S');
  expect(prose(frames[0])).toContain(monsters.get('raging-king').lastWords);
  expect(frames.map((frame) => frame.includes('Which reward'))).toEqual([false, true]);
});

test.each(['390x664', '844x340'])('at %s, a tap on the news opens the build or the feats', (phone) => {
  const chest = at({ kind: 'scene', scene: 'chest', stock: [] });
  expect(play(chest, {}, PHONES[phone]).press('1').mouse('tap', 'You get').frame).toMatch(/^ Your build/);
  const earner = play(chest, { feats: { latest: FEATS.slice(0, 9) } }, PHONES[phone]).press('1');
  expect(earner.mouse('tap', '9 feats earned!').frame).toMatch(/^ Feats/);
});

test('a feat waits for the end of its fight, and then says what a feat is', () => {
  const feats = { latest: [FEATS.find(({ id }) => id === 'stone-wall')] };
  const app = play(fight(foe('zombie', 60)), { feats });
  expect(app.press('1').frame).toContain('If you do, you win the fight.');
  feats.latest = [];
  expect(app.press('1').frame).toContain('Feat earned! Stone Wall');
  expect(prose(app.frame)).toContain(
    'A feat is an achievement that you keep between runs. You can now start a run as Bulwark.',
  );
});

test.each([
  ["the Dragon's Hoard", { kind: 'reward', prizes: ['dragons-hoard'] }],
  ['a chest', { kind: 'scene', scene: 'chest', stock: [] }],
])('the relic that comes out of %s is named on the next screen', (_, stage) => {
  const notice = play(at(stage)).press('1').frame.split('\n').at(-2);
  const named = relics.all.filter(({ name }) => notice.includes(`You get ${name}`));
  expect(named.map(({ rarity }) => rarity)).toEqual(['rare']);
});

test('the first gift explains dice and runes before a card is selected', () => {
  const about = (word) => relics.all.find(({ text, rarity }) => rarity !== 'boss' && word.test(text)).id;
  const gift = at({ kind: 'scene', scene: GIFT.id, stock: ['hook', about(/\bdie\b/), about(/rune/)] }, []);
  expect(play(gift).frame).toMatch(/Dice: Each turn.*\n.*(Rune: |Press Tab to explain Rune)/);
  expect(play(gift).press('jjj').frame).toContain("Rune: The last boss's secret number.");
});

test("an event explains its offers' words before one is selected", () =>
  expect(play(at({ kind: 'scene', scene: 'well', stock: [] })).frame).toMatch(/Rune: .*\n Clue: /));

test.each([
  ['shop', ['hook', 'boomerang', 'ox-yoke', 'fire-flask']],
  ['camp', ['glass-crown', 'fire-flask']],
])('the digits of a %s with a shelf read in order', (scene, stock) => {
  const { frame } = play(at({ kind: 'scene', scene, stock }));
  const digits = frame.match(/(?<= )\d(?= [A-Z])/g).map(Number);
  expect(digits.length).toBeGreaterThan(5);
  expect(digits).toEqual(digits.map((_, index) => index + 1));
});

const TO_THE_MAP = '114';

test('a tip is shown until a move is made under it, and never in a later run', () => {
  const home = scratch();
  const run = (seed) => mount({ home, setup: setupOf('campaign', seed) }).press(TO_THE_MAP);
  expect(run(3).frame).toContain(TIPS.map);
  const second = run(4);
  expect(second.frame).toContain(TIPS.map);
  expect(logOf(second.press('1').frame)).toContain(TIPS.dice);
  second.press('2');
  const third = run(5);
  expect(third.frame).not.toContain(TIPS.map);
  expect(logOf(third.press('1').frame)).not.toContain(TIPS.dice);
});

test('settings that cannot be read are left alone when a tip is read', () => {
  const home = scratch();
  writeFileSync(join(home, 'settings.json'), '{');
  const app = mount({ home, setup: setupOf('campaign', 3) }).press(TO_THE_MAP, '1');
  expect(app.frame).toContain('1 Attack');
  expect(inFolder(home).store.settings().problem).toContain('damaged');
});

test('plain mode says a tip once to a person, and every time to a script', async () => {
  const keeper = inFolder(scratch());
  const hears = async (seed, typed) => {
    const saved = SavedGame.begin(keeper, setupOf('campaign', seed));
    const printed = await converse([...TO_THE_MAP, '1', 'q'], (dialogue) =>
      new PlainGame(dialogue, saved, { coach: false, brief: false }, { typed }).play(),
    );
    saved.close();
    return printed.includes(TIPS.map);
  };
  expect([await hears(3, true), await hears(4, true), await hears(5, false)]).toEqual([true, false, true]);
});

const atTheWizard = () => mount({ setup: setupOf('adventure', 3) }).press('22x2');

test("the Ring of Strength's message is in the log when the Wizard's battle opens", () =>
  expect(atTheWizard().frame).toContain('Your Strength has increased to 14 + 5 = 19!'));

test("each of the Wizard's stats has a row of its own", () =>
  expect(atTheWizard().frame).toMatch(/Strength 8 *\n.*Fire Blast 4-10/));

test('the log gives a guess, and a guess that has failed is asked about', () => {
  const app = mount({ setup: setupOf('adventure', 3) }).press('22x121');
  expect(app.frame).toContain('You guess 1. The spell cast failed!');
  const { count } = app.saved.game;
  expect(app.press('21').frame).toContain('Guess 1 has failed already, and is sure to fail again. Play it?');
  expect(app.saved.game.count).toBe(count);
  expect(app.press('y').saved.game.count).toBe(count + 1);
});

test('a Swap that would move nobody is asked about, and any other is played at once', () => {
  const swapping = (...foes) => {
    const step = fight(...foes);
    return play(changed(step, { hero: { ...step.known.hero, focus: 1 } })).press('x');
  };
  expect(swapping(foe('wolf', 50), foe('zombie', 50)).frame).toContain(
    'Swap would not move Zombie. Play it anyway?',
  );
  expect(swapping(foe('zombie', 50), foe('wolf', 50)).frame).toContain('You use Swap');
});

test.each([62, 63, 64])('a caption of %i characters on the ground loses none of them', (length) => {
  const hero = { ...HERO, moves: ['smite', 'challenge', 'bulwark', 'riposte'] };
  const foes = ['wolf', 'zombie', 'goblin', 'boar'].map((id) => foe(id, 50));
  const view = campaign.view(inBattle(setOut(hero), foes).known);
  const { frame } = stage({ ...view, hint: { phrase: `${'It takes'.padEnd(length - 3, 's')} 35` } });
  expect(frame).toMatch(/ 35\s/);
  expect(frame).not.toMatch(/[s\d]…/);
});
