import { listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import type { Response } from "../../regression/weekly-data";
import { keyOf } from "../cells";

export const ROLES = [
  "outcome",
  "channel",
  "confounder",
  "control",
  "date",
  "market",
  "mediator",
  "collider",
  "ignore",
] as const;

export type Role = (typeof ROLES)[number];

/** One row of the roles table. */
export interface ColumnRole extends Response {
  /** The column's header. */
  column: string;
  role: Role;
  /** The benchmark that a confounder shares with others. */
  group?: string;
  /** The header of a channel's cost column, when the channel is measured in something else. */
  spend?: string;
}

export function isInRegression({ role }: { role: Role }): boolean {
  return role !== "ignore" && role !== "mediator" && role !== "collider";
}

/** Refuses roles that do not describe one regression. */
export function checkRoles(roles: ColumnRole[]): void {
  const named = (role: Role): string[] => roles.filter((each) => each.role === role).map(({ column }) => quote(column));
  checkLimit("channels", named("channel").length);
  checkLimit("regressors", named("channel").length);
  if (named("outcome").length === 0) refuse("No column has the role outcome. Give it to the column that holds sales.");
  if (named("channel").length === 0) refuse("No column has the role channel. Give it to each column of media spend.");
  for (const role of ["outcome", "date", "market"] as const) {
    if (named(role).length > 1)
      refuse(`${listOf(named(role), 3)} each have the role ${role}. Give it to one column only.`);
  }
  roles.forEach(checkResponse);
}

/** A column has one role, except that the date or the market may be listed again, to make it a benchmark. */
export function checkListedOnce(listings: ColumnRole[]): void {
  const roles = listings.map(({ role }) => role);
  const has = (...some: Role[]): boolean => roles.some((role) => some.includes(role));
  if (roles.length === 1 || (roles.length === 2 && has("date", "market") && has("confounder", "control"))) return;
  const name = quote(listings[0].column);
  if (has("confounder") && has("mediator", "collider"))
    refuse(`${name} is listed as a confounder, but a mediator or collider cannot be a benchmark. Keep one role.`);
  refuse(`${name} is listed more than once in roles, as ${listOf(roles, 3)}. Keep one row for it.`);
}

export function roleNamed(text: string): Role | undefined {
  return ROLES.find((role) => role === keyOf(text));
}

function checkResponse(listing: ColumnRole): void {
  const { role, carryover, halfSaturation, slope, spend } = listing;
  const name = quote(listing.column);
  if (listing.group !== undefined && (role === "mediator" || role === "collider"))
    refuse(`${name} has a Group, but a ${role} cannot be a benchmark; only a confounder can. Clear its Group.`);
  if (!isInRegression(listing)) return;
  if (role !== "channel" && (carryover || halfSaturation || slope || spend)) {
    refuse(
      `${name} has the role ${role}, but only a channel takes Carryover, Half saturation, Slope or Spend. Clear those cells, or make it a channel.`,
    );
  }
  if (carryover !== undefined && !(carryover >= 0 && carryover < 1))
    refuse(`The Carryover of ${name} is ${carryover}. Give a fraction of at least 0 and below 1, such as 0.5.`);
  if (halfSaturation !== undefined && !(halfSaturation > 0))
    refuse(`The Half saturation of ${name} is ${halfSaturation}. Give an amount above 0, in the column's own units.`);
  if (slope !== undefined && !(slope > 0))
    refuse(`The Slope of ${name} is ${slope}. Give a number above 0, such as 1.`);
  if (slope !== undefined && slope !== 1 && halfSaturation === undefined)
    refuse(`${name} has a Slope but no Half saturation. Give both, or clear the Slope.`);
}
