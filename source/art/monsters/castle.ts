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
