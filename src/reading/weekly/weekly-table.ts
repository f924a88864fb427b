import { formatDate } from "../../format";
import { refuse } from "../../refusal";
import { type WeeklyData, marketBounds } from "../../regression/weekly-data";
import { type Cell, type Table, isNonZero, keyOf, textOf } from "../cells";
import { looksLikeDates } from "../table/dates";
import { type LabelledColumn, type LabelledTable, keepRows } from "../table/labelled-table";
import { readTable } from "../table/read-table";
import { isSummaryLabel } from "../table/labels";
import { amountColumns, inOneUnit, rateDoubtIn, scaleDoubtIn, scaleNotes } from "./amounts";
import { meaningOf } from "./header-words";
import { type UsedColumn, type UsedColumns, readObservations } from "./observations";
import { channelDoubts } from "./role-advice";
import { type ColumnRole, type Role, checkListedOnce, checkRoles, isInRegression } from "./roles";
import { readRoles } from "./roles-table";
import { transformFinder } from "./transforms";

const SEASONALITY = "Seasonality";

/** Reads a weekly table under the roles that a second table gives its columns. */
export function readWeekly(data: Table, rolesTable: Table): WeeklyData {
  const { roles, unassigned } = readRoles(rolesTable);
  return readWeeklyAs(data, roles, unassigned);
}

/** The same, under roles that are plain data. `unassigned` are names that were listed with no role. */
export function readWeeklyAs(data: Table, roles: ColumnRole[], unassigned: string[] = []): WeeklyData {
  checkRoles(roles);
  const table = weeklyTableOf(data, roles);
  const isListed = (name: Cell): boolean => roles.some(({ column }) => keyOf(column) === keyOf(name));
  for (const name of unassigned)
    if (columnsHeaded(table, name).length > 0 && !isListed(name)) refuse({ code: "listedWithNoRole", column: name });
  const { used, doubt } = inOneUnit(table, usedColumns(roles, table));
  const dates = used.date
    ? undefined
    : table.columns.find(({ header, cells }) => !isListed(header) && looksLikeDates(cells));
  if (dates) refuse({ code: "datesWithNoRole", column: dates.label, isHeaded: dates.header !== null });

  const weekly = withoutDays(readObservations(table, used), roles.find(({ role }) => role === "date")?.leaveOut);
  weekly.notes.push(...scaleNotes(used));
  weekly.doubt ??= doubt ?? rateDoubtIn(amountColumns(used), weekly.date?.step) ?? scaleDoubtIn(weekly, used);
  weekly.countsConversions = used.value === undefined && meaningOf(used.outcome.label).isCount;
  const leftOut = roles.flatMap(({ column, role }) =>
    role === "mediator" || role === "collider" ? [{ column, role }] : [],
  );
  if (leftOut.length > 0) weekly.notes.push({ code: "leftOutOfRegression", columns: leftOut });
  return withDoubts(weekly, roles);
}

/** As with a missing cell, those rows count only for carryover. */
function withoutDays(weekly: WeeklyData, days: number[] = []): WeeklyData {
  const dates = weekly.date?.values;
  if (!dates || days.length === 0) return weekly;
  // A date outside the table is out already. One between its rows is a slip, and the row that was meant would count.
  const stray = days.find(
    (day) => !dates.includes(day) && [-1, 1].every((side) => dates.some((date) => side * (date - day) > 0)),
  );
  if (stray !== undefined) refuse({ code: "leftOutDateNotFound", date: formatDate(stray) });
  const listed = new Set(days);
  const isListed = (row: number): boolean => listed.has(dates[row]);
  const found = new Set([...weekly.complete.filter(isListed)].map((row) => formatDate(dates[row])));
  if (found.size === 0) return weekly;
  const complete = weekly.complete.filter((row) => !isListed(row));
  if (complete.length === 0) refuse({ code: "noWeeklyRows" });
  const dropped = weekly.dropped + weekly.complete.length - complete.length;
  return { ...weekly, complete, dropped, notes: [{ code: "datesLeftOut", dates: [...found] }, ...weekly.notes] };
}

/** The table whose headers the roles list. */
export function weeklyTableOf(data: Table, roles: ColumnRole[]): LabelledTable {
  const names = roles.filter(isInRegression).map(({ column }) => column);
  const keys = new Set(names.map(keyOf));
  const isKnown = (header: Cell): boolean => keys.has(keyOf(header));
  let table = readTable(data, { isKnown });
  const known = table.columns.filter(({ header }) => isKnown(header));
  if (known.length === 0) refuse({ code: "noListedHeaders", columns: names.slice(0, 2) });
  // In a survey, a row may hold a name and nothing but true zeros. It is no note if other rows have that name.
  const levels = new Map<LabelledColumn, Set<Cell>>();
  const isLevel = (column: LabelledColumn, cell: Cell): boolean =>
    (levels.get(column) ?? levels.set(column, new Set(column.cells)).get(column))?.has(cell) === true;
  const isData = (cells: Cell[]): boolean =>
    known.some((column) => isNonZero(cells[column.position - 1]) && isLevel(column, cells[column.position - 1]));
  if (table.notes.length > 0 && !roles.some(({ role }) => role === "date"))
    table = readTable(data, { isKnown, isData });

  const other = table.further.find(({ columns }) => columns.filter(({ header }) => isKnown(header)).length > 1);
  if (other && other.positions.length > 0) refuse({ code: "secondWeeklyBlock", row: other.positions[0] });
  const date = roles.find(({ role }) => role === "date");
  return date ? withoutSummaries(table, columnHeaded(table, date.column)) : table;
}

