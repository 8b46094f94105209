import type { Recording } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { Fighter, Menu, Option, View } from '../engine/view.ts';
import { FINISH } from '../modes/campaign/run/battles.ts';
import { MODES } from '../modes/index.ts';

/** What a look tells in place of a rule. */
const OLDER_RULES = 'This turn was played under older rules.';

function bareOption({ id, label, key, card, submenu, locked, detail }: Option): Option {
  return {
    id,
    label,
    key,
    card: card && { art: card.art },
    submenu: submenu && bareMenu(submenu, []),
    // An empty slot is no rule.
    locked: locked && !detail,
  };
}

function bareMenu(menu: Menu, intro: readonly string[]): Menu {
  return { ...menu, intro, options: menu.options.filter(({ id }) => id !== FINISH).map(bareOption) };
}

/** With no `tags`, the board shows the notes. */
function bareFighter({ intent, sign, tags, rule, dice, ...stored }: Fighter): Fighter {
  const { notes, boss, relics } = stored;
  return {
    ...stored,
    notes: notes.filter(({ tone }) => tone === 'good' || tone === 'magic' || tone === 'bad'),
    about: [OLDER_RULES],
    boss: boss && [],
    relics: relics?.map(({ name, art }) => ({ name, art, text: OLDER_RULES })),
  };
}

/** Only the names and the stored figures. Today's rules would give the rest, and so misreport the game. */
function bare(view: View): View {
  const { hero, menu } = view;
  const foes = view.screen === 'battle' ? view.foes : [];
  const intro = [
    ...(menu?.intro.filter((line) => line.startsWith(`${hero?.name}: `)) ?? []),
    ...foes.map(({ name, health, maxHealth }) => `${name}: ${health} of ${maxHealth} health.`),
  ];
  const common = {
    tip: undefined,
    inspect: undefined,
    build: undefined,
    menu: menu && bareMenu(menu, intro),
  };
  if (view.screen === 'battle')
    return {
      ...view,
      ...common,
      hero: bareFighter(view.hero),
      foes: foes.map(bareFighter),
      hint: undefined,
      caption: undefined,
    };
  if (view.screen === 'map')
    return { ...view, ...common, goal: view.goal && { ...view.goal, text: '', law: undefined } };
  return { ...view, ...common };
}

/** A stored game's mode, for watching it: turns under past rules are shown without today's. */
export function modeAsPlayed({ setup, turns }: Recording): Mode {
  const mode = MODES[setup.mode];
  const past = new Set(turns.flatMap(({ past, beats }) => (past ? beats.map(({ known }) => known) : [])));
  return { ...mode, view: (known) => (past.has(known) ? bare(mode.view(known)) : mode.view(known)) };
}
