import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillCup } from '../../../source/engine/cup.ts';
import { at, type Dice, type Range } from '../../../source/engine/dice.ts';
import { settle } from '../../../source/engine/settle.ts';
import { type Certainty, leaves } from '../../../source/engine/view.ts';
import { ROAD_IDS } from '../../../source/modes/campaign/content/regions.ts';
import type { CampaignEvent } from '../../../source/modes/campaign/events.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { drawMap } from '../../../source/modes/campaign/map.ts';
import { fits } from '../../../source/modes/campaign/runes.ts';
import { frontOf } from '../../../source/modes/campaign/state.ts';
import { forRuns, playThrough } from './runs.ts';

test('every run ends, on the last line that plain mode promises', () => {
  const lastLines = new Set<string>();
  forRuns(150, (steps) => {
    const { known, events } = at(steps, -1);
    const { text } = at(campaign.words(at(events, -1)), -1);
    expect(text).toBe(campaign.result(known) === 'won' ? 'You win! Congratulations!' : 'GAME OVER');
    lastLines.add(text);
  });
  expect(lastLines.size).toBe(2);
});

test('the menu offers exactly the legal choices, and only an exchange or the ending has none', () => {
  forRuns(15, (steps) => {
    for (const { known } of steps) {
      const view = campaign.view(known);
      const choices = campaign.choices(known);
      const { stage } = known;
      expect(leaves(view.menu).map(({ id }) => id)).toEqual(choices);
      expect(choices.length === 0).toBe(
        stage.kind === 'ending' || (stage.kind === 'battle' && stage.exchanged),
      );
      expect(view.screen === 'ending').toBe(campaign.result(known) !== undefined);
    }
  });
});

test('every room can be reached and leads to the Wizard, along paths that never cross', () => {
  const property = fc.property(fc.nat(), fc.constantFrom(...ROAD_IDS), (seed, road) => {
    const map = drawMap(road, fillCup('seedrandom', `${seed}`).dice);
    expect(map).toHaveLength(12);
    expect(at(map, 0).rooms.every(({ contents }) => contents.kind === 'fight')).toBe(true);
    expect(at(map, -1).rooms).toMatchObject([
      { exits: [], contents: { kind: 'boss', monsters: ['wizard', 'wizard-unbound', 'wizard-undying'] } },
    ]);
    map.slice(0, -1).forEach(({ rooms }, floor) => {
      const exits = rooms.flatMap((room) => room.exits);
      expect([...new Set(exits)]).toEqual(at(map, floor + 1).rooms.map(({ lane }) => lane));
      // Read from the top lane down, paths that crossed would arrive out of order.
      expect(exits).toEqual(exits.toSorted());
      expect(
        rooms.every(({ lane, exits }) => exits.length > 0 && exits.every((to) => Math.abs(to - lane) <= 1)),
      ).toBe(true);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a seed gives the same map and runes to every hero, however they fight', () => {
  let compared = 0;
  forRuns(30, (steps, plan) => {
    const one = at(steps, -1);
    const other = at(playThrough({ ...plan, hero: 'jackie', relics: [], difficulty: 0, care: 2 }), -1);
    expect(other.secret).toEqual(one.secret);
    if (at(other.known.map, 0).region !== at(one.known.map, 0).region) return;
    expect(other.known.map).toEqual(one.known.map);
    compared++;
  });
  expect(compared).toBeGreaterThan(5);
});

test('the map is never rebuilt, and no step changes the state that it came from', () => {
  forRuns(10, (steps) => {
    expect(new Set(steps.map(({ known }) => known.map)).size).toBe(2);
    for (const state of steps) {
      const before = JSON.stringify(state);
      const choice = campaign.choices(state.known).at(-1);
      if (choice)
        settle(
          campaign,
          campaign.step(state, choice, (min) => min),
          (min) => min,
        );
      expect(JSON.stringify(state)).toBe(before);
    }
  });
});

test('the clues are true', () => {
  forRuns(60, (steps) => {
    const { known, secret } = at(steps, -1);
    for (const event of steps.flatMap(({ events }) => events)) {
      if (event.type === 'clue') expect(fits(event.clue, at(secret.runes, event.phase))).toBe(true);
    }
    for (const [phase, rune] of secret.runes.entries()) expect(known.suspects[phase]).toContain(rune);
  });
});

test('only a guess or a clue lets a secret change what is known or shown', () => {
  forRuns(10, (steps, { seed }) => {
    const { dice } = fillCup('seedrandom', `${seed}`);
    for (const { known, secret } of steps) {
      for (const choice of campaign.choices(known).filter((id) => !id.startsWith('guess:'))) {
        const real = campaign.step({ known, secret }, choice, (min) => min);
        if (real.events.some(({ type }) => type === 'clue')) continue;
        const imagined = campaign.step(
          { known, secret: campaign.imagine(known, dice) },
          choice,
          (min) => min,
        );
        expect(JSON.stringify([imagined.known, imagined.events])).toBe(
          JSON.stringify([real.known, real.events]),
        );
      }
    }
  });
});

test('every real outcome lies within its preview, whatever the relics', () => {
  const holds = (range: Range, value: number): boolean => value >= range.min && value <= range.max;
  const allows = (certainty: Certainty, happened: boolean): boolean =>
    certainty !== (happened ? 'no' : 'sure');
  forRuns(40, (steps, { seed }) => {
    const rolls: Dice[] = [(min) => min, (_, max) => max, fillCup('seedrandom', `${seed}`).dice];
    for (const state of steps) {
      const { stage } = state.known;
      if (stage.kind !== 'battle' || stage.exchanged) continue;
      for (const { id, preview } of leaves(campaign.view(state.known).menu)) {
        for (const dice of rolls) {
          const beats = settle(campaign, campaign.step(state, id, dice), dice);
          const struck = at(beats, 0).known.stage;
          const left = struck.kind === 'battle' ? frontOf(struck).health : NaN;
          const truthful =
            preview &&
            holds(preview.deal, frontOf(stage).health - left) &&
            holds(preview.take, wounds(beats.flatMap(({ events }) => events))) &&
            allows(preview.kills, left <= 0) &&
            allows(preview.fatal, campaign.result(at(beats, -1).known) === 'lost');
          if (!truthful) expect.fail(`${id} broke its preview: ${JSON.stringify({ preview, stage })}`);
        }
      }
    }
  });
});

function wounds(events: readonly CampaignEvent[]): number {
  return events.reduce((sum, event) => {
    if (event.type === 'blow') return sum + event.blow - event.blocked;
    return event.type === 'hurt' ? sum + event.damage : sum;
  }, 0);
}
