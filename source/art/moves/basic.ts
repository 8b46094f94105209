import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const ATTACK_ART: Art = picture`
  ..cccc.......lls      .--    /|
  ccuu........lwls     '      / /
  u..........lwls.           / /   )
  ..........lwls..        \ / /   /
  .........lwls..c         6X.  -'
  ....y...lwls...c        O/  6
  ....yy.lwls...cu
  .....yylls...ccu
  .....nyYs...ccu.
  ....nnNYY.ccuu..
  ..yynN..Y.uu....
  ..yYY...........
`;

export const DEFEND_ART: Art = picture`
  .....llllls.....        .-----.
  ...lltntntnss...      .' | | | '.
  ..lttntntntnNs..     /  | .-. |  \
  ..lttntntntnNd..     \  | '-' |  /
  .ltttntllstnnNd.      '. | | | .'
  .ltttnlwlsdnnNd.        '-----'
  .ltttnllssdnnNd.
  .stttnssdddnnNd.
  ..sttntdddnNNd..
  ..sttntNnNnNNd..
  ...sstnNnNNdd...
  .....sddddd.....
`;

export const BACKSTAB_ART: Art = picture`
  yY..............     o       .--.
  YnN.yY...pppP...      \/    (    )
  .nnyY...ppppPP..      /\\    )  (
  ..yYl...ppppPP..        \\ .'    \
  .yYlls...ppPP...       . \*      |
  .Y..lls.ppppPP..         ./______|
  .....llrpppppPP.
  ...r..rrRppppPP.
  ......rRpppppPP.
  ....r.ppRppppPPP
  ......ppRpppPPPP
  .....pppppppPPPP
`;

export const SMITE_ART: Art = picture`
  ...sslllllsss...      .--(   )--.
  .slllllllllsssd.     (___/  /____)
  sllllsyyyyYssddd        /  /__
  .ddddyywyYddddd.       /__  .'
  ....yywyY.......      \  /.'  /
  ...yywyyyyyY....     -- /' --
  ...YYYYywyY.....
  ......yyyY...o..
  ..o...yyY...o...
  ...o.yyY........
  .....yY..oo.....
  ..ooyYoo........
`;

export const DRAGON_KICK_ART: Art = picture`
  ............r...     ~(_)        ),
  ..NNN......ror.r     __|       )/ (
  rrrrrr......oror    o  |\_______/|)
  r.Nfft...r.royyr       |  _______|)
  ...fft..rooooffo      /  /     6\(
  fft.ooooooooofto     <__/
  .tooooooonnnnfto
  ...ooddon..royor
  ....ooon..r.rrr.
  ..oooonn........
  ..onnnn.........
  .fft............
`;

export const CLOBBER_ART: Art = picture`
  ..llllllls......      .------.
  ..lsyyyYsd......      | |  | |====()
  ..lsyYYYsdnnnnff      '------'
  ..lsYYYYsdNNNNft       *  *   /
  ..sddddddd......    - .-x--x-.  -
  y...........y...     (___~~___)
  .y.oy.yy.yo.....
  ...eeeeeg...oy..
  oyegkggkgG......
  .eggggggggG.y...
  egggGRRGgggG....
  GGGGGGGGGGGGG...
`;

export const SWAP_ART: Art = picture`
  .....yyyyy..y...        .------.
  ...yy.....yyy...       '       _\|
  ..y.......yyy...      (oo)     {><}
  ................      /__\     /^^\
  g.eeg.G...p...P.       |\~       .
  .eeegG....pppPP.         '------'
  .ekgkG....pkpkP.
  .gggGG....ppPPP.
  ................
  ...ccc.......c..
  ...ccc.....cc...
  ...c..ccccc.....
`;
