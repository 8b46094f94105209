import type { ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Line } from '../../engine/view.ts';
import { uprightText } from '../../words/upright.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { keyPair, withButtons } from '../key-codes.ts';
import { PANEL } from '../layout.ts';
import { hanging } from '../spans/span.ts';
import { Chrome } from './chrome.tsx';
import { HeroStrip } from './hero-strip.tsx';
import { Panel } from './panel.tsx';
import { Rows } from './words.tsx';

export interface PageLine extends Line {
  /** True for a line that a web page leaves out. */
  readonly terminalOnly?: boolean;
  /** Set on a line that is only for a player with keys, or only for a player with a touch screen. */
  readonly input?: 'keys' | 'touch';
}

export interface TextPage {
  readonly title: string;
  readonly lines: readonly PageLine[];
  /**
   * How many of `lines` to show. Only a log has this: a log opens at its end, and is wrapped only as it
   * scrolls into view.
   */
  readonly length?: number;
  /** True if the page says where rooms lie on the map. An upright map needs other words for that. */
  readonly placesRooms?: boolean;
  readonly hero?: Fighter;
  readonly corner?: string;
}

/** A whole screen of text that scrolls. */
export function Pager({ page }: { readonly page: TextPage }): ReactElement {
  const { host, theme, layout, terminal } = useAppContext();
  const { touch } = terminal.abilities;
  const { title, hero, corner } = page;
  const width = layout.width - PANEL.columns;
  const height = layout.height - (hero ? 1 : 0);
  const upright = layout.narrow && page.placesRooms;
  const isLog = page.length !== undefined;
  const lines = isLog
    ? page.lines
    : hanging(
        page.lines
          .filter(({ terminalOnly }) => !(host.page && terminalOnly))
          .filter(({ input }) => input !== (touch ? 'keys' : 'touch'))
          .flatMap((line) =>
            line.text.split('\n').map((text) => ({ ...line, text: upright ? uprightText(text) : text })),
          ),
        width,
      );
  const length = page.length ?? lines.length;
  const scroll = useScroll({
    lines,
    length,
    width,
    height: height - PANEL.rows,
    start: isLog ? 'bottom' : 'top',
  });
  const [up, down] = [(): void => scroll.by(-1), (): void => scroll.by(1)];
  useKeys({
    upArrow: up,
    k: up,
    downArrow: down,
    j: down,
    pageUp: () => scroll.page(-1),
    pageDown: () => scroll.page(1),
    ' ': () => scroll.page(1),
    home: () => scroll.by(-length),
    end: () => scroll.by(length),
  });
  const scrolls = scroll.above + scroll.below > 0;
  return (
    <Chrome
      heading={title}
      corner={corner}
      notice={
        scroll.below > 0
          ? { text: `${scroll.below} more below${touch ? '. Swipe up to read on.' : ''}`, tone: 'muted' }
          : undefined
      }
      keys={[
        scrolls && [theme.glyphs.upDown, 'scroll'],
        scrolls && [withButtons(keyPair('PgUp', 'PgDn'), 'up', 'down'), 'page'],
        scrolls && [withButtons(keyPair('Home', 'End'), 'top', 'end'), 'jump'],
        ['Esc', 'back'],
      ]}
    >
      <Panel
        width={layout.width}
        height={height}
        title={{
          text: `lines ${Math.min(length, scroll.above + 1)}-${length - scroll.below} of ${length}`,
          tone: 'muted',
          bold: false,
        }}
      >
        <Rows lines={scroll.rows} />
      </Panel>
      <HeroStrip hero={hero && { ...hero, gear: undefined }} />
    </Chrome>
  );
}
