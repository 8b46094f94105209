import type { Art } from '../engine/view.ts';

export const FOREST_ART: Art = {
  pixels: [
    '.......e......yy',
    '......egG....yY.',
    '..e...ggG.....yy',
    '.egG.eggGG......',
    '.ggG..gGG....e..',
    'eggGGegggG..egG.',
    '.gGG.gggGGG.ggG.',
    'egggGeggggGeggGG',
    'ggGGgggGGGGGgGG.',
    '..n....nN..ggGGG',
    '..n.rr.nN....n..',
    'GgGgbGgGgGGgGgGG',
  ],
  sketch: [
    '       /\\     * ',
    '  /\\  /  \\      ',
    ' /  \\ /  \\  /\\  ',
    ' /  \\/    \\/  \\ ',
    '/____\\____/____\\',
    '.,||.,.||.,.||,.',
  ],
};

export const GRAVEYARD_ART: Art = {
  pixels: [
    '.n..n......yyy..',
    '..nn..n...yyY...',
    'n.n.nn....yyY...',
    '.nnn...ls..yyy..',
    '..N....ls.......',
    '..N..llllss.....',
    '..N..ssssdd..ls.',
    '.lls...ls...lsss',
    'lsssd..ls...ldds',
    'lddsd..ls...lsss',
    'lsssd.Glsd..lsdd',
    'vvGvvvvvvvvGvvvv',
  ],
  sketch: [
    ' \\|/   _     (  ',
    '  Y  _| |_  ^v^ ',
    '  | |_   _| .-. ',
    ' .-.  | |  | + |',
    ' |=|  | |  |   |',
    ',|_|,,|_|,,|___|',
  ],
};

export const CASTLE_ART: Art = {
  pixels: [
    '.......prr......',
    '......ppP.......',
    '.p...pppPP....p.',
    'ppP.ppppPPP..ppP',
    'ppPP.lsssd..ppPP',
    'lsd..lsysd...lsd',
    'lyd..lsosd...lyd',
    'lsds.sssss.s.lsd',
    'lsdssssddssssssd',
    'lydssvdkkdvsslyd',
    'lsdsssdrrdsvslsd',
    'ssdsssdoodsssssd',
  ],
  sketch: [
    '       |>       ',
    ' /\\  [_n__]  /\\ ',
    '/__\\ | () | /__\\',
    '|[]|_|_--_|_|[]|',
    '|  |  .--.  |  |',
    '|__|__|##|__|__|',
  ],
};

export const CAMP_ART: Art = {
  pixels: [
    '.......r....o...',
    '...o...ro.......',
    '......roo.r.....',
    '.....rooorr..o..',
    '.....royoor.....',
    '....rooyyoor....',
    '....royyyyor....',
    '....royywyor....',
    '..tnnoywwyonnt..',
    '...NnnnoonnnN...',
    '.lstnnNNNNnntls.',
    'lssdlsd.lsdlsssd',
  ],
  sketch: [
    ' *     (     .  ',
    '    .  ) )      ',
    '      ( ( (   * ',
    '     ( (^) )    ',
    '   ===\\\\_//===  ',
    ' (_)(_)(_)(_)(_)',
  ],
};

export const VICTORY_ART: Art = {
  pixels: [
    'c...yyyyyyyY...p',
    '.yyyywyyyyYYYYY.',
    '.y..ywyyyyYY..Y.',
    '.y..ywyrryYY..Y.',
    '..yyyyyrRyYYYY..',
    '.....yyyyYY.....',
    '.r....yyYY....c.',
    '.......yY.......',
    '...p...yY...r...',
    '.....yyyyYY.....',
    '....nnnnnnnN....',
    '...nnnYyyYnNN...',
  ],
  sketch: [
    ' *  .______.  + ',
    '  .-|      |-.  ',
    '  \\_|  **  |_/  ',
    ' +   \\____/   * ',
    '      _||_      ',
    '    [______]    ',
  ],
};

export const MINE_ART: Art = {
  pixels: [
    '......llss......',
    '...lllsssssdd...',
    '..lssssdssysdd..',
    '.lstttttttttndd.',
    '.lsntNkkkkNnNsd.',
    'lsssnNkkYkNnsddd',
    'lsysnkkkykknssdd',
    'lsssnkkkkkknsysd',
    'sdssnkkddkknssdd',
    'ssdsnkskksknsddd',
    'sssdnsnnnnsnddsd',
    '...nlnnnnnnln...',
  ],
  sketch: [
    '    _.-^--._    ',
    "  /'========'\\  ",
    ' /  ||/  *\\||  \\',
    '/ . ||     || .\\',
    '|___|| /-\\ ||__|',
    '      /---\\     ',
  ],
};

export const MARSH_ART: Art = {
  pixels: [
    '.n..........c...',
    '.n.n.......cwc.n',
    '.N.n........c..n',
    '.g.N.eee.eee...N',
    '.g.g.ekegeke...g',
    '.g.g.ggggggg.g.g',
    'g.gG.gGGGGGg.g.G',
    '.GG.ggeeeeegg.GG',
    'aaGaGgGeeeGgGaGa',
    'aaaaaGGGGGGGaaaa',
    '.accaaaaaaaacca.',
    '...aaaccaaaaa...',
  ],
  sketch: [
    ' ()        *  ()',
    ' || ()        ||',
    ' |  || (o)(o) | ',
    '\\|/ |  /\\__/\\\\|/',
    '~|~\\|/~m~~~~m~|~',
    ' ~~ ~  ~~~  ~~  ',
  ],
};

export const SHOP_ART: Art = {
  pixels: [
    '..rrbbrrbbrrbb..',
    '.rrrbbrrbbrrbbR.',
    'rrrbbbrrbbrrbbRR',
    'RR.BB.RRNBB.RR.R',
    '.n....NNNNN...n.',
    '.n....fffff...n.',
    '.n.t..fkfkf.l.n.',
    '.nrrr.fffff.c.n.',
    '.nrrRgggggGuuUn.',
    'tttttttttttttttn',
    '.nNnnNnyYnNnnNN.',
    '.nNnnNnYYnNnnNN.',
  ],
  sketch: [
    '  ____________  ',
    ' /_/_/_||_\\_\\_\\ ',
    ' \\_/\\_/\\/\\_/\\_/ ',
    '  | & (oo) o$|  ',
    ' [============] ',
    '  |_|__$$__|_|  ',
  ],
};

export const GIFT_ART: Art = {
  pixels: [
    '...ppP......n...',
    '..ppppP..tttttt.',
    '..fffff..tNNNNtt',
    'n.fkfkf..tttttt.',
    'n.lffll.....n...',
    'n.lllll..r.rn...',
    'fpplllpP..y.n...',
    'nppplppffrrrn...',
    'n.ppppP.rbrrR...',
    'n.ppppP.rrrbR...',
    'n.pppPP..RRRn...',
    'gGgGGgggGgGgGGg.',
  ],
  sketch: [
    '    .-.   __|__ ',
    ' ? (o o) |_____>',
    ' |  \\W/     |   ',
    " |-/ ' \\_>< |   ",
    ' | |   |(::)|   ',
    ',|,|___|,,,,|,, ',
  ],
};
