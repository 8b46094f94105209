import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

export const POISON_ART: Art = picture`
  .......eg.......           /\     o
  ......eggG....e.      .   /  \
  ..e..egggGG.....        .'.--.'.
  ....egggggGG....       / ( xx ) \
  ...egbbbbbbGG...       \  |""|  /  .
  ..egbbbbbbbbGG..        '-.__.-'
  ..egbkkbbkkbGG..
  ..egbkkbbkkbGG..
  ..eggbbkkbbgGG.g
  ..ggggbbbbgGGG..
  ...gggbGGbGGG...
  .....GGGGGG.....
`;

export const BURN_ART: Art = picture`
  ........r.......           (
  .......rr.......        (  )\  .
  ......rror..r...        )\/  \/(
  ...r..roor..rr..       /   /\   \
  ...rr.rooorror..      (   (  )   )
  ..rrorooyooror..       '._ \/ _.'
  ..rooooyyoooorr.
  ..rooyoyyyoyoor.
  ..rooyyywyyyoor.
  ..rrooywwwyoorR.
  ...RroyywyyorR..
  .....RrooorR....
`;

export const VENOM_ART: Art = picture`
  .....BBBBBB.....         .----.
  ...BBbbbbbbBB...        /    ' \
  ..BbwwbbbbsbbB..       | ()  () |
  ..BbwbbbbsbbbB..        \  /\  /
  ..BbkkkbbkkkbB..         |''''|
  ..BbkrkbbkrkbB..         '----'
  ..BbkkbbbbkkBB..
  ...BbbbkkbbBB...
  ....BbbbbbbB....
  ....BbkbkbkB....
  ....BbbbbbbB....
  .....BBBBBB.....
`;

export const MIGHT_ART: Art = picture`
  .y...ff.ff....y.     \  _.-.-._   /
  ..ffnfffnffnff..       | | | | |
  ..ffnfffnffnfft.       |_|_|_|_|
  ..ffnfffnffnfft.       (____)  |
  ..ffnfftnftnftt.        \     /
  ..nnnnnnnttnttn.     /  |=====|   \
  ..fffffffnffftt.
  ..ffffttnffftt..
  ...ffffffffttt..
  .o..fffffftt..o.
  ....rrrrrrRR....
  ....rrrrrRRR....
`;

export const WEAK_ART: Art = picture`
  .lls............     ()=()
  l...d...........         \\
  l..lls..........          ()=.---.
  .ssl..d.........            / ####\
  ...l.lls........            \#####/
  ....sd..d.......             '---'
  ......s..vvvd...
  .......ssvlvvd..
  ........vlvvvvd.
  ........vvvvvdd.
  .........vvddd..
  ..........ddd...
`;

export const EXPOSED_ART: Art = picture`
  .....rrrrrr.....         .-||-.
  ....rbbbbbbr....       .' .--. '.
  ...rbbrrrrbbR...     __| / /\ \ |__
  ..rbbrbbbbrbbR..       | \ \/ / |
  ..rbrbbrrbbrbR..       '. '--' .'
  ..rbrbryyrbrbR..         '-||-'
  ..rbrbryyrbrbR..
  ..rbrbbrrbbrBR..
  ..rbbrbbbbrBBR..
  ...rbbrrrrBBR...
  ....RbbBBBBR....
  .....RRRRRR.....
`;

export const STEELED_ART: Art = picture`
  ......llss......          _/\_
  ....llllssss....        .' || '.
  ...lllllsssss...       /   ||   \
  ..llllllssssss..       |-- || --|
  ..lkkkkllkkkks..       |   ||   |
  ..lkrrkllkrrks..       |_/    \_|
  ..lllkkllkksss..
  ..llllkllkssss..
  ..llllkkkkssss..
  ..llllllssssss..
  ...llll..ssss...
  ....ll....ss....
`;

export const ARMOUR_ART: Art = picture`
  ..ll...ll...ss..       ._.-/\-._.
  ..llllllllssss..       |   ||   |
  ..luuuuyYUUUUs..       |===<>===|
  ..lucuuyYUUUUs..       \   ||   /
  ..lyyyyyyYYYYs..        '. || .'
  ..lYYYYyYYYYYs..          '--'
  ..luuuuyYUUUUs..
  ...luuuyYUUUs...
  ...luuuyYUUUs...
  ....lluyYUss....
  ......lyYs......
  .......ls.......
`;

