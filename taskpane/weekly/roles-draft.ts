import { keyOf } from "../../src/reading/cells";
import { type RoleProposal, proposedListings } from "../../src/reading/weekly/propose-roles";
import { type ColumnRole, type Role, isInRegression } from "../../src/reading/weekly/roles";
import type { Pane } from "../state/pane";
import { useDraft } from "../state/use-draft";

/** The roles as the form shows them. */
export interface RolesByColumn {
  /** One for each column of the table, in its order. */
  listings: ColumnRole[];
  /** The date or the market listed again, which makes it a benchmark. */
  repeats: ColumnRole[];
  /** Columns that had a role, and that the table has lost. */
  lost: string[];
}

/** The roles that are being edited. They belong to one table, and are undefined until something is edited. */
export function useRolesDraft(pane: Pane): ReturnType<typeof useDraft<ColumnRole[]>> {
  return useDraft<ColumnRole[]>(pane, `roles of ${pane.review.sources.weekly?.id}`);
}

/** A column that `given` does not list was not in use. It takes its proposed role only if `given` is not of this table. */
export function rolesByColumn(proposals: RoleProposal[], given: ColumnRole[] | undefined): RolesByColumn {
  const isPresent = ({ column }: ColumnRole): boolean => proposals.some((each) => keyOf(each.column) === keyOf(column));
  const channels = given?.filter(({ role }) => role === "channel") ?? [];
  const isOfAnotherTable = channels.length > 0 && !channels.some(isPresent);
  if (!given || isOfAnotherTable) return { listings: proposedListings(proposals), repeats: [], lost: [] };
  const isCalendar = ({ role }: ColumnRole): boolean => role === "date" || role === "market";
  const left = new Set([...given.filter(isCalendar), ...given]);
  const take = (matches: (name: string) => boolean): ColumnRole | undefined => {
    const found = [...left].find(({ column }) => matches(column));
    if (found) left.delete(found);
    return found;
  };
  const exact = proposals.map(({ column }) => take((name) => name === column));
  const listings = proposals.map(({ column }, i): ColumnRole => {
    const own = exact[i] ?? take((name) => keyOf(name) === keyOf(column));
    return { role: "ignore", ...own, column };
  });
  const others = [...left].filter(isInRegression);
  return {
    listings,
    repeats: others.filter((each) =>
      listings.some((listing) => isCalendar(listing) && keyOf(listing.column) === keyOf(each.column)),
    ),
    lost: others.filter((each) => !isPresent(each)).map(({ column }) => column),
  };
}

const SETTINGS_OF: Partial<Record<Role, (keyof ColumnRole)[]>> = {
  outcome: ["value", "zeros", "scale"],
  channel: ["carryover", "halfSaturation", "slope", "spend", "scale"],
  confounder: ["group", "zeros"],
  control: ["zeros"],
  date: ["leaveOut"],
};

/** A draft keeps a column's settings while the arrow keys pass through other roles. This keeps those that apply. */
export function withOwnSettings(listing: ColumnRole): ColumnRole {
  const { column, role } = listing;
  const settings = (SETTINGS_OF[role] ?? []).filter((field) => listing[field] !== undefined);
  return { column, role, ...Object.fromEntries(settings.map((field) => [field, listing[field]])) };
}

/** The roles with these dates left out of the regression. */
export function leavingOut(roles: ColumnRole[] | undefined, dates: number[]): ColumnRole[] | undefined {
  const leaveOut = dates.length > 0 ? [...new Set(dates)].sort((a, b) => a - b) : undefined;
  return roles?.map((listing) => (listing.role === "date" ? { ...listing, leaveOut } : listing));
}

export function datesLeftOut(roles: ColumnRole[] | undefined): number[] {
  return roles?.find(({ role }) => role === "date")?.leaveOut ?? [];
}
