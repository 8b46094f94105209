// Explains why the coach advises an offer, using the figures that the planner weighed it by.
import { at } from '../../../engine/lists.ts';
import { type Offer, openOffers } from '../../../modes/campaign/run/offers.ts';
import { offersIn } from '../../../modes/campaign/run/rules.ts';
import { Run } from '../../../modes/campaign/run/run.ts';
import { type CampaignKnown, heroOf } from '../../../modes/campaign/run/state.ts';
import { worthOfOffer } from '../imagination.ts';
import { fightCost, spareHealth } from '../sparring.ts';
import { savingOf } from '../strategy.ts';
import { firstThatFits } from './wording.ts';

/** The least lead that is worth giving as a reason, measured in health over the run. */
const TELLING = 0.3;

/** Something that an offer can change, and how to speak of having more of it than a rival gives. */
interface Measure {
  of(run: Run): number;
  /**
   * Roughly what one point of the measure is worth in health. The weight only decides which measure a reason
   * names.
   */
  readonly weight: number;
  /**
   * Wordings of the reason, longest first. `ours` and `theirs` are how much each offer adds to the measure.
   */
  words(ours: number, theirs: number, rival: string, known: CampaignKnown): string[];
}

/** Rounds health to a whole number, or to a tenth if it is under 3. */
function rough(health: number): number {
  return Number(health.toFixed(Math.abs(health) < 3 ? 1 : 0));
}

function healthWords(ours: number, theirs: number, rival: string, known: CampaignKnown): string[] {
  const hero = heroOf(known);
  if (ours <= 0)
    return [`${rival} is not worth about ${Math.round(-theirs)} health`, 'your health is worth more'];
  const health = Math.round(hero.health + ours);
  const toll = Math.round(fightCost(known, hero, at(at(known.map, -1).rooms, 0), known.map.length - 1));
  const boss = toll < health ? `the boss should cost about ${toll}` : 'the boss could take it all';
  const bossAhead = known.trail.length < known.map.length && toll > hero.health / 3;
  return [
    ...(bossAhead ? [`up to about ${health} health, and ${boss}`] : []),
    `up to about ${health} health`,
  ];
}

function savingWords(ours: number, theirs: number, rival: string): string[] {
  if (rough(ours) <= 0) return [`${rival} did worse in trial fights`, 'the other did worse in trial fights'];
  const saves = `should save ${rough(ours)} health a fight`;
  const other = rough(theirs) > 0 ? `only ${rough(theirs)}` : 'none';
  return [...(rough(theirs) < rough(ours) ? [`${saves}, ${rival} ${other}`] : []), saves];
}

function goldWords(ours: number, theirs: number, rival: string): string[] {
  if (theirs < 0 && ours === 0)
    return [`${rival} is not worth ${Math.round(-theirs)} gold`, 'keep your gold'];
  const more = `about ${Math.round(ours - theirs)} more gold`;
  return [`${more} is worth more than ${rival}`, more];
}

const MEASURES: readonly Measure[] = [
  { of: ({ known, hero }) => savingOf(known, hero), weight: 7, words: savingWords },
  { of: ({ hero }) => hero.health, weight: 0.7, words: healthWords },
  {
    of: ({ known, hero }) => spareHealth(known, hero),
    weight: 0.9,
    words: (ours, _, rival) => [
      ours > 0 ? `a second life, of about ${Math.round(ours)} health` : `${rival} gives up a second life`,
    ],
  },
  {
    of: ({ hero }) => hero.potions.length,
    weight: 6,
    words: (ours, _, rival) =>
      ours > 0
        ? [`a potion for a bad turn is worth more than ${rival}`, 'a potion for a bad turn']
        : [`${rival} is not worth a potion`, 'keep your potions'],
  },
  {
    of: ({ hero }) => hero.maxHealth,
    weight: 0.8,
    words: (ours, theirs) => [`about ${Math.round(ours - theirs)} more maximum health, for the whole run`],
  },
  {
    of: ({ runes }) => -runes.doubt,
    weight: 0.9,
    words: () => ['fewer runes left to guess among in the last fight'],
  },
  { of: ({ hero }) => hero.gold, weight: 0.15, words: goldWords },
];

/** An offer's name with the question that led to it, since a move's name alone could mean either end of a swap. */
export function offerName(known: CampaignKnown, choice: string): string | undefined {
  for (const offer of offersIn(known)) {
    if (offer.id === choice) return offer.label;
    const answer = openOffers(offer.question?.offers ?? []).find(({ id }) => id === choice);
    if (answer)
      return offer.prize ? `${offer.label} for ${answer.label}` : `${offer.label} (${answer.label})`;
  }
  return undefined;
}

function* contrasts(known: CampaignKnown, offer: Offer, rival: Offer): Iterable<string> {
  const [name, other = rival.label] = [offer, rival].map(({ id }) => offerName(known, id));
  const leads = MEASURES.map((measure) => {
    const now = measure.of(Run.imagined(known));
    const gain = (taken: Offer): number => worthOfOffer(known, taken, measure.of) - now;
    const [ours, theirs] = [gain(offer), gain(rival)];
    return { measure, ours, theirs, lead: measure.weight * (ours - theirs) };
  })
    .filter(({ lead }) => lead > TELLING)
    .sort((one, another) => another.lead - one.lead);
  for (const { measure, ours, theirs } of leads)
    for (const words of measure.words(ours, theirs, other, known)) yield `${name}: ${words}.`;
}

function* reasons(known: CampaignKnown, choice: string, rivals: readonly string[]): Iterable<string> {
  const offers = openOffers(offersIn(known));
  const find = (wanted: string): Offer => offers.find(({ id }) => id === wanted) ?? at(offers, 0);
  for (const rival of rivals) yield* contrasts(known, find(choice), find(rival));
  const name = offerName(known, choice);
  yield `${name}: ${rivals.length > 0 ? 'a little better for the floors to come' : 'nothing else is on offer'}.`;
}

/** Why a choice at a reward, an event, a camp or a shop is better than the first rival that it clearly differs from. */
export function offerReason(known: CampaignKnown, choice: string, rivals: readonly string[]): string {
  return firstThatFits(reasons(known, choice, rivals));
}
