import type { Art } from '../../engine/view.ts';

export const GOBLIN_BRUTE_ART: Art = {
  pixels: [
    '.........nnnn...',
    '....NNnnnnnnns..',
    '..gg.....NNNN...',
    '..gg..eeee..s...',
    '.Ggg.egggggG..g.',
    '.GggggyrgyrGggG.',
    '..GggggggggGG...',
    '...GgbkkkbgGss..',
    '....nGGGGGGngg..',
    '....gngggggGgg..',
    '....NNnYnNNN....',
    '...ggg....ggg...',
  ],
  sketch: [
    '     __..--(##) ',
    "   o'  ___ `--' ",
    '  (( <(>.<)>    ',
    '   \\\\_(^-^)_    ',
    '     (_\\_\\_)\\   ',
    '     _/   \\_    ',
  ],
};

export const GOBLIN_SHAMAN_ART: Art = {
  pixels: [
    '.c.....r.y.u....',
    'cwc....ryyuu....',
    '.c..g..YYYY...g.',
    'n.n.ggegggggggG.',
    '.n...gckgckgGG..',
    '.n..gggggggGG...',
    '.n...ggkkggG....',
    '.n....pbpbp.....',
    '.ggppppbppPP....',
    '.n..p.pppPPg....',
    '.n...ppppPPP....',
    '.n...gg...gg....',
  ],
  sketch: [
    '\\ + /   \\\\|//   ',
    ' (*)  <\\/"""\\/> ',
    '  |    ( o o )  ',
    '  |     \\_-_/   ',
    '  |o---/ v v \\  ',
    '  |   /_/\\_/\\_\\ ',
  ],
};

export const GOBLIN_DRUMMER_ART: Art = {
  pixels: [
    '.tt..........tt.',
    '.tt...rrrr...tt.',
    '..n.grrrrrRg.n..',
    '..n.GgykgykG.n..',
    '..gg.ggggggGgg..',
    '...gg.gkkkGgg...',
    '....BbbbbbbB....',
    '...YBbbbbbbBY...',
    '...rYYYYYYYYR...',
    '...ryrryyrryR...',
    '...rryyrryyRR...',
    '..ggYYYYYYYYgg..',
  ],
  sketch: [
    'O     ___     O ',
    ' \\ <\\(o o)/> /  ',
    '  \\___\\_O_/___/ ',
    '   (_______)    ',
    '   |\\/\\/\\/\\|    ',
    '   (_______)    ',
  ],
};

export const GOBLIN_THIEF_ART: Art = {
  pixels: [
    '.........t.tn...',
    '..........yY....',
    'g...vvv...ttn...',
    'gggvvvvvggtttn..',
    '.GdwkdwkGtfyttn.',
    '.gggggggGnyyYtn.',
    '...gkwgGnntYtnn.',
    'l...GGvvg.ntnn..',
    '.lg.vvvvv..nn...',
    '..ggvvvvv.......',
    '....g...gg....y.',
    '..ggg....gg.y...',
  ],
  sketch: [
    '   ___   _\\/_   ',
    '<\\/___\\/>/   \\  ',
    ' (=o=o=)(  $  ) ',
    '  \\_~_/_/\\___/  ',
    '-+--(__)    o   ',
    '   _/  \\__  o   ',
  ],
};

export const WOLF_ART: Art = {
  pixels: [
    '................',
    '...s..s.........',
    '...sssd.......l.',
    '..lssssd.....ls.',
    '.lsyksssdd...sd.',
    'dlllsssssdddssd.',
    '.brbsslssssssd..',
    '..RRlllsssssd...',
    '.lll.llssdssd...',
    '.....lsdd.dssd..',
    '.....ls.d.d.sd..',
    '....lls.d.d.ls..',
  ],
  sketch: [
    '   /\\/\\         ',
    ' _/o   \\___  /) ',
    'o__    /   \\//  ',
    '  ^^\\       /   ',
    '     | /-\\ (    ',
    '    _|/  _\\_\\   ',
  ],
};

