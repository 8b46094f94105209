import { define } from '../table.ts';
import { between, type Monster } from './monster.ts';

export const CASTLE_MONSTERS = {
  'shield-guard': define<Monster>((armour = 10) => ({
    name: 'Shield Guard',
    rank: 'fighter',
    haunts: ['castle'],
    health: 28,
    blows: [between(0, 6), between(5, 12)],
    rule: `Has ${armour} armour, but drops its shield every other round.`,
    brief: 'shields',
    armour,
    betweenRounds(_bout, self): void {
      self.armour = self.turns % 2 === 0 ? armour : 0;
    },
    art: {
      pixels: [
        '........rrr...l.',
        '.......sllsR.lls',
        '......slllsd..n.',
        'ssssssskrkrd..n.',
        'slRRRRlsksdd..n.',
        'srryrRsddssss.n.',
        'sryyyRsRrRssdsn.',
        'srryrRsRrRRd.ss.',
        'srryrRsNyNN...n.',
        'srrrrRsRRRR...n.',
        'slRRRRlsd.sd..n.',
        '.sssssssd.ssd.n.',
      ],
      sketch: [
        '        _^_   /\\',
        ' .-----/=+=\\  ||',
        ' |o | o|___/_ | ',
        ' |--+--|  |_ =| ',
        ' |o | o|__|   | ',
        " '-._.-'|_\\   | ",
      ],
    },
  })),

  gargoyle: define<Monster>((rounds = 3) => ({
    name: 'Gargoyle',
    rank: 'fighter',
    haunts: ['castle'],
    health: 30,
    blows: [between(5, 12), between(0, 6)],
    rule: `Swoops to the front of the queue every ${rounds} rounds.`,
    brief: 'jumps the queue',
    tell: (): string => 'Gargoyle swoops to the front!',
    betweenRounds(bout, self): void {
      if (bout.round % rounds !== 0 || bout.front.id === self.id) return;
      bout.foes = [self, ...bout.foes.filter((foe) => foe !== self)];
      bout.tell(self, 0);
    },
    art: {
      pixels: [
        '.v...l....l...v.',
        'vvv..sllllsd.vvv',
        'vdvv.sddsdddvvdv',
        'vdvdvsyrsyrdvddv',
        'vdvdvllsssddvdvv',
        'v.vdvswkkwddv.v.',
        'v..vssddddssv..v',
        '...ssdlllsdss...',
        '..ls.lssssd.sd..',
        '..lslssddssdsd..',
        '..s.sls..lsd.d..',
        '..vvvvvvvvvvvv..',
      ],
      sketch: [
        ' /\\ (\\____/) /\\ ',
        '/  \\(o\\  /o)/  \\',
        '|/\\ \\\\v--v// /\\|',
        "'  \\//|  |\\\\/  '",
        '    (m|__|m)    ',
        '   [========]   ',
      ],
    },
  })),

  'iron-golem': define<Monster>((armour = 7, chip = 1) => ({
    name: 'Iron Golem',
    rank: 'elite',
    haunts: ['castle'],
    health: 48,
    blows: [between(0, 5), between(4, 9), between(10, 14)],
    rule: `Starts with ${armour} armour. Every hit chips off ${chip}.`,
    brief: 'armoured',
    armour,
    onHit(_bout, self): void {
      self.armour = Math.max(0, self.armour - chip);
    },
    art: {
      pixels: [
        '......llls......',
        '.....lssssd.....',
        '.lls.sokkod.lls.',
        'lsssdsdddddlsssd',
        'lsnsdlllllsdsnsd',
        '.dddlssoossdddd.',
        '.sd.lsoyyosd.sd.',
        'llsd.ssoosd.llsd',
        'lssd.dddddd.lssd',
        'dsdd.sd..sd.dsdd',
        '....lsd..lsd....',
        '...lssd..lssd...',
      ],
      sketch: [
        '      [o_o]     ',
        " .--.-'---'-.--.",
        ' |::|  (#)  |::|',
        '  || \\_____/ || ',
        ' [##] || || [##]',
        '     [_] [__]   ',
      ],
    },
  })),
};
