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

export const COIN_ART: Art = {
  pixels: [
    '.....yyyyyY...y.',
    '....ywyyyyyY....',
    '...ywyynnyyyY...',
    '..yyyynnnnnyYn..',
    '..yyynnyyyyyYn..',
    '..yyyynnnnyyYn..',
    '..yyyyyyynnyYn..',
    '..yyynnnnnyyYn..',
    '..yyyyynnyyYYn..',
    '...YyyyyyyYYn...',
    '.y..YYYYYYYn....',
    '.....nnnnnn.....',
  ],
  sketch: [
    '     .-""-.   * ',
    "   .' .--. '.   ",
    '   | | $$ | |   ',
    '   | | $$ | |   ',
    "   '. '--' .'   ",
    " +   '-..-'     ",
  ],
};

export const CROWN_ART: Art = {
  pixels: [
    '................',
    '.......rr.......',
    '.c.....yY.....c.',
    '.y.....yY.....Y.',
    '.yy...yyyY...YY.',
    '.yyy.RyyyYR.YYY.',
    '.yyyyRyyyYRyyYY.',
    '.ywyyyyyyyyyyYY.',
    '..yyuyyrryyuYY..',
    '..yyUyyrRyyUYY..',
    '..YYYYYYYYYYYY..',
    '..llsllsllslss..',
  ],
  sketch: [
    '  o    ()    o  ',
    '  |\\   /\\   /|  ',
    '  | \\_/  \\_/ |  ',
    '  | o  <>  o |  ',
    '  |__________|  ',
    '  (__________)  ',
  ],
};

export const DRUM_ART: Art = {
  pixels: [
    '.tt..........tt.',
    '...nn......nn...',
    '.....nB..Bn.....',
    '...BBbbbbbbBB...',
    '..BbbbbbbbbbbB..',
    '..yYBBbbbbBBYY..',
    '..ryyyyyyYYYYR..',
    '..rbrrrbbrrRbR..',
    '..rrbrbrrbRbRR..',
    '..rrrbrrrrbRRR..',
    '..yyrrrrrRRRYY..',
    '....yyyyYYYY....',
  ],
  sketch: [
    "  '-.      .-'  ",
    '   __o----o__   ',
    '  (__________)  ',
    '  |\\  /\\  /\\ |  ',
    '  |_\\/__\\/__\\|  ',
    '  (__________)  ',
  ],
};

export const HOURGLASS_ART: Art = {
  pixels: [
    '...tttttttttn...',
    '...NnnnnnnnNN...',
    '...n.c....c.N...',
    '...n.cyyyYc.N...',
    '...n..cyYc..N...',
    '...n...yc...N...',
    '...n...cY...N...',
    '...n..c.Yc..N...',
    '...n.c.yY.c.N...',
    '...n.yyyYYY.N...',
    '...tttttttttn...',
    '...NnnnnnnnNN...',
  ],
  sketch: [
    '   [========]   ',
    '    |\\::::/|    ',
    '    | \\::/ |    ',
    '    | /: \\ |    ',
    '    |/.::.\\|    ',
    '   [========]   ',
  ],
};

export const FEATHER_ART: Art = {
  pixels: [
    '...........cccc.',
    '.........cccclu.',
    '.......c.cccluu.',
    '......ccccclu...',
    '.....cccclluuU..',
    '.....cccluuuU...',
    '....cccluu......',
    '....ccluuuU.....',
    '....cluUU.......',
    '....s...........',
    '...s............',
    '..s.............',
  ],
  sketch: [
    '          _.--, ',
    "       .-'/ / / ",
    "     .'/ / /.'  ",
    "    / / /_.'    ",
    "    |/.-'       ",
    '   /            ',
  ],
};

export const BOOT_ART: Art = {
  pixels: [
    '....ttttttn.....',
    'c...ttttttn.....',
    'cc..NnnnnNN.....',
    '.cccnnnnyN......',
    'cclcnnnnnN......',
    '.ccunnnnyN......',
    '....nnnnnN......',
    '....NNyYNNn.....',
    '....nnnnnnnttn..',
    '....nnnnnnnnnnN.',
    '....NnnnnnnnnNN.',
    '....ddd..dddddd.',
  ],
  sketch: [
    '    [=====]     ',
    '  \\\\ |  x|      ',
    '  -\\\\|  x|      ',
    "     |=[]'--._  ",
    '     |        ) ',
    "     |_|'-----' ",
  ],
};

export const GLOVE_ART: Art = {
  pixels: [
    '.......ls.......',
    '....ls.ls.ls....',
    '....ls.ls.ls.l..',
    '....ls.ls.ls.s..',
    '....lsdlsdlsds..',
    '.ls.yYsyYsyYsd..',
    '.llslllssssssd..',
    '..lllllssssdd...',
    '....llssssdd....',
    '.....nnyYnN.....',
    '....lllssssd....',
    '...yyyyyYYYYY...',
  ],
  sketch: [
    '     .-.-.-.    ',
    '     | | | |-.  ',
    '  .-.|o|o|o|o|  ',
    "  \\  '       |  ",
    "   '.______.'   ",
    '    /_/==\\_\\    ',
  ],
};

