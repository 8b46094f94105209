import type { Scenery } from '../../engine/view.ts';

/** A gallery of the mine: props, lanterns and crystal veins, with rails along the floor. */
export const MINE_SCENERY: Scenery = {
  colours: {
    k: 16,
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    f: 237,
    i: 240,
    j: 242,
    O: 58, // timber in shade
    T: 94, // timber and sleepers
    U: 130, // lit timber
    L: 214, // lantern
    F: 229, // flame
    C: 23, // deep crystal
    D: 37, // crystal
    E: 123, // glint
    R: 246, // rail
  },
  backdrop: [
    'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',
    'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',
    'TTTTTTTTTTTUUUUUUUUUTTTTTTTTTTUUUUUUUUUTTTTTTTTTTTTTUUUUTTTTTTTOaaOTTTTTTTTTTTTT',
    'OOTTTTTfTTTTTTTTTTTTTOOOOOOOTTTTTTTTTTTTTTfTTTTOOOOOTTTTTTOOOOaaaaaOOOTTTTOOOOOO',
    'ccTTccTTObcTTddiddccccccccccccccddiddTTccTTObaTTcccccccccccccccaaaccccccccaccccc',
    'cccTTcTTObTTddfifdddccccccccccdddfifddTTcTTObTTccccccEccccccccccacccccEccccccccc',
    'ccccTTTTOTTddfTUTfddccccccccccddfTUTfddTTTTOTTcccccccEDcccccccccacccccDCcDcccccc',
    'cccccTTTTTddffLFLffddccccccccddffLFLffddTTTTTcccccDccDDCcdEddccccccccCDCDCcccccc',
    'ccccccTTObddffLFLffddccccccccddffLFLffddcTTObcccddDCcDDCdDCdddccccccccCCCccccccc',
    'ccccccTTObddffTUTffdddddddddcddffTUTffddcTTObccdddCDCDCCDCbbbDCCccccCCcccCdddccc',
    'ccccccfffbcddfffffddddddbdddddddfffffddccfffbcccbbbCCCCCCCcCCcccCCCCccccddCCddcc',
    'CCccccOOObcdddfffddddbbbbbbbdddddfffdddddOOObccccccCCCCCCCCccccccccccccccbbbCCCC',
    'cdCCddeeObcccddddddbbbbbbbbbbbdddddddcdddOeebdCCCCCccccccccccccccccccccccccccccc',
    'ddddddeeObccccccddbbbbbbabbbbbbddccccccbbOeebbbcccccccccdddddddccccccccccccccccc',
    'cbbbbbeeObccccccdbdddddddddddddbdccccccccOeebccccccccccdddddddddcccccccccccccccc',
    'cccccceeObcccddddbbcbaaaaaaabcbbddcccccccOeebcccccccccccbbbbbbbbbccccccccccccccc',
    'cccccceeObccddddbbbcaaaaaaaaacbbbdcccccccOeebccccccccccccdCdcddccccccccccccccccc',
    'cccccceeObcccbddbbbcaaakkkaaacbbbddccccccOeebccdddddccccddddCdddcccccccccccccccc',
    'cccccceeObccccddbbbcacccccccacbbbddccccccOeebcdddddddcffffffffffffcdddddcccCcccc',
    'ccdddceeObccccddbbbcaabkkkbaacbbbddccccccOeebccbbbbbbbcedeeeeeedecdddddddccCCccc',
    'cdddddfffbccccdbbbbcakbkkkbkacbbbbdccccccfffbCcccccccccedeeeeeedeccbbbbbbCcCCccc',
    'ccbbbbeeObccccddbbacakbkkkbkacabbddcccccdOeebCcCccccccccddddddddcccccccccCCCbcCc',
    'cccccceeObccccddbbbcakbkkkbkacbbbddccccccOeeCCbCccccccccfafccfafccccccccccCCbCCc',
    'cccccceeObccccddbbbcakbkkkbkacbbbddccccccOeeCCCdccccccccfffccfffcccccccccdCCCCdc',
  ],
  ground: [
    'RRRRRRRRRRjjjjRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRjjjjjjjjjRRRRRRRRRRRRRjjjjjjjjjjjRRR',
    'fTUTTffffTUTTffffTUTTffffTUTTffffTUTTffffTUTTffffTUTTffffTUTTffffTUTTffffTUTTfff',
    'eOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeeeeOOOOeee',
    'ddddddffdddddddddddddddddddddfffdddddddddddddddddddddffdddddddddddddddffdddddddd',
  ],
  sketch: '==#===#==#',
};
