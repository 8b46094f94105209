// The chapters of the inspect page that explain a fight.

import type { Chapter, Entry } from '../../../engine/view.ts';
import { conditionLine, diceLine, patternSentence } from '../../../words/fighters.ts';
import { escortSentence, WARY } from '../../../words/statuses.ts';
import { BASICS } from '../battle/basics.ts';
import { Fight } from '../battle/fight.ts';
import type { Rule } from '../battle/records.ts';
import type { Position } from '../battle/state.ts';
import type { FoeUnit } from '../battle/units.ts';
import { CATALOG, nameOf } from '../content/catalog.ts';
import { foeFighter, heroInFight } from '../views/fighters.ts';
import { lawsIn, proseEntries, ruleEntry } from '../words/records.ts';

function standingIn({ foes }: Fight): FoeUnit[] {
  return foes.filter(({ health }) => health > 0);
}

/** The inspect page's chapters on the front monster and the queue. Lessons give only the rules of countdowns. */
export function foeChapters(fight: Fight, withRules = true): Chapter[] {
  const entries = standingIn(fight).map((foe): Entry => {
    const { name, text, escort, countdown } = foe.monster;
    const fighter = foeFighter(fight, foe);
    const about = [
      ...(withRules || countdown ? [text] : []),
      ...(escort && !fight.setting.fixed ? [escortSentence(nameOf(escort))] : []),
      patternSentence(fighter),
    ];
    return { name, lines: [conditionLine(fighter), ...about.map((line) => `  ${line}`)] };
  });
  return [
    { title: 'Foe', entries: entries.slice(0, 1) },
    { title: 'Queue', entries: entries.slice(1) },
  ];
}

export function diceChapter(fight: Fight): Chapter {
  return { title: 'Dice', entries: proseEntries([diceLine(heroInFight(fight).dice ?? [])]) };
}

/** The statuses that the hero or any monster has. */
export function statusesInPlay(fight: Fight): Rule[] {
  const all = [fight.hero, ...standingIn(fight)].flatMap(({ effects }) =>
    effects.flatMap(({ status }) => status ?? []),
  );
  return [...new Set(all)];
}

export function battleChapters(position: Position): Chapter[] {
  const fight = Fight.load(CATALOG, position);
  const wary = standingIn(fight).some((foe) => foe.wary) ? [{ id: 'wary', name: 'Wary', text: WARY }] : [];
  const fury = `This is round ${fight.round + 1}, and Fury is ${fight.fury}. Monsters add Fury to every blow. It rises every ${BASICS.furyRounds} rounds.`;
  return [
    { title: 'Law', entries: lawsIn(position.battle).map(ruleEntry) },
    ...foeChapters(fight),
    { title: 'Just fired', entries: proseEntries((position.battle.fired ?? []).map(nameOf)) },
    diceChapter(fight),
    {
      title: 'Statuses',
      entries: [...[...statusesInPlay(fight), ...wary].map(ruleEntry), { name: 'Fury', lines: [fury] }],
    },
  ];
}
