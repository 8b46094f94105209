import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const CALTROPS_ART: Art = picture`
  .....l..........        |
  .....l..........        A       |
  .....ls.........      .'|'.     A
  ....lls......l..     /  '  \  .'|'.
  ....lls......l..             /  '  \
  ....llsd.....ls.
  ...llwssd...llsd
  ..lllslssd.ls.sd
  .llsd.lsddd...d.
  lsd...ls.ddd....
  s.....ls...dd...
  ......s.........
`;

export const PUPPET_STRINGS_ART: Art = picture`
  .....tn.........     ======><======
  .tttttnttttttnN.      :     :    :
  .nNNNNnNNNNNNNN.      :    ()    :
  ..s....nN....s..      o---[  ]---o
  ..s....s.....s..           /\
  ..s...ffft...s..         _/  \_
  ..s...fftt...s..
  ..ff...rR...ft..
  ...rrrrrrRRRR...
  ......rrRR......
  .....uU..uU.....
  ....nN....nN....
`;

export const DANCING_SHOES_ART: Art = picture`
  ...........yyyY.     .-.       |''|
  .rr........y..Y.    (   \     o' o'
  rrrR.......y..Y.     \   '.
  rfrrt.....yy.YY.     |.-.  '._><_
  rrrrtt....yY.YY.     ||  \       '.
  rrrrrtt.........     ||   '-------'
  .RRrrrtt........
  .rR.Rrrtt.yy.y..
  .rR..RrrttryyY..
  .rR...Rrrrrrfrr.
  .rR....RrrrrrrrR
  .NN.....RRRRRRR.
`;

export const SPINNING_TOP_ART: Art = picture`
  .......tn.......           ||
  .......tn.......        .-'  '-.
  .....rrrrrR.....     ( <========> )
  ...rrfrrrrrRR...      ( '.~~~~.' )
  c.yywyyyyyyYYY.c          \  /
  c.yyyyyyyyYYYY.c        -- \/ --
  .c.uuuuuuuUUU.c.
  ....uuuuuUUU....
  ..c..rrrrRR..c..
  ...c..rrRR..c...
  .......ls.......
  .....ss.d.ss....
`;

export const SPYGLASS_ART: Art = picture`
  ...........yY...              __.-.
  .........nyycY..         __.-|  |  )
  .......ttnnywcY.     _.-|    |  |  )
  ......ytnnnnycuY    [_  |__  |__|  )
  .....yyYnnnnNyY.      '-'  '-'  '-'
  ....yyyyYnnNNY..
  ...YyyyyYYNN....
  ..llYyyYYY......
  .ylssYYY........
  yyYsd...........
  .YYY............
  ................
`;

export const BOUNTY_LIST_ART: Art = picture`
  ..tttttttttttn..      (==========)
  .tbbbbbbbbbbBnN.       | @ ~~~~ |
  ..bggbbbbbbbB...      -|-@-~~~~-|-
  ..bgGbNNNbyYB...       | @ ~~~  |
  ..bbbbbbbbbbB...       |     ($)|
  ..bpPbNNNbyYB...      (==========)
  ..bPPbbbbbbbB...
  ..bbbbbbrbrbB...
  ..buubNNbrbbB...
  ..buUbbbrbrbB...
  .tbbbbbbbbbbBnN.
  ..tttttttttnnN..
`;
