import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const BOG_SLIME_ART: Art = picture`
  ..........n.....          ___ | |
  ..........n.n...       .-'"""6|-|
  ...gggggg.g.g...      / (o) (o)  \
  ..ggGggGggggG...     /|  .v-v.   |
  .BgBBGBBGgBGG...     :|  6---'  :|
  .BwwBBwwBBBGN...    .(__.~~.___.~_)
  .BkwBBkwBBBBN...
  BBBBBBBBBBBBNN..
  B.BkkkkkkBBGBN..
  G.BkBkkBkBBBNN..
  ..BBBBBBBBNBNNN.
  NNNNGNNNNNNGNNN.
`;

export const SLIMELET_ART: Art = picture`
  ................
  ................
  ................           \/
  ................         .-'-.
  .....gg.gg......        ( o o )
  .......G........         6~-~' o
  .....BbBBB......
  ....BbBBBBN.....
  ...BBkBBkBBN....
  ...BBkBBkBBN....
  ...BBBBBBBNN....
  ....NNNNNNN..N..
`;

export const LEECH_ART: Art = picture`
  ................      .--.
  ..PPPP..........     (>..<)\
  .PrrrPPv........      6--'=|
  PrwkwrPpv.......      :  |=|    _
  PrkkkrPPvv......      .  |=\___/=\
  PrwkwrvPpv......          \_)_)_/6'
  .PrrrvpPvv......
  ..r..vPPv...Pp..
  .....pPpv..PvPv.
  ..r..vPPPpPPv.v.
  .....vvPPvPPv...
  ..R...vvvvvv....
`;

export const FROG_LANCER_ART: Art = picture`
  ................          (o)(o)
  .......ee..ee...         (_____ \
  ......ekyeekyg..           )___( )
  ......egggggggG.    <>=====o===o===
  ......RRRRRRggG.      '   /(___)\
  .......bbbbggG..         <<_  _>>
  ..s.....ssssd...
  sllnnnngnnnggnn.
  ..sr....bbgGg...
  ...r...gbgGggG..
  .......gG.GgG...
  .....ggG.gggG...
`;

export const WISP_ART: Art = picture`
  .........a......            (  .
  .......ca...c...      .    ) )
  ......cca.......         ,' ( (
  ..c..ccca.a.....        ( o o  )  *
  ....acccaca.....     *   6.__ (
  ...accwwcca.....             6-'
  ...cwwwwwcca....
  ..acUwwUwwca....
  ..acUwwUwwca....
  ...acwwwwca..c..
  ....aaccca.a....
  .c.....aaaa.....
`;

export const GNAT_SWARM_ART: Art = picture`
  ..c.c...........      \/   .   \/
  ...cc.....c.c...    -o=   \/ -o=  .
  .srdd......cc...     .  -o=   .
  s..dYd...srddY..      \/   .    \/
  ........s.......    -o=  .  \/-o=
  .d....c.c.....d.       .  -o=    .
  .......cc.......
  .....srddY..c.c.
  .c.cs........cc.
  ..cc.......srdd.
  srddY..d........
  .........d......
`;

export const REED_PIPER_ART: Art = picture`
  .pp....n........     |\  () () ()
  .p.p...n..n.....    o|    \ | /
  pp.....N..n..n..         (o o |  /
  pp.....g..N..N..       #####=<| /
  ......eeggG.g...       |||'  ||/
  .....eykeykG....      ~~~  _/||\_ ~
  .....eeeeegG....
  .YnYnYnYeegG..g.
  .YnYnYnYggGG.g..
  .YnYnYeeegGGG...
  .YnY....gGgG....
  .Y....gg.G.GGG..
`;

export const SNAPPER_ART: Art = picture`
  ................
  ................          /\/\/\
  .......B..B.....     ___ /_/\_/\\
  ......NnNNnN.B..    / o \\_\/_\/_\
  .gggg.nnNnnnNN..    V >  )========>
  ggykggNNnNNNnNB.     6--' ((_) ((_)
  YgggggNnnnNnnN..
  Y.RRggGnnnNnnNN.
  ...RggGYYYYYYY..
  .YYggG.gBBBgG.g.
  ......ggG.ggGgG.
  .....bgbG.bgb...
`;

export const BOG_HAG_ART: Art = picture`
  .......vvv......    .-.   .-"-.
  .n....vvvvvv....    | @  /o ))\\_
  n.n..slllsvvvv..    |   <_ ((()  \
  .nn..eeeelsvvvv.    |    v> ))    )
  ..n..eyrelsvvvv.    |o---/  o-o   |
  ..n.eeeeelsvGvd.    |   /_/\_/\_/\|
  ..neegRRelsvGvd.
  ..ne..eeg.svvvd.
  ..n..eevvvvvvdd.
  ..eeevvvbvbvvdd.
  ..n...vvvvvvdd..
  ..n..ee.vd.d.d..
`;

export const CROCODILE_ART: Art = picture`
  ................    o_
  gg..............    \v6-.(o)
  gggg..ee........      6v.   \^^^^.
  .bGggekyg.......    _^_^_>  : : : \
  ...bGggggG.G....    (_____  ___  _/
  .....RRgggGgG.G.         <<_/ <<_/
  ......RRggggggg.
  ..b.bRRggGgGggG.
  .b.gggggggggggG.
  gggggeeeeeegggG.
  .eee..ggG..ggG..
  .....bgbG.bgbG..
`;

export const HYDRA_ART: Art = picture`
  ......aaap......         <:o\
  ....aaykaUp..p..    <:o\   ) ) <:o\
  ....b.RaaU..aap.      \ \ / /   ) )
  ..p..aaaU.aayka.       \ V (___/ /
  .aaap..aU.b.Raa.       (=  ^ ^ ^  \
  aykaU..aU..aaaU.    ~~~~~~~~~~~~~~~
  bRaaaU.aaU..aU..
  aaa.eaUeaU.aaU..
  ....eaaaaaaaU...
  ....eeaaaaaaaUp.
  .c..eeeaaaaaUUp.
  uuccuuuccuuuccu.
`;

export const HYDRA_HEAD_ART: Art = picture`
  .......p..p.....        __/\/\
  .....aapaPp.....     __/ o    \>
  ..aaaykaaaP.p...     6v-v-,    |>
  .aaaaaaaaaaPp...      ^--^-\=  |>
  .b.b.RRaaaaU....           /= /
  ....RRaaeaaUp...     ~~~~~(~~~)~~~~
  ..baaaU.eaaUPp..
  ..aaU...eaaU....
  .......eeaUp....
  ......eeaaU.....
  ...c..eeaaU.c...
  .uuccuuccuuccu..
`;

export const SPITTING_TOAD_ART: Art = picture`
  ....YYY.YYY.....        (o)(o)_
  ....ykY.ykYn....    o . /    o 6.
  ee.tttttttttn...    O-- >=-' o  o\
  eg.ttttttNNttn..     '  (    _ o  )
  ...RRRRttNNttnn.        \ |_|(   /
  .e.eerRtttttNNn.        /|\/|\/__\
  ...ttttttNttNNn.
  g..bbbbtttnnnnn.
  ...bbbbtnntttnn.
  ...BbbBtnntNNtn.
  ....tBBtnnttttn.
  ..ttt.tt.ttttn..
`;
