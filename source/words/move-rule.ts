// The words that explain the selected move in a battle.
import type { Option } from '../engine/facts/menu.ts';
import type { Line } from '../engine/view.ts';

/** A move's own rule, its cooldown and its charm, as one line each. */
export function moveRuleLines({ rule, cost, charm }: Option): Line[] {
  const lines: Line[] = rule ? [{ text: rule }] : [];
  if (cost?.cooldown) lines.push({ text: `Cooldown ${cost.cooldown}.` });
  if (charm) lines.push({ text: `${charm.name} charm: ${charm.text}`, tone: 'magic' });
  return lines;
}
