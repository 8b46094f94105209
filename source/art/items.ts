import type { Art } from '../engine/view.ts';

export const POTION_ART: Art = {
  pixels: [
    '......tttn......',
    '......tnnN......',
    '.....llllss.....',
    '......l..s......',
    '.....l....s.....',
    '....lrrrrrrs....',
    '...lrwrrrrrRs...',
    '...lrwrrfrrRs...',
    '...lrrrrrrrRs...',
    '...lrrrfrrRRs...',
    '....sRrrRRRs....',
    '.....ssssss.....',
  ],
  sketch: [
    '      [__]      ',
    '      |  |      ',
    "    .-'  '-.    ",
    '   /~~~~~~~~\\   ',
    '   \\   -|-  /   ',
    "    '-.__.-'    ",
  ],
};

export const RING_ART: Art = {
  pixels: [
    '......cccu...c..',
    '..c..cwccuU.....',
    '.....ccuuUU.....',
    '.....YyuUyY.....',
    '....yyyyyYYY....',
    '...yyY....yYY...',
    '...yY......yY...',
    '...yY......yY...',
    '...yY......yY...',
    '...yyY....yyY...',
    '....YyyyyyYY....',
    '.....YYYYYY.....',
  ],
  sketch: [
    '   \\  /\\/\\  /   ',
    '   -  \\  /  -   ',
    '    .-=\\/=-.    ',
    '   / .----. \\   ',
    "   \\ '----' /   ",
    "    '-.__.-'    ",
  ],
};

export const RELIC_ART: Art = {
  pixels: [
    '....YyYyYyYy....',
    '...y........Y...',
    '...Y........y...',
    '....y......Y....',
    '.....Yy..Yy.....',
    '.......yY.......',
    '.....yyyyYY.....',
    '..p.yyppppYY.p..',
    '....ypwppPPY....',
    '....yppppPPY....',
    '.....yYPPYY.....',
    '.......YY.......',
  ],
  sketch: [
    '   .o-o--o-o.   ',
    '   o        o   ',
    "    'o.__.o'    ",
    '     / /\\ \\     ',
    '  * (  \\/  ) *  ',
    "     '-..-'     ",
  ],
};

export const FIRE_FLASK_ART: Art = {
  pixels: [
    '........r.......',
    '......r.or......',
    '......royo......',
    '.......yo.......',
    '......lnns......',
    '......l..s......',
    '.....loooos.....',
    '....looyoors....',
    '...looyyyoors...',
    '..looyywyyorrs..',
    '..lrooyyyorrrs..',
    '...ssssssssss...',
  ],
  sketch: [
    '       ( )      ',
    '      ( ^ )     ',
    '       |=|      ',
    '      /   \\     ',
    '     /~(^)~\\    ',
    '    (_______)   ',
  ],
};

export const SMOKE_BOMB_ART: Art = {
  pixels: [
    '.ll........y.o..',
    'llls.....nnoyy..',
    '.sss....n..y.o..',
    '......YYY.......',
    '....vvvvvvd..ll.',
    '...vvlvvvvvdllls',
    '...vlvvvvvvd.ss.',
    '...vvvvvvvvd....',
    '.l.vvvvvvvdd.l..',
    'lllsvvvvvddllls.',
    'lllssdddddllllss',
    '.sss......sssss.',
  ],
  sketch: [
    ' .--.     .-*   ',
    '(    )  _|_  .-.',
    " `-'  .'   '.(_)",
    '  o  / (     \\  ',
    ' .-. \\       /  ',
    "(___) '.___.'   ",
  ],
};

export const ELIXIR_ART: Art = {
  pixels: [
    '.......yy.......',
    '......yyYY...c..',
    '..c....ls.......',
    '.......ls.......',
    '......lccs......',
    '....llccuuss....',
    '...lcwcuuuuUs...',
    '...lccuucuUUs...',
    '....luuuuuUs..c.',
    '.c...luuUUs.....',
    '......lUUs......',
    '.....yyyYYY.....',
  ],
  sketch: [
    '       <>    *  ',
    '  +    ||       ',
    "     .'  '.     ",
    '    <~~~~~~>    ',
    '     \\ o. /  +  ',
    '     _\\__/_     ',
  ],
};

