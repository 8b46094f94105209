import { at, LOWEST, rangeText } from '../../../engine/dice.ts';
import { HERO_IDS, type HeroId } from '../../../engine/mode.ts';
import type { Card, CardsView, Option } from '../../../engine/view.ts';
import { heroGauges } from '../../hero-gauges.ts';
import { HEROES } from '../content/heroes.ts';
import { POTIONS } from '../content/potions.ts';
import { REGIONS, ROAD_IDS } from '../content/regions.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { Journey } from '../journey.ts';
import { prizeChoice } from '../rewards.ts';
import { type CampaignKnown, type Hero, heroOf, type Prize } from '../state.ts';
import { frameOf, menuOf } from './frame.ts';
import { heroStatus } from './hero.ts';

export function heroesView(): CardsView {
  const question = 'Which character do you choose?';
  const menu = menuOf([], question, HERO_IDS.map(heroOption));
  return { screen: 'heroes', place: 'Setting out', question, menu, uncommitted: true };
}

function heroOption(id: HeroId): Option {
  const { name, art, health, strength, weapon, pitch, skill } = HEROES[id];
  const gauges = heroGauges(HEROES[id], Object.values(HEROES));
  const detail = `${health} HP, Strength ${strength}, weapon ${rangeText(weapon)}, ${skill.name}`;
  return { id: `hero:${id}`, label: name, detail, card: { art, gauges, lines: [pitch] } };
}

export function pathsView(known: CampaignKnown): CardsView {
  const question = 'Which path will you take?';
  const options = ROAD_IDS.map((id): Option => {
    const { name, art, summary, text } = REGIONS[id];
    return { id: `path:${id}`, label: name, detail: summary, card: { art, lines: [text] } };
  });
  const { trait, skill } = HEROES[heroOf(known).id];
  const menu = menuOf([trait, `${skill.name}, for ${skill.cost} Focus: ${skill.text}`], question, options);
  return { ...frameOf(known), screen: 'paths', question, menu, uncommitted: true };
}

export function rewardView(known: CampaignKnown, prizes: readonly Prize[]): CardsView {
  const question = 'Which reward do you take?';
  const options = prizes.map((prize): Option => {
    const { name, art, text } = prize.kind === 'relic' ? RELICS[prize.id] : POTIONS[prize.id];
    const card: Card =
      prize.kind === 'relic'
        ? { art, lines: [text], changes: changesFrom(known, prize.id) }
        : { art, lines: [text, 'One use, in battle.'] };
    return { id: prizeChoice(prize), label: name, detail: text, card };
  });
  return {
    ...frameOf(known),
    screen: 'reward',
    question,
    menu: menuOf([heroStatus(known)], question, options),
  };
}

const MEASURES: Readonly<Record<string, (hero: Hero) => number>> = {
  Strength: (hero) => hero.strength,
  'Max health': (hero) => hero.maxHealth,
  'Best hit': (hero) => hero.weapon.max + hero.strength,
  'Best block': (hero) => hero.guard.max,
};

/** Tries the relic on, so that the card shows what the rules would do. */
function changesFrom(known: CampaignKnown, relic: RelicId): Card['changes'] {
  const journey = new Journey(
    { known, secret: { runes: known.suspects.map((runes) => at(runes, 0)) } },
    LOWEST,
  );
  journey.gainRelic(relic);
  return Object.entries(MEASURES)
    .map(([label, measure]) => ({ label, from: measure(heroOf(known)), to: measure(journey.hero) }))
    .filter(({ from, to }) => from !== to)
    .slice(0, 2);
}
