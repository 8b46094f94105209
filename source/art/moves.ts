import type { Art } from '../engine/view.ts';

export const SLASH_ART: Art = {
  pixels: [
    '..............cc',
    '............ccu.',
    '......r...cclu..',
    '....rr...clcu...',
    '...r....cwcu....',
    '.......cwcu...r.',
    '.....ccwcu...r..',
    '....clcuu..rr...',
    '...clcu...r.....',
    '..ccuu..........',
    '.cuu............',
    'uu..............',
  ],
  sketch: [
    "            _.' ",
    "      /  _-'/   ",
    "     / .' .'  / ",
    "     .' .'   /  ",
    "    /_-'    /   ",
    "  .'            ",
  ],
};

export const HOOK_ART: Art = {
  pixels: [
    '.......lls.nn...',
    '......l..dn..n..',
    '.......lsd....n.',
    '........ls....t.',
    '........ls.....n',
    '...l....ls......',
    '...ll...ls......',
    '...lls..ls......',
    '...ls...ls......',
    '...ls...ls......',
    '...lls.lsd......',
    '.....sssd.......',
  ],
  sketch: [
    '        ()~-.   ',
    "        ||   '- ",
    '   |\\   ||      ',
    '   | >  ||      ',
    '   \\ \\__/ /     ',
    "    '.__.'      ",
  ],
};

export const SHOVE_ART: Art = {
  pixels: [
    '.....ft.........',
    '...ftftft.......',
    '...ftftftf..o...',
    '...ftftftf..oo..',
    '...ftftftf.oooo.',
    'ff.fffffft.ooooo',
    '.fffffffft.oooo.',
    '..ffftttft..oo..',
    '..ffffffft..o...',
    '...ffffft.......',
    '...uuuuuU.......',
    '...uuuuUU.......',
  ],
  sketch: [
    '    .-.-.       ',
    '  .-| | |-.  \\  ',
    '  | | | | | --\\ ',
    ' _|       | --/ ',
    ' \\       /   /  ',
    "  '|===|'       ",
  ],
};

export const SWAP_ART: Art = {
  pixels: [
    '..........cc....',
    '....cccccccuc...',
    '..ccuuuuuuuuuc..',
    '.cuu......uuU...',
    '.cu.......uU....',
    '.u..............',
    '..............o.',
    '....yo.......yo.',
    '...yoo......yoo.',
    '..yoooyyyyyyoo..',
    '...ooooooooo....',
    '....oo..........',
  ],
  sketch: [
    '          \\     ',
    '   .-------->   ',
    '  (       /     ',
    '     /       )  ',
    "   <--------'   ",
    '     \\          ',
  ],
};

export const SWEEP_ART: Art = {
  pixels: [
    '.....cccccc.....',
    '...ccllllllcc...',
    '..clccuuuucclc..',
    '.ccuu......uucl.',
    '.cu.........lls.',
    'cu.........lls..',
    'u.........lls...',
    'u......y.lls....',
    '........yys.....',
    '.......nNYY.....',
    '......nN...Y....',
    '.....yY.........',
  ],
  sketch: [
    '    _.----._    ',
    "  .' _.--._ '.  ",
    " / .'      '. \\ ",
    '| /        //\\| ',
    '|/       _//    ',
    "         o'     ",
  ],
};

export const ARROW_ART: Art = {
  pixels: [
    '................',
    '................',
    '..ccc...........',
    'rrr........l....',
    '.rrrr......lll..',
    '..tttttttttllll.',
    '..nnnnnnnnnssssd',
    '.RRRR......sss..',
    'RRR........s....',
    '....ccc.........',
    '................',
    '................',
  ],
  sketch: [
    '                ',
    '  - -           ',
    ' \\\\\\\\       |\\  ',
    '  >>>>======| > ',
    ' ////       |/  ',
    '     - -        ',
  ],
};

