import type { Art } from '../../engine/view.ts';

export const JAB_ART: Art = {
  pixels: [
    '................',
    '.......ffffft..y',
    'ccc...fffffffn.y',
    '.....ffffnnnnn..',
    'ffuUfffffnfffft.',
    'ffuUfffffnnnnn.o',
    'ffuUffffffnffft.',
    'ttuUtfnnnfnnnn..',
    '..UUttfffnffft.y',
    'ccc..ttfftnnn..y',
    '......tttt......',
    '................',
  ],
  sketch: [
    '                ',
    ' --     .-----. ',
    ' ______/    ___)',
    '       ||   ___)',
    ' ______||__ ___)',
    '  --    \\__)__) ',
  ],
};

export const FLURRY_ART: Art = {
  pixels: [
    '.....c....c....c',
    '....cu...cu...cu',
    '...cu...cu...cu.',
    '...cu...cu...cu.',
    '..ccu..ccu..ccu.',
    '..cu...cu...cu..',
    '.ccu..ccu..ccu..',
    '.cu...cu...cu...',
    '.cu...cu...cu..r',
    'cu...cu...cu..r.',
    'u..r.u..r.u...r.',
    '..r....r........',
  ],
  sketch: [
    '    /   /   /  /',
    '   //  //  // / ',
    '  //  //  // /  ',
    ' //  //  // /   ',
    '//  //  // /    ',
    '/   /   /       ',
  ],
};

export const FAN_OF_KNIVES_ART: Art = {
  pixels: [
    '.......l........',
    '.l.....ls.....l.',
    '.lls...ls...lls.',
    '.llls..ls..llss.',
    '..llls.ls.llss..',
    '...llY.ls.yss...',
    '....YnyyYYnY....',
    '......nnNn......',
    '.llly..nN..ylll.',
    'lllsynn..nnyllss',
    '..ssY......Yss..',
    '................',
  ],
  sketch: [
    '       /\\       ',
    ' |\\    ||    /| ',
    '  \\\\   ||   //  ',
    '   \\\\  ++  //   ',
    '<===+-.||.-+===>',
    '       ()       ',
  ],
};

export const FEINT_ART: Art = {
  pixels: [
    '.......r........',
    '......rrr.......',
    '.....rrrrR......',
    '....rrrrRRR.....',
    '......rrR.......',
    '......rrR...s...',
    '......rrR...ss..',
    '.....rrrR...sss.',
    'rrrrrrrR.s.sssss',
    'rrrrrrR..s.sssd.',
    'RRRRRR......sd..',
    '............d...',
  ],
  sketch: [
    '       /\\       ',
    '      /  \\      ',
    '       ||       ',
    '       ||    .  ',
    ' ______/| . . : ',
    " ______/     '  ",
  ],
};

export const FINISHER_ART: Art = {
  pixels: [
    '.o...ffffffft.o.',
    '..o.ftftftftfo..',
    'y...ftftftftf..y',
    '.yy.fffffttttyy.',
    '....ffftfffft...',
    '..o.tffftttt.o..',
    '.o...tfffft...o.',
    '......rrrR......',
    '...y..fftt..y...',
    '...y..fftt..y...',
    '...o..fftt..o...',
    '...o..fftt..o...',
  ],
  sketch: [
    ' \\  .-.-.-.  /  ',
    ' -- | | | | --  ',
    '    |  (__)     ',
    ' /   \\___/   \\  ',
    '   | |===| |    ',
    '   | |   | |    ',
  ],
};

export const SECOND_WIND_ART: Art = {
  pixels: [
    '.......cccu.....',
    '......cu..cu....',
    '..........cu....',
    'ccccccccccu..cu.',
    'uuuuuuuuuu....cu',
    '..............cu',
    '..cccccccccccuu.',
    '..uuuuuuuuuuu...',
    '................',
    '.aaaaaaaaa......',
    '.......a..a.....',
    '........aa......',
  ],
  sketch: [
    '       .-.      ',
    ' ________)  .-. ',
    '  ____________) ',
    ' _______        ',
    '        )       ',
    "     '-'        ",
  ],
};

export const KIAI_ART: Art = {
  pixels: [
    '..nnnnn.......o.',
    '.nnnnnnn....o..o',
    'nnnfffff..y..o.o',
    'nnffNNff...y.o.o',
    'nnfffkfff..y.o.o',
    'nftffffff..y.o.o',
    'nfffRRwf...y.o.o',
    '.fffRRR....y.o.o',
    '.tffRrr...y..o.o',
    '..tfffff....o..o',
    '.uuttt........o.',
    'uuuuuU..........',
  ],
  sketch: [
    '  .---.       \\ ',
    ' / \\\\ _\\   \\   |',
    '(    o  >   |  |',
    ' \\   .--  ) |  |',
    "  |  '-,   /   |",
    ' /____/       / ',
  ],
};

export const ONE_TWO_ART: Art = {
  pixels: [
    '....rrrr........',
    'uu.rwrrrr..y....',
    'uurrrrrrrR..y...',
    'UUrrRRrrRR.y....',
    '...rrrRRR.......',
    '....rR.....rrr..',
    '.......uu.rwrrr.',
    '..ccc..uurrrrrrR',
    '.......uurrrrrrR',
    '...cc..UUrRRRrRR',
    '..........rrrRR.',
    '...........rrR..',
  ],
  sketch: [
    ' _.--.          ',
    '|_    ) *       ',
    "  '(_'          ",
    '        _.--.   ',
    '   --  |_    ) *',
    "    --   '(_'   ",
  ],
};

export const TUMBLE_ART: Art = {
  pixels: [
    '.....cccccc..c..',
    '...cc......ccc..',
    '..c........ccc..',
    '.c..nn..nn......',
    '.c..uu..uU......',
    'c....uuuU.......',
    'c....aaaU..f....',
    'c..faaaaaaaf....',
    '.c.f.aaaU.......',
    '.c...ffft.......',
    '..c..NffN.......',
    '.....NNNN..sssss',
  ],
  sketch: [
    '   .-------.    ',
    " .'  \\  /   '>  ",
    ' |    \\/        ',
    ' |  .-||-.      ',
    "  . ' () '      ",
    ' _____________  ',
  ],
};
