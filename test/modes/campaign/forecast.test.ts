import { expect, test } from 'vitest';
import { leaves } from '../../../source/engine/facts/menu.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { moveRowFacts } from '../../../source/plain/move-rows.ts';
import { signOf, tagsOf } from '../../../source/words/fighters.ts';
import { forecastOf, restOfForecast } from '../../../source/words/forecast.ts';
import { oneIn } from '../../support/amount.ts';
import { newGame, setupOf, wander } from '../../support/games.ts';
import { stage } from '../../ui/stage.ts';
import { changed, diceOf, inBattle, setOut } from './runs.ts';

const HERO = {
  id: 'paladin',
  health: 20,
  maxHealth: 50,
  strength: 6,
  weapon: 4,
  guard: 9,
  focus: 0,
  relics: [],
  moves: ['smite', 'challenge'],
};
const foe = (id, health, blow, more) => ({
  id,
  health,
  maxHealth: 99,
  blow: { min: blow, max: blow },
  ...more,
});

function fight(foes, hero) {
  const step = inBattle(setOut({ ...HERO, ...hero }), foes);
  return changed(step, { stage: { ...step.known.stage, scale: { health: 100, damage: 100, chants: 100 } } });
}

const forecastFor = (choice, ...position) =>
  forecastOf(campaign.view(fight(...position).known).menu.options.find(({ id }) => id === choice));

test.each([
  ['attack', [foe('zombie', 50, 7)], 'If you do, you deal 10 to Zombie, and it hits you for 5.'],
  [
    'attack',
    [foe('goblin', 6, 7), foe('zombie', 50, 7)],
    'If you do, Goblin dies before it acts, and 4 mashes into Zombie.',
  ],
  [
    'defend',
    [foe('zombie', 5, 7, { counts: { poison: 3 } }), foe('wolf', 50, 7)],
    'If you do, Poison kills Zombie, and you gain 1 Focus.',
  ],
  ['attack', [foe('goblin', 6, 7)], 'If you do, you win the fight.'],
  [
    'move:challenge',
    [foe('wolf', 50, 7), foe('goblin', 50, 20)],
    'If you do, you deal 6 to Goblin, it goes to the front, and it hits you for 15.',
  ],
  [
    'attack',
    [foe('puffball', 10, 7), foe('zombie', 50, 7)],
    'If you do, Puffball dies before it acts, and you take 3 from its burst.',
  ],
  [
    'attack',
    [foe('goblin', 11, 11), foe('boar', 50, 7, { timer: 1 })],
    'If you do, you take 18, partly from Goblin, and Wild Boar kills Goblin.',
  ],
  [
    'attack',
    [foe('goblin', 50, 26, { counts: { thorns: 3 } })],
    'This would kill you: you would take 26 from Goblin and 1 from Thorns.',
  ],
  [
    'defend',
    [foe('zombie', 50, 2, { counts: { thorns: 3 } })],
    'If you do, you block all the damage, and gain 1 Focus.',
  ],
  ['defend', [foe('zombie', 50, 12)], 'If you do, you block 9, Zombie hits you for 3, and you gain 1 Focus.'],
])('the forecast of %s puts what matters most first (%#)', (choice, foes, forecast) =>
  expect(forecastFor(choice, foes)).toBe(forecast),
);

const burning = { counts: { burn: 4 } };

test.each([
  ['the front alone', 'attack', [foe('zombie', 50, 2), foe('wolf', 50, 2)], '10', 'you deal 10 to Zombie,'],
  ['one behind', 'move:challenge', [foe('zombie', 50, 2), foe('wolf', 50, 2)], '6 to 2nd', 'deal 6 to Wolf,'],
  [
    'the front, while another burns',
    'attack',
    [foe('zombie', 50, 2), foe('wolf', 50, 2, burning)],
    '14 total',
    'you deal 10 to Zombie and 4 to another,',
  ],
])('the row and the forecast of damage to %s say whose it is', (_, choice, foes, cell, words) => {
  const { frame } = stage(campaign.view(fight(foes).known));
  expect(frame).toMatch(new RegExp(`\\d ${choice === 'attack' ? 'Attack' : 'Challenge'} +${cell} +\\d`));
  expect(forecastFor(choice, foes)).toContain(words);
});

