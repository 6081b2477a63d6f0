/** A child's cell, and the group that her place on the page gives her. */
export type Placed = { cells: string[]; group?: string };

const USUAL_GROUP =
  /^(red|blue|green|yellow|orange|purple|pink|gold|silver|bronze|core|stretch|support|extension|challenge|top|middle|bottom|higher|lower)s?$/i;
const CALLED_A_GROUP = /^((group|set|table|tier) \S+|.+ (group|set|table|tier))$/i;
const TITLE_OR_TOTAL =
  /^(year|yr|y|grade|class|room|ks|p) ?\d|^class\b|\b(class|register|class list)$|^reception\b|^totals?\b|^(teacher|date|boys|girls) ?:|^\d+ (children|pupils|students)\b/i;

const withoutColon = (cell: string): string => cell.replace(/ ?:$/, '');

export function isGroupName(cell: string): boolean {
  return USUAL_GROUP.test(withoutColon(cell)) || CALLED_A_GROUP.test(withoutColon(cell));
}

/** "Red group:" is the group Red, but "Group 1" needs both its words. */
const groupIn = (heading: string): string => withoutColon(heading).replace(/ group$/i, '');

/** A title or a total, such as "Year 2 Oak Class" or "Total 4". */
export function isAboutTheClass(row: readonly string[]): boolean {
  const [first = '', ...rest] = row.filter(Boolean);
  return TITLE_OR_TOTAL.test(first) && !isGroupName(first) && rest.every((cell) => /^\d+$/.test(cell));
}

/** The children of a sheet that has a column for each group, or undefined if it is not one. */
export function fromGroupColumns([heading = [], ...body]: readonly string[][]): Placed[] | undefined {
  const titles = heading.filter(Boolean);
  const cells = body.flat().filter(Boolean);
  // Foxes and Owls are known for groups by the whole names beneath them.
  const isOverWholeNames =
    body.length > 1 &&
    titles.every((title) => !title.includes(' ')) &&
    cells.every((cell) => cell.includes(' '));
  if (titles.length < 2 || cells.length === 0 || !(titles.every(isGroupName) || isOverWholeNames))
    return undefined;
  return heading.flatMap((title, at) =>
    title ? body.map((row) => ({ cells: [row[at] ?? ''], group: groupIn(title) })) : [],
  );
}

/** Takes out lines such as "Red group", and gives that group to the children below. */
export function underGroupLines(rows: readonly string[][]): Placed[] {
  const loneCell = (row: readonly string[]): string =>
    (row.filter(Boolean).length === 1 && row.find(Boolean)) || '';
  // One bare colour may be a child's name.
  const hasSeveral = rows.filter((row) => isGroupName(loneCell(row))).length > 1;
  let group: string | undefined;
  return rows.flatMap((cells) => {
    const cell = loneCell(cells);
    if (!cell.endsWith(':') && !CALLED_A_GROUP.test(cell) && !(hasSeveral && isGroupName(cell)))
      return [{ cells, group }];
    group = groupIn(cell);
    return [];
  });
}
