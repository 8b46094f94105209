import type { Art } from '../../engine/view.ts';

export const TINDERBOX_ART: Art = {
  pixels: [
    '........r...y...',
    '...y...ror......',
    '......royor..o..',
    '.o....oyyyo.....',
    '.....royyyor....',
    '..lllloyyolllsd.',
    '..lddddddddddsd.',
    '..ttttttttttnnN.',
    '..tnnnnyYnnnnNN.',
    '..tnnnnYYnnnnNN.',
    '..tnnnnnnnnnnNN.',
    '..sdNNNNNNNNNsd.',
  ],
  sketch: [
    '    *   (   .   ',
    '  .    ( )   *  ',
    '   ___(_^_)___  ',
    '  |===========| ',
    '  |    [o]    | ',
    '  |___________| ',
  ],
};

export const LAMP_OIL_ART: Art = {
  pixels: [
    '..r.............',
    '.ror............',
    '.oyo............',
    '.oyo....yY......',
    '..o....yyYY.....',
    '.yY...nnnnnn.YY.',
    '.yyY.yyyyyyYY..Y',
    '..yyyywyyyyYY..Y',
    '...yyyyyyyYYYYY.',
    '.....YYYYYYn....',
    '.......yYn......',
    '.....yyyYYnn....',
  ],
  sketch: [
    '  (             ',
    ' (_)    _o_     ',
    '  \\\\___/___\\.-. ',
    '   \\         _) ',
    "    '-.___.-'   ",
    '      _|_|_     ',
  ],
};

export const EMBER_HEART_ART: Art = {
  pixels: [
    '...o...o....o...',
    '..oy...yo...yo..',
    '..rrrr....rrrR..',
    '.rroorr..rrrrRR.',
    '.royorrrrrorRRR.',
    '.roorrorroRrRRR.',
    '.rrrrroyyorrRRR.',
    '..rrroyyyyoRRR..',
    '...rorroyoRRR...',
    '....rrrroRoR....',
    '......rRRR......',
    '.......RR.......',
  ],
  sketch: [
    '   ) (    ) (   ',
    '  .-^-.  .-^-.  ',
    ' (  \\  \\/  /  ) ',
    '  \\  >-**-<  /  ',
    "   '.  /\\  .'   ",
    "     '-..-'     ",
  ],
};

export const SUN_MEDAL_ART: Art = {
  pixels: [
    '...uuuU..cuuU...',
    '....uuuUcuuU....',
    '.....uuuuuU.....',
    '.......oo.......',
    '....o.yyyY.o....',
    '.....yyyyyY.....',
    '....yywooyYY....',
    '..ooyyooooYYoo..',
    '....yyyooYYY....',
    '.....YYYYYY.....',
    '....o.YYYY.o....',
    '.......oo.......',
  ],
  sketch: [
    '    \\\\\\  ///    ',
    '     \\\\\\///     ',
    '    \\ .--. /    ',
    '  -- ( () ) --  ',
    "    / '--' \\    ",
    '       ||       ',
  ],
};

export const SMOKE_VEIL_ART: Art = {
  pixels: [
    '.l...vvvvvv...l.',
    'l...vpvvvvvd.l..',
    '.l.vyYyYyYyYd.l.',
    'l..vffffffffd..l',
    '...vfkkffkkfd...',
    '...vffffffffd...',
    '...vyyyyyYYYd...',
    '...vppppppPPd...',
    '.ll.ppPppPpP.ls.',
    'llls.ppPpPP.llss',
    'lllsll.pPlllsssd',
    '.ssssss.ssssddd.',
  ],
  sketch: [
    '     .----.   ) ',
    ' (  / ____ \\ (  ',
    '  )| (o  o) | ) ',
    ' ( | \\::::/ |   ',
    " .-(  '::'  )-. ",
    '(__(___)(___)__)',
  ],
};

export const WILDFIRE_ART: Art = {
  pixels: [
    '.......r........',
    '..r...rr.....r..',
    '..rr..ror...rr..',
    '.rror.roor.rror.',
    '.roorroyorrroor.',
    'rooGooyyyoooGoor',
    'royGyoyGyyoyGyor',
    'royGGyGGGyyGGyor',
    'roGGGyGGGyoGGGor',
    'rGGGGGGGGGGGGGGr',
    '.roNooyNyyooNor.',
    'NNNNNNNNNNNNNNNN',
  ],
  sketch: [
    '   (    )    (  ',
    '  ) )  ( (  ) ) ',
    ' ( /\\ ) /\\ ( /\\ ',
    '  /^^\\(/^^\\)/^^\\',
    ' (/^^\\ /^^\\ /^^\\',
    '__,||,__||,__||_',
  ],
};