export const MASK_ART: Art = {
  pixels: [
    '..pp........PP..',
    '..pppppppppPPP..',
    'r.pyyyppppyyyP.r',
    '.rpkkkyppykkkPr.',
    'r.ppkkppppkkPP.r',
    'r.pppppppPppPP.R',
    'R.ppppppPPppPP..',
    '..ppyppppppyPP..',
    '...ppykkkkyPP...',
    '....ppyyyyPP....',
    '.....ppppPP.....',
    '.......PP.......',
  ],
  sketch: [
    "   |'-.__.-'|   ",
    ' ~-| <>  <> |-~ ',
    ' ( |   /\\   | ) ',
    '   \\ \\____/ /   ',
    "    '.    .'    ",
    "      '--'      ",
  ],
};

export const HORN_ART: Art = {
  pixels: [
    '................',
    '..........yyyyY.',
    '.........yNNNNNY',
    '.........yyyyYYY',
    'yY........bbbbB.',
    'bB........bbbbB.',
    'bbB......rbbbBB.',
    '.bbr....bbrbBB..',
    '.BbrbbbbbbbRBB..',
    '..BRbbbbbbBBR...',
    '....BBBBBBB.....',
    '................',
  ],
  sketch: [
    '           .--. ',
    '          (    )',
    " o        /'--' ",
    " \\'.___.-'\\  /  ",
    "  '.||   \\ .'   ",
    "    '-...-'     ",
  ],
};

export const CHAIN_ART: Art = {
  pixels: [
    '.lls............',
    'l...d...........',
    'l..lls..........',
    '.ssl..d.........',
    '...l.lls........',
    '....sd..d.......',
    '......s..vvvd...',
    '.......ssvlvvd..',
    '........vlvvvvd.',
    '........vvvvvdd.',
    '.........vvddd..',
    '..........ddd...',
  ],
  sketch: [
    ' ()=()          ',
    '     \\\\         ',
    '      ()=.---.  ',
    '        / ####\\ ',
    '        \\#####/ ',
    "         '---'  ",
  ],
};

export const LANTERN_ART: Art = {
  pixels: [
    '.......ss.......',
    '......s..d......',
    '......ssdd......',
    '....sssssddd....',
    '.Y..dYyyyyYd..Y.',
    '....dyyyoyyd....',
    'YY..dyyooyyd..YY',
    '....dyowwoyd....',
    '.Y..dyyooyyd..Y.',
    '....dYybbyYd....',
    '....sssssddd....',
    '...sssssddddd...',
  ],
  sketch: [
    '       ()       ',
    '     _/__\\_     ',
    '  \\  | () |  /  ',
    ' --  | || |  -- ',
    '  /  |_||_|  \\  ',
    '    [______]    ',
  ],
};

export const SKULL_ART: Art = {
  pixels: [
    '.....BBBBBB.....',
    '...BBbbbbbbBB...',
    '..BbwwbbbbsbbB..',
    '..BbwbbbbsbbbB..',
    '..BbkkkbbkkkbB..',
    '..BbkrkbbkrkbB..',
    '..BbkkbbbbkkBB..',
    '...BbbbkkbbBB...',
    '....BbbbbbbB....',
    '....BbkbkbkB....',
    '....BbbbbbbB....',
    '.....BBBBBB.....',
  ],
  sketch: [
    '     .----.     ',
    "    /    ' \\    ",
    '   | ()  () |   ',
    '    \\  /\\  /    ',
    "     |''''|     ",
    "     '----'     ",
  ],
};

export const GREEN_FLASK_ART: Art = {
  pixels: [
    '......tttn......',
    '.....llllss..e..',
    '......l..s......',
    '......le.s......',
    '......l..s...e..',
    '.....leeegs.....',
    '.....legggs.....',
    '....lewgggGs....',
    '...legggegGGs...',
    '..leggegggGGGs..',
    '..lgggggGGGGGs..',
    '...ssssssssss...',
  ],
  sketch: [
    '      [==]   o  ',
    '      |  |  .   ',
    '      /o \\      ',
    '     /~~~~\\     ',
    '    / o  . \\    ',
    '   (________)   ',
  ],
};

export const BLUE_FLASK_ART: Art = {
  pixels: [
    '......tttn......',
    '......tnnN......',
    '......l..s......',
    '...lllllsssss...',
    '...lccccccuUs...',
    '...lcwuuuuuUs...',
    '...lcubbbbuUs...',
    '...lcubUUbuUs...',
    '...luubbbbuUs...',
    '...luuuuuuUUs...',
    '...lUUUUUUUUs...',
    '...ssssssssss...',
  ],
  sketch: [
    '      [__]      ',
    "    .--''--.    ",
    '    |~~~~~~|    ',
    '    | [<>] |    ',
    '    |      |    ',
    "    '------'    ",
  ],
};

export const GOLD_FLASK_ART: Art = {
  pixels: [
    '.......rR.......',
    '..y...lrRs......',
    '.......ls..ss...',
    '.......lsss..s..',
    '......lyYs...s..',
    '......lyYs...s..',
    '.....lywyYs.s...',
    '....lywyyyYs...y',
    'y...lyyyyYYs....',
    '....lyyyYYos....',
    '.....sYYoos.....',
    '....nnnnnNNN....',
  ],
  sketch: [
    '  *    ()       ',
    '       ||.-.    ',
    '      /  \\  )   ',
    "     /$$$$\\'  + ",
    '     \\$$$$/     ',
    '     _)__(_     ',
  ],
};
