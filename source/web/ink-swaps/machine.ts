// Stand-ins for the parts of Node that Ink uses in the web page. Only Ink and ink-select-input import this file.

export { dequal as isDeepStrictEqual } from 'dequal';

const nothing = (): void => {};

/** Stands in for `node:process`. A page has no environment variables and no exit event. */
export default { env: {}, once: nothing, off: nothing };

/** Ink uses this class only in an `instanceof` test, which is always false in a page. */
export class Stream {}

/** Keys reach Ink as strings in a page, so nothing is a Buffer. */
export const Buffer = {
  isBuffer: (): boolean => false,
  from(): never {
    throw new Error('Buffer.from is not in the web page');
  },
};
