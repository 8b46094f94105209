import type { Art } from '../../engine/view.ts';

export const MONKS_VOW_ART: Art = {
  pixels: [
    '......ffft......',
    '.....ffffft.....',
    '.....ffffft.....',
    '.....NNffNN.....',
    '......ffft......',
    '....oooRRoon....',
    '...oooRftRoon...',
    '...ooRoftoRon...',
    '...ooofftton....',
    '....nnnoonnn....',
    '.oooooooooooonn.',
    '.nnnnfftfftnnnn.',
  ],
  sketch: [
    '      .--.      ',
    '     ( -- )     ',
    "    .-'--'-.    ",
    '   /   /\\   \\   ',
    '  _\\__/||\\__/_  ',
    ' (_____/\\_____) ',
  ],
};

export const GIANTS_CLUB_ART: Art = {
  pixels: [
    '.......l..ttn..s',
    '........ttttnnn.',
    '.....l.tttnnlnN.',
    '......tttlnnnnNs',
    '......ttnnnnnNN.',
    '.....ttnnnlnNN..',
    '.....tnnnnNNN.s.',
    '....tnnNNNN.....',
    '...bbNN...s.....',
    '..bbB...........',
    'ttnB............',
    'nNN.............',
  ],
  sketch: [
    '        ^.--^.  ',
    "      <.' o   )>",
    '      / o   o/  ',
    "    .'  _.-'v   ",
    "  .//.-'        ",
    " (_.'           ",
  ],
};

export const BLOOD_PACT_ART: Art = {
  pixels: [
    '.bbbbbbbbbB....r',
    '.BBBBBBBBBB...rr',
    '..bbbbbbbbB..rrR',
    '..bNNNbNNbB.rrR.',
    '..bbbbbbbbB.rR..',
    '..bNNbNNNbBrR...',
    '..bbbbbbbbBs....',
    '..bbrrbbbbs.....',
    '..brrrRbRRB.....',
    '..brrRRbbbB..r..',
    '.bbbRRbbbbB.rrR.',
    '.BBBRBBBBB..rRR.',
  ],
  sketch: [
    ' (________)  /) ',
    '  | ~~~ ~~| //  ',
    '  | ~~ ~~~|//   ',
    '  |  /\\   /     ',
    '  | (__) X|  ,  ',
    ' (________) (_) ',
  ],
};

export const MAD_CLOCK_ART: Art = {
  pixels: [
    '..yyY..ss..yyY..',
    '.yyY.pppppP.yYY.',
    '.yY.ppwwwwPP.YY.',
    '...pwwwkwwwwP...',
    'r.ppwwwkwwwwPP.r',
    '..pwwwwkwwrwwP..',
    'r.pwwwwkkrwwwP.r',
    '..pwwwwwwkwwwP..',
    '..ppwwwwwwkwPP..',
    '...PPwwwwwwPP...',
    '....PPPPPPPP....',
    '...sd......sd...',
  ],
  sketch: [
    "  (\\ .-''-. /)  ",
    ' ~  /\\ |   \\  ~ ',
    ' ( |   @--> | ) ',
    ' ~ |  /  ?  | ~ ',
    "    '-.__.-'    ",
    '    _/    \\_    ',
  ],
};

export const DRAGONS_HOARD_ART: Art = {
  pixels: [
    '....b..b........',
    '....rrrR...P.P..',
    '.rrrrykR..PpPpP.',
    '.RRRrrrrrPpppP..',
    '.....RrrrrrrrR.r',
    '.....yyRRrrRRRRR',
    '....yywyyyYyY...',
    '...yyYyyyyyYYY..',
    '..yycuyyYyypPYY.',
    '.yyyuUyyyyYPPYYn',
    'yyYyyyyrRyYYYnYn',
    'YYYnYYYYYnYYnnnn',
  ],
  sketch: [
    '   __/|  /\\/\\   ',
    '  <_o  \\/_/_/ ^ ',
    '    .\\______\\/  ',
    '   .o$o<>o$o.   ',
    ' .o$o$oo$o<>$o. ',
    '(o$<>o$o$oo$o$o)',
  ],
};

export const GLASS_CROWN_ART: Art = {
  pixels: [
    '.......cu.......',
    'c......cu......u',
    'cc....ccuu....uu',
    'cc....cwcu....uU',
    'ccc..ccwcuu..cuU',
    'cwcc.cwccUu.ccuU',
    'cwcccwccUcuccuuU',
    '.cccwccccUccuuU.',
    '.ccwccccUcccuuU.',
    '.uuuuuuuuUUUUUU.',
    '.cwccwcccccuuuU.',
    '.uuuuuuuUUUUUUU.',
  ],
  sketch: [
    ' *     /\\     * ',
    ' |\\   /  \\   /| ',
    ' | \\ / /  \\ / | ',
    ' |  V / \\  V  | ',
    ' | //   /   / | ',
    ' [============] ',
  ],
};

export const TURTLE_SHELL_ART: Art = {
  pixels: [
    '................',
    '.....eeeggg.....',
    '...eeGeeegGgg...',
    '..eeeGeeggGggG..',
    '.eeeeGGGGGGgggG.',
    '.eeeGeeeggGGggG.',
    '.GGGeeegggggGGG.',
    'eeegGegggggGgggG',
    'eggggGGGGGGggggG',
    'yyYyyYyyYyyYYnYn',
    '.bddBbbbbbBBddB.',
    '..BBBBBBBBBBBB..',
  ],
  sketch: [
    '     .----.     ',
    "   .'\\____/'.   ",
    '  /__/    \\__\\  ',
    ' /   \\____/   \\ ',
    '(=|=|=|==|=|=|=)',
    " '-(_)----(_)-' ",
  ],
};

export const ZEALOTS_CHAIN_ART: Art = {
  pixels: [
    '.lls........lsd.',
    '.l.d........l.d.',
    '.lsd........sdd.',
    '..slls....lsdd..',
    '...l.dlsssl.d...',
    '...sdd.yY.sdd...',
    '.......yY.......',
    '.....yyrrYY.....',
    '.....YYrRnn.....',
    '.......yY...r...',
    '.......yY...R...',
    '.......Yn.......',
  ],
  sketch: [
    ' ()          () ',
    '  ()=      =()  ',
    '    ()=()=()    ',
    '     __||__     ',
    '    |__  __|  , ',
    '       ||       ',
  ],
};

export const MASTERS_SCROLL_ART: Art = {
  pixels: [
    '.yY..........yY.',
    '.nN..........nN.',
    'bbbB........bbbB',
    'bbbBbbbbbbbbbbbB',
    'bbbBbdbddbdbbbbB',
    'bbbBbdbbdbdbbbbB',
    'bbbBbbbddbbbbbbB',
    'bbbBbrrbdbdbbbbB',
    'bbbBbrRbbbdbbbbB',
    'bbbBBBBBBBBBbbbB',
    '.nN..........nN.',
    '.yY..........yY.',
  ],
  sketch: [
    ' _o_        _o_ ',
    '|   |------|   |',
    '|   | + # =|   |',
    '|   |[*] +=|   |',
    '|___|------|___|',
    '  o          o  ',
  ],
};
