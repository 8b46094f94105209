import type { Scenery } from '../../engine/view.ts';

/** Pittsburgh at night: a gothic tower, the skyline and a yellow bridge over the river. */
export const CITY_SCENERY: Scenery = {
  colours: {
    k: 16,
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    f: 237,
    g: 238,
    i: 240,
    j: 242,
    N: 17, // sky and river
    Y: 220, // bridge lights
    Z: 178, // bridge
    X: 136, // bridge in shade
    O: 58, // dim yellow
    W: 222, // lit windows
    R: 196, // beacon
    S: 146, // stars
  },
  backdrop: [
    'kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk',
    'kkkkkkkkekekkkkkkkkkSkkkkkkkkkkkkkkkkkkkkkNNNNNNNNNNNNkkkkkkkkkkkkkkkkkkkkkkSkkk',
    'kkkkkkNNeefNNNNNNNkkkkkkkkkkkkkkkkkkkkNNNNNNNNNNNNNNNNNSNNNNkkkkkkkkkRkkkkkkkkkk',
    'NNNNNNNeeWefNNNNNNNNNNNYYkkkkkkkNSNNNNNNNNNNNNNNYYNNNNNNNdNNdNNdNNNNNcNNNNNNNNNN',
    'NNSNNNNedWdfNNNNNNNNNNNYZNNNNNNNNNNNNNNNNNNNNNNNYZNNNNNNNdNdddNdNNcccccccNNNNNNN',
    'NNNNNNNededfNNNNNNNNNNNYZNNNNNNNNNNNNWNNNNNNNNNNYZNNNNNNNdddddddNNcWWcccbNNNNNNN',
    'NNNNNNeeeeeffNNNNNNNNNZYZZNNNNNNNNNNcccNNNNNNNNZYZZNNNNNNdWdcdcdNNccccccbNNNNNNN',
    'NNNNNNeWeWedfNNNNNNNNZNYZNZNNNNNNNNcccccNNNNNNZNYZNZNNNNNdcdcdWdNNcccWWcbNNNNNNN',
    'NNNNNNedeWeWfNNNNNNNNONXXNNXNNNNNNNcWcccNNNNNXNNXXNOXNNNNdcdWdcdNNccccccbNNNNNNN',
    'NNNNNeeWededffNNNNNNXONXXNNOXbbbNNNcccWcNNNNXONNXXNONXNNNdcdcdcdNNcWccccbNbbbbbN',
    'NNNNNeededeOefNNNbbObdNOONNdbObbNNNcccccNNNObdbNOONdNNONNcbcbcbcNNccccccbNbbbbbN',
    'bbbbNdbdbdbdbdNNNbbObdNOONNdbOOONbbcccccNOObbdbNOONdNNdONcbcbcbcNNccccccbNbbObbN',
    'bbbbNdbdbdbdOdNNNbObbdbOObbdbbdbOObccccOONdbbdbNOONdbbdbOcbcbcbcNNccOOccbNbbbbbN',
    'bObbdddddddddddNNOdbbdbOObbdbbdbNdOOOOOdNNdbbdbNOONdbbdbbObcOcbcNNccccccbNbbbbbN',
    'bbbbddOdbdbdbddbObdbbdbOObbdbbdbbdbcdccdbbdbbdbbOObdbbdbbdOcbcbcbbccccccbbbbbbbb',
    'bbbbddbdbdbdbddObbdbbdbOObbdbbdbbdbcdccdbbdbbdbbOObdbbdbbdbOOcbcbbccccOcbbbbbbbb',
    'bbbddddddddddOOdbbdbbdbOObbdbbdbbdbcdccdbbdbbdbbOObdbbdbbdbcdOOcbbccccccbbbbbbbb',
    'bbbdbdbddbddOdbdbbdbbdbOObbdbbdbbdbcdccdbbdbbdbbOObdbbdbbdbcdcbObbccccccbbbbbbbb',
    'OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO',
    'kkkkkkkkkkkkkkkkkkkkkkeeeekkkkkkkkkkkkkkkkkkkkkeeeekkkkkkkkkkkkkkkkkkkkkkkkkkkkk',
    'aaaaaaaaaaaaaaaaaaaaaaeeeeaaaaaaaaaaaaaaaaaaaaaeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',
    'NNNNNNNNNNNNNNaaaaaaaaeeeeaaNNNNNNNNNNNNNNNaaaaeeeeaaaaaNNNNNNNNNNNNNNNNNNaaaaaa',
    'aaaaaaaaaaaaaaaaaaaaaaOOOOaaaaaaaaaaaaaaaaaaaaaOOOOaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',
    'aaaaaaaaNNNNNNNNNNNNaaaaaaaaaaaaaNNNNNNNNNNNNaaaaaaaaaaaaaaaaaNNNNNNNNNNNNNNaaaa',
  ],
  ground: [
    'ijjjjjjjjjijjjjjjjjjijjjjjjjjjijjjjjjjjjijjjjjjjjjijjjjjjjjjijjjjjjjjjijjjjjjjjj',
    'gggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggg',
    'ggZZZZZgggggZZZZZgggggZZZZZgggggZZZZZgggggZZZZZgggggZZZZZgggggZZZZZgggggZZZZZggg',
    'ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff',
  ],
  sketch: '__==__--__|',
};
