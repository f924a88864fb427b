import { quote } from "../../format";
import { refuse } from "../../refusal";
import { isNoteLabel } from "../annotations";
import { type Cell, type Grid, type Table, describeCell, isBlank, isError, isMissing, keyOf, textOf } from "../cells";
import { looksNumeric, readNumbers } from "../numbers";
import { type ColumnRole, ROLES, roleNamed } from "./roles";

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
};
const FIELDS = Object.keys(HEADERS) as Field[];

export interface RolesTable {
  roles: ColumnRole[];
  /** Text under Column with no role beside it: a note, unless it names a column of the data. */
  unassigned: string[];
}

/** The cells of the roles table that says the same as `roles`, header first. Ignored columns have a row, so that the user can change their minds there. */
export function rolesTableRows(roles: ColumnRole[]): (string | number | null)[][] {
  return [FIELDS.map((field) => HEADERS[field][0]), ...roles.map((role) => FIELDS.map((field) => role[field] ?? null))];
}

export function readRoles(table: Table): RolesTable {
  const rows = table.rows.map((row) => row.map((cell) => (cell === 0 || isBlank(cell) ? null : cell)));
  const { start, positions } = findHeader(rows);
  const body = rows.slice(start);
  const cellsOf = (field: Field): Cell[] => body.map((row) => row[positions[field] ?? -1] ?? null);
  const [columns, roleCells, groups, spends] = (["column", "role", "group", "spend"] as const).map(cellsOf);
  const isNote = (i: number): boolean => isNoteLabel(columns[i]) && !roleNamed(textOf(roleCells[i]));
  const listed = body.map((_, i) => roleCells[i] !== null && fieldOf(roleCells[i]) !== "role" && !isNote(i));
  const [carryovers, halves, slopes] = (["carryover", "halfSaturation", "slope"] as const).map((field) => {
    const cells = cellsOf(field).map((cell, i) => (listed[i] ? cell : null));
    const { values, unreadable } = readNumbers(cells, HEADERS[field][0], field === "halfSaturation" ? "money" : "any");
    for (const i of unreadable)
      refuse(
        `${HEADERS[field][0]} in row ${start + i + 1} of roles is ${describeCell(cells[i])}. Give a number, or clear it.`,
      );
    return Array.from(values, (value) => value || undefined);
  });

  const result: RolesTable = { roles: [], unassigned: [] };
  body.forEach((_, i) => {
    const where = `Row ${start + i + 1} of roles`;
    const error = [columns[i], roleCells[i], groups[i], spends[i]].find(isError);
    if (error) refuse(`${where} holds ${describeCell(error)}. Correct that cell.`);
    const column = textOf(columns[i]);
    if ((roleCells[i] === null || isNote(i)) && column !== "") result.unassigned.push(column);
    if (!listed[i]) return;
    const role =
      roleNamed(textOf(roleCells[i])) ??
      refuse(
        `${where} gives ${quote(column)} the unknown role ${describeCell(roleCells[i])}. Use one of ${ROLES.join(", ")}.`,
      );
    if (column === "" && role !== "ignore")
      refuse(`${where} has the role ${role} but no column. Type the column's header.`);
    const [group, spend] = [groups[i], spends[i]].map((cell) => (isMissing(cell) ? undefined : textOf(cell)));
    result.roles.push({
      column,
      role,
      group,
      spend,
      carryover: carryovers[i],
      halfSaturation: halves[i],
      slope: slopes[i],
    });
  });
  return result;
}

function findHeader(rows: Grid): { start: number; positions: Partial<Record<Field, number>> } {
  const header = rows.findIndex((row) =>
    ["column", "role"].every((field) => row.some((cell) => fieldOf(cell) === field)),
  );
  if (header < 0) {
    if (rows[0]?.length === 2 && rows.some((row) => roleNamed(textOf(row[1])) === "outcome"))
      return { start: 0, positions: { column: 0, role: 1 } };
    refuse("roles has no header row with Column and Role. Give the data first, then a table with those two headers.");
  }
  const positions: Partial<Record<Field, number>> = {};
  rows[header].forEach((cell, position) => {
    const field = fieldOf(cell);
    if (field && field in positions) refuse(`roles has two ${HEADERS[field][0]} columns. Keep one.`);
    if (field) positions[field] = position;
    // A misspelt Carryover must not pass as no carryover.
    else if (cell !== null && !/^(#|no|index|id|row|notes?|comments?)$/.test(keyOf(cell))) {
      if (/spend|cost|group/.test(keyOf(cell)) && rows.some((row, i) => i > header && row[position] !== null))
        refuse(`roles has the unknown header ${describeCell(cell)}. Head that column Spend or Group, or leave it out.`);
      if (rows.some((row, i) => i > header && looksNumeric(row[position])))
        refuse(
          `roles has numbers under the unknown header ${describeCell(cell)}. Use Carryover, Half saturation or Slope.`,
        );
    }
  });
  return { start: header + 1, positions };
}

const FIELD_OF_KEY = new Map(FIELDS.flatMap((field) => HEADERS[field].map((header) => [keyOf(header), field])));

function fieldOf(cell: Cell): Field | undefined {
  return typeof cell === "string" ? FIELD_OF_KEY.get(keyOf(cell)) : undefined;
}
