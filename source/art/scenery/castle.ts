import type { Scenery } from '../../engine/view.ts';

/** The Wizard's hall: pillars, tall windows and banners, with a carpet down its length. */
export const CASTLE_SCENERY: Scenery = {
  colours: {
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    f: 237,
    g: 238,
    N: 17, // night in the glass
    B: 25, // glass
    C: 68, // moonlit glass
    M: 189, // moon
    R: 52, // red in shade
    S: 88, // banner and carpet
    T: 124, // lit carpet
    Y: 178, // gold
    Z: 136, // gold in shade
    F: 221, // flame
    O: 208, // embers
    Q: 95, // flagstones
    V: 138, // moonlit flagstones
  },
  backdrop: [
    'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',
    'eeeeffcccccccccddeeeeeeeffcccceccccddeeeeeeeffcccccccccddeeeeeeeffcccceccccddeee',
    'eeffcccZZZZZZZcccddeeeffccccceBecccccddeeeffcccZZZZZZZcccddeeeffccccceBecccccdde',
    'bbfcccccSSSSRcccccdbbbfccccceBCBecccccdbbbfcccccSSSSRcccccdbbbfccccceBCBecccccdb',
    'effcccccSSYSRcccccdeeffcccceBCbCBeccccdeeffcccccSSYSRcccccdeeffcccceBCbCBeccccde',
    'efacccccSYSYRccccccgOgaccceBBbBbBBeccccdefacccccSYSYRccccccgOgaccceBBbBbBBeccccd',
    'efacccccYSYSYcccccggFggccceBbBbBMMeccccdefacccccYSYSYcccccggFggccceBbBbBbBeccccd',
    'efaccbbbSYSYRccbbbgOFOgccbeBBBbBMCebbbbdefaccbbbSYSYRccbbbgOFOgccbeBMBbBBBebbbbd',
    'efacccccSSYSRccccccZZZaccceBBBbBBBeccccdefacccccSSYSRccccccZZZaccceBBBbBBBeccccd',
    'efacccccSSSSRccccccdZfaccceNBNbNBNeccccdefacccccSSSSRccccccdZfaccceNBNbNBNeccccd',
    'efacccccRRRRRccccccdefacccebbbbbbbeccccdefacccccRRRRRccccccdefacccebbbbbbbeccccd',
    'efabbbccRRRRRbbbcccdefabbbeNNNbNNNebcccdefabbbccRRRRRbbbcccdefabbbeNNNbNNNebcccd',
    'efacccccRRRRRccccccdefaccceNNNbNNNeccccdefacccccRRRRRccccccdefaccceNNNbNNNeccccd',
    'efacccccRRRRRccccccdefaccceNNNbNNNeccccdefacccccRRRRRccccccdefaccceNNNbNNNeccccd',
    'efacccccRRcRRccccccdefaccceNNNbNNNeccccdefacccccRRcRRccccccdefaccceNNNbNNNeccccd',
    'efaccbbbRbbcRccbbbbdefaccbebbbbbbbebbbbdefaccbbbRbbcRccbbbbdefaccbebbbbbbbebbbbd',
    'efaccccccccccccccccdefaccceNNNbNNNeccccdefaccccccccccccccccdefaccceNNNbNNNeccccd',
    'efaccccccccccccccccdefaccceNNNbNNNeccccdefaccccccccccccccccdefaccceNNNbNNNeccccd',
    'efaccccccccccccccccdefaccceNNNbNNNeccccdefaccccccccccccccccdefaccceNNNbNNNeccccd',
    'efabbbccccbbbbbbcccdefabbeeeeeeeeeeecccdefabbbccccbbbbbbcccdefabbeeeeeeeeeeecccd',
    'efaccccccccccccccccdefaccccccccccccccccdefaccccccccccccccccdefaccccccccccccccccd',
    'effddddddddddddddddeeffddddddddddddddddeeffddddddddddddddddeeffdddddddddddddddde',
    'eefbbbbbbbbbbbbbbbdeeefbbbbbbbbbbbbbbbdeeefbbbbbbbbbbbbbbbdeeefbbbbbbbbbbbbbbbde',
    'eeebbbbbbbbbbbbbbbddeeebbbbbbbbbbbbbbbddeeebbbbbbbbbbbbbbbddeeebbbbbbbbbbbbbbbdd',
  ],
  ground: [
    'QQQQQQQQQQQQQQQQQQQQQQQQQVVVVVVVVVVVQQQQQQQQQQQQQQQQQQQQQQQQQQQQQVVVVVVVVVVVQQQQ',
    'SSSSSSSSSSSSSSSSSSSSSSSSTTTTTTTTTTTSSSSSSSSSSSSSSSSSSSSSSSSSSSSSTTTTTTTTTTTSSSSS',
    'SSSSYYSSSSSSSSYYSSSSSSSTYYTTTTTTTTYYSSSSSSSSYYSSSSSSSSYYSSSSSSSTYYTTTTTTTTYYSSSS',
    'RZZZZZZRRRRZZZZZZRRRRZZZZZZRRRRZZZZZZRRRRZZZZZZRRRRZZZZZZRRRRZZZZZZRRRRZZZZZZRRR',
  ],
  sketch: '=<>==][==',
};
