import type { Art } from '../../engine/view.ts';

export const IRON_BRACERS_ART: Art = {
  pixels: [
    '.llsss....llsss.',
    'ldddddd..ldddddd',
    'llllssd..llllssd',
    'lwlsssd..lwlsssd',
    'ntnynNN..ntnynNN',
    'lllsssd..lllsssd',
    '.llssd....llssd.',
    '.llssd....llssd.',
    '.tnynN....tnynN.',
    '.llssd....llssd.',
    '.llssd....llssd.',
    '.sdddd....sdddd.',
  ],
  sketch: [
    ' .----.  .----. ',
    " |'--'|  |'--'| ",
    ' |=o==|  |==o=| ',
    ' \\    /  \\    / ',
    '  |=o|    |o=|  ',
    "  '--'    '--'  ",
  ],
};

export const LUCKY_PENNY_ART: Art = {
  pixels: [
    '......tttt....y.',
    '....ttffffnn.yyy',
    '...tffttttttn.y.',
    '...tftggtggtn...',
    '..tfttgGtgGttN..',
    '..tfttttGttttN..',
    '..tfttggtggtnN..',
    '..ttttgGtgGtnN..',
    '.y.nttttGttnN...',
    '...nntttGnnnN...',
    '....nnnnnnNN....',
    '......NNNN......',
  ],
  sketch: [
    "    .-''''-.  * ",
    "  .'  _  _  '.  ",
    '  |  (_\\/_)  |  ',
    '  |  (_/\\_)  |  ',
    "  '.    )   .'  ",
    " *  '-....-'    ",
  ],
};

export const RING_OF_STRENGTH_ART: Art = {
  pixels: [
    '.....yyyyyY.....',
    '....yrwrrrRY....',
    '....yrrrrRRY....',
    '...yyyRRRRYYn...',
    '..yyyyYYYYYYYn..',
    '..yyYn....yYYn..',
    '..yyn......yYn..',
    '..yYn......yYn..',
    '..yYn......yYn..',
    '..yYYn....yyYn..',
    '...YYYyyyyyYn...',
    '.....nnnnnn.....',
  ],
  sketch: [
    '     .====.     ',
    '    _|<##>|_    ',
    "  .' '====' '.  ",
    '  |  /    \\  |  ',
    '  |  \\____/  |  ',
    "   '-.____.-'   ",
  ],
};

export const GLASS_DAGGER_ART: Art = {
  pixels: [
    '..c..........ccu',
    '.ccc.......cccu.',
    '..c.......cwcuU.',
    '.........cwcuU..',
    '........cwcuU...',
    '....p..cwcuU....',
    '....ppccuuU...c.',
    '.....ppuuU......',
    '....vvpPP.......',
    '...vvd.PPP......',
    '.ccvd...........',
    '.cuU............',
  ],
  sketch: [
    '   *      _.-/  ',
    "        .'/ /   ",
    "    \\ .'/ .'  * ",
    "     \\/ .'      ",
    "    //\\'        ",
    "  <>'  \\        ",
  ],
};

export const DUELISTS_GLOVE_ART: Art = {
  pixels: [
    '......bB.bB.....',
    '...bB.bB.bB.....',
    '...bB.bB.bB.bB..',
    '...bB.bB.bB.bB..',
    '...bbbbbbbbbbB..',
    'bB.bbBbbBbbBbB..',
    'bbbbbBbbBbbBB...',
    '.BbbbbbbbbbBB...',
    '...BbbbbbbBB....',
    '....yyyyyYY.....',
    '...rrrrrrrRR....',
    '..rrryrrrRRRR...',
  ],
  sketch: [
    '     _.-.-._    ',
    '    | | | | |   ',
    "  _ | ' ' ' |   ",
    '  \\\\| | | | |   ',
    '   \\_______/    ',
    '   /~~~o~~~~\\   ',
  ],
};

export const TWIN_COINS_ART: Art = {
  pixels: [
    '..yyyy..........',
    '.ywyyyY.........',
    'yyynnyyY........',
    'yynyynYY........',
    'yynyynYn..yyyy..',
    'yyynnyYn.ywyyyY.',
    '.yYYYYn.yyynnyyY',
    '..nnnn..yynyynYY',
    '........yynyynYn',
    '........yyynnyYn',
    '.........yYYYYn.',
    '..........nnnn..',
  ],
  sketch: [
    '  .---.         ',
    ' / .-. \\        ',
    "|  '$' .---.    ",
    ' \\    / .-. \\   ',
    "  '--|  '$'  |  ",
    "      '.___.'   ",
  ],
};

export const SPIRAL_STAIR_ART: Art = {
  pixels: [
    '.......tN...lll.',
    '.......tN.lllsd.',
    '.......tNllsdd..',
    '.....lltNsdd....',
    '...lllstN.......',
    '.lllsddtN.......',
    '.ssd...tN.......',
    '.sslll.tN.......',
    '..ddslllN.......',
    '....ddsllll.....',
    '.......ddsllll..',
    '.......tNddsllll',
  ],
  sketch: [
    '       ||__--.  ',
    "   .--_||--'    ",
    '  [__  ||       ',
    '    [__||_      ',
    '       |[___    ',
    '     __||__[__] ',
  ],
};

export const LOADED_DIE_ART: Art = {
  pixels: [
    '....rrrrrrrrrrr.',
    '...rfffffffffrR.',
    '..rrrrrrrrrrrRR.',
    '..rrwwrrrwwrrRR.',
    '..rrwwrrrwwrrRR.',
    '..rrrrrrrrrrrRR.',
    '..rrwwrrrwwrrRR.',
    '..rrwwrrrwwrrRR.',
    '..rrrrrrrrrrrRR.',
    '..rrwwrrrwwrrRR.',
    '..rrwwrrrwwrrR..',
    '..RRRRRRRRRRR...',
  ],
  sketch: [
    '    .--------.  ',
    '   /________/|  ',
    '   | O    O ||  ',
    '   | O    O ||  ',
    '   | O    O |/  ',
    "   '--####--'   ",
  ],
};

export const BONE_DICE_ART: Art = {
  pixels: [
    '.bbbbbB..bbbbbB.',
    'bkbbbkB..bbbbkbB',
    'bbbbbbB..bbbbbbB',
    'bbbkbbB..bbbkbbB',
    'bbbbbbB..bbbbbbB',
    'bkbbbkB..bbkbbbB',
    '.BBBBBB..BBBBBB.',
    '................',
    '.bb..........bb.',
    '.bbbbbbbbbbbbbB.',
    '.bbBBBBBBBBBBbB.',
    '.BB..........BB.',
  ],
  sketch: [
    ' .-----..-----. ',
    ' |o   o||    o| ',
    ' |o   o||o    | ',
    " '-----''-----' ",
    "  (''------'')  ",
    '  (,,------,,)  ',
  ],
};

export const ODD_SOCK_ART: Art = {
  pixels: [
    '.......bbbbbB...',
    '.......bBbBbB...',
    '.......rrrrrR...',
    '.......bbbbbB...',
    '.......rrrrrR...',
    '.......bbbbbB...',
    '.......rrrrrR...',
    '......bbbbbuuU..',
    '..uubrrbbrruuU..',
    '.uuubrrbbrrUUU..',
    '.uuUbrRbBRRUU...',
    '..UUBRRBB.......',
  ],
  sketch: [
    '        ||||||  ',
    '        |====|  ',
    '        |====|  ',
    "    __.-'====|  ",
    "  .' ) # // (|  ",
    "  '--'------'   ",
  ],
};
