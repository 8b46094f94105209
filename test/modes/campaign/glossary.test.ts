import { describe, expect, test } from 'vitest';
import { withVariants } from '../../../source/engine/facts/menu.ts';
import {
  charms,
  monsters,
  moves,
  relics,
  rules,
  statuses,
} from '../../../source/modes/campaign/content/catalog.ts';
import { REGIONS } from '../../../source/modes/campaign/content/regions.ts';
import { campaign } from '../../../source/modes/campaign/index.ts';
import { roomKinds, scenes } from '../../../source/modes/campaign/run/rooms/index.ts';
import { CAMPAIGN_WORDS } from '../../../source/modes/campaign/words/events.ts';
import { TERMS, termsIn } from '../../../source/modes/campaign/words/glossary.ts';
import { PUZZLE_WORDS } from '../../../source/modes/puzzle/words.ts';
import { answerTo } from '../../../source/plain/questions.ts';
import { FEATS } from '../../../source/records/feats/index.ts';
import { costText } from '../../../source/words/cards.ts';
import { forecastOf, restOfForecast } from '../../../source/words/forecast.ts';
import { detailOf } from '../../../source/words/options.ts';
import { atScene, changed, inBattle, randomRun, setOut } from './runs.ts';

const names = (terms) => terms.map(({ name }) => name);
const optionsIn = (menu) => withVariants(menu).flatMap((option) => [option, ...optionsIn(option.submenu)]);
const offering = (stock, hero) =>
  campaign.view(changed(setOut(hero), { stage: { kind: 'scene', scene: 'gift', stock } }).known);

const OFFERS = scenes.ids.flatMap((id) => optionsIn(campaign.view(atScene(setOut(), id).known).menu));

/** Moves, charms, relics, potions, monsters, laws, kits, twists, difficulties, statuses, rooms and events. */
const TEXTS = [
  ...[...rules.all, ...roomKinds.all, ...Object.values(REGIONS), ...TERMS].map(({ text }) => text),
  ...monsters.all.flatMap(({ riddle }) => riddle?.text ?? []),
  ...moves.all.map((move) => costText(move)),
  ...OFFERS.map(({ detail }) => detail),
];

/** How the game's words begin, each with the entry that must explain it. This list is kept apart from the glossary's. */
const STEMS = {
  ...Object.fromEntries(
    `Armour Belt Block Burn Camp Chant Charm Cooldown Countdown Dodge Elite Focus Fury Grab Hint Mash Might Overkill
     Pair Pip Poison Potion Pull Punish Queue Quick Relic Rune Skill Slot Strength Thorns Venom Ward Weapon`
      .split(/\s+/)
      .map((name) => [`${name}(?!er)`, name]),
  ),
  'blows?\\b': 'Blow',
  confus: 'Confused',
  'die\\b|dice': 'Dice',
  expos: 'Exposed',
  '(?<!shield )guard': 'Guard',
  prim: 'Primed',
  'shield(?! guard)': 'Shield',
  'shot|shoot': 'Shot',
  shov: 'Shove',
  strik: 'Strike',
  stun: 'Stunned',
  upgrad: 'Upgrade',
  weak: 'Weak',
};

describe('over all content', () => {
  test('a fighter dies, and no rule or line of the log has another word for that', () => {
    const phrases = Object.values({ ...CAMPAIGN_WORDS, ...PUZZLE_WORDS }).flatMap((wordings) =>
      wordings.flatMap((wording) => wording.phrases),
    );
    const texts = [...TEXTS, ...[...phrases, ...FEATS].map(({ text }) => text?.replace(/\{.*?\}/g, ''))];
    expect(texts.filter((text) => /\b(falls?|fells?|fallen|slain|KO)\b/i.test(text ?? ''))).toEqual([]);
  });

  test("each of the game's words in a text has an entry", () => {
    const missed = TEXTS.flatMap((text) =>
      Object.entries(STEMS).flatMap(([stem, name]) =>
        new RegExp(`\\b(?:${stem})`, 'i').test(text) && !names(termsIn(text)).includes(name)
          ? `${name} in "${text}"`
          : [],
      ),
    );
    expect(missed).toEqual([]);
  });

  test('a word with a capital inside a sentence is a term or a name', () => {
    const known = [...rules.all, ...Object.values(REGIONS)].flatMap(({ name }) => name.split(' '));
    const unknown = TEXTS.flatMap((text) => text.match(/(?<=[\w,] )[A-Z][a-z]+/g) ?? []).filter(
      (word) => termsIn(word).length === 0 && !known.some((name) => [name, `${name}s`].includes(word)),
    );
    expect(unknown).toEqual([]);
  });

  test('no text has a second word for a cooldown, a countdown or a death', () => {
    const synonyms = /\b(rests|moves? rest|resting move|read(y|ies|ied)|(its|her|his) count|falls)\b/i;
    expect(TEXTS.filter((text) => synonyms.test(text))).toEqual([]);
  });

  test('every entry is found by its own name', () => {
    const entries = names([...TERMS, ...statuses.all]);
    expect(entries.filter((name) => !names(termsIn(name)).includes(name))).toEqual([]);
  });
});

