import type { Art } from '../../engine/view.ts';

export const GOBLIN_BRUTE_ART: Art = {
  pixels: [
    '..........nnnn..',
    '.....NNnnnnnnns.',
    '...gg.....NNNN..',
    '...gg..eeee..s..',
    '..Ggg.egggggG..g',
    '..GggggyrgyrGggG',
    '...GggggggggGG..',
    '....GgbkkkbgGss.',
    '.....nGGGGGGngg.',
    '.....gngggggGgg.',
    '.....NNnYnNNN...',
    '....ggg....ggg..',
  ],
  sketch: [
    '      __..--(##)',
    "    o'  ___ `--'",
    '   (( <(>.<)>   ',
    '    \\\\_(^-^)_   ',
    '      (_\\_\\_)\\  ',
    '      _/   \\_   ',
  ],
};

export const GOBLIN_SHAMAN_ART: Art = {
  pixels: [
    '..c.....r.y.u...',
    '.cwc....ryyuu...',
    '..c..g..YYYY...g',
    '.n.n.ggegggggggG',
    '..n...gckgckgGG.',
    '..n..gggggggGG..',
    '..n...ggkkggG...',
    '..n....pbpbp....',
    '..ggppppbppPP...',
    '..n..p.pppPPg...',
    '..n...ppppPPP...',
    '..n...gg...gg...',
  ],
  sketch: [
    '\\ + /   \\\\|//   ',
    ' (*)  <\\/"""\\/> ',
    '  |    ( o o )  ',
    '  |     \\_-_/   ',
    '  |o---/ v v \\  ',
    '  |   /_/\\_/\\_\\ ',
  ],
};

export const GOBLIN_DRUMMER_ART: Art = {
  pixels: [
    '.tt..........tt.',
    '.tt...rrrr...tt.',
    '..n.grrrrrRg.n..',
    '..n.GgykgykG.n..',
    '..gg.ggggggGgg..',
    '...gg.gkkkGgg...',
    '....BbbbbbbB....',
    '...YBbbbbbbBY...',
    '...rYYYYYYYYR...',
    '...ryrryyrryR...',
    '...rryyrryyRR...',
    '..ggYYYYYYYYgg..',
  ],
  sketch: [
    'O     ___     O ',
    ' \\ <\\(o o)/> /  ',
    '  \\___\\_O_/___/ ',
    '   (_______)    ',
    '   |\\/\\/\\/\\|    ',
    '   (_______)    ',
  ],
};

export const GOBLIN_THIEF_ART: Art = {
  pixels: [
    '..........t.tn..',
    '...........yY...',
    'g...vvv...tttn..',
    'gggvvvvvggttttn.',
    '.GdwkdwkGtftyttn',
    '.gggggggGntyyYtn',
    '...gkwgGnnttYtnn',
    'l...GGvvg.nttnn.',
    '.lg.vvvvv..nnn..',
    '..ggvvvvv.......',
    '....g...gg....y.',
    '..ggg....gg.y...',
  ],
  sketch: [
    '    ___   _\\/_  ',
    ' <\\/___\\/>/   \\ ',
    '  (=o=o=)(  $  )',
    '   \\_~_/_/\\___/ ',
    ' -+--(__)    o  ',
    '    _/  \\__  o  ',
  ],
};

export const WOLF_ART: Art = {
  pixels: [
    '................',
    '...s..s.........',
    '...sssd........l',
    '..lssssd......ls',
    '.lsyksssdd....sd',
    'dlllsssssddddssd',
    '.brbsslsssssssd.',
    '..RRlllssssssd..',
    '.lll.llsssdssd..',
    '.....lsdd..dssd.',
    '.....ls.d..d.sd.',
    '....lls.d.dd.ls.',
  ],
  sketch: [
    '   /\\/\\         ',
    ' _/o   \\____  /)',
    'o__    /    \\// ',
    '  ^^\\        /  ',
    '     | /--\\ (   ',
    '    _|/   _\\_\\  ',
  ],
};

export const SPIDER_ART: Art = {
  pixels: [
    '......PPPP......',
    '..ss.PprrpP.ss..',
    '.s..sPpprPPs..s.',
    's...sPprrPPs...s',
    's.ss.PPPPPP.ss.s',
    '.s..spppppps..s.',
    's...pykppkyp...s',
    's.sspppppppPss.s',
    '.s...PrPPrP...s.',
    '.s.ss.b..b.ss.s.',
    '.s.s..B..B..s.s.',
    '.s.s........s.s.',
  ],
  sketch: [
    '     .----.     ',
    ' /\\ (  ><  ) /\\ ',
    '/ /\\_\\____/_/\\ \\',
    ' / /-(o""o)-\\ \\ ',
    '| / / \\vv/ \\ \\ |',
    '  | |      | |  ',
  ],
};

export const TROLL_ART: Art = {
  pixels: [
    '.....r.or.o.....',
    '....rroooaaU....',
    '..a.aaaaaUaaaU..',
    '..aaykaykUaaaaU.',
    'cccaaaaaaUcaaaaU',
    'ccaabaaabUaaaUaU',
    '.a.UbkkkbUcaaUaU',
    '...aUUUUUccaUUaU',
    '.ssaa.acccaaU.aU',
    'slssa.NnnnnNN.aa',
    'lssd..aaN.NaU.BB',
    'sddd.aaaU.aaaU..',
  ],
  sketch: [
    '     _\\\\|//_    ',
    '   <( o\\ /o )>. ',
    '   /(^(___)^)  \\',
    '  / /\\_____/|\\ |',
    ' (##) |=====|(_)',
    ' (##)(__) (__)  ',
  ],
};
