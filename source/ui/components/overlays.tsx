import { type ComponentType, type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { useKeys } from '../hooks/use-keys.ts';
import { type OpenPage, OpenPageContext } from '../hooks/use-open-page.ts';
import { type Help, helpPage, type TextPages } from '../text-pages.ts';
import { Layer } from './layer.tsx';
import { Pager, type TextPage } from './pager.tsx';

interface Props {
  readonly pages: TextPages;
  readonly children: ReactNode;
}

/**
 * Opens a page of text, such as the help or the log, over a screen when its key is pressed. The same key or
 * Esc closes it.
 */
export function Overlays({ pages, children }: Props): ReactElement {
  const [open, setOpen] = useState<{ readonly key: string; readonly page: TextPage }>();
  const close = (): void => setOpen(undefined);
  const openPage = useCallback<OpenPage>(
    (key, about) => {
      const read = pages[key];
      if (read) setOpen({ key, page: read(about) });
    },
    [pages],
  );
  useKeys({ escape: open && close }, (key) => (key === open?.key ? close() : openPage(key)));
  return (
    <>
      <OpenPageContext value={openPage}>
        <Layer hidden={open !== undefined}>{children}</Layer>
      </OpenPageContext>
      {open && <Pager key={open.key} page={open.page} />}
    </>
  );
}

/**
 * Gives a page a help overlay. The overlay wraps the whole page, so that none of the page's keys works while
 * the help is open.
 */
export function withHelp<Own extends object>(help: Help, Page: ComponentType<Own>): ComponentType<Own> {
  return (props: Own): ReactElement => (
    <Overlays pages={helpPage(help)}>
      <Page {...props} />
    </Overlays>
  );
}
