import { expect, test } from 'vitest';
import { Chronicle } from '../../source/modes/feats/chronicle.ts';
import { featsOf } from '../../source/records/feats/index.ts';
import { setupOf } from '../support/games.ts';

function earnedBy(events) {
  const chronicle = new Chronicle(setupOf('campaign'));
  chronicle.add({ beats: [{ events, known: {} }] });
  return featsOf(chronicle).map(({ id }) => id);
}

const MET = { type: 'met', monsters: ['goblin'] };

test('all that is blocked in one round adds up to Stone Wall', () => {
  const block = { type: 'hurt', damage: 0, blocked: 13 };
  expect(earnedBy([MET, block])).not.toContain('stone-wall');
  expect(earnedBy([MET, block, block])).toContain('stone-wall');
});
