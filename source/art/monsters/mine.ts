import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const POWDER_IMP_ART: Art = picture`
  ..oyo...........     \*/
  .oywyo..Y...Y...      _)_  (\_/)
  ..oyo...YpppY...     /===\<(O.O)>
  ...B..p.ppppP.p.    | (((==='v')  ^
  ..tttt.pykpykPP.    | | | |(   )_/
  .tnnnnNpppppPP..     \===/ _/ \_
  .lssssdpwkkwP...
  tnnnppnNPPPP..r.
  tnnnpppppppP.rr.
  tnnnnnnNpppP..P.
  .lssssd.pPpPPP..
  ..nnNN.PP.PP....
`;

export const KOBOLD_MINER_ART: Art = picture`
  ..llls.....o....     .-^-.   _i_
  .lsnsss....y....    '  |  6 /___\
  ls.n..s..yyyY...       |  __/o  >
  s..n....yyyyYY..       |  6^^-, \
  ...n...YYYYYYYY.       |o----(_#_)/
  ...n.uuuuykuU...             _/ \_
  ...n.uuuuuuuUU..
  ...n..bRbuuU....
  ..uuuu.UUnnN..u.
  ...n.uuunnnNu.u.
  ...n....nyNNUU..
  .......uu.uu....
`;

export const KOBOLD_GUNNER_ART: Art = picture`
  ..........b..b..             _//
  .........BuBB...          __/o =><
  ........rrrrR...    |\    6^^-, \
  .....uuuuykuRrr.    | >======#(_)
  .....uuuuuuuU.r.    |/    o--(___)/
  yy....bRbuuU....             _/ \_
  dyy.....UUU.....
  dyyyyyysnnnnN...
  dYYYYYYnnuuuN.u.
  YYY..uu.vvvv..u.
  YY......vvvvUU..
  .......uu..uu...
`;

export const ROCK_CRAB_ART: Art = picture`
  .........ls.....            /\_/\
  .oo.....llsd....    (\/)  _/ .   \
  ooo....llsysd...     \/ o/o  _/ . \
  oo..o.lssssdsd..      \\|_|_______/
  oo.oo.ssdsssssd.       6(_~______)
  oooo.bbbsbbbdsd.        / /   \ \ \
  .ooR.bkbdbkbddd.
  ..oR.ooooooooR..
  ...ooooRRRoooR..
  .....RooooooRoo.
  ....oo.o..o.o.o.
  ....o..R..R.R.R.
`;

export const CART_RIDER_ART: Art = picture`
  .......B..B.....          _//
  ......uuuuU.....       __/O =><  --
  ...uuuuykuU.ss..      o6^^-, \
  ...uuuuuuuU.....     \"""""""""/ --
  ....bRbuuU..rr..      \_______/  -
  ..uu..rrrrrr..r.    ===(o)=(o)=====
  lluullllllllls..
  .sdsssdsssdsd...
  .ssssssssssdd.s.
  ..sYYsssdYYd....
  ..YNNY..YNNY.ss.
  ...YY....YY.....
`;

export const CRYSTAL_SPRITE_ART: Art = picture`
  .......c........     |\   /\   /| +
  .p....ccu....p..     \ \ /  \ / /
  .pp..ccwuu..pP..    + \_<o  o>_/
  .ppp.cwcuu.ppP..      /_/\ -/\_\
  ..pPckcckuuPP...          \/     +
  ...Pckcckuup....      /\   .   /\
  ..ppucccuuUpp...
  .ppP.ucuuU.PpP..
  .P...ucuuU...P..
  ......uuU.......
  ..c....U....c...
  .cuU.......cuU..
`;

export const CAVE_MOLE_ART: Art = picture`
  ................
  .......vvvv.....          .-"""-.
  .....vvssvvvv...       _.' -     \
  ....vssvvvvvvd..      @_         |
  ...vvlkvvvvvvd..     (((6" (((_  |.
  rffvvvvvvvvvvdd.    .:%%:%%%:%%%:%:
  .ffvvvvvvvvvvdd.
  ....bdvvvvvvvdd.
  .bbffvvbbffvvdd.
  ...fffvvvfffddN.
  .bbffNnbbffNnNN.
  ..NnNnnnNnnnNnN.
`;

