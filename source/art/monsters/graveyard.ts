import type { Art } from '../../engine/view.ts';

export const BONE_ARCHER_ART: Art = {
  pixels: [
    '...n...GGGG.....',
    '..ns..GgggGG..r.',
    '.n.s..BbbbbG.rn.',
    '.n.s.GkrbkrG.n..',
    'n..s..bbkbBGNn..',
    'lttttrBdbdBGN...',
    'bBBBBBbGGGGGG...',
    'n..s...bbbbGG...',
    '.n.s...dBdGGGG..',
    '.n.s...BbbB.GG..',
    '..ns...B..B.....',
    '...n.BBb.BBb....',
  ],
  sketch: [
    '   /|   .---.   ',
    '  / |  ( O O )/ ',
    '<(--|<< |"^"|// ',
    '  \\ |`==)-|-(/  ',
    '   \\|   )_|_(   ',
    '       _/   \\_  ',
  ],
};

export const GHOUL_ART: Art = {
  pixels: [
    '................',
    '........t.t.....',
    '...eeee.eeet....',
    '..eeeeeBveeBt...',
    '..ekrekrveeeB...',
    '..eeeeeBvevevB..',
    '..ewkwkBeevevB..',
    '...errB.eeBPPP..',
    '.eeeBr..eB.PPP..',
    't.t....ee..eePP.',
    't.t..eee....eB..',
    '....t.t.t.eeeB..',
  ],
  sketch: [
    '   .--. _^_^_   ',
    '  (@ @ `     \\  ',
    '  )v-v)_ )))  ) ',
    ' __^^/ / /-.  \\ ',
    '/// __/ /   ) ) ',
    '   ///     /_/  ',
  ],
};

export const WRAITH_ART: Art = {
  pixels: [
    '..lllls.vvv.....',
    '.lss..nvpvvv....',
    'ls....vpkkkvv...',
    'l.....vckckvv...',
    '......vkkkkvv...',
    '......nvkkvvvv..',
    '......cpvvvvvv..',
    '......nvpvpvvvv.',
    '......n.vpvpv.v.',
    '......n.vvvpvv..',
    '......n..v.vvv..',
    '........v...v.v.',
  ],
  sketch: [
    ' .-=-. .-^-.    ',
    "/'   |/ o o \\   ",
    '     |\\  O  /   ',
    '     |=/    \\   ',
    '     | \\  )  )  ',
    '     |  \\/\\/\\/~ ',
  ],
};

export const BONE_KNIGHT_ART: Art = {
  pixels: [
    '.c..Y.......Y...',
    '.cu.YYvvvvvYY...',
    '.cu..vvsvvvv....',
    '.cu..bkcbkcB....',
    '.cu..bbbkbbBR...',
    '.cu.s.bdbdBRRs..',
    '.cuvvvvBBBvvvvR.',
    'YYYYvbbbbbbvvRR.',
    '.bBv.vdBBdvRBRR.',
    '.N...vvyvvvRRRR.',
    '.....sv.RsvRR.R.',
    '....vvv..vvv..R.',
  ],
  sketch: [
    ' /\\ (\\_____/)   ',
    ' ||  ( O O )    ',
    ' ||<\\_|"^"|_/>  ',
    '<==>=|-)|(-|\\ \\ ',
    ' ()  |_____|\\_\\ ',
    '     _/   \\_    ',
  ],
};

export const ZOMBIE_ART: Art = {
  pixels: [
    '......NNff......',
    '.....egegfN.....',
    '.....bkebgG.....',
    '.....eeeegG.....',
    '.ee..ekkgG......',
    'e.eeeUUggUU.....',
    '......uuuuUU....',
    '.eeeeeuuuRuU....',
    'e.e....ubRU.U...',
    '.......NNnNN....',
    '......nN..Ne....',
    '....dddN...gdd..',
  ],
  sketch: [
    '        .-%.    ',
    '       (o x )   ',
    ' ,,_____\\#_/    ',
    ' ,,=====/   \\   ',
    " ''     |/\\/|   ",
    '       _/  \\\\_  ',
  ],
};

