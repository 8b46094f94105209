import type { Advice } from '../../coach/advice.ts';
import type { Menu, Option } from '../../engine/view.ts';
import { judge, previewCells } from '../../report/options.ts';
import type { Theme } from '../theme.ts';
import type { Entry } from './menu.tsx';
import type { Span } from './words.tsx';

const BLANK: Span = { text: '' };

function coachCell(option: Option, advice: Advice | undefined, star: string): Span {
  if (!advice || option.locked) return BLANK;
  const { text, best } = judge(option, advice);
  return { text: `${best ? star : ' '} ${text}`, tone: 'magic', bold: best };
}

/** A game's options as menu rows. What matters most comes first, since a long row loses its end. */
export function optionEntries(menu: Menu | undefined, { glyphs }: Theme, advice?: Advice): Entry[] {
  const options = menu?.options ?? [];
  const previewed = options.some(({ preview }) => preview);
  return options.map((option) => {
    const { id, label, preview, detail = '', spent, locked } = option;
    const [deal = BLANK, take = BLANK, fatal = BLANK, kills = BLANK] = preview ? previewCells(preview) : [];
    // A warning takes the column of good news, which then joins the detail.
    const [verdict, aside] = fatal.text ? [fatal, kills.text] : [kills, ''];
    return {
      id,
      cells: [
        { text: label, tone: spent || locked ? 'muted' : 'plain' },
        coachCell(option, advice, glyphs.best),
        ...(preview ? [deal, take, { ...verdict, bold: true }] : previewed ? [BLANK, BLANK, BLANK] : []),
        { text: [aside, detail].filter(Boolean).join(', '), tone: 'muted' },
      ],
      endsInList: previewed,
    };
  });
}
