import type { Art } from '../../engine/view.ts';

export const ENVENOM_ART: Art = {
  pixels: [
    '.....Y..........',
    'yY...yllllllll..',
    'yynnnyllleeeeeel',
    'YYNNNYssgeggggG.',
    '.....Y..gg..gG..',
    '.....Y..gG...G..',
    '........g.......',
    '.............e..',
    '........e...egG.',
    '.......eeg..gGG.',
    '......eeggG.....',
    '.......gGG......',
  ],
  sketch: [
    '    |_________  ',
    "o===|______~~~'>",
    '    |   ||  |   ',
    "        '   .   ",
    '       /\\  ( )  ',
    '      (__)      ',
  ],
};

export const BLOWDART_ART: Art = {
  pixels: [
    '................',
    'rr..............',
    '.rrr............',
    '..rrrR..........',
    'oooorRttttnlllee',
    'oooorRnnnnNssgG.',
    '..rrrR........g.',
    '.rRR............',
    'RR...........eg.',
    '.............gG.',
    'eeGeeeGeeeG.....',
    'ggGgggGgggG.....',
  ],
  sketch: [
    '                ',
    '         \\\\     ',
    '=|==|==) >>>==--',
    '         //   , ',
    '             ( )',
    '                ',
  ],
};

export const MIASMA_ART: Art = {
  pixels: [
    '.....eeeg.......',
    '..ee.eeeeg.eeg..',
    '.eeeeeeeeeeeegg.',
    'eeeeebbbbbeeeggG',
    'eeeebbbbbbbegggG',
    '.eegbkkbkkbgggG.',
    'eeggbkkbkkBggggG',
    'eggggbbkbBggggGG',
    '.ggGgbBbBbggGGG.',
    '..GG.GGGGGGG....',
    '.p..........p...',
    '....pP...p....P.',
  ],
  sketch: [
    '   .-(   )--.   ',
    ' (    .-.    )  ',
    '(    (o.o)    ) ',
    ' (    |=|   _)  ',
    "  '-(_____)'    ",
    '   ~   ~    ~   ',
  ],
};

export const FESTER_ART: Art = {
  pixels: [
    '..........ee....',
    '..e......e..g...',
    '.........e..g...',
    '.....eeg..gg....',
    '....eweegg......',
    '...eeeeeggG...e.',
    '...eyeeggGG.....',
    '.eegeeggyGGeeg..',
    'eweggggggGeweGG.',
    'peegGPpPGGeggGGP',
    'ppGGppRRRppGGGPP',
    '.PPPPPPPPPPPPPP.',
  ],
  sketch: [
    '  o       O     ',
    '     .--.    .  ',
    "    ( '  )  o   ",
    ' .-.(    ).-.   ',
    "( ' )'--'( ' )  ",
    "'~~~~~~~~~~~~'  ",
  ],
};

export const RUPTURE_ART: Art = {
  pixels: [
    'e...e......e...e',
    '.eg..e.ee.g..eg.',
    '..eg...eg...eg..',
    '....pp....pP....',
    '...ppp.ee.ppP...',
    'e.pwp.eeeg.pPP.g',
    '..ppppeyygppPP..',
    '..ppp.eyyg.pPP..',
    'g..ppp.gg.pPP..G',
    '....pP....PP....',
    '..eg...eg...gG..',
    '.eg..g.gG.G..gG.',
  ],
  sketch: [
    ' o  \\  |  /  o  ',
    '   .-.   .-.    ',
    '- /  < * >  \\ - ',
    '  \\   > <   /   ',
    "   '-'   '-'    ",
    ' o  /  |  \\  o  ',
  ],
};

export const NUMBING_CUT_ART: Art = {
  pixels: [
    '...c..........ll',
    '.c.c.c......llle',
    '..cuc......llleG',
    'ccuwucc...llleG.',
    '..cuc....llleG..',
    '.c.c.c..llleg...',
    '...c.y.llleG.g..',
    '.....yyllgG..G..',
    '.....nyYG.......',
    '....nnNYY..e....',
    '...nnN..Y.egG...',
    '..yYN......G....',
  ],
  sketch: [
    '  \\|/       _/| ',
    " --*--    .' /  ",
    "  /|\\   .' .'   ",
    "     \\.' .' '   ",
    "     /\\-'  o    ",
    "   o'  \\        ",
  ],
};

export const CONTAGION_ART: Art = {
  pixels: [
    '.....g..........',
    '.g..eeg..g......',
    '..geeeegg.....p.',
    '..eeGeegg..p.ppP',
    '.eeeeeegGG..ppPP',
    'geeeeGggGGg..PP.',
    '..eegggGG.......',
    '..ggggGGG....g..',
    '.g..GGG..G.geegG',
    '.....G.....eeGg.',
    '..........geggGG',
    '...........G.G..',
  ],
  sketch: [
    '  \\ | /     \\|/ ',
    ' - .-. -   -(_)-',
    '- (o .) -   /|\\ ',
    " - '-' -  \\|/   ",
    '  / | \\  -(o)-  ',
    '          /|\\   ',
  ],
};
