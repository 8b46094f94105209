import { expect, test } from 'vitest';
import { FEATS } from '../../source/records/feats/index.ts';
import { stakeFacts } from '../../source/ui/spans/stakes.ts';

test('an ending names a feat that opens a kit before any other', () => {
  const earned = ['overkill', 'stone-wall'].map((id) => FEATS.find((feat) => feat.id === id));
  expect(stakeFacts({ feats: { earned } }, 60)).toEqual([
    { label: 'Feats', text: expect.stringMatching(/^Stone Wall \(opens Bulwark\).* Overkill/) },
  ]);
});
