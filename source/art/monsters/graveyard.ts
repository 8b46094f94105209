import type { Art } from '../../engine/view.ts';
import { picture } from '../picture.ts';

export const BONE_ARCHER_ART: Art = picture`
  ...n...GGGG.....       /|   .---.
  ..ns..GgggGG..r.      / |  ( O O )/
  .n.s..BbbbbG.rn.    <(--|<< |"^"|//
  .n.s.GkrbkrG.n..      \ |6==)-|-(/
  n..s..bbkbBGNn..       \|   )_|_(
  lttttrBdbdBGN...           _/   \_
  bBBBBBbGGGGGG...
  n..s...bbbbGG...
  .n.s...dBdGGGG..
  .n.s...BbbB.GG..
  ..ns...B..B.....
  ...n.BBb.BBb....
`;

export const GHOUL_ART: Art = picture`
  ................       .--. _^_^_
  ........t.t.....      (@ @ 6     \
  ...eeee.eeet....      )v-v)_ )))  )
  ..eeeeeBveeBt...     __^^/ / /-.  \
  ..ekrekrveeeB...    /// __/ /   ) )
  ..eeeeeBvevevB..       ///     /_/
  ..ewkwkBeevevB..
  ...errB.eeBPPP..
  .eeeBr..eB.PPP..
  t.t....ee..eePP.
  t.t..eee....eB..
  ....t.t.t.eeeB..
`;

export const WRAITH_ART: Art = picture`
  ..lllls.vvv.....     .-=-. .-^-.
  .lss..nvpvvv....    /'   |/ o o \
  ls....vpkkkvv...         |\  O  /
  l.....vckckvv...         |=/    \
  ......vkkkkvv...         | \  )  )
  ......nvkkvvvv..         |  \/\/\/~
  ......cpvvvvvv..
  ......nvpvpvvvv.
  ......n.vpvpv.v.
  ......n.vvvpvv..
  ......n..v.vvv..
  ........v...v.v.
`;

export const BONE_KNIGHT_ART: Art = picture`
  .c..Y.......Y...     /\ (\_____/)
  .cu.YYvvvvvYY...     ||  ( O O )
  .cu..vvsvvvv....     ||<\_|"^"|_/>
  .cu..bkcbkcB....    <==>=|-)|(-|\ \
  .cu..bbbkbbBR...     ()  |_____|\_\
  .cu.s.bdbdBRRs..         _/   \_
  .cuvvvvBBBvvvvR.
  YYYYvbbbbbbvvRR.
  .bBv.vdBBdvRBRR.
  .N...vvyvvvRRRR.
  .....sv.RsvRR.R.
  ....vvv..vvv..R.
`;

export const ZOMBIE_ART: Art = picture`
  ......NNff......            .-%.
  .....egegfN.....           (o x )
  .....bkebgG.....     ,,_____\#_/
  .....eeeegG.....     ,,=====/   \
  .ee..ekkgG......     ''     |/\/|
  e.eeeUUggUU.....           _/  \\_
  ......uuuuUU....
  .eeeeeuuuRuU....
  e.e....ubRU.U...
  .......NNnNN....
  ......nN..Ne....
  ....dddN...gdd..
`;

export const GRAVE_BAT_ART: Art = picture`
  v.............v.     /\  /\_/\  /\
  vv..n...n....vv.    /  \( o.o )/  \
  vPv.nn.nN...vPv.    | /\ \v-v/ /\ |
  vPPvnnnnNN.vPPv.    |/  \(   )/  \|
  vPpvykNykNvPpPv.    '     \_/     '
  vPpPnnnnnNPPpPv.          " "
  vpPpPbRbNPPpPpv.
  vpPpPbnbNNPpPpv.
  v.P.PnttnNP.P.v.
  v....nttnN....v.
  ......nnN.......
  .....N...N......
`;

export const GRAVEDIGGER_ART: Art = picture`
  ......ddd...nnn.         _|=|_   T
  ......ddd....n..         (o.- )  |
  ......RRR....n..     .-o-/\w/ \--o
  ....ddddddd..n..    /_\  | :  |  |
  .....fkftsN..n..    |*|  |_:__| [ ]
  .ddffffftNNNNf..    '-'  _/ \_  \_/
  .d.NNssssnnNNn..
  ddd..nssnnN..n..
  yoy..nnYnnN.lls.
  ywy..nnnnNN.lls.
  ddd..nN.nNN.lss.
  ....ddd.ddd..s..
`;

export const BANSHEE_ART: Art = picture`
  .....llllsl..l..         .--.~~~-~
  c...lccclllll...     (  (O  O)~~-~~
  .c.lkkckklsllll.    ( (  \()/)~-~
  c..lkrckrlls....     ( \_/  \_/
  ...lccccclslll..         \   \_
  .c.lckkkcllss.l.          \/\/\_~~
  c..cckkkccls....
  ..c.acccaac.....
  ..cccaaccca.....
  .....ccaccaa....
  ......ccacaaa.a.
  .......c.ca.aa..
`;

export const NECROMANCER_ART: Art = picture`
  .e.e..B.....B...     .-.  (\ ^ /)
  ebbbe.BBdddBB...    (o.o)  /___\
  bkbkb..dGGGd....     |"|  ( * * )
  .bbb..dkkkkdd...      |o--/\_-_/\
  .B.B..dekekdd...      |\|/| )+( |
  ..N...dkkkkddB..    __|_|/_/___\_\
  ..NeddGdbbdGddB.
  ..N.dddGGGGddd..
  ..N..ddeddGddd..
  b.N.b.dGddGddd..
  bbN.bddGddGdddd.
  GbGebGdGddGdddd.
`;

export const KNUCKLEBONES_ART: Art = picture`
  ..........bB.bB.               / //
  .........bbBbB..          _.--(oo)
  ......BbbbbbB...       .o'/ / /\ 6o
  ....BbbdbdbdB...      / o' o  o   )
  ..bbbddbdbbdBb..     o  |  |  |
  .bbB.bbB.bB.bbB.     |  '  '  '
  bB..bB..bB.bB.s.
  ss..ss..yY.ss.b.
  bB..bB..bB.bB.B.
  ss..ss..ss.ss...
  bB..bB..bB.bB...
  B...B...B..B....
`;
