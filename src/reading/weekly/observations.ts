import { countOf, listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { pick } from "../../numerics/vectors";
import { refuse } from "../../refusal";
import type { Category, Regressor } from "../../regression/design";
import type { Response, WeeklyData } from "../../regression/weekly-data";
import type { Table } from "../cells";
import { type Column, datesIn, fillFlag, isTextColumn, levelsIn, numbersIn, spendIn } from "./columns";
import type { DataRows } from "./data-rows";
import { DROPPED_ROWS } from "./dropped-rows";
import { clearEmptyZeros } from "./empty-zeros";
import { carryoverNotes, rowOrder, unlabelledTotals } from "./row-order";

/** A column of the table, and the benchmark that it belongs to, if any. */
export interface Source {
  name: string;
  position: number;
  benchmark?: string;
}

/** Which columns of a table make the regression. */
export interface Sources {
  outcome: Source;
  channels: (Source & Response & { spend?: Source })[];
  controls: Source[];
  date?: Source;
  market?: Source;
  benchmarks: string[];
}

export interface Observations {
  data: WeeklyData;
  /** For each row of `data`, its index in the table. */
  tableRows: number[];
}

/** Turns the data rows' cells into numbers and levels, in date order. Messages call the table `tableName`. */
export function readObservations(table: Table, rows: DataRows, sources: Sources, tableName: string): Observations {
  const { indexes } = rows;
  if (indexes.length === 0) refuse(`There are no rows of numbers in ${tableName}. Select the whole table.`);
  const notes = [...rows.notes];
  const columnOf = ({ name, position }: Source): Column => ({
    name,
    cells: indexes.map((i) => table.rows[i][position]),
    blanksMayBeZero: table.blanksMayBeZero,
    locate: (i) => `row ${indexes[i] + 1} of ${tableName}`,
  });
  const category = (column: Column): Category => {
    const read = levelsIn(column);
    notes.push(...read.notes);
    return read.category;
  };
  const controlColumns = sources.controls.map(columnOf);
  const isText = controlColumns.map(({ cells }) => isTextColumn(cells));
  checkLimit("regressors", sources.channels.length + isText.filter((text) => !text).length);

  const [dateColumn, marketColumn] = [sources.date, sources.market].map((source) => source && columnOf(source));
  const date = dateColumn && { name: dateColumn.name, values: datesIn(dateColumn) };
  const market = marketColumn && category(marketColumn);
  const calendar = { dates: date?.values, markets: market?.codes };
  const measure = (column: Column, role: "outcome" | "control"): Regressor => {
    const values = numbersIn(column, role === "outcome" ? "money" : "any");
    if (table.blanksMayBeZero) notes.push(...clearEmptyZeros(column.name, values, calendar));
    if (role === "control") notes.push(...fillFlag(column, values));
    return { name: column.name, values };
  };
  const outcome = measure(columnOf(sources.outcome), "outcome");
  const channels = sources.channels.map((source) => {
    const { name, carryover, halfSaturation, slope } = source;
    const values = spendIn(columnOf(source));
    const spend = source.spend ? spendIn(columnOf(source.spend)) : values;
    return { name, carryover, halfSaturation, slope, values, spend };
  });
  const controls = controlColumns.map((column, i) => (isText[i] ? category(column) : measure(column, "control")));
  const categories = controls.filter((control) => "codes" in control);
  if (categories.length > 0)
    notes.push(`Fixed effects for the text in ${listOf(categories.map(({ name }) => quote(name)))}.`);

  let order = rowOrder(indexes.length, calendar, dateColumn, marketColumn);
  const totals = date ? [] : unlabelledTotals([outcome.values, channels[0].values], order);
  for (const total of totals) {
    order = order.filter((row) => row !== total);
    notes.push(`Skipped row ${indexes[total] + 1}, which is the total or the mean of the others.`);
  }
  if (channels.some(({ carryover }) => carryover)) notes.push(...carryoverNotes(order, calendar));
  const spends = channels.map(({ name, spend }) => ({ name, values: spend }));
  const numeric = [outcome, ...channels, ...spends, ...controls.filter((control) => "values" in control)];
  const complete = completeRows(order, date ? [date, ...numeric] : numeric, indexes.length - totals.length, notes);

  const isInOrder = order.length === indexes.length && order.every((row, i) => row === i);
  const inOrder = (values: Float64Array): Float64Array => (isInOrder ? values : pick(values, order));
  const arranged = ({ name, values }: Regressor): Regressor => ({ name, values: inOrder(values) });
  const arrangedLevels = (read: Category): Category =>
    isInOrder ? read : { ...read, codes: new Int32Array(pick(read.codes, order)) };
  return {
    data: {
      outcome: arranged(outcome),
      channels: channels.map((channel) => ({ ...channel, ...arranged(channel), spend: inOrder(channel.spend) })),
      controls: controls.map((control, i) => ({
        ...("codes" in control ? arrangedLevels(control) : arranged(control)),
        benchmark: sources.controls[i].benchmark,
      })),
      date: date && { ...arranged(date), benchmark: sources.date?.benchmark },
      market: market && { ...arrangedLevels(market), benchmark: sources.market?.benchmark },
      complete,
      benchmarks: sources.benchmarks,
      notes,
    },
    tableRows: order.map((row) => indexes[row]),
  };
}

/** The positions in `order` of the rows with no missing cell. */
function completeRows(order: number[], columns: Regressor[], rowCount: number, notes: string[]): Int32Array {
  const gappy = columns.filter(({ values }) => values.includes(NaN));
  const complete: number[] = [];
  for (let i = 0; i < order.length; i++)
    if (gappy.length === 0 || !gappy.some(({ values }) => Number.isNaN(values[order[i]]))) complete.push(i);
  const names = listOf([...new Set(gappy.map(({ name }) => quote(name)))], 3);
  if (complete.length === 0)
    refuse(`Every row has a missing cell, in ${names}. Fill those cells, or leave the column out.`);
  const dropped = rowCount - complete.length;
  if (dropped > 0) notes.unshift(`${countOf(dropped, "row")} ${DROPPED_ROWS} in ${names}.`);
  return new Int32Array(complete);
}
