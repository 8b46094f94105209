import type { Art } from '../../engine/view.ts';

export const SHIELD_GUARD_ART: Art = {
  pixels: [
    '........rrr...l.',
    '.......sllsR.lls',
    '......slllsd..n.',
    'ssssssskrkrd..n.',
    'slRRRRlsksdd..n.',
    'srryrRsddssss.n.',
    'sryyyRsRrRssdsn.',
    'srryrRsRrRRd.ss.',
    'srryrRsNyNN...n.',
    'srrrrRsRRRR...n.',
    'slRRRRlsd.sd..n.',
    '.sssssssd.ssd.n.',
  ],
  sketch: [
    '        _^_   /\\',
    ' .-----/=+=\\  ||',
    ' |o | o|___/_ | ',
    ' |--+--|  |_ =| ',
    ' |o | o|__|   | ',
    " '-._.-'|_\\   | ",
  ],
};

export const GARGOYLE_ART: Art = {
  pixels: [
    '.v...l....l...v.',
    'vvv..sllllsd.vvv',
    'vdvv.sddsdddvvdv',
    'vdvdvsyrsyrdvddv',
    'vdvdvllsssddvdvv',
    'v.vdvswkkwddv.v.',
    'v..vssddddssv..v',
    '...ssdlllsdss...',
    '..ls.lssssd.sd..',
    '..lslssddssdsd..',
    '..s.sls..lsd.d..',
    '..vvvvvvvvvvvv..',
  ],
  sketch: [
    ' /\\ (\\____/) /\\ ',
    '/  \\(o\\  /o)/  \\',
    '|/\\ \\\\v--v// /\\|',
    "'  \\//|  |\\\\/  '",
    '    (m|__|m)    ',
    '   [========]   ',
  ],
};

export const IRON_GOLEM_ART: Art = {
  pixels: [
    '......llls......',
    '.....lssssd.....',
    '.lls.sokkod.lls.',
    'lsssdsdddddlsssd',
    'lsnsdlllllsdsnsd',
    '.dddlssoossdddd.',
    '.sd.lsoyyosd.sd.',
    'llsd.ssoosd.llsd',
    'lssd.dddddd.lssd',
    'dsdd.sd..sd.dsdd',
    '....lsd..lsd....',
    '...lssd..lssd...',
  ],
  sketch: [
    '      [o_o]     ',
    " .--.-'---'-.--.",
    ' |::|  (#)  |::|',
    '  || \\_____/ || ',
    ' [##] || || [##]',
    '     [_] [__]   ',
  ],
};

export const WIZARD_UNBOUND_ART: Art = {
  pixels: [
    '.r......pPP...r.',
    'ro.....ppP....or',
    'oyo...yyyY...oyo',
    'oyo.pppppPPP.oyo',
    '.f...fkyfkyP..f.',
    '.pp..lfftlls.PP.',
    '.pppplkkklsPPPP.',
    '..pPppllsPPPPP..',
    'r..P.pplpPP.P..r',
    'or.ropppPPPor.ro',
    '.oroyopoPoPyoro.',
    '..rooyoyyoyoor..',
  ],
  sketch: [
    '( )  ) /\\ (  ( )',
    '(^) (_/*_\\_) (^)',
    ' \\\\  (O\\/O)  // ',
    '( \\\\_/\\\\//\\_// )',
    ' ) ( / \\/ \\ ) ( ',
    '(_(_/\\/\\/\\/\\_)_)',
  ],
};

export const WIZARD_UNDYING_ART: Art = {
  pixels: [
    'e...y..yy..y...e',
    'ge..yy.yy.yY..eg',
    'eg..YYYrrYYY..ge',
    'B.BPbbbbbbbBPB.B',
    'BbBPbkkbbkkBPBbB',
    '.B.PbkrbbrkBP.B.',
    '.BpPBbbkkbbBPpB.',
    '.pppPbbbbbBPppp.',
    '.pPpPbkbbkBPpPp.',
    '.P.pPPkrrkPPp.P.',
    '..ppPPbBBbPPpp..',
    '.pP.pP.PP.Pp.Pp.',
  ],
  sketch: [
    '(  \\^/\\^^/\\^/  )',
    ')\\ /_      _\\ /(',
    '\\|/((@)  (@))\\|/',
    ' \\\\_\\  /\\  /_// ',
    '  \\  |V""V|  /  ',
    '  /\\/\\^^^^/\\/\\  ',
  ],
};

export const BATTLE_MAGE_ART: Art = {
  pixels: [
    '...cu....rr.....',
    '..cu....rrRR....',
    '.cccc..rrrRR....',
    '..cu..lllllsd...',
    '.cu....fkfksR...',
    '.c.....fnnnsR...',
    '.....llsnnnRlls.',
    '.ffrrssdlllsssd.',
    '...rR..llcssRR..',
    '.......YYyYYRf..',
    '......rryrRRR...',
    '.....rrryrRRRR..',
  ],
  sketch: [
    '  /     _A_     ',
    ' /_    /_|_\\    ',
    '  /    (o o)    ',
    ' /   [=]\\-/[=]  ',
    '-+-o--/ |*| \\   ',
    '      /_/^\\__\\  ',
  ],
};

