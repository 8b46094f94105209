import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const IRON_BRACERS_ART: Art = picture`
  .llsss....llsss.     .----.  .----.
  ldddddd..ldddddd     |'--'|  |'--'|
  llllssd..llllssd     |=o==|  |==o=|
  lwlsssd..lwlsssd     \    /  \    /
  ntnynNN..ntnynNN      |=o|    |o=|
  lllsssd..lllsssd      '--'    '--'
  .llssd....llssd.
  .llssd....llssd.
  .tnynN....tnynN.
  .llssd....llssd.
  .llssd....llssd.
  .sdddd....sdddd.
`;

export const LUCKY_PENNY_ART: Art = picture`
  ......tttt....y.        .-''''-.  *
  ....ttffffnn.yyy      .'  _  _  '.
  ...tffttttttn.y.      |  (_\/_)  |
  ...tftggtggtn...      |  (_/\_)  |
  ..tfttgGtgGttN..      '.    )   .'
  ..tfttttGttttN..     *  '-....-'
  ..tfttggtggtnN..
  ..ttttgGtgGtnN..
  .y.nttttGttnN...
  ...nntttGnnnN...
  ....nnnnnnNN....
  ......NNNN......
`;

export const RING_OF_STRENGTH_ART: Art = picture`
  .....yyyyyY.....         .====.
  ....yrwrrrRY....        _|<##>|_
  ....yrrrrRRY....      .' '====' '.
  ...yyyRRRRYYn...      |  /    \  |
  ..yyyyYYYYYYYn..      |  \____/  |
  ..yyYn....yYYn..       '-.____.-'
  ..yyn......yYn..
  ..yYn......yYn..
  ..yYn......yYn..
  ..yYYn....yyYn..
  ...YYYyyyyyYn...
  .....nnnnnn.....
`;

export const GLASS_DAGGER_ART: Art = picture`
  ..c..........ccu       *      _.-/
  .ccc.......cccu.            .'/ /
  ..c.......cwcuU.        \ .'/ .'  *
  .........cwcuU..         \/ .'
  ........cwcuU...        //\'
  ....p..cwcuU....      <>'  \
  ....ppccuuU...c.
  .....ppuuU......
  ....vvpPP.......
  ...vvd.PPP......
  .ccvd...........
  .cuU............
`;

export const DUELISTS_GLOVE_ART: Art = picture`
  ......bB.bB.....         _.-.-._
  ...bB.bB.bB.....        | | | | |
  ...bB.bB.bB.bB..      _ | ' ' ' |
  ...bB.bB.bB.bB..      \\| | | | |
  ...bbbbbbbbbbB..       \_______/
  bB.bbBbbBbbBbB..       /~~~o~~~~\
  bbbbbBbbBbbBB...
  .BbbbbbbbbbBB...
  ...BbbbbbbBB....
  ....yyyyyYY.....
  ...rrrrrrrRR....
  ..rrryrrrRRRR...
`;

export const TWIN_COINS_ART: Art = picture`
  ..yyyy..........      .---.
  .ywyyyY.........     / .-. \
  yyynnyyY........    |  '$' .---.
  yynyynYY........     \    / .-. \
  yynyynYn..yyyy..      '--|  '$'  |
  yyynnyYn.ywyyyY.          '.___.'
  .yYYYYn.yyynnyyY
  ..nnnn..yynyynYY
  ........yynyynYn
  ........yyynnyYn
  .........yYYYYn.
  ..........nnnn..
`;

export const SPIRAL_STAIR_ART: Art = picture`
  .......tN...lll.           ||__--.
  .......tN.lllsd.       .--_||--'
  .......tNllsdd..      [__  ||
  .....lltNsdd....        [__||_
  ...lllstN.......           |[___
  .lllsddtN.......         __||__[__]
  .ssd...tN.......
  .sslll.tN.......
  ..ddslllN.......
  ....ddsllll.....
  .......ddsllll..
  .......tNddsllll
`;

export const LOADED_DIE_ART: Art = picture`
  ....rrrrrrrrrrr.        .--------.
  ...rfffffffffrR.       /________/|
  ..rrrrrrrrrrrRR.       | O    O ||
  ..rrwwrrrwwrrRR.       | O    O ||
  ..rrwwrrrwwrrRR.       | O    O |/
  ..rrrrrrrrrrrRR.       '--####--'
  ..rrwwrrrwwrrRR.
  ..rrwwrrrwwrrRR.
  ..rrrrrrrrrrrRR.
  ..rrwwrrrwwrrRR.
  ..rrwwrrrwwrrR..
  ..RRRRRRRRRRR...
`;

export const BONE_DICE_ART: Art = picture`
  .bbbbbB..bbbbbB.     .-----..-----.
  bkbbbkB..bbbbkbB     |o   o||    o|
  bbbbbbB..bbbbbbB     |o   o||o    |
  bbbkbbB..bbbkbbB     '-----''-----'
  bbbbbbB..bbbbbbB      (''------'')
  bkbbbkB..bbkbbbB      (,,------,,)
  .BBBBBB..BBBBBB.
  ................
  .bb..........bb.
  .bbbbbbbbbbbbbB.
  .bbBBBBBBBBBBbB.
  .BB..........BB.
`;

export const ODD_SOCK_ART: Art = picture`
  .......bbbbbB...            ||||||
  .......bBbBbB...            |====|
  .......rrrrrR...            |====|
  .......bbbbbB...        __.-'====|
  .......rrrrrR...      .' ) # // (|
  .......bbbbbB...      '--'------'
  .......rrrrrR...
  ......bbbbbuuU..
  ..uubrrbbrruuU..
  .uuubrrbbrrUUU..
  .uuUbrRbBRRUU...
  ..UUBRRBB.......
`;
