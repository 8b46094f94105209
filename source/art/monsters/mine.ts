import type { Art } from '../../engine/view.ts';

export const POWDER_IMP_ART: Art = {
  pixels: [
    '..oyo...........',
    '.oywyo..Y...Y...',
    '..oyo...YpppY...',
    '...B..p.ppppP.p.',
    '..tttt.pykpykPP.',
    '.tnnnnNpppppPP..',
    '.lssssdpwkkwP...',
    'tnnnppnNPPPP..r.',
    'tnnnpppppppP.rr.',
    'tnnnnnnNpppP..P.',
    '.lssssd.pPpPPP..',
    '..nnNN.PP.PP....',
  ],
  sketch: [
    ' \\*/            ',
    '  _)_  (\\_/)    ',
    ' /===\\<(O.O)>   ',
    "| (((==='v')  ^ ",
    '| | | |(   )_/  ',
    ' \\===/ _/ \\_    ',
  ],
};

export const KOBOLD_MINER_ART: Art = {
  pixels: [
    '..llls.....o....',
    '.lsnsss....y....',
    'ls.n..s..yyyY...',
    's..n....yyyyYY..',
    '...n...YYYYYYYY.',
    '...n.uuuuykuU...',
    '...n.uuuuuuuUU..',
    '...n..bRbuuU....',
    '..uuuu.UUnnN..u.',
    '...n.uuunnnNu.u.',
    '...n....nyNNUU..',
    '.......uu.uu....',
  ],
  sketch: [
    ' .-^-.   _i_    ',
    "'  |  ` /___\\   ",
    '   |  __/o  >   ',
    '   |  `^^-, \\   ',
    '   |o----(_#_)/ ',
    '         _/ \\_  ',
  ],
};

export const KOBOLD_GUNNER_ART: Art = {
  pixels: [
    '..........b..b..',
    '.........BuBB...',
    '........rrrrR...',
    '.....uuuuykuRrr.',
    '.....uuuuuuuU.r.',
    'yy....bRbuuU....',
    'dyy.....UUU.....',
    'dyyyyyysnnnnN...',
    'dYYYYYYnnuuuN.u.',
    'YYY..uu.vvvv..u.',
    'YY......vvvvUU..',
    '.......uu..uu...',
  ],
  sketch: [
    '         _//    ',
    '      __/o =><  ',
    '|\\    `^^-, \\   ',
    '| >======#(_)   ',
    '|/    o--(___)/ ',
    '         _/ \\_  ',
  ],
};

export const ROCK_CRAB_ART: Art = {
  pixels: [
    '.........ls.....',
    '.oo.....llsd....',
    'ooo....llsysd...',
    'oo..o.lssssdsd..',
    'oo.oo.ssdsssssd.',
    'oooo.bbbsbbbdsd.',
    '.ooR.bkbdbkbddd.',
    '..oR.ooooooooR..',
    '...ooooRRRoooR..',
    '.....RooooooRoo.',
    '....oo.o..o.o.o.',
    '....o..R..R.R.R.',
  ],
  sketch: [
    '        /\\_/\\   ',
    '(\\/)  _/ .   \\  ',
    ' \\/ o/o  _/ . \\ ',
    '  \\\\|_|_______/ ',
    '   `(_~______)  ',
    '    / /   \\ \\ \\ ',
  ],
};

export const CART_RIDER_ART: Art = {
  pixels: [
    '.......B..B.....',
    '......uuuuU.....',
    '...uuuuykuU.ss..',
    '...uuuuuuuU.....',
    '....bRbuuU..rr..',
    '..uu..rrrrrr..r.',
    'lluullllllllls..',
    '.sdsssdsssdsd...',
    '.ssssssssssdd.s.',
    '..sYYsssdYYd....',
    '..YNNY..YNNY.ss.',
    '...YY....YY.....',
  ],
  sketch: [
    '      _//       ',
    '   __/O =><  -- ',
    '  o`^^-, \\      ',
    ' \\"""""""""/ -- ',
    '  \\_______/  -  ',
    '===(o)=(o)===== ',
  ],
};

export const CRYSTAL_SPRITE_ART: Art = {
  pixels: [
    '.......c........',
    '.p....ccu....p..',
    '.pp..ccwuu..pP..',
    '.ppp.cwcuu.ppP..',
    '..pPckcckuuPP...',
    '...Pckcckuup....',
    '..ppucccuuUpp...',
    '.ppP.ucuuU.PpP..',
    '.P...ucuuU...P..',
    '......uuU.......',
    '..c....U....c...',
    '.cuU.......cuU..',
  ],
  sketch: [
    ' |\\   /\\   /| + ',
    ' \\ \\ /  \\ / /   ',
    '+ \\_<o  o>_/    ',
    '  /_/\\ -/\\_\\    ',
    '      \\/     +  ',
    '  /\\   .   /\\   ',
  ],
};

export const CAVE_MOLE_ART: Art = {
  pixels: [
    '................',
    '.......vvvv.....',
    '.....vvssvvvv...',
    '....vssvvvvvvd..',
    '...vvlkvvvvvvd..',
    'rffvvvvvvvvvvdd.',
    '.ffvvvvvvvvvvdd.',
    '....bdvvvvvvvdd.',
    '.bbffvvbbffvvdd.',
    '...fffvvvfffddN.',
    '.bbffNnbbffNnNN.',
    '..NnNnnnNnnnNnN.',
  ],
  sketch: [
    '                ',
    '      .-"""-.   ',
    "   _.' -     \\  ",
    '  @_         |  ',
    ' (((`" (((_  |. ',
    '.:%%:%%%:%%%:%: ',
  ],
};

