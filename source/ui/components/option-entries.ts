import type { Advice } from '../../coach/advice.ts';
import type { Menu, Option } from '../../engine/view.ts';
import { judge, previewCells } from '../../report/options.ts';
import type { Theme } from '../theme.ts';
import type { Entry } from './menu.tsx';
import type { Span } from './words.tsx';

function coachCell(option: Option, advice: Advice | undefined, star: string): Span {
  if (!advice) return { text: '' };
  const { text, best } = judge(option, advice);
  return { text: `${best ? star : ' '} ${text}`, tone: 'magic', bold: best };
}

/** A game's options as menu rows. What matters most comes first, since a long row loses its end. */
export function optionEntries(menu: Menu | undefined, { glyphs }: Theme, advice?: Advice): Entry[] {
  const options = menu?.options ?? [];
  const previewed = options.some(({ preview }) => preview);
  return options.map((option) => {
    const { id, label, preview, detail = '', spent } = option;
    const cells = preview ? previewCells(preview) : [];
    const [deal = { text: '' }, take = { text: '' }, fatal, kills] = cells;
    // One column for both, so that a row of 80 still has room for its detail.
    const verdict = [fatal?.text, kills?.text].filter(Boolean).join(', ');
    const outlook: Span[] = [deal, take, { text: verdict, tone: fatal?.text ? 'bad' : 'good', bold: true }];
    return {
      id,
      cells: [
        { text: label, tone: spent ? 'muted' : 'plain' },
        coachCell(option, advice, glyphs.best),
        ...(previewed ? outlook : []),
        { text: detail, tone: 'muted' },
      ],
    };
  });
}
