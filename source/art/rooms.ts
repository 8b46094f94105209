// The map's icons: 6 rows of 8 palette letters, with `.` for a transparent pixel.

export const FIGHT_ICON: readonly string[] = [
  '......ls',
  '.....lls',
  '.Y..lls.',
  '..Ylls..',
  '..nYs...',
  'nn..Y...',
];

export const ELITE_ICON: readonly string[] = [
  'p.BBBB.p',
  'pBbbbbBp',
  'BkkbbkkB',
  'BkrbbrkB',
  '.BbbbbB.',
  '.B.BB.B.',
];

export const HOARD_ICON: readonly string[] = [
  '.tttttt.',
  'nnnnnnnn',
  'YYYyyYYY',
  'NnnkynnN',
  'NnnnnnnN',
  'YNNNNNNY',
];

export const EVENT_ICON: readonly string[] = [
  '..uuuu..',
  '.uu..uu.',
  '....uuU.',
  '...uU...',
  '........',
  '...uu...',
];

export const CAMP_ICON: readonly string[] = [
  '....r...',
  '..rro...',
  '..royr..',
  '.royyor.',
  '.royyor.',
  'nnNNNNnn',
];

export const SHOP_ICON: readonly string[] = [
  '..gGGg..',
  '...YY...',
  '.gggggG.',
  'gggyyggG',
  'gggyYggG',
  '.GGGGGG.',
];

export const BOSS_ICON: readonly string[] = [
  'Y..YY..Y',
  'Y..yy..Y',
  'Yy.yy.yY',
  'YyyyyyyY',
  'YyyrryyY',
  'YYYYYYYY',
];
