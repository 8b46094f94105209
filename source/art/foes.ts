import type { Art } from '../engine/view.ts';

export const GOBLIN_ART: Art = {
  pixels: [
    '................',
    '.l.n............',
    'llsn.g..eeee...g',
    'lssnsggeggggggGG',
    'llsn..gykggykGG.',
    '.l.n.ggggggggG..',
    '...n..gwkkwkgG..',
    '...n...GGGGGG...',
    '...gggGnnnnngg..',
    '...n...nnYnN.g..',
    '.......gN.Ng....',
    '......ggg.ggg...',
  ],
  sketch: [
    ' /\\|     ___    ',
    '(  |  <\\/   \\/> ',
    ' \\/|   (>. .<)  ',
    '   |    \\v-v/   ',
    '   |o---/|_|\\   ',
    '        _/ \\_   ',
  ],
};

export const SKELETON_ART: Art = {
  pixels: [
    '.......BbbbB....',
    'l.....BbbbbbB...',
    'll....bkrbkrB...',
    'sll...bkkbkkB...',
    '.sll..BbbkbbB...',
    '..slY..bdbdB....',
    '...Yb...BBB.....',
    '..Y.nBBbbbbbBB..',
    '.......d.B.d..B.',
    '.......BbbbB..b.',
    '.......B...B....',
    '.....BBb..BBb...',
  ],
  sketch: [
    '        .---.   ',
    ' \\     ( O O )  ',
    '  \\     |"^"|   ',
    '  -+--==)-|-(=. ',
    "        )_|_( ' ",
    '       _/   \\_  ',
  ],
};

export const WIZARD_ART: Art = {
  pixels: [
    '..r......ppPP...',
    '.ro.....ppP..P..',
    '.oor...pppPP....',
    'royo...yyyyY....',
    'oywyopppppPPPP..',
    '.oyo..fkrfkrP...',
    '..f...lfftllPP..',
    '..fpp.llkllsPP..',
    '..pppppllsPPPP..',
    '...pP.pplpPPtP..',
    '...P..ppypPPPP..',
    '.....pppypPPPPP.',
  ],
  sketch: [
    '  (       /\\    ',
    ' ( )    _/*_\\_  ',
    '(_^_)   (>..<)  ',
    '  \\\\___/ \\\\//\\  ',
    '   `--|   \\/  \\ ',
    '      /__*___*_\\',
  ],
};

export const SLIME_ART: Art = {
  pixels: [
    '................',
    '................',
    '................',
    '.......ee....e..',
    '.....eeeegg.....',
    '....ewwegggg....',
    '...eeweggggggG..',
    '...egwkggwkggG..',
    '..eggkkggkkggG..',
    '..egggggggggGGG.',
    '.gggggGkkGggGGG.',
    'gGGGGGGGGGGGGGGG',
  ],
  sketch: [
    '                ',
    '       .-.   o  ',
    "    .-'   `-.   ",
    '   /  O   O  \\  ',
    '  (    \\_/    ) ',
    ' (_.-.___.-.___)',
  ],
};

export const IMP_ART: Art = {
  pixels: [
    '................',
    'o.o.o.Y.....Y...',
    'o.o.o.Yrrrrry...',
    'ooooo.rrrrrrR..P',
    '..n...rykrykR.Pp',
    '..n...rrrrrrRPpp',
    '..n...RrwkwRPppp',
    '..n.....RRR.Pp.p',
    '..rrrrrrrrrR....',
    '..n.....rrR...rr',
    '..n.....r.RRRRR.',
    '..n....RR.RR....',
  ],
  sketch: [
    '\\|/   (\\___/)   ',
    ' | /\\ ( >.< ) /\\',
    ' |/^^\\ \\v-v/ /^^',
    ' |o----(   )    ',
    ' |      ) (\\__/>',
    ' |     ^   ^    ',
  ],
};

export const OGRE_ART: Art = {
  pixels: [
    '.nn......bB.....',
    'snnn...fttttt...',
    '.nnNs.tfNNNNtt..',
    'snnN..ttwkwwtn..',
    '.nnN..tbttttbn..',
    '..nN.ttbkkkkbntt',
    '..nttfttnnnnnttt',
    '.ttttnfffftttntt',
    '.ttn.tfffnfttntt',
    '..N..NNNyyNNNNnn',
    '......ttNNNtt...',
    '.....tttn.tttn..',
  ],
  sketch: [
    '(##)   __^__    ',
    '(##)  ( \\O/ )   ',
    ' \\/ .-(^---^)-. ',
    ' ()(    . .  | )',
    '    \\___o___/(_)',
    '    (__) (__)   ',
  ],
};

export const DRAGON_ART: Art = {
  pixels: [
    '......Y.Y....P..',
    '.....yYyY..PPpP.',
    '.r..rrrrR.PpPppP',
    'rrrrrykrR.PpPpPp',
    'RrrrrrrrR.PpPpPp',
    '.b.b.RrrRPpPp.P.',
    'oyyoRrrrRPPp....',
    'yoRRRyrrrrrR...r',
    'or...yyrrrrrR.rr',
    'r..rrYyrrRrrR..R',
    '...B.YYrRrrrRRR.',
    '....BrrR.BrrR...',
  ],
  sketch: [
    '    _//   /\\/\\  ',
    ' __/o \\  / /\\ \\ ',
    '<vv_   \\/ /^^\\| ',
    '~~^^\\=       \\ ^',
    '     \\=_ __ _\\_/',
    '     ^^_/ ^^_/  ',
  ],
};
