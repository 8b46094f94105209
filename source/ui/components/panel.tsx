import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL } from '../layout.ts';
import type { Row, Span } from '../spans/span.ts';
import { Words } from './words.tsx';

interface Props {
  readonly width: number;
  readonly height: number;
  /** The title is drawn at the left of the top border, and the badge at the right. */
  readonly title: Span | ReactElement;
  readonly badge?: Row;
  /** The footer is drawn in the bottom border. */
  readonly footer?: ReactNode;
  /** True to draw the border in the accent colour. */
  readonly selected?: boolean;
  readonly paddingX?: number;
  readonly children?: ReactNode;
}

export function Panel({
  width,
  height,
  title,
  badge = [],
  footer,
  selected,
  paddingX = 1,
  children,
}: Props): ReactElement {
  const { glyphs, colours } = useAppContext().theme;
  const inBorder = { position: 'absolute', marginLeft: 1, width: width - PANEL.columns } as const;
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      flexDirection="column"
      borderStyle={glyphs.border}
      borderColor={selected ? colours.accent : colours.muted}
    >
      <Box flexDirection="column" paddingX={paddingX} flexShrink={0}>
        {children}
      </Box>
      <Box {...inBorder} marginTop={-1} justifyContent="space-between">
        <Box flexShrink={0}>
          {'text' in title
            ? title.text !== '' && <Words spans={[{ bold: true, ...title, text: ` ${title.text} ` }]} />
            : title}
        </Box>
        {badge.length > 0 && <Words spans={badge} />}
      </Box>
      {footer && (
        <Box {...inBorder} marginTop={height - PANEL.rows} columnGap={1}>
          {footer}
        </Box>
      )}
    </Box>
  );
}
