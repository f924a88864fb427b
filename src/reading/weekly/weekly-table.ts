import { listOf, quote } from "../../format";
import { refuse } from "../../refusal";
import type { WeeklyData } from "../../regression/weekly-data";
import { type Table, keyOf, textOf } from "../cells";
import { dataRows } from "./data-rows";
import { type Header, findHeader } from "./header";
import { type Source, type Sources, readObservations } from "./observations";
import { type ColumnRole, type Role, checkListedOnce, checkRoles, isInRegression } from "./roles";
import { readRoles } from "./roles-table";

const SEASONALITY = "Seasonality";

/** Reads a weekly table under the roles that a second table gives its columns. */
export function readWeekly(data: Table, rolesTable: Table): WeeklyData {
  const { roles, unassigned } = readRoles(rolesTable);
  checkRoles(roles);
  const header = findHeader(
    data,
    roles.filter(isInRegression).map(({ column }) => column),
  );
  for (const name of unassigned) {
    if (header.has(name) && !roles.some(({ column }) => keyOf(column) === keyOf(name)))
      refuse(`roles lists ${quote(name)} with no role. Give it one, or the role ignore.`);
  }
  const sources = sourcesOf(roles, header, data);
  const landmarks = {
    outcome: sources.outcome.position,
    date: sources.date?.position,
    market: sources.market?.position,
  };
  const rows = dataRows(data, header.row, landmarks);
  checkSameColumns(data, header, sources);
  const leftOut = roles.filter(({ role }) => role === "mediator" || role === "collider");
  if (leftOut.length > 0)
    rows.notes.push(
      `Left out of the regression: ${listOf(leftOut.map(({ column, role }) => `${quote(column)} (${role})`))}.`,
    );
  return readObservations(data, rows, sources, "data").data;
}

function sourcesOf(roles: ColumnRole[], header: Header, data: Table): Sources {
  const source = (column: string): Source => ({ name: column, position: header.position(column) });
  const listings = roles
    .filter((listing) => isInRegression(listing) || (listing.role !== "ignore" && header.has(listing.column)))
    .map((listing) => ({ ...listing, position: header.position(listing.column) }));
  const byPosition = new Map<number, typeof listings>();
  for (const listing of listings)
    byPosition.set(listing.position, [...(byPosition.get(listing.position) ?? []), listing]);
  byPosition.forEach(checkListedOnce);
  const isAlso = (role: Role, position: number): boolean =>
    !!byPosition.get(position)?.some((each) => each.role === role);

  const benchmarks = new Map<string, string>();
  const benchmarkAt = new Map<number, string>();
  for (const { role, column, group, position } of listings) {
    if (role !== "confounder") continue;
    const name = group ?? (isAlso("date", position) ? SEASONALITY : column);
    // Two ungrouped columns stay apart even when their headers differ only in case or punctuation.
    const key = group === undefined ? `column ${textOf(data.rows[header.row][position])}` : `group ${keyOf(group)}`;
    if (!benchmarks.has(key)) benchmarks.set(key, name);
    benchmarkAt.set(position, benchmarks.get(key) ?? name);
  }
  const withRole = (...wanted: Role[]): (ColumnRole & Source)[] =>
    listings
      .filter(({ role }) => wanted.includes(role))
      .map((listing) => ({ ...listing, name: listing.column, benchmark: benchmarkAt.get(listing.position) }));
  return {
    outcome: withRole("outcome")[0],
    channels: withRole("channel").map((channel) => ({
      ...channel,
      spend: channel.spend ? source(channel.spend) : undefined,
    })),
    controls: withRole("confounder", "control").filter(
      ({ position }) => !isAlso("date", position) && !isAlso("market", position),
    ),
    date: withRole("date")[0],
    market: withRole("market")[0],
    benchmarks: [...new Set(benchmarks.values())],
  };
}

/** A second block pasted below the first, with its columns in another order, would mix them up. */
function checkSameColumns({ rows }: Table, header: Header, { outcome, channels, controls }: Sources): void {
  const headers = rows[header.row];
  const used = [outcome, ...channels, ...controls].map(({ position }) => position);
  for (let i = header.row + 1; i < rows.length; i++) {
    const row = rows[i];
    if (!row.includes(headers[outcome.position]) || !row.includes(headers[channels[0].position])) continue;
    if (used.some((position) => keyOf(row[position]) !== keyOf(headers[position])))
      refuse(
        `Row ${i + 1} of data repeats the headers with the columns in another order. Put both blocks in the same order.`,
      );
  }
}
