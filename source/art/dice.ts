import type { Art } from '../engine/view.ts';

export const DIE_ONE_ART: Art = {
  pixels: [
    '...ssssssssss...',
    '..swwwwwwwwwls..',
    '..swwwwwwwwwls..',
    '..swwwwwwwwwls..',
    '..swwwwrrwwwls..',
    '..swwwrrrrwwls..',
    '..swwwrrrRwwls..',
    '..swwwwRRwwwls..',
    '..swwwwwwwwwls..',
    '..swwwwwwwwwls..',
    '..slllllllllls..',
    '...dddddddddd...',
  ],
  sketch: [
    '  .---------.   ',
    '  |         |   ',
    '  |    _    |   ',
    '  |   (_)   |   ',
    '  |         |   ',
    "  '---------'   ",
  ],
};

export const DIE_SIX_ART: Art = {
  pixels: [
    '...ssssssssss...',
    '..swwwwwwwwwls..',
    '..swkkwwwwkkls..',
    '..swkkwwwwkkls..',
    '..swwwwwwwwwls..',
    '..swkkwwwwkkls..',
    '..swkkwwwwkkls..',
    '..swwwwwwwwwls..',
    '..swkkwwwwkkls..',
    '..swkkwwwwkkls..',
    '..slllllllllls..',
    '...dddddddddd...',
  ],
  sketch: [
    '   _________    ',
    '  |         |   ',
    '  |  O   O  |   ',
    '  |  O   O  |   ',
    '  |  O   O  |   ',
    '  |_________|   ',
  ],
};

export const PAIR_ART: Art = {
  pixels: [
    '..........YYYY..',
    '.sssss..........',
    'swwwwws...YYYY..',
    'swrwwws.........',
    'swwwwws.........',
    'swwwrws..sssss..',
    'swwwwws.swwwwws.',
    '.ddddd..swrwwws.',
    '........swwwwws.',
    '........swwwrws.',
    '........swwwwws.',
    '.........ddddd..',
  ],
  sketch: [
    '                ',
    '.-----.  .-----.',
    '|o    |__|o    |',
    '|    o|--|    o|',
    "'-----'  '-----'",
    '                ',
  ],
};

export const RISING_ART: Art = {
  pixels: [
    '..gggg.....sssss',
    '...ggg.....skwws',
    '..gggg.....swkws',
    '.gg..gsssssswwks',
    'gg....skwwssssss',
    '......swwws.....',
    '.sssssswwks.....',
    '.swwwssssss.....',
    '.swkws..........',
    '.swwws..........',
    '.sssss..........',
    '................',
  ],
  sketch: [
    '           .---.',
    "      .---.|'o.|",
    " .---.|' .|'---'",
    " | o |'---'     ",
    " '---'          ",
    '                ',
  ],
};

export const FLIP_ART: Art = {
  pixels: [
    '....uuuuuu......',
    '..uuccccccuu....',
    '.ucc......ccu...',
    'uc..........cu..',
    'uc.sssssss.ucccu',
    'u..skwwwks..ucu.',
    'u..swwwwws...u..',
    '...swwkwws......',
    '...swwwwws......',
    '...skwwwks......',
    '...ddddddd......',
    '................',
  ],
  sketch: [
    '    .-----.     ',
    "  .'       `.   ",
    ' /  .-----. _\\| ',
    ' |  |o   o|     ',
    '    |o   o|     ',
    "    '-----'     ",
  ],
};

export const THROWN_DIE_ART: Art = {
  pixels: [
    '..........s.....',
    '.........sws....',
    '....ooo.swwws...',
    '.......swwkwws..',
    '.yyyy.swwwwwwws.',
    '.....swkwwwwwkld',
    '..oo..swwwwwwld.',
    '.......swwkwld..',
    'ooo.yy..swwld...',
    '.........sld....',
    '....ooo...d.....',
    '................',
  ],
  sketch: [
    '          /\\    ',
    '   -- -  /o \\   ',
    ' --- -- /    \\  ',
    '  - --- \\  o /  ',
    ' -- -    \\  /   ',
    '          \\/    ',
  ],
};
