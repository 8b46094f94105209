import type { Fighter } from '../../engine/facts/fighter.ts';
import { at } from '../../engine/lists.ts';
import { SPRITE } from '../layout.ts';
import type { Actor } from '../pictures/stage.ts';
import { poseOf, type Shot } from '../shot.ts';
import { type Slot, slotAt } from './slots.ts';

/** The monsters in drawing order. The monster with furthest to move is drawn last, in front of the others. */
export function backToFront(shot: Shot): Fighter[] {
  const { foes } = shot.view;
  const journey = (foe: Fighter): number => Math.abs(poseOf(shot, foe).place - foes.indexOf(foe));
  return foes.toSorted((one, other) => journey(one) - journey(other));
}

/** Where and how each fighter stands on the stage at one moment. */
export function actorsIn(shot: Shot, slots: readonly Slot[]): Actor[] {
  const { hero, foes } = shot.view;
  const actor = (fighter: Fighter, { left, scale }: Slot, facing: 1 | -1): Actor => {
    const { flash, health, lean, offstage, sunk } = poseOf(shot, fighter);
    return {
      art: fighter.art,
      left: left + Math.round((facing * lean + offstage * SPRITE.width) * scale),
      scale,
      looms: fighter.boss !== undefined && scale === 1,
      look: flash ? 'flash' : health <= 0 ? 'fallen' : undefined,
      sunk,
    };
  };
  return [
    ...backToFront(shot).map((foe) =>
      actor(foe, slotAt(slots, poseOf(shot, foe).place, foes.indexOf(foe)), -1),
    ),
    actor(hero, at(slots, 0), 1),
  ];
}
