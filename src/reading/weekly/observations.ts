import { countOf, listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import type { Category, Regressor } from "../../regression/design";
import type { Response, WeeklyData } from "../../regression/weekly-data";
import type { Table } from "../cells";
import { type Column, datesIn, fillFlag, isTextColumn, levelsIn, numbersIn, spendIn } from "./columns";
import type { DataRows } from "./data-rows";
import { clearEmptyZeros } from "./empty-zeros";
import { carryoverNotes, rowOrder, unlabelledTotal } from "./row-order";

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
  const category = (source: Source): Category => {
    const read = levelsIn(columnOf(source));
    notes.push(...read.notes);
    return read.category;
  };
  const isText = sources.controls.map((source) => isTextColumn(columnOf(source).cells));
  checkLimit("regressors", sources.channels.length + isText.filter((text) => !text).length);

  const date = sources.date && { name: sources.date.name, values: datesIn(columnOf(sources.date)) };
  const market = sources.market && category(sources.market);
  const calendar = { dates: date?.values, markets: market?.codes };
  const measure = (source: Source): Regressor => {
    const column = columnOf(source);
    const isOutcome = source === sources.outcome;
    const values = numbersIn(column, isOutcome ? "money" : "any");
    if (table.blanksMayBeZero) notes.push(...clearEmptyZeros(source.name, values, calendar));
    if (!isOutcome) notes.push(...fillFlag(column, values));
    return { name: source.name, values };
  };
  const outcome = measure(sources.outcome);
  const channels = sources.channels.map((source) => {
    const { name, carryover, halfSaturation, slope } = source;
    const values = spendIn(columnOf(source));
    const spend = source.spend ? spendIn(columnOf(source.spend)) : values;
    return { name, carryover, halfSaturation, slope, values, spend };
  });
  const controls = sources.controls.map((source, i) => (isText[i] ? category(source) : measure(source)));
  const categories = controls.filter((control) => "codes" in control);
  if (categories.length > 0)
    notes.push(`Fixed effects for the text in ${listOf(categories.map(({ name }) => quote(name)))}.`);

  let order = rowOrder(
    indexes.length,
    calendar,
    sources.date && columnOf(sources.date),
    sources.market && columnOf(sources.market),
  );
  const total = date ? undefined : unlabelledTotal([outcome.values, channels[0].values], order);
  if (total !== undefined) {
    order = order.filter((row) => row !== total);
    notes.push(`Skipped row ${indexes[total] + 1}, which is the total of the others.`);
  }
  if (channels.some(({ carryover }) => carryover)) notes.push(...carryoverNotes(order, calendar));
  const spends = channels.map(({ name, spend }) => ({ name, values: spend }));
  const numeric = [outcome, ...channels, ...spends, ...controls.filter((control) => "values" in control)];
  const complete = completeRows(
    order,
    date ? [date, ...numeric] : numeric,
    indexes.length - Number(total !== undefined),
    notes,
  );

  const arrange = <Values extends Float64Array | Int32Array>(values: Values): Values =>
    values.subarray(0, order.length).map((_, i) => values[order[i]]) as Values;
  const arranged = <Read extends Regressor | Category>(read: Read, { benchmark }: Source): Read =>
    "codes" in read
      ? { ...read, benchmark, codes: arrange(read.codes) }
      : { ...read, benchmark, values: arrange(read.values) };
  return {
    data: {
      outcome: arranged(outcome, sources.outcome),
      channels: channels.map((channel) => ({
        ...channel,
        values: arrange(channel.values),
        spend: arrange(channel.spend),
      })),
      controls: controls.map((control, i) => arranged(control, sources.controls[i])),
      date: date && sources.date && arranged(date, sources.date),
      market: market && sources.market && arranged(market, sources.market),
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
  const complete = Int32Array.from(order.keys()).filter((i) =>
    gappy.every(({ values }) => !Number.isNaN(values[order[i]])),
  );
  const names = listOf([...new Set(gappy.map(({ name }) => quote(name)))], 3);
  if (complete.length === 0)
    refuse(`Every row has a missing cell, in ${names}. Fill those cells, or leave the column out.`);
  const dropped = rowCount - complete.length;
  if (dropped > 0) notes.unshift(`${countOf(dropped, "row")} dropped for a missing cell in ${names}.`);
  return complete;
}
