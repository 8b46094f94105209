import type { Art } from '../../engine/view.ts';

export const BRAND_ART: Art = {
  pixels: [
    '......s...s.....',
    '.....s...s......',
    '...........ooo..',
    '..........oyyyo.',
    '.........oyo..r.',
    '.........oyo....',
    'tttnlllssoyyyor.',
    'nnnNsssdRroooyr.',
    '............oyr.',
    '.........o..oyr.',
    '.........royyr..',
    '..........rrr...',
  ],
  sketch: [
    '          ) ) ) ',
    '         ( ( (  ',
    '          .---. ',
    " ___     (  .-' ",
    '[___]=====\\  \\  ',
    "         '---'  ",
  ],
};

export const SUNBURST_ART: Art = {
  pixels: [
    '..o....oo....o..',
    '..oo...oo...oo..',
    '...oo.yyyy.oo...',
    '.....yyyyyyo....',
    '....yywwyyyo....',
    'ooo.yywyyyyo.ooo',
    '.oo.yyyyyyyo.oo.',
    '....yyyyyyoo....',
    '.....yyyyoo.....',
    '...or.oooo.or...',
    '..or...or...or..',
    '..r....rr....r..',
  ],
  sketch: [
    '   \\   |   /    ',
    ' \'. .-"""-. .\'  ',
    ' __/       \\__  ',
    '   \\       /    ',
    " .' '-...-' '.  ",
    '   /   |   \\    ',
  ],
};

export const EMBER_ART: Art = {
  pixels: [
    '........o.......',
    '...y........y...',
    '.......r........',
    '......ror...o...',
    '..o...oyor......',
    '.....royyo......',
    '....ssroordd....',
    '...ssddrdddrd...',
    '..sdrddodddodd..',
    '..ddRoyyoroRdd..',
    '..dddrddoddddR..',
    '...RRRddrdRRR...',
  ],
  sketch: [
    "    .   '   .   ",
    "  '    )   .    ",
    '      (_)       ',
    "    .-'\\ '-.    ",
    '   / \\_/\\_/ \\   ',
    '   \\_/___\\__/   ',
  ],
};

export const FLASHOVER_ART: Art = {
  pixels: [
    '.r.....r.....rr.',
    '..rr..ror..rrr..',
    '..rorroyorror...',
    '...royyyyyyor..r',
    'rr.royywwyyorrr.',
    '.rooyywwwwyyoor.',
    '..royywwwwyyor..',
    '.rooyyywwyyoorrr',
    'rrrrooyyyyyor...',
    '...roroyorroor..',
    '..rrr.ror..rrrr.',
    '.r.....r......r.',
  ],
  sketch: [
    " \\`. /\\  /\\ .'/ ",
    " _\\ '  \\/  ' /_ ",
    " '.   \\ | /  .' ",
    ' <   -- * --  > ',
    ' /_.  / | \\ ._\\ ',
    "   /.'\\/\\/'.\\   ",
  ],
};

export const FIRE_WALL_ART: Art = {
  pixels: [
    '..r.....r....r..',
    '.rr..r..rr..rr..',
    '.ror.rr.ror.ror.',
    'roorroorooorroor',
    'royooyyooyyooyor',
    'oyyyyyyyyyyyyyyo',
    'RrrtRrrrtRrrrtRR',
    'RRRtRRRRtRRRRtRR',
    'tttttttttttttttn',
    'RtRrrrtRrrrtRrrR',
    'RtRRRRtRRRRtRRRR',
    'nnnnnnnnnnnnnnnn',
  ],
  sketch: [
    ' )  (   )  (  ) ',
    '( )/ \\/( \\/ )/( ',
    '_\\_(__)_\\_(__/_ ',
    '|___|___|___|_| ',
    '|_|___|___|___| ',
    '|___|___|___|_| ',
  ],
};

export const SMOKE_OUT_ART: Art = {
  pixels: [
    '.......lll.llls.',
    '.....lllllslllls',
    '....llllllllllss',
    '....lllslllssssd',
    '.....ssllsssddd.',
    '....llssddd.....',
    '...llsd.........',
    '....sd..........',
    '...ror..........',
    '..royor.........',
    '.tnoyotn........',
    'tnNnnNnNN.......',
  ],
  sketch: [
    '      .-(  )-.  ',
    '     (    _   ) ',
    "    (  .-' '-'  ",
    '     )(         ',
    '    (/\\)        ',
    '   =><><=       ',
  ],
};
