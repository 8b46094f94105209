// The lines that stand for what a screen shows around its menu: the hero, the dice, the monsters and the hint.
import type { Fighter } from '../engine/facts/fighter.ts';
import type { Menu, Option } from '../engine/facts/menu.ts';
import type { BattleView, View } from '../engine/view.ts';
import { capitalised, counted, listed } from '../text/figures.ts';
import { countdownSpoken } from '../words/countdowns.ts';
import { conditionLine, diceLine, fighterLine } from '../words/fighters.ts';
import { hintText } from '../words/hints.ts';
import { goldText, progressText } from '../words/places.ts';
import { WARY } from '../words/statuses.ts';

function queueText({ name, health, countdown }: Fighter): string {
  return `${name}, ${health} health${countdown ? `, ${countdownSpoken(countdown)}` : ''}`;
}

function battleLines(view: BattleView): string[] {
  const { hero, foes, later = [], progress, untaught = [], newFoe } = view;
  const [front, ...behind] = foes;
  // A puzzle in which the hero is stuck has no next blow to describe.
  if (!front || !view.hint?.afterThat) return [];
  const queue = [
    ...behind.map(queueText),
    ...later.map(({ name, health }) => `${name}, ${health} health, out of reach`),
  ];
  return [
    ...(progress?.unit === 'turn' ? [`This is ${progressText(progress)}.`] : []),
    conditionLine(untaught.includes('focus') ? { ...hero, focus: undefined } : hero),
    ...(hero.dice && !untaught.includes('dice') ? [diceLine(hero.dice)] : []),
    conditionLine(front),
    ...(newFoe ? [`Its rule: ${front.rule}`] : []),
    ...(queue.length > 0 ? [`Next: ${queue.join('. Then ')}.`] : []),
    `Hint: ${hintText(view)}`,
    ...(front.statuses.some(({ kind }) => kind === 'wary') ? [`Wary: ${WARY}`] : []),
  ];
}

/** The line with the hero's figures, for screens outside a fight. */
function heroLines({ hero, gold, screen }: View): string[] {
  if (!hero?.gear || gold === undefined || screen === 'paths') return [];
  const { strength, potions } = hero.gear;
  return [fighterLine(hero, [`Strength ${strength}`, counted(potions.length, 'potion'), goldText(gold)])];
}

function kitsLine({ label, variants = [] }: Option): string {
  const [usual, ...others] = variants;
  const names = (closed: boolean): string[] =>
    others.filter(({ lockedBy }) => Boolean(lockedBy) === closed).map((kit) => kit.label);
  const [open, shut] = [names(false), names(true)];
  return [
    `${label} starts as ${usual?.label}.`,
    ...(open.length > 0 ? [`For another kit, say ${listed(open, 'or')}.`] : []),
    ...(shut.length > 0 ? [`Closed: ${listed(shut)}.`] : []),
  ].join(' ');
}

/** A kit has no digit, so the kits are named before the list of heroes. */
function kitLines({ options }: Menu): string[] {
  const heroes = options.filter(({ variants }) => variants);
  const anyClosed = heroes.some(({ variants }) => variants?.some(({ lockedBy }) => lockedBy));
  return [
    ...heroes.map(kitsLine),
    ...(anyClosed ? ["Say a closed kit's name to hear the feat that opens it."] : []),
  ];
}

/** What leads up to a menu outside a fight, apart from the hero's own figures. */
export function settingLines({ screen, progress }: View, menu: Menu): string[] {
  const next = screen === 'map' && progress ? [`${capitalised(progressText(progress))} is next.`] : [];
  return [...menu.intro, ...kitLines(menu), ...next];
}

/** The lines for a turn that was played under older rules. Only the figures that were stored can be said. */
function storedLines(view: View): string[] {
  if (view.screen !== 'battle') return heroLines(view);
  return view.foes.length > 0 ? [conditionLine(view.hero), ...view.foes.map((foe) => fighterLine(foe))] : [];
}

/** All that a listener hears before the options of a view's own menu. */
export function situationLines(view: View, menu: Menu): string[] {
  if (view.olderRules) return storedLines(view);
  if (view.screen === 'battle') return battleLines(view);
  return view.screen === 'map'
    ? [...heroLines(view), ...settingLines(view, menu)]
    : [...settingLines(view, menu), ...heroLines(view)];
}
