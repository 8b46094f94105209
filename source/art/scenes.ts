import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

export const SHRINE_ART: Art = picture`
  ......rrrR......       _.--/\--._
  .r..rrrrrRRR..R.     '============'
  ..rrrrrrrrRRRR..       ||  ()  ||
  ...NNNNNNNNNN...       || \__/ ||
  ...ls...c..ls...      _||__||__||_
  ...ls..cc..ls...     [____________]
  ...ls.cwcu.ls...
  ...ls.cccu.ls...
  .o.ls.yyYY.ls.o.
  .b.ls..yY..ls.b.
  .BllllllssssssB.
  sssssssssddddddd
`;

export const CHEST_ART: Art = picture`
  ..y..........y..      * .______.  +
  ....nnnnnnnn....       /_|____|_\
  ..Yyttttttttyy..      (o$o*o$o*o$)
  ..ynnnnnnnnnnY..      |==|=[]=|==|
  ..yNNNNNNNNNNY..      |  | '' |  |
  ...NyyNcyNyrN...      |__|____|__|
  ..yywyyyyrywyy..
  .YYYYYYyyYYYYYY.
  .ytnnnykkYnnnNY.
  .ynnnnyykYnnnNY.
  .yNNNNNYYNNNNNY.
  .YYYYYYYYYYYYYY.
`;

export const WELL_ART: Art = picture`
  .....rrrrrR.....        /\/\/\/\
  ...rrrrrrrRRR...       /________\
  .rrrRrrRrrRRRRR.        |===|==|-.
  ...n........n...        |  \_/ | '
  ...nttttbtttnss.       [_|__|__|]
  ...n....B...n.s.      ,[|__|__|_],
  ...n...nnN..n...
  ...n...nnN..n...
  ..lluucuuuuuss..
  ..llldllldsssd..
  ..ldsssdsssdsd..
  gGlssdsssdsssdGg
`;

export const PEDLAR_ART: Art = picture`
  .........rrrrR..        _^_   (@___)
  ...GGG..nYnnYnN.      _/___\_ |_||_|
  ..GgggG.ttttttN.       (o o)_/|    |
  gggggggGGnnynnN.      _/\~/  ||_[]_|
  ..fkfkf.nnnnnnNs     [*] |___|  U o
  ..fftff.tttttnNs         _/ \_
  ...lllpPnnnnnnNl
  .fpplppPPnnnnN.l
  .Y..pppPP.u.r...
  YyY.pppPP.u.r...
  YoY.ppPPP.......
  ...nnn.nnn......
`;

export const FORGE_ART: Art = picture`
  ........lls.....     \ * . [__]====
  ..y....lllsnnnnn      ._\|/_______
  ....o..lssd.....     <___        |
  .o...y.ssdd.y...         \_    _/
  ...y..y...o.....         _|    |_
  .....oyyyorr....        /________\
  llllllllllllllls
  .ssssssssssssssd
  ...ddssssssddd..
  ......sssdd.....
  .....ssssddd....
  ...llssssssddd..
`;

export const LIBRARY_ART: Art = picture`
  .tttttttttttttn.     ______________
  .nNNNuNNNNNpNNN.    ||_|#|_|\\ |=|_|
  .nrNyuNgNNcpNoN.    |==============|
  .nrYyugGNcNproN.    ||#|_| //_|#|_||
  .tttttttttttttn.    |==============|
  .nNpNNNNNNbbbNN.    |_[===]_|#||_|_|
  .nupgNrNNNkbkNN.
  .nupgyrRNNbbbNN.
  .tttttttttttttn.
  .nNNrrrrNgNyNuN.
  .nNuuuuNNgpyruN.
  .nnnnnnnnnnnnnN.
`;

export const GAMBLER_ART: Art = picture`
  .........ttttttn     .---.   ______
  .BBBBB...tNNNNNn     |o o|  (______)
  .BkbkB...tnnnnnN     '---'   \====/
  .BbbbB...tnnnnnN       .---.  \__/
  .BkbkB...yyyyYYY     $ | o |
  .BBBBB....tnnnN.    ___'---'__$_$___
  ...RRRRR..tnnnN.
  ...RwrrR..tnnnN.
  .y.RrwrR..nnnNN.
  yYyRrrwR........
  gggRRRRRgggyYggg
  GGGGGGGGGGGGGGGG
`;

export const FOUNTAIN_ART: Art = picture`
  ....cc.cc.cc....       .-. .. .-.
  ...c..cuuc..c...      : .-\||/-. :
  ..c....uc....c..      ' :\____/: '
  ..u....uc....u..      . :  ||  : .
  .c..lcccuuus..c.     [~~~~~~~~~~~~]
  .u..ulllsssu..u.      \__________/
  ....c..ls..c....
  .c..u..ls..u..c.
  lccucccllsuucuus
  lllllllllssssssd
  .lsdssdssdssdsd.
  .ssssssssssdddd.
`;

