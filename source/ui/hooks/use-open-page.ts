import { createContext, useContext } from 'react';

/** Opens the page of text that `key` opens. `about` names the chapters or entries that the page should start with. */
export type OpenPage = (key: string, about?: readonly string[]) => void;

export const OpenPageContext = createContext<OpenPage>(() => {});

export function useOpenPage(): OpenPage {
  return useContext(OpenPageContext);
}
