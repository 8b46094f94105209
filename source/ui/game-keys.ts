// The key hints in a game's footer. The footer lists only keys that work now, and only as many as fit.
import type { Option } from '../engine/facts/menu.ts';
import type { View } from '../engine/view.ts';
import { type KeyHint, PICK_HINT } from './key-hints.ts';
import { keyedOptions } from './keyed.ts';
import type { Layout } from './layout.ts';

type Hints = readonly (KeyHint | false)[];

interface Moment {
  readonly view: View;
  readonly selected: Option | undefined;
  readonly canRetreat: boolean;
  readonly canShare: boolean;
  readonly coachable: boolean;
}

export const YES_OR_NO: Hints = [
  ['y', 'yes'],
  ['n', 'no'],
];

/** The key hints for watching an automatic battle. */
export function watchingKeys(moving: boolean): Hints {
  return [
    ['Enter', moving ? 'skip ahead' : 'go on'],
    ['l', 'log'],
    ['t', 'title'],
  ];
}

export function gameKeys(
  { view, selected, canRetreat, canShare, coachable }: Moment,
  layout: Layout,
  touch = false,
): Hints {
  const own = keyedOptions(view.menu).flatMap(({ key, label, lockedBy }): KeyHint[] =>
    lockedBy ? [] : [[key, label.toLowerCase()]],
  );
  if (touch)
    return [
      ['m', 'more'],
      ...own,
      canShare && ['c', 'share'],
      canRetreat && ['Esc', 'back'],
      own.length < 3 && selected !== undefined && PICK_HINT,
    ];
  const inBattle = view.screen === 'battle';
  // Some hints are left out on a small screen: a puzzle's own keys fill the row, and a campaign's board is
  // already crowded with words.
  const spacious = own.length < 3 || layout.roomy;
  const terse = inBattle && view.build !== undefined && !layout.roomy;
  return [
    ...own,
    spacious && selected !== undefined && !selected.lockedBy && PICK_HINT,
    inBattle && ['Tab', 'look'],
    selected?.variants !== undefined && ['Tab', 'kit'],
    canShare && ['c', 'copy a challenge'],
    spacious && view.build !== undefined && ['b', 'build'],
    !inBattle && !selected?.variants && ['l', 'log'],
    spacious && coachable && !terse && ['c', 'coach'],
    canRetreat ? ['Esc', 'back'] : !terse && ['t', 'title'],
  ];
}
