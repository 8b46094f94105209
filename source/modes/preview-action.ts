import { type Dice, type Range, rangeText } from '../engine/dice.ts';
import { eachOutcome } from '../engine/outcomes.ts';
import type { Certainty, Fighter, Menu, Preview } from '../engine/view.ts';

export interface Exchange {
  readonly deal: number;
  readonly take: number;
  readonly kills: boolean;
  readonly fatal: boolean;
}

export function spanOf(values: readonly number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}

/** Whether something holds in every case, in some, or in none. */
export function howSure(cases: readonly boolean[]): Certainty {
  if (!cases.includes(true)) return 'no';
  return cases.includes(false) ? 'maybe' : 'sure';
}

/** Sums up every way that an action could go. */
export function previewOf(exchanges: readonly Exchange[]): Preview {
  return {
    deal: spanOf(exchanges.map(({ deal }) => deal)),
    take: spanOf(exchanges.map(({ take }) => take)),
    kills: howSure(exchanges.map(({ kills }) => kills)),
    fatal: howSure(exchanges.map(({ fatal }) => fatal)),
  };
}

/** Previews an action by playing it through the real rules on every possible roll. */
export function previewAction(play: (dice: Dice) => Exchange): Preview {
  const exchanges: Exchange[] = [];
  eachOutcome(play, (exchange) => exchanges.push(exchange));
  return previewOf(exchanges);
}

function duelStory({ deal, take, kills, fatal }: Preview, foe: string): string {
  const hits = `${foe} hits you for ${rangeText(take)}`;
  const deed = { no: `deal ${rangeText(deal)}`, maybe: 'may kill it', sure: 'kill it' }[kills];
  if (fatal === 'sure') return `You die: ${hits}.`;
  if (fatal === 'maybe') return `You may die: ${hits}, and you ${deed}.`;
  const first = kills === 'no' ? `You ${deed}` : `${foe} ${kills === 'sure' ? 'falls' : 'may fall'}`;
  return `${first}, and ${take.max === 0 ? 'you take nothing' : kills === 'no' ? hits : `you take ${rangeText(take)}`}.`;
}

/** Adds what each preview means on the board, where only the hero and the front foe trade blows. */
export function withDuelEffects(menu: Menu, hero: Fighter, foe: Fighter): Menu {
  const options = menu.options.map((option) => {
    const { preview, submenu } = option;
    const effects = preview && [
      { key: hero.key, loss: preview.take, falls: preview.fatal },
      { key: foe.key, loss: preview.deal, falls: preview.kills },
    ];
    const story = preview && duelStory(preview, foe.name);
    return { ...option, effects, story, submenu: submenu && withDuelEffects(submenu, hero, foe) };
  });
  return { ...menu, options };
}
