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

export const DEFEAT_ART: Art = {
  pixels: [
    '............Y...',
    '...lllls....n...',
    '..lsssssd...n...',
    '.lsssdsssd.YyYY.',
    '.lssdddssd..ls..',
    '.lsssdsssd..ls..',
    '.lsssdssdd..l...',
    '.lsssssdsd......',
    '.lssssdssd...l..',
    '.lsssssssd.r.ls.',
    '.NnnnnnnnNNG.ls.',
    'NnnnnNnnNNNNNNNN',
  ],
  sketch: [
    '   .----.    o  ',
    '  /  _|_ \\  _|_ ',
    '  |   |  |  | | ',
    "  |  /   |  |/' ",
    '  |_/____| ___  ',
    ',(________)\\__>,',
  ],
};

export const CITY_SAVED_ART: Art = {
  pixels: [
    '.yy....uU....r..',
    'yyyy.t.uU.t.r.r.',
    'yyyy.tuuUUn..r..',
    '.yy..ftttnn.....',
    '.....ftwwtn...p.',
    '.....ftwktn..p.p',
    '..u..fttttn...p.',
    '.uuU.fcttcn.uU..',
    'uuuUUfcttcnuuUU.',
    'ftttnfttttnfttn.',
    'fctcnftNNtnfccn.',
    'ggGggggttgggGggg',
  ],
  sketch: [
    "\\|/ ^ /\\ ^  \\'/ ",
    '-O- |/__\\|  -*- ',
    '/|\\ |(())|  /.\\ ',
    ' /\\_| /\\ |_/\\   ',
    ' |n || || || n| ',
    ' |__||_||_||__| ',
  ],
};

export const CITY_FALLEN_ART: Art = {
  pixels: [
    '..dd..r...r..dd.',
    '.dd..ror.ro.dd..',
    '....royoroyr....',
    '.....syysod...r.',
    '.r...ssoosd..ro.',
    '.or..sskosd..oor',
    'royr.ssdssd.royo',
    'oyyo.sossod.oyyr',
    'vyovvsyssydvvovv',
    'sssddsssdsdsssdd',
    'sodsdssrrsdsoyd.',
    'ddrodddoodddrodd',
  ],
  sketch: [
    '  (  ) (  )  (  ',
    ' ) )|\\/\\(|  ) ) ',
    '( ( |(><)| ( (  ',
    ' )\\_| /\\ |_/( ) ',
    ' |# |/ || ||\\#| ',
    '_|_/|_/||_||__|_',
  ],
};
