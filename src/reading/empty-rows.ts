import { type Cell, type Table, isBlank, isNonZero } from "./cells";

/**
 * The indexes of the rows that hold something. Where blanks may arrive as 0, a row of nothing but 0 is empty
 * too, provided that the table has two or more columns and some column is never 0 in the other rows.
 */
export function filledRowIndexes({ rows, blanksMayBeZero }: Table): number[] {
  const indexesWhere = (isFilled: (cell: Cell) => boolean): number[] => {
    const indexes: number[] = [];
    for (let i = 0; i < rows.length; i++) if (rows[i].some(isFilled)) indexes.push(i);
    return indexes;
  };
  if (blanksMayBeZero && rows[0]?.length > 1) {
    const nonZero = indexesWhere(isNonZero);
    if (nonZero.length === rows.length) return nonZero;
    // Titles and notes leave most columns empty, so they say nothing about which columns can be 0.
    const body = nonZero.filter((i) => rows[i].some((cell) => typeof cell === "number" && cell !== 0));
    const columnsInUse = rows[0].filter((_, column) => body.some((i) => isNonZero(rows[i][column]))).length;
    const someNeverZero = rows[0].some((_, column) => body.every((i) => isNonZero(rows[i][column])));
    if (someNeverZero && (columnsInUse > 1 || body.length === 0)) return nonZero;
  }
  return indexesWhere((cell) => !isBlank(cell));
}
