import { DRAGON_ART, IMP_ART, OGRE_ART, SLIME_ART } from '../../art/foes.ts';
import { MASHER_ART } from '../../art/heroes.ts';
import { CITY_SCENERY } from '../../art/scenery/city.ts';
import { exactly } from '../../engine/dice.ts';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Menu } from '../../engine/facts/menu.ts';
import type { Preview } from '../../engine/facts/preview.ts';
import { at } from '../../engine/lists.ts';
import { AUTOMATIC, type Result, type Standing } from '../../engine/mode.ts';
import { type Art, type BattleView, type EndingView, FOES_IN_VIEW, type View } from '../../engine/view.ts';
import { endingPicture } from '../ending-picture.ts';
import { HINTS } from '../hints.ts';
import { asDuel, previewAction } from '../preview-action.ts';
import { imagine, possibleBlows, step } from './rules.ts';
import { type MasherKnown, PLAYER } from './state.ts';
import { defeatStory, ENDINGS, OPENING, victoryStory } from './text.ts';

const LATER_SHOWN = 5;
const POINTS_A_KILL = 10;
/** The rule under both moves, so that they can be compared. Their rows already give what each deals. */
const BLOCKS = `Attack blocks ${PLAYER.guard}, Defend 0-${PLAYER.modifier}.`;

export function milestone({ result, slain }: MasherKnown): number | undefined {
  return result === 'won' ? undefined : slain + 1;
}

export function standing(known: MasherKnown): Standing {
  const { result, slain, health } = known;
  return {
    result: result ?? undefined,
    health,
    score: slain * POINTS_A_KILL + Math.max(0, health),
    place: result === 'won' ? 'Victory' : `Monster ${slain + 1}`,
    depth: result === 'won' ? known.monsters.length : slain,
  };
}

export function view(known: MasherKnown): View {
  return known.result ? ending(known, known.result) : battle(known);
}

/** A monster's picture. Monsters with a higher attack look fiercer. */
function artFor(attack: number): Art {
  if (attack <= 7) return SLIME_ART;
  if (attack <= 10) return IMP_ART;
  return attack <= 13 ? OGRE_ART : DRAGON_ART;
}

function player(known: MasherKnown): Fighter {
  return {
    key: 'hero',
    name: 'You',
    art: MASHER_ART,
    health: known.health,
    maxHealth: known.peak,
    uncapped: true,
    statuses: [
      { kind: 'stat', name: 'Attack', value: exactly(PLAYER.attack) },
      { kind: 'stat', name: 'Modifier', value: exactly(PLAYER.modifier) },
      { kind: 'stat', name: 'Slain', value: exactly(known.slain), minor: true },
    ],
    rule: `Rolls a modifier of 0-${PLAYER.modifier} to attack or block. A kill gives +${PLAYER.bounty} health.`,
  };
}

function monster(known: MasherKnown, index: number): Fighter {
  const [maxHealth, attack] = at(known.monsters, index);
  const fighter: Fighter = {
    key: `monster:${index}`,
    name: `Monster ${index + 1}`,
    art: artFor(attack),
    health: maxHealth,
    maxHealth,
    statuses: [{ kind: 'stat', name: 'Attack', value: exactly(attack) }],
    place: index - known.slain,
    about: [`Each of its blows is from 0 to ${attack}.`],
  };
  if (index > known.slain) return fighter;
  return {
    ...fighter,
    health: known.monsterHealth,
    intents:
      known.hint === null ? undefined : [{ kind: 'hit', amount: possibleBlows(known, known.hint), times: 1 }],
    rule: 'Its blow lands even as it dies.',
  };
}

function preview(known: MasherKnown, choice: string): Preview {
  return previewAction((dice) => {
    const round = step({ known, secret: imagine(known, dice) }, choice, dice);
    const { health, monsterHealth } = round.known;
    return {
      deal: known.monsterHealth - monsterHealth,
      take: known.health - health,
      kills: monsterHealth <= 0,
      fatal: health <= 0 && step(round, AUTOMATIC, dice).known.result === 'lost',
    };
  });
}

function actions(known: MasherKnown): Menu {
  return {
    intro: [],
    prompt: 'What would you like to do?',
    listing: 'labels',
    options: [
      {
        id: 'attack',
        label: 'Attack',
        preview: preview(known, 'attack'),
        detail: `blocks ${PLAYER.guard}`,
        ruleOnScreen: BLOCKS,
      },
      {
        id: 'defend',
        label: 'Defend',
        preview: preview(known, 'defend'),
        detail: `blocks 0-${PLAYER.modifier}`,
        ruleOnScreen: BLOCKS,
      },
    ],
  };
}

/**
 * A tip about the bounty, shown whenever a kill could revive the player or just has. That rule surprises
 * people.
 */
function tip(known: MasherKnown, menu: Menu | undefined): string | undefined {
  if (known.revived)
    return `You fell, but the kill still gave +${PLAYER.bounty}. Back above 0, you fight on!`;
  const mayFallKilling = menu?.options.some(
    ({ preview }) => preview && preview.kills !== 'no' && preview.take.max >= known.health,
  );
  if (!mayFallKilling) return undefined;
  return known.slain + 1 === known.monsters.length
    ? 'This is the last monster. Killing it wins, even if you fall too.'
    : `A kill adds ${PLAYER.bounty} health after the blow. If that leaves you above 0, you live.`;
}

function battle(known: MasherKnown): BattleView {
  const left = known.monsters.length - known.slain;
  const hero = player(known);
  const foes = Array.from({ length: Math.min(left, FOES_IN_VIEW) }, (_, place) =>
    monster(known, known.slain + place),
  );
  const unseen = known.slain + foes.length;
  const hint = known.hint === null ? undefined : at(HINTS, known.hint);
  const menu = hint && asDuel(actions(known), hero, at(foes, 0));
  return {
    screen: 'battle',
    scenery: CITY_SCENERY,
    place: `Monster ${known.slain + 1} of ${known.monsters.length}`,
    hero,
    foes,
    waiting: left - foes.length,
    later: known.monsters
      .slice(unseen, unseen + LATER_SHOWN)
      .map(([health, attack], index) => ({ name: `Monster ${unseen + index + 1}`, health, attack })),
    playedByHint: true,
    keepsLines: true,
    // Every round wounds the monster, so a first monster at full health means that no round has been played.
    opening: known.slain === 0 && known.monsterHealth === at(known.monsters, 0)[0] ? OPENING : undefined,
    hint: hint && { phrase: hint.phrase, tone: hint.tone },
    menu,
    tip: tip(known, menu),
  };
}

function scoreText(known: MasherKnown): string {
  const health = known.health > 0 ? `, plus your ${known.health} health` : '';
  return `${standing(known).score} (${POINTS_A_KILL} for each monster slain${health})`;
}

function ending(known: MasherKnown, result: Result): EndingView {
  // A dying monster's blow still lands, so the killer may already be counted among the slain.
  const diedToo = known.monsterHealth <= 0;
  const killer = result === 'lost' ? monster(known, known.slain - Number(diedToo)) : undefined;
  return {
    screen: 'ending',
    place: `${known.slain} of ${known.monsters.length} slain`,
    keepsLines: true,
    result,
    headline: ENDINGS[result],
    story: killer ? defeatStory(killer.name, diedToo) : victoryStory(known.health),
    ...endingPicture(result, { hero: MASHER_ART, scenery: CITY_SCENERY, killer: killer?.art }),
    hero: player(known),
    facts: [
      { label: 'Slain', text: `${known.slain} of ${known.monsters.length}` },
      { label: 'Score', text: scoreText(known), vital: true },
    ],
  };
}