export const SALAMANDER_ART: Art = {
  pixels: [
    '............r...',
    '...........ro...',
    '......r...royr..',
    '..r...or..oyyo..',
    '.....ryo.r.oyo..',
    '.rrr.oyo.yo.rR..',
    'rrykrryrryr.rR..',
    'rrrrrrrrrrrrrR..',
    'RRRrrryrrryrR...',
    '.ooooorRoorR....',
    '.....rR....rR...',
    '...rrR...rrR....',
  ],
  sketch: [
    '            ( ) ',
    '      (  (  (^) ',
    '  __  )\\ )\\  )) ',
    ' /o \\/__(__\\//  ',
    ' `--,  * * _/   ',
    '   <<_/"<<_/    ',
  ],
};

export const OGRE_FOREMAN_ART: Art = {
  pixels: [
    '......yyyy......',
    '.NN..yllyyY.....',
    'N..NYYYYYYYY....',
    'N..N.tkttkt.....',
    'N..N.btffttbtt..',
    '.N.Ntbkkkkbtttt.',
    '.N.nttnnnnnuttt.',
    'N..nttuffffuntt.',
    '..tttnuuuuuUntt.',
    '..ttnuuyuuyuUnn.',
    '...n..uuUUuU....',
    '.....NNNN.NNN...',
  ],
  sketch: [
    ' .-.   .-O-.    ',
    '(   ) =======   ',
    ' )  | (o\\ /o)   ',
    '(   |/(^---^)\\  ',
    ' ` (_) |o_o|(_) ',
    '      (__)(__)  ',
  ],
};

export const MAGMA_GOLEM_ART: Art = {
  pixels: [
    '......r.o.......',
    '.dd..royor..dd..',
    'dsdd.sdddd.dsdd.',
    'dddd.yydyy.dddd.',
    '.oo..ddddd..oo..',
    '.ryddRoooRddyr..',
    '..dddddddddddd..',
    '....ddoyodd.....',
    '....doyyyod.....',
    '.....royor......',
    '....sdd.sdd.....',
    '.roddddoddddor..',
  ],
  sketch: [
    ' _    ( )    _  ',
    '(%)  .~~~.  (%) ',
    ' \\ \\_|> <|_/ /  ',
    "  `-. \\%/ .-'   ",
    '    | /~\\ |     ',
    ' .~(__)~(__)~.  ',
  ],
};

export const CINDER_DRAGON_ART: Art = {
  pixels: [
    '.........bB..bB.',
    '.o......bB..bB..',
    '..r...sssssBB...',
    '.ss..sddddssd.o.',
    'sksssssyykssdor.',
    'sssssssssssddd..',
    '.b.b.bRRRsdddro.',
    'o.oyyoorRsdodd..',
    '.oyywyyoRdddodr.',
    'r.obobsssdoddd..',
    '..ssssdd.oydodd.',
    '........oyyoddd.',
  ],
  sketch: [
    '  (     _//_//  ',
    '  _)___/ \\   <  ',
    ' (o     (o)   > ',
    '  V^V^V^-.  % < ',
    '(*~(*~^_^/ % %> ',
    "  `-----'|=% %\\ ",
  ],
};

export const TUNNEL_WORM_ART: Art = {
  pixels: [
    '..tffft.........',
    '.tRbRbRtfft.....',
    'tRkwkwkRtfftn...',
    'fbkkkkkRnffnft..',
    'fRkkrkwbnfnfftn.',
    'tbwkkkkRntfftnn.',
    '.tRkwkRn.nnnnt..',
    '..tRbRn.tffftn..',
    '...nnn..nnnnn...',
    '.t.....tffftn.s.',
    'tfn.s.snnnnnsd..',
    'nndsdsdddsddsdd.',
  ],
  sketch: [
    '  .---.__       ',
    ' /\\/\\/\\\\ \\`.    ',
    '(>     <) ) \\   ',
    ' \\/\\/\\//_/--|   ',
    "  `---' |---| . ",
    ' /\\ .oO(|___|)o ',
  ],
};

export const HAMMER_GNOME_ART: Art = {
  pixels: [
    '.llls.......rr..',
    '.lssd......rrR..',
    '.lssdnn...rrrR..',
    '.lssd.nn.rrrrRR.',
    '.sddd..fftkfkf..',
    'y.....yulfftfl..',
    'ssss.ssuulwwwl..',
    'skwwdws.ulwwluU.',
    'swwdwws..ulluUf.',
    'swdwwws..NNyNN..',
    'swwdwks..UU.UU..',
    'sssdsss.nnn.nnN.',
  ],
  sketch: [
    ' .--.      /\\   ',
    ' |##|=.   /__\\  ',
    " '--'  \\ (o.o)  ",
    ' .-v-.  o-\\ /\\  ',
    ' |o/o|   ( V )  ',
    " '-\\-'   _/ \\_  ",
  ],
};
