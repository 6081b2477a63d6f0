/** A spreadsheet runs a cell that starts like this, also after spaces and in full-width forms. */
const FORMULA = /^[\s']*[=+\-@＝＋－＠]|^[\t\r\n]/;

function toCell(value: string | number): string {
  const text = typeof value === 'string' && FORMULA.test(value) ? `'${value}` : String(value);
  // Semicolons and tabs are quoted too, because Excel splits on them in some countries.
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** CSV that Excel opens as UTF-8, and in which no cell becomes a formula. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(toCell).join(',')}\r\n`).join('')}`;
}
