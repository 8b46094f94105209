import type { Art } from '../../engine/view.ts';

export const SHIELD_BASH_ART: Art = {
  pixels: [
    '..........y...y.',
    '...lllllsyyy.yyy',
    'cc.luuuUs.y...y.',
    '...luyyUs...o...',
    '.c.lyyyYs..oo..o',
    '...lyyyYsooyyoo.',
    'cc.luYYUsoywwyo.',
    '...luuuUsooyyooo',
    '...luuUUs..oo...',
    '....luUs..o..o..',
    '.....ls.....y...',
    '...........yyy..',
  ],
  sketch: [
    '   .----.  *  * ',
    ' - |    | \\ /   ',
    '-- | () |-   -  ',
    ' - |    | / \\   ',
    '    \\  /    *   ',
    '     \\/         ',
  ],
};

export const BRACE_ART: Art = {
  pixels: [
    '.......lls..yyY.',
    '......lllss.yuuY',
    '......llkks.yuuY',
    '.......sss..yuuY',
    '.....rrrrrffyyyY',
    '....rrrrRRttyyyY',
    '....rrrRR...yuUY',
    '...llsslls..yuUY',
    '..lls...ls..yuUY',
    '.lls....ls..yUUY',
    'ddd.....ddd.yYY.',
    'GgggggggggggggGG',
  ],
  sketch: [
    '      (_) |\\    ',
    '      / \\_| |   ',
    '     /  /-|+|   ',
    '    / /\\ \\| |   ',
    '   / / / /| |   ',
    '__/_/_/_/_|/___ ',
  ],
};

export const RIPOSTE_ART: Art = {
  pixels: [
    'ls.....y......ls',
    '.ls....y.....ls.',
    '..ls.y...y..ls..',
    '...ls......ls...',
    '....ls....ls....',
    '.....ls.yls.....',
    '......lyys......',
    '..s...lyys...y..',
    '..ss.ls..ls.yY..',
    '...sds....lyY...',
    '..Rrdds..yYYuU..',
    '.Rr...d..Y...uU.',
  ],
  sketch: [
    '  \\    |    /   ',
    '   \\ .   . /    ',
    "    '.   .'     ",
    '      >*<       ',
    "   \\.'   './    ",
    "  o'\\     /'o   ",
  ],
};

export const BULWARK_ART: Art = {
  pixels: [
    'lls.lls..lls.lls',
    'lls.lls..lls.lls',
    'llllllllllllllsd',
    'sssssuuuuuUssddd',
    '.lldluuyyuUldls.',
    '.ddddUyyyYUdddd.',
    '.ldlluuyYuUllds.',
    '.lldluuyYuUldls.',
    '.dddddUuuUddddd.',
    '.ldllldUUdlllds.',
    'llldlllddllldssd',
    'sssdsssddsssdddd',
  ],
  sketch: [
    ' _  _   _   _   ',
    '| || |_| |_| |  ',
    '|__| \\ + /|__|  ',
    '|_|__ \\_/__|_|  ',
    '|___|___|____|  ',
    '/_|___|___|__\\  ',
  ],
};

export const SHIELD_SLAM_ART: Art = {
  pixels: [
    '..c..c....c..c..',
    '..c.llllllls.c..',
    '..u.luuyyuUs.u..',
    '....lyyyyyYs....',
    '....luuyYuUs....',
    'o...luuyYuUs...o',
    '.o..luuyYUUs..o.',
    '..o..luyYUs..o..',
    'y..y..lUUs..y..y',
    '.yy.yy.ls.yy.yy.',
    'ttttttn..ntttttn',
    'nnnnN.nNNn.nnNNN',
  ],
  sketch: [
    '  | .------. |  ',
    '  | |--++--| |  ',
    '    |  ||  |    ',
    ' \\   \\ || /   / ',
    ' -.\\  \\  /  /.- ',
    '____/\\_\\/_/\\___ ',
  ],
};

export const IRON_SKIN_ART: Art = {
  pixels: [
    'l..............s',
    'll..lll..lls..ss',
    '.llllllssllsssd.',
    'lllsllllllsssdsd',
    '.ssdlwllllssddd.',
    'l...lwllllssd..s',
    '....lllllsssd...',
    '....sllllssd....',
    '.....sssssd.....',
    '.....nnyynN.....',
    '....lllllssd....',
    '...sssd..sddd...',
  ],
  sketch: [
    ' /\\_/\\___/\\_/\\  ',
    '<  _   |   _  > ',
    ' \\/ \\__|__/ \\/  ',
    '   < |-+-| >    ',
    '     |=o=|      ',
    '    /_|_|_\\     ',
  ],
};

export const DISARM_ART: Art = {
  pixels: [
    '......Y.........',
    '..ynnnyllllllll.',
    '..YNNNyssssssss.',
    '......Y.........',
    '.c.....f........',
    'c....f.f.f....c.',
    'c....f.f.f.f...c',
    '.....ftftftf...c',
    '..ff.fffffft....',
    '...fffffffft....',
    '.....ffffft.....',
    '.....rrrrRR.....',
  ],
  sketch: [
    '     o=|=====>  ',
    '  (         )   ',
    '   | | | ,  *   ',
    ' _ | | |/       ',
    ' \\      /       ',
    '  |====|        ',
  ],
};
