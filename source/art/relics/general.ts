import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const WHETSTONE_ART: Art = picture`
  ...y............     o=|=======- *
  YnnYlllllllll..y        .-""-.  ' .
  ...y.sssssso.y..       /  __  \
  .....vvvvv..y.o.       | (__)-|-.
  ....vvssvvvd...y        './\.'  '-
  ...vvsvvvvvdd...       __/__\__
  ...vvvvyYvvddnn.
  ...vvvtnnNvdd.n.
  ....vvtndNdd..nN
  .....tnddnN.....
  ....tn....nN....
  ..ttnnnnnnnnNN..
`;

export const TROLL_HEART_ART: Art = picture`
  ....rR....pP....       \\ || //
  ...eRRg..gPPG...      .-'-''-'-.
  ..eeeggggggggG..     ( o  \   . )
  .eeweggRgggggGG.      \  /\  o /
  .eeegggRgggegGG.       '.  \ .'
  .eegggbRbggggGG.         '-.'
  ..eggggRggggGG..
  ...gggbRbggGG...
  ....ggggRgGG....
  .....ggggGG...r.
  ......gGGG...rrR
  .......GG.....R.
`;

export const SEERS_EYE_ART: Art = picture`
  .......pp.......       \   ||   /
  ..p....pp....p..        .-""""-.
  ...p........p...      .'  /""\  '.
  .....pppppp.....     <   ( () )   >
  ...ppwwaawwpp...      '.  \__/  .'
  .ppwwwckkawwwpp.        '-....-'
  pPwwwackkaawwwPp
  .PPllwakkawllPP.
  ...PPllaallPP...
  .....PPPPPP.....
  ...p........p...
  ..p....pp....p..
`;

export const BERSERKERS_MASK_ART: Art = picture`
  .b............B.     (\  .----.  /)
  .bb..........bB.      \'/ \  / \'/
  .bbb.rrrrrR.bBB.       | o\  /o |
  ..bbrrrrrrrRBB..       |   ''   |
  ...rkkrrrrkkR...       | \/\/\/ |
  ...rykkrrkkyR...        \_/\/\_/
  ...ryyyrryyyR...
  ...rrrrRRrrrR...
  ...rkwkwwkwkR...
  ...rkkkkkkkkR...
  ....rwkwwkwR....
  .....RRRRRR.....
`;

export const HEADSMANS_HOOD_ART: Art = picture`
  .....v.......n.l         /\     |/|
  ....vvd.....snll        /  \   <| |
  ...vvvdd....snll       /    \   |\|
  ..vvvdddd....nsl      | o  o |  |
  ..vvddddd....n.s      |      |  |
  .vvfkdfkdd...n..     /_/\/\/\_\ |
  .vvdddddddd..n..
  .vvdfffftdd..n..
  .vvdfRRRtdd..n..
  .vvddfttddd..n..
  vvvddddddddd.n..
  vvdddddddddd.N..
`;

export const WAR_HORN_ART: Art = picture`
  ................               .--.
  ..........yyyyY.              (    )
  .........yNNNNNY     o        /'--'
  .........yyyyYYY     \'.___.-'\  /
  yY........bbbbB.      '.||   \ .'
  bB........bbbbB.        '-...-'
  bbB......rbbbBB.
  .bbr....bbrbBB..
  .BbrbbbbbbbRBB..
  ..BRbbbbbbBBR...
  ....BBBBBBB.....
  ................
`;

export const HERB_POUCH_ART: Art = picture`
  ...ee..eg...pp..       ()\ | /()
  ..eegg.eg..pPP..        \\\|//
  ...eggGeG.gG....         )==(
  .....gGgGgG.eg..       .'   \'.
  ....ttGtGtnggG..      (        )
  .....tttnnN.....       '-.__.-'
  ......yyYY......
  ....tttnnnYN....
  ...tttnnnnYnN...
  ..tttnnnnnnnNN..
  ..ttnnnnnnnNNN..
  ...nNNNNNNNNN...
`;

export const ALCHEMISTS_BELT_ART: Art = picture`
  ................      .----------.
  ..NNNNNNNNNNNN..     /____.--.____\
  .nN..........NN.     |____|-=|_o_o|
  nN...yyyyyY...NN      ||  '--'  ||
  tttttynnnnYttttn     (__)  ()  (__)
  nnnnnynllllnknnN
  nttnnynnnnYnnttN
  .ll..yYYYYY..ll.
  .ll..........ll.
  rwrR...tn...ewgG
  rrrR...cu...eggG
  .RR....uU....GG.
`;

export const HOURGLASS_ART: Art = picture`
  ...tttttttttn...       [========]
  ...NnnnnnnnNN...        |\::::/|
  ...n.c....c.N...        | \::/ |
  ...n.cyyyYc.N...        | /: \ |
  ...n..cyYc..N...        |/.::.\|
  ...n...yc...N...       [========]
  ...n...cY...N...
  ...n..c.Yc..N...
  ...n.c.yY.c.N...
  ...n.yyyYYY.N...
  ...tttttttttn...
  ...NnnnnnnnNN...
`;

