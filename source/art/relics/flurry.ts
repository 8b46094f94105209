import type { Art } from '../../engine/view.ts';

export const METRONOME_ART: Art = {
  pixels: [
    '.....ttnN.....s.',
    '.....tnnN....s..',
    '....tNNNNN.yyY..',
    '....tNbNNN.YYY..',
    '...ttNNNNNl.....',
    '...tNNbNNlN.....',
    '..ttNNNNlNnN....',
    '..tNNNNlNNNN....',
    '.tttttyYtnnnN...',
    '.tnnnnnnnnnNN...',
    'ttnnnnnnnnnnNN..',
    'NNN........NNN..',
  ],
  sketch: [
    '      .--.   /  ',
    '     / -- \\[]   ',
    '    /  -- /\\    ',
    '   /   --/  \\   ',
    '  /_____o____\\  ',
    ' /____________\\ ',
  ],
};

export const SILK_SLIPPERS_ART: Art = {
  pixels: [
    '.yy.............',
    'pp...ppp.....pp.',
    'pp..ppppPPPPppP.',
    'pppppwppppppppP.',
    '.ppppppppppppPP.',
    '..YYYYYYYYY.YYY.',
    '..yy............',
    '.pp...ppp.....pp',
    '.pp..ppppPPPPppP',
    '.pppppwppppppppP',
    '..ppppppppppppPP',
    '...YYYYYYYYY.YYY',
  ],
  sketch: [
    'o.    _         ',
    "( \\_.'*\\___.    ",
    " '.________|    ",
    '   o.    _      ',
    "   ( \\_.'*\\___. ",
    "    '.________| ",
  ],
};

export const JUGGLING_BALLS_ART: Art = {
  pixels: [
    '......rrrR......',
    '.....rwrrrR.....',
    '...s.rrrrrR.s...',
    '..s..rrrrRR..s..',
    '..s...RRRR...s..',
    '................',
    '.cuuU......yyyY.',
    'cwuuuU....ywyyyY',
    'uuuuuU....yyyyyY',
    'uuuuUU....yyyyYY',
    '.UUUU.s..s.YYYY.',
    '.......ss.......',
  ],
  sketch: [
    '      .--.      ',
    "   .' '--' '.   ",
    '  :          :  ',
    ' .--.      .--. ',
    " '--'      '--' ",
    "     ' .. '     ",
  ],
};

export const THROWING_STAR_ART: Art = {
  pixels: [
    '......l.........',
    '......ll........',
    '......lls.......',
    '......llsd......',
    '.....lllsdlllls.',
    '....lll..sssdd..',
    '..lllss..sdd....',
    '.sssdddlssd.....',
    '......slsd......',
    '.......lsd......',
    '........sd......',
    '.........d......',
  ],
  sketch: [
    '      |\\        ',
    '      | \\_____  ',
    "   _.-' _  _.'  ",
    " .'___ (_) /    ",
    "       \\ |'     ",
    '        \\|      ',
  ],
};

export const EGG_TIMER_ART: Art = {
  pixels: [
    '.......bb.......',
    '.....bbbbbB.....',
    '....bbwwbbbB....',
    '....bwwbbbbB....',
    '...bbwbrrrbBB...',
    '.y.bbbbbrbbBB.y.',
    'y..dddddddddd..y',
    'y..bdbdbdbdBB..y',
    '.y.bbbbbdbbBB.y.',
    '...bbbbbbbBBB...',
    '....BbbbbBBB....',
    '.....BBBBBB.....',
  ],
  sketch: [
    '      .--.      ',
    "    .'    '.    ",
    ' ( /   \\/   \\ ) ',
    " ( |'|'|'|'|| ) ",
    '   \\        /   ',
    "    '-.__.-'    ",
  ],
};

export const BRASS_KNUCKLES_ART: Art = {
  pixels: [
    '.....yy..yy.....',
    '.yy.y..Yy..Y.yy.',
    'y..Yy..Yy..Yy..Y',
    'y..YyyyYyyYYy..Y',
    'yyyYyyyyyyYYyyYY',
    '.yywyyyyyyyYYYn.',
    '..YYYYYYYYYYnn..',
    '....yY....yn....',
    '....yY....yn....',
    '..yyyyyyyyYYYn..',
    '..yYYYYYYYYYnn..',
    '...nnnnnnnnnn...',
  ],
  sketch: [
    ' _  .-..-.  _   ',
    '( ) ( )( ) ( )  ',
    " \\'-'-''-'-'/   ",
    "  '-.____.-'    ",
    '   _||__||_     ',
    '  (________)    ',
  ],
};
