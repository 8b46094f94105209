// A lesson shows only the topics that it or an earlier lesson has taught.
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Option } from '../../engine/facts/menu.ts';
import type { OutcomeKind } from '../../engine/facts/preview.ts';
import type { BattleView, LessonTopic } from '../../engine/view.ts';
import { CATALOG } from '../campaign/content/catalog.ts';
import { LESSONS } from './lessons.ts';

export function isTaught(topic: LessonTopic, lesson: number | null): boolean {
  return lesson === null || LESSONS.slice(0, lesson).some(({ teaches }) => teaches === topic);
}

/** The outcomes of a move that belong to a topic. */
const OUTCOMES: Readonly<Record<LessonTopic, readonly OutcomeKind[]>> = {
  focus: ['gains-focus', 'spends-focus'],
  dice: ['dice', 'keeps-die'],
};

/** The rules of Attack and Defend mention the die, so simpler rules stand in until the dice have been taught. */
function rulesWithoutDice(untaught: readonly LessonTopic[]): Readonly<Record<string, string>> {
  if (!untaught.includes('dice')) return {};
  const focus = untaught.includes('focus') ? '' : ' Gain 1 Focus.';
  return {
    [CATALOG.attack.choice]: 'Strike the front monster, and block 2 damage.',
    [CATALOG.defend.choice]: `Block a lot of damage, and hit the front monster lightly.${focus}`,
  };
}

/** Hides a monster's minor tags and a boss's law, which mention things that the lessons do not teach. */
function simplified(foe: Fighter): Fighter {
  return { ...foe, boss: foe.boss && {}, simplified: true };
}

export function asTaught(view: BattleView, lesson: number | null): BattleView {
  if (lesson === null) return view;
  const { hero, foes, menu } = view;
  const untaught = (['focus', 'dice'] as const).filter((topic) => !isTaught(topic, lesson));
  const hidden = untaught.flatMap((topic) => OUTCOMES[topic]);
  const simpler = rulesWithoutDice(untaught);
  const taughtOption = (option: Option): Option => ({
    ...option,
    rule: option.rule && (simpler[option.id] ?? option.rule),
    outcomes: option.outcomes?.filter(({ kind }) => !hidden.includes(kind)),
  });
  return {
    ...view,
    untaught,
    newFoe: false,
    hero: { ...hero, about: [] },
    foes: foes.map(simplified),
    menu: menu && { ...menu, options: menu.options.map(taughtOption) },
  };
}
