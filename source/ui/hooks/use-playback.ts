import { useEffect, useState } from 'react';
import type { Film } from '../film.ts';
import type { Shot } from '../shot.ts';

export interface Playback {
  /** The battle to draw, if one is on show. */
  readonly shot?: Shot;
  readonly moving: boolean;
  /** Jumps to the film's end. */
  skip(): void;
}

/** Plays a film at `speed` times its normal pace. A speed of 0 skips it. Unless it is `animated`, only its moments are shown. */
export function usePlayback(film: Film, speed: number, animated = true): Playback {
  const [place, setPlace] = useState({ film, index: 0 });
  const index = place.film === film ? place.index : 0;
  const shot = speed > 0 ? (animated ? film.shots : film.moments)[index] : undefined;

  useEffect(() => {
    if (!shot) return undefined;
    const timer = setTimeout(() => setPlace({ film, index: index + 1 }), shot.ms / speed);
    return () => clearTimeout(timer);
  }, [film, index, shot, speed]);

  return {
    shot: shot ?? film.still,
    moving: shot !== undefined,
    skip(): void {
      if (shot) setPlace({ film, index: film.shots.length });
    },
  };
}
