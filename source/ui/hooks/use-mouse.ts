import { useLayoutEffect, useState } from 'react';
import type { AppTerminal } from '../../terminal/app-terminal.ts';
import { KEY_CODES } from '../key-codes.ts';
import { MouseTargets } from '../mouse.ts';

/**
 * Listens to the mouse while it is `wanted`. Where nothing under the pointer scrolls, the wheel acts as the arrow
 * keys.
 */
export function useMouse({ watchMouse, press }: AppTerminal, wanted: boolean): MouseTargets {
  const [targets] = useState(() => new MouseTargets());
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    return watchMouse((report, at) => {
      if (targets.hear(report, at)) return;
      if (report.action === 'wheelUp') press(KEY_CODES.up);
      if (report.action === 'wheelDown') press(KEY_CODES.down);
    });
  }, [watchMouse, press, wanted, targets]);
  return targets;
}
