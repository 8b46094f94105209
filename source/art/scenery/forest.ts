import type { Scenery } from '../../engine/view.ts';

/** A night wood: the moon in a gap of the canopy, over firs and old trunks. */
export const FOREST_SCENERY: Scenery = {
  colours: {
    a: 232,
    b: 233,
    c: 234,
    d: 235,
    e: 236,
    N: 17, // night sky
    H: 18, // moonlight
    M: 230, // moon
    O: 187, // moon in shade
    S: 110, // stars
    L: 22, // leaves and grass
    V: 28, // lit leaves
    G: 65, // moonlit grass
    F: 149, // fireflies
  },
  backdrop: [
    'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa',
    'aaaaLLLaaaaaLLVVaaaaaaaaaaaaaHHHHHHaaaaaVVVaaaaaaaaaaaLLLaaaaaaaaaaaaaaVVVLaaaaa',
    'aaaLLLLLLaLLLLLLVVaaVVVaaaaHHHHHHHHHHaaVLLLLLaaVVVLaaLLLLLLaaaaaaaaaaLLLLLLLLaaa',
    'aaLLLaLLaLLLLLLLLLLLLLLVVHHHHHMMMHHHHHLLLNLLaVVLLLLLLLLaLLaVVVLaaaaaLLLLLLLLLLLa',
    'LVVVaaaaaLaLLLaLLLLLLNLLHHHHHMMMMOHHHHHLNNNNLLLLLLLLLLLaaLLLLLLLLaaaLaLLLaLLLaLa',
    'LLLLLLaaaaeaLaaaLaNLNNNNHHHHMMOMMMOHHHHNNSNNLNLLLaLLLaLaLLLLLLLLLLLaLLLLaaaLaaLL',
    'LLLLLLLLadeNVVVeccNNNSNHHHHHMMMMMMOHHHHHNNNNNNcLdddLdddaLaLLLaLLLNLLLLLLLddeaLLL',
    'LLaLLLaLdddLLLLLLcNNNcNNHHHHMMMMOOOHHHHNNNNNNNccNcdddddeNNNLccNLNNLLLdLLddeNNLaL',
    'LNNNLcdcddLLLNLLccNNcNNNHHHHHOMMOOHHHHHNNNNcSNccNNcddddeNNNNccNNcNNLcddddeNNFccN',
    'NbNNNcdcdddLNNFNccScNNNNHHHHHHOOOHHHHHHNNNbNcNccNNNcdddeNFNNccNcNNNNcddeNNNNNccN',
    'NbNNNcdcddeNNNNbcccNNNNNNHHHHHHHHHHHHHNNNNbNcNccNNNcdddeNNNbccNcNNNNcddeNNNNNccN',
    'bbbNNcdcddeNNNNbccNNNNbNNNNHHHHHHHHHNNNNNbbbNcccNNNcdcdeNNNbcccNNNNNcddeNNNNbccN',
    'bbbNNcddddeNNNbbccNNNNbNNNNNNHHHHHNNbNNNNbbbNNccbNNcdcdeNNbbccNNNbNNcddeNNNNbccN',
    'bbbbNcddedeNNNbbccNNNbbbNNNNNbNNNNNNbNNNbbbbbNccbNNcdcdeNNbbccNNNbNNcddeNNNbbccb',
    'bbbNNcdeaeeNNbbbccNNNbbbNNNNNbNNNNNbbbNNNbbbNNccbbNcdcdeNbbbccNNbbbNccdeNNNbbccN',
    'bbbbNcdeaeeNNNbbccNNbbbbbNNNbbbNNNNbbbNNbbbbbNccbbNcdcdeNNbbccNNbbbNccdeNNbbbccb',
    'bbbbbcddedeNNbbbccNNNbbbNNNNbbbNNNbbbbbbbbbbbbccbbbcdddeNbbbccNbbbbbccdeNNNbbccb',
    'bbbbNcddddeNbbbbccbNbbbbbNNbbbbbNNNbbbNNbbbbbNccbbNcdddebbbbccbNbbbNccdeNNbbbccb',
    'bbbbbcddddLNNbbbccNbbbbbbbNNbbbNNNbbbbbbbbbbbbccbbbccddeNbbbccNbbbbbccdeNbbbbccb',
    'bbbbbcddcdLNbbbbccbNbbbbbNNbbbbbNbbbbbbbbbbbbbccbbbccddLbbbbccbbbbbbcddeNNbbbccb',
    'ccbbbcddcLLbbbbbccbbbbbbbbbbbbbbbbbbbbbbbbbbbbccbbbccdLLbbbbccbbbbbbcddebbbbbccc',
    'cccbccddcdLLbbbbccbcccccccbbbbbbbbbbcccccccbbbccbbcccddLLbcccccccbbccdddebbbcccc',
    'cLcLcdddcddLLbbbcccLcLcccccccccccccLcLcccccLcLccbbcdddddLLcccccLcLbcddddeeLccccc',
    'ccLcddddddddeebbbcccLcccccccccccccccLcccccccLcbbbcdddddddeecccccLccddddddeLbLccc',
  ],
  ground: [
    'GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG',
    'LLGGGGGLLLLLLLGGLLLLLLGGGGGGGGGGGGGGGLLLLLLGGGLLLLLLLLGGGGGGLLLLLLLLLGGGLLLLLLLL',
    'LLLLLLLLdddddLLLLLddLLLLLLGGGGGGLLLLLLLddddLLLLLLdddLLLLLLLLLLddddddLLLLLLLdddLL',
    'dddLLdddddddddddddddddddLLLLLLLLLddddddddddddddddddddddLLLdddddddddddddLdddddddd',
  ],
  sketch: ',.\\|/..,"_.',
};
