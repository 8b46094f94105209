import { withAutomaticSteps } from '../../source/engine/mode.ts';
import type { Setup } from '../../source/game-setup.ts';
import type { Foe, Hero } from '../../source/modes/campaign/battle/state.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { Chronicle } from '../../source/modes/feats/chronicle.ts';
import { changed, diceOf, setOut } from '../modes/campaign/runs.ts';
import { setupOf } from '../support/games.ts';

export interface Room {
  readonly kind?: string;
  /** Real monsters, each with whatever else is given for it. */
  readonly foes?: readonly Partial<Foe>[];
  /** Fours unless they are given, on which the arena's hero strikes for 20. */
  readonly dice?: readonly number[];
  /** The hero's statuses. */
  readonly has?: Record<string, number>;
  readonly play: readonly string[];
}

export interface Script {
  readonly rooms: readonly Room[];
  readonly hero?: Partial<Hero>;
  readonly setup?: Partial<Setup>;
  /** Its last room is the run's last. */
  readonly final?: boolean;
  /** The revision that each turn is marked with, by its number from 0. Today's turns have no mark. */
  readonly revisions?: readonly number[];
}

/** Plays a run of one room a floor through the real rules. */
export function storyFrom({ rooms, hero, setup, final, revisions = [] }: Script): Chronicle {
  const dice = diceOf(4);
  const chronicle = new Chronicle(setupOf('campaign', 1, setup));
  const floors = [...rooms, ...(final ? [] : [{ kind: 'camp' }])].map(
    ({ kind = 'fight', foes }: Partial<Room>) => ({
      region: 'castle' as const,
      rooms: [
        { kind, lane: 1, exits: [1], monsters: foes?.map(({ id }) => id) ?? [], scene: foes ? null : kind },
      ],
    }),
  );
  let state = changed(setOut(hero), { map: floors, trail: [] });

  let turn = 0;

  function choose(choice: string, arrange = (step: typeof state) => step) {
    if (!campaign.choices(state.known).includes(choice)) throw new Error(`"${choice}" cannot be chosen`);
    const beats = withAutomaticSteps(campaign, arrange(campaign.step(state, choice, dice)), dice);
    chronicle.add({ choice, beats, revision: revisions[turn++] });
    state = beats.at(-1);
  }

  for (const { foes, dice: pips = Array(8).fill(4), has, play } of rooms) {
    if (state.known.stage.kind === 'reward') choose('skip');
    choose('lane:1', (step) => {
      const { stage } = step.known;
      if (stage.kind !== 'battle') return step;
      const lined = stage.foes.map((foe, place) => ({ ...foe, ...foes[place] }));
      return changed(step, {
        stage: { ...stage, foes: lined, dice: pips, counts: { ...stage.counts, ...has } },
      });
    });
    const { runes } = state.secret;
    for (const choice of play) {
      const wrong = state.known.suspects[0].find((rune) => rune !== runes[0]);
      choose({ right: `guess:${runes[0]}`, wrong: `guess:${wrong}` }[choice] ?? choice);
    }
  }
  return chronicle;
}
