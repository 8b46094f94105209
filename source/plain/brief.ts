import { type Beat, linesOf } from '../engine/game.ts';
import type { Mode } from '../engine/mode.ts';
import type { BattleView, Fighter, Menu, View } from '../engine/view.ts';
import { HINTS } from '../modes/hints.ts';
import { moveFacts, sharedWarnings, withOneDeal, withoutLesser } from './brief-rows.ts';
import type { Teller } from './teller.ts';
import { optionFacts, row, spokenOptions, tagsOf, textsOf, tipLines, withFullStop } from './wording.ts';

/** Such as "shoots 6 in 2". It is a tag only at the front, and is not over when its monster leaves there. */
const COUNTDOWN = / (?:in \d+|now)$/;

/** What the listener was last told about each thing. */
class Memory {
  private readonly told = new Map<string, string>();

  /** Notes `now`, and tells whether it is news. */
  learn(key: string, now: string): boolean {
    const known = this.told.get(key) === now;
    this.told.set(key, now);
    return !known && now !== '';
  }

  /** Notes `now`, and gives it back if it is news. */
  news(key: string, now: string): string[] {
    return this.learn(key, now) ? [now] : [];
  }

  last(key: string): string | undefined {
    return this.told.get(key);
  }
}

/** The hint without its phrase, which only restates the figures. */
function threatOf({ hint }: BattleView, front: Fighter): string {
  const meaning = HINTS.reduce((text, { phrase }) => text.replace(phrase, ''), hint?.text ?? '').trim();
  return meaning.replace(/^It /, '') || (front.intent?.text ?? '');
}

/** Says only what has changed since it was last said. The classics lead with the threat, and the others with the turn. */
export class BriefTeller implements Teller {
  private readonly mode: Mode;
  /** For the whole game: the hero, and the rules and tips that have been read out. */
  private readonly game = new Memory();
  /** For one fight or one room. */
  private scene = new Memory();
  /** The latest turn's events, which wait for the next menu, and the health that it cost. */
  private pending: string[] = [];
  private taken = 0;
  private foeKeys: readonly string[] = [];

  constructor(mode: Mode) {
    this.mode = mode;
  }

  /** The classics' lines are frozen, and they keep no tally. */
  private get classic(): boolean {
    return !this.mode.tally;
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
    if (menu !== view.menu)
      return spokenOptions(menu).map((option) => row(menu, option, optionFacts(option)));
    const events = this.untold();
    if (this.game.learn('scene', `${view.screen} ${view.place}`) && !this.goesOn(view)) {
      this.scene = new Memory();
      this.foeKeys = [];
    }
    const tip = tipLines(view).flatMap((line) => this.game.news(line, line));
    if (view.screen === 'battle') {
      // With no move to make, as in a puzzle that has gone wrong, there is no threat either.
      if (!menu.options.some(({ preview }) => preview))
        return [
          ...(events.length > 0 ? events : textsOf(view.hint ? [view.hint] : [])),
          ...this.moves(view, menu),
        ];
      // What led to a fight comes before it.
      const [before, after] = this.foeKeys.length === 0 ? [events, []] : [[], events];
      const [threat, others] = [this.threat(view), this.others(view)];
      // A fight on the map has been headed by its floor's line.
      const heading = view.purse ? [] : this.scene.news('heading', withFullStop(view.place));
      const hero = this.hero(view);
      const state = this.classic
        ? [...before, ...threat, ...after, ...heading, ...others, ...hero]
        : [...events, ...heading, ...hero, ...threat, ...others];
      return [...state, ...tip, ...this.moves(view, menu)];
    }
    const intro = menu.intro.filter((line) => !line.startsWith(`${view.hero?.name}: `));
    return [
      ...events,
      ...this.hero(view),
      ...tip,
      ...intro.flatMap((line) => this.scene.news(line, line)),
      ...spokenOptions(menu).flatMap((option, place) =>
        this.scene.news(`row ${place}`, row(menu, option, optionFacts(option))),
      ),
    ];
  }

  /** The question that every turn of a run ends on needs only a word. */
  prompt({ prompt, listing, options }: Menu): string {
    return listing === 'details' && options.some(({ id }) => id === 'defend') ? 'Move?' : prompt;
  }

  untold(): string[] {
    return this.pending.splice(0);
  }

  /** A fight may change its heading as it goes. */
  private goesOn(view: View): boolean {
    return view.screen === 'battle' && view.foes.some(({ key }) => this.foeKeys.includes(key));
  }

