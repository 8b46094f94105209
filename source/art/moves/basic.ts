import type { Art } from '../../engine/view.ts';

export const ATTACK_ART: Art = {
  pixels: [
    '..cccc.......lls',
    'ccuu........lwls',
    'u..........lwls.',
    '..........lwls..',
    '.........lwls..c',
    '....y...lwls...c',
    '....yy.lwls...cu',
    '.....yylls...ccu',
    '.....nyYs...ccu.',
    '....nnNYY.ccuu..',
    '..yynN..Y.uu....',
    '..yYY...........',
  ],
  sketch: [
    '  .--    /|     ',
    " '      / /     ",
    '       / /   )  ',
    '    \\ / /   /   ',
    "     `X.  -'    ",
    '    O/  `       ',
  ],
};

export const DEFEND_ART: Art = {
  pixels: [
    '.....llllls.....',
    '...lltntntnss...',
    '..lttntntntnNs..',
    '..lttntntntnNd..',
    '.ltttntllstnnNd.',
    '.ltttnlwlsdnnNd.',
    '.ltttnllssdnnNd.',
    '.stttnssdddnnNd.',
    '..sttntdddnNNd..',
    '..sttntNnNnNNd..',
    '...sstnNnNNdd...',
    '.....sddddd.....',
  ],
  sketch: [
    '    .-----.     ',
    "  .' | | | '.   ",
    ' /  | .-. |  \\  ',
    " \\  | '-' |  /  ",
    "  '. | | | .'   ",
    "    '-----'     ",
  ],
};

export const BACKSTAB_ART: Art = {
  pixels: [
    'yY..............',
    'YnN.yY...pppP...',
    '.nnyY...ppppPP..',
    '..yYl...ppppPP..',
    '.yYlls...ppPP...',
    '.Y..lls.ppppPP..',
    '.....llrpppppPP.',
    '...r..rrRppppPP.',
    '......rRpppppPP.',
    '....r.ppRppppPPP',
    '......ppRpppPPPP',
    '.....pppppppPPPP',
  ],
  sketch: [
    ' o       .--.   ',
    '  \\/    (    )  ',
    '  /\\\\    )  (   ',
    "    \\\\ .'    \\  ",
    '   . \\*      |  ',
    '     ./______|  ',
  ],
};

export const SMITE_ART: Art = {
  pixels: [
    '...sslllllsss...',
    '.slllllllllsssd.',
    'sllllsyyyyYssddd',
    '.ddddyywyYddddd.',
    '....yywyY.......',
    '...yywyyyyyY....',
    '...YYYYywyY.....',
    '......yyyY...o..',
    '..o...yyY...o...',
    '...o.yyY........',
    '.....yY..oo.....',
    '..ooyYoo........',
  ],
  sketch: [
    '  .--(   )--.   ',
    ' (___/  /____)  ',
    '    /  /__      ',
    "   /__  .'      ",
    "  \\  /.'  /     ",
    " -- /' --       ",
  ],
};

export const DRAGON_KICK_ART: Art = {
  pixels: [
    '............r...',
    '..NNN......ror.r',
    'rrrrrr......oror',
    'r.Nfft...r.royyr',
    '...fft..rooooffo',
    'fft.ooooooooofto',
    '.tooooooonnnnfto',
    '...ooddon..royor',
    '....ooon..r.rrr.',
    '..oooonn........',
    '..onnnn.........',
    '.fft............',
  ],
  sketch: [
    ' ~(_)        ), ',
    ' __|       )/ ( ',
    'o  |\\_______/|) ',
    '   |  _______|) ',
    '  /  /     `\\(  ',
    ' <__/           ',
  ],
};

export const CLOBBER_ART: Art = {
  pixels: [
    '..llllllls......',
    '..lsyyyYsd......',
    '..lsyYYYsdnnnnff',
    '..lsYYYYsdNNNNft',
    '..sddddddd......',
    'y...........y...',
    '.y.oy.yy.yo.....',
    '...eeeeeg...oy..',
    'oyegkggkgG......',
    '.eggggggggG.y...',
    'egggGRRGgggG....',
    'GGGGGGGGGGGGG...',
  ],
  sketch: [
    '  .------.      ',
    '  | |  | |====()',
    "  '------'      ",
    '   *  *   /    ',
    '- .-x--x-.  -   ',
    ' (___~~___)     ',
  ],
};
