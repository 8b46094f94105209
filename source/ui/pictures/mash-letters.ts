const WORD = [
  '##   ##   ###    ###### ##   ##',
  '### ###  ## ##  ##      ##   ##',
  '## # ## ####### ####### #######',
  '##   ## ##   ##      ## ##   ##',
  '##   ## ##   ## ######  ##   ##',
];

const TIMES = ['     ', '## ##', ' ### ', '## ##', '     '];

const THREE = ['###### ', '     ##', '  #####', '     ##', '###### '];
const FOUR = ['##  ## ', '##  ## ', '#######', '    ## ', '    ## '];

/** "MASH x3" or "MASH x4" in letters five rows tall, with `#` for ink. */
export function mashBanner(monsters: number): string[] {
  const digit = monsters > 3 ? FOUR : THREE;
  return WORD.map((row, index) => `${row}   ${TIMES[index]}  ${digit[index]}`);
}
