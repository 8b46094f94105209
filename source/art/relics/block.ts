import type { Art } from '../../engine/view.ts';

export const SPIKED_BUCKLER_ART: Art = {
  pixels: [
    '.......ls.......',
    '..l....ls....s..',
    '..ll.llllss.ss..',
    '...llttttnnsd...',
    '...lttnllnnNd...',
    '.lllttlwlsnNdss.',
    '.sssttllsdnNddd.',
    '...stnnsdnNNd...',
    '...ssnnnNNNdd...',
    '..ss.sddddd.dd..',
    '..s....sd....d..',
    '.......sd.......',
  ],
  sketch: [
    '  \\    /\\    /  ',
    "   >.-'--'-.<   ",
    ' __/  .--.  \\__ ',
    " '-\\  '--'  /-' ",
    "   >'-.__.-'<   ",
    '  /    \\/    \\  ',
  ],
};

export const MIRROR_SHIELD_ART: Art = {
  pixels: [
    '..yyyyyyyyyyYY.c',
    '..ycccwwccwcuY..',
    '..yccwwccwccuY..',
    '..ycwwccwcccuY..',
    '..ywwccwcccuuY..',
    '..ywccwcccuuuY..',
    '..yccwcccuucuY..',
    '...yccccuucuY...',
    'c..yYccuucuYY...',
    '....yYuuuuYY....',
    '.....YYuuYY.....',
    '.......YY.......',
  ],
  sketch: [
    '  .==========. *',
    '  |  // /    |  ',
    '  | // /   / |  ',
    '  \\// /   /  /  ',
    "*  '.      .'   ",
    "     '-..-'     ",
  ],
};

export const TOWER_SHIELD_ART: Art = {
  pixels: [
    '...llllllllsd...',
    '...lrrrrrrrRd...',
    '...lrbrbBrBRd...',
    '...lrbbbbbBRd...',
    '...lrrbbbBRRd...',
    '...lrrbkbBRRd...',
    '...lrrbbbBRRd...',
    '...lrrbbbBRRd...',
    '...lrbbkkbBRd...',
    '...lrbbkkbBRd...',
    '...lRRRRRRRRd...',
    '...sddddddddd...',
  ],
  sketch: [
    '  .----------.  ',
    '  | |_|--|_| |  ',
    '  |  | [] |  |  ',
    '  |  |    |  |  ',
    '  |  |_/\\_|  |  ',
    "  '=========='  ",
  ],
};

export const STONE_OATH_ART: Art = {
  pixels: [
    '.....lllllls....',
    '...lllscssssd...',
    '...lscscscssd...',
    '..llscscscscsd..',
    '..lsscscscscsd..',
    '..lsscccccccsd..',
    '..lcscccccccsd..',
    '..lsccccccccsd..',
    '..lssccccccsdd..',
    '..lsssccccssdd..',
    '.eglssssssdddgG.',
    'gggGGggGGGGGGGGG',
  ],
  sketch: [
    '     .-----.    ',
    '    / ,|||, \\   ',
    '   |  |||||  |  ',
    '   | \\|   |  |  ',
    '   |  \\__/  .|  ',
    ' \\|/_,____,_\\|/ ',
  ],
};

export const BRAMBLE_MAIL_ART: Art = {
  pixels: [
    '...lll....ssd...',
    '.lllllll.lsssdd.',
    'llllllllllssgddd',
    'lll.lllllsgGgddd',
    'sss.llgsgGGd.ddd',
    '...glsgGGsgd....',
    '..ggGGGslssd.g..',
    '...glslgssgGGg..',
    '....llgsgGGd.g..',
    '..g.lgGGGsgd....',
    '..gGGGslsssdd...',
    '...sgsdsdsdsd...',
  ],
  sketch: [
    '  \\.--.__.--./  ',
    ' </#\\######/#\\> ',
    " '-|#>\\##/<#|-' ",
    '  <|###><###|>  ',
    '   |#>/##\\<#|   ',
    '  </########\\>  ',
  ],
};

export const TEMPLE_BELL_ART: Art = {
  pixels: [
    'R..............R',
    'rrrrrrrrrrrrrrRR',
    '.RRRRRRNNRRRRRR.',
    '.rR....yY....rR.',
    '.rR..yyyYYn..rR.',
    '.rR..ywyYYn..rR.',
    '.rR..yyyYYn..rR.',
    '.rR..yyyYYn..rR.',
    '.rR.yyyyYYYn.rR.',
    '.rR.YYYYnnnn.rR.',
    '.rR....nN....rR.',
    'ssdd........ssdd',
  ],
  sketch: [
    '\\______________/',
    ' ||   _/\\_   || ',
    ' ||  | :: |  || ',
    ' ||  |    |  || ',
    ' || /______\\ || ',
    '_||_   ()   _||_',
  ],
};

export const ANCHOR_ART: Art = {
  pixels: [
    '......llss......',
    '......l..s......',
    '......lssd......',
    '....lllsssdd....',
    '.......ls.......',
    '.......ls.......',
    '..l....ls....s..',
    '.lls...ls...ssd.',
    'llssd..ls..sssdd',
    '..lss..ls..ssd..',
    '...lsssssssdd...',
    '.....sddddd.....',
  ],
  sketch: [
    '       ()       ',
    '    o==||==o    ',
    '       ||       ',
    ' /\\    ||    /\\ ',
    '  \\\\___||___//  ',
    "   '--.__.--'   ",
  ],
};

export const RAMS_HEAD_ART: Art = {
  pixels: [
    '..tttn....tttn..',
    '.ttnnnt..tnnnnN.',
    'ttn..bbbbbB..nnN',
    'tn..bbbbbbbB..nN',
    'tn.tbkbbbbkBn.nN',
    'tn.nbkbbbbkBN.nN',
    '.tnn.bbbbbB.nnN.',
    '..nN.bbbbbB.NN..',
    '.....bbbbbB.....',
    '.....bbddbB.....',
    '......bddB......',
    '......BBBB......',
  ],
  sketch: [
    ' .--._    _.--. ',
    '/ .-. \\__/ .-. \\',
    '\\ (@) o  o (@) /',
    " '--\\      /--' ",
    '     \\ \\/ /     ',
    "      '--'      ",
  ],
};

export const PAVISE_ART: Art = {
  pixels: [
    '.......ttnN.....',
    '.....ttttnnNN...',
    'r....tuuyyUUN...',
    'rrnnnnduyyUUN...',
    'r....tuuyyUUN...',
    '.....tuuyyUUN...',
    '.r...tuuyyUUNn..',
    '.rrnnnndyyUUNn..',
    '.r...tuuyyUUN.n.',
    '.....tuuyyUUN.n.',
    '.....tnnnnNNN..n',
    '......s....d...n',
  ],
  sketch: [
    '      _.--._    ',
    '>>---| |  | |   ',
    '     | |  | |\\  ',
    ' >>--|-|  | | \\ ',
    '     |_|__|_|  \\',
    '      V    V   |',
  ],
};
