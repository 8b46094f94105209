import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const BRAND_ART: Art = picture`
  ......s...s.....              ) ) )
  .....s...s......             ( ( (
  ...........ooo..              .---.
  ..........oyyyo.     ___     (  .-'
  .........oyo..r.    [___]=====\  \
  .........oyo....             '---'
  tttnlllssoyyyor.
  nnnNsssdRroooyr.
  ............oyr.
  .........o..oyr.
  .........royyr..
  ..........rrr...
`;

export const SUNBURST_ART: Art = picture`
  ..o....oo....o..       \   |   /
  ..oo...oo...oo..     '. .-"""-. .'
  ...oo.yyyy.oo...     __/       \__
  .....yyyyyyo....       \       /
  ....yywwyyyo....     .' '-...-' '.
  ooo.yywyyyyo.ooo       /   |   \
  .oo.yyyyyyyo.oo.
  ....yyyyyyoo....
  .....yyyyoo.....
  ...or.oooo.or...
  ..or...or...or..
  ..r....rr....r..
`;

export const EMBER_ART: Art = picture`
  ........o.......        .   '   .
  ...y........y...      '    )   .
  .......r........          (_)
  ......ror...o...        .-'\ '-.
  ..o...oyor......       / \_/\_/ \
  .....royyo......       \_/___\__/
  ....ssroordd....
  ...ssddrdddrd...
  ..sdrddodddodd..
  ..ddRoyyoroRdd..
  ..dddrddoddddR..
  ...RRRddrdRRR...
`;

export const FLASHOVER_ART: Art = picture`
  .r.....r.....rr.     \6. /\  /\ .'/
  ..rr..ror..rrr..     _\ '  \/  ' /_
  ..rorroyorror...     '.   \ | /  .'
  ...royyyyyyor..r     <   -- * --  >
  rr.royywwyyorrr.     /_.  / | \ ._\
  .rooyywwwwyyoor.       /.'\/\/'.\
  ..royywwwwyyor..
  .rooyyywwyyoorrr
  rrrrooyyyyyor...
  ...roroyorroor..
  ..rrr.ror..rrrr.
  .r.....r......r.
`;

export const FIRE_WALL_ART: Art = picture`
  ..r.....r....r..     )  (   )  (  )
  .rr..r..rr..rr..    ( )/ \/( \/ )/(
  .ror.rr.ror.ror.    _\_(__)_\_(__/_
  roorroorooorroor    |___|___|___|_|
  royooyyooyyooyor    |_|___|___|___|
  oyyyyyyyyyyyyyyo    |___|___|___|_|
  RrrtRrrrtRrrrtRR
  RRRtRRRRtRRRRtRR
  tttttttttttttttn
  RtRrrrtRrrrtRrrR
  RtRRRRtRRRRtRRRR
  nnnnnnnnnnnnnnnn
`;

export const SMOKE_OUT_ART: Art = picture`
  .......lll.llls.          .-(  )-.
  .....lllllslllls         (    _   )
  ....llllllllllss        (  .-' '-'
  ....lllslllssssd         )(
  .....ssllsssddd.        (/\)
  ....llssddd.....       =><><=
  ...llsd.........
  ....sd..........
  ...ror..........
  ..royor.........
  .tnoyotn........
  tnNnnNnNN.......
`;
