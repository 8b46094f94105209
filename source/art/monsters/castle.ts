import type { Art } from '../../engine/view.ts';

export const SHIELD_GUARD_ART: Art = {
  pixels: [
    '........rrr..l..',
    '.......sllsRlls.',
    '......slllsd.n..',
    'ssssssskrkrd.n..',
    'slRRRRlsksdd.n..',
    'srryrRsddsss.n..',
    'sryyyRsRrRsdsn..',
    'srryrRsRrRRdss..',
    'srryrRsNyNN..n..',
    'srrrrRsRRRR..n..',
    'slRRRRlsd.sd.n..',
    '.sssssssd.ssdn..',
  ],
  sketch: [
    '       _^_   /\\ ',
    '.-----/=+=\\  || ',
    '|o | o|___/_ |  ',
    '|--+--|  |_ =|  ',
    '|o | o|__|   |  ',
    "'-._.-'|_\\   |  ",
  ],
};

export const GARGOYLE_ART: Art = {
  pixels: [
    '.v...l...l...v..',
    'vvv..slllsd.vvv.',
    'vdvv.sdsddvvvdv.',
    'vdvdvyrsyrvdvdv.',
    'vdvdvllssdvdvdv.',
    'v.vdvswkwdvdv.v.',
    'v..vssdddssv..v.',
    '...ssdllsdss....',
    '..ls.lsssd.sd...',
    '..lslssdssdsd...',
    '..s.sls.lsd.d...',
    '..vvvvvvvvvvv...',
  ],
  sketch: [
    ' /\\ (\\___/) /\\  ',
    '/  \\(o\\ /o)/  \\ ',
    '|/\\ \\\\v-v// /\\| ',
    "'  \\//| |\\\\/  ' ",
    '    (m|_|m)     ',
    '   [=======]    ',
  ],
};

export const IRON_GOLEM_ART: Art = {
  pixels: [
    '......lls.......',
    '.....lsssd......',
    '.lls.sokod.lls..',
    'lsssdsddddlsssd.',
    'lsnsdllllsdsnsd.',
    '.dddlssossdddd..',
    '.sd.lsoyosd.sd..',
    'llsd.ssosd.llsd.',
    'lssd.ddddd.lssd.',
    'dsdd.sd.sd.dsdd.',
    '....lsd.lsd.....',
    '...lssd.lssd....',
  ],
  sketch: [
    '     [o_o]      ',
    ".--.-'---'-.--. ",
    '|::|  (#)  |::| ',
    ' || \\_____/ ||  ',
    '[##] || || [##] ',
    '    [_] [__]    ',
  ],
};

export const WIZARD_UNBOUND_ART: Art = {
  pixels: [
    '.r......pPP..r..',
    'ro.....ppP...or.',
    'oyo...yyyY..oyo.',
    'oyo.pppppPPPoyo.',
    '.f...fkyfkyP.f..',
    '.pp..lfftllsPP..',
    '.pppplkkklsPPP..',
    '..pPppllsPPPP...',
    'r..P.pplpPPP..r.',
    'or.ropppPPor.ro.',
    '.oroyopoPoyoro..',
    '..rooyoyoyoor...',
  ],
  sketch: [
    '( )  ) ^ (  ( ) ',
    '(^) (_/*\\_) (^) ',
    ' \\\\  (O^O)  //  ',
    '( \\\\_/\\V/\\_// ) ',
    ' ) ( / V \\ ) (  ',
    '(_(_/\\/^\\/\\_)_) ',
  ],
};

export const WIZARD_UNDYING_ART: Art = {
  pixels: [
    'e...y..y..y...e.',
    'ge..yy.y.yY..eg.',
    'eg..YYYrYYY..ge.',
    'B.BPbbbbbbBPB.B.',
    'BbBPbkkbkkBPBbB.',
    '.B.PbkrbrkBP.B..',
    '.BpPBbbkbbBPpB..',
    '.pppPbbbbBPppp..',
    '.pPpPbkbkBPpPp..',
    '.P.pPPkrkPPp.P..',
    '..ppPPbBbPPpp...',
    '.pP.pP.P.Pp.Pp..',
  ],
  sketch: [
    '(  \\^/\\^/\\^/  ) ',
    ')\\ /_     _\\ /( ',
    '\\|/((@) (@))\\|/ ',
    ' \\\\_\\  ^  /_//  ',
    '  \\  |V"V|  /   ',
    '  /\\/\\^^^/\\/\\   ',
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
    '.Y.Y....fttRRRR.',
    '..nfPPpplpPRyRb.',
    '.nnn...pyPPfRRb.',
    'nnynN..pyPPRRRb.',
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
