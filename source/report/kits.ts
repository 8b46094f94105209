import type { Menu, Option } from '../engine/facts/menu.ts';
import type { View } from '../engine/view.ts';
import { HERO_IDS, type HeroId } from '../game-setup.ts';
import { heroName, type KitOption, kitsOf } from '../modes/start-options.ts';
import { bestKitLevels, bestLevels } from '../records/best-levels.ts';
import type { ClosedKits } from '../records/feats/index.ts';
import type { Summary } from '../records/summary.ts';

/** Whether a view is a character select with kits to pick. */
export function offersKits({ menu }: View): boolean {
  return menu?.options.some(({ variants }) => variants) ?? false;
}

/** Character select, with each closed kit locked by the feat that opens it. */
export function withKitsClosed<Shown extends View>(view: Shown, closed: ClosedKits): Shown {
  if (!view.menu || !offersKits(view) || closed.size === 0) return view;
  const feats = new Map([...closed].map(([kit, feat]) => [`kit:${kit}`, feat]));
  const closing = (kit: Option): Option => {
    const feat = feats.get(kit.id);
    return feat ? { ...kit, lockedBy: { kind: 'needs-feat', feat } } : kit;
  };
  const options = view.menu.options.map((hero) => ({ ...hero, variants: hero.variants?.map(closing) }));
  const menu: Menu = { ...view.menu, options };
  return { ...view, menu };
}

/** The highest difficulty won by a hero, and by each of their kits. A `level` is undefined before the first win. */
export interface HeroLevels {
  readonly hero: HeroId;
  readonly level?: number;
  readonly kits: readonly { readonly kit: KitOption; readonly level?: number }[];
}

/** Each hero's best levels. `games` are those that a store lists for `best-levels`. */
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