test.each([
  ['kills', [foe('zombie', 10, 2), foe('wolf', 50, 2)], 'Zombie would die'],
  ['kills 2nd', [foe('zombie', 50, 2), foe('wolf', 4, 2, burning)], 'Wolf would die'],
  ['2 kills', [foe('zombie', 5, 2), foe('wolf', 5, 2), foe('goblin', 50, 2)], 'Zombie and Wolf would die'],
  ['1st dies', [foe('goblin', 11, 2), foe('boar', 50, 2, { timer: 1 })], 'Wild Boar would kill Goblin'],
])('a row says "%s", which tells who dies and whose doing it is', (verdict, foes, spoken) => {
  const view = campaign.view(fight(foes).known);
  expect(stage(view).frame).toMatch(new RegExp(`1 Attack .*\\d +${verdict} *│`));
  expect(moveRowFacts(view.menu.options[0])).toContain(spoken);
});

test('the cost of a move that spends all Focus is all that the hero has', () => {
  const costAt = (focus) =>
    campaign
      .view(fight([foe('zombie', 50, 2)], { focus, maxFocus: 4 }).known)
      .menu.options.find(({ label }) => label === 'Smite').cost.focus;
  expect([costAt(3), costAt(4)]).toEqual([3, 4]);
});

test('a relic has fired when it did something, and not when it only listened', () => {
  const fired = (health) => {
    const position = fight([foe('zombie', health, 1), foe('zombie', 50, 1)], { relics: ['leather-apron'] });
    return campaign.view(campaign.step(position, 'attack', diceOf(1)).known).fired;
  };
  expect([fired(50), fired(4)]).toEqual([undefined, ['Leather Apron']]);
});

test('every forecast is one sentence that fits its row, and every sign and tag fits its column', () => {
  const runs = Array.from({ length: 12 }, (_, seed) => wander(newGame(setupOf('campaign', seed)), seed));
  const views = oneIn(4, runs.flat())
    .map(({ beats }) => campaign.view(beats.at(-1).known))
    .filter(({ screen }) => screen === 'battle');
  const forecasts = views.flatMap(({ menu }) => leaves(menu).map(forecastOf));
  expect(forecasts.length).toBeGreaterThan(500);
  expect(forecasts.filter((forecast) => !/^[A-Z\d][^.]{1,76}\.$/.test(forecast))).toEqual([]);
  const words = views.flatMap(({ foes }) =>
    foes.flatMap((foe) => [signOf(foe) ?? [], ...tagsOf(foe)].flat()),
  );
  expect(words.filter(({ text }) => text.length > 15 || /\d in \d|maybe/.test(text))).toEqual([]);
});

test("a turn's sum is the health that monsters lost, so a mash is not counted twice", () => {
  const { events } = campaign.step(
    fight([foe('zombie', 2, 1), foe('zombie', 3, 1), foe('zombie', 50, 1)]),
    'attack',
    diceOf(1),
  );
  expect(events.flatMap(({ type, damage }) => (type === 'hit' ? damage : []))).toEqual([10, 8, 5]);
  expect(campaign.tally(events)).toEqual({ dealt: 10, mashed: 13, taken: 0 });
});

test('a status that is given twice in one turn is forecast as its sum', () => {
  const foes = [
    foe('spiderling', 10, 1),
    foe('wolf', 3, 1, { counts: { poison: 3 } }),
    foe('brood-mother', 90, 1),
  ];
  expect(forecastFor('attack', foes)).toMatch(/gets Might 2\b/);
});

test('a forecast says which of two namesakes it means', () => {
  const foes = [foe('zombie', 40, 5), foe('zombie', 40, 5)];
  expect(forecastFor('attack', foes)).toBe(
    'If you do, you deal 10 to the front Zombie, and it hits you for 3.',
  );
  const challenge = campaign.view(fight(foes).known).menu.options.find(({ id }) => id === 'move:challenge');
  expect(`${forecastOf(challenge)} ${restOfForecast(challenge)}`).toContain(
    'the 2nd-place Zombie will not move',
  );
});

test('a theft is forecast in place of the damage dealt, which the row gives anyway', () => {
  expect(
    forecastFor('attack', [foe('goblin-thief', 40, 9), foe('zombie', 40, 5)], { potions: ['elixir'] }),
  ).toMatch(/hits you for 7, and Goblin Thief steals a potion/);
});

test.each([
  [
    'a burst that hits another monster',
    [foe('puffball', 10, 7), foe('zombie', 50, 7)],
    /Also, if you do: Puffball hits Zombie for \d+\.$/,
  ],
  [
    'Burn on the monster that a mash reaches',
    [foe('goblin', 6, 7), foe('zombie', 50, 7, { counts: { burn: 4 } })],
    /Also, if you do: Burn deals 4 of the damage\.$/,
  ],
  ['An explosion', [foe('zombie', 90, 7), foe('powder-imp', 50, 1, { timer: 1 })], /Powder Imp explodes/],
  ['A brood of two', [foe('brood-mother', 90, 7, { timer: 1 })], /2 new monsters join/],
  [
    'Might that a kill gives the boss',
    [foe('spiderling', 10, 7), foe('brood-mother', 90, 7, { timer: 3 })],
    /Brood Mother gets Might 1/,
  ],
])('%s is told, in the forecast or after it', (_, foes, told) => {
  const attack = campaign.view(fight(foes).known).menu.options[0];
  expect(`${forecastOf(attack)} ${restOfForecast(attack)}`).toMatch(told);
});

