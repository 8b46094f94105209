// A lesson shows only what it, or one before it, has taught.
import type { BattleView, Fighter, Option } from '../../engine/view.ts';
import { LESSONS, type Topic } from './lessons.ts';

export function isTaught(topic: Topic, lesson: number | null): boolean {
  return lesson === null || LESSONS.slice(0, lesson).some(({ teaches }) => teaches === topic);
}

/** A record's own rule speaks of things that no lesson needs, such as a Zombie's of pulls. */
function withoutRule(fighter: Fighter): Fighter {
  return { ...fighter, boss: fighter.boss && [], tags: fighter.tags?.filter(({ tone }) => tone !== 'muted') };
}

export function asTaught(view: BattleView, lesson: number | null): BattleView {
  if (lesson === null) return view;
  const { hero, foes, menu } = view;
  const untaught = (['focus', 'dice'] as const).filter((topic) => !isTaught(topic, lesson));
  const known = (text: string): boolean =>
    !untaught.some((topic) =>
      new RegExp(`\\b(?:${topic === 'dice' ? 'dice|the die' : topic})\\b`, 'i').test(text),
    );
  const option = (row: Option): Option => ({
    ...row,
    rule: row.rule && known(row.rule) ? row.rule : undefined,
    detail: row.detail?.split(', ').filter(known).join(', '),
  });
  const intro = (menu?.intro ?? [])
    .filter((line) => !line.startsWith('Its rule:'))
    .map((line) => (untaught.includes('focus') ? line.replace(/, \d+ of \d+ Focus/, '') : line))
    .filter(known);
  return {
    ...view,
    untaught,
    hero: { ...hero, about: [] },
    foes: foes.map(withoutRule),
    menu: menu && { ...menu, intro, options: menu.options.map(option) },
  };
}
