import { at, rangeText } from '../../../engine/dice.ts';
import type { Section } from '../../../engine/view.ts';
import { BASICS } from '../content/basics.ts';
import { DIFFICULTIES, termsAt } from '../content/difficulties.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import { shift } from '../journey.ts';
import { roomsAhead } from '../map.ts';
import { listed } from '../prose.ts';
import { PHASE_NAMES } from '../runes.ts';
import { type Battle, type CampaignKnown, type Foe, frontOf, type Hero, heroOf } from '../state.ts';
import { foeStatus, queueOf } from './foe.ts';
import { contentsText, laneName, roomLabel } from './rooms.ts';

/** The sections that matter most on this screen come first. Empty ones are left out. */
export function inspect(known: CampaignKnown): Section[] {
  const hero = heroOf(known);
  const { stage, run } = known;
  const route = { title: 'The floors ahead', lines: routeLines(known) };
  const sections: Section[] = [
    ...(stage.kind === 'battle' ? battleSections(known, stage) : []),
    ...(stage.kind === 'map' ? [route] : []),
    { title: HEROES[hero.id].name, lines: heroLines(hero) },
    { title: 'Relics', lines: hero.relics.map((id) => `${RELICS[id].name}: ${RELICS[id].text}`) },
    { title: 'Potions', lines: hero.potions.map((id) => `${POTIONS[id].name}: ${POTIONS[id].text}`) },
    {
      title: 'Clues',
      lines: known.suspects.map(
        (runes, phase) => `The ${at(PHASE_NAMES, phase)} rune is ${listed(runes, 'or')}.`,
      ),
    },
    {
      title: `Difficulty ${run.difficulty}`,
      lines: DIFFICULTIES.slice(Math.min(1, run.difficulty), run.difficulty + 1).map(
        ({ name, rule }) => `${name}: ${rule}`,
      ),
    },
    ...(stage.kind === 'map' || stage.kind === 'battle' ? [] : [route]),
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

function battleSections(known: CampaignKnown, battle: Battle): Section[] {
  const describe = (foe: Foe): string[] => {
    const { rule, blows } = MONSTERS[foe.id];
    return [
      foeStatus(known, battle, foe),
      `  ${rule}`,
      `  Usual blows: ${blows.map((blow) => rangeText(shift(blow, foe.might + battle.fury))).join(', then ')}.`,
    ];
  };
  return [
    { title: 'Foe', lines: describe(frontOf(battle)) },
    { title: 'Queue', lines: queueOf(battle).flatMap(describe) },
    { title: 'Statuses', lines: statusLines(known, battle) },
  ];
}

function statusLines(known: CampaignKnown, { foes, fury, round, venom, vigour }: Battle): string[] {
  const { furyRounds } = termsAt(known.run.difficulty);
  const lines = [
    `Round ${round + 1}, fury ${fury}: it adds to every blow, and rises every ${furyRounds} rounds.`,
  ];
  if (venom > 0) lines.push(`Venom ${venom}: you lose that much this round, and 1 less each round after.`);
  if (vigour > 0) lines.push(`Strength +${vigour} until this fight ends.`);
  if (foes.some((foe) => foe.poison > 0))
    lines.push('Poison: the monster loses that much every round, before its blow.');
  if (foes.some((foe) => foe.armour > 0)) lines.push('Armour: comes off every hit, but not off poison.');
  return lines;
}

function heroLines(hero: Hero): string[] {
  const { trait, skill } = HEROES[hero.id];
  return [
    `Attack: Strength ${hero.strength} plus weapon ${rangeText(hero.weapon)}. Blocks ${BASICS.attackBlock}, before relics.`,
    `Defend: blocks ${rangeText(hero.guard)}, and earns 1 Focus against a blow of ${BASICS.realBlow} or more.`,
    `${skill.name} (${skill.cost} Focus): ${skill.text}`,
    trait,
  ];
}

/** Every room that can still be reached, with where it leads. */
function routeLines(known: CampaignKnown): string[] {
  const lines: string[] = [];
  let rooms = known.stage.kind === 'ending' ? [] : roomsAhead(known);
  for (let floor = known.trail.length; rooms.length > 0; floor++) {
    lines.push(`Floor ${floor + 1}`);
    for (const room of rooms) {
      const exits = room.exits.length > 0 ? ` Then ${listed(room.exits.map(laneName), 'or')}.` : '';
      lines.push(`  ${roomLabel(room)}: ${contentsText(room.contents, Infinity)}.${exits}`);
    }
    const lanes = rooms.flatMap((room) => room.exits);
    rooms = known.map[floor + 1]?.rooms.filter((room) => lanes.includes(room.lane)) ?? [];
  }
  return lines;
}
