import type { Art } from '../../engine/view.ts';

export const WHETSTONE_ART: Art = {
  pixels: [
    '...y............',
    'YnnYlllllllll..y',
    '...y.sssssso.y..',
    '.....vvvvv..y.o.',
    '....vvssvvvd...y',
    '...vvsvvvvvdd...',
    '...vvvvyYvvddnn.',
    '...vvvtnnNvdd.n.',
    '....vvtndNdd..nN',
    '.....tnddnN.....',
    '....tn....nN....',
    '..ttnnnnnnnnNN..',
  ],
  sketch: [
    ' o=|=======- *  ',
    '    .-""-.  \' . ',
    '   /  __  \\     ',
    '   | (__)-|-.   ',
    "    './\\.'  '-  ",
    '   __/__\\__     ',
  ],
};

export const TROLL_HEART_ART: Art = {
  pixels: [
    '....rR....pP....',
    '...eRRg..gPPG...',
    '..eeeggggggggG..',
    '.eeweggRgggggGG.',
    '.eeegggRgggegGG.',
    '.eegggbRbggggGG.',
    '..eggggRggggGG..',
    '...gggbRbggGG...',
    '....ggggRgGG....',
    '.....ggggGG...r.',
    '......gGGG...rrR',
    '.......GG.....R.',
  ],
  sketch: [
    '   \\\\ || //     ',
    "  .-'-''-'-.    ",
    ' ( o  \\   . )   ',
    '  \\  /\\  o /    ',
    "   '.  \\ .'     ",
    "     '-.'       ",
  ],
};

