import { WIZARD_ART } from '../../../../art/foes.ts';
import { define } from '../table.ts';
import { between, type Monster } from './monster.ts';

/** The three phases queue up like any other monsters, but always keep their order. */
export const WIZARD_PHASES = {
  wizard: define<Monster>(() => ({
    name: 'The Evil Wizard',
    rank: 'boss',
    phase: 0,
    haunts: ['castle'],
    health: 44,
    blows: [between(5, 13), between(5, 12), between(18, 22)],
    rule: 'Every third blow is a Fire Blast.',
    brief: 'casts Fire Blast',
    art: WIZARD_ART,
  })),

  'wizard-unbound': define<Monster>((backfire = 3) => ({
    name: 'Wizard Unbound',
    rank: 'boss',
    phase: 1,
    haunts: ['castle'],
    health: 47,
    blows: [between(10, 17), between(5, 13)],
    rule: `A wrong rune backfires on you for ${backfire} damage.`,
    brief: 'punishes guesses',
    afterBlows(bout, self): void {
      if (bout.front === self && bout.move === 'guess') bout.hurt(backfire, self.id);
    },
    art: {
      pixels: [
        '.r......pPP...r.',
        'ro.....ppP....or',
        'oyo...yyyY...oyo',
        'oyo.pppppPPP.oyo',
        '.f...fkyfkyP..f.',
        '.pp..lfftlls.PP.',
        '.pppplkkklsPPPP.',
        '..pPppllsPPPPP..',
        'r..P.pplpPP.P..r',
        'or.ropppPPPor.ro',
        '.oroyopoPoPyoro.',
        '..rooyoyyoyoor..',
      ],
      sketch: [
        '( )  ) /\\ (  ( )',
        '(^) (_/*_\\_) (^)',
        ' \\\\  (O\\/O)  // ',
        '( \\\\_/\\\\//\\_// )',
        ' ) ( / \\/ \\ ) ( ',
        '(_(_/\\/\\/\\/\\_)_)',
      ],
    },
  })),

  'wizard-undying': define<Monster>((might = 1) => ({
    name: 'Wizard Undying',
    rank: 'boss',
    phase: 2,
    haunts: ['castle'],
    health: 52,
    blows: [between(6, 18)],
    rule: `Each blow he strikes makes the next ${might} stronger.`,
    brief: 'gathers power',
    tell: (amount): string => `Wizard Undying gathers power: blows +${amount}.`,
    onBlow(bout, self): void {
      self.might += might;
      bout.tell(self, might);
    },
    art: {
      pixels: [
        'e...y..yy..y...e',
        'ge..yy.yy.yY..eg',
        'eg..YYYrrYYY..ge',
        'B.BPbbbbbbbBPB.B',
        'BbBPbkkbbkkBPBbB',
        '.B.PbkrbbrkBP.B.',
        '.BpPBbbkkbbBPpB.',
        '.pppPbbbbbBPppp.',
        '.pPpPbkbbkBPpPp.',
        '.P.pPPkrrkPPp.P.',
        '..ppPPbBBbPPpp..',
        '.pP.pP.PP.Pp.Pp.',
      ],
      sketch: [
        '(  \\^/\\^^/\\^/  )',
        ')\\ /_      _\\ /(',
        '\\|/((@)  (@))\\|/',
        ' \\\\_\\  /\\  /_// ',
        '  \\  |V""V|  /  ',
        '  /\\/\\^^^^/\\/\\  ',
      ],
    },
  })),
};
