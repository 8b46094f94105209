import type { Art } from '../../engine/view.ts';

export const CALTROPS_ART: Art = {
  pixels: [
    '.....l..........',
    '.....l..........',
    '.....ls.........',
    '....lls......l..',
    '....lls......l..',
    '....llsd.....ls.',
    '...llwssd...llsd',
    '..lllslssd.ls.sd',
    '.llsd.lsddd...d.',
    'lsd...ls.ddd....',
    's.....ls...dd...',
    '......s.........',
  ],
  sketch: [
    '    |           ',
    '    A       |   ',
    "  .'|'.     A   ",
    " /  '  \\  .'|'. ",
    "         /  '  \\",
    '                ',
  ],
};

export const PUPPET_STRINGS_ART: Art = {
  pixels: [
    '.....tn.........',
    '.tttttnttttttnN.',
    '.nNNNNnNNNNNNNN.',
    '..s....nN....s..',
    '..s....s.....s..',
    '..s...ffft...s..',
    '..s...fftt...s..',
    '..ff...rR...ft..',
    '...rrrrrrRRRR...',
    '......rrRR......',
    '.....uU..uU.....',
    '....nN....nN....',
  ],
  sketch: [
    ' ======><====== ',
    '  :     :    :  ',
    '  :    ()    :  ',
    '  o---[  ]---o  ',
    '       /\\       ',
    '     _/  \\_     ',
  ],
};

export const DANCING_SHOES_ART: Art = {
  pixels: [
    '...........yyyY.',
    '.rr........y..Y.',
    'rrrR.......y..Y.',
    'rfrrt.....yy.YY.',
    'rrrrtt....yY.YY.',
    'rrrrrtt.........',
    '.RRrrrtt........',
    '.rR.Rrrtt.yy.y..',
    '.rR..RrrttryyY..',
    '.rR...Rrrrrrfrr.',
    '.rR....RrrrrrrrR',
    '.NN.....RRRRRRR.',
  ],
  sketch: [
    " .-.       |''| ",
    "(   \\     o' o' ",
    " \\   '.         ",
    " |.-.  '._><_   ",
    " ||  \\       '. ",
    " ||   '-------' ",
  ],
};

export const SPINNING_TOP_ART: Art = {
  pixels: [
    '.......tn.......',
    '.......tn.......',
    '.....rrrrrR.....',
    '...rrfrrrrrRR...',
    'c.yywyyyyyyYYY.c',
    'c.yyyyyyyyYYYY.c',
    '.c.uuuuuuuUUU.c.',
    '....uuuuuUUU....',
    '..c..rrrrRR..c..',
    '...c..rrRR..c...',
    '.......ls.......',
    '.....ss.d.ss....',
  ],
  sketch: [
    '       ||       ',
    "    .-'  '-.    ",
    ' ( <========> ) ',
    "  ( '.~~~~.' )  ",
    '      \\  /      ',
    '    -- \\/ --    ',
  ],
};

export const SPYGLASS_ART: Art = {
  pixels: [
    '...........yY...',
    '.........nyycY..',
    '.......ttnnywcY.',
    '......ytnnnnycuY',
    '.....yyYnnnnNyY.',
    '....yyyyYnnNNY..',
    '...YyyyyYYNN....',
    '..llYyyYYY......',
    '.ylssYYY........',
    'yyYsd...........',
    '.YYY............',
    '................',
  ],
  sketch: [
    '          __.-. ',
    '     __.-|  |  )',
    ' _.-|    |  |  )',
    '[_  |__  |__|  )',
    "  '-'  '-'  '-' ",
    '                ',
  ],
};

export const BOUNTY_LIST_ART: Art = {
  pixels: [
    '..tttttttttttn..',
    '.tbbbbbbbbbbBnN.',
    '..bggbbbbbbbB...',
    '..bgGbNNNbyYB...',
    '..bbbbbbbbbbB...',
    '..bpPbNNNbyYB...',
    '..bPPbbbbbbbB...',
    '..bbbbbbrbrbB...',
    '..buubNNbrbbB...',
    '..buUbbbrbrbB...',
    '.tbbbbbbbbbbBnN.',
    '..tttttttttnnN..',
  ],
  sketch: [
    '  (==========)  ',
    '   | @ ~~~~ |   ',
    '  -|-@-~~~~-|-  ',
    '   | @ ~~~  |   ',
    '   |     ($)|   ',
    '  (==========)  ',
  ],
};
