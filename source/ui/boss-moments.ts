import type { Pose, Shot } from './shot.ts';

const STEP_MS = 90;
const ENTRANCE_MS = 1500;
/** How far a falling boss leans on each flicker, in pixels. Negative is backwards. */
const SHUDDER = -1;

function withPose(shot: Shot, key: string, change: Partial<Pose>, ms: number): Shot {
  const pose = shot.poses.get(key);
  return { ...shot, poses: pose ? new Map(shot.poses).set(key, { ...pose, ...change }) : shot.poses, ms };
}

/** The extra shots for bosses: a new boss rises and is announced, and a fallen boss flickers and sinks. */
export function bossMoments(from: Shot | undefined, to: Shot): Shot[] {
  const steps = [1, 2, 3, 4, 5, 6];
  let shot = to;
  return to.view.foes.flatMap(({ key, boss, health }) => {
    const before = from?.poses.get(key);
    const step = (change: Partial<Pose>, ms = STEP_MS): Shot => {
      shot = withPose(shot, key, change, ms);
      return shot;
    };
    if (boss && !before)
      return [
        ...steps.map((count) => step({ sunk: 1 - count / steps.length })),
        { ...shot, entering: key, ms: ENTRANCE_MS },
        step({}),
      ];
    if (!boss || health > 0 || (before?.health ?? 0) <= 0) return [];
    return [
      ...steps.map((count) => step({ flash: count % 2 === 1, lean: count % 2 === 1 ? SHUDDER : 0 })),
      ...steps.map((count) => step({ sunk: count / steps.length })),
    ];
  });
}