export const HAMMER_ART: Art = {
  pixels: [
    '...llllYyllls...',
    '..llwllYylsssd..',
    '..lllssYYssssd..',
    '..lssssYYsssdd..',
    '...ddddYYdddd...',
    '.......tn.......',
    '.y.....tn.....y.',
    '..o....tn....o..',
    '.......RR.......',
    '.......rR.......',
    '.......RR.......',
    '......yyYY......',
  ],
  sketch: [
    '   .---==---.   ',
    '   |   ||   |   ',
    "   '---==---'   ",
    '  \\    ||    /  ',
    '       ||       ',
    '      (__)      ',
  ],
};

export const FIST_ART: Art = {
  pixels: [
    '.y...ff.ff....y.',
    '..ffnfffnffnff..',
    '..ffnfffnffnfft.',
    '..ffnfffnffnfft.',
    '..ffnfftnftnftt.',
    '..nnnnnnnttnttn.',
    '..fffffffnffftt.',
    '..ffffttnffftt..',
    '...ffffffffttt..',
    '.o..fffffftt..o.',
    '....rrrrrrRR....',
    '....rrrrrRRR....',
  ],
  sketch: [
    ' \\  _.-.-._   / ',
    '   | | | | |    ',
    '   |_|_|_|_|    ',
    '   (____)  |    ',
    '    \\     /     ',
    ' /  |=====|   \\ ',
  ],
};

export const POISON_ART: Art = {
  pixels: [
    '.......eg.......',
    '......eggG....e.',
    '..e..egggGG.....',
    '....egggggGG....',
    '...egbbbbbbGG...',
    '..egbbbbbbbbGG..',
    '..egbkkbbkkbGG..',
    '..egbkkbbkkbGG..',
    '..eggbbkkbbgGG.g',
    '..ggggbbbbgGGG..',
    '...gggbGGbGGG...',
    '.....GGGGGG.....',
  ],
  sketch: [
    '       /\\     o ',
    '  .   /  \\      ',
    "    .'.--.'.    ",
    '   / ( xx ) \\   ',
    '   \\  |""|  /  .',
    "    '-.__.-'    ",
  ],
};

export const FLAME_ART: Art = {
  pixels: [
    '........r.......',
    '.......rr.......',
    '......rror..r...',
    '...r..roor..rr..',
    '...rr.rooorror..',
    '..rrorooyooror..',
    '..rooooyyoooorr.',
    '..rooyoyyyoyoor.',
    '..rooyyywyyyoor.',
    '..rrooywwwyoorR.',
    '...RroyywyyorR..',
    '.....RrooorR....',
  ],
  sketch: [
    '       (        ',
    '    (  )\\  .    ',
    '    )\\/  \\/(    ',
    '   /   /\\   \\   ',
    '  (   (  )   )  ',
    "   '._ \\/ _.'   ",
  ],
};

export const SMOKE_ART: Art = {
  pixels: [
    '.........lls....',
    '....lll.lllls...',
    '...lllllllllss..',
    '...llllslllssls.',
    '.llsllssllssllls',
    'lllllsllllllllss',
    'llllllllsllllssd',
    '.sslllssdslsssd.',
    '...sssdd..sdd...',
    '................',
    '.vvvv..ls.......',
    '....vvv...s.....',
  ],
  sketch: [
    '      .--.      ',
    '   .-(    )--.  ',
    '  (    .-.    ) ',
    ' (____(___)____)',
    '  -- -   o      ',
    '    --- .       ',
  ],
};

export const HOLY_ART: Art = {
  pixels: [
    '.......yY.......',
    '..Y....yY....Y..',
    '...Y........Y...',
    '......yyyy......',
    '.....ywwyyY.....',
    '.YYy.ywwyyY.yYY.',
    '.YYY.yyyyyY.YYY.',
    '.....yyyyYo.....',
    '......YYoo......',
    '...Y........Y...',
    '..Y....yY....Y..',
    '.......YY.......',
  ],
  sketch: [
    '   \\   ||   /   ',
    '     .-""-.     ',
    ' -- /      \\ -- ',
    ' -- \\      / -- ',
    "     '-..-'     ",
    '   /   ||   \\   ',
  ],
};

