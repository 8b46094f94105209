import { createContext, createElement, type ReactElement, type ReactNode } from 'react';

interface Accessibility {
  readonly isScreenReaderEnabled: boolean;
}

interface ProviderProps {
  readonly value: Accessibility;
  readonly children: ReactNode;
}

const ON: Accessibility = { isScreenReaderEnabled: true };
const OFF: Accessibility = { isScreenReaderEnabled: false };
const context = createContext(OFF);

/**
 * Ink provides a new object on every `rerender`, which would make every Box and Text render again after
 * each key. This provider passes on one of two fixed objects instead.
 */
function Provider({ value, children }: ProviderProps): ReactElement {
  return createElement(context, { value: value.isScreenReaderEnabled ? ON : OFF }, children);
}

export const accessibilityContext = Object.assign(context, { Provider });