/** Where a date belongs, "Total 2023" or "Q1 average" can be nothing else. */
export function withoutSummaries(table: LabelledTable, { cells }: LabelledColumn): LabelledTable {
  const labels = new Set([...new Set(cells)].filter((cell) => typeof cell === "string" && isSummaryLabel(cell)));
  if (labels.size === 0) return table;
  const rows = [...cells.keys()].filter((row) => !labels.has(cells[row]));
  const skipped = { code: "skippedRows", kind: "total", count: cells.length - rows.length } as const;
  return { ...keepRows(table, rows), skipped: [...table.skipped, skipped] };
}

/** The one column with this header. A column with none goes by its label, such as "column 1". */
export function columnHeaded(table: LabelledTable, name: string): LabelledColumn {
  const matches = columnsHeaded(table, name);
  if (matches.length === 0) {
    const start = keyOf(name).slice(0, 3);
    const near = table.columns.find(({ header }) => header !== null && keyOf(header).startsWith(start));
    refuse({ code: "noSuchColumn", column: name, near: near?.label });
  }
  const exact = matches.length > 1 ? matches.filter(({ header }) => textOf(header) === name.trim()) : matches;
  return exact.length === 1 ? exact[0] : refuse({ code: "repeatedWeeklyHeader", column: name, count: matches.length });
}

function columnsHeaded({ columns }: LabelledTable, name: string): LabelledColumn[] {
  const key = keyOf(name);
  return columns.filter(({ id, header, label }) =>
    header === null ? keyOf(label) === key : id.startsWith(`${key}#`) && keyOf(header) === key,
  );
}

function usedColumns(roles: ColumnRole[], table: LabelledTable): UsedColumns {
  const named = (name: string): UsedColumn => ({ ...columnHeaded(table, name), label: name });
  const listings = roles
    .filter(
      (listing) =>
        isInRegression(listing) || (listing.role !== "ignore" && columnsHeaded(table, listing.column).length > 0),
    )
    .map((listing) => ({ ...listing, ...named(listing.column) }));
  const listedAt = (position: number): ColumnRole[] => listings.filter((each) => each.position === position);
  for (const { position } of listings) checkListedOnce(listedAt(position));
  const isAlso = (role: Role, position: number): boolean => listedAt(position).some((each) => each.role === role);

  const benchmarks = new Map<string, string>();
  const benchmarkAt = new Map<number, string>();
  for (const { role, column, group, position } of listings) {
    if (role !== "confounder") continue;
    const name = group ?? (isAlso("date", position) ? SEASONALITY : column);
    // Two ungrouped columns stay apart even when their headers differ only in case or punctuation.
    const key = group === undefined ? `column ${position}` : `group ${keyOf(group)}`;
    if (!benchmarks.has(key)) benchmarks.set(key, name);
    benchmarkAt.set(position, benchmarks.get(key) ?? name);
  }
  const withRole = (...wanted: Role[]): (ColumnRole & UsedColumn)[] =>
    listings
      .filter(({ role }) => wanted.includes(role))
      .map((listing) => ({ ...listing, benchmark: benchmarkAt.get(listing.position) }));
  const [outcome] = withRole("outcome");
  return {
    outcome,
    value: typeof outcome.value === "string" ? named(outcome.value) : outcome.value,
    channels: withRole("channel").map((channel) => ({
      ...channel,
      spend: channel.spend ? named(channel.spend) : undefined,
    })),
    controls: withRole("confounder", "control").filter(
      ({ position }) => !isAlso("date", position) && !isAlso("market", position),
    ),
    date: withRole("date")[0],
    market: withRole("market")[0],
    benchmarks: [...new Set(benchmarks.values())],
  };
}

/** A control that was worked out from a channel takes its effect. Calling a column a confounder says that it was not. */
function withDoubts(weekly: WeeklyData, roles: ColumnRole[]): WeeklyData {
  const doubts = channelDoubts(roles);
  const plain = weekly.controls.flatMap((control) => ("values" in control && !control.benchmark ? [control] : []));
  if (plain.length > 0) {
    const [, end] = marketBounds(weekly.market?.codes, weekly.outcome.values.length);
    const sourceOf = transformFinder(weekly.channels.map(({ values }) => values.subarray(0, end)));
    for (const { name, values } of plain) {
      const channel = weekly.channels[sourceOf(values.subarray(0, end))]?.name;
      if (channel !== undefined && !doubts.has(channel))
        doubts.set(channel, { code: "controlIsATransform", column: name, channel });
    }
  }
  return { ...weekly, channels: weekly.channels.map((channel) => ({ ...channel, doubt: doubts.get(channel.name) })) };
}
