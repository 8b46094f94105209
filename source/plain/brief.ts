import type { Fighter } from '../engine/facts/fighter.ts';
import type { Menu } from '../engine/facts/menu.ts';
import { type Beat, linesOf } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { BattleView, View } from '../engine/view.ts';
import { withFullStop } from '../text/figures.ts';
import { countdownSpoken } from '../words/countdowns.ts';
import { chiefStatuses } from '../words/fighters.ts';
import { threatText } from '../words/hints.ts';
import { outcomeText } from '../words/outcomes.ts';
import { goldText } from '../words/places.ts';
import { classicFacts, damageToSay, isUrgent, moveFacts } from './brief-rows.ts';
import { sharedOutcomes, withoutOutcomes } from './menu-lines.ts';
import { settingLines } from './situation.ts';
import type { Teller } from './teller.ts';
import { row, rowFacts, spokenOptions, textsOf, tipLines } from './wording.ts';

/** What the listener was last told about each thing. */
class Memory {
  private readonly told = new Map<string, string>();

  /** Stores `now` as the latest text about `key`. Returns true if it is not empty and has changed. */
  learn(key: string, now: string): boolean {
    const known = this.told.get(key) === now;
    this.told.set(key, now);
    return !known && now !== '';
  }

  /** Like `learn`, but returns the text in a list if it has changed, and otherwise an empty list. */
  news(key: string, now: string): string[] {
    return this.learn(key, now) ? [now] : [];
  }

  forget(key: string): void {
    this.told.delete(key);
  }
}

/**
 * The teller for `--brief`, which says only what has changed since it was last said. In the classics the
 * monster's threat comes first, and in other modes the turn's events do.
 */
export class BriefTeller implements Teller {
  private readonly mode: Mode;
  /** What has been said in the whole game: the hero's figures, and the rules and tips that were read out. */
  private readonly game = new Memory();
  /** What has been said in the current fight or room. */
  private scene = new Memory();
  /**
   * The lines of the latest turn's events, held until the next menu. `taken` is the health that the turn
   * cost.
   */
  private pending: string[] = [];
  private taken = 0;
  private foeKeys: readonly string[] = [];
  /** The names of the statuses that each fighter had when it was last described, by the fighter's key. */
  private statusNames = new Map<string, readonly string[]>();

  constructor(mode: Mode) {
    this.mode = mode;
  }

  private get classic(): boolean {
    return this.mode.classic === true;
  }

  happened(beats: readonly Beat[]): string[] {
    const { routine = [] } = this.mode;
    const notable = beats.map((beat) => ({
      ...beat,
      events: beat.events.filter(({ type }) => !routine.includes(type)),
    }));
    const lines = linesOf(this.mode, notable);
    const over = beats.some(({ known }) => this.mode.result(known));
    const atOnce = over || lines.some(({ tone }) => tone === 'heading');
    const { mashed = 0, taken = 0 } = this.mode.tally?.(beats.flatMap(({ events }) => events)) ?? {};
    const told = [...(mashed > 0 ? [`Mash ${mashed}.`] : []), ...textsOf(lines)];
    this.taken = taken;
    this.pending = atOnce ? [] : told;
    return atOnce ? told : [];
  }

  asks(view: View, menu: Menu): string[] {
    if (menu !== view.menu) return spokenOptions(menu).map((option) => row(menu, option, rowFacts(option)));
    const events = this.untold();
    if (this.game.learn('scene', `${view.screen} ${view.place}`) && !this.goesOn(view)) {
      this.scene = new Memory();
      this.foeKeys = [];
      this.statusNames = new Map();
    }
    const tip = tipLines(view).flatMap((line) => this.game.news(line, line));
    if (view.screen === 'battle') {
      // With no move to make, as in a puzzle that has gone wrong, there is no threat either.
      if (!menu.options.some(({ preview }) => preview))
        return [
          ...(events.length > 0 ? events : view.hint ? [view.hint.phrase] : []),
          ...this.moves(view, menu),
        ];
      // On a fight's first turn, the events that led to the fight are said before the monster's threat.
      const [before, after] = this.foeKeys.length === 0 ? [events, []] : [[], events];
      const [threat, others] = [this.threat(view), this.others(view)];
      // A campaign's fight needs no heading, because the log has already announced its floor.
      const heading =
        view.progress?.unit === 'floor' ? [] : this.scene.news('heading', withFullStop(view.place));
      const hero = this.hero(view);
      const state = this.classic
        ? [...before, ...threat, ...after, ...heading, ...others, ...hero]
        : [...events, ...heading, ...hero, ...threat, ...others];
      return [...state, ...tip, ...this.moves(view, menu)];
    }
    return [
      ...events,
      ...this.hero(view),
      ...tip,
      ...settingLines(view, menu).flatMap((line) => this.scene.news(line, line)),
      ...spokenOptions(menu).flatMap((option, place) =>
        this.scene.news(`row ${place}`, row(menu, option, rowFacts(option))),
      ),
    ];
  }

  /** The prompt for a menu. The prompt of a battle's moves is heard every turn, so it is cut to one word. */
  prompt({ prompt, listing, options }: Menu): string {
    return listing === 'details' && options.some(({ id }) => id === 'defend') ? 'Move?' : prompt;
  }

  untold(): string[] {
    return this.pending.splice(0);
  }

  /**
   * Whether the same fight is still going on. The monsters are compared, because a fight's heading can
   * change.
   */
  private goesOn(view: View): boolean {
    return view.screen === 'battle' && view.foes.some(({ key }) => this.foeKeys.includes(key));
  }

