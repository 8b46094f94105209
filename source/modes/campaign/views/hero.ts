import { rangeText } from '../../../engine/dice.ts';
import type { Fighter, Line } from '../../../engine/view.ts';
import { counted } from '../../../text/figures.ts';
import { HEROES } from '../content/heroes.ts';
import { POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import { RUNES } from '../runes.ts';
import { type Battle, type CampaignKnown, heroOf } from '../state.ts';

function battleOf({ stage }: CampaignKnown): Battle | undefined {
  return stage.kind === 'battle' ? stage : undefined;
}

export function heroFighter(known: CampaignKnown): Fighter {
  const hero = heroOf(known);
  const { name, art } = HEROES[hero.id];
  const battle = battleOf(known);
  const { venom = 0, vigour = 0 } = battle ?? {};
  const notes: Line[] = [];
  if (venom > 0) notes.push({ text: `Venom ${venom}`, tone: 'bad' });
  notes.push(
    {
      text: `Strength ${hero.strength}${vigour > 0 ? ` +${vigour}` : ''}`,
      tone: vigour > 0 ? 'good' : 'plain',
    },
    { text: `Defend blocks ${rangeText(hero.guard)}` },
    {
      text: `${counted(hero.potions.length, 'potion')}, ${counted(hero.relics.length, 'relic')}`,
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
    kit: [
      { label: 'Relics', items: hero.relics.map((id) => RELICS[id].name) },
      { label: 'Potions', items: hero.potions.map((id) => POTIONS[id].name) },
      { label: 'Runes', items: runesLeft(known) },
    ],
    meter: battle && { label: 'Focus', value: hero.focus, max: hero.maxFocus },
  };
}

/** Once there is a clue, the runes still possible stay in sight between fights. */
function runesLeft({ suspects }: CampaignKnown): string[] {
  const narrowed = suspects.map((runes) => (runes.length < RUNES.length ? runes.join('/') : '?'));
  return narrowed.some((runes) => runes !== '?') ? narrowed : [];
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
