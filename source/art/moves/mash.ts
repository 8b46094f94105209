import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const OVERHEAD_ART: Art = picture`
  ..cccccc........     .------.
  cc......ccc.....    '        '.
  ...........cc...            .----.
  .........lllsd..    (_)=====|    |
  ........lwllssd.         \  |    |
  fft.....llllssd.       -- * '----'*
  ffttttttyyyyYYn.
  tttnnnnnyyyYYYn.
  ........lllsssd.
  .....y..llsssdd.
  ...o..y.sssdddd.
  ....oo.yoyyoyo.o
`;

export const WIND_UP_ART: Art = picture`
  ..yyyY....yyyY..      .--.    .--.
  .yyYYyY..yyYYyY.     ( () \__/ () )
  yyY..yyyyyY..yYY      '--'-..-'--'
  yyY..yyyyyY..yYY      (    ||    ^
  .yyyyYYyYYyyyYY.       '-..||..-'
  ..YYYY.yY.YYYY..          [__]
  .......yY.......
  .c.....yY....c..
  .c.....yY...ccc.
  ..cc...yY..c.c.c
  ....uuuuuuuuu...
  ......sssd......
`;

export const EXECUTE_ART: Art = picture`
  ..ll...tn...ls..      /\   ||   /\
  .llls..tn..ssls.     /  '--++--'  \
  llwlsssssssssssd     \  .--++--.  /
  lwllsddssddssssd      \/   ||   \/
  llllsd.tn.dssssd      '  __||__
  .rlsd..tn..dssd.        /_|__|_\
  ..rr...tn...dd..
  ..r....tn.......
  .......tn.......
  ..r.tttttttn....
  ....nnNnnNnN....
  ...nnnNnnNnNN...
`;

export const SWEEP_ART: Art = picture`
  .....cccccc.....        _.----._
  ...ccllllllcc...      .' _.--._ '.
  ..clccuuuucclc..     / .'      '. \
  .ccuu......uucl.    | /        //\|
  .cu.........lls.    |/       _//
  cu.........lls..             o'
  u.........lls...
  u......y.lls....
  ........yys.....
  .......nNYY.....
  ......nN...Y....
  .....yY.........
`;

export const LANCE_ART: Art = picture`
  ................
  ..........uuuuu.        |\
  ...y.......uuuuU     ___| '--..__
  ...yy.....UUUUU.    (___|  / / / _>-
  ...yyrr...n.....        | .--''
  y..yyrrllrrl....        |/
  ynnyyrllrrllrrll
  YNNYYssRRssRRs..
  Y..YYsRRss......
  ...YYRR.........
  ...YY...........
  ...Y............
`;

export const RAM_ART: Art = picture`
  .....tttttn.....       .----.
  ...ttnnnnnttn...      / .--. \__
  ..ttnbbbbbbnn...     | ( (_)/ o '.
  .ttnbttnbbbbbB..      \ '--'     _)
  .tnbtnNtnbbkbbB.      /'--'  .--'
  .tnbtnbtnbbbbbbB     /      /
  .tnnbbttnbbbbbbd
  ..ttnttnNbbbBBBB
  .BbnnnNNbbBBBBB.
  Bbbbbbbbbb......
  BbbBbbBbBB......
  BBBBBBBBB.......
`;

export const PLUNDER_ART: Art = picture`
  ....tt.ttn......        \'--'/
  .....tttn.......         )==(
  .....rrRR.......       .'    '.
  ....tttttn......      /   $$   \
  ..tttttyttnn....      \   $$   / o
  .tttttyyyytnn...       '------' (o)
  .ttttyytttnnn...
  .tttttyyytnnN.y.
  .tttttttyynnN...
  .ntttyyyynnyyY..
  ..nnnnnynNyywyYy
  ...NNNNNNyYyYYYY
`;

export const RECKLESS_BLOW_ART: Art = picture`
  .........l..l...           \ .-|-./
  ......l..ttttn.l          --/ *  |-
  .......tttltttn.           / * .'\
  .....lttttttnrr.          / .-'\ ,
  ......ttlttnrrRl         /.'    ( )
  .....tttttnnrR..        (/       '
  .....ttnnnN..r..
  ....ttnN..s.....
  ...ttn.......r..
  ..rrR.......rrR.
  .rrR........rRR.
  nnN.............
`;

export const SUNDER_ART: Art = picture`
  .llllll..y.lllls     .----.  .-----.
  .lvvvvl...lvvvvs     |   /  /      |
  .lvvvl..y.lvvvds     |   \  \      |
  .lvvl....lvvvvds      \   >  >    /
  .lvvvl..lvvvvdds       \ /  /   .'
  .lvvvvl..lvvvdds      . '\  \.-' .
  .lvvvvvl..lvdds.
  ..lvvvl..lvvdds.
  ..lvvl..lvvdds..
  y..lvvl..ldds..y
  ....lvl..lss....
  ..s..ls..s...s..
`;