export const GRAVE_BAT_ART: Art = {
  pixels: [
    'v.............v.',
    'vv..n...n....vv.',
    'vPv.nn.nN...vPv.',
    'vPPvnnnnNN.vPPv.',
    'vPpvykNykNvPpPv.',
    'vPpPnnnnnNPPpPv.',
    'vpPpPbRbNPPpPpv.',
    'vpPpPbnbNNPpPpv.',
    'v.P.PnttnNP.P.v.',
    'v....nttnN....v.',
    '......nnN.......',
    '.....N...N......',
  ],
  sketch: [
    ' /\\  /\\_/\\  /\\  ',
    '/  \\( o.o )/  \\ ',
    '| /\\ \\v-v/ /\\ | ',
    '|/  \\(   )/  \\| ',
    "'     \\_/     ' ",
    '      " "       ',
  ],
};

export const GRAVEDIGGER_ART: Art = {
  pixels: [
    '......ddd...nnn.',
    '......ddd....n..',
    '......RRR....n..',
    '....ddddddd..n..',
    '.....fkftsN..n..',
    '.ddffffftNNNNf..',
    '.d.NNssssnnNNn..',
    'ddd..nssnnN..n..',
    'yoy..nnYnnN.lls.',
    'ywy..nnnnNN.lls.',
    'ddd..nN.nNN.lss.',
    '....ddd.ddd..s..',
  ],
  sketch: [
    '     _|=|_   T  ',
    '     (o.- )  |  ',
    ' .-o-/\\w/ \\--o  ',
    '/_\\  | :  |  |  ',
    '|*|  |_:__| [ ] ',
    "'-'  _/ \\_  \\_/ ",
  ],
};

export const BANSHEE_ART: Art = {
  pixels: [
    '.....llllsl..l..',
    'c...lccclllll...',
    '.c.lkkckklsllll.',
    'c..lkrckrlls....',
    '...lccccclslll..',
    '.c.lckkkcllss.l.',
    'c..cckkkccls....',
    '..c.acccaac.....',
    '..cccaaccca.....',
    '.....ccaccaa....',
    '......ccacaaa.a.',
    '.......c.ca.aa..',
  ],
  sketch: [
    '     .--.~~~-~  ',
    ' (  (O  O)~~-~~ ',
    '( (  \\()/)~-~   ',
    ' ( \\_/  \\_/     ',
    '     \\   \\_     ',
    '      \\/\\/\\_~~  ',
  ],
};

export const NECROMANCER_ART: Art = {
  pixels: [
    '.e.e..B.....B...',
    'ebbbe.BBdddBB...',
    'bkbkb..dGGGd....',
    '.bbb..dkkkkdd...',
    '.B.B..dekekdd...',
    '..N...dkkkkddB..',
    '..NeddGdbbdGddB.',
    '..N.dddGGGGddd..',
    '..N..ddeddGddd..',
    'b.N.b.dGddGddd..',
    'bbN.bddGddGdddd.',
    'GbGebGdGddGdddd.',
  ],
  sketch: [
    ' .-.  (\\ ^ /)   ',
    '(o.o)  /___\\    ',
    ' |"|  ( * * )   ',
    '  |o--/\\_-_/\\   ',
    '  |\\|/| )+( |   ',
    '__|_|/_/___\\_\\  ',
  ],
};

export const KNUCKLEBONES_ART: Art = {
  pixels: [
    '..........bB.bB.',
    '.........bbBbB..',
    '......BbbbbbB...',
    '....BbbdbdbdB...',
    '..bbbddbdbbdBb..',
    '.bbB.bbB.bB.bbB.',
    'bB..bB..bB.bB.s.',
    'ss..ss..yY.ss.b.',
    'bB..bB..bB.bB.B.',
    'ss..ss..ss.ss...',
    'bB..bB..bB.bB...',
    'B...B...B..B....',
  ],
  sketch: [
    '           / // ',
    '      _.--(oo)  ',
    "   .o'/ / /\\ `o ",
    "  / o' o  o   ) ",
    ' o  |  |  |     ',
    " |  '  '  '     ",
  ],
};
