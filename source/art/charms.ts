import type { Art } from '../engine/view.ts';
import { picture } from './picture.ts';

// Every charm hangs from the same loop and bead, so that a charm is never taken for a relic.

export const HOOKED_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......           ||
  .......yY.......      |\   ||
  .......ls.......      ||'  ||
  .......ls.......      \\__//
  ..l....ls.......       '--'
  ..ll...ls.......
  ..lls..ls.......
  ..ls...ls.......
  ..ls..lls.......
  ...lllss........
  ....sss.........
`;

export const ECHOING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......       .  /''\  .
  .......yY.......     ( ( |    | ) )
  .......yY.......     ( ( |    | ) )
  .c....yyyY....c.       '/______\'
  c..c.ywyyYY.c..c           ()
  c.c..yyyyYY..c.c
  c.c..yyyyYY..c.c
  c.c..yyyyYY..c.c
  c..cyyyyyYYYc..c
  .c..YYYYYYYY..c.
  .......nN.......
`;

export const HEAVY_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......         __||__
  .......yY.......        /      \
  ......lssd......       /  ####  \
  ......s..d......      /   ####   \
  ....llllsssd....     /____________\
  ....lssssssd....
  ...lsssssssdd...
  ...lsssssssdd...
  ..lsssssssssdd..
  ..lssssssssddd..
  .sddddddddddddd.
`;

export const THRIFTY_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......         \~~~~/
  .......yY.......        .-====-.
  ....ttttnnnN....       /  .--.  \
  ......yyYY......      (   |::|   )
  ....tttttnnN....       '._'--'_.'
  ...ttbbbbbnnN...
  ..tttbkbbbnnNN..
  ..tttbbkbbnnNN..
  ..tttbbbkbnnNN..
  ..nttBBBBBnNNN..
  ...nnnnnNNNNN...
`;

