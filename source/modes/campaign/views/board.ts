import type { BattleView, Section } from '../../../engine/view.ts';
import { BASICS } from '../battle/basics.ts';
import { Fight } from '../battle/fight.ts';
import type { Battle, Position } from '../battle/state.ts';
import type { FoeUnit } from '../battle/units.ts';
import { CATALOG, nameOf } from '../content/catalog.ts';
import { LAWS } from '../content/laws.ts';
import { battleMenu } from './battle-menu.ts';
import { countdownText, foeFighter, foeKey, foeNotes, heroFighter, heroNotes, hintLine } from './fighters.ts';
import { ruleLine } from './prose.ts';
import { blowText, captionOf, WARY } from './signs.ts';

const WARY_LINE = `Wary: ${WARY}`;

/** All of a battle's view that follows from its position alone. */
export function boardOf(
  position: Position,
  finish?: readonly string[],
): Omit<BattleView, 'place' | 'scenery'> {
  const { hero, battle } = position;
  const fight = Fight.load(CATALOG, position);
  const { exchanged, chain, finishing } = battle;
  return {
    screen: 'battle',
    hero: heroFighter(hero, fight.runes, fight),
    foes: fight.foes.slice(0, BASICS.inView).map((foe) => foeFighter(fight, foe)),
    waiting: fight.foes.slice(BASICS.inView).filter((foe) => foe.health > 0).length,
    hint: exchanged ? undefined : hintLine(fight),
    caption: exchanged ? undefined : captionOf(fight),
    fired: battle.fired?.map(nameOf),
    chain: chain.length > 0 ? chain.map((serial) => foeKey({ serial })) : undefined,
    menu: exchanged || finishing.length > 0 ? undefined : battleMenu(fight, introOf(fight), finish),
  };
}

function heroLine(fight: Fight): string {
  const { id, health, maxHealth, focus, maxFocus } = fight.hero;
  const notes = heroNotes(fight).map(({ text }) => text);
  return `${nameOf(id)}: ${[`${health} of ${maxHealth} health`, `${focus} of ${maxFocus} Focus`, ...notes].join(', ')}.`;
}

function diceLine(fight: Fight): string {
  const [now, ...later] = fight.dice.map((pips, place) =>
    place === 0 ? `${pips}` : `${pips} (strike ${fight.swing(pips)}, guard ${fight.guard(pips)})`,
  );
  return `Dice: ${now} now${later.length > 0 ? `, then ${later.join(', ')}` : ''}.`;
}

/** The laws of the bosses in a fight. */
export function lawLines({ rules }: Pick<Battle, 'rules'>): string[] {
  return LAWS.filter(({ id }) => rules.includes(id)).map(ruleLine);
}

function foeLine(fight: Fight, foe: FoeUnit): string {
  const counting = countdownText(fight, foe);
  const facts = [
    `${Math.max(0, foe.health)} of ${foe.maxHealth} health`,
    ...foeNotes(fight, foe).map(({ text }) => text),
    ...(counting ? [counting] : []),
  ];
  return `${foe.monster.name}: ${facts.join(', ')}.`;
}

/** Plain mode's lines before the options. */
function introOf(fight: Fight): string[] {
  const { front } = fight;
  const queue = fight.foes.slice(1).map((foe, index) => {
    const due = index + 1 < BASICS.inView ? countdownText(fight, foe) : 'out of reach';
    return `${foe.monster.name} (${[`${foe.health} health`, ...(due ? [due] : [])].join(', ')})`;
  });
  return [
    heroLine(fight),
    diceLine(fight),
    foeLine(fight, front),
    ...(front.turns === 0 && fight.quick.length === 0 ? [`Its rule: ${front.monster.text}`] : []),
    ...(queue.length > 0 ? [`Next: ${queue.join(', ')}.`] : []),
    `Hint: ${hintLine(fight, Infinity).text}`,
    ...(front.wary ? [WARY_LINE] : []),
  ];
}

/** The monsters and statuses of a battle in full, for inspecting. */
export function battleSections(position: Position): Section[] {
  const fight = Fight.load(CATALOG, position);
  const describe = (foe: FoeUnit): string[] => [
    foeLine(fight, foe),
    `  ${foe.monster.text}`,
    ...(foe.monster.escort && !fight.setting.fixed
      ? [`  Alone, it calls ${nameOf(foe.monster.escort)} every second round.`]
      : []),
    `  At the front: ${foe.monster.intents.map((_, later) => blowText(fight, foe, later)).join(', then ')}.`,
  ];
  const standing = fight.foes.filter((foe) => foe.health > 0);
  const statuses = new Set(
    [fight.hero, ...standing].flatMap(({ effects }) => effects.flatMap(({ status }) => status ?? [])),
  );
  return [
    { title: 'Law', lines: lawLines(position.battle) },
    { title: 'Foe', lines: standing.slice(0, 1).flatMap(describe) },
    { title: 'Queue', lines: standing.slice(1).flatMap(describe) },
    { title: 'Just fired', lines: (position.battle.fired ?? []).map(nameOf) },
    { title: 'Dice', lines: [diceLine(fight)] },
    {
      title: 'Statuses',
      lines: [
        ...[...statuses].map(ruleLine),
        ...(standing.some(({ wary }) => wary) ? [WARY_LINE] : []),
        `Round ${fight.round + 1}, fury ${fight.fury}: it adds to every blow, and rises every ${BASICS.furyRounds} rounds.`,
      ],
    },
  ];
}
