// What the map says of the dangers ahead.
import type { NamedRule } from '../engine/facts/fighter.ts';
import type { MapView } from '../engine/view.ts';

/** A monster's name as it stands inside a sentence, such as "the Troll". A few names bring their own article. */
function withArticle(name: string): string {
  return `the ${name.replace(/^The /, '')}`;
}

export function eliteWarning({ name, text }: NamedRule): string {
  return `Elite: ${withArticle(name)}. ${text}`;
}

export function bossWarning({ name, warning }: NonNullable<MapView['goal']>): string {
  return [`Boss: ${withArticle(name)}.`, warning].filter(Boolean).join(' ');
}