export const SHOUT_ART: Art = {
  pixels: [
    '..nnnnn.......o.',
    '.nnnnnnn....o..o',
    'nnnfffff..y..o.o',
    'nnffNNff...y.o.o',
    'nnfffkfff..y.o.o',
    'nftffffff..y.o.o',
    'nfffRRwf...y.o.o',
    '.fffRRR....y.o.o',
    '.tffRrr...y..o.o',
    '..tfffff....o..o',
    '.uuttt........o.',
    'uuuuuU..........',
  ],
  sketch: [
    '  .---.       \\ ',
    ' / \\\\ _\\   \\   |',
    '(    o  >   |  |',
    ' \\   .--  ) |  |',
    "  |  '-,   /   |",
    ' /____/       / ',
  ],
};

export const THORNS_ART: Art = {
  pixels: [
    '.........t......',
    '....t...tn..gg..',
    '....tn..tnggGG..',
    '.....tn.ggGGn...',
    '.t....ggGG..nt..',
    '.tn..ggGn.....t.',
    '..tnggG.nt......',
    '...ggG....t..r..',
    't.ggGnt.........',
    'tngG...t.....r..',
    '.ggG........rrR.',
    '.gG..........R..',
  ],
  sketch: [
    '    /\\     /\\   ',
    '  __||_/\\__||_  ',
    ' /.--.___.--._> ',
    ' ||  \\/ \\/      ',
    '<||>        .   ',
    ' ||>        o   ',
  ],
};

export const TARGET_ART: Art = {
  pixels: [
    '.....rrrrrr.....',
    '....rbbbbbbr....',
    '...rbbrrrrbbR...',
    '..rbbrbbbbrbbR..',
    '..rbrbbrrbbrbR..',
    '..rbrbryyrbrbR..',
    '..rbrbryyrbrbR..',
    '..rbrbbrrbbrBR..',
    '..rbbrbbbbrBBR..',
    '...rbbrrrrBBR...',
    '....RbbBBBBR....',
    '.....RRRRRR.....',
  ],
  sketch: [
    '     .-||-.     ',
    "   .' .--. '.   ",
    ' __| / /\\ \\ |__ ',
    '   | \\ \\/ / |   ',
    "   '. '--' .'   ",
    "     '-||-'     ",
  ],
};

export const STAR_ART: Art = {
  pixels: [
    '.......yY.......',
    '..c....yY.....c.',
    '......yyyY......',
    '......ywyY......',
    '.YyyyyywyyyyyYY.',
    '..YyyyyyyyyyYY..',
    '....yyyyyyYY....',
    '.....yyyyyY.....',
    '....yyyYYyyY..c.',
    '.c..yyY..YyY....',
    '...yYY....YYY...',
    '...Y........Y...',
  ],
  sketch: [
    '  +    /\\       ',
    '  ____/  \\____  ',
    "  '.        .'  ",
    '    >      <   *',
    "   /  .''.  \\   ",
    "  /.-'    '-.\\  ",
  ],
};

export const BOMB_ART: Art = {
  pixels: [
    '...........y.r..',
    '.........ttoyo..',
    '........t..yo.y.',
    '......sss...r...',
    '....ddddddd.....',
    '...dsldddddd....',
    '..dslddddddkd...',
    '..dsddddddkkd...',
    '..ddddddddkkd...',
    '..dddddddkkkd...',
    '...dddkkkkkd....',
    '....ddddddd.....',
  ],
  sketch: [
    '          .-\\|/ ',
    '       _|_  /|\\ ',
    "     .'###'.    ",
    '    /# #####\\   ',
    '    \\#######/   ',
    "     '.###.'    ",
  ],
};

export const SPEAR_ART: Art = {
  pixels: [
    '.............lll',
    '...........llls.',
    '..........lllsd.',
    '..........lssd..',
    '.........yYd....',
    '........tnr.....',
    '.......tn.rR....',
    '......tn...R....',
    '.....tn.........',
    '....tn..........',
    '...tn...........',
    '..sd............',
  ],
  sketch: [
    '                ',
    '          .-._  ',
    'o=======##----->',
    "       /| '-'   ",
    '      / |       ',
    "      '         ",
  ],
};
