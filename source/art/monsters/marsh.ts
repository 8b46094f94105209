import type { Art } from '../../engine/view.ts';

export const BOG_SLIME_ART: Art = {
  pixels: [
    '..........n.....',
    '..........n.n...',
    '...gggggg.g.g...',
    '..ggGggGggggG...',
    '.BgBBGBBGgBGG...',
    '.BwwBBwwBBBGN...',
    '.BkwBBkwBBBBN...',
    'BBBBBBBBBBBBNN..',
    'B.BkkkkkkBBGBN..',
    'G.BkBkkBkBBBNN..',
    '..BBBBBBBBNBNNN.',
    'NNNNGNNNNNNGNNN.',
  ],
  sketch: [
    '      ___ | |   ',
    '   .-\'"""`|-|   ',
    '  / (o) (o)  \\  ',
    ' /|  .v-v.   |  ',
    " :|  `---'  :|  ",
    '.(__.~~.___.~_) ',
  ],
};

export const SLIMELET_ART: Art = {
  pixels: [
    '................',
    '................',
    '................',
    '................',
    '.....gg.gg......',
    '.......G........',
    '.....BbBBB......',
    '....BbBBBBN.....',
    '...BBkBBkBBN....',
    '...BBkBBkBBN....',
    '...BBBBBBBNN....',
    '....NNNNNNN..N..',
  ],
  sketch: [
    '                ',
    '                ',
    '       \\/       ',
    "     .-'-.      ",
    '    ( o o )     ',
    "     `~-~' o    ",
  ],
};

export const LEECH_ART: Art = {
  pixels: [
    '................',
    '..PPPP..........',
    '.PrrrPPv........',
    'PrwkwrPpv.......',
    'PrkkkrPPvv......',
    'PrwkwrvPpv......',
    '.PrrrvpPvv......',
    '..r..vPPv...Pp..',
    '.....pPpv..PvPv.',
    '..r..vPPPpPPv.v.',
    '.....vvPPvPPv...',
    '..R...vvvvvv....',
  ],
  sketch: [
    '  .--.          ',
    ' (>..<)\\        ',
    "  `--'=|        ",
    '  :  |=|    _   ',
    '  .  |=\\___/=\\  ',
    "      \\_)_)_/`' ",
  ],
};

export const FROG_LANCER_ART: Art = {
  pixels: [
    '................',
    '.......ee..ee...',
    '......ekyeekyg..',
    '......egggggggG.',
    '......RRRRRRggG.',
    '.......bbbbggG..',
    '..s.....ssssd...',
    'sllnnnngnnnggnn.',
    '..sr....bbgGg...',
    '...r...gbgGggG..',
    '.......gG.GgG...',
    '.....ggG.gggG...',
  ],
  sketch: [
    '      (o)(o)    ',
    '     (_____ \\   ',
    '       )___( )  ',
    '<>=====o===o=== ',
    "  '   /(___)\\   ",
    '     <<_  _>>   ',
  ],
};

export const WISP_ART: Art = {
  pixels: [
    '.........a......',
    '.......ca...c...',
    '......cca.......',
    '..c..ccca.a.....',
    '....acccaca.....',
    '...accwwcca.....',
    '...cwwwwwcca....',
    '..acUwwUwwca....',
    '..acUwwUwwca....',
    '...acwwwwca..c..',
    '....aaccca.a....',
    '.c.....aaaa.....',
  ],
  sketch: [
    '        (  .    ',
    '  .    ) )      ',
    "     ,' ( (     ",
    '    ( o o  )  * ',
    ' *   `.__ (     ',
    "         `-'    ",
  ],
};

export const GNAT_SWARM_ART: Art = {
  pixels: [
    '..c.c...........',
    '...cc.....c.c...',
    '.srdd......cc...',
    's..dYd...srddY..',
    '........s.......',
    '.d....c.c.....d.',
    '.......cc.......',
    '.....srddY..c.c.',
    '.c.cs........cc.',
    '..cc.......srdd.',
    'srddY..d........',
    '.........d......',
  ],
  sketch: [
    '  \\/   .   \\/   ',
    '-o=   \\/ -o=  . ',
    ' .  -o=   .     ',
    '  \\/   .    \\/  ',
    '-o=  .  \\/-o=   ',
    '   .  -o=    .  ',
  ],
};

export const REED_PIPER_ART: Art = {
  pixels: [
    '.pp....n........',
    '.p.p...n..n.....',
    'pp.....N..n..n..',
    'pp.....g..N..N..',
    '......eeggG.g...',
    '.....eykeykG....',
    '.....eeeeegG....',
    '.YnYnYnYeegG..g.',
    '.YnYnYnYggGG.g..',
    '.YnYnYeeegGGG...',
    '.YnY....gGgG....',
    '.Y....gg.G.GGG..',
  ],
  sketch: [
    ' |\\  () () ()   ',
    'o|    \\ | /     ',
    '     (o o |  /  ',
    '   #####=<| /   ',
    "   |||'  ||/    ",
    '  ~~~  _/||\\_ ~ ',
  ],
};

