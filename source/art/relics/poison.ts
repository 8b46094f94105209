import type { Art } from '../../engine/view.ts';

export const VIPER_FANG_ART: Art = {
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

export const PLAGUE_CENSER_ART: Art = {
  pixels: [
    '..ee...ss.......',
    '.eegg.s..s...ee.',
    '.egg...ss...eegg',
    '...g...s.....gg.',
    '..g....yY...g...',
    '...g.yyyYYY..g..',
    '....yyyyyYYY....',
    '...yyGyGGyGYY...',
    '...yyeyeeyeYY...',
    '...nnnnnnnNNN...',
    '....yyyyYYYY....',
    '......yYYY......',
  ],
  sketch: [
    '  (    o    )   ',
    '   )   &   (    ',
    '  (  .-^-.  )   ',
    '    /o o o\\     ',
    '    \\=====/     ',
    "     '-_-'      ",
  ],
};

export const WITCHS_LADLE_ART: Art = {
  pixels: [
    '...........lls..',
    '..........ls.sd.',
    '..e.......ls..d.',
    '.....e....ls....',
    '...g......ls....',
    '..........ls....',
    '..eeeeggg.ls....',
    '.eeweeggggls....',
    '.legsssgsssd....',
    '.lglssssssdd....',
    '..glssssddd.....',
    '..g.ssddd.......',
  ],
  sketch: [
    '           .-.  ',
    "   o  .    || ' ",
    '  .  O     ||   ',
    '  .~~~~~~~~||   ',
    '  \\        /    ',
    "  :'-.__.-'     ",
  ],
};

export const TOAD_SKIN_ART: Art = {
  pixels: [
    '....eee..ggG....',
    'g.g.ekygggkG.G.G',
    '.gg.eeggggGG.GG.',
    '..ggegGGGGgGGG..',
    '....eeggggGG....',
    '....egYggYgG....',
    '....eggggggG....',
    '..eeeYggYggGGG..',
    '.eggeggggggYGGG.',
    '.eg..ggGgGG..GG.',
    '..gg..g..G..GG..',
    'ggg..........GGG',
  ],
  sketch: [
    ' \\|/ (o)(o) \\|/ ',
    "  '-/ .  o \\-'  ",
    '    | o  . |    ',
    '   _| .  o |_   ',
    '  / .-.__.-. \\  ',
    ' /|\\        /|\\ ',
  ],
};

export const NIGHTSHADE_ART: Art = {
  pixels: [
    '.......gG...eeg.',
    '.eegg..gG.eeggG.',
    'eegggGggGggGGG..',
    '.gGGG.ggGg......',
    '....gg.gG.gg....',
    '...g...gG...g...',
    '..gGg..gG..gGg..',
    '.ppPPP.gG.ppPPP.',
    '.pwPPPgGGgpwPPP.',
    '.pPPP.ppPP.PPPP.',
    '..PP.ppwPPP.PP..',
    '......PPPP......',
  ],
  sketch: [
    '  .-._  |  _.-. ',
    "  '--'\\ | /'--' ",
    "    .-'-|-'-.   ",
    '   _^_  |  _^_  ',
    '  (###)_^_(###) ',
    '      (###)     ',
  ],
};

export const CORPSE_FLOWER_ART: Art = {
  pixels: [
    '.....rrrrrR.....',
    '..rr.rfrrfR.rR..',
    '.rrfrRbbbbRrfRR.',
    '.rrrrbbbbbBrrrR.',
    '..RRbkkbbkkBRR..',
    '.rrrbkkbbkkBrrR.',
    '.rfrRbbbbbBRrfR.',
    '..rrRRbBbBRRRR..',
    '.....RRRRRR.....',
    '.eeg...gG...egG.',
    '..eggg.gG.ggGG..',
    '....gGggGgGG....',
  ],
  sketch: [
    '    _.-..-._    ',
    "  .( .-''-. ).  ",
    ' (  ( o  o )  ) ',
    "  '(_ |''| _)'  ",
    "  <\\_ '||' _/>  ",
    "     '-||-'     ",
  ],
};

export const SPORE_CLOAK_ART: Art = {
  pixels: [
    '.e.....ppP......',
    '......pppPP...e.',
    '.....ppkkkPP....',
    '..e..ppkkkPP....',
    '......ppyPP..rrR',
    '.rrR.pppkPPPrbrR',
    'rbrrRpppkPPPPb..',
    '..bpppepkkPePB..',
    '...ppppPkkPPPP..',
    '...pepPkkkPPPP.e',
    'e.ppppPkkkkPePP.',
    '..pp.pPddddPP.P.',
  ],
  sketch: [
    " .    /''\\   :  ",
    '   : ( () ) .-. ',
    " .-. /\\__/\\ '|' ",
    " '|'/ o/\\ .\\/   ",
    '   / . || o \\ . ',
    ': /_/\\_||_/\\_\\  ',
  ],
};
