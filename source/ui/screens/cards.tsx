import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import type { View } from '../../engine/view.ts';
import { MouseArea } from '../components/mouse-area.tsx';
import { OptionCard } from '../components/option-card.tsx';
import { noteRows } from '../components/option-notes.tsx';
import { OptionsAndHero, useRoomAbove } from '../components/options-and-hero.tsx';
import { Rows, Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE, share } from '../layout.ts';
import { cardRows, type Detail } from '../spans/card-rows.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { type Row, wrapLines } from '../spans/span.ts';
import { cardsIn, openerOf } from './choose-screen.ts';
import type { ScreenProps } from './props.ts';

interface Props extends ScreenProps<View> {
  /** The question over the cards. An open submenu asks its own question instead. */
  readonly question: string;
  /** A few sentences to show above the question. */
  readonly story?: string;
  /** How many cards may be on show at once. The others scroll into view. By default, all are on show. */
  readonly mostCards?: number;
  /** One row of tabs to draw under the cards. */
  readonly tabs?: ReactElement;
}

const WIDEST_TEXT = 47;
const LEAST_TEXT = SPRITE.width;
export const NARROWEST_CARD = LEAST_TEXT + PANEL.columns;
/** The columns of a card's top border that its name cannot use: the corners, the pointer, the digit and spaces. */
const TITLE_MARGIN = PANEL.columns + 6;

/**
 * The ways to draw a card, largest first. The first that fits is used, and the picture shrinks before words
 * are cut.
 */
const LOOKS: readonly (readonly [detail: Detail, scale: number])[] = [
  ['full', 3],
  ['full', 2],
  ['usual', 2],
  ['full', 1],
  ['usual', 1],
  ['least', 1],
  ['usual', 0.5],
  ['least', 0.5],
  ['least', 0],
];

/**
 * The cards on show, up to `most`. They scroll only when the cursor leaves them, so no card moves from under
 * the mouse.
 */
function useWindow(cards: readonly Option[], most: number, cursor: string | undefined): readonly Option[] {
  const [kept, keep] = useState(0);
  const index = cards.findIndex(({ id }) => id === cursor);
  const following = index < 0 ? kept : Math.min(index, Math.max(kept, index - most + 1));
  const first = Math.max(0, Math.min(following, cards.length - most));
  if (first !== kept) keep(first);
  return cards.slice(first, first + most);
}

/** The question to ask. In a submenu, the rule of the option that opened it comes before the submenu's prompt. */
function questionOf({ view, menu, question }: Props): string {
  const opener = openerOf(view, menu);
  return opener && menu
    ? [opener.rule && `${opener.label}: ${opener.rule}`, menu.prompt].filter(Boolean).join('\n')
    : question;
}

/** A choice among a few options, each drawn as a card. Character select, path select and rewards are built on it. */
export function CardsScreen(props: Props): ReactElement {
  const { view, log, menu, controls, advice, mostCards, tabs } = props;
  const { theme, layout } = useAppContext();
  const options = menu?.options ?? [];
  const cards = cardsIn(menu);
  const drawn = useWindow(cards, mostCards ?? cards.length, controls.cursor);
  const showNext = (): void =>
    controls.onMove?.(at(cards, (cards.indexOf(at(drawn, -1)) + 1) % cards.length).id);
  // The lines that open a game come before its story, and so are left out of the log under the cards.
  const opening = props.story && log.turnStart === 0 ? log.lines.slice(0, log.length) : [];
  const asking = wrapLines(
    [
      ...opening,
      ...(props.story ? [props.story] : []),
      { text: questionOf(props), tone: 'warn', bold: true } as const,
    ],
    layout.width - 2 - (drawn.length < cards.length ? ' +9 more'.length : 0),
  );
  const { narrow, roomy } = layout;
  const room =
    useRoomAbove({ view, menu, advice, drawn: cards }) - (tabs ? layout.targetRows : 0) - asking.length;
  // On a narrow screen the cards are stacked, each with its picture beside its words.
  const inner = Math.floor(layout.width / (narrow ? 1 : drawn.length)) - PANEL.columns;
  // A name that is too long for the border goes above the card's text instead.
  const titled = drawn.every(({ label }) => label.length + TITLE_MARGIN <= inner + PANEL.columns);
  const looks = LOOKS.filter(([, scale]) => theme.pixels || Number.isInteger(scale)).map(
    ([detail, scale]) => {
      const width = Math.min(WIDEST_TEXT, narrow && scale > 0 ? inner - SPRITE.width * scale - 1 : inner);
      const texts = drawn.map((option): Row[] => [
        ...(titled ? [] : wrapLines([option.label], inner).map((line) => [{ ...line, bold: true }])),
        ...cardRows(option, Math.max(LEAST_TEXT, width), theme, detail),
      ]);
      const tallest =
        SPRITE.height * scale + (roomy ? 3 : 0) + Math.max(...texts.map(({ length }) => length));
      const heights = texts.map(
        ({ length }) => PANEL.rows + (narrow ? Math.max(SPRITE.height * scale, length) : tallest),
      );
      return {
        texts,
        detail,
        scale,
        heights,
        height: narrow ? heights.reduce((sum, each) => sum + each) : PANEL.rows + tallest,
      };
    },
  );
  const largest = Math.min(theme.pixels ? layout.scale + Number(roomy) : 1, Math.floor(inner / SPRITE.width));
  const { needed, wanted } = noteRows(menu, layout);
  const leaving = (rows: number): typeof looks =>
    looks.filter((look) => look.scale <= largest && look.height + rows <= room);
  // Room is left for the selected card's terms, unless that would halve the pictures or cut the cards' own words.
  const { texts, scale, heights, height } =
    leaving(wanted).find((look) => look.scale >= 1 && look.detail !== 'least') ??
    leaving(needed)[0] ??
    at(looks, -1);
  return (
    <>
      <Box justifyContent="space-between" paddingX={1} flexShrink={0}>
        <Box flexDirection="column">
          <Rows lines={asking} />
        </Box>
        {drawn.length < cards.length && (
          <MouseArea marginTop={1 - layout.targetRows} paddingTop={layout.targetRows - 1} onClick={showNext}>
            <Words spans={[{ text: `+${cards.length - drawn.length} more`, tone: 'accent' }]} />
          </MouseArea>
        )}
      </Box>
      <Box flexShrink={0} flexDirection={narrow ? 'column' : 'row'}>
        {drawn.map((option, index) => (
          <OptionCard
            key={option.id}
            option={option}
            title={`${options.indexOf(option) + 1}${titled ? ` ${option.label}` : ''}`}
            rows={at(texts, index)}
            footer={coachCell(option, advice, theme)}
            controls={controls}
            width={narrow ? layout.width : share(layout.width, drawn.length, index)}
            height={at(heights, index)}
            scale={scale}
          />
        ))}
      </Box>
      {tabs}
      <OptionsAndHero
        view={view}
        menu={menu}
        advice={advice}
        drawn={cards}
        controls={controls}
        log={{ ...log, length: log.length - opening.length }}
        noteRows={room - height}
      />
    </>
  );
}