export const SNAPPER_ART: Art = {
  pixels: [
    '................',
    '................',
    '.......B..B.....',
    '......NnNNnN.B..',
    '.gggg.nnNnnnNN..',
    'ggykggNNnNNNnNB.',
    'YgggggNnnnNnnN..',
    'Y.RRggGnnnNnnNN.',
    '...RggGYYYYYYY..',
    '.YYggG.gBBBgG.g.',
    '......ggG.ggGgG.',
    '.....bgbG.bgb...',
  ],
  sketch: [
    '                ',
    '      /\\/\\/\\    ',
    ' ___ /_/\\_/\\\\   ',
    '/ o \\\\_\\/_\\/_\\  ',
    'V >  )========> ',
    " `--' ((_) ((_) ",
  ],
};

export const BOG_HAG_ART: Art = {
  pixels: [
    '.......vvv......',
    '.n....vvvvvv....',
    'n.n..slllsvvvv..',
    '.nn..eeeelsvvvv.',
    '..n..eyrelsvvvv.',
    '..n.eeeeelsvGvd.',
    '..neegRRelsvGvd.',
    '..ne..eeg.svvvd.',
    '..n..eevvvvvvdd.',
    '..eeevvvbvbvvdd.',
    '..n...vvvvvvdd..',
    '..n..ee.vd.d.d..',
  ],
  sketch: [
    '.-.   .-"-.     ',
    '| @  /o ))\\\\_   ',
    '|   <_ ((()  \\  ',
    '|    v> ))    ) ',
    '|o---/  o-o   | ',
    '|   /_/\\_/\\_/\\| ',
  ],
};

export const CROCODILE_ART: Art = {
  pixels: [
    '................',
    'gg..............',
    'gggg..ee........',
    '.bGggekyg.......',
    '...bGggggG.G....',
    '.....RRgggGgG.G.',
    '......RRggggggg.',
    '..b.bRRggGgGggG.',
    '.b.gggggggggggG.',
    'gggggeeeeeegggG.',
    '.eee..ggG..ggG..',
    '.....bgbG.bgbG..',
  ],
  sketch: [
    'o_              ',
    '\\v`-.(o)        ',
    '  `v.   \\^^^^.  ',
    '_^_^_>  : : : \\ ',
    '(_____  ___  _/ ',
    '     <<_/ <<_/  ',
  ],
};

export const HYDRA_ART: Art = {
  pixels: [
    '......aaap......',
    '....aaykaUp..p..',
    '....b.RaaU..aap.',
    '..p..aaaU.aayka.',
    '.aaap..aU.b.Raa.',
    'aykaU..aU..aaaU.',
    'bRaaaU.aaU..aU..',
    'aaa.eaUeaU.aaU..',
    '....eaaaaaaaU...',
    '....eeaaaaaaaUp.',
    '.c..eeeaaaaaUUp.',
    'uuccuuuccuuuccu.',
  ],
  sketch: [
    '     <:o\\       ',
    '<:o\\   ) ) <:o\\ ',
    '  \\ \\ / /   ) ) ',
    '   \\ V (___/ /  ',
    '   (=  ^ ^ ^  \\ ',
    '~~~~~~~~~~~~~~~ ',
  ],
};

export const HYDRA_HEAD_ART: Art = {
  pixels: [
    '.......p..p.....',
    '.....aapaPp.....',
    '..aaaykaaaP.p...',
    '.aaaaaaaaaaPp...',
    '.b.b.RRaaaaU....',
    '....RRaaeaaUp...',
    '..baaaU.eaaUPp..',
    '..aaU...eaaU....',
    '.......eeaUp....',
    '......eeaaU.....',
    '...c..eeaaU.c...',
    '.uuccuuccuuccu..',
  ],
  sketch: [
    '    __/\\/\\      ',
    ' __/ o    \\>    ',
    ' `v-v-,    |>   ',
    '  ^--^-\\=  |>   ',
    '       /= /     ',
    ' ~~~~~(~~~)~~~~ ',
  ],
};

export const SPITTING_TOAD_ART: Art = {
  pixels: [
    '....YYY.YYY.....',
    '....ykY.ykYn....',
    'ee.tttttttttn...',
    'eg.ttttttNNttn..',
    '...RRRRttNNttnn.',
    '.e.eerRtttttNNn.',
    '...ttttttNttNNn.',
    'g..bbbbtttnnnnn.',
    '...bbbbtnntttnn.',
    '...BbbBtnntNNtn.',
    '....tBBtnnttttn.',
    '..ttt.tt.ttttn..',
  ],
  sketch: [
    '    (o)(o)_     ',
    'o . /    o `.   ',
    "O-- >=-' o  o\\  ",
    " '  (    _ o  ) ",
    '    \\ |_|(   /  ',
    '    /|\\/|\\/__\\  ',
  ],
};