export const MASTER_ART: Art = picture`
  ..rrr..........l      ~\_          /
  .r.UUUU.......l.     __/_\__      /
  ..UuuuuU.....l..      (- o)      /
  UUUUUUUUUU..s...      /~V~\___(_/
  ..lfkfkf...s....     <|_:_|    '
  ..lfffff.Ys.....     _/   \_
  ...llfll.fY.....
  .RuuulluuU......
  RRuuuulU........
  RRRnnynn........
  RR.dd..dd.......
  ..nnn...nnn.....
`;

export const ALTAR_ART: Art = picture`
  .y...B....B...y.     (   \.--./   )
  .o...Bb..bB...o.     |    (oo)    |
  .b....bbbb....b.    _|_____""_____|_
  .b...bkbbkB...b.    \____|    |____/
  .B...brbbrB...B.      |   \<>/   |
  YYY...bBbB...YYY     _|____\/____|_
  lllllRrrrrRssssd
  .dddsRryYrRsddd.
  ..lssRrYYrRssd..
  ..lsssRrrRsssd..
  ..lssssRRssssd..
  .lllsssssssdddd.
`;

export const CAGE_ART: Art = picture`
  .......ss.......        ___()___
  ....llllsssd....      .'________'.
  ..llsssssssssd..      | | (..) | |
  ..l..s.nn.s..d..      | m--/\--m |
  ..l..snnnns..d..      | |  ||  |[?]
  ..l..skffks..d..     [============]
  ..l..sffffs..d..
  ..l.ff.tt.ff.d..
  ..l..sggggs.YyY.
  ..l..sgggGs.ykY.
  ..l..sN..Ns.YYY.
  .llllssssssdddd.
`;

export const MUSHROOMS_ART: Art = picture`
  ....rrrrr.....e.       .-----.    .
  ..rrwwrrrrR.....     .' o  O  '.  *
  .rrrwwrrwrRR..e.    (__O_____o__)
  rrwrrrrrrrwRR...     _   | |  .-o-.
  rrrrrwrrrRRRR...    (_)  | | (_____)
  .RRBBBBBBBRR....    ,|,,(___),,|_|,,
  .....bbB...ppP..
  .e...bbB..pwppP.
  .oo..bbB.pppPPPP
  oyoo.bbB...bB...
  .bB.bbbBB..bB...
  GgGgGggGGgGgGgGG
`;

export const TOMB_ART: Art = picture`
  .......ls.......         _.-+-._
  .....lllsss.....      .-'_______'-.
  ...lllssysssd...      '-----------'
  .lllsssyyYsssdd.       || |o o| ||
  lllllllssssssddd       || |###| ||
  ..ls.dddddd.sd..     ,[===========],
  ..lsvdkkkkdvsd..
  ..lsvkekkekvsd..
  ..lsvkkkkkkvsd..
  .Glsvkkkkkkvsd..
  .GlllssssssssdG.
  lllssssssssddddd
`;

export const FERRY_ART: Art = picture`
  ......vvv....t..          .-.   /
  .....vvvvv...n..     [*] (. .) /
  .s...vkkkv..n...      |  /   \+
  yyY..vckcv..n...     \|__|___/____/
  yoY..vkkkvvbb...    ~~\_____/____/~~
  .n..vvvvvvvn....     ~~  ~~/ ~~~ ~
  tn..vvvvdd.n...t
  nt..vvvddd.n..tn
  .ntttttttttnttN.
  ..NnnnnnnnNnnN..
  uuucuNNNNNtNucuu
  .uUUuuccuttuuUU.
`;

export const MIRROR_ART: Art = picture`
  .......yY.......         .-<>-.   *
  .....yyyYYY...c.        / //   \
  ....yccwccuY....     + ( / (oo) )
  ...yccwcccuuY...        \  /  \/
  ...ycwcvvcuuY...         '-..-'
  .c.yccvrvrvuY...         __||__
  ...ycccvvvucY...
  ...yccvvvvvuY...
  ....yvvvvvvY....
  .....YYYYYY.....
  .......yY.......
  ....yyyyYYYY....
`;

export const ALCHEMIST_ART: Art = picture`
  l.lllll.l.....e.      \\|//     o .
  .llfffll....e...      (O-O)    . o
  lcccfcccl.......       \~/     | |
  .ckcYckc...lls..      /| |\___/~~~\
  ..fffff.....e...     [=======(_____)
  ..flllf.....e...      ||         ||
  .aalllaa...egg..
  aaaalaaaafewggG.
  aaaaaaaa..gggGG.
  tttttttttttttttn
  .nNNNNNNNNNNNNN.
  .n............N.
`;

