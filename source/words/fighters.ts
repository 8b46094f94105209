// The words around one fighter: its sign, its tags, and the lines that describe it.
import { rangeText } from '../engine/dice.ts';
import type { Die, Fighter, Gear, NamedRule, WaitingFoe } from '../engine/facts/fighter.ts';
import type { Line } from '../engine/view.ts';
import { countdownInFull, countdownSentence, countdownShort } from './countdowns.ts';
import { intentShort, intentWords, patternText } from './intents.ts';
import { statusWords, type Tag } from './statuses.ts';

const TAG_WIDTH = 15;

const ACTS_ANYWHERE: Tag = {
  text: 'acts anywhere',
  tone: 'muted',
  about:
    'Most countdowns stop when their monster reaches the front. This one runs in any place in the queue.',
};

/** What stands over a monster's head, such as "hits 6-9" or "shoots in 2". */
export interface Sign extends Line {
  /** True if the monster does this in the coming turn. */
  readonly now: boolean;
}

export function ruleLine({ name, text }: NamedRule): string {
  return `${name}: ${text}`;
}

function countdownSign({ countdown }: Fighter): Sign | undefined {
  if (!countdown) return undefined;
  const now = countdown.inTurns === 0;
  return { text: countdownShort(countdown), tone: now && countdown.hurts ? 'bad' : 'warn', now };
}

/** The front monster's sign shows its blow, and any other monster's shows its countdown. */
export function signOf(foe: Fighter): Sign | undefined {
  if (foe.place !== 0) return countdownSign(foe);
  const intent = foe.intents?.[0];
  return (
    intent && {
      text: intentShort(intent),
      tone: intentWords(intent).harmless ? 'warn' : 'bad',
      now: true,
    }
  );
}

/** What a fighter will do next from where it stands, such as "hits 6-9", "shoots 6 in 2" or "then hits 4". */
export function nextDeedText({ place = 0, intents: [intent] = [], countdown }: Fighter): string | undefined {
  if (place > 0 && countdown) return countdownInFull(countdown);
  return intent && `${place > 0 ? 'then ' : ''}${intentShort(intent)}`;
}

/** The tags that tell what a countdown's sign has no room for. */
function countdownTags(foe: Fighter): Tag[] {
  const { countdown, place } = foe;
  const sign = place === 0 ? countdownSign(foe) : undefined;
  const tags: Tag[] = sign ? [sign] : [];
  if (countdown?.hurts && countdown.amount && countdown.inTurns > 0)
    tags.push({ text: `will deal ${countdown.amount}`, tone: 'warn' });
  return tags;
}

/** A monster's rule in brief, and the blow of the one that is next to step up. A countdown's sign says enough, unless a pull would not stop it. */
function natureTags(foe: Fighter): Tag[] {
  if (foe.countdown) return foe.countdown.anywhere && foe.place !== 0 ? [ACTS_ANYWHERE] : [];
  const next = foe.place === 1 ? nextDeedText(foe) : undefined;
  return [foe.brief, next].flatMap((text) =>
    text && text.length <= TAG_WIDTH ? [{ text, tone: 'muted' }] : [],
  );
}

/** The tags under a fighter's health bar, the most important first. Minor ones are muted. */
export function tagsOf(fighter: Fighter): Tag[] {
  const tags = [...countdownTags(fighter), ...fighter.statuses.map(statusWords), ...natureTags(fighter)];
  return fighter.simplified ? tags.filter(({ tone }) => tone !== 'muted') : tags;
}

/** Every tag, and then the strike and the guard of a hero who has them. */
export function notesOf(fighter: Fighter): string[] {
  const { gear } = fighter;
  const stats = gear ? [`Strike ${rangeText(gear.strike)}`, `Guard ${rangeText(gear.guard)}`] : [];
  return [...tagsOf(fighter).map(({ text }) => text), ...stats];
}

/** The statuses that are not minor, which are worth saying in every turn. */
export function chiefStatuses({ statuses }: Fighter): ReturnType<typeof statusWords>[] {
  return statuses.map(statusWords).filter(({ tone }) => tone !== 'muted');
}

/** Such as "Rogue: 30 of 82 health, 2 of 3 Focus", followed by the facts in `more`. */
export function fighterLine(
  { name, health, maxHealth, focus }: Fighter,
  more: readonly string[] = [],
): string {
  const focusFacts = focus?.max ? [`${focus.value} of ${focus.max} Focus`] : [];
  return `${name}: ${[`${health} of ${maxHealth} health`, ...focusFacts, ...more].join(', ')}.`;
}

/** A fighter's figures, its chief statuses and its countdown. */
export function conditionLine(fighter: Fighter): string {
  const countdown = fighter.countdown ? [countdownInFull(fighter.countdown)] : [];
  return fighterLine(fighter, [...chiefStatuses(fighter).map(({ text }) => text), ...countdown]);
}

export function patternSentence({ intents = [] }: Fighter): string {
  return `At the front it ${patternText(intents)}.`;
}

/** What a player who asks about a fighter is told, after its rule. A mode may have sentences of its own for this. */
export function aboutLines(fighter: Fighter): readonly string[] {
  const { about, countdown, intents, boss, gear } = fighter;
  if (about) return about;
  if (gear)
    return [
      `By the die, a strike deals ${rangeText(gear.strike)}, and Defend blocks ${rangeText(gear.guard)}.`,
    ];
  return [
    ...(countdown ? [countdownSentence(countdown)] : []),
    ...(intents ? [patternSentence(fighter)] : []),
    ...(boss?.law ? [ruleLine(boss.law)] : []),
  ];
}

/** The lines that announce a boss. */
export function announcementLines({
  boss: { entrance, lastWords, law } = {},
  health,
  rule,
}: Fighter): string[] {
  const lines = health > 0 ? [entrance, rule, law && ruleLine(law)] : [lastWords];
  return lines.filter((line) => line !== undefined);
}

export function waitingText({ name, health, attack }: WaitingFoe): string {
  return `${name} (${health} HP${attack === undefined ? '' : `, attack ${attack}`})`;
}

/** The rows of the moves already have the figures for this turn's die, so only the later dice get theirs. */
export function diceLine([now, ...later]: readonly Die[]): string {
  const coming = later.map(
    ({ pips, strike, guard }) => `Then ${pips}, for strike ${strike} or guard ${guard}.`,
  );
  return [`Dice: ${now?.pips} now.`, ...coming].join(' ');
}

/** The hero's charms, such as "Heavy on Smite". */
export function charmTexts({ charms }: Gear): string[] {
  return charms.map(({ move, charm }) => `${charm.name} on ${move}`);
}

/** Such as "1/3, ?, 4" for the three runes. There is nothing to say before the first clue. */
export function runesText({ runes }: Gear): string | undefined {
  if (runes.every((possible) => possible === null)) return undefined;
  return runes.map((possible) => possible?.join('/') ?? '?').join(', ');
}
