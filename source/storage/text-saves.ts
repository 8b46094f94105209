import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Soon } from '../engine/soon.ts';
import type { Save } from './store.ts';

/** What a store does when one of its saves is flushed, erased or released. */
interface Backing {
  write(id: string, text: string, game: Pick<Game, 'result'>): Soon<void>;
  erase(id: string): void;
  released?(id: string): void;
}

/** Makes the saves of a store that keeps each journal as one string, and lets only one save write a game. */
export class TextSaves {
  private readonly backing: Backing;
  private readonly holders = new Map<string, Save>();

  constructor(backing: Backing) {
    this.backing = backing;
  }

  /** A save for a new game, which holds the game from its first flush. */
  create(id: string): Save {
    let text = '';
    const save: Save = {
      id,
      add: (lines) => {
        text += lines;
      },
      text: () => text,
      flush: (game) => {
        this.hold(save);
        return this.backing.write(id, text, game);
      },
      erase: () => this.backing.erase(id),
      release: () => {
        if (this.holders.get(id) !== save) return;
        this.holders.delete(id);
        this.backing.released?.(id);
      },
    };
    return save;
  }

  /** A save for a stored game. Throws a refusal if another save holds that game. */
  claim(id: string, text: string): Save {
    const save = this.create(id);
    save.add(text);
    this.hold(save);
    return save;
  }

  private hold(save: Save): void {
    if ((this.holders.get(save.id) ?? save) !== save)
      throw new Refusal(`game ${save.id} is open elsewhere: quit it there first`);
    this.holders.set(save.id, save);
  }
}
