import { type Table, tableOf } from "../../src/reading/cells";
import { type ColumnRole, checkRoles } from "../../src/reading/weekly/roles";
import { readRoles } from "../../src/reading/weekly/roles-table";
import { attempt, isRefused } from "../../src/refusal";
import type { Workings } from "../worker/workings";
import type { OtherRoles } from "./analysis";

/** The written sheets whose roles are not the review's. A sheet that has been deleted disagrees with nothing. */
export function otherRolesIn(workings: Workings): OtherRoles[] {
  const { roles: confirmed = [], writtenRoles = [] } = workings.review;
  return writtenRoles.flatMap((source): OtherRoles[] => {
    const table = workings.cellsOf(source);
    if (!table) return [];
    const roles = attempt(() => rolesIn(table));
    if (isRefused(roles)) return [{ sourceId: source.id, unreadable: roles.refused }];
    // The pane fills in Zeros as it writes, so the sheet's are set against those that it would write today.
    const asWritten = attempt(() => rolesIn(tableOf(workings.formulaRoles().rows)));
    const own = isRefused(asWritten) ? confirmed : asWritten;
    const zerosDiffer = roles.some(
      ({ column, zeros }) => zeros && own.some((each) => each.column === column && each.zeros && each.zeros !== zeros),
    );
    return zerosDiffer || gist(roles) !== gist(own) ? [{ sourceId: source.id, roles }] : [];
  });
}

function rolesIn(table: Table): ColumnRole[] {
  const { roles } = readRoles(table);
  checkRoles(roles);
  return roles;
}

function gist(roles: ColumnRole[]): string {
  return roles
    .filter(({ role }) => role !== "ignore")
    .map(({ column, role, group, spend, carryover, halfSaturation, slope, value, leaveOut, scale }) =>
      JSON.stringify([column, role, group, spend, carryover, halfSaturation, slope, value, leaveOut, scale]),
    )
    .sort()
    .join();
}
