import * as v from 'valibot';
import type { Setup } from '../../game-setup.ts';
import { type Deed, deedsIn, type Scene, TOLD_TURN } from './deeds.ts';

/** Damage to a monster. */
export interface Hit {
  readonly target: string;
  readonly serial: number;
  /** The id of the move, status, relic or monster that the damage came from. */
  readonly by: string;
  readonly kind: string;
  readonly damage: number;
  /** The die that the move was made with. Games before revision 3 had no dice. */
  readonly die?: number;
  /** True if another monster stood in front of the target as the move was made. */
  readonly behind: boolean;
  kills: boolean;
}

/** The hero's quick moves, the move that ends the turn, and the monsters' answer. */
export interface Round {
  /** The ids of the moves and potions that were played. */
  readonly moves: string[];
  readonly hits: Hit[];
  /** The ids of the records whose own rule took effect. */
  readonly tricks: string[];
  /** For each blow that a monster lost, the id of the cause. Null stands for a broken chant. */
  readonly lostBlows: (string | null)[];
  readonly guesses: ('right' | 'wrong')[];
  taken: number;
  blocked: number;
  /** How many monsters the round's longest mash went through, the first included. */
  chain: number;
  /** The die that the turn ended on. A turn that is still going on has none. */
  endedOn?: number;
}

export interface Fight {
  /** The id of the room's kind, such as `elite`. */
  readonly room: string;
  readonly monsters: readonly string[];
  readonly rounds: Round[];
  /** The ids of the moves that hold a charm, without any `+`. */
  readonly charmed: readonly string[];
  won: boolean;
  /** The hero's health when the fight was won, before any healing. */
  health: number;
}

/** Up to this revision, a turn counted as ended after any move. Such games keep the feats that this gave them. */
const LAST_LENIENT_REVISION = 3;

/** A campaign so far, in the terms that feats are judged in. */
export class Chronicle {
  readonly setup: Setup;
  readonly fights: Fight[] = [];
  hero: string | undefined;
  won = false;
  floor = 0;
  rests = 0;
  mostGold = 0;
  mostUpgrades = 0;
  mostCharms = 0;
  private charmed: readonly string[] = [];
  private room = '';
  private health = 0;
  /** The state of the fight after the latest beat. */
  private stage: NonNullable<Scene['stage']> = {};
  private roundNumber: number | undefined;
  /** The die that the latest move was made on. */
  private playedOn: number | undefined;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** Adds the next turn to the chronicle. A value that is not a turn is ignored. */
  add(turn: unknown): void {
    const told = v.safeParse(TOLD_TURN, turn, { abortEarly: true });
    if (!told.success) return;
    if (told.output.choice === 'rest') this.rests++;
    for (const { events, known } of told.output.beats) {
      const deeds = events.flatMap(deedsIn);
      for (const deed of deeds) this.note(deed);
      this.stage = known.stage ?? this.stage;
      this.noteChain(deeds);
      if (known.hero) this.noteHero(known.hero);
      this.noteTurnEnd(told.output.revision);
    }
  }

  private note(deed: Deed): void {
    const fight = this.fights.at(-1);
    if (deed.type === 'entered') [this.floor, this.room] = [deed.floor, deed.room];
    else if (deed.type === 'ended') this.won = deed.result === 'won';
    else if (deed.type === 'met') {
      const { room, charmed } = this;
      this.fights.push({ room, monsters: deed.monsters, charmed, rounds: [], won: false, health: 0 });
      [this.stage, this.roundNumber, this.playedOn] = [{}, undefined, undefined];
    } else if (!fight || fight.won) return;
    else if (deed.type === 'cleared') [fight.won, fight.health] = [true, this.health];
    else this.noteInRound(deed, this.roundOf(fight));
  }

  private roundOf({ rounds }: Fight): Round {
    const { round: number = 0 } = this.stage;
    const latest = rounds.at(-1);
    if (latest && number === this.roundNumber) return latest;
    const round = {
      moves: [],
      hits: [],
      tricks: [],
      lostBlows: [],
      guesses: [],
      taken: 0,
      blocked: 0,
      chain: 0,
    };
    this.roundNumber = number;
    rounds.push(round);
    return round;
  }

  private noteInRound(deed: Deed, round: Round): void {
    const [die] = this.stage.dice ?? [];
    const [front] = this.stage.foes ?? [];
    switch (deed.type) {
      case 'played':
        round.moves.push(deed.move);
        this.playedOn = die;
        break;
      case 'hit': {
        const { who, by, kind, damage } = deed;
        const behind = front !== undefined && who.serial >= 0 && who.serial !== front.serial;
        round.hits.push({ target: who.id, serial: who.serial, by, kind, damage, die, behind, kills: false });
        break;
      }
      case 'fell': {
        const { id, serial } = deed.who;
        const last = round.hits.findLast((hit) => hit.target === id && hit.serial === serial);
        if (last) last.kills = true;
        break;
      }
      case 'hurt':
        round.taken += deed.damage;
        round.blocked += deed.blocked;
        break;
      case 'blow-lost':
        round.lostBlows.push(deed.by);
        break;
      case 'trick':
        round.tricks.push(deed.by);
        break;
      case 'guessed':
        round.guesses.push(deed.answer === 'right' ? 'right' : 'wrong');
    }
  }

  /** A turn ends when its round does, or the fight. */
  private noteTurnEnd(revision = Infinity): void {
    const fight = this.fights.at(-1);
    const round = fight?.rounds.at(-1);
    if (!fight || !round || this.playedOn === undefined) return;
    const { round: number = 0 } = this.stage;
    if (revision <= LAST_LENIENT_REVISION) round.endedOn = this.playedOn;
    else if (fight.won || this.health <= 0 || number > (this.roundNumber ?? number))
      // A turn that began under a lenient revision keeps the die that it was given then, if that is higher.
      round.endedOn = Math.max(this.playedOn, round.endedOn ?? 0);
    else return;
    this.playedOn = undefined;
  }

  private noteChain(deeds: readonly Deed[]): void {
    const mashes = deeds.filter((deed) => deed.type === 'hit' && deed.kind === 'mash').length;
    const round = this.fights.at(-1)?.rounds.at(-1);
    // Revision 1 stored no chain.
    if (round && mashes > 0) round.chain = Math.max(round.chain, this.stage.chain?.length ?? mashes + 1);
  }

  private noteHero({ id, health, gold = 0, moves = [], charms = {} }: NonNullable<Scene['hero']>): void {
    this.hero = id;
    this.mostGold = Math.max(this.mostGold, gold);
    this.mostUpgrades = Math.max(this.mostUpgrades, moves.filter((move) => move.endsWith('+')).length);
    this.charmed = Object.keys(charms);
    this.mostCharms = Math.max(this.mostCharms, this.charmed.length);
    this.health = health;
  }
}