export const MIMIC_ART: Art = {
  pixels: [
    '...YnnnnnY......',
    '.YYnykNykNYY....',
    'YnnnnnnnnnnNY...',
    'YYYYYYYYYYYYNY..',
    '.b.bRbRRbRRYNY..',
    '.b..RbkkbkkRYY..',
    '....RkkkkkkkRY..',
    '.rrrrrrkbkkbRY..',
    'rrYbYrYYYYYYYY..',
    'r.YnnnyynnnNNY..',
    'r.YnnnynnnnNNY..',
    '..YYYYYYYYYYYY..',
  ],
  sketch: [
    '  .--------.    ',
    ' /_(o)_(o)__\\   ',
    '  V V V V V \\\\  ',
    ' __.--~~~~^ ^|  ',
    '(_/|==[o]====|  ',
    '   |_________|  ',
  ],
};

export const CANNON_ART: Art = {
  pixels: [
    '.............y..',
    '.ll.........yoy.',
    'lss.........n...',
    '.....dddd..n....',
    '.lldsllYllsd....',
    '.skssssYssssdd..',
    '.skdsssnnnssdd..',
    '.sdddnnsNsnnd...',
    '.....n.NNN.n....',
    '.....nNNyNNnN...',
    '.....n..N..nNN..',
    '......nnnnn..NN.',
  ],
  sketch: [
    '(  )        \\*/ ',
    ' .-._________/  ',
    ' |O|    ___  )  ',
    " '-'---/\\|/\\'   ",
    '      (--o--)\\  ',
    '       \\/|\\/\\_\\ ',
  ],
};

export const JESTER_ART: Art = {
  pixels: [
    '....rrr..uuu....',
    '...rrrrruuuUU...',
    '...y..rruU..y...',
    '.o...yyyyYY.....',
    '...c.bkbbkB.....',
    '.e...bbrbbB.....',
    '.....rkwwkR..y..',
    '.f..y.rrrR.y.n..',
    '.uuuuuuurrrrrf..',
    '......uurR......',
    '..y..rr..uU..y..',
    '...rrr....uUU...',
  ],
  sketch: [
    ' o   .-. .-.    ',
    '   o*  \\V/  *   ',
    ' o    (^.^)  @  ',
    '  \\_ <\\\\_//>_|  ',
    "    `-|<>|-'    ",
    '   *\\_/  \\_/*   ',
  ],
};

export const VAMPIRE_ART: Art = {
  pixels: [
    '.....ddddd......',
    '..r.dldddsd.r...',
    '..rrlllllssrR...',
    'd..rrklrklsR..d.',
    'dd.rllllllsR.dd.',
    'dRd.lwRRwsR.dRd.',
    'dRRddblsbdddRRd.',
    'dRrRRddrddRRrRd.',
    'dRrrRdbbbdRrrRd.',
    'dR.RRddbddRR.Rd.',
    'd...R.d.d.R...d.',
    '.....dd.dd......',
  ],
  sketch: [
    '   \\ .-v-. /    ',
    '|\\  (\\o o/)  /| ',
    '| \\__\\v-v/__/ | ',
    '|    |>o<|    | ',
    '|/\\/\\|\\_/|/\\/\\| ',
    '     _/ \\_      ',
  ],
};

export const FAMILIAR_ART: Art = {
  pixels: [
    '.p...p......pp..',
    '.pp.pp.....p..P.',
    '.ppppP........P.',
    'pykpykP......pP.',
    'pykpykP.....pP..',
    'pppfppP.....pP..',
    '.pppPPpppP..pP..',
    '..yyyppcpcP.pP..',
    '..pypppcccPPP...',
    '..ppPpppcpPP....',
    '..pP.PppcPPP....',
    '.ppP.ppPPPP.....',
  ],
  sketch: [
    '  /\\_/\\     .-. ',
    " ( o.o )   (  ' ",
    ' =\\_^_/=-.  \\   ',
    '   |  <+> \\  )  ',
    '   | | |   )/   ',
    '  (_(_(___/     ',
  ],
};

export const APPRENTICE_ART: Art = {
  pixels: [
    '.........uuU....',
    '........uuU.U...',
    '.......uuyU..y..',
    '......uuuuUU....',
    '.....uyuuuUU....',
    '.c...YYYYYYY....',
    '...uuuuuuuUUUU..',
    'c.c...fkfkt..U..',
    'bb.bb.ffftt.....',
    'bBRbBuuuuUU.....',
    'RRRRRf.uuUUU....',
    '......nn.NN.....',
  ],
  sketch: [
    '         /\\_,   ',
    '        /* \\    ',
    '  *   _/____\\_  ',
    "__ __'-(o.o)--' ",
    '\\_V_/o-/   \\    ',
    '      /_____\\   ',
  ],
};

export const TAX_COLLECTOR_ART: Art = {
  pixels: [
    '.......vvvd.....',
    '.......vvvd.....',
    '.......RRyR.....',
    '.....vvvvvvdd...',
    '......tkfkfl....',
    '.....ffffftl....',
    '.Y.Y....ftt.RRRR',
    '..nfPPpplpPPRyRb',
    '.nnn...pyPP.fRRb',
    'nnynN..pyPP.RRRb',
    'nyyYN..v.vPP....',
    '.nNN..vv.vv.....',
  ],
  sketch: [
    '       |##|     ',
    '      _|__|_    ',
    '      <o-o )    ',
    '  \\/o--|:|\\[==] ',
    ' ( $)  |:| [__] ',
    "  `'  _/ \\_     ",
  ],
};
