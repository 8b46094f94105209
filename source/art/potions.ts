import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

export const HEALING_POTION_ART: Art = picture`
  ......tttn......          [__]
  ......tnnN......          |  |
  .....llllss.....        .-'  '-.
  ......l..s......       /~~~~~~~~\
  .....l....s.....       \   -|-  /
  ....lrrrrrrs....        '-.__.-'
  ...lrwrrrrrRs...
  ...lrwrrfrrRs...
  ...lrrrrrrrRs...
  ...lrrrfrrRRs...
  ....sRrrRRRs....
  .....ssssss.....
`;

export const FIRE_FLASK_ART: Art = picture`
  ........r.......           ( )
  ......r.or......          ( ^ )
  ......royo......           |=|
  .......yo.......          /   \
  ......lnns......         /~(^)~\
  ......l..s......        (_______)
  .....loooos.....
  ....looyoors....
  ...looyyyoors...
  ..looyywyyorrs..
  ..lrooyyyorrrs..
  ...ssssssssss...
`;

export const SMOKE_BOMB_ART: Art = picture`
  .ll........y.o..     .--.     .-*
  llls.....nnoyy..    (    )  _|_  .-.
  .sss....n..y.o..     6-'  .'   '.(_)
  ......YYY.......      o  / (     \
  ....vvvvvvd..ll.     .-. \       /
  ...vvlvvvvvdllls    (___) '.___.'
  ...vlvvvvvvd.ss.
  ...vvvvvvvvd....
  .l.vvvvvvvdd.l..
  lllsvvvvvddllls.
  lllssdddddllllss
  .sss......sssss.
`;

export const ELIXIR_ART: Art = picture`
  .......yy.......           <>    *
  ......yyYY...c..      +    ||
  ..c....ls.......         .'  '.
  .......ls.......        <~~~~~~>
  ......lccs......         \ o. /  +
  ....llccuuss....         _\__/_
  ...lcwcuuuuUs...
  ...lccuucuUUs...
  ....luuuuuUs..c.
  .c...luuUUs.....
  ......lUUs......
  .....yyyYYY.....
`;

export const VIPER_VIAL_ART: Art = picture`
  ..ttnN...eeeg...      [__]   .--.
  .llllss.eekggg..      |  |  ( o _>-
  ..l..s..eggggGrr      |~~|   \ \
  ..l..s..egGG...r      |o |    ) )
  ..lpPs..egG.....    ~(=======__/
  ..lpPs...egG....      \__/
  ..lwPs....egG...
  ..lpPs.....egG..
  ..lpPs.....egG..
  geeeeeggeeeggG..
  g.lGGGGGGGGGG...
  ...ss...........
`;

export const IRON_TONIC_ART: Art = picture`
  ......ddd.......          [##]
  ......lsd.......       .--'--'--.
  ...llllllsssd...       |o .__. o|
  ..lldsssssssdd..       |  |  |  |
  ..lssuuuuuUssd..       |o  \/  o|
  ..lssucccuUssd..       '--------'
  ..lssucuuuUssd..
  ..lssuuuuUUssd..
  ..lsssuuUUsssd..
  ..lssssuUssssd..
  ..lsdssssssdsd..
  ...dddddddddd...
`;

export const THUNDER_JAR_ART: Art = picture`
  ....tttttnnN....        [======]  /
  ....nnnnnNNN..y.     \  /   /  \
  .y..lUUUUUUs.y..       |   /_   |
  ..ylUUUUyyyUs...       |    /   | -
  ..lcUUUyyyUUUs..     / |   /    |
  ..lcUUyyyUUUUs..       '--------'
  ..lUUyywyyyUUs..
  ..lUUUUUyyUUUs.y
  y.lUUUUyyUUUUs..
  ..lUUUyyUUUUUs..
  ..lUUUyUUUUUUs..
  ...ssssssssss...
`;

export const QUICKSILVER_ART: Art = picture`
  .......yY.......           ()
  .......aa.......    \-._   ||   _.-/
  cc.....aa.....cc     \_ '-/  \-' _/
  ccc...a..a...ccu       '-/~~~~\-'
  uccc..a..a..ccuU        ( o    )
  .uuccallllaccuU.         '-..-'
  ..uualwllssaUU..
  ...allwllssda...
  ...allllsssda...
  ...alssssddda...
  ....asddddda....
  .....aaaaaa.....
`;