  /** The statuses that are new or have changed, and the names of those that are gone. */
  private statuses(fighter: Fighter): string[] {
    const { key } = fighter;
    const now = chiefStatuses(fighter);
    const names = now.map(({ name }) => name);
    const gone = (this.statusNames.get(key) ?? []).filter((name) => !names.includes(name));
    this.statusNames.set(key, names);
    for (const name of gone) this.scene.forget(`status ${key} ${name}`);
    return [
      ...now.flatMap(({ name, text }) => this.scene.news(`status ${key} ${name}`, text)),
      ...gone.map((name) => `no ${name}`),
    ];
  }

  private health({ key, health }: Fighter): string[] {
    return this.scene.news(`health ${key}`, `${health} health`);
  }

  /** The lines about the front monster, and about any monster behind it that acts this turn. */
  private threat(view: BattleView): string[] {
    const [front, ...behind] = view.foes;
    if (!front) return [];
    const facts = [front.name, ...this.health(front), ...this.statuses(front)].join(', ');
    return [
      withFullStop(`${facts}: ${threatText(front)}`),
      ...behind.flatMap(({ name, countdown }) =>
        countdown?.inTurns === 0 ? [`${name} ${countdownSpoken(countdown)}.`] : [],
      ),
    ];
  }

  /** What has changed in the queue, and the rule of any monster that is met for the first time. */
  private others({ foes, waiting }: BattleView): string[] {
    const keys = foes.map(({ key }) => key);
    const stayed = this.foeKeys.filter((key) => keys.includes(key));
    const reordered = stayed.some((key, index) => keys[index] !== key);
    const changes = foes.slice(1).flatMap((foe, index) => {
      const { key, name, countdown } = foe;
      // A countdown is said when it is first seen, and again as a threat when it is due.
      const counting =
        countdown &&
        countdown.inTurns > 0 &&
        this.scene.learn(`countdown ${key}`, `${countdown.verb} ${countdown.amount}`)
          ? [countdownSpoken(countdown)]
          : [];
      // Outside the classics, monsters behind the second have their health and statuses said only on first
      // sight.
      const heeded = this.classic || index === 0 || !this.foeKeys.includes(key);
      const health =
        heeded && this.health(foe).length > 0 ? ` ${foe.health}${this.classic ? '' : ' health'}` : '';
      const facts = [...counting, ...(heeded ? this.statuses(foe) : [])];
      if (health || facts.length > 0) return [[name + health, ...facts].join(', ')];
      return reordered ? [name] : [];
    });
    const opening = this.foeKeys.length === 0;
    this.foeKeys = keys;
    const more = opening && waiting > 0 ? [`${waiting} more`] : [];
    const queue = [...changes, ...more].join('; ');
    return [
      ...(queue ? [`Behind: ${queue}.`] : []),
      ...foes.flatMap(({ name, rule }) =>
        rule && this.game.learn(`rule ${rule}`, rule) ? [`${name}: ${rule}`] : [],
      ),
    ];
  }

  private hero(view: View): string[] {
    const { hero, gold, screen } = view;
    if (!hero) return [];
    const { health, maxHealth, focus, dice } = hero;
    const grown = this.game.learn('most health', `${maxHealth}`);
    const changed = this.game.learn('health', `${health}`);
    const facts = [
      ...(grown ? [`${health} of ${maxHealth} health`] : changed ? [`${health} health`] : []),
      ...(focus ? this.scene.news('focus', `${focus.value} Focus`) : []),
      ...(dice ? this.scene.news('dice', `dice ${dice.map(({ pips }) => pips).join(' ')}`) : []),
      ...(screen === 'battle'
        ? this.statuses(hero)
        : this.game.news('gold', gold === undefined ? '' : goldText(gold))),
    ];
    const subject = this.taken > 0 ? `You take ${this.taken}` : 'You';
    const lead = facts.length > 0 ? `${subject}: ${facts.join(', ')}.` : this.taken > 0 && `${subject}.`;
    this.taken = 0;
    return lead ? [lead] : [];
  }

  /**
   * The rows of a battle's moves. A move whose row has not changed is only named, unless it could kill or be
   * fatal. Locked moves are left out.
   */
  private moves(view: BattleView, menu: Menu): string[] {
    const warnings = sharedOutcomes(menu).filter(isUrgent);
    const rows: string[] = [];
    const same: string[] = [];
    let saidDeal = false;
    for (const option of menu.options.filter(({ lockedBy }) => !lockedBy)) {
      const { id, label, preview } = option;
      const damage = this.classic ? damageToSay(view, option) : undefined;
      const facts = (this.classic ? classicFacts : moveFacts)(view, withoutOutcomes(option, warnings));
      const rowWith = (verb: string): string => row(menu, option, damage ? [verb + damage, ...facts] : facts);
      const grave = preview && (preview.fatal !== 'no' || preview.kills !== 'no');
      if (this.scene.learn(`row ${id}`, rowWith('deal ')) || grave) {
        // In the classics, only the first row has the word "deal" before its damage.
        rows.push(rowWith(saidDeal ? '' : 'deal '));
        saidDeal ||= damage !== undefined;
      } else if (preview) same.push(this.classic ? label : `${menu.options.indexOf(option) + 1} ${label}`);
    }
    return [
      ...warnings.map((warning) => `Due: ${outcomeText(warning)}.`),
      ...rows,
      ...(same.length > 0 ? [`Same: ${same.join(', ')}.`] : []),
    ];
  }
}