test('a forecast does not say where a monster goes if it dies there', () =>
  expect(forecastFor('move:challenge', [foe('wolf', 50, 7), foe('goblin', 2, 7)])).not.toMatch(/goes/));

test('a move that is made free says only once that the hero moves again', () => {
  const masher = { id: 'masher', focus: 2, moves: ['clobber'] };
  expect(
    forecastFor('skill', [foe('wolf', 50, 7), foe('goblin', 2, 7)], masher).match(/again/g),
  ).toHaveLength(1);
});

test('a forecast never leaves out the damage taken, however much else there is to tell', () => {
  const foes = [
    foe('goblin-drummer', 50, 7),
    foe('bone-archer', 50, 7, { timer: 1 }),
    foe('goblin-shaman', 50, 12),
  ];
  expect(forecastFor('move:challenge', foes, { health: 50 })).toMatch(/take \d+/);
});

test('the Shield that a blow would use up is told', () => {
  const step = fight([foe('zombie', 50, 7)]);
  const { known } = changed(step, { stage: { ...step.known.stage, counts: { shield: 20 } } });
  const defend = campaign.view(known).menu.options[1];
  expect(`${forecastOf(defend)} ${restOfForecast(defend)}`).toContain('use up 7 Shield');
});

test("a confused monster's fatal blow is told once, with its figure and the hero's own damage", () => {
  const foes = [foe('zombie', 50, 7, { counts: { confused: 2 } }), foe('wolf', 5, 1)];
  expect(forecastFor('attack', foes)).toBe('If you do, you deal 10 to Zombie, and it hits Wolf for 7.');
});

test('a monster that another one kills is named, even among several deaths', () => {
  const foes = [foe('zombie', 10, 1), foe('wolf', 5, 1), foe('boar', 50, 1, { timer: 1 })];
  const [attack] = campaign.view(fight(foes).known).menu.options;
  expect(`${forecastOf(attack)} ${restOfForecast(attack)}`).toContain('Wild Boar kills Wolf');
});

test("next turn's blow counts the Might that this round will give", () => {
  const nextAfter = (timer) =>
    campaign.view(fight([foe('zombie', 50, 1), foe('goblin-drummer', 50, 1, { timer })]).known).hint
      .afterThat;
  expect(nextAfter(1).amount.max - nextAfter(3).amount.max).toBe(2);
});

test("a stunned monster's sign does not threaten a blow, unless the monster is Wary", () => {
  const signFor = (wary) =>
    signOf(campaign.view(fight([foe('zombie', 50, 7, { counts: { stunned: 1 }, wary })]).known).foes[0]).text;
  expect([signFor(false), signFor(true)]).toEqual(['stunned', 'hits 7']);
});

test('a status that every monster gets is told for all of them', () => {
  const hero = { focus: 1, relics: ['sun-medal'] };
  expect(forecastFor('swap', [foe('zombie', 50, 1), foe('wolf', 50, 7)], hero)).toMatch(
    /2 monsters get Burn/,
  );
});

test('nothing follows a forecast that had room for everything', () =>
  expect(restOfForecast(campaign.view(fight([foe('zombie', 50, 7)]).known).menu.options[0])).toBeUndefined());

test('a forecast warns when the damage that would break a chant comes after its blow', () => {
  const chanting = (wounds) => [foe('goblin-brute', 50, 15, { turns: 1, wounds })];
  const jackie = { id: 'jackie', health: 50, moves: ['dragon-kick'] };
  expect(forecastFor('defend', chanting(7), jackie)).toBe(
    'If you do, Goblin Brute hits you for 6, and you deal only 2 before the chant.',
  );
  expect(forecastFor('defend', chanting(0), jackie)).not.toContain('chant');
  expect(forecastFor('attack', chanting(7))).toContain('chant breaks');
});

test.each([
  [false, 'Zombie gets Stunned'],
  [true, 'Zombie is too wary to be stunned'],
])('a stun that comes before the blow says whether it will work (wary: %s)', (wary, words) => {
  const { menu } = campaign.view(fight([foe('zombie', 50, 7, { wary })], { potions: ['thunder-jar'] }).known);
  expect(forecastOf(leaves(menu).find(({ id }) => id.includes('thunder-jar')))).toContain(words);
});
