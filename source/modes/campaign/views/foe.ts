import { rangeText } from '../../../engine/dice.ts';
import type { Fighter, Line } from '../../../engine/view.ts';
import { hintAbout } from '../battle/queue.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { listed } from '../prose.ts';
import { RUNES } from '../runes.ts';
import { type Battle, type CampaignKnown, type Foe, frontOf } from '../state.ts';

export function foeFighter(known: CampaignKnown, battle: Battle, foe: Foe): Fighter {
  const { name, art, rule, brief } = MONSTERS[foe.id];
  return {
    key: `${known.trail.length}:${foe.serial}`,
    name,
    art,
    health: foe.health,
    maxHealth: foe.maxHealth,
    intent:
      foe === frontOf(battle) ? { ...hintLine(battle), text: `hits ${rangeText(battle.blow)}` } : undefined,
    notes: [...statusesOf(known, battle, foe), ...(brief ? [{ text: brief, tone: 'muted' } as const] : [])],
    rule,
  };
}

export function hintLine(battle: Battle): Line {
  const { phrase, tone } = hintAbout(battle.blow.max);
  const twice = MONSTERS[frontOf(battle).id].strikesTwice ? ' x2' : '';
  return { text: `${phrase} hits ${rangeText(battle.blow)}${twice}`, tone };
}

/** No monster can have more than three of these at once. */
function statusesOf(known: CampaignKnown, battle: Battle, foe: Foe): Line[] {
  const { phase, spentNote } = MONSTERS[foe.id];
  const suspects = phase === undefined ? undefined : known.suspects[phase];
  const might = foe.might + battle.fury;
  const statuses: Line[] = [];
  if (suspects)
    statuses.push({
      text: `Rune ${suspects.length === RUNES.length ? 'unknown' : listed(suspects, 'or')}`,
      tone: 'magic',
    });
  if (foe.loot) statuses.push({ text: 'Has your potion', tone: 'bad' });
  if (foe.spent && spentNote) statuses.push({ text: spentNote, tone: 'accent' });
  if (foe.armour > 0) statuses.push({ text: `Armour ${foe.armour}`, tone: 'accent' });
  if (foe.poison > 0) statuses.push({ text: `Poison ${foe.poison}`, tone: 'good' });
  if (might > 0) statuses.push({ text: `Blows +${might}`, tone: 'warn' });
  return statuses;
}

/** A monster and its statuses in one line. */
export function foeStatus(known: CampaignKnown, battle: Battle, foe: Foe): string {
  const statuses = statusesOf(known, battle, foe).map(({ text }) => `, ${text}`);
  return `${MONSTERS[foe.id].name}: ${Math.max(0, foe.health)} of ${foe.maxHealth} health${statuses.join('')}.`;
}

/** The monsters still standing behind the foe. */
export function queueOf(battle: Battle): Foe[] {
  return battle.foes.slice(1).filter((foe) => foe.health > 0);
}
