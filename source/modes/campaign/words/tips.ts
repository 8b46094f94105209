import { ruleLine } from '../../../words/fighters.ts';
import { BASICS } from '../battle/basics.ts';
import type { Battle } from '../battle/state.ts';
import { monsters } from '../content/catalog.ts';
import type { CampaignKnown } from '../run/state.ts';
import { lawsIn } from './records.ts';

/** The tips for the fights on the first two floors: a list for each floor, with one tip for each round. */
const BATTLE_TIPS: readonly (readonly string[])[] = [
  [
    'Your first die sizes this strike or guard. A 6 is about twice a 1.',
    'You move first, so killing the front monster cancels its blow.',
    'Those behind count down. Most start again if you pull them to the front.',
    'Damage beyond a kill carries into the next monster. That is the mash.',
    'Defend earns Focus, which pays for move 3. Focus goes when the fight ends.',
  ],
  [
    `A mash of ${BASICS.bigMash} earns Focus, and a mash that kills readies your other moves.`,
    "Press i to read every monster's rule, and what it will do at the front.",
  ],
];

function battleTip({ trail, run }: CampaignKnown, battle: Battle): string | undefined {
  const { foes, round, quick, exchanged } = battle;
  if (exchanged || quick.length > 0) return undefined;
  if (round === 0 && foes.some(({ id }) => monsters.get(id).riddle)) {
    return 'Attack him, and you learn if his rune is above your die, below it or the same.';
  }
  const [law] = lawsIn(battle);
  if (round === 0 && law) return ruleLine(law);
  return run.difficulty === 0 ? BATTLE_TIPS[trail.length - 1]?.[round] : undefined;
}

/** The beginner's tip for the current screen, if any. Tips depend only on the state, so none is stored. */
export function tipFor(known: CampaignKnown): string | undefined {
  const { stage, trail, run } = known;
  if (stage.kind === 'battle') return battleTip(known, stage);
  if (run.difficulty > 0) return undefined;
  if (stage.kind === 'map' && trail.length === 0)
    return 'Health carries over. A fight offers a move, and a hoard a relic.';
  if (stage.kind === 'reward' && trail.length === 1)
    return `You have ${BASICS.slots} slots for moves. A relic lasts the whole run.`;
  return undefined;
}
