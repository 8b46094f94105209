import type { Art } from '../engine/view.ts';

export const HEALING_POTION_ART: Art = {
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

export const VIPER_VIAL_ART: Art = {
  pixels: [
    '..ttnN...eeeg...',
    '.llllss.eekggg..',
    '..l..s..eggggGrr',
    '..l..s..egGG...r',
    '..lpPs..egG.....',
    '..lpPs...egG....',
    '..lwPs....egG...',
    '..lpPs.....egG..',
    '..lpPs.....egG..',
    'geeeeeggeeeggG..',
    'g.lGGGGGGGGGG...',
    '...ss...........',
  ],
  sketch: [
    '  [__]   .--.   ',
    '  |  |  ( o _>- ',
    '  |~~|   \\ \\    ',
    '  |o |    ) )   ',
    '~(=======__/    ',
    '  \\__/          ',
  ],
};

export const IRON_TONIC_ART: Art = {
  pixels: [
    '......ddd.......',
    '......lsd.......',
    '...llllllsssd...',
    '..lldsssssssdd..',
    '..lssuuuuuUssd..',
    '..lssucccuUssd..',
    '..lssucuuuUssd..',
    '..lssuuuuUUssd..',
    '..lsssuuUUsssd..',
    '..lssssuUssssd..',
    '..lsdssssssdsd..',
    '...dddddddddd...',
  ],
  sketch: [
    '      [##]      ',
    "   .--'--'--.   ",
    '   |o .__. o|   ',
    '   |  |  |  |   ',
    '   |o  \\/  o|   ',
    "   '--------'   ",
  ],
};

export const THUNDER_JAR_ART: Art = {
  pixels: [
    '....tttttnnN....',
    '....nnnnnNNN..y.',
    '.y..lUUUUUUs.y..',
    '..ylUUUUyyyUs...',
    '..lcUUUyyyUUUs..',
    '..lcUUyyyUUUUs..',
    '..lUUyywyyyUUs..',
    '..lUUUUUyyUUUs.y',
    'y.lUUUUyyUUUUs..',
    '..lUUUyyUUUUUs..',
    '..lUUUyUUUUUUs..',
    '...ssssssssss...',
  ],
  sketch: [
    '    [======]  / ',
    ' \\  /   /  \\    ',
    '   |   /_   |   ',
    '   |    /   | - ',
    ' / |   /    |   ',
    "   '--------'   ",
  ],
};

export const QUICKSILVER_ART: Art = {
  pixels: [
    '.......yY.......',
    '.......aa.......',
    'cc.....aa.....cc',
    'ccc...a..a...ccu',
    'uccc..a..a..ccuU',
    '.uuccallllaccuU.',
    '..uualwllssaUU..',
    '...allwllssda...',
    '...allllsssda...',
    '...alssssddda...',
    '....asddddda....',
    '.....aaaaaa.....',
  ],
  sketch: [
    '       ()       ',
    '\\-._   ||   _.-/',
    " \\_ '-/  \\-' _/ ",
    "   '-/~~~~\\-'   ",
    '    ( o    )    ',
    "     '-..-'     ",
  ],
};

export const GRAPNEL_ART: Art = {
  pixels: [
    '...llls..llss...',
    '..ls..lsls..sd..',
    '.ls...llsd...sd.',
    '.l...l.ls.d...d.',
    '.ls..l.ls.d..sd.',
    '.....s.ls.d.....',
    '.......ls.......',
    '......lssd......',
    '......l..d.ttn..',
    '.ttn...tn.tn.tn.',
    'tn.....tn.tn..tn',
    '.ttttttn.tn.....',
  ],
  sketch: [
    '   .--.  .--.   ',
    '  /  .-\\/-.  \\  ',
    "  \\  ' || '  /  ",
    '       ||       ',
    '       ()  .-.  ',
    "  ~-.__.'-'   ' ",
  ],
};

export const FROST_DRAUGHT_ART: Art = {
  pixels: [
    '..c....ls.......',
    '.ccc...ls.......',
    '..c...ccuu....c.',
    '.....cccuuU.....',
    '....ccuwuuUU....',
    '...ccwuwuwuUU...',
    '...cuuwwwuuUU...',
    '...cwwwcwwwUU.c.',
    '...cuuwwwuuUUccc',
    '.c.cuwuwuwuUU.c.',
    '....cuuwuuUU....',
    '.....cUUUUU.....',
  ],
  sketch: [
    '  *    []       ',
    '      /  \\    * ',
    '     / \\/ \\     ',
    '    | -><- |    ',
    ' *  |  /\\  |  * ',
    '     \\____/     ',
  ],
};

export const MADCAP_WINE_ART: Art = {
  pixels: [
    '...rR...........',
    '...rR.....p..P..',
    '...gG.......p...',
    '...gG....l.....s',
    '..egGG...lpppPPs',
    '.eggGGG..lppPPPs',
    '.ebbbbG...lpPPs.',
    '.ebPPbG....lss..',
    '.ebpPbG.....s...',
    '.ebbbbG.....s...',
    '.eggGGG.....s...',
    '.gGGGGG...llssd.',
  ],
  sketch: [
    '   []     @  ?  ',
    '   ||    .   o  ',
    '  /  \\  |~~~~|  ',
    ' |.--.|  \\__/   ',
    " |'--'|   ||    ",
    ' |____|  _||_   ',
  ],
};

export const GIANTS_BREW_ART: Art = {
  pixels: [
    '...bbb.bbbb.....',
    '.bbwwbbbwwbbB...',
    '.bbbbbbbbbbBB...',
    '.bbtbbnnbBnN....',
    '..bllBssssddsss.',
    '..ttnbtnnNnN..sd',
    '..ttnntnnNnN..sd',
    '..ttnntnnNnN..sd',
    '..ttnntnnNnN..sd',
    '..llllssssddssd.',
    '..ttnntnnNnN....',
    '.nnnnNNNNNNNN...',
  ],
  sketch: [
    '  .-.-~-.-.     ',
    ' (_  _   __)    ',
    '  |=(_)===|--.  ',
    '  | | | | |  |  ',
    "  |=======|--'  ",
    ' /_|_|_|_|_\\    ',
  ],
};

export const LIQUID_LUCK_ART: Art = {
  pixels: [
    '......tnnN....y.',
    '.y.....ls....yyy',
    'yyy..llyYss...y.',
    '.y.lyyyyyyYYs...',
    '...lyggyggyYs...',
    '..lyygGygGyYYs..',
    '..lyyyyGyyyYYs..',
    '..lyyggyggyYYs..',
    '..lyygGygGyYYs..',
    '...lyyyGyyYYs...',
    '....sYGYYYYs....',
    '.....ssssss.....',
  ],
  sketch: [
    '  +   [__]   *  ',
    "     .'  '.     ",
    "   .' ()() '.   ",
    '  (   ()()   )  ',
    " * '.  /   .'   ",
    '    /======\\    ',
  ],
};

export const GAMBLERS_GIN_ART: Art = {
  pixels: [
    '...yyY..........',
    '...caU..........',
    '...caU..........',
    '..ccaaU.........',
    '.ccaaaaU........',
    '.cwaaaaU........',
    '.cbbbbBU.rrrrrR.',
    '.cbGGbBU.rwrrwR.',
    '.cbGGbBU.rrrrrR.',
    '.cbbbbBU.rrrrrR.',
    '.caaaaaU.rwrrwR.',
    '.aUUUUUU.RRRRRR.',
  ],
  sketch: [
    '   []           ',
    ' .-||-.         ',
    ' |    |  .-----.',
    ' | /\\ |  | o o |',
    ' | \\/ |  | o o |',
    " |____|  '-----'",
  ],
};

export const BLACK_POWDER_ART: Art = {
  pixels: [
    '.........BB.y.o.',
    '.......BB..Byo..',
    '...ttttBnnN.o.y.',
    '..llllssssdd....',
    '..ttntnnnNnN....',
    '.ttnnbbbbBnNN...',
    '.ttnnkbbknnNN...',
    '.ttnnbbbbnnNN...',
    '.ttnntbBnNnNN.d.',
    '..llllssssdd.dvd',
    '..ttntnnnNnNdvdd',
    '...nnNNNNNNdvddd',
  ],
  sketch: [
    '      .--~*     ',
    "   .--'--.      ",
    '  /=======\\     ',
    ' | | (oo)| |    ',
    '  \\=======/ .:. ',
    "   '-----'.:::::",
  ],
};
