import { hasCode } from "../../refusal";
import { type Grid, type Table, isBlank } from "../cells";
import { isFlag, isTextColumn, measuresIn } from "./columns";
import type { ColumnRole } from "./roles";
import { rolesTableRows } from "./roles-table";
import { columnHeaded, readWeeklyAs, weeklyTableOf } from "./weekly-table";

/** Roles under which a formula reads a table as the pane does, although Excel may pass it empty cells as 0. */
export interface RolesForFormula {
  /** The roles table's cells, header first. */
  rows: Grid;
  /** Some column has both real zeros and gaps, so the formula must pass its empty cells as "". */
  mustMarkBlanks: boolean;
}

/** The roles with `Zeros` filled in from a table whose blanks are true blanks, for each measured column that has a 0 or a blank. */
export function rolesForFormula(data: Table, roles: ColumnRole[]): RolesForFormula {
  const table = weeklyTableOf(data, roles);
  const weekly = readWeeklyAs(data, roles);
  const kept = new Map([weekly.outcome, ...weekly.controls].map((column) => [column.name, column]));
  let mustMarkBlanks = false;
  const filled = roles.map((listing): ColumnRole => {
    const read = ["outcome", "confounder", "control"].includes(listing.role) ? kept.get(listing.column) : undefined;
    if (!read || !("values" in read)) return listing;
    const column = columnHeaded(table, listing.column);
    if (isTextColumn(column.cells)) return listing;
    const values = measuresIn(table, column, listing.role === "outcome" ? "money" : "any");
    const hasBlanks = column.cells.some(isBlank);
    if (!hasBlanks && !values.includes(0)) return listing;
    const keptZeros = read.values.includes(0);
    const clearedZeros = weekly.notes.some(
      (note) => hasCode(note, "zerosTakenAsEmpty") && note.column === listing.column,
    );
    mustMarkBlanks ||= keptZeros && hasBlanks && (listing.role === "outcome" || !isFlag(values));
    // "real" would bring back the empty weeks that an export wrote as 0.
    if (listing.zeros || (keptZeros && clearedZeros)) return listing;
    return { ...listing, zeros: keptZeros ? "real" : "empty" };
  });
  return { rows: rolesTableRows(filled), mustMarkBlanks };
}
