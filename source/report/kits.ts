import type { Menu, Option, View } from '../engine/view.ts';
import { HERO_IDS, type HeroId } from '../game-setup.ts';
import { type Kit, kitsOf } from '../modes/campaign/content/kits.ts';
import { heroName } from '../modes/index.ts';
import { bestKitLevels, bestLevels } from '../records/best-levels.ts';
import type { ClosedKits } from '../records/feats/index.ts';
import type { Summary } from '../records/summary.ts';
import { listed } from '../text/figures.ts';

function closing(option: Option, closed: ClosedKits): Option {
  const feat = closed.get(option.id.replace(/^kit:/, ''));
  if (!feat) return option;
  return { ...option, locked: true, detail: `the feat ${feat.name} opens it. ${feat.text.slice(0, -1)}` };
}

function kitsLine({ label, variants = [] }: Option): string {
  const [usual, ...others] = variants;
  const names = (locked: boolean): string[] =>
    others.filter((kit) => Boolean(kit.locked) === locked).map((kit) => kit.label);
  const [open, shut] = [names(false), names(true)];
  return [
    `${label} starts as ${usual?.label}.`,
    ...(open.length > 0 ? [`For another kit, say ${listed(open, 'or')}.`] : []),
    ...(shut.length > 0 ? [`Closed: ${listed(shut)}.`] : []),
  ].join(' ');
}

/** Whether a view is a character select with kits to pick. */
export function offersKits({ menu }: View): boolean {
  return menu?.options.some(({ variants }) => variants) ?? false;
}

/** Character select, with each closed kit `locked`, and its feat in its `detail`. */
export function withKitsClosed<Shown extends View>(view: Shown, closed: ClosedKits): Shown {
  if (!view.menu || !offersKits(view) || closed.size === 0) return view;
  const options = view.menu.options.map((hero) => ({
    ...hero,
    variants: hero.variants?.map((kit) => closing(kit, closed)),
  }));
  const intro = [...options.map(kitsLine), "Say a closed kit's name to hear the feat that opens it."];
  const menu: Menu = { ...view.menu, options, intro };
  return { ...view, menu };
}

/** The highest difficulty won, where there is one. */
export interface HeroLevels {
  readonly hero: HeroId;
  readonly level?: number;
  readonly kits: readonly { readonly kit: Kit; readonly level?: number }[];
}

/** From a store's list of `best-levels`. */
export function heroLevels(games: readonly Summary[]): HeroLevels[] {
  const [byHero, byKit] = [bestLevels(games), bestKitLevels(games)];
  return HERO_IDS.map((hero) => ({
    hero,
    level: byHero[hero],
    kits: kitsOf(hero).map((kit) => ({ kit, level: byKit.get(kit.id) })),
  }));
}

export function heroLevelsLine({ hero, level, kits }: HeroLevels, closed: ClosedKits): string {
  const cells = kits.map(
    ({ kit, level: best }) => `${kit.name} ${best ?? 'none'}${closed.has(kit.id) ? ' (closed)' : ''}`,
  );
  return `${heroName(hero)} ${level ?? 'none'}: ${cells.join(', ')}.`;
}
