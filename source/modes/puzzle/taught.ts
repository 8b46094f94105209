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

/** The moves whose rules mention the die. Those rules are hidden until the dice have been taught. */
const USE_THE_DIE: readonly string[] = [CATALOG.attack.choice, CATALOG.defend.choice];

/** Hides a monster's minor tags and a boss's law, which mention things that the lessons do not teach. */
function simplified(foe: Fighter): Fighter {
  return { ...foe, boss: foe.boss && {}, simplified: true };
}

export function asTaught(view: BattleView, lesson: number | null): BattleView {
  if (lesson === null) return view;
  const { hero, foes, menu } = view;
  const untaught = (['focus', 'dice'] as const).filter((topic) => !isTaught(topic, lesson));
  const hidden = untaught.flatMap((topic) => OUTCOMES[topic]);
  const taughtOption = (option: Option): Option => ({
    ...option,
    rule: untaught.includes('dice') && USE_THE_DIE.includes(option.id) ? undefined : option.rule,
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
