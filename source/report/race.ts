import type { Game } from '../engine/game.ts';
import type { Ghost } from '../records/ghost.ts';
import { type Footprint, figuresOf } from '../share/ghost.ts';
import { type Winner, winnerOf } from '../share/race.ts';
import { counted } from '../text/figures.ts';

/** One floor of the ghost's run in words, such as `Ghost, floor 3: Elite, 41 health left.` */
export function footprintLine({ floor, regionName, roomName, lane, health, end }: Footprint): string {
  const where = `Ghost, floor ${floor}: ${roomName}${lane === undefined ? ` in ${regionName}` : ''}`;
  if (end === 'won') return `${where}, and won with ${health} health.`;
  if (end === 'lost' && health === 0) return `${where}, and died there.`;
  return end ? `${where}, and stopped there with ${health} health.` : `${where}, ${health} health left.`;
}

export interface SideBySide {
  readonly winner: Winner;
  /** A sentence that says who won, and by how much. */
  readonly verdict: string;
  readonly rows: readonly { readonly label: string; readonly you: string; readonly ghost: string }[];
}

type Figures = Omit<Ghost, 'floors'>;

const ROWS: readonly (readonly [label: string, figure: (run: Figures) => string | number | undefined])[] = [
  ['Result', ({ result, coached }) => `${result ?? 'unfinished'}${coached ? ', coached' : ''}`],
  ['Reached', ({ place, aids }) => (aids ? undefined : place)],
  ['Score', ({ score }) => score],
  ['Health', ({ health }) => health],
  ['Rounds', ({ totals }) => totals?.turns],
  ['Kills', ({ totals }) => totals?.kills],
  ['Best mash', ({ totals }) => totals?.bestMash],
  ['Tries', ({ aids }) => aids?.tries],
  ['Hints', ({ aids }) => aids?.hints],
  ['Choices', ({ choices, totals }) => (totals ? undefined : choices)],
];

function verdictOf(winner: Winner, lead: number): string {
  if (winner === 'tie') return 'The race is a dead heat.';
  const margin = (winner === 'you' ? lead > 0 : lead < 0) ? ` by ${counted(Math.abs(lead), 'point')}` : '';
  return winner === 'you' ? `You beat the ghost${margin}.` : `The ghost beats you${margin}.`;
}

/**
 * Compares the player's game with the ghost's. Show this only when the race is over, since it gives the ghost's
 * result away.
 */
export function sideBySide(game: Game, ghost: Ghost, coached = false): SideBySide {
  const you: Figures = { ...figuresOf(game.setup.mode, game.known), choices: game.count, coached };
  const winner = winnerOf(game, ghost);
  const rows = ROWS.flatMap(([label, figure]) =>
    figure(you) === undefined ? [] : [{ label, you: `${figure(you)}`, ghost: `${figure(ghost) ?? '-'}` }],
  );
  return { winner, verdict: verdictOf(winner, you.score - ghost.score), rows };
}
