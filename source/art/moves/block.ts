import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const SHIELD_BASH_ART: Art = picture`
  ..........y...y.       .----.  *  *
  ...lllllsyyy.yyy     - |    | \ /
  cc.luuuUs.y...y.    -- | () |-   -
  ...luyyUs...o...     - |    | / \
  .c.lyyyYs..oo..o        \  /    *
  ...lyyyYsooyyoo.         \/
  cc.luYYUsoywwyo.
  ...luuuUsooyyooo
  ...luuUUs..oo...
  ....luUs..o..o..
  .....ls.....y...
  ...........yyy..
`;

export const BRACE_ART: Art = picture`
  .......lls..yyY.          (_) |\
  ......lllss.yuuY          / \_| |
  ......llkks.yuuY         /  /-|+|
  .......sss..yuuY        / /\ \| |
  .....rrrrrffyyyY       / / / /| |
  ....rrrrRRttyyyY    __/_/_/_/_|/___
  ....rrrRR...yuUY
  ...llsslls..yuUY
  ..lls...ls..yuUY
  .lls....ls..yUUY
  ddd.....ddd.yYY.
  GgggggggggggggGG
`;

export const RIPOSTE_ART: Art = picture`
  ls.....y......ls      \    |    /
  .ls....y.....ls.       \ .   . /
  ..ls.y...y..ls..        '.   .'
  ...ls......ls...          >*<
  ....ls....ls....       \.'   './
  .....ls.yls.....      o'\     /'o
  ......lyys......
  ..s...lyys...y..
  ..ss.ls..ls.yY..
  ...sds....lyY...
  ..Rrdds..yYYuU..
  .Rr...d..Y...uU.
`;

export const BULWARK_ART: Art = picture`
  lls.lls..lls.lls     _  _   _   _
  lls.lls..lls.lls    | || |_| |_| |
  llllllllllllllsd    |__| \ + /|__|
  sssssuuuuuUssddd    |_|__ \_/__|_|
  .lldluuyyuUldls.    |___|___|____|
  .ddddUyyyYUdddd.    /_|___|___|__\
  .ldlluuyYuUllds.
  .lldluuyYuUldls.
  .dddddUuuUddddd.
  .ldllldUUdlllds.
  llldlllddllldssd
  sssdsssddsssdddd
`;

export const SHIELD_SLAM_ART: Art = picture`
  ..c..c....c..c..      | .------. |
  ..c.llllllls.c..      | |--++--| |
  ..u.luuyyuUs.u..        |  ||  |
  ....lyyyyyYs....     \   \ || /   /
  ....luuyYuUs....     -.\  \  /  /.-
  o...luuyYuUs...o    ____/\_\/_/\___
  .o..luuyYUUs..o.
  ..o..luyYUs..o..
  y..y..lUUs..y..y
  .yy.yy.ls.yy.yy.
  ttttttn..ntttttn
  nnnnN.nNNn.nnNNN
`;

export const IRON_SKIN_ART: Art = picture`
  l..............s     /\_/\___/\_/\
  ll..lll..lls..ss    <  _   |   _  >
  .llllllssllsssd.     \/ \__|__/ \/
  lllsllllllsssdsd       < |-+-| >
  .ssdlwllllssddd.         |=o=|
  l...lwllllssd..s        /_|_|_\
  ....lllllsssd...
  ....sllllssd....
  .....sssssd.....
  .....nnyynN.....
  ....lllllssd....
  ...sssd..sddd...
`;

export const DISARM_ART: Art = picture`
  ......Y.........         o=|=====>
  ..ynnnyllllllll.      (         )
  ..YNNNyssssssss.       | | | ,  *
  ......Y.........     _ | | |/
  .c.....f........     \      /
  c....f.f.f....c.      |====|
  c....f.f.f.f...c
  .....ftftftf...c
  ..ff.fffffft....
  ...fffffffft....
  .....ffffft.....
  .....rrrrRR.....
`;