export const SEERS_EYE_ART: Art = {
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

export const BERSERKERS_MASK_ART: Art = {
  pixels: [
    '.b............B.',
    '.bb..........bB.',
    '.bbb.rrrrrR.bBB.',
    '..bbrrrrrrrRBB..',
    '...rkkrrrrkkR...',
    '...rykkrrkkyR...',
    '...ryyyrryyyR...',
    '...rrrrRRrrrR...',
    '...rkwkwwkwkR...',
    '...rkkkkkkkkR...',
    '....rwkwwkwR....',
    '.....RRRRRR.....',
  ],
  sketch: [
    ' (\\  .----.  /) ',
    "  \\'/ \\  / \\'/  ",
    '   | o\\  /o |   ',
    "   |   ''   |   ",
    '   | \\/\\/\\/ |   ',
    '    \\_/\\/\\_/    ',
  ],
};

export const HEADSMANS_HOOD_ART: Art = {
  pixels: [
    '.....v.......n.l',
    '....vvd.....snll',
    '...vvvdd....snll',
    '..vvvdddd....nsl',
    '..vvddddd....n.s',
    '.vvfkdfkdd...n..',
    '.vvdddddddd..n..',
    '.vvdfffftdd..n..',
    '.vvdfRRRtdd..n..',
    '.vvddfttddd..n..',
    'vvvddddddddd.n..',
    'vvdddddddddd.N..',
  ],
  sketch: [
    '     /\\     |/| ',
    '    /  \\   <| | ',
    '   /    \\   |\\| ',
    '  | o  o |  |   ',
    '  |      |  |   ',
    ' /_/\\/\\/\\_\\ |   ',
  ],
};

export const WAR_HORN_ART: Art = {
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

export const HERB_POUCH_ART: Art = {
  pixels: [
    '...ee..eg...pp..',
    '..eegg.eg..pPP..',
    '...eggGeG.gG....',
    '.....gGgGgG.eg..',
    '....ttGtGtnggG..',
    '.....tttnnN.....',
    '......yyYY......',
    '....tttnnnYN....',
    '...tttnnnnYnN...',
    '..tttnnnnnnnNN..',
    '..ttnnnnnnnNNN..',
    '...nNNNNNNNNN...',
  ],
  sketch: [
    '   ()\\ | /()    ',
    '    \\\\\\|//      ',
    '     )==(       ',
    "   .'   \\'.     ",
    '  (        )    ',
    "   '-.__.-'     ",
  ],
};

export const ALCHEMISTS_BELT_ART: Art = {
  pixels: [
    '................',
    '..NNNNNNNNNNNN..',
    '.nN..........NN.',
    'nN...yyyyyY...NN',
    'tttttynnnnYttttn',
    'nnnnnynllllnknnN',
    'nttnnynnnnYnnttN',
    '.ll..yYYYYY..ll.',
    '.ll..........ll.',
    'rwrR...tn...ewgG',
    'rrrR...cu...eggG',
    '.RR....uU....GG.',
  ],
  sketch: [
    '  .----------.  ',
    ' /____.--.____\\ ',
    ' |____|-=|_o_o| ',
    "  ||  '--'  ||  ",
    ' (__)  ()  (__) ',
    '                ',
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

export const RUNE_PRIMER_ART: Art = {
  pixels: [
    '................',
    '.bbbbb....bbbbB.',
    'ubbbbbbbBbbbbbBU',
    'ubPbPbbbBbRRbbBU',
    'ubPPbbbbBbRbRbBU',
    'ubPbPbbbBbRRbbBU',
    'ubPPbbbbBbRbRbBU',
    'ubPbbbbbBbRbRbBU',
    'ubbbbbbbBbbbbbBU',
    'uBBBBBbbBbBBBBBU',
    'uuuuuuUrRUUUUUUU',
    '.......rR.......',
  ],
  sketch: [
    ' .-----..-----. ',
    ' | |/  || |>  | ',
    ' | |/  || |\\  | ',
    ' | |   || | \\ | ',
    ' |_____||_____| ',
    " '-----\\/-----' ",
  ],
};

export const VAMPIRE_TOOTH_ART: Art = {
  pixels: [
    '....bbb..bbB....',
    '...bwwbbbbbBB...',
    '...bwbbbbbbBB...',
    '...bwbbbbbBBB...',
    '....bbbbbbBB....',
    '....bbbbbBB.....',
    '.....bbbbBB.....',
    '.....bbbBB...r..',
    '.....rbrBR..rrR.',
    '......rrR..rfrrR',
    '......rR...rrrRR',
    '......R.....RRR.',
  ],
  sketch: [
    '   .-._.-.      ',
    "   | '   |      ",
    '   \\     /      ',
    '    \\~~~/   ,   ',
    '     \\ /   / \\  ',
    '      v    \\_/  ',
  ],
};

export const PRAYER_BEADS_ART: Art = {
  pixels: [
    '.....tn..tn.....',
    '..tn.nNYYnN.tn..',
    '..nN........nN..',
    '.Y............Y.',
    'tn............tn',
    'nN............nN',
    '..tn........tn..',
    '..nN.tn..tn.nN..',
    '.....nNyynN.....',
    '.......yY.......',
    '......rrrR......',
    '.....rrRrRR.....',
  ],
  sketch: [
    '   o O o O o    ',
    ' O           O  ',
    ' o           o  ',
    '   O o _ o O    ',
    '      (_)       ',
    '      /|\\       ',
  ],
};

export const PHOENIX_FEATHER_ART: Art = {
  pixels: [
    '..........r..rrr',
    '.......r..rrrooR',
    '.......rrrooyyoR',
    '....r..rooyyyoR.',
    '....rrrooyyRooR.',
    '..r.rooyyRyooRR.',
    '..rrooyyRyooR...',
    '..rroyyRyoooRRR.',
    '...royRyooRRR...',
    '...roRooRR....o.',
    '...YYRRR....y...',
    '.YY.............',
  ],
  sketch: [
    '      ( ( _.-,  ',
    "   (  .-'/ / )  ",
    "  ( .'/ / /.' ) ",
    "   / / /_.'  )  ",
    "   |/.-'  * '   ",
    ' _/    .        ',
  ],
};

export const HECKLERS_BELL_ART: Art = {
  pixels: [
    '.......tn.......',
    '.......tnN......',
    '.......nN.......',
    '.......nN.......',
    '.o....yyYY....o.',
    'o....yyyyYY....o',
    'o.o..ywyyYY..o.o',
    'o.o..ywyyYY..o.o',
    '.o..yyyyyyYY..o.',
    '...yyyyyyyYYY...',
    '..YYYYYYYYYYnn..',
    '........sd......',
  ],
  sketch: [
    '       ()       ',
    '       ||       ',
    ' ((   /  \\   )) ',
    ' ((  |    |  )) ',
    '    /______\\    ',
    '        o       ',
  ],
};

export const DANCING_BLADE_ART: Art = {
  pixels: [
    '....ppp......lll',
    '..pp........llss',
    '.p.........llss.',
    '.p........llss..',
    '.........llss...',
    '........llss...p',
    '...yy..llss....p',
    '....yyllss....pP',
    '.....yyss....pP.',
    '....nNyY..ppPP..',
    '..ynN..YY.......',
    '..YY............',
  ],
  sketch: [
    '   .--     /|   ',
    '  (      / /    ',
    '       / /    ) ',
    '   \\ / /     /  ',
    "    X'   _.-'   ",
    "  o' \\          ",
  ],
};

export const GRIM_TROPHY_ART: Art = {
  pixels: [
    '.b..tttttttN..B.',
    '.b.tNNNNNNNNN.B.',
    '.bbtNeegggGNNbB.',
    '..bbbeggggGBBB..',
    '...tegggggGGN...',
    '...tekkggkkGN...',
    '...tegggggGGN...',
    '...tewkkkkwGN...',
    '...tNwgrrgwNN...',
    '....tNGrRGNN....',
    '.....tNNNNN.....',
    '.......NN.......',
  ],
  sketch: [
    ' (\\ .------. /) ',
    "  \\'| .--. |'/  ",
    '    |(x  x)|    ',
    '    | \\^^/ |    ',
    "     \\ '' /     ",
    "      '..'      ",
  ],
};

export const MERCHANTS_SEAL_ART: Art = {
  pixels: [
    '..ttn...........',
    '.tttnN..........',
    '.ttnnN..........',
    '..nnN.....rrr...',
    '..tnN...rrrrrrR.',
    '..tnN..rrRyyRrrR',
    '..tnN..rRyRRyRrR',
    '.yyyYY.rRyRRyRRR',
    'yyyyyYY.rRyyRRR.',
    'YYYYYYY..RRRRR..',
    '.........uU.uU..',
    '........uU...uU.',
  ],
  sketch: [
    '  .-.           ',
    ' (   )   .~~~.  ',
    '  | |   ( ($) ) ',
    "  | |    '~~~'  ",
    ' /___\\    / \\   ',
    ' =====   /| |\\  ',
  ],
};

export const SMITHS_TONGS_ART: Art = {
  pixels: [
    '.......oo.......',
    '....ls.yo.ls....',
    '...lsoyyyoosd...',
    '...ls.ooor.sd...',
    '....ls....sd....',
    '.....lls.sd.....',
    '.......lsd......',
    '......sdlsd.....',
    '.....sd...ls....',
    '....nN.....nN...',
    '...nN.......nN..',
    '..nN.........nN.',
  ],
  sketch: [
    "     _ '' _     ",
    '    ( [##] )    ',
    '     \\    /     ',
    "      '><'      ",
    '     //  \\\\     ',
    '   //      \\\\   ',
  ],
};

export const RING_OF_STRENGTH_ART: Art = {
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
