import type { Art } from '../engine/view.ts';

export const GOBLIN_ART: Art = {
  pixels: [
    '................',
    '.l.n............',
    'llsn.g..eeee....',
    'lssnsggeggggggG.',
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
    '  (      /\\     ',
    ' ( )   _/*_\\_   ',
    '(_^_)  (>..<)   ',
    '  \\\\__/ \\\\//\\   ',
    '   `-|   \\/  \\  ',
    '     /__*___*_\\ ',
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
    '...eewegggggG...',
    '...egwkggwkgG...',
    '..eggkkggkkgGG..',
    '..egggggggggGG..',
    '.gggggGkkGggGG..',
    'gGGGGGGGGGGGGGG.',
  ],
  sketch: [
    '                ',
    '      .-.   o   ',
    "   .-'   `-.    ",
    '  /  O   O  \\   ',
    ' (    \\_/    )  ',
    '(_.-.___.-.___) ',
  ],
};

export const IMP_ART: Art = {
  pixels: [
    '................',
    'o.o.o.Y.....Y...',
    'o.o.o.Yrrrrry...',
    'ooooo.rrrrrrR.P.',
    '..n...rykrykRPp.',
    '..n...rrrrrrRpp.',
    '..n...RrwkwRPpp.',
    '..n.....RRR.P.p.',
    '..rrrrrrrrrR....',
    '..n.....rrR..rr.',
    '..n.....r.RRRR..',
    '..n....RR.RR....',
  ],
  sketch: [
    '\\|/  (\\___/)    ',
    ' | /\\( >.< )/\\  ',
    ' |/^^\\\\v-v//^^\\ ',
    ' |o---(   )     ',
    ' |     ) (\\__/> ',
    ' |    ^   ^     ',
  ],
};

export const OGRE_ART: Art = {
  pixels: [
    '.nn......bB.....',
    'snnn...fttttt...',
    '.nnNs.tfNNNNtt..',
    'snnN..ttwkwwtn..',
    '.nnN..tbttttbn..',
    '..nN.ttbkkkkbnt.',
    '..nttfttnnnnntt.',
    '.ttttnfffftttnt.',
    '.ttn.tfffnftntt.',
    '..N..NNNyyNNNnn.',
    '......ttNNNtt...',
    '.....tttn.tttn..',
  ],
  sketch: [
    '(##)  __^__     ',
    '(##) ( \\O/ )    ',
    ' \\/.-(^---^)-.  ',
    ' ()(   . .  | ) ',
    '   \\___o___/(_) ',
    '   (__) (__)    ',
  ],
};

export const DRAGON_ART: Art = {
  pixels: [
    '......Y.Y...P...',
    '.....yYyY.PPpP..',
    '.r..rrrrR.PpppP.',
    'rrrrrykrR.PpPpP.',
    'RrrrrrrrR.PpPpP.',
    '.b.b.RrrRPpPp.P.',
    'oyyoRrrrRPPp....',
    'yoRRRyrrrrrR..r.',
    'or...yyrrrrR.rr.',
    'r..rrYyrrRrrR.R.',
    '...B.YYrRrrrRR..',
    '....BrrR.BrrR...',
  ],
  sketch: [
    '    _//  /\\/\\   ',
    ' __/o \\ / /\\ \\  ',
    '<vv_   V /^^\\|  ',
    '~~^^\\=      \\ ^ ',
    '     \\=_ _ _\\_/ ',
    '     ^^_/^^_/   ',
  ],
};
