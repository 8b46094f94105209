import /* defer */ * as adviser from '../coach/adviser.ts';
import { ask } from '../coach/question.ts';
import type { Menu } from '../engine/facts/menu.ts';
import { ABANDON } from '../engine/mode.ts';
import type { View } from '../engine/view.ts';
import type { ClosedKits } from '../records/feats/index.ts';
import { confirmationFor } from '../report/confirmations.ts';
import { offersKits, withKitsClosed } from '../report/kits.ts';
import type { ReadTips } from '../storage/read-tips.ts';
import { BriefTeller } from './brief.ts';
import type { Dialogue } from './dialogue.ts';
import { menuLines } from './menu-lines.ts';
import { answerTo, heroAndFrontLines, placeLine, QUESTIONS_HELP } from './questions.ts';
import { voiceOf } from './spoken.ts';
import { endingLines, ghostLines, newsLines, type Stakes } from './stakes.ts';
import { fullTeller, type Teller } from './teller.ts';
import { adviceLines, eventLines } from './wording.ts';

/** A game as plain mode plays it. A game that is not saved leaves out the optional fields. */
export interface Table extends Stakes {
  /** The id that the game is saved under, if it is saved. */
  readonly id?: string;
  readonly kept?: boolean;
  readonly practice?: boolean;
  /** Why the game could not be saved, if saving has failed. */
  readonly warning?: string;
  /** True once the coach has given advice in this game. */
  coached?: boolean;
  /** Stores whether the coach is on, so that the game resumes as it was left. */
  setCoach?(on: boolean): void;
  /** The kits that the player has not yet opened. If this method is missing, every kit is open. */
  closedKits?(): ClosedKits;
  /** The tips that the player has read. If this method is missing, every tip is said. */
  readTips?(): ReadTips;
  choose(choice: string): void;
  /** Returns notices about changes to the game that the player did not choose. Each is returned only once. */
  takeNews?(): string[];
}

/** What a player can turn on and off at any prompt. */
export interface Switches {
  coach: boolean;
  brief: boolean;
}

/** How to come back to a saved game, and how to share one. A terminal and a web page differ in both. */
export interface Directions {
  toResume(id: string): string;
  toShare(id: string): string;
}

/** Who is playing, and where. */
interface Seat {
  /** True when a person types the answers, and false when a script pipes them in. */
  readonly typed?: boolean;
  readonly directions?: Directions;
}

const ANSWERS_HELP =
  "Answer with an option's number or name. You can also say log, coach or brief (on or off), back (out of a submenu) or quit.";

const ABANDON_HELP = 'Say abandon to give this run up.';

const GHOST_HELP = 'Say ghost to hear how the other run did on the floors that you have finished.';

const SWITCH = /^(c|coach|brief)(?:\s+(on|off))?$/;

/** Plays one game in plain mode, a line at a time. */
export class PlainGame {
  private readonly dialogue: Dialogue;
  /** For the lines that must be printed exactly: paths, commands, links and a game's last line. */
  private readonly verbatim: Dialogue;
  private readonly table: Table;
  private readonly switches: Switches;
  private readonly seat: Seat;
  private readonly readTips: ReadTips | undefined;
  private teller: Teller;

  constructor(dialogue: Dialogue, table: Table, switches: Switches, seat: Seat = {}) {
    this.seat = seat;
    this.dialogue = dialogue.voiced(voiceOf(table.game.mode));
    this.verbatim = dialogue;
    this.table = table;
    this.switches = { ...switches, coach: switches.coach && !table.game.mode.uncoached };
    // A script gets every tip, so that the same answers always give the same transcript.
    this.readTips = seat.typed ? table.readTips?.() : undefined;
    this.teller = this.newTeller();
  }

  /** Plays until the game ends or the player quits. */
  async play(): Promise<void> {
    const { dialogue, verbatim, table } = this;
    const { game } = table;
    let warned: string | undefined;
    for (let opening = true; ; opening = false) {
      if (table.warning && table.warning !== warned) verbatim.say([`Warning: ${table.warning}`]);
      warned = table.warning;
      const view = this.shown(game.view);
      dialogue.say(table.takeNews?.() ?? []);
      const resumed = opening && game.count > 0;
      const told = resumed ? this.recap(view) : this.teller.happened(game.turn.beats, opening);
      if (!view.menu) return this.end(told);
      dialogue.say([...told, ...newsLines(table)]);

      const choice = await this.decide(view, view.menu);
      if (choice === undefined) return verbatim.say(this.farewell());
      this.readTips?.add(view);
      table.choose(choice);
    }
  }

  private shown(view: View): View {
    const closed = offersKits(view) && this.table.closedKits?.();
    if (closed) return withKitsClosed(view, closed);
    return this.readTips?.covers(view) ? { ...view, tip: undefined } : view;
  }