export const BRIDGE_ART: Art = picture`
  ..........yyY...               [$]
  .........yyNYY..      o=/=/=/=/=|
  ..........yYY...     _|_________|__
  ..n........n....    |_|_.------._|_|
  .srrbbrrbbrrbr..    |_|/        \|_|
  ..n........n....    ~~~ ~~ ~~~ ~~ ~~
  ..llllllllssss..
  llsdssdssdssdssd
  lsssdd....ddsssd
  sdsd........dsdd
  sssduucuuuuudssd
  GssuuUUuccuUUsdG
`;

export const ORACLE_ART: Art = picture`
  .y....pppp......     *   .----.   +
  ....ppccccpp..y.        / '    \
  ...pcwwccccpP...       |  <()>  |  *
  ...pcwcPPccpP...     \\ \      / //
  y..pccPyyPcpP...      \\_)====(_//
  ...pcccPPcppP..y        /______\
  ...ppcccpppPP...
  .f..ppppppPP..f.
  .ff...PPPP...ff.
  .fff.yyyYYY.fff.
  RRf.yyYYYYYY.fRR
  RRRRrrrrrrrrRRRR
`;

export const BATTLEFIELD_ART: Art = picture`
  .y.........v...v     |>>>>.     ^v^
  .nrrrrrrr...v.v.     |>>>'   o
  .nrryyrR.....v..     |      -+-   /
  .nrryYrrrR......     |  .-.  |   /
  .nRRRR.R....Y...     | [-_-] | (xx)
  .n..........n...    _|.-'--'-'--""._
  .n........YyyYY.
  .n..Bbbb....ls..
  .n.Bbbbbb...ls..
  .n.BkbbkB...ls..
  .nN.BbbB..nNlsN.
  NnnNNbBNnnNNNNNN
`;

export const BEEHIVE_ART: Art = picture`
  NnnnnnnnnnnnNgg.    =======,=====<>=
  .gG....n...gG...         .-'-.   oo
  ......yyY....cc.        (_____) -##>
  .....YYYYY..ydyd     oo(_______)
  ....yyyyyyY.ydy.    <##(___O___)
  cc..YYYYYYn.....        '-._.-'
  dydyyyyyyyyY....
  .ydYYYkkYYYn....
  ...yyykkyyYY..c.
  ....YYYYYYn..ydy
  .....yyoyY......
  .......o........
`;

export const VEIN_ART: Art = picture`
  ..........y.....         __.-._  *
  ....llss.yyy....      + /   $$ \
  ...lssssd.yYs...       / . $$   \_
  ..lssssssyyYsd..      / _$$$ $$ . \
  .lsdssssywYssd..     | $$  /   $$  |
  .lssdsyyyYsssdd.     '-----------'$$
  .lsssyyYsyYssdd.
  lsssywYsssyYsddd
  lsyyyYssdssyyYdd
  lyyYsssdssssYddd
  syYsssddssdddd.y
  .ssddddddddd.yYY
`;

export const CAULDRON_ART: Art = picture`
  .....e....e...n.         o  . O  /
  ........e....n..       ._O_o__._/.
  ...e..ee....n...       (_________)
  ...eegeegeen....       /         \
  .ssssssssssssdd.       \_________/
  ...vvvvevvvdd...       /)\(^)(^/(\
  ..vsvvvevvvvdd..
  ..vsvvvvvvvvdd..
  ..vvvvvvvvvddd..
  ...vvovvvoddd...
  ...droyrroyrd...
  ..nNoyyooyyoNn..
`;

export const ARMOURY_ART: Art = picture`
  ..l....Y...n.l..      /\   o   |/\
  .lls...n..lnlls.      \/  -+-  |  )
  .lls.YyyYYlnllls     =||===|===|\/=
  ..n....ls..nlls.      ||   |  .-|-.
  tttttttlsttntltt      ||   V  |-+-|
  .Nn....ls..n..N.     =||=======\_/=
  .Nn....ls.uuyUU.
  .Nn....ls.uuyUU.
  .Nn....ls.yyyYY.
  .Nn....l..uuyUU.
  tttttttttttuyUtn
  .N..........Y.N.
`;

export const HOUND_ART: Art = picture`
  ....tttt........       .----.
  ..NNttttN.......      /|o  o|\
  .NNtktktN.......     (_| () |_)   ,
  .NNttttbbbd.....        \_U/'-.   ))
  .NN.ttbbbbd....t        | | |  \_//
  ....tttBrB.....t       (_(_(____)
  ....RRRRr.....tn
  ....tbbtttt...n.
  ....tbbtttttnnn.
  ....tbtnttNNtn..
  ....tt.ntttNtn..
  ...bbt.bnbbttn..
`;
