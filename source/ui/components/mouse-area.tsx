import { Box, type BoxProps } from 'ink';
import { memo, type ReactElement, type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { ListeningContext } from '../hooks/use-keys.ts';
import type { MouseHandlers, Target } from '../mouse.ts';

type Props = BoxProps & MouseHandlers & { readonly children?: ReactNode };

/** An area gets new handlers after every key, but its box seldom changes. */
const SteadyBox = memo(Box);

/** A Box with mouse handlers. The handlers are off whenever keys are, such as beneath an overlay. */
export function MouseArea(props: Props): ReactElement {
  // The handlers are named only to keep them out of the box's props, where they would make it draw again.
  const {
    onHover,
    onLeave,
    onClick,
    onWheel,
    commits,
    covers,
    inert,
    keepsPreview,
    isOpen,
    opens,
    endsBlank,
    overhangs,
    children,
    ...box
  } = props;
  const { mouse } = useAppContext();
  const listening = useContext(ListeningContext);
  const [{ target, attach }] = useState(() => {
    const own: Target = { element: null, handlers: {} };
    return {
      target: own,
      attach(element: Target['element']): void {
        own.element = element;
      },
    };
  });
  useLayoutEffect(() => {
    target.handlers = props;
  });
  useLayoutEffect(() => (listening ? mouse.add(target) : undefined), [mouse, target, listening]);
  return (
    <SteadyBox ref={attach} flexDirection="column" flexShrink={0} {...box}>
      {children}
    </SteadyBox>
  );
}