  private newTeller(): Teller {
    const { mode } = this.table.game;
    return this.switches.brief ? new BriefTeller(mode) : fullTeller(mode);
  }

  /**
   * Says where a resumed game stands. The earlier log is said only on request, because a listener cannot
   * skim.
   */
  private recap(view: View): string[] {
    const saidAnyway = this.switches.brief || view.menu?.listing === 'details';
    return [
      `${this.table.game.mode.name}: ${placeLine(view)} Say log to hear the game so far.`,
      ...(saidAnyway ? [] : heroAndFrontLines(view)),
    ];
  }

  /** Scripts rely on a game's last line, so the extra lines of the ending go before it. */
  private end(told: readonly string[]): void {
    const { id, kept, warning, feats } = this.table;
    const how = id && feats && kept && !warning && this.seat.directions?.toShare(id);
    const share = how ? [`To send this run to a friend: ${how}`] : [];
    this.dialogue.say([...told.slice(0, -1), ...newsLines(this.table), ...endingLines(this.table)]);
    this.verbatim.say([...share, ...told.slice(-1)]);
  }

  private farewell(): string[] {
    const { id, warning, kept } = this.table;
    const how = id && kept && !warning && this.seat.directions?.toResume(id);
    return how ? [`The game is saved. To go on: ${how}`] : [];
  }

  private advice(menu: Menu): string[] {
    this.table.setCoach?.(this.switches.coach);
    if (!this.switches.coach) return [];
    const { mode, known } = this.table.game;
    this.table.coached = true;
    return adviceLines(menu, adviser.advise(ask(mode.id, known)));
  }

  /** Flips a switch, if `said` names one, and says how it now stands. */
  private flipSwitch(said: string, menu: Menu): string[] | undefined {
    const [, word, state] = SWITCH.exec(said.toLowerCase()) ?? [];
    if (word === undefined) return undefined;
    const name = word === 'brief' ? 'brief' : 'coach';
    if (name === 'coach' && this.table.game.mode.uncoached) return ['There is no coach here. Say hint.'];
    const on = state ? state === 'on' : !this.switches[name];
    this.switches[name] = on;
    if (name === 'coach') return [`The coach is ${on ? 'on' : 'off'}.`, ...this.advice(menu)];
    this.teller = this.newTeller();
    return [`Brief is ${on ? 'on' : 'off'}.`];
  }

  /** The lines of a menu that the player asked to hear again. They are said in full, even under `--brief`. */
  private again(view: View, menu: Menu): string[] {
    return menuLines(view, menu, this.switches.brief ? 'details' : menu.listing);
  }

  private async confirms(view: View, choice: string): Promise<boolean> {
    const question = confirmationFor(this.table.game, view, choice, this.table.practice ?? false);
    return question === undefined || this.dialogue.agrees(question);
  }

  private async confirmsAbandon(view: View): Promise<boolean> {
    if (this.table.game.canAbandon) return this.confirms(view, ABANDON);
    this.dialogue.say(['Only a campaign that is under way can be abandoned.']);
    return false;
  }

  /** The choice that the player makes, or undefined if they quit. */
  private async decide(view: View, top: Menu): Promise<string | undefined> {
    const { dialogue } = this;
    const { mode, log } = this.table.game;
    let menu = top;
    const reply = (said: string): readonly string[] | undefined => {
      if (said === '') return this.again(view, menu);
      if (this.table.ghost && said.toLowerCase() === 'ghost')
        return ghostLines(this.table.ghost, this.table.game);
      return this.flipSwitch(said, menu) ?? answerTo(said, view, menu);
    };
    for (let lines = this.teller.asks(view, top); ; ) {
      dialogue.say([...lines, ...this.advice(menu)]);
      const answer = await dialogue.ask({ ...menu, prompt: this.teller.prompt(menu) }, reply);
      if (answer === 'quit') return undefined;
      if (answer === 'help')
        dialogue.say([
          ...mode.help,
          ANSWERS_HELP,
          QUESTIONS_HELP,
          ...(this.table.game.canAbandon ? [ABANDON_HELP] : []),
          ...(this.table.ghost ? [GHOST_HELP] : []),
        ]);
      else if (answer === 'log') dialogue.say(eventLines(log, true));
      else if (answer === 'abandon' && (await this.confirmsAbandon(view))) return ABANDON;
      else if (typeof answer === 'string') menu = top;
      else if (answer.submenu) menu = answer.submenu;
      // Only a person is asked to confirm. In a script, the extra question would take the next turn's answer.
      else if (!this.seat.typed || (await this.confirms(view, answer.id))) return answer.id;
      lines = this.teller.asks(view, menu);
    }
  }
}
