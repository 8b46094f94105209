import type { Fighter, Status } from '../engine/facts/fighter.ts';
import { isFinish, type Menu, type Option } from '../engine/facts/menu.ts';
import type { Recording } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';

/** The text that is shown in place of a rule, when the player inspects a turn of an older game. */
const OLDER_RULES = 'This turn was played under older rules.';

function bareOption({ id, label, key, card, submenu, lockedBy }: Option): Option {
  return {
    id,
    label,
    key,
    card: card && { art: card.art },
    submenu: submenu && bareMenu(submenu),
    // A slot is empty under any rules.
    lockedBy: lockedBy?.kind === 'empty-slot' ? lockedBy : undefined,
  };
}

function bareMenu(menu: Menu): Menu {
  return { ...menu, intro: [], options: menu.options.filter((option) => !isFinish(option)).map(bareOption) };
}

/** The kinds of status that a game stores. The rules work the others out. */
const STORED: readonly Status['kind'][] = ['record', 'block', 'wary', 'loot', 'rune'];

function bareFighter({ intents, countdown, brief, rule, terms, dice, ...stored }: Fighter): Fighter {
  const { statuses, boss, gear } = stored;
  return {
    ...stored,
    statuses: statuses.filter(({ kind }) => STORED.includes(kind)),
    about: [OLDER_RULES],
    boss: boss && {},
    gear: gear && { ...gear, relics: gear.relics.map(({ name, art }) => ({ name, art, text: OLDER_RULES })) },
  };
}

/** A view with only the names and the stored figures. Today's rules would give the rest, and so misreport the game. */
function bare(view: View): View {
  const common = {
    olderRules: true,
    tip: undefined,
    inspect: undefined,
    build: undefined,
    menu: view.menu && bareMenu(view.menu),
  };
  if (view.screen === 'battle')
    return {
      ...view,
      ...common,
      hero: bareFighter(view.hero),
      foes: view.foes.map(bareFighter),
      hint: undefined,
      teaching: undefined,
      later: undefined,
    };
  if (view.screen === 'map')
    return { ...view, ...common, goal: view.goal && { ...view.goal, warning: undefined } };
  // Without its wares' prices, a shop is shown as any other choice among cards.
  return view.screen === 'shop' ? { ...view, ...common, screen: 'scene' } : { ...view, ...common };
}

/** A stored game's mode, for watching it: turns under past rules are shown without today's. */
export function modeAsPlayed({ setup, turns }: Recording): Mode {
  const mode = MODES[setup.mode];
  const past = new Set(turns.flatMap(({ past, beats }) => (past ? beats.map(({ known }) => known) : [])));
  return { ...mode, view: (known) => (past.has(known) ? bare(mode.view(known)) : mode.view(known)) };
}