export const SPIDER_ART: Art = {
  pixels: [
    '......PPP.......',
    '..ss.PrrrP.ss...',
    '.s..sPprPPs..s..',
    's...sPrrrPs...s.',
    's.ss.PPPPP.ss.s.',
    '.s..sppppps..s..',
    's...pykpkyp...s.',
    's.ssppppppPss.s.',
    '.s...PrPrP...s..',
    '.s.ss.b.b.ss.s..',
    '.s.s..B.B..s.s..',
    '.s.s.......s.s..',
  ],
  sketch: [
    '     .---.      ',
    ' /\\ (  X  ) /\\  ',
    '/ /\\_\\___/_/\\ \\ ',
    ' / /-(o"o)-\\ \\  ',
    '| / / \\v/ \\ \\ | ',
    '  | |     | |   ',
  ],
};

export const TROLL_ART: Art = {
  pixels: [
    '.....r.or.o.....',
    '....rroooaa.....',
    '..a.aaaaaUaaU...',
    '..aaykaykUaaaU..',
    'cccaaaaaaUcaaaU.',
    'ccaabaaabUaaUaU.',
    '.a.UbkkkbUcaUaU.',
    '...aUUUUUccUUaU.',
    '.ssaa.acccaU.aU.',
    'slssa.NnnnnN.aa.',
    'lssd..aaN.NU.BB.',
    'sddd.aaaU.aaU...',
  ],
  sketch: [
    '    _\\\\|//_     ',
    '  <( o\\ /o )>.  ',
    '  /(^(___)^)  \\ ',
    ' / /\\_____/|\\ | ',
    '(##) |=====|(_) ',
    '(##)(__) (__)   ',
  ],
};

export const BOAR_ART: Art = {
  pixels: [
    '................',
    '.......d.d.d....',
    '....n.dddddd....',
    '....nndNdNddd.t.',
    '...NnnnNnnnNNNt.',
    '..nykNnnNnnnnN..',
    '.nnnnnnnNnnnnN..',
    'ffnbnnnNnnnnNN..',
    'ftnbnnNNnnnNNN..',
    '.NNbbNnNNNNnN...',
    '.....nN.N.N.nN..',
    '....dd..d.d.dd..',
  ],
  sketch: [
    '     /\\^^^^^.   ',
    ' , _/o       \\@ ',
    '(\\/   ,      |  ',
    '(:)__/)      /  ',
    "    \\ |--\\ |'   ",
    '    /_|  /_|    ',
  ],
};

export const PUFFBALL_ART: Art = {
  pixels: [
    '.e....e.Y..e....',
    '...Y.e.e.e...Y..',
    'e...rro.orR.....',
    '..rrrrroorbbR.e.',
    '.rbbrrrrrrbbRR..',
    'rrbbrrbbrrrrRRR.',
    'RRRRRRRRRRRRRRR.',
    '...BkbbbbkBB....',
    '...bkrbbrkbB..e.',
    'e..bbbbbbbbB....',
    '...BbkkkkbBB....',
    '..BBBbbbbBBBB...',
  ],
  sketch: [
    ' . * \\ : / * .  ',
    " * .-'\\^/`-.  * ",
    '  / o     O \\   ',
    ' (___________)  ',
    ' .  | \\ / |  *  ',
    '   (_/"""\\_)    ',
  ],
};

export const HORNET_ART: Art = {
  pixels: [
    '.......cc...cc..',
    'dd.d..cllc.cllc.',
    '..d.d.cllccllc..',
    '..yyy..clcllc...',
    '.rryyY.occ......',
    '.rrRyYooondyd...',
    '.yyyY.oonydydy..',
    '.n.n..nn.ydydyY.',
    '.....d.d..dydyY.',
    '....d..d...ddd..',
    '..........yyY...',
    '.......lssd.....',
  ],
  sketch: [
    ' \\ \\   (\\  /)   ',
    '  \\_\\_  \\\\//    ',
    ' (@ @ )=(%)-.   ',
    "  `vv'  //(==)  ",
    '         (==/   ',
    "      <---'     ",
  ],
};

