import type { Pose, Shot } from './shot.ts';

const STEP_MS = 90;
/** How long a boss's lines are shown. Any key cuts this short. */
const ANNOUNCEMENT_MS = 3000;
/** How far a falling boss leans on each flicker, in pixels. Negative is backwards. */
const SHUDDER = -1;

function withPose(shot: Shot, key: string, change: Partial<Pose>, ms: number): Shot {
  const pose = shot.poses.get(key);
  return { ...shot, poses: pose ? new Map(shot.poses).set(key, { ...pose, ...change }) : shot.poses, ms };
}

/** The extra shots for bosses: a boss rises and is announced as it enters or changes phase, and it flickers and sinks as it falls. */
export function bossMoments(from: Shot | undefined, to: Shot): Shot[] {
  const steps = [1, 2, 3, 4, 5, 6];
  let shot = to;
  return to.view.foes.flatMap(({ key, name, boss, health }) => {
    const before = from?.poses.get(key);
    const step = (change: Partial<Pose>, ms = STEP_MS): Shot => {
      shot = withPose(shot, key, change, ms);
      return shot;
    };
    const isNew = !from?.view.foes.some((foe) => foe.key === key && foe.name === name);
    if (boss && isNew && health > 0)
      return [
        ...steps.map((count) => step({ sunk: 1 - count / steps.length })),
        { ...shot, announced: key, ms: ANNOUNCEMENT_MS },
        step({}),
      ];
    if (!boss || health > 0 || (before?.health ?? 0) <= 0) return [];
    return [
      ...steps.map((count) => step({ flash: count % 2 === 1, lean: count % 2 === 1 ? SHUDDER : 0 })),
      ...(boss.lastWords ? [{ ...shot, announced: key, ms: ANNOUNCEMENT_MS }] : []),
      ...steps.map((count) => step({ sunk: count / steps.length })),
    ];
  });
}
