import type { Art } from '../../engine/view.ts';

export const OVERHEAD_ART: Art = {
  pixels: [
    '..cccccc........',
    'cc......ccc.....',
    '...........cc...',
    '.........lllsd..',
    '........lwllssd.',
    'fft.....llllssd.',
    'ffttttttyyyyYYn.',
    'tttnnnnnyyyYYYn.',
    '........lllsssd.',
    '.....y..llsssdd.',
    '...o..y.sssdddd.',
    '....oo.yoyyoyo.o',
  ],
  sketch: [
    ' .------.       ',
    "'        '.     ",
    '        .----.  ',
    '(_)=====|    |  ',
    '     \\  |    |  ',
    "   -- * '----'* ",
  ],
};

export const WIND_UP_ART: Art = {
  pixels: [
    '..yyyY....yyyY..',
    '.yyYYyY..yyYYyY.',
    'yyY..yyyyyY..yYY',
    'yyY..yyyyyY..yYY',
    '.yyyyYYyYYyyyYY.',
    '..YYYY.yY.YYYY..',
    '.......yY.......',
    '.c.....yY....c..',
    '.c.....yY...ccc.',
    '..cc...yY..c.c.c',
    '....uuuuuuuuu...',
    '......sssd......',
  ],
  sketch: [
    '  .--.    .--.  ',
    ' ( () \\__/ () ) ',
    "  '--'-..-'--'  ",
    '  (    ||    ^  ',
    "   '-..||..-'   ",
    '      [__]      ',
  ],
};

export const EXECUTE_ART: Art = {
  pixels: [
    '..ll...tn...ls..',
    '.llls..tn..ssls.',
    'llwlsssssssssssd',
    'lwllsddssddssssd',
    'llllsd.tn.dssssd',
    '.rlsd..tn..dssd.',
    '..rr...tn...dd..',
    '..r....tn.......',
    '.......tn.......',
    '..r.tttttttn....',
    '....nnNnnNnN....',
    '...nnnNnnNnNN...',
  ],
  sketch: [
    '  /\\   ||   /\\  ',
    " /  '--++--'  \\ ",
    ' \\  .--++--.  / ',
    '  \\/   ||   \\/  ',
    "  '  __||__     ",
    '    /_|__|_\\    ',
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

export const LANCE_ART: Art = {
  pixels: [
    '................',
    '..........uuuuu.',
    '...y.......uuuuU',
    '...yy.....UUUUU.',
    '...yyrr...n.....',
    'y..yyrrllrrl....',
    'ynnyyrllrrllrrll',
    'YNNYYssRRssRRs..',
    'Y..YYsRRss......',
    '...YYRR.........',
    '...YY...........',
    '...Y............',
  ],
  sketch: [
    '                ',
    '    |\\          ',
    " ___| '--..__   ",
    '(___|  / / / _>-',
    "    | .--''     ",
    '    |/          ',
  ],
};

export const RAM_ART: Art = {
  pixels: [
    '.....tttttn.....',
    '...ttnnnnnttn...',
    '..ttnbbbbbbnn...',
    '.ttnbttnbbbbbB..',
    '.tnbtnNtnbbkbbB.',
    '.tnbtnbtnbbbbbbB',
    '.tnnbbttnbbbbbbd',
    '..ttnttnNbbbBBBB',
    '.BbnnnNNbbBBBBB.',
    'Bbbbbbbbbb......',
    'BbbBbbBbBB......',
    'BBBBBBBBB.......',
  ],
  sketch: [
    '   .----.       ',
    '  / .--. \\__    ',
    " | ( (_)/ o '.  ",
    "  \\ '--'     _) ",
    "  /'--'  .--'   ",
    ' /      /       ',
  ],
};

export const PLUNDER_ART: Art = {
  pixels: [
    '....tt.ttn......',
    '.....tttn.......',
    '.....rrRR.......',
    '....tttttn......',
    '..tttttyttnn....',
    '.tttttyyyytnn...',
    '.ttttyytttnnn...',
    '.tttttyyytnnN.y.',
    '.tttttttyynnN...',
    '.ntttyyyynnyyY..',
    '..nnnnnynNyywyYy',
    '...NNNNNNyYyYYYY',
  ],
  sketch: [
    "    \\'--'/      ",
    '     )==(       ',
    "   .'    '.     ",
    '  /   $$   \\    ',
    '  \\   $$   / o  ',
    "   '------' (o) ",
  ],
};

export const RECKLESS_BLOW_ART: Art = {
  pixels: [
    '.........l..l...',
    '......l..ttttn.l',
    '.......tttltttn.',
    '.....lttttttnrr.',
    '......ttlttnrrRl',
    '.....tttttnnrR..',
    '.....ttnnnN..r..',
    '....ttnN..s.....',
    '...ttn.......r..',
    '..rrR.......rrR.',
    '.rrR........rRR.',
    'nnN.............',
  ],
  sketch: [
    '       \\ .-|-./ ',
    '      --/ *  |- ',
    "       / * .'\\  ",
    "      / .-'\\ ,  ",
    "     /.'    ( ) ",
    "    (/       '  ",
  ],
};

export const SUNDER_ART: Art = {
  pixels: [
    '.llllll..y.lllls',
    '.lvvvvl...lvvvvs',
    '.lvvvl..y.lvvvds',
    '.lvvl....lvvvvds',
    '.lvvvl..lvvvvdds',
    '.lvvvvl..lvvvdds',
    '.lvvvvvl..lvdds.',
    '..lvvvl..lvvdds.',
    '..lvvl..lvvdds..',
    'y..lvvl..ldds..y',
    '....lvl..lss....',
    '..s..ls..s...s..',
  ],
  sketch: [
    ' .----.  .-----.',
    ' |   /  /      |',
    ' |   \\  \\      |',
    '  \\   >  >    / ',
    "   \\ /  /   .'  ",
    "  . '\\  \\.-' .  ",
  ],
};
