import type { Art } from '../../engine/view.ts';

export const SKULL_DRUM_ART: Art = {
  pixels: [
    'bb............bb',
    'bbnn........nnbB',
    '....nn....nn....',
    '...tttttttttn...',
    '..tffffffffftn..',
    '..YyyyyyyyyyYY..',
    '..rrrbbbbbBrRR..',
    '..rrbkkbbkkBRR..',
    '..rrbkkbbkkBRR..',
    '..rrrbbbbbBrRR..',
    '..rrrrbBbBrrRR..',
    '...yyyyyyyYYY...',
  ],
  sketch: [
    ' o-._      _.-o ',
    "   .-'----'-.   ",
    '  (__________)  ',
    '  |  (o  o)  |  ',
    "  |   |''|   |  ",
    '  (__________)  ',
  ],
};

export const MASHERS_MAUL_ART: Art = {
  pixels: [
    '..llllllllsssd..',
    'llldllssssssdsdd',
    '..ldlsssssssdd..',
    'llldlsssssssdsdd',
    '..ldsssssssddd..',
    '..sddddddddddd..',
    '......yyYY......',
    '.......tn.......',
    '.......tn.......',
    '.......rR.......',
    '.......rR.......',
    '......lssd......',
  ],
  sketch: [
    "  <|''|''|''|>  ",
    '  <|  |  |  |>  ',
    '  <|__|__|__|>  ',
    '       ||       ',
    '       ##       ',
    '      (__)      ',
  ],
};

export const BUTCHERS_SCALES_ART: Art = {
  pixels: [
    '.......yY.......',
    '..yyyyyyYyyYYY..',
    '..s....yY....s..',
    '.s.s...yY...s.s.',
    '.s.s...yY...s.s.',
    's...s..yY..s...s',
    'srrrsb.yY..s.d.s',
    'rfrRbb.yY..sdsds',
    'yyyYY..yY..yyyYY',
    '.YYY...yY...YYY.',
    '......yyYY......',
    '....yyyyYYYY....',
  ],
  sketch: [
    '   .----o----.  ',
    '  / \\   |   / \\ ',
    ' /@=&\\  |  / # \\',
    ' \\___/  |  \\___/',
    '        |       ',
    '      _/_\\_     ',
  ],
};

export const LEATHER_APRON_ART: Art = {
  pixels: [
    '......NNNN......',
    '.....N....N.....',
    '.....ytttty.....',
    '.....tttttn.....',
    '.....tttttn.....',
    '....ttttttnn....',
    '.NNNNNNNNNNNNNN.',
    'N..ttttttttnn..N',
    '.N.ttNtttNtnn.N.',
    '...ttNnnnNtnn...',
    '...tttNNNttnn...',
    '...ttttttttnn...',
  ],
  sketch: [
    '      .--.      ',
    '     |____|     ',
    ' .-._/    \\_.-. ',
    " '  |  __  |  ' ",
    '    | |__| |    ',
    '    |______|    ',
  ],
};

export const PROSPECTORS_PICK_ART: Art = {
  pixels: [
    '.....llllls.....',
    '...lllssssssd...',
    '..llsd.tn.dssd..',
    '.lsd...tn...dsd.',
    '.ld....tn.....d.',
    '.s.....tn.....d.',
    '.......tn.......',
    '.......tn...y...',
    '.......tn.......',
    '..yY...tn..yyY..',
    '.yyYY..nN.ywyYY.',
    '.......nN.yyYYY.',
  ],
  sketch: [
    '    _.-==-._    ',
    "  .'.-'||'-.'.  ",
    " /.'   ||   '.\\ ",
    '       ||   *   ',
    '  _    ||  .-.  ',
    ' (_)   || ($$$) ',
  ],
};

export const ROLLING_STONE_ART: Art = {
  pixels: [
    '.......lllls....',
    '.ccc.llllssssd..',
    '.....llldssssd..',
    'ccc.lllssdssssd.',
    '....llssssssdsd.',
    '.cc.lsdssssdsdd.',
    '....ssdsssssddd.',
    'tn...sssssdddd..',
    'nnnn.sssdddddd..',
    'NNnnnn.ddddd....',
    'NNNNnnnnn.....t.',
    'NNNNNNNnnnnn....',
  ],
  sketch: [
    ' --   .-""-.    ',
    "---  / ' \\  \\   ",
    " -- |  ,  '  |  ",
    '._   \\   /  /   ',
    "##'-._'-..-'    ",
    "######'-._  . o ",
  ],
};

export const BOOMERANG_ART: Art = {
  pixels: [
    '..ttttttrttrttn.',
    '.ttnnnnnrnnrnnnN',
    '.tnnnnNNRNNRNNN.',
    '.tnnNN..........',
    '.tnnN...........',
    '.tnN.........c..',
    '.rrR.........c..',
    '.tnN........cc..',
    '.rrR...c...cc...',
    '.tnN..cccccc....',
    '.tnN...c........',
    '..N.............',
  ],
  sketch: [
    '  .-----------. ',
    " /  .--/-/----' ",
    ' | /            ',
    ' |=|         )  ',
    " |=|   <--.-'   ",
    " '-'            ",
  ],
};

export const OX_YOKE_ART: Art = {
  pixels: [
    '................',
    '..l..l....l..l..',
    '.tttttn..tttttn.',
    'tttnnnttttnnnnnN',
    'nnNNNnnnnnnNNNNN',
    '.l...s.yY.l...s.',
    '.l...sy..Yl...s.',
    '.l...s.YY.l...s.',
    '.l...s....l...s.',
    '.ls.ss....ls.ss.',
    '..sss......sss..',
    '................',
  ],
  sketch: [
    '  _,_,_  _,_,_  ',
    " (_____''_____) ",
    '  |   |()|   |  ',
    '  |   |  |   |  ',
    '  \\___/  \\___/  ',
    '                ',
  ],
};
