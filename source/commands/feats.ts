import { featLines } from '../plain/title/records.ts';
import { FEATS } from '../records/feats/index.ts';
import { wrap } from '../text/wrap.ts';
import { machine } from './machine.ts';
import { print, printJson } from './output.ts';
import type { Request } from './request.ts';

export function feats({ flags }: Request): void {
  const { store } = machine();
  if (flags.json) {
    const earned = store.feats();
    printJson(
      FEATS.map(({ id, name, text, opens = null }) => ({ id, name, text, earned: earned.has(id), opens })),
    );
    return;
  }
  const width = process.stdout.isTTY ? process.stdout.columns || 80 : Number.POSITIVE_INFINITY;
  print(featLines(store).flatMap((line) => wrap(line, width)));
}
