import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const SHIELD_GUARD_ART: Art = picture`
  ........rrr..l..           _^_   /\
  .......sllsRlls.    .-----/=+=\  ||
  ......slllsd.n..    |o | o|___/_ |
  ssssssskrkrd.n..    |--+--|  |_ =|
  slRRRRlsksdd.n..    |o | o|__|   |
  srryrRsddsss.n..    '-._.-'|_\   |
  sryyyRsRrRsdsn..
  srryrRsRrRRdss..
  srryrRsNyNN..n..
  srrrrRsRRRR..n..
  slRRRRlsd.sd.n..
  .sssssssd.ssdn..
`;

export const GARGOYLE_ART: Art = picture`
  .v...l...l...v..     /\ (\___/) /\
  vvv..slllsd.vvv.    /  \(o\ /o)/  \
  vdvv.sdsddvvvdv.    |/\ \\v-v// /\|
  vdvdvyrsyrvdvdv.    '  \//| |\\/  '
  vdvdvllssdvdvdv.        (m|_|m)
  v.vdvswkwdvdv.v.       [=======]
  v..vssdddssv..v.
  ...ssdllsdss....
  ..ls.lsssd.sd...
  ..lslssdssdsd...
  ..s.sls.lsd.d...
  ..vvvvvvvvvvv...
`;

export const IRON_GOLEM_ART: Art = picture`
  ......lls.......         [o_o]
  .....lsssd......    .--.-'---'-.--.
  .lls.sokod.lls..    |::|  (#)  |::|
  lsssdsddddlsssd.     || \_____/ ||
  lsnsdllllsdsnsd.    [##] || || [##]
  .dddlssossdddd..        [_] [__]
  .sd.lsoyosd.sd..
  llsd.ssosd.llsd.
  lssd.ddddd.lssd.
  dsdd.sd.sd.dsdd.
  ....lsd.lsd.....
  ...lssd.lssd....
`;

export const WIZARD_UNBOUND_ART: Art = picture`
  .r......pPP..r..    ( )  ) ^ (  ( )
  ro.....ppP...or.    (^) (_/*\_) (^)
  oyo...yyyY..oyo.     \\  (O^O)  //
  oyo.pppppPPPoyo.    ( \\_/\V/\_// )
  .f...fkyfkyP.f..     ) ( / V \ ) (
  .pp..lfftllsPP..    (_(_/\/^\/\_)_)
  .pppplkkklsPPP..
  ..pPppllsPPPP...
  r..P.pplpPPP..r.
  or.ropppPPor.ro.
  .oroyopoPoyoro..
  ..rooyoyoyoor...
`;

export const WIZARD_UNDYING_ART: Art = picture`
  e...y..y..y...e.    (  \^/\^/\^/  )
  ge..yy.y.yY..eg.    )\ /_     _\ /(
  eg..YYYrYYY..ge.    \|/((@) (@))\|/
  B.BPbbbbbbBPB.B.     \\_\  ^  /_//
  BbBPbkkbkkBPBbB.      \  |V"V|  /
  .B.PbkrbrkBP.B..      /\/\^^^/\/\
  .BpPBbbkbbBPpB..
  .pppPbbbbBPppp..
  .pPpPbkbkBPpPp..
  .P.pPPkrkPPp.P..
  ..ppPPbBbPPpp...
  .pP.pP.P.Pp.Pp..
`;

export const BATTLE_MAGE_ART: Art = picture`
  ...cu....rr.....      /     _A_
  ..cu....rrRR....     /_    /_|_\
  .cccc..rrrRR....      /    (o o)
  ..cu..lllllsd...     /   [=]\-/[=]
  .cu....fkfksR...    -+-o--/ |*| \
  .c.....fnnnsR...          /_/^\__\
  .....llsnnnRlls.
  .ffrrssdlllsssd.
  ...rR..llcssRR..
  .......YYyYYRf..
  ......rryrRRR...
  .....rrryrRRRR..
`;