test('in whole runs, every option and fighter carries the terms of its own texts', () => {
  const steps = [1, 2]
    .flatMap(randomRun)
    .filter(({ known }, index) => known.stage.kind !== 'battle' || index % 9 === 0);
  const screens = new Set();
  for (const { known } of steps) {
    const { screen, menu, hero, foes = [] } = campaign.view(known);
    screens.add(screen);
    const things = [
      ...optionsIn(menu),
      ...foes,
      ...(hero ? [hero, ...hero.gear.relics, ...hero.gear.potions] : []),
    ];
    for (const { rule, text, detail, charm, room, terms = [] } of things) {
      // A room's detail may be the name of an event, such as the Trapped Chest.
      const used = termsIn(rule, text, room ? room.elite?.text : detail, charm?.text);
      expect(names(terms), rule ?? text ?? detail).toEqual(expect.arrayContaining(names(used)));
    }
  }
  expect([...screens]).toEqual(
    expect.arrayContaining(['heroes', 'paths', 'scene', 'map', 'battle', 'reward']),
  );
});

test('in whole runs, every move carries the terms of its forecast', () => {
  const fights = [1, 2, 3]
    .flatMap(randomRun)
    .filter(({ known }, index) => known.stage.kind === 'battle' && index % 3 === 0);
  const options = fights.flatMap(({ known }) => optionsIn(campaign.view(known).menu));
  expect(options.length).toBeGreaterThan(100);
  for (const option of options) {
    // A monster that may die has nothing to do with the dice.
    const told = `${forecastOf(option)} ${restOfForecast(option)}`.replace(/(?<!the) die\b/g, '');
    expect(names(option.terms ?? []), told).toEqual(expect.arrayContaining(names(termsIn(told))));
  }
});

test("a prize's terms include its kind and its cost", () => {
  const [move, relic, charm] = offering(['kiai', relics.ids[0], charms.ids[0]]).menu.options;
  expect(names(move.terms)).toEqual(['Might', 'Weak', 'Slot', 'Quick', 'Cooldown', 'Round', 'Queue']);
  expect(names(relic.terms)).toContain('Relic');
  expect(names(charm.terms)).toContain('Charm');
});

test('the build ends with the terms that it uses', () => {
  const build = campaign.view(setOut({ moves: ['smite', 'disarm'] }).known).build();
  expect(names(build.at(-1).entries)).toEqual(expect.arrayContaining(['Weak', 'Cooldown', 'Strike']));
  expect(names(build.at(-1).entries)).not.toContain('Poison');
});

describe("plain mode's inspect", () => {
  const weak = `Weak: ${statuses.get('weak').text}`;

  test.each(['inspect 1', 'inspect disarm', 'inspect weak'])('"%s" explains a word on an offer', (said) =>
    expect(answerTo(said, offering(['disarm'])).map((line) => line.trim())).toContain(weak),
  );

  test("explains the words in a monster's rule", () => {
    const view = campaign.view(inBattle(setOut(), [{ id: 'battle-mage' }]).known);
    expect(answerTo('inspect mage', view)).toContain(weak);
  });
});

test('an offer that the hero cannot afford still says what it would buy', () => {
  const bridge = changed(setOut({ gold: 0 }), { stage: { kind: 'scene', scene: 'bridge', stock: [] } });
  const toll = campaign.view(bridge.known).menu.options.find(({ lockedBy }) => lockedBy);
  expect(detailOf(toll)).toMatch(/^needs \d+ gold: .*upgraded$/);
});
