import { SKELETON_ART } from '../../../../art/foes.ts';
import { define } from '../table.ts';
import { between, type Monster } from './monster.ts';

export const GRAVEYARD_MONSTERS = {
  skeleton: define<Monster>((shatter = 6) => ({
    name: 'Skeleton',
    rank: 'fighter',
    haunts: ['graveyard'],
    health: 22,
    blows: [between(2, 9), between(4, 11)],
    rule: `Rises again once, unless overkilled by ${shatter} or more.`,
    brief: 'reassembles',
    spentNote: 'Already risen',
    tell: (amount): string => `Skeleton reassembles at the back with ${amount} health.`,
    onFall(bout, self): void {
      if (self.spent || -self.health >= shatter) return;
      const health = Math.ceil(self.maxHealth / 2);
      bout.foes.push({ ...self, health, poison: 0, spent: true });
      bout.tell(self, health);
    },
    art: SKELETON_ART,
  })),

  'bone-archer': define<Monster>((arrow = 1) => ({
    name: 'Bone Archer',
    rank: 'supporter',
    haunts: ['graveyard', 'castle'],
    health: 18,
    blows: [between(2, 9)],
    rule: `From the queue, shoots for ${arrow} unless you Defend.`,
    brief: 'shoots from behind',
    afterBlows(bout, self): void {
      if (bout.front !== self && bout.move !== 'defend') bout.hurt(arrow, self.id);
    },
    art: {
      pixels: [
        '....n...GGGG....',
        '...ns..GgggGG..r',
        '..n.s..BbbbbG.rn',
        '..n.s..krbkrG.n.',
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
    },
  })),

  ghoul: define<Monster>((health = 5) => ({
    name: 'Ghoul',
    rank: 'fighter',
    haunts: ['graveyard'],
    health: 22,
    blows: [between(5, 11), between(0, 7)],
    rule: `Eats each monster that falls, and gains ${health} health.`,
    brief: 'eats the fallen',
    tell: (amount): string => `Ghoul feeds on the fallen and gains ${amount} health.`,
    betweenRounds(bout, self, fallen): void {
      self.maxHealth += health * fallen;
      bout.mend(self, health * fallen, self);
    },
    art: {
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
    },
  })),

  wraith: define<Monster>(() => ({
    name: 'Wraith',
    rank: 'fighter',
    haunts: ['graveyard', 'castle'],
    health: 20,
    blows: [between(0, 4), between(3, 7)],
    rule: 'Its touch passes through any block.',
    brief: 'unblockable',
    ghostly: true,
    art: {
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
    },
  })),

  'bone-knight': define<Monster>(() => ({
    name: 'Bone Knight',
    rank: 'elite',
    haunts: ['graveyard'],
    health: 64,
    blows: [between(6, 12), between(0, 7), between(3, 11)],
    rule: 'Parries half the damage if you repeat a move.',
    brief: 'parries repeats',
    parry: (bout, damage): number => (bout.move === bout.previousMove ? Math.floor(damage / 2) : 0),
    art: {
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
    },
  })),
};
