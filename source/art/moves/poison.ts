import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const ENVENOM_ART: Art = picture`
  .....Y..........        |_________
  yY...yllllllll..    o===|______~~~'>
  yynnnyllleeeeeel        |   ||  |
  YYNNNYssgeggggG.            '   .
  .....Y..gg..gG..           /\  ( )
  .....Y..gG...G..          (__)
  ........g.......
  .............e..
  ........e...egG.
  .......eeg..gGG.
  ......eeggG.....
  .......gGG......
`;

export const BLOWDART_ART: Art = picture`
  ................
  rr..............             \\
  .rrr............    =|==|==) >>>==--
  ..rrrR..........             //   ,
  oooorRttttnlllee                 ( )
  oooorRnnnnNssgG.
  ..rrrR........g.
  .rRR............
  RR...........eg.
  .............gG.
  eeGeeeGeeeG.....
  ggGgggGgggG.....
`;

export const MIASMA_ART: Art = picture`
  .....eeeg.......       .-(   )--.
  ..ee.eeeeg.eeg..     (    .-.    )
  .eeeeeeeeeeeegg.    (    (o.o)    )
  eeeeebbbbbeeeggG     (    |=|   _)
  eeeebbbbbbbegggG      '-(_____)'
  .eegbkkbkkbgggG.       ~   ~    ~
  eeggbkkbkkBggggG
  eggggbbkbBggggGG
  .ggGgbBbBbggGGG.
  ..GG.GGGGGGG....
  .p..........p...
  ....pP...p....P.
`;

export const FESTER_ART: Art = picture`
  ..........ee....      o       O
  ..e......e..g...         .--.    .
  .........e..g...        ( '  )  o
  .....eeg..gg....     .-.(    ).-.
  ....eweegg......    ( ' )'--'( ' )
  ...eeeeeggG...e.    '~~~~~~~~~~~~'
  ...eyeeggGG.....
  .eegeeggyGGeeg..
  eweggggggGeweGG.
  peegGPpPGGeggGGP
  ppGGppRRRppGGGPP
  .PPPPPPPPPPPPPP.
`;

export const RUPTURE_ART: Art = picture`
  e...e......e...e     o  \  |  /  o
  .eg..e.ee.g..eg.       .-.   .-.
  ..eg...eg...eg..    - /  < * >  \ -
  ....pp....pP....      \   > <   /
  ...ppp.ee.ppP...       '-'   '-'
  e.pwp.eeeg.pPP.g     o  /  |  \  o
  ..ppppeyygppPP..
  ..ppp.eyyg.pPP..
  g..ppp.gg.pPP..G
  ....pP....PP....
  ..eg...eg...gG..
  .eg..g.gG.G..gG.
`;

export const NUMBING_CUT_ART: Art = picture`
  ...c..........ll      \|/       _/|
  .c.c.c......llle     --*--    .' /
  ..cuc......llleG      /|\   .' .'
  ccuwucc...llleG.         \.' .' '
  ..cuc....llleG..         /\-'  o
  .c.c.c..llleg...       o'  \
  ...c.y.llleG.g..
  .....yyllgG..G..
  .....nyYG.......
  ....nnNYY..e....
  ...nnN..Y.egG...
  ..yYN......G....
`;

export const CONTAGION_ART: Art = picture`
  .....g..........      \ | /     \|/
  .g..eeg..g......     - .-. -   -(_)-
  ..geeeegg.....p.    - (o .) -   /|\
  ..eeGeegg..p.ppP     - '-' -  \|/
  .eeeeeegGG..ppPP      / | \  -(o)-
  geeeeGggGGg..PP.              /|\
  ..eegggGG.......
  ..ggggGGG....g..
  .g..GGG..G.geegG
  .....G.....eeGg.
  ..........geggGG
  ...........G.G..
`;
