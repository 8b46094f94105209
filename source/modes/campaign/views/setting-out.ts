import { at } from '../../../engine/lists.ts';
import type { CardsView, Line, Option } from '../../../engine/view.ts';
import { HERO_IDS, type HeroId } from '../../../game-setup.ts';
import { listed } from '../../../text/figures.ts';
import { heroGauges, type Stats } from '../../hero-gauges.ts';
import { moves, nameOf, runRules } from '../content/catalog.ts';
import { HEROES, type HeroRecord } from '../content/heroes.ts';
import { REGIONS, type Region } from '../content/regions.ts';
import { roadsAfter } from '../run/map.ts';
import { ranked } from '../run/rooms/room.ts';
import { type CampaignKnown, heroOf } from '../run/state.ts';
import { menuOf } from './battle-menu.ts';
import { frameOf } from './frame.ts';
import { glossaryLines } from './glossary.ts';
import { costText, moveLine, paragraphs } from './prose.ts';

export function heroesView({ run }: CampaignKnown): CardsView {
  const question = 'Which character do you choose?';
  const menu = menuOf([], question, HERO_IDS.map(heroOption));
  const twist = run.twist === null ? undefined : runRules.get(run.twist);
  const place = twist ? `Setting out, on ${twist.name}` : 'Setting out';
  return { screen: 'heroes', place, question, menu, uncommitted: true };
}

function heroInFull(hero: HeroRecord): Line[] {
  const starting = hero.moves.map(moves.get);
  return paragraphs(
    [{ text: hero.pitch, tone: 'heading' }, { text: hero.text }],
    starting.flatMap((move): Line[] => [
      { text: `${move.name} (${costText(move)})`, tone: 'accent' },
      { text: move.text },
    ]),
    glossaryLines([hero, ...starting].map(({ text }) => text)),
  );
}

function regionInFull(region: Region): Line[] {
  const { summary, text } = region;
  const elites = ranked(region, 'elite').map(nameOf);
  return paragraphs(
    [{ text: summary, tone: 'heading' }, { text }],
    [{ text: `Elites: ${listed(elites)}.`, tone: 'muted' }],
  );
}

function statsOf({ health, strength, weapon }: HeroRecord): Stats {
  return { health, strength, weapon: { min: weapon, max: weapon } };
}

function heroOption(id: HeroId): Option {
  const hero = HEROES[id];
  const { name, art, health, strength, weapon, pitch, text } = hero;
  const detail = `${health} HP, Strength ${strength}, weapon ${weapon}, ${nameOf(at(hero.moves, 0))}`;
  const card = {
    art,
    gauges: heroGauges(statsOf(hero), Object.values(HEROES).map(statsOf)),
    lines: [pitch, `Moves: ${hero.moves.map(nameOf).join(', ')}`],
    inFull: heroInFull(hero),
  };
  return { id: `hero:${id}`, label: name, detail, rule: text, card };
}

export function pathsView(known: CampaignKnown): CardsView {
  const question = 'Which path will you take?';
  const options = roadsAfter(known.map).map((id): Option => {
    const { name, art, summary, text } = REGIONS[id];
    const card = { art, lines: [text], inFull: regionInFull(REGIONS[id]) };
    return { id: `path:${id}`, label: name, detail: summary, card };
  });
  const hero = heroOf(known);
  const uncommitted = known.map.length === 0;
  const intro = uncommitted ? [HEROES[hero.id].text, ...hero.moves.map(moves.get).map(moveLine)] : [];
  return {
    ...frameOf(known),
    screen: 'paths',
    question,
    menu: menuOf(intro, question, options),
    uncommitted,
  };
}
