import { ESC } from '../cells.ts';
import { remembering } from '../remembering.ts';

const NOT_A_STYLE = new RegExp(`${ESC}(?!\\[[\\d;]*m)|[\\x80-\\x9f]`, 'g');

/** Disarms every escape code but those that set a style. */
export default remembering((text): string => text.replace(NOT_A_STYLE, ''));
