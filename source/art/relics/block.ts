import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const SPIKED_BUCKLER_ART: Art = picture`
  .......ls.......      \    /\    /
  ..l....ls....s..       >.-'--'-.<
  ..ll.llllss.ss..     __/  .--.  \__
  ...llttttnnsd...     '-\  '--'  /-'
  ...lttnllnnNd...       >'-.__.-'<
  .lllttlwlsnNdss.      /    \/    \
  .sssttllsdnNddd.
  ...stnnsdnNNd...
  ...ssnnnNNNdd...
  ..ss.sddddd.dd..
  ..s....sd....d..
  .......sd.......
`;

export const MIRROR_SHIELD_ART: Art = picture`
  ..yyyyyyyyyyYY.c      .==========. *
  ..ycccwwccwcuY..      |  // /    |
  ..yccwwccwccuY..      | // /   / |
  ..ycwwccwcccuY..      \// /   /  /
  ..ywwccwcccuuY..    *  '.      .'
  ..ywccwcccuuuY..         '-..-'
  ..yccwcccuucuY..
  ...yccccuucuY...
  c..yYccuucuYY...
  ....yYuuuuYY....
  .....YYuuYY.....
  .......YY.......
`;

export const TOWER_SHIELD_ART: Art = picture`
  ...llllllllsd...      .----------.
  ...lrrrrrrrRd...      | |_|--|_| |
  ...lrbrbBrBRd...      |  | [] |  |
  ...lrbbbbbBRd...      |  |    |  |
  ...lrrbbbBRRd...      |  |_/\_|  |
  ...lrrbkbBRRd...      '=========='
  ...lrrbbbBRRd...
  ...lrrbbbBRRd...
  ...lrbbkkbBRd...
  ...lrbbkkbBRd...
  ...lRRRRRRRRd...
  ...sddddddddd...
`;

export const STONE_OATH_ART: Art = picture`
  .....lllllls....         .-----.
  ...lllscssssd...        / ,|||, \
  ...lscscscssd...       |  |||||  |
  ..llscscscscsd..       | \|   |  |
  ..lsscscscscsd..       |  \__/  .|
  ..lsscccccccsd..     \|/_,____,_\|/
  ..lcscccccccsd..
  ..lsccccccccsd..
  ..lssccccccsdd..
  ..lsssccccssdd..
  .eglssssssdddgG.
  gggGGggGGGGGGGGG
`;

export const BRAMBLE_MAIL_ART: Art = picture`
  ...lll....ssd...      \.--.__.--./
  .lllllll.lsssdd.     </#\######/#\>
  llllllllllssgddd     '-|#>\##/<#|-'
  lll.lllllsgGgddd      <|###><###|>
  sss.llgsgGGd.ddd       |#>/##\<#|
  ...glsgGGsgd....      </########\>
  ..ggGGGslssd.g..
  ...glslgssgGGg..
  ....llgsgGGd.g..
  ..g.lgGGGsgd....
  ..gGGGslsssdd...
  ...sgsdsdsdsd...
`;

export const TEMPLE_BELL_ART: Art = picture`
  R..............R    \______________/
  rrrrrrrrrrrrrrRR     ||   _/\_   ||
  .RRRRRRNNRRRRRR.     ||  | :: |  ||
  .rR....yY....rR.     ||  |    |  ||
  .rR..yyyYYn..rR.     || /______\ ||
  .rR..ywyYYn..rR.    _||_   ()   _||_
  .rR..yyyYYn..rR.
  .rR..yyyYYn..rR.
  .rR.yyyyYYYn.rR.
  .rR.YYYYnnnn.rR.
  .rR....nN....rR.
  ssdd........ssdd
`;

export const ANCHOR_ART: Art = picture`
  ......llss......           ()
  ......l..s......        o==||==o
  ......lssd......           ||
  ....lllsssdd....     /\    ||    /\
  .......ls.......      \\___||___//
  .......ls.......       '--.__.--'
  ..l....ls....s..
  .lls...ls...ssd.
  llssd..ls..sssdd
  ..lss..ls..ssd..
  ...lsssssssdd...
  .....sddddd.....
`;

export const RAMS_HEAD_ART: Art = picture`
  ..tttn....tttn..     .--._    _.--.
  .ttnnnt..tnnnnN.    / .-. \__/ .-. \
  ttn..bbbbbB..nnN    \ (@) o  o (@) /
  tn..bbbbbbbB..nN     '--\      /--'
  tn.tbkbbbbkBn.nN         \ \/ /
  tn.nbkbbbbkBN.nN          '--'
  .tnn.bbbbbB.nnN.
  ..nN.bbbbbB.NN..
  .....bbbbbB.....
  .....bbddbB.....
  ......bddB......
  ......BBBB......
`;

export const PAVISE_ART: Art = picture`
  .......ttnN.....          _.--._
  .....ttttnnNN...    >>---| |  | |
  r....tuuyyUUN...         | |  | |\
  rrnnnnduyyUUN...     >>--|-|  | | \
  r....tuuyyUUN...         |_|__|_|  \
  .....tuuyyUUN...          V    V   |
  .r...tuuyyUUNn..
  .rrnnnndyyUUNn..
  .r...tuuyyUUN.n.
  .....tuuyyUUN.n.
  .....tnnnnNNN..n
  ......s....d...n
`;
