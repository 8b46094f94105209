import type { Art } from '../../engine/view.ts';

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

export const CHALLENGE_ART: Art = {
  pixels: [
    '.y..............',
    '.tnrrrrrrrr.....',
    '.tnrrrrrrrrrrrrR',
    '.tnrrryrryrrrRR.',
    '.tnrrrryyrrRRR..',
    '.tnrrrryYrrRR...',
    '.tnrrryrrYrRRR..',
    '.tnRRRRRRrrRRRR.',
    '.tn......RRRRRRR',
    '.tn.............',
    '.tn.............',
    'GnNgG...........',
  ],
  sketch: [
    ' o____          ',
    " |    '-------. ",
    " |   ><     .'  ",
    " |____      '.  ",
    " |    '-------' ",
    '_|_             ',
  ],
};

export const VAULT_ART: Art = {
  pixels: [
    '..nn......NN....',
    '...uuU...Nff....',
    'nnuuuuaaaaff....',
    '......aaaU......',
    '.......aaff.....',
    '.........tn.....',
    '........tn.g...g',
    '.......tn..ggggG',
    '......tn...gkgkG',
    '.....tn....ggggG',
    '....tn.......GG.',
    '...tn.......gggG',
  ],
  sketch: [
    ' ==.___ O       ',
    '       \\|       ',
    '        /       ',
    '       /   (oo) ',
    "     .'    /||\\ ",
    ' ___/_______/\\_ ',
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

export const SIDESTEP_ART: Art = {
  pixels: [
    '..ss.......NNN..',
    '.s..s......fft..',
    '..ss.......fft..',
    '.s..s....ooooon.',
    's....s..ooooonff',
    's....s.ff.ooon..',
    '.s..s.....uuuU..',
    '.s..s....uuU.uU.',
    '.s..s...uuU..uU.',
    '......c.nN...nNN',
    'cccccccc........',
    '......c.........',
  ],
  sketch: [
    '  ..       ()   ',
    ' :  :    _/||\\  ',
    ' :  :      ||   ',
    '  ::      /  \\  ',
    '  ::    _/    |_',
    ' ----->         ',
  ],
};

export const LASSO_ART: Art = {
  pixels: [
    '.....tttttttt...',
    '...ttnn....nntt.',
    '..tn..........tn',
    '..tn..........tn',
    '...ttt......ttn.',
    '....tnttttttnn..',
    '....nNN.........',
    '....tn..........',
    '..ttn...........',
    '.tn.....tttt....',
    '.tn...ttn..nt...',
    '..ntttn.....ntn.',
  ],
  sketch: [
    '    .--------.  ',
    '   (          ) ',
    "    '#-------'  ",
    '    /           ',
    '   (    .-.     ',
    "    '--'   '--  ",
  ],
};

export const SUPLEX_ART: Art = {
  pixels: [
    '.........g...g..',
    '.........gG.gG..',
    '..........ggG...',
    '.....ooooonnN...',
    '...ooooooffgG...',
    '..uuoonnNNggGg..',
    '.uuU...fNNgggG..',
    '.uU....ff.ggG...',
    '.uU......ggggG.y',
    '.uU...y..gkgkG..',
    'nnN....y.ggggGy.',
    'sssssssssssssssd',
  ],
  sketch: [
    '          \\ /   ',
    '    .----. |    ',
    '   / .--(_)|    ',
    "  / /   '-=|    ",
    ' | |   \\ (xx) / ',
    '_|_|_____*__*__ ',
  ],
};

export const SKITTLES_ART: Art = {
  pixels: [
    '........BB...BB.',
    '.......BbbB.BbbB',
    '.......BbbB.BbbB',
    '........rR...rR.',
    '........BB...BB.',
    '..uuuU.BbbB.BbbB',
    '.ucuuuUbwbBBbwbB',
    'uckukuUUwbBBbwbB',
    'uuuuuuUUbbBBbbbB',
    'uuukuUUUbbB.BbbB',
    '.uuuUUUBbbB.BbbB',
    '..UUUU..BB...BB.',
  ],
  sketch: [
    '        _    _  ',
    '       ( )  ( ) ',
    '       )=(  )=( ',
    '  .-. /   \\/   \\',
    '-( :.)\\   /\\   /',
    "- '-'  |_|  |_| ",
  ],
};

export const TURNABOUT_ART: Art = {
  pixels: [
    '.....pppppp.....',
    '...pppppppppP...',
    '..pppPPPPPppPP..',
    '..ppP......ppP..',
    '..ppP......ppP..',
    '..ppP......ppP..',
    '..ppP......ppP..',
    'pppppPP....ppP..',
    '.pppPP.....ppP..',
    '..ppP......ppP..',
    '...P.......ppP..',
    '...........PPP..',
  ],
  sketch: [
    '    .-------.   ',
    '   /  .---.  \\  ',
    '   | |     | |  ',
    '  _| |_    | |  ',
    '  \\   /    | |  ',
    '   \\ /     |_|  ',
  ],
};

export const GOAD_ART: Art = {
  pixels: [
    '.b............B.',
    '.bB..........bB.',
    '.bbB..rrrR..bbB.',
    '..BbrrrrrrrRbB..',
    '...rrrrrrrrRR...',
    '.rrrkkrrrrkkRRR.',
    '...rrykrrkyRR...',
    '....rrrrrrRR....',
    '....rffffftR....',
    '.ll.tkffffkt.ll.',
    'lls..tyttyt..lls',
    '.s....YYYY....s.',
  ],
  sketch: [
    ' (\\          /) ',
    "  \\'-.____.-'/  ",
    '  <  \\    /  >  ',
    '    \\ o  o /    ',
    '  ~ ( .  . ) ~  ',
    " ~   '-()-'   ~ ",
  ],
};

export const STICKY_BOMB_ART: Art = {
  pixels: [
    '..........t.y.o.',
    '........tt.toyy.',
    '......sst...y.o.',
    '....eeeeeg......',
    '...eeweeeggG....',
    '..veevegvggGd...',
    '..vevvegvvgdd...',
    '..vvvvgvvvgdd...',
    '..vvvvvvvvddd...',
    '...vvvvvdddd....',
    '..eegddddddgG...',
    'eegggggGggggGGG.',
  ],
  sketch: [
    '         .-. \\|/',
    "     _[_]   '-*-",
    "   .'~~~~'.     ",
    '  ( U |_|U )    ',
    "   '.    .'     ",
    ' ~~(_)~~(__)~~  ',
  ],
};

export const DISTRACT_ART: Art = {
  pixels: [
    '.......nn.......',
    '.c....n..n....c.',
    'c......yY......c',
    'c.c..yyyyYY..c.c',
    'c.c.yywyyyYY.c.c',
    '....yywyyyYY....',
    '....yyyyyyYY....',
    '....yyyyyYYY....',
    '...yyyyyyYYYn...',
    '..yyyyyyYYYYnn..',
    '..nnnnnssnnnnn..',
    '.......sd.......',
  ],
  sketch: [
    '       ()       ',
    " ((  .-''-.  )) ",
    ' ((  |    |  )) ',
    '     |    |     ',
    '    /______\\    ',
    '       ()       ',
  ],
};
