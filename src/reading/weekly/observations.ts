import { formatDate } from "../../format";
import { checkLimit } from "../../limits";
import { addScaled, pick } from "../../numerics/vectors";
import { type Message, refuse } from "../../refusal";
import { type Regressor, categoryOf } from "../../regression/design";
import { type Response, type WeeklyData, marketBounds } from "../../regression/weekly-data";
import { type LabelledColumn, type LabelledTable, placeOf } from "../table/labelled-table";
import { isTotalLabel } from "../table/labels";
import {
  type NamedLevels,
  datesIn,
  fillFlag,
  isTextColumn,
  levelsIn,
  measuresIn,
  spendIn,
  twinLevelNotes,
  worthIn,
} from "./columns";
import { type Amounts, closingSummaries, oddEnds, runningTotals } from "./odd-rows";
import { type Calendar, checkDatesDiffer, inDateOrder, stepOf } from "./row-order";
import { type RowLayout, type Zeros, type ZerosRead, clearControlZeros, clearOutcomeZeros } from "./zeros";

/** A column of the table under the name that results give it, and the benchmark that it belongs to, if any. */
export interface UsedColumn extends LabelledColumn {
  benchmark?: string;
  zeros?: Zeros;
}

/** Which columns of a table make the regression. */
export interface UsedColumns {
  outcome: UsedColumn;
  /** What one unit of the outcome is worth. */
  value?: number | UsedColumn;
  channels: (UsedColumn & Response & { spend?: UsedColumn })[];
  controls: UsedColumn[];
  date?: UsedColumn;
  market?: UsedColumn;
  benchmarks: string[];
}

/** The rows that are observations, by market and then by date. */
interface ObservedRows extends ZerosRead {
  rows: number[];
  outcome: Float64Array;
  /** How many were left out as empty, or for want of a date. */
  empty: number;
}

/** Turns a table's cells into numbers and levels, in date order, without the rows that are no observations. */
export function readObservations(table: LabelledTable, used: UsedColumns): WeeklyData {
  if (table.positions.length === 0) refuse({ code: "noWeeklyRows" });
  const isText = used.controls.map(({ cells }) => isTextColumn(cells));
  checkLimit("regressors", used.channels.length + isText.filter((text) => !text).length);
  const calendar = {
    dates: used.date && datesIn(table, used.date),
    markets: used.market && levelsIn(table, used.market),
  };
  const activities = used.channels.map((column) => spendIn(table, column));
  const costs = used.channels.map(({ spend }, i) => (spend ? spendIn(table, spend) : activities[i]));
  const observed = observedRows(table, used, calendar, costs);
  const { rows, notes } = observed;
  let { doubt } = observed;

  const isUnchanged = rows.length === table.positions.length && rows.every((row, i) => row === i);
  const arranged = (values: Float64Array): Float64Array => (isUnchanged ? values : pick(values, rows));
  const arrangedLevels = (read: NamedLevels): NamedLevels => {
    notes.push(...twinLevelNotes(read));
    if (isUnchanged) return read;
    const codes = pick(read.codes, rows);
    return { ...categoryOf(read.name, codes), labels: [...new Set(codes)].map((code) => read.labels[code]) };
  };
  const layout = layoutOf(rows, table, calendar);
  const measure = (column: UsedColumn): Regressor => {
    const read = measuresIn(table, column, "any");
    if (column.zeros !== "empty") notes.push(...fillFlag(column, read));
    const regressor = { name: column.label, values: arranged(read) };
    const zeros = clearControlZeros({ ...regressor, zeros: column.zeros }, layout);
    notes.push(...zeros.notes);
    doubt ??= zeros.doubt;
    return regressor;
  };

  const outcome = { name: used.outcome.label, values: observed.outcome };
  const { value } = used;
  const worth = typeof value === "object" ? [{ name: value.label, values: arranged(worthIn(table, value)) }] : [];
  const channels = used.channels.map(({ label, carryover, halfSaturation, slope }, i) => {
    const values = arranged(activities[i]);
    const spend = costs[i] === activities[i] ? values : arranged(costs[i]);
    return { name: label, carryover, halfSaturation, slope, values, spend };
  });
  const controls = used.controls.map((column, i) => ({
    ...(isText[i] ? arrangedLevels(levelsIn(table, column)) : measure(column)),
    benchmark: column.benchmark,
  }));
  const texts = controls.filter((control) => "codes" in control).map(({ name }) => name);
  if (texts.length > 0) notes.push({ code: "textAsFixedEffects", columns: texts });

  const dates = calendar.dates && arranged(calendar.dates);
  const steps = dates && stepOf(dates, layout.bounds);
  if (channels.some(({ carryover }) => (dates ? carryover !== 0 : carryover)))
    notes.push(...(steps?.gaps ?? [{ code: "carryoverInRowOrder" as const }]));
  const spends = channels.map(({ name, spend }) => ({ name, values: spend }));
  const numeric = [outcome, ...worth, ...channels, ...spends, ...controls.filter((control) => "values" in control)];
  const { complete, gappy } = completeRows(numeric, rows.length);
  if (complete.length < rows.length)
    notes.unshift({ code: "rowsWithMissingCells", count: rows.length - complete.length, columns: gappy });

  if (value !== undefined)
    outcome.values = outcome.values.map((units, i) => units * (typeof value === "number" ? value : worth[0].values[i]));
  return {
    outcome,
    channels,
    controls,
    date: used.date &&
      dates &&
      steps && { name: used.date.label, values: dates, step: steps.step, benchmark: used.date.benchmark },
    market: calendar.markets && { ...arrangedLevels(calendar.markets), benchmark: used.market?.benchmark },
    complete,
    tableRows: new Int32Array(rows.map((row) => table.positions[row] - 1)),
    dropped: observed.empty + rows.length - complete.length,
    benchmarks: used.benchmarks,
    notes,
    doubt,
  };
}

