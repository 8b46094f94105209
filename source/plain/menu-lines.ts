import { dequal } from 'dequal';
import type { Menu, Option } from '../engine/facts/menu.ts';
import type { Outcome } from '../engine/facts/preview.ts';
import type { View } from '../engine/view.ts';
import { listedOutcomes, outcomeText, RANK, rankOf } from '../words/outcomes.ts';
import { situationLines } from './situation.ts';
import { row, rowFacts, spokenOptions, tipLines } from './wording.ts';

function endsTheTurn({ cost, lockedBy }: Option): boolean {
  return cost !== undefined && !cost.quick && !lockedBy;
}

/** The outcomes that every way of ending the turn has. They are said once, and not on each row. */
export function sharedOutcomes({ options }: Menu): Outcome[] {
  const [first, ...others] = options.filter(endsTheTurn);
  if (!first || others.length === 0) return [];
  return listedOutcomes(first.outcomes).filter((outcome) =>
    others.every(({ outcomes = [] }) => outcomes.some((other) => dequal(other, outcome))),
  );
}

export function withoutOutcomes(option: Option, said: readonly Outcome[]): Option {
  if (!endsTheTurn(option)) return option;
  return {
    ...option,
    outcomes: option.outcomes?.filter((outcome) => !said.some((one) => dequal(one, outcome))),
  };
}

function detailedRows(menu: Menu): string[] {
  // An outcome that explains a row's own figures stays on the row.
  const shared = sharedOutcomes(menu).filter(
    (outcome) => outcome.kind !== 'extra-damage' && (rankOf(outcome) ?? 0) > RANK.figures,
  );
  return [
    ...(shared.length > 0 ? [`Whatever you do: ${shared.map(outcomeText).join(', ')}.`] : []),
    ...spokenOptions(menu).map((option) => row(menu, option, rowFacts(withoutOutcomes(option, shared)))),
  ];
}

/** A menu's own lines, and then its options without their details. */
export function labelLines(menu: Menu): string[] {
  return [...menu.intro, ...menu.options.map((option) => row(menu, option, []))];
}

/** All that comes before the prompt of a view's menu, or of one of its submenus. */
export function menuLines(view: View, menu: Menu, listing = menu.listing): string[] {
  if (listing === 'none') return [...menu.intro];
  if (listing === 'labels') return labelLines(menu);
  const isOwn = menu === view.menu && menu.listing === 'details';
  return [...(isOwn ? situationLines(view, menu) : menu.intro), ...detailedRows(menu)];
}

/** A menu as it is first put to the player, after the view's tip. The classics' lines are frozen, and have no tips. */
export function askingLines(view: View, menu: Menu): string[] {
  const tips = menu === view.menu && menu.listing === 'details' ? tipLines(view) : [];
  return [...tips, ...menuLines(view, menu)];
}