export const BLADE_ART: Art = {
  pixels: [
    '............lll.',
    '...........llls.',
    '.......c..llls..',
    '.........llls...',
    '........llls....',
    '...y...llls..c..',
    '...yy.llls......',
    '....yylls.......',
    '....nrYs........',
    '...nN.YYY.......',
    '.ynN....Y.......',
    '.YY.............',
  ],
  sketch: [
    '            *   ',
    '    /|          ',
    ' o==||=======-. ',
    "    ||_______.' ",
    '    \\|          ',
    '         +      ',
  ],
};

export const SHIELD_ART: Art = {
  pixels: [
    '..ll...ll...ss..',
    '..llllllllssss..',
    '..luuuuyYUUUUs..',
    '..lucuuyYUUUUs..',
    '..lyyyyyyYYYYs..',
    '..lYYYYyYYYYYs..',
    '..luuuuyYUUUUs..',
    '...luuuyYUUUs...',
    '...luuuyYUUUs...',
    '....lluyYUss....',
    '......lyYs......',
    '.......ls.......',
  ],
  sketch: [
    '   ._.-/\\-._.   ',
    '   |   ||   |   ',
    '   |===<>===|   ',
    '   \\   ||   /   ',
    "    '. || .'    ",
    "      '--'      ",
  ],
};

export const EYE_ART: Art = {
  pixels: [
    '.......pp.......',
    '..p....pp....p..',
    '...p........p...',
    '.....pppppp.....',
    '...ppwwaawwpp...',
    '.ppwwwckkawwwpp.',
    'pPwwwackkaawwwPp',
    '.PPllwakkawllPP.',
    '...PPllaallPP...',
    '.....PPPPPP.....',
    '...p........p...',
    '..p....pp....p..',
  ],
  sketch: [
    '   \\   ||   /   ',
    '    .-""""-.    ',
    '  .\'  /""\\  \'.  ',
    ' <   ( () )   > ',
    "  '.  \\__/  .'  ",
    "    '-....-'    ",
  ],
};

export const FANG_ART: Art = {
  pixels: [
    '....RrrrrrR.....',
    '...RrrrrrrRR....',
    '....BwbbbbB.....',
    '....BwbbbbB.....',
    '.....BwbbbB.....',
    '.....BwbbB......',
    '.....BbbbB...e..',
    '....BbbbB....g..',
    '...eegBB....egg.',
    '..egG.......gGG.',
    '................',
    '..g.............',
  ],
  sketch: [
    '    .-~~~~-.    ',
    '    (______)    ',
    '     \\ .   |    ',
    '      )   /     ',
    "     /_.-'      ",
    '    o  .        ',
  ],
};

export const HEART_ART: Art = {
  pixels: [
    '................',
    '...rrr....rrr...',
    '..rrrrr..rrrrR..',
    '.rrwwrrrrrrrrRR.',
    '.rrwrrrrrrrrrRR.',
    '.rrrrrrrrrrrrRR.',
    '..rrrrrrrrrrRR..',
    '...rrrrrrrrRR...',
    '....rrrrrrRR....',
    '.....rrrrRR.....',
    '......rrRR......',
    '.......RR.......',
  ],
  sketch: [
    '   .--.  .--.   ',
    '  / .  \\/    \\  ',
    '  \\          /  ',
    "   '.      .'   ",
    "     '.  .'     ",
    '       \\/       ',
  ],
};

export const BOOK_ART: Art = {
  pixels: [
    '...PppppppppyY..',
    '..PPyppppppppY..',
    '..YYppppyppppP..',
    '..PPpppyyypppP..',
    '..PPpyyyryyypYY.',
    '..PPpppyyypppYY.',
    '..YYppyYpYyppP..',
    '..PPyppppppppY..',
    '..PPPPPPPPPPYY..',
    '..PbbbbrbbbbB...',
    '...PPPPrPPPPPP..',
    '.......r........',
  ],
  sketch: [
    '   .---------.  ',
    '  ||    ^    |  ',
    '  ||  < * >  =] ',
    '  ||    v    |  ',
    '  ||_________|  ',
    '  (__________(  ',
  ],
};
