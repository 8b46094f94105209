import type { Fighter, NamedRule } from '../../engine/facts/fighter.ts';
import type { Option } from '../../engine/facts/menu.ts';
import type { Art, BattleView } from '../../engine/view.ts';
import { aboutLines, chiefStatuses, tagsOf, waitingText } from '../../words/fighters.ts';
import { moveRuleLines } from '../../words/move-rule.ts';
import { statusWords, type Tag } from '../../words/statuses.ts';

/** A look is the explanation of one thing on the board, which Tab or the pointer brings up. */
export interface Look {
  readonly id: string;
  /** The key of the fighter that the card is shown beside. A relic's look has none. */
  readonly near?: string;
  readonly title: string;
  readonly lines: readonly string[];
  /** The game's words that the lines use, each with its meaning. */
  readonly terms?: readonly NamedRule[];
  readonly art?: Art;
}

export const DICE_LOOK = 'dice';

export function tagLook({ key }: Fighter, { text }: Tag): string {
  return `${key} ${text}`;
}

/** The id of the look that gives a fighter's rule and all of its tags, those with no room on the board included. */
export function wholeLook({ key }: Fighter): string {
  return `whole ${key}`;
}

function explainedTag({ text, about }: Tag): string {
  return about ? `${text}: ${about}` : text;
}

/** Each fighter's look with its tags added. Tab leaves these out, because it visits the tags one by one. */
export function wholeLooks(view: BattleView): Look[] {
  const looks = looksAt(view, undefined);
  return [view.hero, ...view.foes].flatMap((fighter) => {
    const own = looks.find(({ id }) => id === fighter.key);
    const tags = tagsOf(fighter).map((tag) => (view.olderRules ? tag.text : explainedTag(tag)));
    const focus = fighter === view.hero ? looks.find(({ id }) => id === 'focus') : undefined;
    const lines = [...tags, ...(focus ? [`${focus.title}: ${focus.lines.join(' ')}`] : [])];
    // The lines above explain the fighter's statuses and Focus, so the terms leave them out.
    const statuses = fighter.statuses.map(statusWords).flatMap(({ name, about }) => (about ? name : []));
    const explained = [...(view.olderRules ? [] : statuses), focus?.title];
    const terms = own?.terms?.filter(({ name }) => !explained.includes(name));
    return own
      ? { ...own, id: wholeLook(fighter), lines: [...new Set([...lines, ...own.lines])], terms }
      : [];
  });
}

/** A fighter's statuses, if there are more than a plate is sure to show. */
function crowdedStatuses(fighter: Fighter): ReturnType<typeof chiefStatuses> {
  // A countdown's tags take rows from the statuses.
  const tags = tagsOf(fighter).filter(({ tone, offBoard }) => tone !== 'muted' && !offBoard);
  return tags.length > 2 ? chiefStatuses(fighter) : [];
}

/** The id of the look for a relic or a potion. */
export function itemLook(name: string): string {
  return `item ${name}`;
}

/**
 * Every look in a battle, in the order that Tab visits them: monsters, hero, relics and the selected move.
 */
export function looksAt(view: BattleView, selected: Option | undefined): Look[] {
  const { hero, foes, untaught, waiting, later = [], olderRules } = view;
  const around = (fighter: Fighter): Look[] => {
    const { key, name, health, maxHealth, uncapped, rule } = fighter;
    const behind =
      fighter === foes.at(-1) && waiting > 0
        ? [`${waiting} more out of sight.`, ...later.slice(0, 2).map(waitingText)]
        : [];
    const statuses = olderRules ? [] : crowdedStatuses(fighter);
    const lines = [
      // A lesson leaves out the rules that it does not teach. A countdown's rule always bears on the lesson.
      ...(rule && (!untaught || fighter.countdown) ? [rule] : []),
      ...aboutLines(fighter),
      ...statuses.map(explainedTag),
      ...behind,
    ];
    const terms = fighter.terms?.filter((term) => !statuses.some((status) => status.name === term.name));
    return [
      {
        id: key,
        near: key,
        title: uncapped ? `${name}: ${health} health` : `${name} ${health}/${maxHealth}`,
        lines: lines.length > 0 ? lines : ['You die at 0 health.'],
        terms: untaught ? undefined : terms,
      },
      ...tagsOf(fighter).flatMap((tag) =>
        tag.about && !olderRules
          ? { id: tagLook(fighter, tag), near: key, title: tag.text, lines: [tag.about] }
          : [],
      ),
    ];
  };
  const own = (id: string, title: string, text: string | false | undefined): Look[] =>
    text ? [{ id, near: hero.key, title, lines: [text] }] : [];
  return [
    ...foes.flatMap(around),
    ...around(hero),
    ...own(
      'focus',
      'Focus',
      Boolean(hero.focus?.max) &&
        'Some moves cost Focus, and Defend usually earns more. Each pip is one Focus.',
    ),
    ...own(
      DICE_LOOK,
      'Dice',
      hero.dice &&
        !untaught?.includes('dice') &&
        'This turn you use the first die. The higher it is, the harder you hit or block. The others come next.',
    ),
    ...[...new Set([...(hero.gear?.relics ?? []), ...((!olderRules && hero.gear?.potions) || [])])].map(
      ({ name, text, terms, art }) => ({
        id: itemLook(name),
        title: name,
        lines: [text],
        terms,
        art,
      }),
    ),
    ...own('move', selected?.label ?? '', selected?.rule).map((look) => ({
      ...look,
      lines: selected ? moveRuleLines(selected).map(({ text }) => text) : [],
      terms: untaught ? undefined : selected?.terms,
    })),
  ];
}
