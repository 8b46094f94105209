import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import { type Span, Words, widthOf } from './words.tsx';

interface Props {
  readonly width: number;
  readonly height: number;
  /** Set into the top border: the title on the left, the badge on the right. */
  readonly title: Span;
  readonly badge?: readonly Span[];
  /** Set into the bottom border. */
  readonly footer?: Span;
  readonly children: ReactNode;
}

export function Panel({ width, height, title, badge = [], footer, children }: Props): ReactElement {
  const { glyphs, colours } = useSurroundings().theme;
  const room = width - PANEL.columns - widthOf(badge);
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      flexDirection="column"
      paddingX={1}
      borderStyle={glyphs.border}
      borderColor={colours.muted}
    >
      {children}
      {title.text !== '' && (
        <Box position="absolute" marginTop={-1} width={room}>
          <Words spans={[{ bold: true, ...title, text: ` ${title.text} ` }]} />
        </Box>
      )}
      {footer?.text && (
        <Box position="absolute" marginTop={height - PANEL.rows}>
          <Words spans={[{ ...footer, text: ` ${footer.text.trim()} ` }]} />
        </Box>
      )}
      {badge.length > 0 && (
        <Box position="absolute" marginTop={-1} marginLeft={room}>
          <Words spans={badge} />
        </Box>
      )}
    </Box>
  );
}
