import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const HOOK_ART: Art = picture`
  .......lls.nn...            ()~-.
  ......l..dn..n..            ||   '-
  .......lsd....n.       |\   ||
  ........ls....t.       | >  ||
  ........ls.....n       \ \__/ /
  ...l....ls......        '.__.'
  ...ll...ls......
  ...lls..ls......
  ...ls...ls......
  ...ls...ls......
  ...lls.lsd......
  .....sssd.......
`;

export const CHALLENGE_ART: Art = picture`
  .y..............     o____
  .tnrrrrrrrr.....     |    '-------.
  .tnrrrrrrrrrrrrR     |   ><     .'
  .tnrrryrryrrrRR.     |____      '.
  .tnrrrryyrrRRR..     |    '-------'
  .tnrrrryYrrRR...    _|_
  .tnrrryrrYrRRR..
  .tnRRRRRRrrRRRR.
  .tn......RRRRRRR
  .tn.............
  .tn.............
  GnNgG...........
`;

export const VAULT_ART: Art = picture`
  ..nn......NN....     ==.___ O
  ...uuU...Nff....           \|
  nnuuuuaaaaff....            /
  ......aaaU......           /   (oo)
  .......aaff.....         .'    /||\
  .........tn.....     ___/_______/\_
  ........tn.g...g
  .......tn..ggggG
  ......tn...gkgkG
  .....tn....ggggG
  ....tn.......GG.
  ...tn.......gggG
`;

export const SHOVE_ART: Art = picture`
  .....ft.........        .-.-.
  ...ftftft.......      .-| | |-.  \
  ...ftftftf..o...      | | | | | --\
  ...ftftftf..oo..     _|       | --/
  ...ftftftf.oooo.     \       /   /
  ff.fffffft.ooooo      '|===|'
  .fffffffft.oooo.
  ..ffftttft..oo..
  ..ffffffft..o...
  ...ffffft.......
  ...uuuuuU.......
  ...uuuuUU.......
`;

export const SIDESTEP_ART: Art = picture`
  ..ss.......NNN..      ..       ()
  .s..s......fft..     :  :    _/||\
  ..ss.......fft..     :  :      ||
  .s..s....ooooon.      ::      /  \
  s....s..ooooonff      ::    _/    |_
  s....s.ff.ooon..     ----->
  .s..s.....uuuU..
  .s..s....uuU.uU.
  .s..s...uuU..uU.
  ......c.nN...nNN
  cccccccc........
  ......c.........
`;

export const LASSO_ART: Art = picture`
  .....tttttttt...        .--------.
  ...ttnn....nntt.       (          )
  ..tn..........tn        '#-------'
  ..tn..........tn        /
  ...ttt......ttn.       (    .-.
  ....tnttttttnn..        '--'   '--
  ....nNN.........
  ....tn..........
  ..ttn...........
  .tn.....tttt....
  .tn...ttn..nt...
  ..ntttn.....ntn.
`;

export const SUPLEX_ART: Art = picture`
  .........g...g..              \ /
  .........gG.gG..        .----. |
  ..........ggG...       / .--(_)|
  .....ooooonnN...      / /   '-=|
  ...ooooooffgG...     | |   \ (xx) /
  ..uuoonnNNggGg..    _|_|_____*__*__
  .uuU...fNNgggG..
  .uU....ff.ggG...
  .uU......ggggG.y
  .uU...y..gkgkG..
  nnN....y.ggggGy.
  sssssssssssssssd
`;

export const SKITTLES_ART: Art = picture`
  ........BB...BB.            _    _
  .......BbbB.BbbB           ( )  ( )
  .......BbbB.BbbB           )=(  )=(
  ........rR...rR.      .-. /   \/   \
  ........BB...BB.    -( :.)\   /\   /
  ..uuuU.BbbB.BbbB    - '-'  |_|  |_|
  .ucuuuUbwbBBbwbB
  uckukuUUwbBBbwbB
  uuuuuuUUbbBBbbbB
  uuukuUUUbbB.BbbB
  .uuuUUUBbbB.BbbB
  ..UUUU..BB...BB.
`;

export const TURNABOUT_ART: Art = picture`
  .....pppppp.....        .-------.
  ...pppppppppP...       /  .---.  \
  ..pppPPPPPppPP..       | |     | |
  ..ppP......ppP..      _| |_    | |
  ..ppP......ppP..      \   /    | |
  ..ppP......ppP..       \ /     |_|
  ..ppP......ppP..
  pppppPP....ppP..
  .pppPP.....ppP..
  ..ppP......ppP..
  ...P.......ppP..
  ...........PPP..
`;

export const GOAD_ART: Art = picture`
  .b............B.     (\          /)
  .bB..........bB.      \'-.____.-'/
  .bbB..rrrR..bbB.      <  \    /  >
  ..BbrrrrrrrRbB..        \ o  o /
  ...rrrrrrrrRR...      ~ ( .  . ) ~
  .rrrkkrrrrkkRRR.     ~   '-()-'   ~
  ...rrykrrkyRR...
  ....rrrrrrRR....
  ....rffffftR....
  .ll.tkffffkt.ll.
  lls..tyttyt..lls
  .s....YYYY....s.
`;

export const STICKY_BOMB_ART: Art = picture`
  ..........t.y.o.             .-. \|/
  ........tt.toyy.         _[_]   '-*-
  ......sst...y.o.       .'~~~~'.
  ....eeeeeg......      ( U |_|U )
  ...eeweeeggG....       '.    .'
  ..veevegvggGd...     ~~(_)~~(__)~~
  ..vevvegvvgdd...
  ..vvvvgvvvgdd...
  ..vvvvvvvvddd...
  ...vvvvvdddd....
  ..eegddddddgG...
  eegggggGggggGGG.
`;

export const DISTRACT_ART: Art = picture`
  .......nn.......           ()
  .c....n..n....c.     ((  .-''-.  ))
  c......yY......c     ((  |    |  ))
  c.c..yyyyYY..c.c         |    |
  c.c.yywyyyYY.c.c        /______\
  ....yywyyyYY....           ()
  ....yyyyyyYY....
  ....yyyyyYYY....
  ...yyyyyyYYYn...
  ..yyyyyyYYYYnn..
  ..nnnnnssnnnnn..
  .......sd.......
`;
