// Each reason is read as a player would read it, and checked against the searched line and the real game.

import { beforeAll, expect, test } from 'vitest';
import { BOTS } from '../../source/coach/bots.ts';
import { appraiseCampaign } from '../../source/coach/campaign/planner.ts';
import { moveReason, obviousRival } from '../../source/coach/campaign/reasons/moves.ts';
import { offerName } from '../../source/coach/campaign/reasons/offers.ts';
import { isGamble } from '../../source/coach/campaign/reasons/playout.ts';
import { savingOf } from '../../source/coach/campaign/strategy.ts';
import { best, planMoves, stakesOf } from '../../source/coach/campaign/tactics.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { guessMoves, legalMoves } from '../../source/modes/campaign/battle/actions.ts';
import { AVERAGE, luckOf } from '../../source/modes/campaign/battle/fight.ts';
import { exchange, regroup } from '../../source/modes/campaign/battle/round.ts';
import { monsters, nameOf } from '../../source/modes/campaign/content/catalog.ts';
import { fightOf } from '../../source/modes/campaign/run/battles.ts';
import { roomAt, roomChoice, roomsAhead } from '../../source/modes/campaign/run/map.ts';
import { openOffers } from '../../source/modes/campaign/run/offers.ts';
import { roomKinds } from '../../source/modes/campaign/run/rooms/index.ts';
import { offersIn } from '../../source/modes/campaign/run/rules.ts';
import { Run } from '../../source/modes/campaign/run/run.ts';
import { words as battleWords } from '../../source/modes/campaign/words/events.ts';
import { roomLabel } from '../../source/modes/campaign/words/rooms.ts';
import { adviceNote } from '../../source/report/options.ts';
import { amount } from '../support/amount.ts';
import { newGame, setupOf } from '../support/games.ts';

const SEEDS = amount(4, 9);
/** Neighbouring turns are much alike. */
const EVERY = amount(4, 3);
const { dice } = seededDice('seedrandom', 'reasons');
const positions = [];
const among = (...kinds) => positions.filter(({ stage }) => kinds.includes(stage.kind));

beforeAll(() => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const game = newGame(setupOf('campaign', seed, { hero: HERO_IDS[seed % HERO_IDS.length] }));
    while (!game.result) {
      positions.push(game.known);
      game.choose(BOTS.campaign.greedy(game.known, dice));
    }
  }
});

/** "A twice: B." is the plan [A, A] and the claim "B". */
function read(reason) {
  expect(adviceNote({ exact: false, note: reason }, 78).length).toBeLessThanOrEqual(78);
  const [, plan, claim] = /^(.*?): (.*)\.$/.exec(reason) ?? expect.fail(reason);
  const [, name, times] = /^(.*) (twice|\d times)$/.exec(plan) ?? [];
  return {
    claim,
    plan: name ? Array(Number.parseInt(times, 10) || 2).fill(name) : plan.split(/, (?:then )?/),
  };
}

function play(start, moves, luck = AVERAGE) {
  const fight = start.copy(luck);
  fight.events = [];
  fight.acted = [];
  const kills = [];
  for (const move of moves) {
    if (fight.death || fight.won || !legalMoves(fight).some(({ choice }) => choice === move.choice)) break;
    const before = fight.kills;
    exchange(fight, move);
    kills.push(fight.kills - before);
    regroup(fight);
  }
  const log = fight.events.flatMap(battleWords).map(({ text }) => text);
  const saw = (type, name, more = () => true) =>
    fight.events.filter((event) => event.type === type && nameOf(event.who.id) === name && more(event));
  return { fight, log: log.join('\n'), saw, kills };
}

const verbOf = (name) => monsters.all.find((monster) => monster.name === name).countdown.verb;
/** A line counts only up to a rune that is a gamble. */
function movesOf({ line }, start, turns = Infinity) {
  const gamble = line.findIndex(({ move }) => isGamble(start, move));
  return (gamble > 0 ? line.slice(0, gamble) : line)
    .filter(({ parent }) => (parent?.fight ?? start).round < start.round + turns)
    .map(({ move }) => move);
}

