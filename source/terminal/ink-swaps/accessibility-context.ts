import { createContext, type ReactNode } from 'react';

/**
 * Ink provides a new value on every `rerender`, so every Box and Text would render again after each key.
 * The value never changes here: plain mode is what serves screen readers.
 */
export const accessibilityContext = Object.assign(createContext({ isScreenReaderEnabled: false }), {
  Provider: ({ children }: { readonly children: ReactNode }): ReactNode => children,
});