export const GRAPNEL_ART: Art = picture`
  ...llls..llss...       .--.  .--.
  ..ls..lsls..sd..      /  .-\/-.  \
  .ls...llsd...sd.      \  ' || '  /
  .l...l.ls.d...d.           ||
  .ls..l.ls.d..sd.           ()  .-.
  .....s.ls.d.....      ~-.__.'-'   '
  .......ls.......
  ......lssd......
  ......l..d.ttn..
  .ttn...tn.tn.tn.
  tn.....tn.tn..tn
  .ttttttn.tn.....
`;

export const FROST_DRAUGHT_ART: Art = picture`
  ..c....ls.......      *    []
  .ccc...ls.......          /  \    *
  ..c...ccuu....c.         / \/ \
  .....cccuuU.....        | -><- |
  ....ccuwuuUU....     *  |  /\  |  *
  ...ccwuwuwuUU...         \____/
  ...cuuwwwuuUU...
  ...cwwwcwwwUU.c.
  ...cuuwwwuuUUccc
  .c.cuwuwuwuUU.c.
  ....cuuwuuUU....
  .....cUUUUU.....
`;

export const MADCAP_WINE_ART: Art = picture`
  ...rR...........       []     @  ?
  ...rR.....p..P..       ||    .   o
  ...gG.......p...      /  \  |~~~~|
  ...gG....l.....s     |.--.|  \__/
  ..egGG...lpppPPs     |'--'|   ||
  .eggGGG..lppPPPs     |____|  _||_
  .ebbbbG...lpPPs.
  .ebPPbG....lss..
  .ebpPbG.....s...
  .ebbbbG.....s...
  .eggGGG.....s...
  .gGGGGG...llssd.
`;

export const GIANTS_BREW_ART: Art = picture`
  ...bbb.bbbb.....      .-.-~-.-.
  .bbwwbbbwwbbB...     (_  _   __)
  .bbbbbbbbbbBB...      |=(_)===|--.
  .bbtbbnnbBnN....      | | | | |  |
  ..bllBssssddsss.      |=======|--'
  ..ttnbtnnNnN..sd     /_|_|_|_|_\
  ..ttnntnnNnN..sd
  ..ttnntnnNnN..sd
  ..ttnntnnNnN..sd
  ..llllssssddssd.
  ..ttnntnnNnN....
  .nnnnNNNNNNNN...
`;

export const LIQUID_LUCK_ART: Art = picture`
  ......tnnN....y.      +   [__]   *
  .y.....ls....yyy         .'  '.
  yyy..llyYss...y.       .' ()() '.
  .y.lyyyyyyYYs...      (   ()()   )
  ...lyggyggyYs...     * '.  /   .'
  ..lyygGygGyYYs..        /======\
  ..lyyyyGyyyYYs..
  ..lyyggyggyYYs..
  ..lyygGygGyYYs..
  ...lyyyGyyYYs...
  ....sYGYYYYs....
  .....ssssss.....
`;

export const GAMBLERS_GIN_ART: Art = picture`
  ...yyY..........       []
  ...caU..........     .-||-.
  ...caU..........     |    |  .-----.
  ..ccaaU.........     | /\ |  | o o |
  .ccaaaaU........     | \/ |  | o o |
  .cwaaaaU........     |____|  '-----'
  .cbbbbBU.rrrrrR.
  .cbGGbBU.rwrrwR.
  .cbGGbBU.rrrrrR.
  .cbbbbBU.rrrrrR.
  .caaaaaU.rwrrwR.
  .aUUUUUU.RRRRRR.
`;

export const BLACK_POWDER_ART: Art = picture`
  .........BB.y.o.          .--~*
  .......BB..Byo..       .--'--.
  ...ttttBnnN.o.y.      /=======\
  ..llllssssdd....     | | (oo)| |
  ..ttntnnnNnN....      \=======/ .:.
  .ttnnbbbbBnNN...       '-----'.:::::
  .ttnnkbbknnNN...
  .ttnnbbbbnnNN...
  .ttnntbBnNnNN.d.
  ..llllssssdd.dvd
  ..ttntnnnNnNdvdd
  ...nnNNNNNNdvddd
`;
