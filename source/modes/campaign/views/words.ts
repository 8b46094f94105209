import type { Line } from '../../../engine/view.ts';
import { nameOf, relics, rules, runRules } from '../content/catalog.ts';
import { REGIONS } from '../content/regions.ts';
import type { CampaignEvent, Stat } from '../run/log.ts';
import { roomKinds, scenes } from '../run/rooms/index.ts';
import { rulesOf } from '../run/terms.ts';
import { battleWords, say } from './battle-words.ts';
import { factsOf, headlineOf, shareLine } from './epilogue.ts';
import { signed } from './prose.ts';

const STAT_NAMES: Readonly<Record<Stat, string>> = {
  maxHealth: 'Maximum health',
  strength: 'Strength',
  weapon: 'Weapon damage',
  guard: 'Guard',
};

export function words(event: CampaignEvent): readonly Line[] {
  switch (event.type) {
    case 'retold':
      return event.lines;
    case 'began':
      return [
        ...say('heading', 'The Evil Wizard must be defeated! He waits in The Castle.'),
        ...rulesOf(event)
          .map(runRules.get)
          .flatMap(({ name, text }) => say('warn', `${name}: ${text}`)),
      ];
    case 'hero-chosen':
      return say('accent', `You chose: ${nameOf(event.hero)}`);
    case 'road-chosen':
      return [
        ...say('accent', `You chose: ${REGIONS[event.road].name}`),
        ...say('warn', `${nameOf(event.boss)} waits at its end.`),
      ];
    case 'entered':
      return say(
        'heading',
        `Floor ${event.floor}, ${REGIONS[event.region].name}: ${roomKinds.get(event.room).name}`,
      );
    case 'found':
      return say('accent', `You come upon the ${scenes.get(event.scene).name}.`);
    case 'paid':
      return say('bad', `You lose ${event.amount} health, down to ${event.health}.`);
    case 'wager-lost':
      return say('bad', 'The dice go against you. You win nothing.');
    case 'changed':
      return say(event.amount < 0 ? 'bad' : 'good', `${STAT_NAMES[event.stat]} ${signed(event.amount)}.`);
    case 'gained': {
      const { name, text } = rules.get(event.id);
      return say('magic', relics.find(event.id) ? `${name}: ${text}` : `You take ${name}.`);
    }
    case 'gave-up':
      return say('plain', `You give up ${nameOf(event.id)}.`);
    case 'upgraded':
      return say('magic', `${nameOf(event.id)}: ${rules.get(event.id).text}`);
    case 'epilogue':
      return [
        ...say('heading', headlineOf(event.epilogue)),
        ...factsOf(event.epilogue).flatMap(({ label, text }) => say('plain', `${label}: ${text}`)),
        ...say('accent', shareLine(event.epilogue)),
      ];
    case 'ended':
      return event.result === 'won' ? say('good', 'You win! Congratulations!') : say('bad', 'GAME OVER');
    default:
      return battleWords(event);
  }
}
