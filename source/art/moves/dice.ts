import type { Art } from '../../engine/view.ts';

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

export const JUGGLE_ART: Art = {
  pixels: [
    '......rrrR......',
    '.....rwrrRR.....',
    '...s.rrrrRR.s...',
    '..s...RRRR...s..',
    '................',
    '.cuu........yyY.',
    'cwuuU......ywyYY',
    'uuuUU......yyyYY',
    '.UUU........YYY.',
    'f....f....f....f',
    'ffffft....tfffft',
    '.fftt......fftt.',
  ],
  sketch: [
    '       (_)      ',
    "    .'     '.   ",
    '   _         _  ',
    '  (_)       (_) ',
    '                ',
    ' \\___/     \\___/',
  ],
};

export const THROWING_AXE_ART: Art = {
  pixels: [
    '..cccc...tn..ll.',
    'ccu.....ssssllls',
    'u......dsssslwls',
    '.......tnddslwls',
    '......tn...slwls',
    '.....tn....llls.',
    '....tn....llls..',
    '...tn..........c',
    '..rR..........cu',
    '.rR..........ccu',
    '.R.......ccccuu.',
    '................',
  ],
  sketch: [
    '  .--   _/\\_/|  ',
    " '     /_    |  ",
    '       // \\  |  ',
    '      //  /_/ , ',
    '     //      /  ',
    "    //   --'    ",
  ],
};

export const MEDITATE_ART: Art = {
  pixels: [
    '...yy..NN..yy...',
    '..y...ffft...y..',
    '..y...tftt...y..',
    '......ffft......',
    '.......ft.......',
    '.....oootoo.....',
    '....ooooonon....',
    '...on.ooon.on...',
    '.fft..oonn..fft.',
    '...oooooonnnn...',
    '.oooonffftnoonn.',
    '..nnnnn..nnnnN..',
  ],
  sketch: [
    "    '  .-.  '   ",
    '   -  (-_-)  -  ',
    "      .' '.     ",
    '  o__/|   |\\__o ',
    "   .--'   '--.  ",
    '  (____>-<____) ',
  ],
};

export const LOW_BLOW_ART: Art = {
  pixels: [
    '........uuuuuU..',
    '........nnyynN..',
    '........uuuuuU..',
    '........uuU.uU..',
    '.......yuuU.uU..',
    '...fffftyo..uU..',
    'rrRfftttywyouU..',
    'rrRffffftwyouU..',
    'RRRfftttyo..uU..',
    '...tttt.yuU.uU..',
    '.......nnnN.nnN.',
    '......nnNNN.nNNN',
  ],
  sketch: [
    '        |==o==| ',
    '        |  _  | ',
    '  ____ \\| | | | ',
    '=|  _=)-* | | | ',
    '=|___) /| | | | ',
    '      (___| |__)',
  ],
};

export const DOUBLE_DOWN_ART: Art = {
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

export const CRESCENDO_ART: Art = {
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

export const ALL_IN_ART: Art = {
  pixels: [
    '.........uuuuu..',
    '........ucccccU.',
    '........UuuuuuU.',
    '..rrrr..bUUbUUB.',
    '.rrbbrr.uuuuuuU.',
    'rbrrrrbRUbUUbUU.',
    'brrwwrrBuuuuuuU.',
    'brrwwrRBbUUbUUB.',
    'rbrrrRBRuuuyyyY.',
    '.rRBBRR.UbyywyyY',
    '..RRRRyyyYnYYYYn',
    '.....YYYYn.YYYY.',
  ],
  sketch: [
    '      .--.      ',
    '      |==| .--. ',
    ' .--. |==| |==| ',
    ' |==| |==| |==| ',
    ' |==| |==| |==| ',
    " '--' '--' '--' ",
  ],
};
