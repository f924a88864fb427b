import { formatDate } from "../../format";
import { refuse } from "../../refusal";
import { type Cell, type Grid, type Table, isBlank, isError, isMissing, keyOf, textOf } from "../cells";
import { readDates } from "../table/dates";
import { isNoteLabel } from "../table/labels";
import { looksNumeric, readNumbers } from "../table/numbers";
import { type ColumnRole, ROLES, roleNamed } from "./roles";
import type { Zeros } from "./zeros";

// A roles table lists headers, and a header may well be "Total" or "Notes". So its rows are not sorted into data and
// totals as other tables' are: a row counts when it has a role.

type Field = keyof ColumnRole;

/** The header that Leeway writes for each field, then others that it accepts. */
const HEADERS: Record<Field, string[]> = {
  column: ["Column", "Column name", "Variable"],
  role: ["Role"],
  group: ["Group"],
  carryover: ["Carryover", "Adstock", "Decay"],
  halfSaturation: ["Half saturation"],
  slope: ["Slope"],
  spend: ["Spend", "Spend column"],
  value: ["Value", "Unit value", "Value per unit", "Value column"],
  zeros: ["Zeros", "Zeroes"],
  leaveOut: ["Leave out", "Dates left out", "Exclude dates"],
  scale: ["Scale"],
};
const FIELDS = Object.keys(HEADERS) as Field[];
/** A Carryover of 0 cannot be told from an empty cell, which is fitted. So no carryover is said in a word. */
const NONE = /^(none|no|off|zero|0%?)$/;
const FITTED = /^(fit|fitted|auto)$/;

export interface RolesTable {
  roles: ColumnRole[];
  /** Text under Column with no role beside it: a note, unless it names a column of the data. */
  unassigned: string[];
}

/** The cells of the roles table that says the same as `roles`, header first. Ignored columns have a row, so that the user can change their minds there. */
export function rolesTableRows(roles: ColumnRole[]): (string | number | null)[][] {
  const cellOf = (listing: ColumnRole, field: Field): string | number | null => {
    if (field === "leaveOut") return listing.leaveOut?.map(formatDate).join(", ") ?? null;
    return field === "carryover" && listing.carryover === 0 ? "none" : (listing[field] ?? null);
  };
  return [
    FIELDS.map((field) => HEADERS[field][0]),
    ...roles.map((listing) => FIELDS.map((field) => cellOf(listing, field))),
  ];
}

export function readRoles(table: Table): RolesTable {
  const rows = table.rows.map((row) => row.map((cell) => (cell === 0 || isBlank(cell) ? null : cell)));
  const { start, positions } = findHeader(rows);
  const body = rows.slice(start);
  const cellsOf = (field: Field): Cell[] => body.map((row) => row[positions[field] ?? -1] ?? null);
  const [columns, roleCells, groups, spends, worths, zeros, leftOut] = (
    ["column", "role", "group", "spend", "value", "zeros", "leaveOut"] as const
  ).map(cellsOf);
  const isNote = (i: number): boolean => isNoteLabel(columns[i]) && !roleNamed(textOf(roleCells[i]));
  const listed = body.map((_, i) => roleCells[i] !== null && fieldOf(roleCells[i]) !== "role" && !isNote(i));
  const numbersOf = (field: Field, cells: Cell[]): Float64Array => {
    const kind = field === "carryover" || field === "slope" ? "any" : "money";
    const ofListed = cells.map((cell, i) => (listed[i] ? cell : null));
    const { values, unreadable } = readNumbers(ofListed, HEADERS[field][0], kind);
    for (const i of field === "value" ? [] : unreadable)
      refuse({ code: "unreadableSetting", header: HEADERS[field][0], row: start + i + 1, text: textOf(cells[i]) });
    return values;
  };
  const typed = cellsOf("carryover").map((cell) =>
    NONE.test(keyOf(cell)) ? 0 : FITTED.test(keyOf(cell)) ? null : cell,
  );
  const carryovers = numbersOf("carryover", typed);
  const [halves, slopes, values, scales] = (["halfSaturation", "slope", "value", "scale"] as const).map((field) =>
    numbersOf(field, cellsOf(field)),
  );

  const result: RolesTable = { roles: [], unassigned: [] };
  body.forEach((_, i) => {
    const row = start + i + 1;
    const error = [columns[i], roleCells[i], groups[i], spends[i], worths[i], zeros[i], leftOut[i]].find(isError);
    if (error) refuse({ code: "errorInRoles", row, error: error.error });
    const column = textOf(columns[i]);
    if ((roleCells[i] === null || isNote(i)) && column !== "") result.unassigned.push(column);
    if (!listed[i]) return;
    const text = textOf(roleCells[i]);
    const role = roleNamed(text) ?? refuse({ code: "unknownRole", row, column, text, roles: [...ROLES] });
    if (column === "" && role !== "ignore") refuse({ code: "roleWithNoColumn", row, role });
    const [group, spend, worth] = [groups[i], spends[i], worths[i]].map((cell) =>
      isMissing(cell) ? undefined : textOf(cell),
    );
    result.roles.push({
      column,
      role,
      group,
      spend,
      carryover: Number.isNaN(carryovers[i]) ? undefined : carryovers[i],
      halfSaturation: halves[i] || undefined,
      slope: slopes[i] || undefined,
      value: Number.isNaN(values[i]) ? worth : values[i],
      scale: scales[i] || undefined,
      zeros: zerosOf(zeros[i], row),
      leaveOut: daysOf(leftOut[i], row),
    });
  });
  return result;
}

