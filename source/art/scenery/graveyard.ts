import type { Scenery } from '../../engine/view.ts';

/** Stones and railings in the mist, under a dead tree and a violet sky. */
export const GRAVEYARD_SCENERY: Scenery = {
  colours: {
    k: 16,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    f: 237,
    g: 238,
    P: 53, // sky
    Q: 96, // lit cloud
    M: 225, // moon
    O: 182, // moon in shade and stars
    V: 60, // path in shade
    W: 103, // moonlit path
  },
  backdrop: [
    'PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPPPPPPkPPPPPPPPPPOPPPPPPPPPPPPPPPPPPPPPPPPPOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPkPPPPkPPPPkPPPPPPPPPPPPPPOPPPPPPPMMMPPPPPPPPPPPPPPPPPOPPPPPPPPPPPPPPPPPOPP',
    'PPPPPPkPPPkPPPPPkPPPkPPPPPPPPPPPPPPPPPMMOPPPPPPPPPPPPPbPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPPkPPkPPPPkPPPkPPPPPPPPPPPPPPPPPMMOPPPQQQQPPPPPPbbbPPPPPPPPPPQQQQQQPPPPPPPP',
    'PPPPkPPkkPkPPPkkkkkPPPPPPQQQQQPPPPPPPMMOPPQQQQQQQQQPPPbPPPPPPPPQQQQQQQQQQQQQPPPP',
    'PPPPPkPPkkkPPkkPPPPkPPQQQQQQQQQQQQPPPMMMOPPOPPPPPPPPPPbPPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPkPPkkPkkPPPPPPkPPPPPPPPPPPPPPPPPMMMMMPPPPPPPPPPbbbPPPPPPPPPPPPPPPPPPPPPPPP',
    'PPPPPPkkkPkkkPPPPPPPPPPPPPPPPPPPPPPPPPPMMMPPPPPPPPPPPbbbPbbbbPPPPPPPPPPPPPPPPPPP',
    'PPbPPPPPkkkkkPPPkkPPPPPPPPPPbPPPPPPPPPPPPPPPPPPPPPPPPbObbbbbbbPPPPPPPPPPPbPPPPPP',
    'PbbbPPPPPPkkkPPkkPkkPPPPPPPbbbPPPPPPPPPPPPPPPPPPPPPPPbbbbbbbbbbPPPbbPPPPbbbPPPPP',
    'PPbPPPPPPPkkkkkkPPPPPPPPPPPPbPPPPbbPPPPPPPPPPbbPPPbbbbbbbbbbbbbbbbbbPPPPPbPPPPPP',
    'bbbbbbbPPPkkkkPPPPPPPPPbbbbbbbbbbbbbPPPPPPPPPbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',
    'bbbbbbbbbbkkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbffbbbbbbbbbbbbbbbbbbbbbbbbb',
    'kbbkbbbbbkkkkbbbbbbbbkbbkbbkbbkbbefbkbbkbbkbbkbbkbbffeeffbbbkbbkbbkbbkbbkbbefbkb',
    'kbbkbbbbbkkkkbbbbbbbbkbbkbbkbbkbbefbkbbkbbkbbkbbkffeeeeeeffbkbbkbbkbbkbbkbbefbkb',
    'kkkkkbbbbkkkkbbbbbbbkkkeffkkkkkeeefffkkkkkkkkkkkffffffffffffkkkkeffkkkkkkeeefffk',
    'kbbkbbbbbkkkkbbbbbbbbkeeeefkcckddeeeebbkbbkbbkbbkccccccccccckcceeeefckbbkddeeeeb',
    'kcckccbbbkkkkkbbbbccckecccekcckcceeckcckbbffbkbbkeddkkkkddeckcceccceckcckcceeckc',
    'kefkcccccckkkkccccccckeeeeekcckcceeckcckceeefkcckedkkkkkkdeckcceeeeeckcckcceeckc',
    'eeefccccddkkkkdddddddkecceekcckccdeckcckceceekddkedkkkkkkdeckccecceeckcckccdeckc',
    'eccedddddkkkfffffffddkeeeeekddkdddedkddkeeceekddkedkkkkkkdedkddeeeeedkddkdddedkd',
    'eeeedeeeeeeeeekddddddkdeeeekddkddeefeeeeeeeedkddkedkkkfffffffffdeeeedkddkddeefkd',
    'deeeddkkkeeeeeeeeeeeeeeeeeeeeeeedeeefddkdeeffffffffffeeeeeeekdddeeeeeeeeeedeeefd',
  ],
  ground: [
    'VVWWWWWWWWWWWWVVVVWWWWWWWWWWWWVVVWWWWWWWWWWWWWWVVVWWWWWWWWWWWWVVVVWWWWWWWWWWWWVV',
    'gggVVVVVVVggggggggggVVVVgggggggggVVVVVVVVVVVVVVVVVVgggggggggVVVVVgggggggVVVggggg',
    'ffffffffffffggggggffffffffggggffffffffVVVVVVVfffffffffgggggfffffffffgggggggfffff',
    'ddddfffffdddddddddddddddddddddfffffffdddddddddddddddddddddffffdddddddddddddddddd',
  ],
  sketch: '_+_._/^\\_..',
};
