export const abilities = { colours: 0, unicode: true, touch: true };
/** The cells that Chromium gives each phone. Two rows or four columns are at least 24 px on all of them. */
export const PHONES = {
  '390x664': { columns: 43, rows: 36, abilities },
  '360x640': { columns: 42, rows: 39, abilities },
  '375x553': { columns: 47, rows: 36, abilities },
  '844x340': { columns: 107, rows: 22, abilities },
};
