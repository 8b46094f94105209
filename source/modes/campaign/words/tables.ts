import { sentence } from '../../../text/figures.ts';
import type { Tables } from '../../../text/phrasebook.ts';
import { ruleLine } from '../../../words/fighters.ts';
import { placeText } from '../../../words/outcomes.ts';
import { RUNE_NAMES, RUNES } from '../battle/runes.ts';
import { monsters, moves, playable, relics, rules, runRules } from '../content/catalog.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { KITS } from '../content/kits.ts';
import { REGIONS } from '../content/regions.ts';
import type { Stat } from '../content/run-hooks.ts';
import { TWISTS } from '../content/twists.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';

const STAT_NAMES: Readonly<Record<Stat, string>> = {
  maxHealth: 'Maximum health',
  strength: 'Strength',
  weapon: 'Weapon damage',
  guard: 'Guard',
};

function byId<Item extends { readonly id: string }>(
  items: readonly Item[],
  text: (item: Item) => string,
): Tables[string] {
  return Object.fromEntries(items.map((item) => [item.id, text(item)]));
}

/** Makes a lookup table from a list of texts, keyed by their positions, counted from `first`. */
export function byNumber(texts: readonly string[], first = 0): Tables[string] {
  return Object.fromEntries(texts.map((text, index) => [first + index, text]));
}

const named = ({ name }: { readonly name: string }): string => name;

/** The lookup tables for the log's templates. For example, `{by|name}` looks `by` up in `name`. */
export const TABLES: Tables = {
  name: {
    ...byId(rules.all, named),
    ...byNumber(
      RUNES.map((rune) => `Rune ${rune}`),
      1,
    ),
  },
  // Names the cause of an effect. Moves are left out, because the log has just said which move was played.
  source: byId(
    rules.all.filter(({ id }) => !playable.find(id)),
    named,
  ),
  says: byId(
    rules.all.filter(({ says }) => says),
    (rule) => sentence(rule.says?.('{amount}', '{who.id|name}') ?? ''),
  ),
  entrance: byId(monsters.all, ({ name, entrance = `${name} joins the fight.` }) => entrance),
  lastWords: Object.fromEntries(
    monsters.all.flatMap(({ id, lastWords }) => (lastWords ? [[id, lastWords]] : [])),
  ),
  law: Object.fromEntries(monsters.all.flatMap(({ id, law }) => (law ? [[id, ruleLine(law)]] : []))),
  relic: byId(relics.all, ruleLine),
  move: byId(moves.all, ruleLine),
  twist: byId(runRules.all, ruleLine),
  twistId: byId(TWISTS, ({ id }) => id),
  kit: byId(KITS, named),
  level: byNumber(DIFFICULTIES.map(named)),
  ladder: byNumber(
    DIFFICULTIES.slice(1).map((_, index, levels) =>
      levels
        .slice(0, index + 1)
        .map(ruleLine)
        .join('\n'),
    ),
    1,
  ),
  region: Object.fromEntries(Object.entries(REGIONS).map(([id, { name }]) => [id, name])),
  room: byId(roomKinds.all, named),
  scene: byId(scenes.all, named),
  stat: STAT_NAMES,
  place: byNumber([0, 1, 2].map(placeText)),
  ordinal: byNumber(RUNE_NAMES),
  word: Object.fromEntries(
    ['odd', 'even', 'above', 'below', 'exactly', 'higher', 'lower'].map((word) => [word, word]),
  ),
};