export const SHIELD_ART: Art = picture`
  .......yY.......       \   ||   /
  ..Y....yY....Y..         .-""-.
  ...Y........Y...     -- /      \ --
  ......yyyy......     -- \      / --
  .....ywwyyY.....         '-..-'
  .YYy.ywwyyY.yYY.       /   ||   \
  .YYY.yyyyyY.YYY.
  .....yyyyYo.....
  ......YYoo......
  ...Y........Y...
  ..Y....yY....Y..
  .......YY.......
`;

export const THORNS_ART: Art = picture`
  .........t......        /\     /\
  ....t...tn..gg..      __||_/\__||_
  ....tn..tnggGG..     /.--.___.--._>
  .....tn.ggGGn...     ||  \/ \/
  .t....ggGG..nt..    <||>        .
  .tn..ggGn.....t.     ||>        o
  ..tnggG.nt......
  ...ggG....t..r..
  t.ggGnt.........
  tngG...t.....r..
  .ggG........rrR.
  .gG..........R..
`;

export const REGROWTH_ART: Art = picture`
  ................       .--.  .--.
  ...rrr....rrr...      / .  \/    \
  ..rrrrr..rrrrR..      \          /
  .rrwwrrrrrrrrRR.       '.      .'
  .rrwrrrrrrrrrRR.         '.  .'
  .rrrrrrrrrrrrRR.           \/
  ..rrrrrrrrrrRR..
  ...rrrrrrrrRR...
  ....rrrrrrRR....
  .....rrrrRR.....
  ......rrRR......
  .......RR.......
`;

export const STUNNED_ART: Art = picture`
  .......yY.......      +    /\
  ..c....yY.....c.      ____/  \____
  ......yyyY......      '.        .'
  ......ywyY......        >      <   *
  .YyyyyywyyyyyYY.       /  .''.  \
  ..YyyyyyyyyyYY..      /.-'    '-.\
  ....yyyyyyYY....
  .....yyyyyY.....
  ....yyyYYyyY..c.
  .c..yyY..YyY....
  ...yYY....YYY...
  ...Y........Y...
`;

export const DODGE_ART: Art = picture`
  .........lls....          .--.
  ....lll.lllls...       .-(    )--.
  ...lllllllllss..      (    .-.    )
  ...llllslllssls.     (____(___)____)
  .llsllssllssllls      -- -   o
  lllllsllllllllss        --- .
  llllllllsllllssd
  .sslllssdslsssd.
  ...sssdd..sdd...
  ................
  .vvvv..ls.......
  ....vvv...s.....
`;

export const CONFUSED_ART: Art = picture`
  ..........cc....              \
  ....cccccccuc...       .-------->
  ..ccuuuuuuuuuc..      (       /
  .cuu......uuU...         /       )
  .cu.......uU....       <--------'
  .u..............         \
  ..............o.
  ....yo.......yo.
  ...yoo......yoo.
  ..yoooyyyyyyoo..
  ...ooooooooo....
  ....oo..........
`;

export const CHARGED_ART: Art = picture`
  ...llllYyllls...       .---==---.
  ..llwllYylsssd..       |   ||   |
  ..lllssYYssssd..       '---==---'
  ..lssssYYsssdd..      \    ||    /
  ...ddddYYdddd...           ||
  .......tn.......          (__)
  .y.....tn.....y.
  ..o....tn....o..
  .......RR.......
  .......rR.......
  .......RR.......
  ......yyYY......
`;

export const PRIMED_ART: Art = picture`
  ...........y.r..              .-\|/
  .........ttoyo..           _|_  /|\
  ........t..yo.y.         .'###'.
  ......sss...r...        /# #####\
  ....ddddddd.....        \#######/
  ...dsldddddd....         '.###.'
  ..dslddddddkd...
  ..dsddddddkkd...
  ..ddddddddkkd...
  ..dddddddkkkd...
  ...dddkkkkkd....
  ....ddddddd.....
`;
