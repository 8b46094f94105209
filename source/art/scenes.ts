import type { Art } from '../engine/view.ts';

export const SHRINE_ART: Art = {
  pixels: [
    '......rrrR......',
    '.r..rrrrrRRR..R.',
    '..rrrrrrrrRRRR..',
    '...NNNNNNNNNN...',
    '...ls...c..ls...',
    '...ls..cc..ls...',
    '...ls.cwcu.ls...',
    '...ls.cccu.ls...',
    '.o.ls.yyYY.ls.o.',
    '.b.ls..yY..ls.b.',
    '.BllllllssssssB.',
    'sssssssssddddddd',
  ],
  sketch: [
    '   _.--/\\--._   ',
    " '============' ",
    '   ||  ()  ||   ',
    '   || \\__/ ||   ',
    '  _||__||__||_  ',
    ' [____________] ',
  ],
};

export const CHEST_ART: Art = {
  pixels: [
    '..y..........y..',
    '....nnnnnnnn....',
    '..Yyttttttttyy..',
    '..ynnnnnnnnnnY..',
    '..yNNNNNNNNNNY..',
    '...NyyNcyNyrN...',
    '..yywyyyyrywyy..',
    '.YYYYYYyyYYYYYY.',
    '.ytnnnykkYnnnNY.',
    '.ynnnnyykYnnnNY.',
    '.yNNNNNYYNNNNNY.',
    '.YYYYYYYYYYYYYY.',
  ],
  sketch: [
    '  * .______.  + ',
    '   /_|____|_\\   ',
    '  (o$o*o$o*o$)  ',
    '  |==|=[]=|==|  ',
    "  |  | '' |  |  ",
    '  |__|____|__|  ',
  ],
};

export const WELL_ART: Art = {
  pixels: [
    '.....rrrrrR.....',
    '...rrrrrrrRRR...',
    '.rrrRrrRrrRRRRR.',
    '...n........n...',
    '...nttttbtttnss.',
    '...n....B...n.s.',
    '...n...nnN..n...',
    '...n...nnN..n...',
    '..lluucuuuuuss..',
    '..llldllldsssd..',
    '..ldsssdsssdsd..',
    'gGlssdsssdsssdGg',
  ],
  sketch: [
    '    /\\/\\/\\/\\    ',
    '   /________\\   ',
    '    |===|==|-.  ',
    "    |  \\_/ | '  ",
    '   [_|__|__|]   ',
    '  ,[|__|__|_],  ',
  ],
};

export const PEDLAR_ART: Art = {
  pixels: [
    '.........rrrrR..',
    '...GGG..nYnnYnN.',
    '..GgggG.ttttttN.',
    'gggggggGGnnynnN.',
    '..fkfkf.nnnnnnNs',
    '..fftff.tttttnNs',
    '...lllpPnnnnnnNl',
    '.fpplppPPnnnnN.l',
    '.Y..pppPP.u.r...',
    'YyY.pppPP.u.r...',
    'YoY.ppPPP.......',
    '...nnn.nnn......',
  ],
  sketch: [
    '    _^_   (@___)',
    '  _/___\\_ |_||_|',
    '   (o o)_/|    |',
    '  _/\\~/  ||_[]_|',
    ' [*] |___|  U o ',
    '     _/ \\_      ',
  ],
};

export const FORGE_ART: Art = {
  pixels: [
    '........lls.....',
    '..y....lllsnnnnn',
    '....o..lssd.....',
    '.o...y.ssdd.y...',
    '...y..y...o.....',
    '.....oyyyorr....',
    'llllllllllllllls',
    '.ssssssssssssssd',
    '...ddssssssddd..',
    '......sssdd.....',
    '.....ssssddd....',
    '...llssssssddd..',
  ],
  sketch: [
    ' \\ * . [__]==== ',
    '  ._\\|/_______  ',
    ' <___        |  ',
    '     \\_    _/   ',
    '     _|    |_   ',
    '    /________\\  ',
  ],
};

export const LIBRARY_ART: Art = {
  pixels: [
    '.tttttttttttttn.',
    '.nNNNuNNNNNpNNN.',
    '.nrNyuNgNNcpNoN.',
    '.nrYyugGNcNproN.',
    '.tttttttttttttn.',
    '.nNpNNNNNNbbbNN.',
    '.nupgNrNNNkbkNN.',
    '.nupgyrRNNbbbNN.',
    '.tttttttttttttn.',
    '.nNNrrrrNgNyNuN.',
    '.nNuuuuNNgpyruN.',
    '.nnnnnnnnnnnnnN.',
  ],
  sketch: [
    ' ______________ ',
    '||_|#|_|\\\\ |=|_|',
    '|==============|',
    '||#|_| //_|#|_||',
    '|==============|',
    '|_[===]_|#||_|_|',
  ],
};

