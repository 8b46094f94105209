// The key hints in a game's footer. Each key keeps its place for as long as the screen stays, and `m` reaches those that do not fit.
import { isFinish, type Option } from '../engine/facts/menu.ts';
import type { View } from '../engine/view.ts';
import { isExplainable } from '../words/explanations.ts';
import { explainKey } from './hooks/use-explanation.ts';
import { either, fitFooter, type KeyHint, onlyIf, PICK_HINT } from './key-hints.ts';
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
  ['y', 'yes', 'consent'],
  ['n', 'no'],
];

/** The key hints for watching an automatic battle. */
export function watchingKeys(moving: boolean): Hints {
  return [either(moving, ['Enter', 'skip ahead'], ['Enter', 'go on']), ['l', 'log'], ['t', 'title']];
}

const MORE: KeyHint = ['m', 'more'];
const BACK: KeyHint = ['Esc', 'back'];
const FINISH: KeyHint = ['f', 'finish'];
const LOOK: KeyHint = ['Tab', 'look'];
const BUILD: KeyHint = ['b', 'build'];
const LOG: KeyHint = ['l', 'log'];
const COACH: KeyHint = ['c', 'coach'];

function keyHintOf({ key, label, lockedBy }: Option & { readonly key: string }): KeyHint {
  return onlyIf(!lockedBy, [key, label.toLowerCase()]);
}

/** The key hints while an option's explanation is open. */
export function explainingKeys({ menu }: View): Hints {
  return [[explainKey(menu), 'close']];
}

export function gameKeys(
  { view, selected, canRetreat, canShare, coachable }: Moment,
  layout: Layout,
  touch = false,
): Hints {
  const keyed = keyedOptions(view.menu);
  const own = keyed.filter((option) => !isFinish(option)).map(keyHintOf);
  const picking = onlyIf(selected !== undefined && !selected.lockedBy, PICK_HINT);
  // Finish is offered part of the way through a fight. It takes the place of Enter, and so moves no other key.
  const finish = keyed.find(isFinish);
  const pick = finish ? either(true, keyHintOf(finish), PICK_HINT) : picking;
  const explain: KeyHint | false = isExplainable(view) && [explainKey(view.menu), 'explain'];
  if (touch)
    return [
      MORE,
      ...own,
      explain,
      canShare && ['c', 'share'],
      onlyIf(canRetreat, BACK),
      finish
        ? keyHintOf(finish)
        : view.screen === 'battle' && view.build !== undefined && onlyIf(false, FINISH),
    ];

  const inBattle = view.screen === 'battle';
  const leave = either(canRetreat, BACK, ['t', 'title']);
  // Esc is the only way out of a submenu, so a screen that has one always lists the key.
  const nested = view.menu?.options.some(({ submenu }) => submenu);
  const all: Hints = [
    ...own,
    pick,
    inBattle && LOOK,
    view.menu?.options.some(({ variants }) => variants) === true && ['Tab', 'kit'],
    explain,
    canShare && ['c', 'copy a challenge'],
    view.build !== undefined && BUILD,
    !inBattle && LOG,
    coachable && COACH,
    leave,
    MORE,
  ];
  // Hints that do not fit are left out in this order. A click on the screen itself can pick and look.
  let hints = all.filter((hint) => hint !== false);
  for (const spare of [LOG, BUILD, COACH, picking, !nested && leave, LOOK]) {
    if (fitFooter(hints, layout)) break;
    hints = hints.filter((hint) => hint !== spare);
  }
  return hints;
}
