import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const MONKS_VOW_ART: Art = picture`
  ......ffft......          .--.
  .....ffffft.....         ( -- )
  .....ffffft.....        .-'--'-.
  .....NNffNN.....       /   /\   \
  ......ffft......      _\__/||\__/_
  ....oooRRoon....     (_____/\_____)
  ...oooRftRoon...
  ...ooRoftoRon...
  ...ooofftton....
  ....nnnoonnn....
  .oooooooooooonn.
  .nnnnfftfftnnnn.
`;

export const GIANTS_CLUB_ART: Art = picture`
  .......l..ttn..s            ^.--^.
  ........ttttnnn.          <.' o   )>
  .....l.tttnnlnN.          / o   o/
  ......tttlnnnnNs        .'  _.-'v
  ......ttnnnnnNN.      .//.-'
  .....ttnnnlnNN..     (_.'
  .....tnnnnNNN.s.
  ....tnnNNNN.....
  ...bbNN...s.....
  ..bbB...........
  ttnB............
  nNN.............
`;

export const BLOOD_PACT_ART: Art = picture`
  .bbbbbbbbbB....r     (________)  /)
  .BBBBBBBBBB...rr      | ~~~ ~~| //
  ..bbbbbbbbB..rrR      | ~~ ~~~|//
  ..bNNNbNNbB.rrR.      |  /\   /
  ..bbbbbbbbB.rR..      | (__) X|  ,
  ..bNNbNNNbBrR...     (________) (_)
  ..bbbbbbbbBs....
  ..bbrrbbbbs.....
  ..brrrRbRRB.....
  ..brrRRbbbB..r..
  .bbbRRbbbbB.rrR.
  .BBBRBBBBB..rRR.
`;

export const MAD_CLOCK_ART: Art = picture`
  ..yyY..ss..yyY..      (\ .-''-. /)
  .yyY.pppppP.yYY.     ~  /\ |   \  ~
  .yY.ppwwwwPP.YY.     ( |   @--> | )
  ...pwwwkwwwwP...     ~ |  /  ?  | ~
  r.ppwwwkwwwwPP.r        '-.__.-'
  ..pwwwwkwwrwwP..        _/    \_
  r.pwwwwkkrwwwP.r
  ..pwwwwwwkwwwP..
  ..ppwwwwwwkwPP..
  ...PPwwwwwwPP...
  ....PPPPPPPP....
  ...sd......sd...
`;

export const DRAGONS_HOARD_ART: Art = picture`
  ....b..b........       __/|  /\/\
  ....rrrR...P.P..      <_o  \/_/_/ ^
  .rrrrykR..PpPpP.        .\______\/
  .RRRrrrrrPpppP..       .o$o<>o$o.
  .....RrrrrrrrR.r     .o$o$oo$o<>$o.
  .....yyRRrrRRRRR    (o$<>o$o$oo$o$o)
  ....yywyyyYyY...
  ...yyYyyyyyYYY..
  ..yycuyyYyypPYY.
  .yyyuUyyyyYPPYYn
  yyYyyyyrRyYYYnYn
  YYYnYYYYYnYYnnnn
`;

export const GLASS_CROWN_ART: Art = picture`
  .......cu.......     *     /\     *
  c......cu......u     |\   /  \   /|
  cc....ccuu....uu     | \ / /  \ / |
  cc....cwcu....uU     |  V / \  V  |
  ccc..ccwcuu..cuU     | //   /   / |
  cwcc.cwccUu.ccuU     [============]
  cwcccwccUcuccuuU
  .cccwccccUccuuU.
  .ccwccccUcccuuU.
  .uuuuuuuuUUUUUU.
  .cwccwcccccuuuU.
  .uuuuuuuUUUUUUU.
`;

export const TURTLE_SHELL_ART: Art = picture`
  ................         .----.
  .....eeeggg.....       .'\____/'.
  ...eeGeeegGgg...      /__/    \__\
  ..eeeGeeggGggG..     /   \____/   \
  .eeeeGGGGGGgggG.    (=|=|=|==|=|=|=)
  .eeeGeeeggGGggG.     '-(_)----(_)-'
  .GGGeeegggggGGG.
  eeegGegggggGgggG
  eggggGGGGGGggggG
  yyYyyYyyYyyYYnYn
  .bddBbbbbbBBddB.
  ..BBBBBBBBBBBB..
`;

export const ZEALOTS_CHAIN_ART: Art = picture`
  .lls........lsd.     ()          ()
  .l.d........l.d.      ()=      =()
  .lsd........sdd.        ()=()=()
  ..slls....lsdd..         __||__
  ...l.dlsssl.d...        |__  __|  ,
  ...sdd.yY.sdd...           ||
  .......yY.......
  .....yyrrYY.....
  .....YYrRnn.....
  .......yY...r...
  .......yY...R...
  .......Yn.......
`;

export const MASTERS_SCROLL_ART: Art = picture`
  .yY..........yY.     _o_        _o_
  .nN..........nN.    |   |------|   |
  bbbB........bbbB    |   | + # =|   |
  bbbBbbbbbbbbbbbB    |   |[*] +=|   |
  bbbBbdbddbdbbbbB    |___|------|___|
  bbbBbdbbdbdbbbbB      o          o
  bbbBbbbddbbbbbbB
  bbbBbrrbdbdbbbbB
  bbbBbrRbbbdbbbbB
  bbbBBBBBBBBBbbbB
  .nN..........nN.
  .yY..........yY.
`;
