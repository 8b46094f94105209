import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

export const GOBLIN_ART: Art = picture`
  ................     /\|     ___
  .l.n............    (  |  <\/   \/>
  llsn.g..eeee....     \/|   (>. .<)
  lssnsggeggggggG.       |    \v-v/
  llsn..gykggykGG.       |o---/|_|\
  .l.n.ggggggggG..            _/ \_
  ...n..gwkkwkgG..
  ...n...GGGGGG...
  ...gggGnnnnngg..
  ...n...nnYnN.g..
  .......gN.Ng....
  ......ggg.ggg...
`;

export const SKELETON_ART: Art = picture`
  .......BbbbB....            .---.
  l.....BbbbbbB...     \     ( O O )
  ll....bkrbkrB...      \     |"^"|
  sll...bkkbkkB...      -+--==)-|-(=.
  .sll..BbbkbbB...            )_|_( '
  ..slY..bdbdB....           _/   \_
  ...Yb...BBB.....
  ..Y.nBBbbbbbBB..
  .......d.B.d..B.
  .......BbbbB..b.
  .......B...B....
  .....BBb..BBb...
`;

export const WIZARD_ART: Art = picture`
  ..r......ppPP...      (      /\
  .ro.....ppP..P..     ( )   _/*_\_
  .oor...pppPP....    (_^_)  (>..<)
  royo...yyyyY....      \\__/ \\//\
  oywyopppppPPPP..       6-|   \/  \
  .oyo..fkrfkrP...         /__*___*_\
  ..f...lfftllPP..
  ..fpp.llkllsPP..
  ..pppppllsPPPP..
  ...pP.pplpPPtP..
  ...P..ppypPPPP..
  .....pppypPPPPP.
`;

export const SLIME_ART: Art = picture`
  ................
  ................          .-.   o
  ................       .-'   6-.
  .......ee....e..      /  O   O  \
  .....eeeegg.....     (    \_/    )
  ....ewwegggg....    (_.-.___.-.___)
  ...eewegggggG...
  ...egwkggwkgG...
  ..eggkkggkkgGG..
  ..egggggggggGG..
  .gggggGkkGggGG..
  gGGGGGGGGGGGGGG.
`;

export const IMP_ART: Art = picture`
  ................    \|/  (\___/)
  o.o.o.Y.....Y...     | /\( >.< )/\
  o.o.o.Yrrrrry...     |/^^\\v-v//^^\
  ooooo.rrrrrrR.P.     |o---(   )
  ..n...rykrykRPp.     |     ) (\__/>
  ..n...rrrrrrRpp.     |    ^   ^
  ..n...RrwkwRPpp.
  ..n.....RRR.P.p.
  ..rrrrrrrrrR....
  ..n.....rrR..rr.
  ..n.....r.RRRR..
  ..n....RR.RR....
`;

export const OGRE_ART: Art = picture`
  .nn......bB.....    (##)  __^__
  snnn...fttttt...    (##) ( \O/ )
  .nnNs.tfNNNNtt..     \/.-(^---^)-.
  snnN..ttwkwwtn..     ()(   . .  | )
  .nnN..tbttttbn..       \___o___/(_)
  ..nN.ttbkkkkbnt.       (__) (__)
  ..nttfttnnnnntt.
  .ttttnfffftttnt.
  .ttn.tfffnftntt.
  ..N..NNNyyNNNnn.
  ......ttNNNtt...
  .....tttn.tttn..
`;

export const DRAGON_ART: Art = picture`
  ......Y.Y...P...        _//  /\/\
  .....yYyY.PPpP..     __/o \ / /\ \
  .r..rrrrR.PpppP.    <vv_   V /^^\|
  rrrrrykrR.PpPpP.    ~~^^\=      \ ^
  RrrrrrrrR.PpPpP.         \=_ _ _\_/
  .b.b.RrrRPpPp.P.         ^^_/^^_/
  oyyoRrrrRPPp....
  yoRRRyrrrrrR..r.
  or...yyrrrrR.rr.
  r..rrYyrrRrrR.R.
  ...B.YYrRrrrRR..
  ....BrrR.BrrR...
`;
