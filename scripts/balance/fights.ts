// Keeps a short record of each fight of a simulated run.
import { at } from '../../source/engine/lists.ts';
import { legalMove } from '../../source/modes/campaign/battle/actions.ts';
import type { Fight } from '../../source/modes/campaign/battle/fight.ts';
import { inView } from '../../source/modes/campaign/battle/queue.ts';
import { exchange } from '../../source/modes/campaign/battle/round.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { fightOf } from '../../source/modes/campaign/run/battles.ts';
import { actOf, currentRoom } from '../../source/modes/campaign/run/map.ts';
import type { CampaignKnown, CampaignStep } from '../../source/modes/campaign/run/state.ts';

export interface FightRecord {
  readonly floor: number;
  /** The act, counted from 0. */
  readonly act: number;
  /** The id of the kind of room. */
  readonly kind: string;
  rounds: number;
  won: boolean;
  reordered: boolean;
  /** The most health that the hero lost to one choice, as a share of full health. */
  worstLoss: number;
  /** By the id of each boss, phase or form that appeared: whether its signature was carried out or answered. */
  readonly signatures: Record<string, boolean>;
}

/**
 * A boss's signature is its countdown. The hero answers a countdown by putting it off, or by keeping the boss where it
 * does not count. A form with no countdown has a rule that is always on, and shows that by lasting through a round.
 */
function noteSignatures({ signatures }: FightRecord, before: Fight, after: Fight): void {
  const roundEnded = after.round > before.round;
  for (const foe of inView(before).filter(({ monster }) => monster.rank === 'boss')) {
    const { id, countdown } = foe.monster;
    const later = inView(after).find(({ serial, monster }) => serial === foe.serial && monster.id === id);
    const acted = after.acted?.includes(foe.serial) ?? false;
    const heldOff =
      later !== undefined && (later.timer > foe.timer || (later.turns > foe.turns && !countdown?.anywhere));
    signatures[id] ||= acted || (countdown ? heldOff : later !== undefined && roundEnded);
  }
}

/** Adds a choice, and the steps that followed it, to the record of the fight that it was made in. */
export function recordChoice(
  fights: FightRecord[],
  known: CampaignKnown,
  choice: string,
  steps: readonly CampaignStep[],
): void {
  const { stage, map, trail, totals } = known;
  if (stage.kind !== 'battle') return;
  if (fights.at(-1)?.floor !== trail.length) {
    const place = { floor: trail.length, act: actOf(at(map, trail.length - 1).region) };
    const blank = { rounds: 0, won: false, reordered: false, worstLoss: 0, signatures: {} };
    fights.push({ ...place, kind: currentRoom(known)?.kind ?? '', ...blank });
  }
  const record = at(fights, -1);
  const end = at(steps, -1).known;
  record.rounds += end.totals.turns - totals.turns;
  record.won = end.stage.kind !== 'battle' && campaign.result(end) !== 'lost';

  const before = fightOf(known, stage);
  const lost = steps
    .flatMap(({ events }) => events)
    .reduce((sum, event) => sum + (event.type === 'hurt' ? event.damage : 0), 0);
  record.worstLoss = Math.max(record.worstLoss, lost / before.hero.maxHealth);
  const move = legalMove(before, choice);
  if (!move) return;
  // The game's own log does not say whose countdown went off, so the move is played again on a copy.
  const after = before.copy();
  after.acted = [];
  after.events = [];
  const isReorder = move.reorders || ['hooked', 'shoving'].includes(move.charm?.id ?? '');
  exchange(after, move);
  record.reordered ||= isReorder && (after.events?.some(({ type }) => type === 'moved') ?? false);
  noteSignatures(record, before, after);
}