export const GAMBLER_ART: Art = {
  pixels: [
    '.........ttttttn',
    '.BBBBB...tNNNNNn',
    '.BkbkB...tnnnnnN',
    '.BbbbB...tnnnnnN',
    '.BkbkB...yyyyYYY',
    '.BBBBB....tnnnN.',
    '...RRRRR..tnnnN.',
    '...RwrrR..tnnnN.',
    '.y.RrwrR..nnnNN.',
    'yYyRrrwR........',
    'gggRRRRRgggyYggg',
    'GGGGGGGGGGGGGGGG',
  ],
  sketch: [
    ' .---.   ______ ',
    ' |o o|  (______)',
    " '---'   \\====/ ",
    '   .---.  \\__/  ',
    ' $ | o |        ',
    "___'---'__$_$___",
  ],
};

export const FOUNTAIN_ART: Art = {
  pixels: [
    '....cc.cc.cc....',
    '...c..cuuc..c...',
    '..c....uc....c..',
    '..u....uc....u..',
    '.c..lcccuuus..c.',
    '.u..ulllsssu..u.',
    '....c..ls..c....',
    '.c..u..ls..u..c.',
    'lccucccllsuucuus',
    'lllllllllssssssd',
    '.lsdssdssdssdsd.',
    '.ssssssssssdddd.',
  ],
  sketch: [
    '   .-. .. .-.   ',
    '  : .-\\||/-. :  ',
    "  ' :\\____/: '  ",
    '  . :  ||  : .  ',
    ' [~~~~~~~~~~~~] ',
    '  \\__________/  ',
  ],
};

export const MASTER_ART: Art = {
  pixels: [
    '..rrr..........l',
    '.r.UUUU.......l.',
    '..UuuuuU.....l..',
    'UUUUUUUUUU..s...',
    '..lfkfkf...s....',
    '..lfffff.Ys.....',
    '...llfll.fY.....',
    '.RuuulluuU......',
    'RRuuuulU........',
    'RRRnnynn........',
    'RR.dd..dd.......',
    '..nnn...nnn.....',
  ],
  sketch: [
    '  ~\\_          /',
    ' __/_\\__      / ',
    '  (- o)      /  ',
    '  /~V~\\___(_/   ',
    " <|_:_|    '    ",
    ' _/   \\_        ',
  ],
};

export const ALTAR_ART: Art = {
  pixels: [
    '.y...B....B...y.',
    '.o...Bb..bB...o.',
    '.b....bbbb....b.',
    '.b...bkbbkB...b.',
    '.B...brbbrB...B.',
    'YYY...bBbB...YYY',
    'lllllRrrrrRssssd',
    '.dddsRryYrRsddd.',
    '..lssRrYYrRssd..',
    '..lsssRrrRsssd..',
    '..lssssRRssssd..',
    '.lllsssssssdddd.',
  ],
  sketch: [
    ' (   \\.--./   ) ',
    ' |    (oo)    | ',
    '_|_____""_____|_',
    '\\____|    |____/',
    '  |   \\<>/   |  ',
    ' _|____\\/____|_ ',
  ],
};

export const CAGE_ART: Art = {
  pixels: [
    '.......ss.......',
    '....llllsssd....',
    '..llsssssssssd..',
    '..l..s.nn.s..d..',
    '..l..snnnns..d..',
    '..l..skffks..d..',
    '..l..sffffs..d..',
    '..l.ff.tt.ff.d..',
    '..l..sggggs.YyY.',
    '..l..sgggGs.ykY.',
    '..l..sN..Ns.YYY.',
    '.llllssssssdddd.',
  ],
  sketch: [
    '    ___()___    ',
    "  .'________'.  ",
    '  | | (..) | |  ',
    '  | m--/\\--m |  ',
    '  | |  ||  |[?] ',
    ' [============] ',
  ],
};

export const MUSHROOMS_ART: Art = {
  pixels: [
    '....rrrrr.....e.',
    '..rrwwrrrrR.....',
    '.rrrwwrrwrRR..e.',
    'rrwrrrrrrrwRR...',
    'rrrrrwrrrRRRR...',
    '.RRBBBBBBBRR....',
    '.....bbB...ppP..',
    '.e...bbB..pwppP.',
    '.oo..bbB.pppPPPP',
    'oyoo.bbB...bB...',
    '.bB.bbbBB..bB...',
    'GgGgGggGGgGgGgGG',
  ],
  sketch: [
    '   .-----.    . ',
    " .' o  O  '.  * ",
    '(__O_____o__)   ',
    ' _   | |  .-o-. ',
    '(_)  | | (_____)',
    ',|,,(___),,|_|,,',
  ],
};

