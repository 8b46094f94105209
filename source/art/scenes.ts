import type { Art } from '../engine/view.ts';

export const SHRINE_ART: Art = {
  pixels: [
    '......rrrR......',
    '.r..rrrrrRRR..R.',
    '..rrrrrrrrRRRR..',
    '...NNNNNNNNNN...',
    '...ls...c..ls...',
    '...ls..cc..ls...',
    '...ls.cwcu.ls...',
    '...ls.cccu.ls...',
    '.o.ls.yyYY.ls.o.',
    '.b.ls..yY..ls.b.',
    '.BllllllssssssB.',
    'sssssssssddddddd',
  ],
  sketch: [
    '   _.--/\\--._   ',
    " '============' ",
    '   ||  ()  ||   ',
    '   || \\__/ ||   ',
    '  _||__||__||_  ',
    ' [____________] ',
  ],
};

export const CHEST_ART: Art = {
  pixels: [
    '..y..........y..',
    '....nnnnnnnn....',
    '..Yyttttttttyy..',
    '..ynnnnnnnnnnY..',
    '..yNNNNNNNNNNY..',
    '...NyyNcyNyrN...',
    '..yywyyyyrywyy..',
    '.YYYYYYyyYYYYYY.',
    '.ytnnnykkYnnnNY.',
    '.ynnnnyykYnnnNY.',
    '.yNNNNNYYNNNNNY.',
    '.YYYYYYYYYYYYYY.',
  ],
  sketch: [
    '  * .______.  + ',
    '   /_|____|_\\   ',
    '  (o$o*o$o*o$)  ',
    '  |==|=[]=|==|  ',
    "  |  | '' |  |  ",
    '  |__|____|__|  ',
  ],
};

export const WELL_ART: Art = {
  pixels: [
    '.....rrrrrR.....',
    '...rrrrrrrRRR...',
    '.rrrRrrRrrRRRRR.',
    '...n........n...',
    '...nttttbtttnss.',
    '...n....B...n.s.',
    '...n...nnN..n...',
    '...n...nnN..n...',
    '..lluucuuuuuss..',
    '..llldllldsssd..',
    '..ldsssdsssdsd..',
    'gGlssdsssdsssdGg',
  ],
  sketch: [
    '    /\\/\\/\\/\\    ',
    '   /________\\   ',
    '    |===|==|-.  ',
    "    |  \\_/ | '  ",
    '   [_|__|__|]   ',
    '  ,[|__|__|_],  ',
  ],
};

export const PEDLAR_ART: Art = {
  pixels: [
    '.........rrrrR..',
    '...GGG..nYnnYnN.',
    '..GgggG.ttttttN.',
    'gggggggGGnnynnN.',
    '..fkfkf.nnnnnnNs',
    '..fftff.tttttnNs',
    '...lllpPnnnnnnNl',
    '.fpplppPPnnnnN.l',
    '.Y..pppPP.u.r...',
    'YyY.pppPP.u.r...',
    'YoY.ppPPP.......',
    '...nnn.nnn......',
  ],
  sketch: [
    '    _^_   (@___)',
    '  _/___\\_ |_||_|',
    '   (o o)_/|    |',
    '  _/\\~/  ||_[]_|',
    ' [*] |___|  U o ',
    '     _/ \\_      ',
  ],
};

export const FORGE_ART: Art = {
  pixels: [
    '........lls.....',
    '..y....lllsnnnnn',
    '....o..lssd.....',
    '.o...y.ssdd.y...',
    '...y..y...o.....',
    '.....oyyyorr....',
    'llllllllllllllls',
    '.ssssssssssssssd',
    '...ddssssssddd..',
    '......sssdd.....',
    '.....ssssddd....',
    '...llssssssddd..',
  ],
  sketch: [
    ' \\ * . [__]==== ',
    '  ._\\|/_______  ',
    ' <___        |  ',
    '     \\_    _/   ',
    '     _|    |_   ',
    '    /________\\  ',
  ],
};

export const LIBRARY_ART: Art = {
  pixels: [
    '.tttttttttttttn.',
    '.nNNNuNNNNNpNNN.',
    '.nrNyuNgNNcpNoN.',
    '.nrYyugGNcNproN.',
    '.tttttttttttttn.',
    '.nNpNNNNNNbbbNN.',
    '.nupgNrNNNkbkNN.',
    '.nupgyrRNNbbbNN.',
    '.tttttttttttttn.',
    '.nNNrrrrNgNyNuN.',
    '.nNuuuuNNgpyruN.',
    '.nnnnnnnnnnnnnN.',
  ],
  sketch: [
    ' ______________ ',
    '||_|#|_|\\\\ |=|_|',
    '|==============|',
    '||#|_| //_|#|_||',
    '|==============|',
    '|_[===]_|#||_|_|',
  ],
};
