// The start of a code: the game's setup and the revision of its rules. This is a stored format, described in
// docs/formats.md.
import * as v from 'valibot';
import { Refusal } from '../engine/refusal.ts';
import type { ModeId, Setup } from '../game-setup.ts';
import { LABELS } from '../modes/labels.ts';
import { HEADER } from '../storage/journal/format.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { DigitReader, DigitWriter } from './digits.ts';

/** The modes, each at the index that a code stores for it. This order must never change. */
const MODE_DIGITS: readonly ModeId[] = ['campaign', 'masher', 'adventure', 'puzzle'];
/** The base of the mode's digit, which leaves room for more modes. */
const MODE_BASE = 16;

type Field =
  'dice' | 'monsters' | 'hero' | 'kit' | 'twists' | 'difficulty' | 'daily' | 'turns' | 'lesson' | 'streak';

/** The fields of the setup that a code stores for each mode, in order. */
const FIELDS: Record<ModeId, readonly Field[]> = {
  campaign: ['hero', 'kit', 'twists', 'difficulty', 'daily'],
  masher: ['dice', 'monsters'],
  adventure: ['dice', 'hero'],
  puzzle: ['turns', 'lesson', 'daily', 'streak'],
};

function writeField(digits: DigitWriter, field: Field, setup: Setup): void {
  if (field === 'daily') digits.flag(setup.daily);
  else if (field === 'twists') digits.words(setup.twists);
  else if (field === 'dice' || field === 'hero' || field === 'kit') digits.word(setup[field]);
  else digits.count(setup[field]);
}

function readField(digits: DigitReader, field: Field): unknown {
  if (field === 'daily') return digits.flag() || undefined;
  if (field === 'twists') return digits.words();
  return field === 'dice' || field === 'hero' || field === 'kit' ? digits.word() : digits.count();
}

export function writePreamble(digits: DigitWriter, setup: Setup, revision: number): void {
  digits.digit(MODE_DIGITS.indexOf(setup.mode), MODE_BASE);
  digits.count(revision);
  digits.integer(setup.seed);
  for (const field of FIELDS[setup.mode]) writeField(digits, field, setup);
}

export function unplayable(): Refusal {
  return new Refusal('the code holds a game that the rules do not allow');
}

/** The command-line arguments that start a game on the same seed. */
function seedOptions({
  mode,
  seed,
  lesson,
  turns,
}: Pick<Setup, 'mode' | 'seed' | 'lesson' | 'turns'>): string {
  if (lesson) return `${mode} --lesson ${lesson}`;
  return `${mode} --seed ${seed}${turns ? ` --turns ${turns}` : ''}`;
}

/** Refuses a game from another revision of the rules. Today's rules cannot replay it, but can start its `setup` afresh. */
export class OtherRevision extends Refusal {
  readonly setup: Setup;
  readonly age: 'older' | 'newer';
  /** The message without its command, for the web page. */
  readonly reason: string;

  constructor(subject: string, setup: Setup, revision: number) {
    const today = LABELS[setup.mode].revision;
    const age = revision < today ? 'older' : 'newer';
    const rules = `${age} rules (revision ${revision}; this version has ${today})`;
    super(`${subject} is from ${rules}, but its seed can be played: monster-masher ${seedOptions(setup)}`);
    this.setup = setup;
    this.age = age;
    this.reason = `${subject} is from ${rules}`;
  }
}

/** A game's setup, with the hero and kit that were picked at character select. The racer may not have unlocked that kit. */
export function setupAsPlayed({ setup, last }: Journal): Setup {
  const { hero, kit } = last.standing;
  return setup.mode === 'puzzle' ? setup : { ...setup, hero, kit };
}

export function refuseOtherRules(journal: Journal): void {
  const { id, setup, revision, last } = journal;
  const other = [revision, last.revision ?? revision].find((rules) => rules !== LABELS[setup.mode].revision);
  if (other !== undefined) throw new OtherRevision(`game ${id}`, setupAsPlayed(journal), other);
}

interface Preamble {
  readonly setup: Setup;
  /** The revision of the rules that the game was played under. */
  readonly revision: number;
}

export function readPreamble(digits: DigitReader): Preamble {
  const mode = MODE_DIGITS[digits.digit(MODE_BASE)];
  if (!mode) throw new Refusal('the code is from a newer version, with a game that this one lacks');
  const revision = digits.count() ?? 0;
  const common = { mode, seed: digits.integer(), dice: 'seedrandom' } as const;
  const fields = Object.fromEntries(FIELDS[mode].map((field) => [field, readField(digits, field)]));
  const whole = v.safeParse(HEADER.entries.setup, { ...common, ...fields });
  const isWhole = whole.success && (mode !== 'masher' || whole.output.monsters !== undefined);
  if (revision < 1 || !Number.isSafeInteger(revision)) throw unplayable();
  if (isWhole) return { setup: whole.output, revision };
  // Another revision may have heroes and fields that this one lacks, so only its seed can be understood.
  // A seed is not enough to start Monster Masher, which also needs its count of monsters.
  const offersSeed =
    revision !== LABELS[mode].revision && mode !== 'masher' && v.is(HEADER.entries.setup, common);
  throw offersSeed ? new OtherRevision('the code', common, revision) : unplayable();
}