export const PACK_LEADER_ART: Art = {
  pixels: [
    '..dll...........',
    '...lls...s......',
    'l..blsRsssd...l.',
    'lb.RskyRsd...ll.',
    '.lRRlsssRvv..ls.',
    '..llllssvvvv.ls.',
    '...bllssvv.vvsd.',
    '..bbblsvvvvvvd..',
    '...bblsRsRsssd..',
    '....blssRsRssd..',
    '....lsdd..dssd..',
    '...lls.d.dd.lsd.',
  ],
  sketch: [
    '( ( /\\          ',
    ' ( \\ x\\/|       ',
    '    \\    >^. /) ',
    '    >  //   V/  ',
    '     \\ | /-\\ \\  ',
    '     /_|/  /_/  ',
  ],
};

export const GOBLIN_KING_ART: Art = {
  pixels: [
    '.....y.y.y.y....',
    '.y...yyyyyyY....',
    'yry..yrycyrY....',
    '.yg..egggggG..g.',
    '.YgggykggykGgGG.',
    '.Y.GgggggggGGG..',
    '.Y..gwkkkwgG....',
    '.YrbdbGGGGbdbR..',
    'ggrrbeeyeebrRR..',
    '.YrrbeeeegbrRRR.',
    '.Y.RbnnYnNbRRRR.',
    '...Rggg.gggRRRR.',
  ],
  sketch: [
    ' .   \\^/^\\^/    ',
    '(*) <\\=====/>   ',
    ' |   (>. .<)    ',
    ' |  .%\\v-v/%.   ',
    ' o-/ (  $  ) \\  ',
    ' |/___\\_^_/___\\ ',
  ],
};

export const BROOD_MOTHER_ART: Art = {
  pixels: [
    '.........bb.....',
    '..s...bbGeBGbb..',
    '.s.s..eBGGGGeB..',
    's..s.PGGbbGbbGP.',
    's...sPPGeBGeBPP.',
    's.rrrrrPPPPPPPP.',
    '.rykrykrRPPPPP..',
    'srrrrrrrRssPss..',
    's.ryryrRs..s..s.',
    's.bRRRb.s..s..s.',
    's.b...b.s..s..s.',
    's..B.B..s..s..s.',
  ],
  sketch: [
    '     ()()()()   ',
    ' /\\ ()()()()()  ',
    '/ /(::::)()()\\  ',
    '|/ (o""o)\\-\'\\ \\ ',
    '||  V  V \\ \\ || ',
    '||  ()() | | || ',
  ],
};

export const SPIDERLING_ART: Art = {
  pixels: [
    '.......s........',
    '.......s........',
    '.......s........',
    '.......s........',
    '.......s........',
    '......rRR.......',
    '...s.rrrRR.s....',
    '..s.srrrrRs.s...',
    '....rykrykR.....',
    '..ssrrrrrRRss...',
    '.s..sbRRbRs..s..',
    '...s.......s....',
  ],
  sketch: [
    '       |        ',
    '       |        ',
    '       |        ',
    '    /\\(_)/\\     ',
    '   //(o.o)\\\\    ',
    "    / '\"' \\     ",
  ],
};

export const MAGPIE_ART: Art = {
  pixels: [
    '.......vvv....a.',
    '......vdddv...U.',
    '..YYYYdykdv..aa.',
    'sssss.ddddv..aU.',
    'skwwsYYdddvvaaU.',
    'swkws.vdlwwldU..',
    'swwks.vdwuuuUv..',
    'sssss.lwwUuuuU..',
    '......lwwwUUUUU.',
    '.......llllv....',
    '........Y..Y....',
    '......YYY.YY....',
  ],
  sketch: [
    '     .-.     // ',
    '.-.<( o )   //  ',
    '|o|  )##\\__//   ',
    "'-' (  \\###/    ",
    '     `-.__/     ',
    '      _/ _\\     ',
  ],
};
