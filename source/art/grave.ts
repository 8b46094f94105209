import type { Art } from '../engine/view.ts';

/** Stands on the stage in the hero's place after a death. */
export const GRAVE_ART: Art = {
  pixels: [
    '....yY..........',
    '....nN..........',
    '....nN..........',
    '.yyyyYYY...rrr..',
    '....ls....rRRrr.',
    '....ls...slls.R.',
    '....ls..slwlls..',
    '....ls..skkkks..',
    '...tlsn.slklsd..',
    '..ttnnnnslklsd..',
    '.tnnnNnnnNNNNN..',
    'nnNnnnnNnnnNnNN.',
  ],
  sketch: [
    '    o           ',
    '  ==+==~        ',
    '    |   .--.    ',
    '    |   |==|    ',
    '  .-|---|__|.   ',
    ' /_._:__._:__\\  ',
  ],
};
