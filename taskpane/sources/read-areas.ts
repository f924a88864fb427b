import { checkLimit } from "../../src/limits";
import { type Grid, hiddenRowsIn } from "../../src/reading/cells";
import { describeAddress } from "../../src/references";
import { refuse } from "../../src/refusal";
import type { Address, Area } from "../../src/sheet-content";
import type { RangeContent, ReadOptions, Workbook } from "../workbook/workbook";

/** Cells as the user sees them. A hidden row keeps its place but has no cells, so positions in messages stay true. */
export interface SourceCells {
  areas: Address[];
  rows: Grid;
  hiddenRows: number;
}

export function cellCount(areas: Area[]): number {
  return areas.reduce((cells, area) => cells + area.rowCount * area.columnCount, 0);
}

export function overlaps(a: Address, b: Address): boolean {
  return (
    a.sheet === b.sheet &&
    a.row < b.row + b.rowCount &&
    b.row < a.row + a.rowCount &&
    a.column < b.column + b.columnCount &&
    b.column < a.column + a.columnCount
  );
}

export function describeAreas(areas: Address[]): string {
  return areas.map(describeAddress).join(", ");
}

/** Reads one or several areas as one table: side by side when their columns differ, else one under another. */
export async function readAreas(
  workbook: Workbook,
  selected: Address[],
  { signal, onProgress }: ReadOptions,
  readsHiddenRows: boolean = false,
): Promise<SourceCells> {
  const areas = [...selected].sort((a, b) => a.column - b.column || a.row - b.row);
  const follows = (holds: (before: Area, after: Area) => boolean): boolean =>
    areas.slice(1).every((area, i) => holds(areas[i], area));
  const isSideBySide = follows(
    (a, b) => b.column >= a.column + a.columnCount && b.row < a.row + a.rowCount && a.row < b.row + b.rowCount,
  );
  const isStacked = follows(
    (a, b) => a.column === b.column && a.columnCount === b.columnCount && b.row >= a.row + a.rowCount,
  );
  if (!isSideBySide && !isStacked) refuse({ code: "areasScattered" });
  const top = Math.min(...areas.map(({ row }) => row));
  const height = Math.max(...areas.map(({ row, rowCount }) => row + rowCount)) - top;
  checkLimit("cells", cellCount(isStacked ? areas : areas.map((area) => ({ ...area, rowCount: height }))));

  const contents: RangeContent[] = [];
  for (const [i, area] of areas.entries()) {
    contents.push(
      await workbook.read(area, { signal, onProgress: (share) => onProgress?.((i + share) / areas.length) }),
    );
    signal?.throwIfAborted();
  }
  const visible = contents.map(({ rows, hiddenRows }) => {
    const hidden = new Set(readsHiddenRows ? [] : hiddenRows);
    return hidden.size === 0 ? rows : rows.map((row, i) => (hidden.has(i) ? [] : row));
  });
  const rows = isStacked ? visible.flat() : joinSideBySide(areas, visible, top, height);
  return { areas, rows, hiddenRows: hiddenRowsIn(rows) };
}

function joinSideBySide(areas: Area[], grids: Grid[], top: number, height: number): Grid {
  return Array.from({ length: height }, (_, i) => {
    const parts = areas.map((area, a) => grids[a][top + i - area.row] ?? new Array<null>(area.columnCount).fill(null));
    return parts.some((part) => part.length === 0) ? [] : parts.flat();
  });
}