export const MIMIC_ART: Art = picture`
  ...YnnnnnY......      .--------.
  .YYnykNykNYY....     /_(o)_(o)__\
  YnnnnnnnnnnNY...      V V V V V \\
  YYYYYYYYYYYYNY..     __.--~~~~^ ^|
  .b.bRbRRbRRYNY..    (_/|==[o]====|
  .b..RbkkbkkRYY..       |_________|
  ....RkkkkkkkRY..
  .rrrrrrkbkkbRY..
  rrYbYrYYYYYYYY..
  r.YnnnyynnnNNY..
  r.YnnnynnnnNNY..
  ..YYYYYYYYYYYY..
`;

export const CANNON_ART: Art = picture`
  .............y..    (  )        \*/
  .ll.........yoy.     .-._________/
  lss.........n...     |O|    ___  )
  .....dddd..n....     '-'---/\|/\'
  .lldsllYllsd....          (--o--)\
  .skssssYssssdd..           \/|\/\_\
  .skdsssnnnssdd..
  .sdddnnsNsnnd...
  .....n.NNN.n....
  .....nNNyNNnN...
  .....n..N..nNN..
  ......nnnnn..NN.
`;

export const JESTER_ART: Art = picture`
  ....rrr..uuu....     o   .-. .-.
  ...rrrrruuuUU...       o*  \V/  *
  ...y..rruU..y...     o    (^.^)  @
  .o...yyyyYY.....      \_ <\\_//>_|
  ...c.bkbbkB.....        6-|<>|-'
  .e...bbrbbB.....       *\_/  \_/*
  .....rkwwkR..y..
  .f..y.rrrR.y.n..
  .uuuuuuurrrrrf..
  ......uurR......
  ..y..rr..uU..y..
  ...rrr....uUU...
`;

export const VAMPIRE_ART: Art = picture`
  .....ddddd......       \ .-v-. /
  ..r.dldddsd.r...    |\  (\o o/)  /|
  ..rrlllllssrR...    | \__\v-v/__/ |
  d..rrklrklsR..d.    |    |>o<|    |
  dd.rllllllsR.dd.    |/\/\|\_/|/\/\|
  dRd.lwRRwsR.dRd.         _/ \_
  dRRddblsbdddRRd.
  dRrRRddrddRRrRd.
  dRrrRdbbbdRrrRd.
  dR.RRddbddRR.Rd.
  d...R.d.d.R...d.
  .....dd.dd......
`;

export const FAMILIAR_ART: Art = picture`
  .p...p......pp..      /\_/\     .-.
  .pp.pp.....p..P.     ( o.o )   (  '
  .ppppP........P.     =\_^_/=-.  \
  pykpykP......pP.       |  <+> \  )
  pykpykP.....pP..       | | |   )/
  pppfppP.....pP..      (_(_(___/
  .pppPPpppP..pP..
  ..yyyppcpcP.pP..
  ..pypppcccPPP...
  ..ppPpppcpPP....
  ..pP.PppcPPP....
  .ppP.ppPPPP.....
`;

export const APPRENTICE_ART: Art = picture`
  .........uuU....             /\_,
  ........uuU.U...            /* \
  .......uuyU..y..      *   _/____\_
  ......uuuuUU....    __ __'-(o.o)--'
  .....uyuuuUU....    \_V_/o-/   \
  .c...YYYYYYY....          /_____\
  ...uuuuuuuUUUU..
  c.c...fkfkt..U..
  bb.bb.ffftt.....
  bBRbBuuuuUU.....
  RRRRRf.uuUUU....
  ......nn.NN.....
`;

export const TAX_COLLECTOR_ART: Art = picture`
  .......vvvd.....           |##|
  .......vvvd.....          _|__|_
  .......RRyR.....          <o-o )
  .....vvvvvvdd...      \/o--|:|\[==]
  ......tkfkfl....     ( $)  |:| [__]
  .....ffffftl....      6'  _/ \_
  .Y.Y....fttRRRR.
  ..nfPPpplpPRyRb.
  .nnn...pyPPfRRb.
  nnynN..pyPPRRRb.
  nyyYN..v.vPP....
  .nNN..vv.vv.....
`;
