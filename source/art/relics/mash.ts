import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const SKULL_DRUM_ART: Art = picture`
  bb............bb     o-._      _.-o
  bbnn........nnbB       .-'----'-.
  ....nn....nn....      (__________)
  ...tttttttttn...      |  (o  o)  |
  ..tffffffffftn..      |   |''|   |
  ..YyyyyyyyyyYY..      (__________)
  ..rrrbbbbbBrRR..
  ..rrbkkbbkkBRR..
  ..rrbkkbbkkBRR..
  ..rrrbbbbbBrRR..
  ..rrrrbBbBrrRR..
  ...yyyyyyyYYY...
`;

export const MASHERS_MAUL_ART: Art = picture`
  ..llllllllsssd..      <|''|''|''|>
  llldllssssssdsdd      <|  |  |  |>
  ..ldlsssssssdd..      <|__|__|__|>
  llldlsssssssdsdd           ||
  ..ldsssssssddd..           ##
  ..sddddddddddd..          (__)
  ......yyYY......
  .......tn.......
  .......tn.......
  .......rR.......
  .......rR.......
  ......lssd......
`;

export const BUTCHERS_SCALES_ART: Art = picture`
  .......yY.......       .----o----.
  ..yyyyyyYyyYYY..      / \   |   / \
  ..s....yY....s..     /@=&\  |  / # \
  .s.s...yY...s.s.     \___/  |  \___/
  .s.s...yY...s.s.            |
  s...s..yY..s...s          _/_\_
  srrrsb.yY..s.d.s
  rfrRbb.yY..sdsds
  yyyYY..yY..yyyYY
  .YYY...yY...YYY.
  ......yyYY......
  ....yyyyYYYY....
`;

export const LEATHER_APRON_ART: Art = picture`
  ......NNNN......          .--.
  .....N....N.....         |____|
  .....ytttty.....     .-._/    \_.-.
  .....tttttn.....     '  |  __  |  '
  .....tttttn.....        | |__| |
  ....ttttttnn....        |______|
  .NNNNNNNNNNNNNN.
  N..ttttttttnn..N
  .N.ttNtttNtnn.N.
  ...ttNnnnNtnn...
  ...tttNNNttnn...
  ...ttttttttnn...
`;

export const PROSPECTORS_PICK_ART: Art = picture`
  .....llllls.....        _.-==-._
  ...lllssssssd...      .'.-'||'-.'.
  ..llsd.tn.dssd..     /.'   ||   '.\
  .lsd...tn...dsd.           ||   *
  .ld....tn.....d.      _    ||  .-.
  .s.....tn.....d.     (_)   || ($$$)
  .......tn.......
  .......tn...y...
  .......tn.......
  ..yY...tn..yyY..
  .yyYY..nN.ywyYY.
  .......nN.yyYYY.
`;

export const ROLLING_STONE_ART: Art = picture`
  .......lllls....     --   .-""-.
  .ccc.llllssssd..    ---  / ' \  \
  .....llldssssd..     -- |  ,  '  |
  ccc.lllssdssssd.    ._   \   /  /
  ....llssssssdsd.    ##'-._'-..-'
  .cc.lsdssssdsdd.    ######'-._  . o
  ....ssdsssssddd.
  tn...sssssdddd..
  nnnn.sssdddddd..
  NNnnnn.ddddd....
  NNNNnnnnn.....t.
  NNNNNNNnnnnn....
`;

export const BOOMERANG_ART: Art = picture`
  ..ttttttrttrttn.      .-----------.
  .ttnnnnnrnnrnnnN     /  .--/-/----'
  .tnnnnNNRNNRNNN.     | /
  .tnnNN..........     |=|         )
  .tnnN...........     |=|   <--.-'
  .tnN.........c..     '-'
  .rrR.........c..
  .tnN........cc..
  .rrR...c...cc...
  .tnN..cccccc....
  .tnN...c........
  ..N.............
`;

export const OX_YOKE_ART: Art = picture`
  ................      _,_,_  _,_,_
  ..l..l....l..l..     (_____''_____)
  .tttttn..tttttn.      |   |()|   |
  tttnnnttttnnnnnN      |   |  |   |
  nnNNNnnnnnnNNNNN      \___/  \___/
  .l...s.yY.l...s.
  .l...sy..Yl...s.
  .l...s.YY.l...s.
  .l...s....l...s.
  .ls.ss....ls.ss.
  ..sss......sss..
  ................
`;
