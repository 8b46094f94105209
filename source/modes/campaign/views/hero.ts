import { rangeText } from '../../../engine/dice.ts';
import type { Fighter, Line } from '../../../engine/view.ts';
import { canUseSkill } from '../battle/actions.ts';
import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { shift } from '../journey.ts';
import { counted } from '../prose.ts';
import { type Battle, type CampaignKnown, frontOf, heroOf } from '../state.ts';

function battleOf({ stage }: CampaignKnown): Battle | undefined {
  return stage.kind === 'battle' ? stage : undefined;
}

export function heroFighter(known: CampaignKnown): Fighter {
  const hero = heroOf(known);
  const { name, art, weaponName, skill } = HEROES[hero.id];
  const battle = battleOf(known);
  const { venom = 0, vigour = 0 } = battle ?? {};
  const notes: Line[] = [];
  if (venom > 0) notes.push({ text: `Venom ${venom}`, tone: 'bad' });
  notes.push({ text: `${skill.name} ${skill.cost} Focus`, tone: canUseSkill(hero) ? 'magic' : 'muted' });
  if (battle && MONSTERS[frontOf(battle).id].phase !== undefined) {
    notes.push({
      text: `Spell ${BASICS.spellCost} Focus`,
      tone: hero.focus >= BASICS.spellCost ? 'magic' : 'muted',
    });
  }
  notes.push(
    {
      text: `Strength ${hero.strength}${vigour > 0 ? ` +${vigour}` : ''}`,
      tone: vigour > 0 ? 'good' : 'plain',
    },
    { text: `Block ${rangeText(hero.guard)}` },
    {
      text: `${counted(hero.potions.length, 'potion')} ${counted(hero.relics.length, 'relic')}`,
      tone: 'muted',
    },
  );
  return {
    key: 'hero',
    name,
    art,
    health: hero.health,
    maxHealth: hero.maxHealth,
    notes,
    caption: { text: `${weaponName} ${rangeText(shift(hero.weapon, hero.strength + vigour))}` },
    meter: battle && { label: 'Focus', value: hero.focus, max: hero.maxFocus },
  };
}

/** The hero in one line, for plain mode. */
export function heroStatus(known: CampaignKnown): string {
  const hero = heroOf(known);
  const battle = battleOf(known);
  const parts = [`${hero.health} of ${hero.maxHealth} health`];
  if (battle) parts.push(`${hero.focus} of ${hero.maxFocus} Focus`);
  else parts.push(`Strength ${hero.strength}`, counted(hero.potions.length, 'potion'));
  if (battle?.venom) parts.push(`${battle.venom} venom`);
  return `${HEROES[hero.id].name}: ${parts.join(', ')}.`;
}
