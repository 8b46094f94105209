import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

export const FOREST_ART: Art = picture`
  .......e......yy           /\     *
  ......egG....yY.      /\  /  \
  ..e...ggG.....yy     /  \ /  \  /\
  .egG.eggGG......     /  \/    \/  \
  .ggG..gGG....e..    /____\____/____\
  eggGGegggG..egG.    .,||.,.||.,.||,.
  .gGG.gggGGG.ggG.
  egggGeggggGeggGG
  ggGGgggGGGGGgGG.
  ..n....nN..ggGGG
  ..n.rr.nN....n..
  GgGgbGgGgGGgGgGG
`;

export const GRAVEYARD_ART: Art = picture`
  .n..n......yyy..     \|/   _     (
  ..nn..n...yyY...      Y  _| |_  ^v^
  n.n.nn....yyY...      | |_   _| .-.
  .nnn...ls..yyy..     .-.  | |  | + |
  ..N....ls.......     |=|  | |  |   |
  ..N..llllss.....    ,|_|,,|_|,,|___|
  ..N..ssssdd..ls.
  .lls...ls...lsss
  lsssd..ls...ldds
  lddsd..ls...lsss
  lsssd.Glsd..lsdd
  vvGvvvvvvvvGvvvv
`;

export const CASTLE_ART: Art = picture`
  .......prr......           |>
  ......ppP.......     /\  [_n__]  /\
  .p...pppPP....p.    /__\ | () | /__\
  ppP.ppppPPP..ppP    |[]|_|_--_|_|[]|
  ppPP.lsssd..ppPP    |  |  .--.  |  |
  lsd..lsysd...lsd    |__|__|##|__|__|
  lyd..lsosd...lyd
  lsds.sssss.s.lsd
  lsdssssddssssssd
  lydssvdkkdvsslyd
  lsdsssdrrdsvslsd
  ssdsssdoodsssssd
`;

export const CAMP_ART: Art = picture`
  .......r....o...     *     (     .
  ...o...ro.......        .  ) )
  ......roo.r.....          ( ( (   *
  .....rooorr..o..         ( (^) )
  .....royoor.....       ===\\_//===
  ....rooyyoor....     (_)(_)(_)(_)(_)
  ....royyyyor....
  ....royywyor....
  ..tnnoywwyonnt..
  ...NnnnoonnnN...
  .lstnnNNNNnntls.
  lssdlsd.lsdlsssd
`;

export const VICTORY_ART: Art = picture`
  c...yyyyyyyY...p     *  .______.  +
  .yyyywyyyyYYYYY.      .-|      |-.
  .y..ywyyyyYY..Y.      \_|  **  |_/
  .y..ywyrryYY..Y.     +   \____/   *
  ..yyyyyrRyYYYY..          _||_
  .....yyyyYY.....        [______]
  .r....yyYY....c.
  .......yY.......
  ...p...yY...r...
  .....yyyyYY.....
  ....nnnnnnnN....
  ...nnnYyyYnNN...
`;

export const MINE_ART: Art = picture`
  ......llss......        _.-^--._
  ...lllsssssdd...      /'========'\
  ..lssssdssysdd..     /  ||/  *\||  \
  .lstttttttttndd.    / . ||     || .\
  .lsntNkkkkNnNsd.    |___|| /-\ ||__|
  lsssnNkkYkNnsddd          /---\
  lsysnkkkykknssdd
  lsssnkkkkkknsysd
  sdssnkkddkknssdd
  ssdsnkskksknsddd
  sssdnsnnnnsnddsd
  ...nlnnnnnnln...
`;

export const MARSH_ART: Art = picture`
  .n..........c...     ()        *  ()
  .n.n.......cwc.n     || ()        ||
  .N.n........c..n     |  || (o)(o) |
  .g.N.eee.eee...N    \|/ |  /\__/\\|/
  .g.g.ekegeke...g    ~|~\|/~m~~~~m~|~
  .g.g.ggggggg.g.g     ~~ ~  ~~~  ~~
  g.gG.gGGGGGg.g.G
  .GG.ggeeeeegg.GG
  aaGaGgGeeeGgGaGa
  aaaaaGGGGGGGaaaa
  .accaaaaaaaacca.
  ...aaaccaaaaa...
`;

export const SHOP_ART: Art = picture`
  ..rrbbrrbbrrbb..      ____________
  .rrrbbrrbbrrbbR.     /_/_/_||_\_\_\
  rrrbbbrrbbrrbbRR     \_/\_/\/\_/\_/
  RR.BB.RRNBB.RR.R      | & (oo) o$|
  .n....NNNNN...n.     [============]
  .n....fffff...n.      |_|__$$__|_|
  .n.t..fkfkf.l.n.
  .nrrr.fffff.c.n.
  .nrrRgggggGuuUn.
  tttttttttttttttn
  .nNnnNnyYnNnnNN.
  .nNnnNnYYnNnnNN.
`;

export const GIFT_ART: Art = picture`
  ...ppP......n...        .-.   __|__
  ..ppppP..tttttt.     ? (o o) |_____>
  ..fffff..tNNNNtt     |  \W/     |
  n.fkfkf..tttttt.     |-/ ' \_>< |
  n.lffll.....n...     | |   |(::)|
  n.lllll..r.rn...    ,|,|___|,,,,|,,
  fpplllpP..y.n...
  nppplppffrrrn...
  n.ppppP.rbrrR...
  n.ppppP.rrrbR...
  n.pppPP..RRRn...
  gGgGGgggGgGgGGg.
`;
