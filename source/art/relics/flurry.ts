import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const METRONOME_ART: Art = picture`
  .....ttnN.....s.          .--.   /
  .....tnnN....s..         / -- \[]
  ....tNNNNN.yyY..        /  -- /\
  ....tNbNNN.YYY..       /   --/  \
  ...ttNNNNNl.....      /_____o____\
  ...tNNbNNlN.....     /____________\
  ..ttNNNNlNnN....
  ..tNNNNlNNNN....
  .tttttyYtnnnN...
  .tnnnnnnnnnNN...
  ttnnnnnnnnnnNN..
  NNN........NNN..
`;

export const SILK_SLIPPERS_ART: Art = picture`
  .yy.............    o.    _
  pp...ppp.....pp.    ( \_.'*\___.
  pp..ppppPPPPppP.     '.________|
  pppppwppppppppP.       o.    _
  .ppppppppppppPP.       ( \_.'*\___.
  ..YYYYYYYYY.YYY.        '.________|
  ..yy............
  .pp...ppp.....pp
  .pp..ppppPPPPppP
  .pppppwppppppppP
  ..ppppppppppppPP
  ...YYYYYYYYY.YYY
`;

export const JUGGLING_BALLS_ART: Art = picture`
  ......rrrR......          .--.
  .....rwrrrR.....       .' '--' '.
  ...s.rrrrrR.s...      :          :
  ..s..rrrrRR..s..     .--.      .--.
  ..s...RRRR...s..     '--'      '--'
  ................         ' .. '
  .cuuU......yyyY.
  cwuuuU....ywyyyY
  uuuuuU....yyyyyY
  uuuuUU....yyyyYY
  .UUUU.s..s.YYYY.
  .......ss.......
`;

export const THROWING_STAR_ART: Art = picture`
  ......l.........          |\
  ......ll........          | \_____
  ......lls.......       _.-' _  _.'
  ......llsd......     .'___ (_) /
  .....lllsdlllls.           \ |'
  ....lll..sssdd..            \|
  ..lllss..sdd....
  .sssdddlssd.....
  ......slsd......
  .......lsd......
  ........sd......
  .........d......
`;

export const EGG_TIMER_ART: Art = picture`
  .......bb.......          .--.
  .....bbbbbB.....        .'    '.
  ....bbwwbbbB....     ( /   \/   \ )
  ....bwwbbbbB....     ( |'|'|'|'|| )
  ...bbwbrrrbBB...       \        /
  .y.bbbbbrbbBB.y.        '-.__.-'
  y..dddddddddd..y
  y..bdbdbdbdBB..y
  .y.bbbbbdbbBB.y.
  ...bbbbbbbBBB...
  ....BbbbbBBB....
  .....BBBBBB.....
`;

export const BRASS_KNUCKLES_ART: Art = picture`
  .....yy..yy.....     _  .-..-.  _
  .yy.y..Yy..Y.yy.    ( ) ( )( ) ( )
  y..Yy..Yy..Yy..Y     \'-'-''-'-'/
  y..YyyyYyyYYy..Y      '-.____.-'
  yyyYyyyyyyYYyyYY       _||__||_
  .yywyyyyyyyYYYn.      (________)
  ..YYYYYYYYYYnn..
  ....yY....yn....
  ....yY....yn....
  ..yyyyyyyyYYYn..
  ..yYYYYYYYYYnn..
  ...nnnnnnnnnn...
`;
