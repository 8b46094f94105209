import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const VIPER_FANG_ART: Art = picture`
  ....RrrrrrR.....        .-~~~~-.
  ...RrrrrrrRR....        (______)
  ....BwbbbbB.....         \ .   |
  ....BwbbbbB.....          )   /
  .....BwbbbB.....         /_.-'
  .....BwbbB......        o  .
  .....BbbbB...e..
  ....BbbbB....g..
  ...eegBB....egg.
  ..egG.......gGG.
  ................
  ..g.............
`;

export const PLAGUE_CENSER_ART: Art = picture`
  ..ee...ss.......      (    o    )
  .eegg.s..s...ee.       )   &   (
  .egg...ss...eegg      (  .-^-.  )
  ...g...s.....gg.        /o o o\
  ..g....yY...g...        \=====/
  ...g.yyyYYY..g..         '-_-'
  ....yyyyyYYY....
  ...yyGyGGyGYY...
  ...yyeyeeyeYY...
  ...nnnnnnnNNN...
  ....yyyyYYYY....
  ......yYYY......
`;

export const WITCHS_LADLE_ART: Art = picture`
  ...........lls..               .-.
  ..........ls.sd.       o  .    || '
  ..e.......ls..d.      .  O     ||
  .....e....ls....      .~~~~~~~~||
  ...g......ls....      \        /
  ..........ls....      :'-.__.-'
  ..eeeeggg.ls....
  .eeweeggggls....
  .legsssgsssd....
  .lglssssssdd....
  ..glssssddd.....
  ..g.ssddd.......
`;

export const TOAD_SKIN_ART: Art = picture`
  ....eee..ggG....     \|/ (o)(o) \|/
  g.g.ekygggkG.G.G      '-/ .  o \-'
  .gg.eeggggGG.GG.        | o  . |
  ..ggegGGGGgGGG..       _| .  o |_
  ....eeggggGG....      / .-.__.-. \
  ....egYggYgG....     /|\        /|\
  ....eggggggG....
  ..eeeYggYggGGG..
  .eggeggggggYGGG.
  .eg..ggGgGG..GG.
  ..gg..g..G..GG..
  ggg..........GGG
`;

export const NIGHTSHADE_ART: Art = picture`
  .......gG...eeg.      .-._  |  _.-.
  .eegg..gG.eeggG.      '--'\ | /'--'
  eegggGggGggGGG..        .-'-|-'-.
  .gGGG.ggGg......       _^_  |  _^_
  ....gg.gG.gg....      (###)_^_(###)
  ...g...gG...g...          (###)
  ..gGg..gG..gGg..
  .ppPPP.gG.ppPPP.
  .pwPPPgGGgpwPPP.
  .pPPP.ppPP.PPPP.
  ..PP.ppwPPP.PP..
  ......PPPP......
`;

export const CORPSE_FLOWER_ART: Art = picture`
  .....rrrrrR.....        _.-..-._
  ..rr.rfrrfR.rR..      .( .-''-. ).
  .rrfrRbbbbRrfRR.     (  ( o  o )  )
  .rrrrbbbbbBrrrR.      '(_ |''| _)'
  ..RRbkkbbkkBRR..      <\_ '||' _/>
  .rrrbkkbbkkBrrR.         '-||-'
  .rfrRbbbbbBRrfR.
  ..rrRRbBbBRRRR..
  .....RRRRRR.....
  .eeg...gG...egG.
  ..eggg.gG.ggGG..
  ....gGggGgGG....
`;

export const SPORE_CLOAK_ART: Art = picture`
  .e.....ppP......     .    /''\   :
  ......pppPP...e.       : ( () ) .-.
  .....ppkkkPP....     .-. /\__/\ '|'
  ..e..ppkkkPP....     '|'/ o/\ .\/
  ......ppyPP..rrR       / . || o \ .
  .rrR.pppkPPPrbrR    : /_/\_||_/\_\
  rbrrRpppkPPPPb..
  ..bpppepkkPePB..
  ...ppppPkkPPPP..
  ...pepPkkkPPPP.e
  e.ppppPkkkkPePP.
  ..pp.pPddddPP.P.
`;
