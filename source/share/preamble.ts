// What a code holds before its choices. This is a stored format: docs/sharing.md has it too.
import * as v from 'valibot';
import { Refusal } from '../engine/refusal.ts';
import type { ModeId, Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { HEADER } from '../storage/journal/format.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { DigitReader, DigitWriter } from './digits.ts';

/** In the order of their digits, which never changes. */
const MODE_DIGITS: readonly ModeId[] = ['campaign', 'masher', 'adventure', 'puzzle'];
/** With room for modes to come. */
const MODE_BASE = 16;

type Field =
  'dice' | 'monsters' | 'hero' | 'kit' | 'twists' | 'difficulty' | 'daily' | 'turns' | 'lesson' | 'streak';

/** A code cannot give a mode what it has no use for. */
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

export function writeSetup(digits: DigitWriter, setup: Setup, revision: number): void {
  digits.digit(MODE_DIGITS.indexOf(setup.mode), MODE_BASE);
  digits.count(revision);
  digits.integer(setup.seed);
  for (const field of FIELDS[setup.mode]) writeField(digits, field, setup);
}

export function unplayable(): Refusal {
  return new Refusal('the code holds a game that the rules do not allow');
}

/** The options that start a game on the same seed. */
function seedOptions({
  mode,
  seed,
  lesson,
  turns,
}: Pick<Setup, 'mode' | 'seed' | 'lesson' | 'turns'>): string {
  if (lesson) return `${mode} --lesson ${lesson}`;
  return `${mode} --seed ${seed}${turns ? ` --turns ${turns}` : ''}`;
}

/** Today's rules cannot play it, but they can deal its seed. */
export class OtherRevision extends Refusal {
  readonly setup: Setup;
  /** The same for a web page, which has no command to offer. */
  readonly reason: string;

  constructor(subject: string, setup: Setup, revision: number) {
    const today = MODES[setup.mode].revision;
    const rules = `${revision < today ? 'older' : 'newer'} rules (revision ${revision}; this version has ${today})`;
    super(`${subject} is from ${rules}, but its seed can be played: monster-masher ${seedOptions(setup)}`);
    this.setup = setup;
    this.reason = `${subject} is from ${rules}`;
  }
}

export function refuseOtherRules({ id, setup, revision, last }: Journal): void {
  const other = [revision, last.revision ?? revision].find((rules) => rules !== MODES[setup.mode].revision);
  if (other !== undefined) throw new OtherRevision(`game ${id}`, setup, other);
}

export function readSetup(digits: DigitReader): Setup {
  const mode = MODE_DIGITS[digits.digit(MODE_BASE)];
  if (!mode) throw new Refusal('the code is from a newer version, with a game that this one lacks');
  const revision = digits.count() ?? 0;
  const common = { mode, seed: digits.integer(), dice: 'seedrandom' } as const;
  const fields = Object.fromEntries(FIELDS[mode].map((field) => [field, readField(digits, field)]));
  const whole = v.safeParse(HEADER.entries.setup, { ...common, ...fields });
  const isWhole = whole.success && (mode !== 'masher' || whole.output.monsters !== undefined);
  if (revision === MODES[mode].revision && isWhole) return whole.output;
  // Other rules may have heroes and fields that these lack, so only the seed is sure to be understood.
  const sound = revision >= 1 && Number.isSafeInteger(revision) && v.is(HEADER.entries.setup, common);
  if (!sound || revision === MODES[mode].revision) throw unplayable();
  throw new OtherRevision('the code', whole.success ? whole.output : common, revision);
}