export const SALAMANDER_ART: Art = picture`
  ............r...                ( )
  ...........ro...          (  (  (^)
  ......r...royr..      __  )\ )\  ))
  ..r...or..oyyo..     /o \/__(__\//
  .....ryo.r.oyo..     6--,  * * _/
  .rrr.oyo.yo.rR..       <<_/"<<_/
  rrykrryrryr.rR..
  rrrrrrrrrrrrrR..
  RRRrrryrrryrR...
  .ooooorRoorR....
  .....rR....rR...
  ...rrR...rrR....
`;

export const OGRE_FOREMAN_ART: Art = picture`
  ......yyyy......     .-.   .-O-.
  .NN..yllyyY.....    (   ) =======
  N..NYYYYYYYY....     )  | (o\ /o)
  N..N.tkttkt.....    (   |/(^---^)\
  N..N.btffttbtt..     6 (_) |o_o|(_)
  .N.Ntbkkkkbtttt.          (__)(__)
  .N.nttnnnnnuttt.
  N..nttuffffuntt.
  ..tttnuuuuuUntt.
  ..ttnuuyuuyuUnn.
  ...n..uuUUuU....
  .....NNNN.NNN...
`;

export const MAGMA_GOLEM_ART: Art = picture`
  ......r.o.......     _    ( )    _
  .dd..royor..dd..    (%)  .~~~.  (%)
  dsdd.sdddd.dsdd.     \ \_|> <|_/ /
  dddd.yydyy.dddd.      6-. \%/ .-'
  .oo..ddddd..oo..        | /~\ |
  .ryddRoooRddyr..     .~(__)~(__)~.
  ..dddddddddddd..
  ....ddoyodd.....
  ....doyyyod.....
  .....royor......
  ....sdd.sdd.....
  .roddddoddddor..
`;

export const CINDER_DRAGON_ART: Art = picture`
  .........bB..bB.      (     _//_//
  .o......bB..bB..      _)___/ \   <
  ..r...sssssBB...     (o     (o)   >
  .ss..sddddssd.o.      V^V^V^-.  % <
  sksssssyykssdor.    (*~(*~^_^/ % %>
  sssssssssssddd..      6-----'|=% %\
  .b.b.bRRRsdddro.
  o.oyyoorRsdodd..
  .oyywyyoRdddodr.
  r.obobsssdoddd..
  ..ssssdd.oydodd.
  ........oyyoddd.
`;

export const TUNNEL_WORM_ART: Art = picture`
  ..tffft.........      .---.__
  .tRbRbRtfft.....     /\/\/\\ \6.
  tRkwkwkRtfftn...    (>     <) ) \
  fbkkkkkRnffnft..     \/\/\//_/--|
  fRkkrkwbnfnfftn.      6---' |---| .
  tbwkkkkRntfftnn.     /\ .oO(|___|)o
  .tRkwkRn.nnnnt..
  ..tRbRn.tffftn..
  ...nnn..nnnnn...
  .t.....tffftn.s.
  tfn.s.snnnnnsd..
  nndsdsdddsddsdd.
`;

export const HAMMER_GNOME_ART: Art = picture`
  .llls.......rr..     .--.      /\
  .lssd......rrR..     |##|=.   /__\
  .lssdnn...rrrR..     '--'  \ (o.o)
  .lssd.nn.rrrrRR.     .-v-.  o-\ /\
  .sddd..fftkfkf..     |o/o|   ( V )
  y.....yulfftfl..     '-\-'   _/ \_
  ssss.ssuulwwwl..
  skwwdws.ulwwluU.
  swwdwws..ulluUf.
  swdwwws..NNyNN..
  swwdwks..UU.UU..
  sssdsss.nnn.nnN.
`;
