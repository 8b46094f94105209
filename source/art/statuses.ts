import type { Art } from '../engine/view.ts';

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

export const BURN_ART: Art = {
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

export const VENOM_ART: Art = {
  pixels: [
    '.....BBBBBB.....',
    '...BBbbbbbbBB...',
    '..BbwwbbbbsbbB..',
    '..BbwbbbbsbbbB..',
    '..BbkkkbbkkkbB..',
    '..BbkrkbbkrkbB..',
    '..BbkkbbbbkkBB..',
    '...BbbbkkbbBB...',
    '....BbbbbbbB....',
    '....BbkbkbkB....',
    '....BbbbbbbB....',
    '.....BBBBBB.....',
  ],
  sketch: [
    '     .----.     ',
    "    /    ' \\    ",
    '   | ()  () |   ',
    '    \\  /\\  /    ',
    "     |''''|     ",
    "     '----'     ",
  ],
};

export const MIGHT_ART: Art = {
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

export const WEAK_ART: Art = {
  pixels: [
    '.lls............',
    'l...d...........',
    'l..lls..........',
    '.ssl..d.........',
    '...l.lls........',
    '....sd..d.......',
    '......s..vvvd...',
    '.......ssvlvvd..',
    '........vlvvvvd.',
    '........vvvvvdd.',
    '.........vvddd..',
    '..........ddd...',
  ],
  sketch: [
    ' ()=()          ',
    '     \\\\         ',
    '      ()=.---.  ',
    '        / ####\\ ',
    '        \\#####/ ',
    "         '---'  ",
  ],
};

export const EXPOSED_ART: Art = {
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

export const ARMOUR_ART: Art = {
  pixels: [
    '..ll...ll...ss..',
    '..llllllllssss..',
    '..luuuuyYUUUUs..',
    '..lucuuyYUUUUs..',
    '..lyyyyyyYYYYs..',
    '..lYYYYyYYYYYs..',
    '..luuuuyYUUUUs..',
    '...luuuyYUUUs...',
    '...luuuyYUUUs...',
    '....lluyYUss....',
    '......lyYs......',
    '.......ls.......',
  ],
  sketch: [
    '   ._.-/\\-._.   ',
    '   |   ||   |   ',
    '   |===<>===|   ',
    '   \\   ||   /   ',
    "    '. || .'    ",
    "      '--'      ",
  ],
};

export const SHIELD_ART: Art = {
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

export const REGROWTH_ART: Art = {
  pixels: [
    '................',
    '...rrr....rrr...',
    '..rrrrr..rrrrR..',
    '.rrwwrrrrrrrrRR.',
    '.rrwrrrrrrrrrRR.',
    '.rrrrrrrrrrrrRR.',
    '..rrrrrrrrrrRR..',
    '...rrrrrrrrRR...',
    '....rrrrrrRR....',
    '.....rrrrRR.....',
    '......rrRR......',
    '.......RR.......',
  ],
  sketch: [
    '   .--.  .--.   ',
    '  / .  \\/    \\  ',
    '  \\          /  ',
    "   '.      .'   ",
    "     '.  .'     ",
    '       \\/       ',
  ],
};

export const STUNNED_ART: Art = {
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

export const DODGE_ART: Art = {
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

export const CONFUSED_ART: Art = {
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

export const CHARGED_ART: Art = {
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

export const PRIMED_ART: Art = {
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
