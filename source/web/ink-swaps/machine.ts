// All that Ink asks of Node when it is given its streams. Nothing of the game's own imports this.

export { dequal as isDeepStrictEqual } from 'dequal';

const nothing = (): void => {};

/** `node:process`: there is no environment, and no exit to hear of. */
export default { env: {}, once: nothing, off: nothing };

/** Ink only asks whether a thing is one of these, and here nothing is. */
export class Stream {}
export const Buffer = { isBuffer: (): boolean => false };
