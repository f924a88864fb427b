import { columnLetters } from "../../src/references";
import type { Area } from "../../src/sheet-content";
import { parseArea } from "./sheet";

/** A sheet's name, as a formula holds it before a "!". */
export const SHEET_NAME = /'(?:[^']|'')+'|\w+/.source;
export const CELLS = /\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?(?![\w(.])/.source;
export const BROKEN_REFERENCE = `(?:(?:${SHEET_NAME})!)?#REF!(?:${CELLS})?`;

/** Text, and words such as a name or a function, are matched only to be passed over whole. */
const TOKEN = new RegExp(`"(?:[^"]|"")*"|${BROKEN_REFERENCE}|(?:(${SHEET_NAME})!)?(${CELLS})(#?)|[\\w.]+`, "g");

export interface Place {
  sheet: string;
  area: Area;
}

/** Where the cells of a place are after a change. With no `area` they were deleted, and with no `sheet` their sheet was. */
export type Relocation = (place: Place) => Partial<Place>;

export type Axis = "row" | "column";

export function quoteSheet(name: string): string {
  const isPlain = /^[A-Za-z_]\w*$/.test(name) && !/^([A-Z]{1,3}\d+|TRUE|FALSE)$/i.test(name);
  return isPlain ? name : `'${name.replaceAll("'", "''")}'`;
}

export function unquoteSheet(text: string): string {
  return text.startsWith("'") ? text.slice(1, -1).replaceAll("''", "'") : text;
}

/**
 * The formula as Excel rewrites it when cells change place.
 * @param home The name of the formula's own sheet before and after the change. A defined name has none.
 */
export function adjustFormula(formula: string, relocate: Relocation, home?: { before: string; after: string }): string {
  return formula.replace(TOKEN, (token, written?: string, cells?: string, spill?: string) => {
    if (!cells) return token;
    const { sheet, area } = relocate({ sheet: written ? unquoteSheet(written) : home!.before, area: parseArea(cells) });
    if (!sheet) return `#REF!${cells}`;
    const prefix = written || sheet !== home!.after ? `${quoteSheet(sheet)}!` : "";
    return prefix + (area ? withSamePins(cells, area) + spill : "#REF!");
  });
}

function withSamePins(cells: string, { row, column, rowCount, columnCount }: Area): string {
  const corners = cells
    .split(":")
    .map((corner, isLast) =>
      corner
        .replace(/[A-Z]+/, columnLetters(column + isLast * (columnCount - 1)))
        .replace(/\d+/, String(row + 1 + isLast * (rowCount - 1))),
    );
  return corners.join(":");
}

/** Lines inserted inside an area stretch it. Those inserted at its first line push it, and those after its last miss it. */
export function afterInsert(area: Area, axis: Axis, lines: Area): Area {
  const [start, end] = span(area, axis);
  const pushed = (line: number) => (line >= lines[axis] ? line + lines[`${axis}Count`] : line);
  return withSpan(area, axis, pushed(start), pushed(end - 1) + 1)!;
}

/** An area keeps whichever of its lines are left, and is gone when none is. */
export function afterDelete(area: Area, axis: Axis, lines: Area): Area | undefined {
  const [start, end] = span(area, axis);
  const pulled = (edge: number) => edge - Math.min(Math.max(edge - lines[axis], 0), lines[`${axis}Count`]);
  return withSpan(area, axis, pulled(start), pulled(end));
}

/**
 * After a cut and paste, a place that was cut whole follows its cells, and one that was pasted over whole is gone. One
 * whose first or last lines were moved straight outwards stretches with them. Any other stays as it is.
 */
export function afterMove(place: Place, from: Place, to: Place): Partial<Place> {
  const { area } = place;
  const by = { row: to.area.row - from.area.row, column: to.area.column - from.area.column };
  if (holds(from, place))
    return { sheet: to.sheet, area: { ...area, row: area.row + by.row, column: area.column + by.column } };
  if (holds(to, place)) return { sheet: place.sheet };
  if (from.sheet !== to.sheet || (by.row !== 0 && by.column !== 0)) return place;
  const axis = by.row === 0 ? "column" : "row";
  const [start, end] = span(area, axis);
  const edge = by[axis] < 0 ? start : end - 1;
  if (!holds(from, { ...place, area: withSpan(area, axis, edge, edge + 1)! })) return place;
  return { ...place, area: withSpan(area, axis, start + Math.min(by[axis], 0), end + Math.max(by[axis], 0)) };
}

export function holds(outer: Place, inner: Place): boolean {
  const within = (axis: Axis) => {
    const [[start, end], [first, past]] = [span(outer.area, axis), span(inner.area, axis)];
    return start <= first && past <= end;
  };
  return isSameName(outer.sheet, inner.sheet) && within("row") && within("column");
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function span(area: Area, axis: Axis): [start: number, end: number] {
  return [area[axis], area[axis] + area[`${axis}Count`]];
}

function withSpan(area: Area, axis: Axis, start: number, end: number): Area | undefined {
  return end > start ? { ...area, [axis]: start, [`${axis}Count`]: end - start } : undefined;
}
