import type { Dice } from './dice.ts';

/**
 * Runs `play` once for every way its dice can fall, and tells `visit` how likely each was.
 * The rolls turn like an odometer, so `play` must ask for the same roll after the same history.
 */
export function eachOutcome<Outcome>(
  play: (dice: Dice) => Outcome,
  visit: (outcome: Outcome, chance: number) => void,
): void {
  const faces: number[] = [];
  const highest: number[] = [];
  let rolled = 0;
  let chance = 1;
  const dice: Dice = (min, max) => {
    if (rolled === faces.length) {
      faces.push(min);
      highest.push(max);
    }
    chance /= max - min + 1;
    return faces[rolled++] ?? min;
  };
  for (;;) {
    rolled = 0;
    chance = 1;
    const outcome = play(dice);
    visit(outcome, chance);
    while (faces.length > 0 && faces[faces.length - 1] === highest[faces.length - 1]) {
      faces.pop();
      highest.pop();
    }
    const face = faces.pop();
    if (face === undefined) return;
    faces.push(face + 1);
  }
}
