import { type Grid, keyOf } from "../../src/reading/cells";
import { refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";
import { tableAround } from "./grow";
import { type SourceCells, cellCount, overlaps, readAreas } from "./read-areas";

/** What a table is shows in its first rows. */
const FIRST = { rows: 200, cells: 50_000 };
const HEADER_ROWS = 12;

/** The selected areas, unless they are one cell, none, or a picture. */
export async function selectedRange(workbook: Workbook): Promise<Address[] | undefined> {
  const selection = await workbook.selection();
  return selection.kind === "cells" && cellCount(selection.areas) > 1 ? selection.areas : undefined;
}

/** The selected areas, or the whole table around one selected cell. */
export async function selectedTable(workbook: Workbook): Promise<Address[]> {
  const selection = await workbook.selection();
  const areas = selection.kind === "cells" ? selection.areas : [];
  const table = cellCount(areas) === 1 ? [await tableAround(workbook, areas[0])] : areas;
  return cellCount(table) > 1 ? table : refuse({ code: "nothingSelected" });
}

export async function firstRowsOf(workbook: Workbook, areas: Address[]): Promise<Grid> {
  const top = (area: Address): Address => ({
    ...area,
    rowCount: Math.min(area.rowCount, FIRST.rows, Math.ceil(FIRST.cells / area.columnCount)),
  });
  return (await readAreas(workbook, areas.map(top), {}, true)).rows;
}

/** Whether the selection is some of a table's rows or columns, or all of it, and not a larger table that holds it. */
export function isPartOf(selected: Address[], table: Address[]): boolean {
  const isWithin = (a: Address, b: Address, start: "row" | "column"): boolean =>
    a[start] >= b[start] && a[start] + a[`${start}Count`] <= b[start] + b[`${start}Count`];
  const isPart = (area: Address, whole: Address): boolean => {
    const [inRows, inColumns] = [isWithin(area, whole, "row"), isWithin(area, whole, "column")];
    const holdsIt = isWithin(whole, area, "row") && isWithin(whole, area, "column");
    return overlaps(area, whole) && (holdsIt ? inRows && inColumns : inRows || inColumns);
  };
  return selected.every((area) => table.some((whole) => isPart(area, whole)));
}

/** The one channel that the selected columns' headers name, or else the selected rows. */
export function channelSelected(
  [selected]: Address[],
  { areas, rows }: SourceCells,
  names: string[],
): string | undefined {
  if (areas.length > 1) return undefined;
  const [top, left] = [selected.row - areas[0].row, selected.column - areas[0].column];
  const keys = names.map((name) => ({ name, key: keyOf(name) })).sort((a, b) => b.key.length - a.key.length);
  const namedIn = (block: Grid, fits: (cell: string, key: string) => boolean): string | undefined => {
    const texts = new Set(block.flat().filter((cell) => typeof cell === "string"));
    const named = new Set(
      [...texts].map(keyOf).flatMap((text) => keys.find(({ key }) => key && fits(text, key))?.name ?? []),
    );
    return named.size === 1 ? [...named][0] : undefined;
  };
  const headers = rows.slice(0, HEADER_ROWS).map((row) => row.slice(Math.max(0, left), left + selected.columnCount));
  const isColumn = selected.columnCount < areas[0].columnCount && selected.rowCount > 1;
  const selectedRows = rows.slice(Math.max(0, top), Math.min(top + selected.rowCount, top + FIRST.rows));
  const isRows = selected.rowCount < areas[0].rowCount - 1 || selected.rowCount === 1;
  return (
    // A header may wrap the name, as "roi[TV]" does.
    (isColumn ? namedIn(headers, (text, key) => text.includes(key)) : undefined) ??
    (isRows ? namedIn(selectedRows, (text, key) => text.includes(key)) : undefined)
  );
}