export const TOMB_ART: Art = {
  pixels: [
    '.......ls.......',
    '.....lllsss.....',
    '...lllssysssd...',
    '.lllsssyyYsssdd.',
    'lllllllssssssddd',
    '..ls.dddddd.sd..',
    '..lsvdkkkkdvsd..',
    '..lsvkekkekvsd..',
    '..lsvkkkkkkvsd..',
    '.Glsvkkkkkkvsd..',
    '.GlllssssssssdG.',
    'lllssssssssddddd',
  ],
  sketch: [
    '     _.-+-._    ',
    "  .-'_______'-. ",
    "  '-----------' ",
    '   || |o o| ||  ',
    '   || |###| ||  ',
    ' ,[===========],',
  ],
};

export const FERRY_ART: Art = {
  pixels: [
    '......vvv....t..',
    '.....vvvvv...n..',
    '.s...vkkkv..n...',
    'yyY..vckcv..n...',
    'yoY..vkkkvvbb...',
    '.n..vvvvvvvn....',
    'tn..vvvvdd.n...t',
    'nt..vvvddd.n..tn',
    '.ntttttttttnttN.',
    '..NnnnnnnnNnnN..',
    'uuucuNNNNNtNucuu',
    '.uUUuuccuttuuUU.',
  ],
  sketch: [
    '      .-.   /   ',
    ' [*] (. .) /    ',
    '  |  /   \\+     ',
    ' \\|__|___/____/ ',
    '~~\\_____/____/~~',
    ' ~~  ~~/ ~~~ ~  ',
  ],
};

export const MIRROR_ART: Art = {
  pixels: [
    '.......yY.......',
    '.....yyyYYY...c.',
    '....yccwccuY....',
    '...yccwcccuuY...',
    '...ycwcvvcuuY...',
    '.c.yccvrvrvuY...',
    '...ycccvvvucY...',
    '...yccvvvvvuY...',
    '....yvvvvvvY....',
    '.....YYYYYY.....',
    '.......yY.......',
    '....yyyyYYYY....',
  ],
  sketch: [
    '     .-<>-.   * ',
    '    / //   \\    ',
    ' + ( / (oo) )   ',
    '    \\  /  \\/    ',
    "     '-..-'     ",
    '     __||__     ',
  ],
};

export const ALCHEMIST_ART: Art = {
  pixels: [
    'l.lllll.l.....e.',
    '.llfffll....e...',
    'lcccfcccl.......',
    '.ckcYckc...lls..',
    '..fffff.....e...',
    '..flllf.....e...',
    '.aalllaa...egg..',
    'aaaalaaaafewggG.',
    'aaaaaaaa..gggGG.',
    'tttttttttttttttn',
    '.nNNNNNNNNNNNNN.',
    '.n............N.',
  ],
  sketch: [
    '  \\\\|//     o . ',
    '  (O-O)    . o  ',
    '   \\~/     | |  ',
    '  /| |\\___/~~~\\ ',
    ' [=======(_____)',
    '  ||         || ',
  ],
};

export const BRIDGE_ART: Art = {
  pixels: [
    '..........yyY...',
    '.........yyNYY..',
    '..........yYY...',
    '..n........n....',
    '.srrbbrrbbrrbr..',
    '..n........n....',
    '..llllllllssss..',
    'llsdssdssdssdssd',
    'lsssdd....ddsssd',
    'sdsd........dsdd',
    'sssduucuuuuudssd',
    'GssuuUUuccuUUsdG',
  ],
  sketch: [
    '           [$]  ',
    '  o=/=/=/=/=|   ',
    ' _|_________|__ ',
    '|_|_.------._|_|',
    '|_|/        \\|_|',
    '~~~ ~~ ~~~ ~~ ~~',
  ],
};

export const ORACLE_ART: Art = {
  pixels: [
    '.y....pppp......',
    '....ppccccpp..y.',
    '...pcwwccccpP...',
    '...pcwcPPccpP...',
    'y..pccPyyPcpP...',
    '...pcccPPcppP..y',
    '...ppcccpppPP...',
    '.f..ppppppPP..f.',
    '.ff...PPPP...ff.',
    '.fff.yyyYYY.fff.',
    'RRf.yyYYYYYY.fRR',
    'RRRRrrrrrrrrRRRR',
  ],
  sketch: [
    ' *   .----.   + ',
    "    / '    \\    ",
    '   |  <()>  |  *',
    ' \\\\ \\      / // ',
    '  \\\\_)====(_//  ',
    '    /______\\    ',
  ],
};

