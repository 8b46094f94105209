import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const JAB_ART: Art = picture`
  ................
  .......ffffft..y     --     .-----.
  ccc...fffffffn.y     ______/    ___)
  .....ffffnnnnn..           ||   ___)
  ffuUfffffnfffft.     ______||__ ___)
  ffuUfffffnnnnn.o      --    \__)__)
  ffuUffffffnffft.
  ttuUtfnnnfnnnn..
  ..UUttfffnffft.y
  ccc..ttfftnnn..y
  ......tttt......
  ................
`;

export const FLURRY_ART: Art = picture`
  .....c....c....c        /   /   /  /
  ....cu...cu...cu       //  //  // /
  ...cu...cu...cu.      //  //  // /
  ...cu...cu...cu.     //  //  // /
  ..ccu..ccu..ccu.    //  //  // /
  ..cu...cu...cu..    /   /   /
  .ccu..ccu..ccu..
  .cu...cu...cu...
  .cu...cu...cu..r
  cu...cu...cu..r.
  u..r.u..r.u...r.
  ..r....r........
`;

export const FAN_OF_KNIVES_ART: Art = picture`
  .......l........           /\
  .l.....ls.....l.     |\    ||    /|
  .lls...ls...lls.      \\   ||   //
  .llls..ls..llss.       \\  ++  //
  ..llls.ls.llss..    <===+-.||.-+===>
  ...llY.ls.yss...           ()
  ....YnyyYYnY....
  ......nnNn......
  .llly..nN..ylll.
  lllsynn..nnyllss
  ..ssY......Yss..
  ................
`;

export const FEINT_ART: Art = picture`
  .......r........           /\
  ......rrr.......          /  \
  .....rrrrR......           ||
  ....rrrrRRR.....           ||    .
  ......rrR.......     ______/| . . :
  ......rrR...s...     ______/     '
  ......rrR...ss..
  .....rrrR...sss.
  rrrrrrrR.s.sssss
  rrrrrrR..s.sssd.
  RRRRRR......sd..
  ............d...
`;

export const FINISHER_ART: Art = picture`
  .o...ffffffft.o.     \  .-.-.-.  /
  ..o.ftftftftfo..     -- | | | | --
  y...ftftftftf..y        |  (__)
  .yy.fffffttttyy.     /   \___/   \
  ....ffftfffft...       | |===| |
  ..o.tffftttt.o..       | |   | |
  .o...tfffft...o.
  ......rrrR......
  ...y..fftt..y...
  ...y..fftt..y...
  ...o..fftt..o...
  ...o..fftt..o...
`;

export const SECOND_WIND_ART: Art = picture`
  .......cccu.....           .-.
  ......cu..cu....     ________)  .-.
  ..........cu....      ____________)
  ccccccccccu..cu.     _______
  uuuuuuuuuu....cu            )
  ..............cu         '-'
  ..cccccccccccuu.
  ..uuuuuuuuuuu...
  ................
  .aaaaaaaaa......
  .......a..a.....
  ........aa......
`;

export const KIAI_ART: Art = picture`
  ..nnnnn.......o.      .---.       \
  .nnnnnnn....o..o     / \\ _\   \   |
  nnnfffff..y..o.o    (    o  >   |  |
  nnffNNff...y.o.o     \   .--  ) |  |
  nnfffkfff..y.o.o      |  '-,   /   |
  nftffffff..y.o.o     /____/       /
  nfffRRwf...y.o.o
  .fffRRR....y.o.o
  .tffRrr...y..o.o
  ..tfffff....o..o
  .uuttt........o.
  uuuuuU..........
`;

export const ONE_TWO_ART: Art = picture`
  ....rrrr........     _.--.
  uu.rwrrrr..y....    |_    ) *
  uurrrrrrrR..y...      '(_'
  UUrrRRrrRR.y....            _.--.
  ...rrrRRR.......       --  |_    ) *
  ....rR.....rrr..        --   '(_'
  .......uu.rwrrr.
  ..ccc..uurrrrrrR
  .......uurrrrrrR
  ...cc..UUrRRRrRR
  ..........rrrRR.
  ...........rrR..
`;

export const TUMBLE_ART: Art = picture`
  .....cccccc..c..       .-------.
  ...cc......ccc..     .'  \  /   '>
  ..c........ccc..     |    \/
  .c..nn..nn......     |  .-||-.
  .c..uu..uU......      . ' () '
  c....uuuU.......     _____________
  c....aaaU..f....
  c..faaaaaaaf....
  .c.f.aaaU.......
  .c...ffft.......
  ..c..NffN.......
  .....NNNN..sssss
`;