function zerosOf(cell: Cell, row: number): Zeros | undefined {
  if (isMissing(cell)) return undefined;
  if (/^(real|keep|zeros?)$/.test(keyOf(cell))) return "real";
  if (/^(empty|blanks?|missing)$/.test(keyOf(cell))) return "empty";
  return refuse({ code: "unreadableSetting", header: HEADERS.zeros[0], row, text: textOf(cell) });
}

function daysOf(cell: Cell, row: number): number[] | undefined {
  if (isMissing(cell)) return undefined;
  const [header] = HEADERS.leaveOut;
  const listed = typeof cell === "string" ? cell.split(/[,;\n]/).filter((part) => part.trim()) : [cell];
  const { values } = readDates(listed, header);
  return values.includes(NaN) ? refuse({ code: "unreadableSetting", header, row, text: textOf(cell) }) : [...values];
}

function findHeader(rows: Grid): { start: number; positions: Partial<Record<Field, number>> } {
  const header = rows.findIndex((row) =>
    ["column", "role"].every((field) => row.some((cell) => fieldOf(cell) === field)),
  );
  if (header < 0) {
    if (rows[0]?.length === 2 && rows.some((row) => roleNamed(textOf(row[1])) === "outcome"))
      return { start: 0, positions: { column: 0, role: 1 } };
    refuse({ code: "rolesHaveNoHeader" });
  }
  const positions: Partial<Record<Field, number>> = {};
  rows[header].forEach((cell, position) => {
    const field = fieldOf(cell);
    if (field && field in positions) refuse({ code: "repeatedRolesHeader", header: HEADERS[field][0] });
    if (field) positions[field] = position;
    // A misspelt Carryover must not pass as no carryover.
    else if (cell !== null && !/^(#|no|index|id|row|notes?|comments?)$/.test(keyOf(cell))) {
      if (/spend|cost|group|^zero/.test(keyOf(cell)) && rows.some((row, i) => i > header && row[position] !== null))
        refuse({ code: "unknownRolesHeader", header: textOf(cell), holds: "text" });
      if (rows.some((row, i) => i > header && looksNumeric(row[position])))
        refuse({ code: "unknownRolesHeader", header: textOf(cell), holds: "numbers" });
    }
  });
  return { start: header + 1, positions };
}

const FIELD_OF_KEY = new Map(FIELDS.flatMap((field) => HEADERS[field].map((header) => [keyOf(header), field])));

function fieldOf(cell: Cell): Field | undefined {
  return typeof cell === "string" ? FIELD_OF_KEY.get(keyOf(cell)) : undefined;
}