  /** The tags that are new or have changed, and the names of those that are gone. */
  private tags(fighter: Fighter): string[] {
    const nameOf = (tag: string): string => tag.replace(/ (?:[\d/,]+|unknown)$/, '');
    const before = this.scene.last(`tags ${fighter.key}`)?.split('\n').filter(Boolean) ?? [];
    const now = tagsOf(fighter);
    this.scene.learn(`tags ${fighter.key}`, now.join('\n'));
    const gone = before
      .filter((tag) => !COUNTDOWN.test(tag))
      .map(nameOf)
      .filter((name) => !now.some((tag) => nameOf(tag) === name));
    return [...now.filter((tag) => !before.includes(tag)), ...gone.map((name) => `no ${name}`)];
  }

  private health({ key, health }: Fighter): string[] {
    return this.scene.news(`health ${key}`, `${health} health`);
  }

  /** The front monster, and those behind it who act this turn. */
  private threat(view: BattleView): string[] {
    const [front, ...behind] = view.foes;
    if (!front) return [];
    const facts = [front.name, ...this.health(front), ...this.tags(front)].join(', ');
    const threat = threatOf(view, front);
    return [
      withFullStop(`${facts}: ${this.classic ? threat : threat.replace(/ Then .*/, '')}`),
      ...behind.flatMap(({ name, intent }) => (intent?.tone === 'bad' ? [`${name} ${intent.text}.`] : [])),
    ];
  }

  /** What has changed in the queue, and the rule of any monster that is met for the first time. */
  private others({ foes, waiting }: BattleView): string[] {
    const keys = foes.map(({ key }) => key);
    const stayed = this.foeKeys.filter((key) => keys.includes(key));
    const reordered = stayed.some((key, index) => keys[index] !== key);
    const changes = foes.slice(1).flatMap((foe, index) => {
      const { key, name, intent } = foe;
      // A countdown is said when it is first seen, and again as a threat when it is due.
      const counting =
        intent?.tone === 'warn' && this.scene.learn(`${key} ${intent.text.replace(COUNTDOWN, '')}`, 'seen')
          ? [intent.text]
          : [];
      // Past the one that a mash would reach first, health and statuses are said only on first sight.
      const heeded = this.classic || index === 0 || !this.foeKeys.includes(key);
      const health =
        heeded && this.health(foe).length > 0 ? ` ${foe.health}${this.classic ? '' : ' health'}` : '';
      const facts = [...counting, ...(heeded ? this.tags(foe) : [])];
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
    const { hero, purse, screen } = view;
    if (!hero) return [];
    const { health, maxHealth, meter } = hero;
    const grown = this.game.learn('most health', `${maxHealth}`);
    const changed = this.game.learn('health', `${health}`);
    const facts = [
      ...(grown ? [`${health} of ${maxHealth} health`] : changed ? [`${health} health`] : []),
      ...(meter ? this.scene.news('meter', `${meter.value} ${meter.label}`) : []),
      ...(hero.dice ? this.scene.news('dice', `dice ${hero.dice.join(' ')}`) : []),
      ...(screen === 'battle' ? this.tags(hero) : this.game.news('purse', purse ?? '')),
    ];
    const subject = this.taken > 0 ? `You take ${this.taken}` : 'You';
    const lead = facts.length > 0 ? `${subject}: ${facts.join(', ')}.` : this.taken > 0 && `${subject}.`;
    this.taken = 0;
    return lead ? [lead] : [];
  }

  /** A move whose row has not changed is only named, unless a life hangs on it. A locked one is left out. */
  private moves(view: BattleView, menu: Menu): string[] {
    const warned = sharedWarnings(menu);
    const rows: string[] = [];
    const same: string[] = [];
    for (const option of menu.options) {
      const { id, label, preview, locked } = option;
      if (locked) continue;
      const facts = moveFacts(view, option, warned);
      const text = row(menu, option, this.classic ? facts : withoutLesser(option, facts));
      const grave = preview && (preview.fatal !== 'no' || preview.kills !== 'no');
      if (this.scene.learn(`row ${id}`, text) || grave) rows.push(text);
      else if (preview) same.push(this.classic ? label : `${menu.options.indexOf(option) + 1} ${label}`);
    }
    return [
      ...warned.map((text) => `Due: ${text}.`),
      ...(this.classic ? withOneDeal(rows) : rows),
      ...(same.length > 0 ? [`Same: ${same.join(', ')}.`] : []),
    ];
  }
}
