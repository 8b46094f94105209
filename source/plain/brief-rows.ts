import { rangeText } from '../engine/dice.ts';
import type { BattleView, Menu, Option } from '../engine/view.ts';
import { optionFacts } from './wording.ts';

const COUNTS = ['', '', 'two', 'three', 'four'];

/** Who would fall. The front goes without saying, and several in a row from the front are counted. */
function killFacts({ foes }: BattleView, { effects = [], preview }: Option): string[] {
  return (['sure', 'maybe'] as const).flatMap((falls) => {
    const victims = foes.filter(({ key }) =>
      effects.some((effect) => effect.key === key && effect.falls === falls),
    );
    const leading = victims.every((foe, place) => foe === foes[place]);
    const who = (leading ? COUNTS[victims.length] : undefined) ?? victims.map(({ name }) => name).join(', ');
    // It can be sure that someone falls, and not who.
    if (victims.length === 0 && preview?.kills !== falls) return [];
    return [`${falls === 'sure' ? 'kills' : 'may kill'} ${who}`.trim()];
  });
}

/** A move's figures and its stakes. What a quick move or a potion does is all in its detail. */
export function moveFacts(view: BattleView, option: Option, warned: readonly string[]): string[] {
  const { preview, urgent = [], detail, spent } = option;
  if (!preview || spent || !(preview.deal.max > 0 || preview.take.max > 0 || !detail))
    return optionFacts({ ...option, preview: undefined });
  // Finish is said without the moves that it would play.
  if (option.key) return [detail?.replace(/ by .*/, '') ?? ''];
  const { deal, take, kills, fatal } = preview;
  // Once the front is sure to fall, who falls says more than the damage does.
  const front = option.effects?.find(({ key }) => key === view.foes[0]?.key);
  const decisive = front?.falls === 'sure' || (kills === 'sure' && view.foes.length === 1);
  return [
    ...(deal.max > 0 && !decisive ? [`deal ${rangeText(deal)}`] : []),
    ...(take.max > 0 ? [`take ${rangeText(take)}`] : []),
    ...(fatal === 'no' ? [] : [fatal === 'sure' ? 'fatal' : 'may be fatal']),
    ...killFacts(view, option),
    ...(detail?.startsWith('quick') ? ['quick'] : []),
    ...urgent.filter((text) => !warned.includes(text)),
  ];
}

/** The warnings that come with every way of ending the turn, and so are said once. */
export function sharedWarnings(menu: Menu): string[] {
  const moves = menu.options.filter(({ preview }) => preview && preview.deal.max + preview.take.max > 0);
  const [first, ...others] = moves;
  if (others.length === 0) return [];
  return (first?.urgent ?? []).filter((text) => others.every(({ urgent }) => urgent?.includes(text)));
}

/**
 * Defend is chosen for what it stops, so its scratch goes unsaid. A quick move's lesser notes do too,
 * since they change with every turn.
 */
export function withoutLesser({ id, detail, urgent = [] }: Option, facts: readonly string[]): string[] {
  const notes = detail?.split(', ') ?? [];
  const chief = notes.filter((note, index) => index < 2 || urgent.includes(note)).join(', ');
  return facts
    .filter((fact) => !(id === 'defend' && fact.startsWith('deal ')))
    .map((fact) => (fact === detail && notes[0] === 'quick' ? chief : fact));
}

/** The classics' way: the first row says what its figure is, and the others follow suit. */
export function withOneDeal(rows: readonly string[]): string[] {
  const first = rows.findIndex((text) => text.includes(': deal '));
  return rows.map((text, index) => (index > first ? text.replace(': deal ', ': ') : text));
}
