import type { Art } from '../../engine/view.ts';

export const BONE_ARCHER_ART: Art = {
  pixels: [
    '....n...GGGG....',
    '...ns..GgggGG..r',
    '..n.s..BbbbbG.rn',
    '..n.s.GkrbkrG.n.',
    '.n..s..bbkbBGNn.',
    'ltttttrBdbdBGN..',
    '.bBBBBBbGGGGGG..',
    '.n..s...bbbbGG..',
    '..n.s...dBdGGGG.',
    '..n.s...BbbB.GG.',
    '...ns...B..B....',
    '....n.BBb.BBb...',
  ],
  sketch: [
    '   /|    .---.  ',
    '  / |   ( O O )/',
    '<(--|-<< |"^"|//',
    '  \\ |`===)-|-(/ ',
    '   \\|    )_|_(  ',
    '        _/   \\_ ',
  ],
};

export const GHOUL_ART: Art = {
  pixels: [
    '................',
    '........t.t.....',
    '...eeee.eeet....',
    '..eeeeeBveeeBt..',
    '..ekrekrveeeeB..',
    '..eeeeeBvevevBB.',
    '..ewkwkBeevevBv.',
    '...errB.eeBPPPP.',
    '.eeeBr..eB.PPPP.',
    't.t....ee..eeP.P',
    't.t..eee....eB..',
    '....t.t.t.eeeB..',
  ],
  sketch: [
    '    .--. _^_^_  ',
    '   (@ @ `     \\ ',
    '   )v-v)_ )))  )',
    '  __^^/ / /-.  \\',
    ' /// __/ /   ) )',
    '    ///     /_/ ',
  ],
};

export const WRAITH_ART: Art = {
  pixels: [
    '..llllls.vvv....',
    '.lss...nvpvvv...',
    'ls.....vpkkkvv..',
    'l......vckckvv..',
    '.......vkkkkvv..',
    '.......nvkkvvvv.',
    '.......cpvvvvvv.',
    '.......nvpvpvvvv',
    '.......n.vpvpv.v',
    '.......n.vvvpvv.',
    '.......n..v.vvv.',
    '.........v...v.v',
  ],
  sketch: [
    ' .-==-. .-^-.   ',
    "/'    |/ o o \\  ",
    '      |\\  O  /  ',
    '      |=/    \\  ',
    '      | \\  )  ) ',
    '      |  \\/\\/\\/~',
  ],
};

export const BONE_KNIGHT_ART: Art = {
  pixels: [
    '.c...Y.......Y..',
    '.cu..YYvvvvvYY..',
    '.cu...vvsvvvv...',
    '.cu...bkcbkcB...',
    '.cu...bbbkbbBR..',
    '.cu..s.bdbdBRRs.',
    '.cu.vvvvBBBvvvvR',
    'YYYY.vbbbbbbvvRR',
    '.bBvv.vdBBdvRBRR',
    '.N....vvyvvvRRRR',
    '......sv.RsvRR.R',
    '.....vvv..vvv..R',
  ],
  sketch: [
    ' /\\  (\\_____/)  ',
    ' ||   ( O O )   ',
    ' || <\\_|"^"|_/> ',
    '<==>==|-)|(-|\\ \\',
    ' ()   |_____|\\_\\',
    '      _/   \\_   ',
  ],
};
