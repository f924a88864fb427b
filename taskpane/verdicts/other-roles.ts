import type { Table } from "../../src/reading/cells";
import { type ColumnRole, checkRoles } from "../../src/reading/weekly/roles";
import { readRoles } from "../../src/reading/weekly/roles-table";
import { attempt, isRefused } from "../../src/refusal";
import type { Workings } from "../worker/workings";
import type { OtherRoles } from "./analysis";

/** The written sheets whose roles are not the review's. A sheet that has been deleted disagrees with nothing. */
export function otherRolesIn(workings: Workings): OtherRoles[] {
  const { roles: own = [], writtenRoles = [] } = workings.review;
  return writtenRoles.flatMap((source): OtherRoles[] => {
    const table = workings.cellsOf(source);
    const roles = table && attempt(() => rolesIn(table));
    if (isRefused(roles)) return [{ sourceId: source.id, unreadable: roles.refused }];
    return roles && gist(roles) !== gist(own) ? [{ sourceId: source.id, roles }] : [];
  });
}

function rolesIn(table: Table): ColumnRole[] {
  const { roles } = readRoles(table);
  checkRoles(roles);
  return roles;
}

/** The pane fills in Zeros as it writes, for a formula's sake, so they are no disagreement. */
function gist(roles: ColumnRole[]): string {
  return roles
    .filter(({ role }) => role !== "ignore")
    .map(({ column, role, group, spend, carryover, halfSaturation, slope, value }) =>
      JSON.stringify([column, role, group || null, spend || null, carryover, halfSaturation, slope, value]),
    )
    .sort()
    .join();
}
