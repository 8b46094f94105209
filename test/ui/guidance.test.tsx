// What the game tells a player who does not yet know it.
import { expect, test } from 'vitest';
import { adviseCampaign } from '../../source/coach/campaign/planner.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { raceAgainst, startRace } from '../../source/share/race.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { featNotice } from '../../source/ui/spans/stakes.ts';
import { inBattle, setOut } from '../modes/campaign/runs.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { playedOnce } from '../support/once.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const lesson = (number) => mount({ setup: { ...setupOf('puzzle', 1), lesson: number } });

test("a lesson's hint gives the next move once its first is made, and not the nudge towards that", () => {
  expect(lesson(4).press('h').saved.game.log.at(-1).text).toContain('Choose Swap before you Attack.');
  const { game } = lesson(4).press('xh').saved;
  expect(game.log.at(-1).text).toBe('Hint: From the start, play Swap, then Attack.');
  expect(game.known.hints).toBe(1);
});

test('a race opens by saying that it is one, and has a cursor', () => {
  const keeper = inFolder(scratch());
  const rival = mount({ setup: setupOf('masher', 5) }).press('1');
  const saved = startRace(keeper, raceAgainst(rival.saved.recording()));
  const app = mount({ route: { page: 'play', saved }, keeper });
  expect(app.frame).toContain('A race: a ghost has played this same game.');
  expect(app.frame).toContain('❯ 1 Attack');
  expect(app.press('2').frame).not.toContain('A race:');
});

test("a feat's notice says what earned it, and leaves the kit that it opens to the log", () =>
  expect(featNotice([FEATS.find(({ id }) => id === 'snake-eyes')], 78).text).toBe(
    'Feat! Snake Eyes: Kill 2 monsters in one fight with moves made on a 1.',
  ));

test('the coach that prefers a potion to Finish says that Finish wins', () => {
  const hero = { id: 'paladin', health: 5, maxHealth: 51, potions: ['healing-potion'] };
  const { known } = inBattle(setOut(hero), [{ id: 'goblin', health: 1 }]);
  expect(adviseCampaign(known).note).toBe('Finish wins unhurt, but Healing Potion is worth using first.');
});

test('a first win shows its score at 80x24, however many feats it has earned', () => {
  const { setup, turns } = playedOnce(setupOf('campaign', 8, { hero: 'jackie' }));
  const keeper = inFolder(scratch());
  const saved = SavedGame.begin(keeper, setup);
  for (const { choice } of turns.slice(1)) saved.choose(choice);
  const { frame } = mount({ route: { page: 'play', saved }, keeper });
  expect(frame).toContain('defeats The Evil Wizard');
  expect(frame).toMatch(/Feats .*\n[\s\S]*Score +\d+/);
});

test('the history says when it lists only some of the games', () => {
  const keeper = inFolder(scratch());
  for (let game = 0; game < 5; game++) {
    const saved = SavedGame.begin(keeper, { ...setupOf('puzzle', 1), lesson: 1 });
    for (const choice of ['attack', 'defend', 'attack']) saved.choose(choice);
    saved.close();
  }
  expect(mount({ route: { page: 'history' }, keeper }).frame).toContain('3 of 5 games');
});
