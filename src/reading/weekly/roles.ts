import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import type { Response } from "../../regression/weekly-data";
import { keyOf } from "../cells";
import type { Zeros } from "./zeros";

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
  /** On the outcome: what one unit is worth, or the header of the column that says so. */
  value?: number | string;
  zeros?: Zeros;
  /** On the outcome or a channel: what its amounts are multiplied by, where the header does not say so. */
  scale?: number;
  /** On the date: the days, as serial numbers, that the regression leaves out. Their spend still carries over. */
  leaveOut?: number[];
}

export function isInRegression({ role }: { role: Role }): boolean {
  return role !== "ignore" && role !== "mediator" && role !== "collider";
}

/** Refuses roles that do not describe one regression. */
export function checkRoles(roles: ColumnRole[]): void {
  const count = (role: Role): number => roles.filter((each) => each.role === role).length;
  checkLimit("channels", count("channel"));
  checkLimit("regressors", count("channel"));
  for (const role of ["outcome", "channel"] as const) if (count(role) === 0) refuse({ code: "roleNotGiven", role });
  checkGivenOnce(roles);
  roles.forEach(checkResponse);
}

/** A table has one outcome, one date and one market at most. */
export function checkGivenOnce(roles: ColumnRole[]): void {
  for (const role of ["outcome", "date", "market"] as const) {
    const columns = roles.filter((each) => each.role === role).map(({ column }) => column);
    if (columns.length > 1) refuse({ code: "roleGivenTwice", role, columns });
  }
}

/** A column has one role, except that the date or the market may be listed again, to make it a benchmark. */
export function checkListedOnce(listings: ColumnRole[]): void {
  const roles = listings.map(({ role }) => role);
  const has = (...some: Role[]): boolean => roles.some((role) => some.includes(role));
  if (roles.length === 1 || (roles.length === 2 && has("date", "market") && has("confounder", "control"))) return;
  const { column } = listings[0];
  if (has("confounder") && has("mediator", "collider")) refuse({ code: "confounderIsAlsoAnEffect", column });
  refuse({ code: "listedTwice", column, roles });
}

export function roleNamed(text: string): Role | undefined {
  return ROLES.find((role) => role === keyOf(text));
}

function checkResponse(listing: ColumnRole): void {
  const { column, role, carryover, halfSaturation, slope, spend, value } = listing;
  if (listing.group !== undefined && (role === "mediator" || role === "collider"))
    refuse({ code: "groupOnAnEffect", column, role });
  if (!isInRegression(listing)) return;
  if (listing.leaveOut && role !== "date") refuse({ code: "leaveOutNotOnDate", column, role });
  if (role !== "channel" && (carryover || halfSaturation || slope || spend))
    refuse({ code: "responseNotOnChannel", column, role });
  if (listing.scale !== undefined && role !== "outcome" && role !== "channel")
    refuse({ code: "scaleNotOnAmount", column, role });
  if (value !== undefined && role !== "outcome") refuse({ code: "valueNotOnOutcome", column, role });
  if (carryover !== undefined && !(carryover >= 0 && carryover < 1))
    refuse({ code: "settingOutOfRange", setting: "carryover", column, value: carryover });
  checkSizes(listing);
  if (slope !== undefined && slope !== 1 && halfSaturation === undefined) refuse({ code: "slopeAlone", column });
}

/** Refuses a setting that must be above 0 and is not. */
export function checkSizes(listing: ColumnRole): void {
  for (const setting of ["scale", "value", "halfSaturation", "slope"] as const) {
    const { column, [setting]: value } = listing;
    if (typeof value === "number" && !(value > 0)) refuse({ code: "settingOutOfRange", setting, column, value });
  }
}
