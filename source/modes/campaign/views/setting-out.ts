import { menuOf, type Option } from '../../../engine/facts/menu.ts';
import { at } from '../../../engine/lists.ts';
import type { CardsView, Line } from '../../../engine/view.ts';
import { HERO_IDS, type HeroId } from '../../../game-setup.ts';
import { listed } from '../../../text/figures.ts';
import { costText, paragraphs } from '../../../words/cards.ts';
import { heroGauges, type Stats } from '../../hero-gauges.ts';
import { moves, nameOf } from '../content/catalog.ts';
import { HEROES } from '../content/heroes.ts';
import { KITS, type Kit, kitOf, kitsOf } from '../content/kits.ts';
import { REGIONS, type Region } from '../content/regions.ts';
import { roadsAfter } from '../run/map.ts';
import { ranked } from '../run/rooms/room.ts';
import { type CampaignKnown, heroOf, type Settings } from '../run/state.ts';
import { twistsOf } from '../run/terms.ts';
import { costTerms, termsIn } from '../words/glossary.ts';
import { moveLine } from '../words/records.ts';
import { frameOf } from './frame.ts';

export function heroesView({ run }: CampaignKnown): CardsView {
  const question = "Who will fight the campaign? A kit sets a hero's first moves and special rule.";
  const menu = menuOf('Which character do you choose?', HERO_IDS.map(heroOption));
  return { screen: 'heroes', place: `Setting out${twistsText(run)}`, question, menu, uncommitted: true };
}

/** The run's twists as the end of a heading. More than two are only counted, as their names would not fit. */
function twistsText(run: Settings): string {
  const names = twistsOf(run).map(nameOf);
  if (names.length === 0) return '';
  return names.length > 2 ? `, with ${names.length} twists` : `, on ${listed(names)}`;
}

function kitInFull({ hero, rule, moves: ids }: Kit): Line[] {
  const starting = ids.map(moves.get);
  return paragraphs(
    [{ text: HEROES[hero].pitch, tone: 'heading' }, { text: rule.text }],
    starting.flatMap((move): Line[] => [
      { text: `${move.name} (${costText(move)})`, tone: 'accent' },
      { text: move.text },
    ]),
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

function statsOf({ hero, health }: Kit): Stats {
  const { strength, weapon } = HEROES[hero];
  return { health, strength, weapon: { min: weapon, max: weapon } };
}

function kitOption(kit: Kit): Option {
  const { art, pitch } = HEROES[kit.hero];
  const starting = kit.moves.map(nameOf).join(', ');
  const card = {
    art,
    gauges: heroGauges(statsOf(kit), KITS.map(statsOf)),
    lines: [pitch, `Moves: ${starting}`],
    inFull: kitInFull(kit),
  };
  const used = kit.moves.map(moves.get).flatMap((move) => [move.text, costTerms(move)]);
  const terms = termsIn(pitch, kit.rule.text, ...used);
  return { id: `kit:${kit.id}`, label: kit.name, rule: kit.rule.text, terms, card };
}

function heroOption(id: HeroId): Option {
  const variants = kitsOf(id).map(kitOption);
  return { ...at(variants, 0), id: `hero:${id}`, label: nameOf(id), variants };
}

export function pathsView(known: CampaignKnown): CardsView {
  const question = 'Which path will you take?';
  const options = roadsAfter(known.map).map((id): Option => {
    const { name, art, summary, text } = REGIONS[id];
    const card = { art, lines: [text], inFull: regionInFull(REGIONS[id]) };
    return { id: `path:${id}`, label: name, detail: summary, terms: termsIn(summary, text, 'Elites'), card };
  });
  const hero = heroOf(known);
  const uncommitted = known.map.length === 0;
  const intro = uncommitted ? [kitOf(hero).rule.text, ...hero.moves.map(moves.get).map(moveLine)] : [];
  return {
    ...frameOf(known),
    screen: 'paths',
    question,
    menu: menuOf(question, options, intro),
    uncommitted,
  };
}
