import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const FLIP_ART: Art = picture`
  ....uuuuuu......        .-----.
  ..uuccccccuu....      .'       6.
  .ucc......ccu...     /  .-----. _\|
  uc..........cu..     |  |o   o|
  uc.sssssss.ucccu        |o   o|
  u..skwwwks..ucu.        '-----'
  u..swwwwws...u..
  ...swwkwws......
  ...swwwwws......
  ...skwwwks......
  ...ddddddd......
  ................
`;

export const JUGGLE_ART: Art = picture`
  ......rrrR......           (_)
  .....rwrrRR.....        .'     '.
  ...s.rrrrRR.s...       _         _
  ..s...RRRR...s..      (_)       (_)
  ................
  .cuu........yyY.     \___/     \___/
  cwuuU......ywyYY
  uuuUU......yyyYY
  .UUU........YYY.
  f....f....f....f
  ffffft....tfffft
  .fftt......fftt.
`;

export const THROWING_AXE_ART: Art = picture`
  ..cccc...tn..ll.      .--   _/\_/|
  ccu.....ssssllls     '     /_    |
  u......dsssslwls           // \  |
  .......tnddslwls          //  /_/ ,
  ......tn...slwls         //      /
  .....tn....llls.        //   --'
  ....tn....llls..
  ...tn..........c
  ..rR..........cu
  .rR..........ccu
  .R.......ccccuu.
  ................
`;

export const MEDITATE_ART: Art = picture`
  ...yy..NN..yy...        '  .-.  '
  ..y...ffft...y..       -  (-_-)  -
  ..y...tftt...y..          .' '.
  ......ffft......      o__/|   |\__o
  .......ft.......       .--'   '--.
  .....oootoo.....      (____>-<____)
  ....ooooonon....
  ...on.ooon.on...
  .fft..oonn..fft.
  ...oooooonnnn...
  .oooonffftnoonn.
  ..nnnnn..nnnnN..
`;

export const LOW_BLOW_ART: Art = picture`
  ........uuuuuU..            |==o==|
  ........nnyynN..            |  _  |
  ........uuuuuU..      ____ \| | | |
  ........uuU.uU..    =|  _=)-* | | |
  .......yuuU.uU..    =|___) /| | | |
  ...fffftyo..uU..          (___| |__)
  rrRfftttywyouU..
  rrRffffftwyouU..
  RRRfftttyo..uU..
  ...tttt.yuU.uU..
  .......nnnN.nnN.
  ......nnNNN.nNNN
`;

export const DOUBLE_DOWN_ART: Art = picture`
  ..........YYYY..
  .sssss..........    .-----.  .-----.
  swwwwws...YYYY..    |o    |__|o    |
  swrwwws.........    |    o|--|    o|
  swwwwws.........    '-----'  '-----'
  swwwrws..sssss..
  swwwwws.swwwwws.
  .ddddd..swrwwws.
  ........swwwwws.
  ........swwwrws.
  ........swwwwws.
  .........ddddd..
`;

export const CRESCENDO_ART: Art = picture`
  ..gggg.....sssss               .---.
  ...ggg.....skwws          .---.|'o.|
  ..gggg.....swkws     .---.|' .|'---'
  .gg..gsssssswwks     | o |'---'
  gg....skwwssssss     '---'
  ......swwws.....
  .sssssswwks.....
  .swwwssssss.....
  .swkws..........
  .swwws..........
  .sssss..........
  ................
`;

export const ALL_IN_ART: Art = picture`
  .........uuuuu..          .--.
  ........ucccccU.          |==| .--.
  ........UuuuuuU.     .--. |==| |==|
  ..rrrr..bUUbUUB.     |==| |==| |==|
  .rrbbrr.uuuuuuU.     |==| |==| |==|
  rbrrrrbRUbUUbUU.     '--' '--' '--'
  brrwwrrBuuuuuuU.
  brrwwrRBbUUbUUB.
  rbrrrRBRuuuyyyY.
  .rRBBRR.UbyywyyY
  ..RRRRyyyYnYYYYn
  .....YYYYn.YYYY.
`;
