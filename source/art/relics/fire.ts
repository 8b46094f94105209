import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const TINDERBOX_ART: Art = picture`
  ........r...y...        *   (   .
  ...y...ror......      .    ( )   *
  ......royor..o..       ___(_^_)___
  .o....oyyyo.....      |===========|
  .....royyyor....      |    [o]    |
  ..lllloyyolllsd.      |___________|
  ..lddddddddddsd.
  ..ttttttttttnnN.
  ..tnnnnyYnnnnNN.
  ..tnnnnYYnnnnNN.
  ..tnnnnnnnnnnNN.
  ..sdNNNNNNNNNsd.
`;

export const LAMP_OIL_ART: Art = picture`
  ..r.............      (
  .ror............     (_)    _o_
  .oyo............      \\___/___\.-.
  .oyo....yY......       \         _)
  ..o....yyYY.....        '-.___.-'
  .yY...nnnnnn.YY.          _|_|_
  .yyY.yyyyyyYY..Y
  ..yyyywyyyyYY..Y
  ...yyyyyyyYYYYY.
  .....YYYYYYn....
  .......yYn......
  .....yyyYYnn....
`;

export const EMBER_HEART_ART: Art = picture`
  ...o...o....o...       ) (    ) (
  ..oy...yo...yo..      .-^-.  .-^-.
  ..rrrr....rrrR..     (  \  \/  /  )
  .rroorr..rrrrRR.      \  >-**-<  /
  .royorrrrrorRRR.       '.  /\  .'
  .roorrorroRrRRR.         '-..-'
  .rrrrroyyorrRRR.
  ..rrroyyyyoRRR..
  ...rorroyoRRR...
  ....rrrroRoR....
  ......rRRR......
  .......RR.......
`;

export const SUN_MEDAL_ART: Art = picture`
  ...uuuU..cuuU...        \\\  ///
  ....uuuUcuuU....         \\\///
  .....uuuuuU.....        \ .--. /
  .......oo.......      -- ( () ) --
  ....o.yyyY.o....        / '--' \
  .....yyyyyY.....           ||
  ....yywooyYY....
  ..ooyyooooYYoo..
  ....yyyooYYY....
  .....YYYYYY.....
  ....o.YYYY.o....
  .......oo.......
`;

export const SMOKE_VEIL_ART: Art = picture`
  .l...vvvvvv...l.         .----.   )
  l...vpvvvvvd.l..     (  / ____ \ (
  .l.vyYyYyYyYd.l.      )| (o  o) | )
  l..vffffffffd..l     ( | \::::/ |
  ...vfkkffkkfd...     .-(  '::'  )-.
  ...vffffffffd...    (__(___)(___)__)
  ...vyyyyyYYYd...
  ...vppppppPPd...
  .ll.ppPppPpP.ls.
  llls.ppPpPP.llss
  lllsll.pPlllsssd
  .ssssss.ssssddd.
`;

export const WILDFIRE_ART: Art = picture`
  .......r........       (    )    (
  ..r...rr.....r..      ) )  ( (  ) )
  ..rr..ror...rr..     ( /\ ) /\ ( /\
  .rror.roor.rror.      /^^\(/^^\)/^^\
  .roorroyorrroor.     (/^^\ /^^\ /^^\
  rooGooyyyoooGoor    __,||,__||,__||_
  royGyoyGyyoyGyor
  royGGyGGGyyGGyor
  roGGGyGGGyoGGGor
  rGGGGGGGGGGGGGGr
  .roNooyNyyooNor.
  NNNNNNNNNNNNNNNN
`;
