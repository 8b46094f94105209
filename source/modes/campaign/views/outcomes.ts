// Lists everything that a move could bring about, for its preview. A trial is a copy of the fight after one
// way that the move could go.
import { exactly } from '../../../engine/dice.ts';
import type { Outcome } from '../../../engine/facts/preview.ts';
import { at } from '../../../engine/lists.ts';
import { spanOf } from '../../preview-action.ts';
import type { Fight } from '../battle/fight.ts';
import type { MonsterRef } from '../battle/log.ts';
import { monsters, nameOf } from '../content/catalog.ts';
import { SHIELD } from '../content/statuses.ts';
import { bursts, causeOf, eventsOf, type Finding, findingsInLog, nameIn } from './event-outcomes.ts';
import { intentFacts } from './intents.ts';
import { healthTaken } from './tally.ts';

function total(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** The name of what hurts the hero. The log gives only its id, so among namesakes the attacker is the one that acted. */
function attackerName(before: Fight, trial: Fight, id: string): string {
  const attacker = trial.foes.find(({ serial, monster, turns }) => {
    const earlier = before.foes.find((foe) => foe.serial === serial);
    return monster.id === id && earlier !== undefined && turns > earlier.turns;
  });
  const struck = eventsOf(trial, 'hurt').every(({ by, kind }) => by !== id || kind === 'blow');
  return attacker && struck ? nameIn(before, attacker.who) : nameOf(id);
}

/** A monster's place before the move. A monster that joins during the move counts as the last. */
function placeIn({ foes }: Fight, { serial }: MonsterRef): number {
  const place = foes.findIndex((foe) => foe.serial === serial);
  return place < 0 ? foes.length : place;
}

function deals(before: Fight, trials: readonly Fight[]): Outcome[] {
  const hitsByTrial = trials.map((trial) =>
    eventsOf(trial, 'hit').filter(({ by, damage }) => damage > 0 && !monsters.find(by)),
  );
  const victims = hitsByTrial.flat().map(({ who }) => who);
  const [first] = victims.toSorted((one, other) => placeIn(before, one) - placeIn(before, other));
  if (!first) return [];
  const losses = hitsByTrial.map((hits) =>
    total(hits.filter(({ who }) => who.serial === first.serial).map(healthTaken)),
  );
  return [
    {
      kind: 'deals',
      sure: true,
      who: nameIn(before, first),
      place: placeIn(before, first),
      count: new Set(victims.map(({ serial }) => serial)).size,
      amount: spanOf(trials.map(({ dealt }) => dealt)),
      nearest: spanOf(losses),
    },
  ];
}

/** An outcome for each monster or rule that would hurt the hero, the most damaging first. */
function hurts(before: Fight, trials: readonly Fight[]): Outcome<'hurt'>[] {
  const all = trials.flatMap((trial) => eventsOf(trial, 'hurt')).filter(({ damage }) => damage > 0);
  function sourceOf(id: string): Outcome<'hurt'>['from'] {
    if (!monsters.find(id)) return 'rule';
    if (trials.every((trial) => bursts(trial, id))) return 'burst';
    const own = all.filter(({ by }) => by === id);
    if (own.every(({ kind }) => kind === 'blow')) return 'blow';
    const isFront = before.front.monster.id === id && before.front.monster.countdown?.anywhere;
    return isFront && own.every(({ kind }) => kind !== 'blow') ? 'countdown' : 'queue';
  }
  return [...new Set(all.map(({ by }) => by))]
    .map((id): Outcome<'hurt'> => {
      const sums = trials.map((trial) =>
        total(eventsOf(trial, 'hurt').map(({ by, damage }) => (by === id ? damage : 0))),
      );
      return {
        kind: 'hurt',
        sure: true,
        by: attackerName(before, at(trials, 0), id),
        from: sourceOf(id),
        amount: spanOf(sums),
      };
    })
    .sort((one, other) => other.amount.max - one.amount.max);
}

/** The outcome for damage blocked. It is shown only if all damage is blocked, or if the move is Defend. */
function blocks(before: Fight, trials: readonly Fight[]): Outcome[] {
  const amount = spanOf(trials.map((trial) => total(eventsOf(trial, 'hurt').map(({ blocked }) => blocked))));
  const [source, other] = new Set(trials.flatMap((trial) => eventsOf(trial, 'hurt').map(({ by }) => by)));
  const fully = trials.every(({ taken }) => taken === 0);
  const defending = at(trials, 0).move.kind === 'defend';
  if (!source || amount.max === 0 || !(fully || defending)) return [];
  return [
    {
      kind: 'blocks',
      sure: true,
      who: !other && monsters.find(source) ? attackerName(before, at(trials, 0), source) : undefined,
      amount,
      fully,
      defending,
    },
  ];
}

function fallOf({ id, serial }: MonsterRef, before: Fight, trials: readonly Fight[]): Outcome<'falls'> {
  const fatal = trials.filter((trial) => eventsOf(trial, 'fell').some(({ who }) => who.serial === serial));
  const trial = at(fatal, 0);
  const last = eventsOf(trial, 'hit').findLast(({ who }) => who.serial === serial);
  const byMonster = last !== undefined && monsters.find(last.by) !== undefined;
  const byMove = !byMonster && (last?.kind === 'move' || last?.kind === 'mash');
  const place = placeIn(before, { id, serial });
  const fall = {
    kind: 'falls',
    sure: fatal.length === trials.length,
    who: nameIn(before, { id, serial }),
    place,
    by: last && !byMove ? causeOf(last.by, before) : undefined,
    byMonster,
  } as const;
  const strikes = fatal.some((one) =>
    eventsOf(one, 'hurt').some((hurt) => hurt.by === id && hurt.kind === 'blow' && hurt.damage > 0),
  );
  if (strikes) return { ...fall, timing: 'after-striking' };
  return place === 0 && !trial.move.quick ? { ...fall, timing: 'before-acting' } : fall;
}

function falls(before: Fight, trials: readonly Fight[]): Outcome[] {
  const fallen = trials.flatMap((trial) => eventsOf(trial, 'fell').map(({ who }) => who));
  const bySerial = new Map(fallen.map((who) => [who.serial, who]));
  return [...bySerial.values()].map((who) => fallOf(who, before, trials));
}

/**
 * A warning for a move whose damage seems enough to break a chant, and is not. The move's row includes
 * counters and Thorns, which come after the chant's blow.
 */
function tooLateForChant(before: Fight, trial: Fight): Finding[] {
  const chanter = before.foes.find(({ serial, turns }) =>
    trial.foes.some((later) => later.serial === serial && later.turns > turns),
  );
  const breaksAt = chanter && !chanter.wary ? intentFacts(before, chanter).breaksAt : undefined;
  const events = trial.events ?? [];
  const blow = events.findIndex((event) => event.type === 'hurt' && event.kind === 'blow');
  if (!breaksAt || blow < 0) return [];
  const damages = events.map((event) =>
    event.type === 'hit' && event.who.serial === chanter?.serial ? event.damage : 0,
  );
  if (total(damages) < breaksAt) return [];
  const inTime = total(damages.slice(0, blow));
  return [{ kind: 'trick', says: 'you deal only {amount} before the chant', amount: exactly(inTime) }];
}

/** The outcomes of one trial: those in its log, and the changes to the hero's block, Focus and turn. */
function findingsOf(before: Fight, trial: Fight): Finding[] {
  const { move, won, spending } = trial;
  const block = trial.block - before.block;
  const focus = trial.hero.focus - before.hero.focus;
  const byMove = eventsOf(trial, 'focused').some(({ by }) => by === move.id);
  const findings = [...tooLateForChant(before, trial), ...findingsInLog(before, trial)];
  if (won) return [{ kind: 'wins' }, ...findings];
  const gained = eventsOf(trial, 'status').filter(({ who, status }) => !who && status === SHIELD.id);
  const [had, left] = [before.hero.count(SHIELD), trial.hero.count(SHIELD)];
  const shield = had + total(gained.map(({ amount }) => amount)) - left;
  // Shield that comes and goes within the turn is never on the board, and the damage taken allows for it.
  if (shield > 0 && had + left > 0)
    findings.push({ kind: 'uses-up', status: SHIELD.name, amount: exactly(shield) });
  if (move.quick && block > 0) findings.unshift({ kind: 'gains-block', amount: exactly(block) });
  if (focus > 0) findings.push({ kind: 'gains-focus', amount: exactly(focus), byMove });
  if (focus < 0) findings.push({ kind: 'spends-focus', amount: exactly(-focus) });
  // A rule that makes a move free says so itself.
  if (move.quick) findings.push({ kind: 'moves-again' });
  if (!move.quick && spending === 0) findings.push({ kind: 'keeps-die' });
  return findings;
}

/**
 * Merges the findings of all trials into outcomes. Findings that differ only in amount become one outcome,
 * whose amounts are added up within a trial and shown as a range across trials.
 */
function merged(before: Fight, trials: readonly Fight[]): Outcome[] {
  const found = new Map<string, { readonly finding: Finding; readonly amounts: Map<Fight, number> }>();
  for (const trial of trials) {
    for (const finding of findingsOf(before, trial)) {
      const key = JSON.stringify({ ...finding, amount: undefined });
      const entry = found.get(key) ?? { finding, amounts: new Map<Fight, number>() };
      const amount = 'amount' in finding ? finding.amount.max : 0;
      entry.amounts.set(trial, (entry.amounts.get(trial) ?? 0) + amount);
      found.set(key, entry);
    }
  }
  return [...found.values()].map(({ finding: { serial, ...finding }, amounts }) => ({
    ...finding,
    ...('amount' in finding && { amount: spanOf([...amounts.values()]) }),
    sure: amounts.size === trials.length,
  }));
}

export function outcomesOf(before: Fight, trials: readonly Fight[]): Outcome[] {
  return [
    ...deals(before, trials),
    ...falls(before, trials),
    ...hurts(before, trials),
    ...blocks(before, trials),
    ...merged(before, trials),
  ];
}
