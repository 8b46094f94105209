import { useLayoutEffect, useState } from 'react';
import type { AppTerminal } from '../../terminal/app-terminal.ts';
import { KEY_CODES } from '../key-codes.ts';
import { MouseTargets } from '../mouse.ts';

/** Has the mouse reported while it is `wanted`. Where nothing scrolls, the wheel is the arrow keys. */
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
