import type { Art } from '../engine/view.ts';

export const ROGUE_ART: Art = {
  pixels: [
    '...aaaa.........',
    '.aaaaaaa........',
    'aUaaUUUUa.......',
    '..aUkwkwa....ll.',
    '..aUkkkka...lls.',
    'r.Urrrrr...lls..',
    '.rrRRrrU.Ylls...',
    '..UaaaaaafYs....',
    '.UUaaaaU.n.Y....',
    'UUUnnynn........',
    'UU.vv..vv.......',
    '..nnn...nnn.....',
  ],
  sketch: [
    '   .-^-.        ',
    '  / (o o)    /  ',
    '  \\ /===\\   /   ',
    " ~/\\_   /=+'    ",
    ' /__|=#=|       ',
    '   _/   \\_      ',
  ],
};

export const PALADIN_ART: Art = {
  pixels: [
    '...rrr......l...',
    '.rrRllls....ls..',
    '.R.slwlls...ls..',
    '...slkckc...ls..',
    '...sllkls...ls..',
    'yyyyyysss...ls..',
    'yuwwuyllls.yyyy.',
    'ywwwwyllssllf...',
    'yuwwUyYyY...n...',
    '.yuUyssss...y...',
    '..yyls.sl.......',
    '...sss.ssss.....',
  ],
  sketch: [
    '  ~,--.     /\\  ',
    '   |=+=|    ||  ',
    ' .---._|_   ||  ',
    ' |-+-|  _\\=<==> ',
    ' \\ | /_|    ()  ',
    '  \\_/ |_\\_      ',
  ],
};

export const JACKIE_ART: Art = {
  pixels: [
    '...NNNN.........',
    'r.NNNNNN........',
    '.rrrrrrr........',
    'r.Nfkfkf..ff....',
    '...fffft.tff....',
    'ff.oofooft....f.',
    'ftfooon......ff.',
    '...ooouooooofff.',
    'ss.uuuuooonntt..',
    '..uooon.........',
    '.ffooonn........',
    '.t..nnn.........',
  ],
  sketch: [
    ' ~~,---.        ',
    '   ( o o) _o    ',
    " o_ `-.-'/      ",
    '   \\|   |____.| ',
    "= _|===|-----'| ",
    ' <___/          ',
  ],
};

export const MASHER_ART: Art = {
  pixels: [
    '....uu..lsyyysd.',
    '.uuuuuuulsyYYsd.',
    '.y.UUUU.lsYYYsd.',
    '.ynnnnn.sdYYYdd.',
    '..nfkfkf...nN...',
    '...fffft...nN...',
    '.yyyyyyy...nN...',
    'yY.uuuyuuuuff...',
    '..uuuuyuUUUff...',
    '..fUuuuu...nN...',
    '...UU.UU........',
    '..nnn.nnn.......',
  ],
  sketch: [
    ' __.__  .-----. ',
    '<_____> |_|_|_| ',
    " '(o o)    ||   ",
    "  /`-'\\____||   ",
    ' (|_V_|----()   ',
    '  _/ \\_         ',
  ],
};
