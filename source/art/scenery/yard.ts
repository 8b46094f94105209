import type { Scenery } from '../../engine/view.ts';

/** A training yard at dusk: a fence, targets and a line of pennants. */
export const YARD_SCENERY: Scenery = {
  colours: {
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    f: 237,
    P: 53, // high sky
    Q: 89, // dusk
    S: 131, // low sky
    T: 173, // afterglow
    R: 52, // dark red
    Y: 221, // gold pennant and star
    B: 74, // blue pennant
    W: 224, // white pennant
    O: 58, // straw
    G: 137, // sand
    H: 95, // trodden sand
  },
  backdrop: [
    'PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPPPYPPPPPPPPWPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPYPPPPPPPPPPPPPPPPPWPPPPPPPPPPPPP',
    'PPPPPPaaaaaPPPPPPPPPPPQQQQQQQQQQQQQQQQQQPPPPPPaaaaaPPPPPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPaaaaPPaPPaaaaQQQQQQQQQQQQQQQQQQQQQQQQQQQaaaaQQaQQaaaaQPPPPPPPbPPPPPPPPPQQQQQQQ',
    'aaBBQQQQaQQYYYQaaaaaaQQQQQQQQQQQQQQQaaaaaaBBBQQQaQQYYYQaaaaaaaabaaaaaaaaaaaaaaaa',
    'QQBQQQQQaQQQYQQQQBBBQaaaaaaaaaaaaaaaWWWSSQQBQQQQaQQQYQQQBBBQQQbbbQQQQQQQQQQWWWQQ',
    'QQQQQQQQaQQQQQQQSSBSSSSWWWSSSBBBSSSSSWSSSSSSSSSSaSSSSSSSSBQQQbbbbbQQQQQQQQQQWQQQ',
    'SSSSSSSSaSSSSSSSSSSSSSSSWSSSSSBSSSSSSSSSSSSSQQQQaQQQQSSSSSSSSSbYbSSSbSbSbSSSSSSS',
    'SSSSSSSSaSSSSSTTTTTTTTTTTTTTTTTTYYYTTTTTTTTTTTTTaTTTTTTTTTTTSSbbbSSSbbbbbSSSSSSS',
    'TTTTTTTRaRRRRRRRRRTTTTTTTTTTTTYYYYYYYTTTTTTTTTTTaTTRRRRRRRRRRRbbbbSbSbYbSSSSTTTT',
    'RRRRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRRbbbbbbbbbbRRRRRRRR',
    'RRRRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRbbbbbbbbbbbbRRRRRRR',
    'bbbbbbbReRRRRRRRRRRRRRRbbbbbbbbbbbbbbbbRRRRRRRRReRRRRRRbbbbbbbbbbbbbbbbbbbbbbbbb',
    'bbbbbbbbebbbbbbbbbbbbRRRRRbbbbbbbbbbbbbOObbbbbbbebbbbbbbbRRRRRbbbbbbbbbbbbbbbbbb',
    'bcbbbcbbebbbbcbbbcbbRReeeRRbbbbbbcbbbcOOOObbbcbbebbbbcbbRReeeRRbbcbbbbbfbcfbbfbb',
    'cccbcccbecbbcccbcccRReeeeeRRbcbbcccbcccOOccbcccbecbbcccRReeeeeRRcccbbcbfccfbcfcb',
    'cccbcccbeccbcccbcccReeRRReeRcccbcccbeeOOOOeecccbeccbcccReeRRReeRcccbccceccebcecb',
    'ddddddddeddddddddddReeRRReeRddddddddddOOOOddddddeddddddReeRRReeRddddddRRRRRRRRRd',
    'cccbcccbeccbcccbcccReeRRReeRcccbcccbccRRRRcbcccbeccbcccReeRRReeRcccbccceccebcecb',
    'cccbcccbeccbcccbcccRReeeeeRRcccbcccbccOOOOcbcccbeccbcccRReeeeeRRcccbccceccebcecb',
    'cccbcccbeccbcccbcccbRReeeRRbcccbcccbccceeccbcccbeccbcccbRReeeRRbcccbccceccebcecb',
    'ddddddddeddddddddddddRRRRRdddddddddddddeedddddddeddddddddRRRRRddddddddRRRRRRRRRd',
    'cccbcccbeccbcccbcccbcecdcecbcccbcccbccceeccbcccbeccbcccbcecdcecbcccbccRbcccbccRb',
    'cccbcccbeccbcccbcccbeccdccebcccbcccbcceeeecbcccbeccbcccbeccdccebcccbccRbcccbccRb',
  ],
  ground: [
    'GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG',
    'HHHHGGGGGGGHHHHHHHHHHHHHGGGGGGGGGGGGGGGGGHHHHHHHHHHHHHGGGGGHHHHHHHHHGGGGGGGGHHHH',
    'HHHHHHHHHHHHHffffHHHHHHHHHHHHGGGGGGGHHHHHHHHHHfffffHHHHHHHHHHHHffHHHHHHHHHHHHHHH',
    'ffHHHHHHffffffffffffffffHHHHHHHHHHHHHHHffffffffffffffffHHHHfffffffffffHHHHHfffff',
  ],
  sketch: '-|--|-.(*).',
};