export const RUNE_PRIMER_ART: Art = picture`
  ................     .-----..-----.
  .bbbbb....bbbbB.     | |/  || |>  |
  ubbbbbbbBbbbbbBU     | |/  || |\  |
  ubPbPbbbBbRRbbBU     | |   || | \ |
  ubPPbbbbBbRbRbBU     |_____||_____|
  ubPbPbbbBbRRbbBU     '-----\/-----'
  ubPPbbbbBbRbRbBU
  ubPbbbbbBbRbRbBU
  ubbbbbbbBbbbbbBU
  uBBBBBbbBbBBBBBU
  uuuuuuUrRUUUUUUU
  .......rR.......
`;

export const VAMPIRE_TOOTH_ART: Art = picture`
  ....bbb..bbB....       .-._.-.
  ...bwwbbbbbBB...       | '   |
  ...bwbbbbbbBB...       \     /
  ...bwbbbbbBBB...        \~~~/   ,
  ....bbbbbbBB....         \ /   / \
  ....bbbbbBB.....          v    \_/
  .....bbbbBB.....
  .....bbbBB...r..
  .....rbrBR..rrR.
  ......rrR..rfrrR
  ......rR...rrrRR
  ......R.....RRR.
`;

export const PRAYER_BEADS_ART: Art = picture`
  .....tn..tn.....       o O o O o
  ..tn.nNYYnN.tn..     O           O
  ..nN........nN..     o           o
  .Y............Y.       O o _ o O
  tn............tn          (_)
  nN............nN          /|\
  ..tn........tn..
  ..nN.tn..tn.nN..
  .....nNyynN.....
  .......yY.......
  ......rrrR......
  .....rrRrRR.....
`;

export const PHOENIX_FEATHER_ART: Art = picture`
  ..........r..rrr          ( ( _.-,
  .......r..rrrooR       (  .-'/ / )
  .......rrrooyyoR      ( .'/ / /.' )
  ....r..rooyyyoR.       / / /_.'  )
  ....rrrooyyRooR.       |/.-'  * '
  ..r.rooyyRyooRR.     _/    .
  ..rrooyyRyooR...
  ..rroyyRyoooRRR.
  ...royRyooRRR...
  ...roRooRR....o.
  ...YYRRR....y...
  .YY.............
`;

export const HECKLERS_BELL_ART: Art = picture`
  .......tn.......           ()
  .......tnN......           ||
  .......nN.......     ((   /  \   ))
  .......nN.......     ((  |    |  ))
  .o....yyYY....o.        /______\
  o....yyyyYY....o            o
  o.o..ywyyYY..o.o
  o.o..ywyyYY..o.o
  .o..yyyyyyYY..o.
  ...yyyyyyyYYY...
  ..YYYYYYYYYYnn..
  ........sd......
`;

export const DANCING_BLADE_ART: Art = picture`
  ....ppp......lll       .--     /|
  ..pp........llss      (      / /
  .p.........llss.           / /    )
  .p........llss..       \ / /     /
  .........llss...        X'   _.-'
  ........llss...p      o' \
  ...yy..llss....p
  ....yyllss....pP
  .....yyss....pP.
  ....nNyY..ppPP..
  ..ynN..YY.......
  ..YY............
`;

export const GRIM_TROPHY_ART: Art = picture`
  .b..tttttttN..B.     (\ .------. /)
  .b.tNNNNNNNNN.B.      \'| .--. |'/
  .bbtNeegggGNNbB.        |(x  x)|
  ..bbbeggggGBBB..        | \^^/ |
  ...tegggggGGN...         \ '' /
  ...tekkggkkGN...          '..'
  ...tegggggGGN...
  ...tewkkkkwGN...
  ...tNwgrrgwNN...
  ....tNGrRGNN....
  .....tNNNNN.....
  .......NN.......
`;

export const MERCHANTS_SEAL_ART: Art = picture`
  ..ttn...........      .-.
  .tttnN..........     (   )   .~~~.
  .ttnnN..........      | |   ( ($) )
  ..nnN.....rrr...      | |    '~~~'
  ..tnN...rrrrrrR.     /___\    / \
  ..tnN..rrRyyRrrR     =====   /| |\
  ..tnN..rRyRRyRrR
  .yyyYY.rRyRRyRRR
  yyyyyYY.rRyyRRR.
  YYYYYYY..RRRRR..
  .........uU.uU..
  ........uU...uU.
`;

export const SMITHS_TONGS_ART: Art = picture`
  .......oo.......         _ '' _
  ....ls.yo.ls....        ( [##] )
  ...lsoyyyoosd...         \    /
  ...ls.ooor.sd...          '><'
  ....ls....sd....         //  \\
  .....lls.sd.....       //      \\
  .......lsd......
  ......sdlsd.....
  .....sd...ls....
  ....nN.....nN...
  ...nN.......nN..
  ..nN.........nN.
`;

export const RING_OF_STRENGTH_ART: Art = picture`
  ......cccu...c..       \  /\/\  /
  ..c..cwccuU.....       -  \  /  -
  .....ccuuUU.....        .-=\/=-.
  .....YyuUyY.....       / .----. \
  ....yyyyyYYY....       \ '----' /
  ...yyY....yYY...        '-.__.-'
  ...yY......yY...
  ...yY......yY...
  ...yY......yY...
  ...yyY....yyY...
  ....YyyyyyYY....
  .....YYYYYY.....
`;