export const BATTLEFIELD_ART: Art = {
  pixels: [
    '.y.........v...v',
    '.nrrrrrrr...v.v.',
    '.nrryyrR.....v..',
    '.nrryYrrrR......',
    '.nRRRR.R....Y...',
    '.n..........n...',
    '.n........YyyYY.',
    '.n..Bbbb....ls..',
    '.n.Bbbbbb...ls..',
    '.n.BkbbkB...ls..',
    '.nN.BbbB..nNlsN.',
    'NnnNNbBNnnNNNNNN',
  ],
  sketch: [
    ' |>>>>.     ^v^ ',
    " |>>>'   o      ",
    ' |      -+-   / ',
    ' |  .-.  |   /  ',
    ' | [-_-] | (xx) ',
    "_|.-'--'-'--\"\"._",
  ],
};

export const BEEHIVE_ART: Art = {
  pixels: [
    'NnnnnnnnnnnnNgg.',
    '.gG....n...gG...',
    '......yyY....cc.',
    '.....YYYYY..ydyd',
    '....yyyyyyY.ydy.',
    'cc..YYYYYYn.....',
    'dydyyyyyyyyY....',
    '.ydYYYkkYYYn....',
    '...yyykkyyYY..c.',
    '....YYYYYYn..ydy',
    '.....yyoyY......',
    '.......o........',
  ],
  sketch: [
    '=======,=====<>=',
    "     .-'-.   oo ",
    '    (_____) -##>',
    ' oo(_______)    ',
    '<##(___O___)    ',
    "    '-._.-'     ",
  ],
};

export const VEIN_ART: Art = {
  pixels: [
    '..........y.....',
    '....llss.yyy....',
    '...lssssd.yYs...',
    '..lssssssyyYsd..',
    '.lsdssssywYssd..',
    '.lssdsyyyYsssdd.',
    '.lsssyyYsyYssdd.',
    'lsssywYsssyYsddd',
    'lsyyyYssdssyyYdd',
    'lyyYsssdssssYddd',
    'syYsssddssdddd.y',
    '.ssddddddddd.yYY',
  ],
  sketch: [
    '     __.-._  *  ',
    '  + /   $$ \\    ',
    '   / . $$   \\_  ',
    '  / _$$$ $$ . \\ ',
    ' | $$  /   $$  |',
    " '-----------'$$",
  ],
};

export const CAULDRON_ART: Art = {
  pixels: [
    '.....e....e...n.',
    '........e....n..',
    '...e..ee....n...',
    '...eegeegeen....',
    '.ssssssssssssdd.',
    '...vvvvevvvdd...',
    '..vsvvvevvvvdd..',
    '..vsvvvvvvvvdd..',
    '..vvvvvvvvvddd..',
    '...vvovvvoddd...',
    '...droyrroyrd...',
    '..nNoyyooyyoNn..',
  ],
  sketch: [
    '     o  . O  /  ',
    '   ._O_o__._/.  ',
    '   (_________)  ',
    '   /         \\  ',
    '   \\_________/  ',
    '   /)\\(^)(^/(\\  ',
  ],
};

export const ARMOURY_ART: Art = {
  pixels: [
    '..l....Y...n.l..',
    '.lls...n..lnlls.',
    '.lls.YyyYYlnllls',
    '..n....ls..nlls.',
    'tttttttlsttntltt',
    '.Nn....ls..n..N.',
    '.Nn....ls.uuyUU.',
    '.Nn....ls.uuyUU.',
    '.Nn....ls.yyyYY.',
    '.Nn....l..uuyUU.',
    'tttttttttttuyUtn',
    '.N..........Y.N.',
  ],
  sketch: [
    '  /\\   o   |/\\  ',
    '  \\/  -+-  |  ) ',
    ' =||===|===|\\/= ',
    '  ||   |  .-|-. ',
    '  ||   V  |-+-| ',
    ' =||=======\\_/= ',
  ],
};

export const HOUND_ART: Art = {
  pixels: [
    '....tttt........',
    '..NNttttN.......',
    '.NNtktktN.......',
    '.NNttttbbbd.....',
    '.NN.ttbbbbd....t',
    '....tttBrB.....t',
    '....RRRRr.....tn',
    '....tbbtttt...n.',
    '....tbbtttttnnn.',
    '....tbtnttNNtn..',
    '....tt.ntttNtn..',
    '...bbt.bnbbttn..',
  ],
  sketch: [
    '   .----.       ',
    '  /|o  o|\\      ',
    ' (_| () |_)   , ',
    "    \\_U/'-.   ))",
    '    | | |  \\_// ',
    '   (_(_(____)   ',
  ],
};