export const KINDLED_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......         , )\  ,
  .......yY.......        /(/  \/(
  .......rr.......       (   /\   )
  ...r..rorr......       \  (  )  /
  ...rr.roor..r...        '-.\/.-'
  ...rorooyorrr...
  ..rrooyyyooorr..
  ..rooyywyyoorR..
  ..rooywwwyoorR..
  ...rooywyoorR...
  ....RrrrrrRR....
`;

export const RECKLESS_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......       .-.||.-.
  .......yY.......      (    /    )
  ...rrr.yY.rrR...       '.  \  .'
  ..rfrrr..rrrRR..         './.'  ,
  ..rfrrrr.rrrRR..           :   (_)
  ..rrrrr.rrrrRR..
  ...rrrrr.rrRR...
  .....rr.rRR.....
  ......rrRR...r..
  .......rR...rrR.
  ...r........rRR.
`;

export const SWIFT_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......          (@'-----,
  .......yY.......     --- (  -----'
  .......bllllllc.      -- (  ----'
  ......bllwwwlc..    ---- (  ---'
  uuu..blwllcccu..          '---'
  .....blwwwwlc...
  .uuu.blllccu....
  .....blwwlc.....
  uuu..bllcu......
  ......blc.......
  ......cu........
`;

export const SHOVING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......         .-||-.
  .......yY.......        ||||||| \ \
  ......ft.ft.....      _ |     |  > >
  ...ft.ft.ft.....      \\|     | / /
  ...ft.ft.ft.y...       '.____/
  ...ft.ft.ft..y..
  ft.ffffffft...y.
  .ftffffffft..y..
  ..ffffttfft.y...
  ...fffffft......
  ....uuuuUU......
`;

export const STURDY_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......       .---''---.
  .......yY.......       |___||___|
  ...lllllllsss...       |---..---|
  ...luuuyYUUUs...        \  ||  /
  ...luuuyYUUUs...         '-..-'
  ...lyyyyYYYYs...
  ...luuuyYUUUs...
  ....luuyYUUs....
  ....luuyYUUs....
  .....lsyYsd.....
  .......sd.......
`;

export const VENOMOUS_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......        .-'  '-.
  .......yY.......       ( \o  o/ )
  .....eeeegg.....        \ ____ /
  ....eeggggGG....         V || V
  ...eykggggkyG...         : /\ :
  ...egggggggGG...
  ....gRRRRRRG....
  ....gbRRRRbG....
  .....b.rr.b.....
  .....b.rr.b.....
  .....er..re.....
`;

export const SKEWERING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......         .-''-.
  .......yY.......        _|_  _|_
  .....nnnnnN.....    >>=(===)(===)==>
  .....n....N.....       (___)(___)
  ....eeg..ppP.l..
  rr..egG..ppP.ll.
  .rrttttttttttlll
  rr..egG..pPP.ss.
  ....gGG..PPP.s..
  ................
  ................
`;

export const HUNGRY_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......       .-'''''-.
  .......yY.......      /\/\/\/\/\\
  ....rrrrrrRR....     (           )
  ..rrbbRbbRbbRR..      \/\/\/\/\//
  .rRkwkkwkkwkkRR.       '-.....-'
  .rkkkkkkkkkkkkR.
  .rkkkkffffkkkkR.
  .rRkwkffftkwkRR.
  ..rRbbffftbbRR..
  ....rrffttRR....
  .......ft.......
`;

export const CRUSHING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......           ||
  .......yY.......       .---''---.
  .......tn.......       | |    | |
  .......tn.......     \ '--------' /
  ...lls.tn.lls...     -. *_/\/\_* .-
  ...lsllllsssd...
  ...lsssssssdd...
  y..lssssssddd..y
  .y.sdd....ddd.y.
  ......bbbB......
  .b.bBbB.bBbbB.B.
`;

export const DAZING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......      *    /\    *
  .......yY.......       '--'  '--'
  .......yY.......        \ x  x /
  .p....yyyY....p.      * / .--. \ *
  ..yyyyyyyyyyYY..       /.'    '.\
  ...yyyyyyyyYY...
  ....yykyykYY....
  p...yyyyyyYY...p
  ...yyyykkyYYY...
  ...yyyYYYYYYY...
  ..yYY......YYY..
`;

export const RALLYING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......      o==========o
  .......yY.......       |   /\   |
  ..ytttttttnnnY..       |  /__\  |
  ...rrrrrrrrRR...       |   /\   |
  ...rrrryyrrRR...       |_-'  '-_|
  ...rrryyyyrRR...
  ...rryryyryRR...
  ...rrrryyrrRR...
  ...rrrrrrrrRR...
  ...rrrR..rrRR...
  ...rR......RR...
`;

export const FLANKING_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......      .----''----.
  .......yY.......     /    .--.    \
  ..cccccccuuuuu..     '-> ( oo ) <-'
  .c............u.          |^^|
  c..............u          '--'
  c.c...eeeg...u.u
  c.cc.eeeegG.uu.u
  cccccekegkGuuuuu
  ..cc.eggggG.uu..
  ..c...gGGG...u..
  ................
`;

export const SPIKED_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......        \  /\  /
  .......yY.......         >'  '<
  .......ls.......      <=(  <>  )=>
  ...l..llsd..l...         >.  .<
  ....lsssssdl....        /  \/  \
  ....slwsssdd....
  .lllssslsdddlll.
  ....ssssdddd....
  ....lsdddddl....
  ...l..sddd..l...
  .......ls.......
`;

export const LUCKY_ART: Art = picture`
  ......tttn......        '-.().-'
  ......t..n......        .-.||.-.
  .......yY.......       (   \/   )
  ....ee.gG.eg....        >--><--<
  ...eeegGGeegg...       (   /\   )
  ...eegggGeggG...        '-' \'-'
  ....gggGGggG....
  .....GGeeGG.....
  ....eegGGegg....
  ...eeggGGeggG...
  ...egggG.gggG...
  ....gG.GG.GG....
`;
