import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const RAGING_KING_ART: Art = picture`
  y.y.y......r..r.    \^^/   \ | /
  yyyyY.....r..r..     \=\ <\.---./>
  yrycY.eggggG....    \     (\. ./) @
  ....g.GGggGG.G..    -  o==%|v-v|%/
  ....gggrggrgGG..    /     %|^_^|%\
  o....eggggggG.g.         /_/ $ \_\
  .....gwkkkkwG.g.
  gggrbgkkkkkkGrR.
  .GRRbgkkrrkkGRR.
  ...RbbgggggGbRR.
  o..RRbnnYnNbRRR.
  ...ggg....gggRR.
`;

export const STARVED_MOTHER_ART: Art = picture`
  s..s.......s..s.    \ \  .---.  / /
  s..s.rrrrr.s..s.     \_\(o"""o)/_/
  .s.srykrykrs.s..      __/\   /\__
  ..ssrrrrrrRss...     /  \|)-(|/  \
  ....ryryryR.....    |  /V(:::)V\  |
  .sssbkkkkkbsss..    | |   \:/   | |
  s..bbRkkkRbb..s.
  s..b.PRRRP.b..s.
  s..b.sPPPs.b..s.
  ..s.bPGbGPb.s...
  .s...PPGPP...s..
  .s....PPP....s..
`;

export const LICH_ART: Art = picture`
  .e.e..B..e..B...    ( ) ) (\ ^ /) (
  ebbbe.BBeeeBB.e.    (o.o)  .---.  )
  bkbkb.ebbbbBe.e.     |"|  ( O O ) w
  .bbb.ebbbbbbBeb.      |o-. \|||/ _/
  .B.B.bkebkekB.b.      |   '=)+(='
  ..N..bkkbkkkB.b.      |   /=)+(=\
  ..bb..bbkbbB.bB.
  ..NbB.bkbkbBbB..
  ..N.dG.BBBGdd...
  ..N.dbbbbbbbdd..
  ..NddGkkbkkGddd.
  .eNd.GbbbbbG.de.
`;

export const SOARING_DRAGON_ART: Art = picture`
  ss....B.B....ss.    /\_   _//   _/\
  ross..BBB..ssor.    | \\_(o  >_// |
  roors.ssd.sroor.    |/\ V^V\ \  /\|
  rrosssykddsoorr.      (*~/\|=%|/\
  r.sssssssdsrr.r.     (*~   ^\%\^ _
  ...bRbRsdddr....    ~*       '---'>
  ..oyo.soyd......
  .oyyo.soydd.....
  oyyo..b.ddb..or.
  ryo......d...d..
  r........dd.dd..
  ..........ddd...
`;

export const THRASHING_WORM_ART: Art = picture`
  ..tffft......t..      .---.  .   /\
  .tRbRbRtf...ft..     /\/\/\\\ o /-/
  tRkwkwkRtn..nn..    (>     <))  |-|
  fbkkrkkRfft..ft.     \/\/\//-/  /-/
  tRkwkwkRnnn..nn.    o  (-(____.'-/
  .tRbRbRtfft..ft.     .  '.|_|_|_.'
  ..nnn.nnnn...nn.
  s....tfft...fft.
  ....nnnn...nnnn.
  .s..tffnffnfft..
  ....tffnffnftn..
  .....ttnttntn...
`;

export const VENOM_HYDRA_ART: Art = picture`
  .....aaaap......         <:O\
  ...aaykaaUp.p.p.    <:O\ :  ) )<:O\
  ...bRRRpPU.aaap.    : \ \o / / : ))
  .p.e.bppP.aykaU.    o  \ V (___o_/
  aaape..pPbRRRpP.    .  (=%%%%%%%%\
  aykaU..pPe.bppP.    oO.o(%%%%%%%)Oo
  bRRpP.ppPe..pP..
  e.bpP.pP...ppP..
  e..ppppppppPP.e.
  ....peppeppPPa..
  e..ppeppppePPUa.
  gGeegGgeeGgeegG.
`;
