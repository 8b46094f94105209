import { GOBLIN_ART } from '../../../../art/foes.ts';
import { define } from '../table.ts';
import { between, type Monster } from './monster.ts';

export const FOREST_MONSTERS = {
  goblin: define<Monster>((rage = 4) => ({
    name: 'Goblin',
    rank: 'fighter',
    haunts: ['forest'],
    health: 30,
    blows: [between(2, 10), between(0, 9)],
    rule: `Rages at half health: its blows grow by ${rage}.`,
    brief: 'rages when hurt',
    spentNote: 'Raging',
    tell: (amount): string => `Goblin flies into a rage: blows +${amount}.`,
    betweenRounds(bout, self): void {
      if (self.spent || self.health * 2 > self.maxHealth) return;
      self.spent = true;
      self.might += rage;
      bout.tell(self, rage);
    },
    art: GOBLIN_ART,
  })),

  'goblin-brute': define<Monster>(() => ({
    name: 'Goblin Brute',
    rank: 'fighter',
    haunts: ['forest', 'castle'],
    health: 42,
    blows: [between(0, 2), between(14, 17)],
    rule: 'Winds up for one round, then smashes the next.',
    brief: 'winds up',
    art: {
      pixels: [
        '..........nnnn..',
        '.....NNnnnnnnns.',
        '...gg.....NNNN..',
        '...gg..eeee..s..',
        '..Ggg.egggggG..g',
        '..GggggyrgyrGggG',
        '...GggggggggGG..',
        '....GgbkkkbgGss.',
        '.....nGGGGGGngg.',
        '.....gngggggGgg.',
        '.....NNnYnNNN...',
        '....ggg....ggg..',
      ],
      sketch: [
        '      __..--(##)',
        "    o'  ___ `--'",
        '   (( <(>.<)>   ',
        '    \\\\_(^-^)_   ',
        '      (_\\_\\_)\\  ',
        '      _/   \\_   ',
      ],
    },
  })),

  'goblin-shaman': define<Monster>((health = 3) => ({
    name: 'Goblin Shaman',
    rank: 'supporter',
    haunts: ['forest', 'castle'],
    health: 22,
    blows: [between(2, 11)],
    rule: `From the queue, heals the one in front by ${health} a round.`,
    brief: 'heals the front',
    tell: (amount): string => `Goblin Shaman chants, and the one in front heals ${amount}.`,
    betweenRounds(bout, self): void {
      if (bout.front !== self) bout.mend(bout.front, health, self);
    },
    art: {
      pixels: [
        '..c.....r.y.u...',
        '.cwc....ryyuu...',
        '..c..g..YYYY...g',
        '.n.n.ggegggggggG',
        '..n...gckgckgGG.',
        '..n..gggggggGG..',
        '..n...ggkkggG...',
        '..n....pbpbp....',
        '..ggppppbppPP...',
        '..n..p.pppPPg...',
        '..n...ppppPPP...',
        '..n...gg...gg...',
      ],
      sketch: [
        '\\ + /   \\\\|//   ',
        ' (*)  <\\/"""\\/> ',
        '  |    ( o o )  ',
        '  |     \\_-_/   ',
        '  |o---/ v v \\  ',
        '  |   /_/\\_/\\_\\ ',
      ],
    },
  })),

  'goblin-drummer': define<Monster>((might = 1) => ({
    name: 'Goblin Drummer',
    rank: 'supporter',
    haunts: ['forest', 'castle'],
    health: 24,
    blows: [between(2, 11)],
    rule: `From the queue, adds ${might} a round to the front's blows.`,
    brief: 'drums up the front',
    tell: (amount): string => `Goblin Drummer drums up the one in front: blows +${amount}.`,
    betweenRounds(bout, self): void {
      if (bout.front === self) return;
      bout.front.might += might;
      bout.tell(self, might);
    },
    art: {
      pixels: [
        '.tt..........tt.',
        '.tt...rrrr...tt.',
        '..n.grrrrrRg.n..',
        '..n.GgykgykG.n..',
        '..gg.ggggggGgg..',
        '...gg.gkkkGgg...',
        '....BbbbbbbB....',
        '...YBbbbbbbBY...',
        '...rYYYYYYYYR...',
        '...ryrryyrryR...',
        '...rryyrryyRR...',
        '..ggYYYYYYYYgg..',
      ],
      sketch: [
        'O     ___     O ',
        ' \\ <\\(o o)/> /  ',
        '  \\___\\_O_/___/ ',
        '   (_______)    ',
        '   |\\/\\/\\/\\|    ',
        '   (_______)    ',
      ],
    },
  })),

  'goblin-thief': define<Monster>(() => ({
    name: 'Goblin Thief',
    rank: 'fighter',
    haunts: ['forest'],
    health: 28,
    blows: [between(3, 10)],
    rule: 'A wound: it takes a potion to the back, and later flees.',
    brief: 'steals potions',
    tell: (): string => 'Goblin Thief gets away with your potion!',
    onBlow(bout, self, wound): void {
      if (self.loot) self.spent = true;
      else if (wound > 0) bout.steal(self);
    },
    onFall(bout, self): void {
      if (self.loot) bout.gainPotion(self.loot);
    },
    betweenRounds(bout, self): void {
      if (!self.spent) return;
      bout.foes = bout.foes.filter((foe) => foe !== self);
      bout.tell(self, 0);
    },
    art: {
      pixels: [
        '..........t.tn..',
        '...........yY...',
        'g...vvv...tttn..',
        'gggvvvvvggttttn.',
        '.GdwkdwkGtftyttn',
        '.gggggggGntyyYtn',
        '...gkwgGnnttYtnn',
        'l...GGvvg.nttnn.',
        '.lg.vvvvv..nnn..',
        '..ggvvvvv.......',
        '....g...gg....y.',
        '..ggg....gg.y...',
      ],
      sketch: [
        '    ___   _\\/_  ',
        ' <\\/___\\/>/   \\ ',
        '  (=o=o=)(  $  )',
        '   \\_~_/_/\\___/ ',
        ' -+--(__)    o  ',
        '    _/  \\__  o  ',
      ],
    },
  })),

  wolf: define<Monster>(() => ({
    name: 'Wolf',
    rank: 'fighter',
    haunts: ['forest'],
    health: 26,
    blows: [between(0, 5), between(2, 7)],
    rule: 'Bites twice. Only the first can be blocked or dodged.',
    brief: 'bites twice',
    strikesTwice: true,
    art: {
      pixels: [
        '................',
        '...s..s.........',
        '...sssd........l',
        '..lssssd......ls',
        '.lsyksssdd....sd',
        'dlllsssssddddssd',
        '.brbsslsssssssd.',
        '..RRlllssssssd..',
        '.lll.llsssdssd..',
        '.....lsdd..dssd.',
        '.....ls.d..d.sd.',
        '....lls.d.dd.ls.',
      ],
      sketch: [
        '   /\\/\\         ',
        ' _/o   \\____  /)',
        'o__    /    \\// ',
        '  ^^\\        /  ',
        '     | /--\\ (   ',
        '    _|/   _\\_\\  ',
      ],
    },
  })),

  spider: define<Monster>((venom = 2) => ({
    name: 'Spider',
    rank: 'fighter',
    haunts: ['forest', 'graveyard'],
    health: 26,
    blows: [between(3, 9), between(0, 8)],
    rule: `A bite that wounds you adds ${venom} venom.`,
    brief: 'venomous',
    tell: (amount): string => `Spider's fangs leave ${amount} venom in the wound.`,
    onBlow(bout, self, wound): void {
      if (wound === 0) return;
      bout.venom += venom;
      bout.tell(self, venom);
    },
    art: {
      pixels: [
        '......PPPP......',
        '..ss.PprrpP.ss..',
        '.s..sPpprPPs..s.',
        's...sPprrPPs...s',
        's.ss.PPPPPP.ss.s',
        '.s..spppppps..s.',
        's...pykppkyp...s',
        's.sspppppppPss.s',
        '.s...PrPPrP...s.',
        '.s.ss.b..b.ss.s.',
        '.s.s..B..B..s.s.',
        '.s.s........s.s.',
      ],
      sketch: [
        '     .----.     ',
        ' /\\ (  ><  ) /\\ ',
        '/ /\\_\\____/_/\\ \\',
        ' / /-(o""o)-\\ \\ ',
        '| / / \\vv/ \\ \\ |',
        '  | |      | |  ',
      ],
    },
  })),

  troll: define<Monster>((health = 6) => ({
    name: 'Troll',
    rank: 'elite',
    haunts: ['forest'],
    health: 62,
    blows: [between(3, 9), between(10, 15), between(0, 7)],
    rule: `Regrows ${health} health whenever you Defend against it.`,
    brief: 'regrows',
    tell: (amount): string => `Troll regrows ${amount} health while you shelter.`,
    betweenRounds(bout, self, fallen): void {
      if (bout.front === self && fallen === 0 && bout.move === 'defend') bout.mend(self, health, self);
    },
    art: {
      pixels: [
        '.....r.or.o.....',
        '....rroooaaU....',
        '..a.aaaaaUaaaU..',
        '..aaykaykUaaaaU.',
        'cccaaaaaaUcaaaaU',
        'ccaabaaabUaaaUaU',
        '.a.UbkkkbUcaaUaU',
        '...aUUUUUccaUUaU',
        '.ssaa.acccaaU.aU',
        'slssa.NnnnnNN.aa',
        'lssd..aaN.NaU.BB',
        'sddd.aaaU.aaaU..',
      ],
      sketch: [
        '     _\\\\|//_    ',
        '   <( o\\ /o )>. ',
        '   /(^(___)^)  \\',
        '  / /\\_____/|\\ |',
        ' (##) |=====|(_)',
        ' (##)(__) (__)  ',
      ],
    },
  })),
};
