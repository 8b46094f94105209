import { canUseSkill } from './battle/actions.ts';
import { BASICS } from './content/basics.ts';
import { MONSTERS } from './content/monsters/index.ts';
import { idsOf } from './content/table.ts';
import { RUNES } from './runes.ts';
import { type Battle, type CampaignKnown, frontOf, type Hero, heroOf } from './state.ts';

interface Tip {
  readonly text: string;
  applies(known: CampaignKnown): boolean;
}

function onStage(kind: CampaignKnown['stage']['kind'], text: string): Tip {
  return { text, applies: (known): boolean => known.stage.kind === kind };
}

function inBattle(text: string, applies: (battle: Battle, hero: Hero) => boolean): Tip {
  return {
    text,
    applies: (known): boolean =>
      known.stage.kind === 'battle' && !known.stage.exchanged && applies(known.stage, heroOf(known)),
  };
}

/** Most urgent first. Each is shown once in a run, when its idea first appears. */
const TIPS = {
  hint: inBattle(
    'The hint tells how hard the next blow is. You strike first: a kill cancels it.',
    () => true,
  ),
  runes: inBattle(
    `Each phase has a secret rune. A guess costs ${BASICS.spellCost} Focus; the right one ends it.`,
    (battle) => MONSTERS[frontOf(battle).id].phase !== undefined,
  ),
  focus: inBattle(
    `Defend against a blow of ${BASICS.realBlow} or more to earn Focus, which pays for your skill.`,
    (battle) => battle.blow.min >= BASICS.realBlow,
  ),
  skill: inBattle('Your skill is ready. It is best against a heavy blow. Focus does not keep.', (_, hero) =>
    canUseSkill(hero),
  ),
  mash: inBattle(
    'Damage beyond a kill carries into the next monster. That is the mash.',
    (battle, hero) => battle.foes.length > 1 && frontOf(battle).health < hero.strength + hero.weapon.max,
  ),
  potion: inBattle(
    'A potion costs your turn, so use it when the hint is mild.',
    (_, hero) => hero.potions.length > 0 && hero.health * 2 <= hero.maxHealth,
  ),
  venom: inBattle('Venom hurts you every round, one less each time.', (battle) => battle.venom > 0),
  armour: inBattle('Armour comes off every hit. Poison ignores it.', (battle) => frontOf(battle).armour > 0),
  support: inBattle('Some monsters act from the queue. Inspect it to see how.', (battle) =>
    battle.foes.some((foe, place) => place > 0 && MONSTERS[foe.id].rank === 'supporter'),
  ),
  fury: inBattle('Fury adds to every blow as a fight drags on. Stalling loses.', (battle) => battle.fury > 0),
  map: onStage('map', 'Health carries over. Fights give relics; elites give rare ones, and a clue.'),
  clue: {
    text: "Clues narrow down the Wizard's three runes. Inspect shows what you know.",
    applies: (known: CampaignKnown): boolean =>
      known.stage.kind !== 'battle' && known.suspects.some((runes) => runes.length < RUNES.length),
  },
  reward: onStage('reward', 'A relic lasts the whole run. A potion is carried, and used once in battle.'),
  camp: onStage('camp', 'Rest to live through the next floors, or train to win the later ones.'),
  event: onStage('event', 'Every price is shown before you pay, and none of them can kill you.'),
};

export type TipId = keyof typeof TIPS;
export const TIP_IDS: readonly TipId[] = idsOf(TIPS);

function dueTip(known: CampaignKnown): TipId | undefined {
  if (known.stage.kind === 'ending') return undefined;
  return TIP_IDS.find((id) => !known.tipsSeen.includes(id) && TIPS[id].applies(known));
}

export function tipFor(known: CampaignKnown): string | undefined {
  const id = dueTip(known);
  return id && TIPS[id].text;
}

export function withTipSeen(known: CampaignKnown): CampaignKnown {
  const id = dueTip(known);
  return id ? { ...known, tipsSeen: [...known.tipsSeen, id] } : known;
}
