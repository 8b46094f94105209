import { FEATS } from '../records/feats/index.ts';
import { featCount, featLine } from '../report/feats.ts';
import { heroLevels, heroLevelsLine } from '../report/kits.ts';
import { closedKitsIn } from '../storage/closed-kits.ts';
import { wrap } from '../text/wrap.ts';
import { machine } from './machine.ts';
import { print, printJson } from './output.ts';
import type { Request } from './request.ts';

export function feats({ flags }: Request): void {
  const { store } = machine();
  const earned = store.feats();
  if (flags.json) {
    printJson(
      FEATS.map(({ id, name, text, opens = null }) => ({ id, name, text, earned: earned.has(id), opens })),
    );
    return;
  }
  const group = (heading: string, has: boolean): string[] => {
    const lines = FEATS.filter(({ id }) => earned.has(id) === has).map((feat) => `  ${featLine(feat)}`);
    return lines.length > 0 ? ['', heading, ...lines] : [];
  };
  const closed = closedKitsIn(store);
  const levels = heroLevels(store.list('best-levels').games).map(
    (hero) => `  ${heroLevelsLine(hero, closed)}`,
  );
  const width = process.stdout.isTTY ? process.stdout.columns || 80 : Number.POSITIVE_INFINITY;
  const lines = [
    `${featCount(earned)}.`,
    ...group('Earned:', true),
    ...group('Still to earn:', false),
    '',
    'Highest difficulty won:',
    ...levels,
  ];
  print(lines.flatMap((line) => wrap(line, width)));
}