/** Claims about what the named moves do. Without "should" or "about", they must hold on any dice. */
const OUTCOMES = [
  [/^that (?:wins|should win) the fight$/, ({ fight }) => fight.won],
  [/^you (?:should )?live this turn/, ({ fight }) => !fight.death],
  [
    /^(\d) (?:should )?die in one mash$/,
    ({ kills, log }, count) => Math.max(...kills) >= count && /MASH/.test(log),
  ],
  [
    /^(.*?) (?:dies|should die) before it strikes$/,
    ({ saw, fight }, name) =>
      saw('fell', name).length > 0 &&
      !fight.events.some(({ type, by }) => type === 'hurt' && nameOf(by) === name),
  ],
  [
    /^(.*?) (?:dies|should die) before it (\w+)$/,
    ({ saw, fight }, name, verb) =>
      verbOf(name) === verb && saw('fell', name).some(({ who }) => !fight.acted.includes(who.serial)),
  ],
  [
    /^(.*?) (?:is|should be) held up before it (\w+)$/,
    ({ saw, fight }, name, verb) =>
      verbOf(name) === verb &&
      [...saw('moved', name), ...saw('delayed', name)].some(({ who }) => !fight.acted.includes(who.serial)),
  ],
  [/^(.*?) (?:dies|should die)(?: sooner than with .*)?$/, ({ log }, name) => log.includes(`${name} dies.`)],
  [/^that (?:breaks|should break) (.*)'s chant$/, ({ log }, name) => log.includes(`${name}'s chant breaks`)],
  [/^(.*)'s blow (?:is|should be) wasted$/, ({ saw }, name) => saw('blow-lost', name).length > 0],
  [
    /^(.*?) (?:hits|should hit) (.*), not you$/,
    ({ saw }, source, target) => saw('hit', target, ({ by }) => nameOf(by) === source).length > 0,
  ],
  [
    /^heal (?:about )?(\d+) first/,
    ({ fight }, amount) => fight.events.some((event) => event.type === 'healed') && amount > 0,
  ],
  [
    /^first put (.*) on (.*)$/,
    ({ log }, status, name) => log.includes(`${name === 'you' ? 'You get' : `${name} gets`} ${status}`),
  ],
];

/** Claims about the two lines on average dice. `ours(n)` and `theirs(n)` are the fights after n turns. */
const COMPARISONS = [
  [
    /^you should live; .* likely loses in (\d+) turns?$/,
    ({ ours, theirs }, turns) => !ours().death && theirs(+turns).death,
  ],
  [/^you should live; .* is fatal$/, ({ ours, theirs }) => !ours().death && theirs(1).death],
  [/ is on guard, and would answer /, ({ theirs }) => theirs(1).events.some(({ struck }) => struck)],
  [
    /^expect to take (\d+) now, not (\d+) /,
    ({ ours, theirs }, mine, other) => ours(1).taken === +mine && theirs(1).taken === +other,
  ],
  [
    /^take about (\d+) less in (\d+) /,
    ({ ours, theirs }, less, turns) => theirs(+turns).taken - ours(+turns).taken === +less,
  ],
  [
    /^deal about (\d+) more in (\d+) /,
    ({ ours, theirs }, more, turns) => ours(+turns).dealt - theirs(+turns).dealt === +more,
  ],
  [
    /^from there, deal about (\d+) and take (\d+) in (\d+) /,
    ({ ours }, dealt, taken, turns) => ours(+turns).dealt === +dealt && ours(+turns).taken === +taken,
  ],
  [/^about (\d+) more gold /, ({ ours, theirs }, gold) => ours().hero.gold - theirs().hero.gold === +gold],
  [
    /^you should take nothing, and earn/,
    ({ ours }) => ours(1).taken === 0 && ours(1).events.some(({ type }) => type === 'focused'),
  ],
  [/^Focus now pays for /, ({ ours }) => ours(1).events.some(({ type }) => type === 'focused')],
  [/^this looks lost /, ({ ours }) => ours().death],
  [/^(.*) can wait /, ({ rival }, name) => rival.kind === 'potion' && rival.name === name],
  [/right (?:only )?1 time in (\d)/, ({ start }, count) => guessMoves(start).length === +count],
];

function matching(table, claim) {
  const row = table.find(([pattern]) => pattern.test(claim));
  return (
    row && { kind: row[0], holds: (subject) => Boolean(row[1](subject, ...row[0].exec(claim).slice(1))) }
  );
}

test('a reason in battle names the searched line, is true of it, and is sure only where no roll can undo it', () => {
  const kinds = new Set();
  const tally = { sure: 0, hedged: 0 };
  for (const [index, known] of among('battle').entries()) {
    if (index % EVERY > 0) continue;
    const start = fightOf(known, known.stage);
    const plans = planMoves(start, stakesOf(known));
    const top = best(plans, ({ value }) => value);
    // Advice argues against the obvious move, and a review against any.
    const other = plans.filter((plan) => plan !== top);
    for (const rival of new Set([obviousRival(plans, top), other[index % other.length] ?? top])) {
      const reason = moveReason(start, top, rival);
      const { plan, claim } = read(reason);
      const moves = movesOf(top, start).slice(0, plan.length);
      expect(
        moves.map(({ name }) => name),
        reason,
      ).toEqual(plan);

      const outcome = matching(OUTCOMES, claim);
      const check = outcome ?? matching(COMPARISONS, claim) ?? expect.fail(`Nothing checks "${reason}"`);
      kinds.add(check.kind);
      const [ours, theirs] = [top, rival].map(
        (line) => (turns) => play(start, movesOf(line, start, turns)).fight,
      );
      expect(
        check.holds(outcome ? play(start, moves) : { start, ours, theirs, rival: rival.move }),
        reason,
      ).toBe(true);
      if (!outcome) continue;
      const hedged = /\b(?:should|about)\b/.test(claim);
      tally[hedged ? 'hedged' : 'sure']++;
      for (let roll = 0; roll < (hedged ? 0 : 12); roll++) {
        expect(check.holds(play(start, moves, luckOf(dice))), reason).toBe(true);
        if (/ is fatal$/.test(claim))
          expect(play(start, [rival.move], luckOf(dice)).fight.death, reason).not.toBeNull();
      }
    }
  }
  expect(kinds.size).toBeGreaterThan(10);
  expect(Math.min(tally.sure, tally.hedged)).toBeGreaterThan(amount(10, 20));
}, 120_000);

test('a reason for an offer names the best one, with the figures that it was weighed by', () => {
  let figures = 0;
  for (const known of among('reward', 'scene').filter((_, index) => index % amount(8, 4) === 0)) {
    const { best: choice, reason } = appraiseCampaign(known);
    const { plan, claim } = read(reason());
    expect(plan.join(', ')).toBe(offerName(known, choice));
    let rolled = false;
    const run = Run.imagined(known, (min) => {
      rolled = true;
      return min;
    });
    openOffers(offersIn(known))
      .find(({ id }) => id === choice)
      .take?.(run);
    if (rolled) continue;
    const [, saving] = /^should save ([\d.]+) /.exec(claim) ?? [];
    const [, health] = /^up to about (\d+) health/.exec(claim) ?? [];
    if (saving) expect(Math.abs(savingOf(known, run.hero) - saving), claim).toBeLessThanOrEqual(0.5);
    if (health) expect(run.hero.health).toBe(Number(health));
    if (/^a potion/.test(claim)) expect(run.hero.potions.length).toBeGreaterThan(known.hero.potions.length);
    if (saving || health) figures++;
  }
  expect(figures).toBeGreaterThan(5);
}, 120_000);

test('a reason for a room names a route that is on the map', () => {
  const follows = (known, room, floor, [next, ...rest]) =>
    next === undefined ||
    room.exits
      .map((lane) => roomAt(known.map, floor + 1, lane))
      .some((onward) => roomKinds.get(onward.kind).name === next && follows(known, onward, floor + 1, rest));
  const claims = new Set();
  for (const known of among('map').filter((_, index) => index % amount(6, 3) === 0)) {
    const { best: choice, reason } = appraiseCampaign(known);
    const { plan, claim } = read(reason());
    const room = roomsAhead(known).find((ahead) => roomChoice(ahead) === choice);
    expect(plan[0]).toBe(roomLabel(room, roomsAhead(known)));
    expect(follows(known, room, known.trail.length, plan.slice(1)), reason()).toBe(true);
    expect(claim === 'the only way on').toBe(roomsAhead(known).length === 1);
    const [, mine, other] = /about (\d+) health, not (\d+)/.exec(claim) ?? [];
    if (mine) expect([+mine > +other, +mine <= known.hero.maxHealth]).toEqual([true, true]);
    claims.add(claim.replace(/\d+/g, ''));
  }
  expect(claims.size).toBeGreaterThan(2);
}, 120_000);
