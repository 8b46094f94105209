import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext } from 'react';
import { ListeningContext } from '../hooks/use-keys.ts';

interface Props {
  readonly hidden: boolean;
  /** True if the children ignore keys and the mouse. By default they do so while they are hidden. */
  readonly deaf?: boolean;
  readonly children: ReactNode;
}

/** Puts part of the app out of sight without unmounting it, so that it comes back as it was. */
export function Layer({ hidden, deaf = hidden, children }: Props): ReactElement {
  const listening = useContext(ListeningContext) && !deaf;
  return (
    <ListeningContext value={listening}>
      <Box display={hidden ? 'none' : 'flex'} flexDirection="column" flexShrink={0}>
        {children}
      </Box>
    </ListeningContext>
  );
}