/** Leaves out totals that no label gave away, rows with nothing in them, and part periods. */
function observedRows(
  table: LabelledTable,
  used: UsedColumns,
  calendar: Calendar,
  costs: Float64Array[],
): ObservedRows {
  const { dates, markets } = calendar;
  const read = { outcome: measuresIn(table, used.outcome, "money"), spend: new Float64Array(table.positions.length) };
  for (const cost of costs) addScaled(read.spend, 1, cost.includes(NaN) ? cost.map((amount) => amount || 0) : cost);
  const amountsIn = (rows: number[]): Amounts => ({ outcome: pick(read.outcome, rows), spend: pick(read.spend, rows) });
  const all = table.positions.map((_, row) => row);
  const totals = new Set(dates ? runningTotals(read) : closingSummaries(read));
  if (markets && markets.levels > 1) {
    const isTotal = markets.labels.map(isTotalLabel);
    for (const row of all) if (isTotal[markets.codes[row]]) totals.add(row);
  }
  let rows = inDateOrder(totals.size > 0 ? all.filter((row) => !totals.has(row)) : all, calendar);

  const { outcome, spend } = amountsIn(rows);
  const column = { name: used.outcome.label, values: outcome, zeros: used.outcome.zeros };
  const { notes, doubt } = clearOutcomeZeros(column, layoutOf(rows, table, calendar), (i) => spend[i] === 0);
  rows.forEach((row, i) => (read.outcome[row] = outcome[i]));
  if (dates) rows = rows.filter((_, i) => !Number.isNaN(outcome[i]) || spend[i] !== 0);
  const empty = all.length - totals.size - rows.length;
  if (empty > 0) notes.push({ code: "emptyPeriodsSkipped", count: empty });
  if (rows.length === 0) refuse({ code: "noWeeklyRows" });

  if (dates) {
    const ends = oddEnds(amountsIn(rows), pick(dates, rows), layoutOf(rows, table, calendar).bounds);
    const parts = new Set(ends.parts.map((i) => rows[i]));
    for (const i of ends.totals) totals.add(rows[i]);
    rows = rows.filter((row) => !parts.has(row) && !totals.has(row));
    const days = [...new Set([...parts].map((row) => formatDate(dates[row])))];
    if (parts.size > 0) notes.push({ code: "partPeriodsSkipped", count: parts.size, dates: days });
    checkDatesDiffer(rows, calendar, (row) => placeOf(table, row, used.date));
  }
  const skipped: Message[] = table.skipped.length > 0 ? [{ code: "weeklyRowsSkipped", skipped: table.skipped }] : [];
  if (totals.size > 0)
    skipped.push({ code: "unlabelledTotalsSkipped", places: [...totals].map((row) => placeOf(table, row)) });
  return { rows, outcome: pick(read.outcome, rows), empty, notes: [...skipped, ...notes], doubt };
}

function layoutOf(rows: number[], { blanksMayBeZero }: LabelledTable, { dates, markets }: Calendar): RowLayout {
  const bounds = marketBounds(markets && new Int32Array(pick(markets.codes, rows)), rows.length);
  return { bounds, places: rows, isDated: dates !== undefined, blanksMayBeZero };
}

/** The rows with no missing cell, and the names of the columns that have any. */
function completeRows(columns: Regressor[], rows: number): { complete: Int32Array; gappy: string[] } {
  const withGaps = columns.filter(({ values }) => values.includes(NaN));
  const gappy = [...new Set(withGaps.map(({ name }) => name))];
  const all = new Int32Array(rows);
  for (let row = 0; row < rows; row++) all[row] = row;
  const complete =
    gappy.length > 0 ? all.filter((row) => !withGaps.some(({ values }) => Number.isNaN(values[row]))) : all;
  if (complete.length === 0) refuse({ code: "everyRowHasAGap", columns: gappy });
  return { complete, gappy };
}
