import { type ByMarket, type Calendar, type Panel, dateName, rowsPerWeekOf } from "../../geo/panel";
import { checkLimit } from "../../limits";
import { type Message, refuse } from "../../refusal";
import { categoryOf } from "../../regression/design";
import { type Cell, type Table, isMissing, textOf } from "../cells";
import { looksLikeDates } from "../table/dates";
import { type LabelledColumn, type LabelledTable, placeOf } from "../table/labelled-table";
import { type MoneyColumn, checkOneCurrency } from "../table/money";
import { readTable } from "../table/read-table";
import { OUTCOME_TAGS, UNIT_TAGS, isOnly, parseHeader } from "../vocabulary/header";
import { inMoney, rateDoubtIn } from "../weekly/amounts";
import { asWorth, datesIn, isFixedWithin, levelKey, levelsIn, measuresIn, spendIn, worthIn } from "../weekly/columns";
import type { ColumnRole } from "../weekly/roles";
import { stepOf } from "../weekly/row-order";
import { columnHeaded, withoutSummaries } from "../weekly/weekly-table";
import { withDatesDown } from "./pivoted";
import {
  type RegionalColumn,
  dateColumn,
  isPeriodLabel,
  marketColumn,
  marketColumns,
  outcomeColumn,
  regionalColumns,
  spendColumns,
  unlisted,
  withRole,
} from "./regional-columns";
import { tidied } from "./tidy-panel";

/** A table of sales by market and date, with what else it says. */
export interface Regional extends Panel {
  /** The outcome's header. A table with a column for each market has none. */
  outcomeName?: string;
  /** What the figures are, where that is known. Counts that were given a worth of 1 are still counts. */
  measure?: "revenue" | "conversions";
  currency?: string;
  /** A column that names the currency, without its cells. Amounts from other tables must be in that too. */
  money?: MoneyColumn;
  /** Why a return on spend is no ROI yet: the outcome is a count, and nothing says what one is worth. */
  unvalued?: Message;
  /** Each column that never varies within a market, with every market's entry. Markets can be chosen by it. */
  groups: { name: string; values: string[] }[];
  notes: Message[];
}

type Figures = Omit<Regional, keyof Calendar>;

/** Each row's position among the table's dates, or -1 where it has none. */
interface Dated {
  table: LabelledTable;
  column: RegionalColumn;
  calendar: Calendar;
  dateOf: Int32Array;
}

/** A serial number is at least this. */
const LAST_PERIOD = 9999;

/** Reads a row for each date and market, or a column for each market. Roles settle only what they list. */
export function readRegional(data: Table, roles: ColumnRole[] = []): Regional {
  const { table, columns, date } = labelled(withDatesDown(data), roles);
  const dated = datedBy(table, date);
  const { calendar, dateOf } = dated;
  const others = columns.filter((column) => column !== date);
  const isLong = withRole(columns, "market") !== undefined || dateOf.length > 1.5 * calendar.dates.length;
  const figures = isLong ? fromRows(dated, others) : fromColumns(dated, others);
  if (table.skipped.length > 0) figures.notes.unshift({ code: "weeklyRowsSkipped", skipped: table.skipped });
  if (calendar.isNumbered) figures.notes.push({ code: "geoPeriodsAssumed", unit: unitOf(date) });
  return tidied({ ...calendar, ...figures }, withRole(columns, "outcome")?.listing?.zeros);
}

function labelled(
  data: Table,
  roles: ColumnRole[],
): { table: LabelledTable; columns: RegionalColumn[]; date: RegionalColumn } {
  const read = readTable(data, { isKnown: () => false });
  if (read.columns.filter(({ header }) => header !== null).length < 2) refuse({ code: "geoNoDates" });
  if (read.positions.length === 0) refuse({ code: "noWeeklyRows" });
  const second = read.further.find(({ positions }) => positions.length > 1);
  if (second) refuse({ code: "secondWeeklyBlock", row: second.positions[0] });
  const all = regionalColumns(read, roles);
  const date = dateColumn(all);
  const table = withoutSummaries(read, date);
  const columns = table === read ? all : regionalColumns(table, roles);
  return { table, columns, date: columns[all.indexOf(date)] };
}

function datedBy(table: LabelledTable, column: RegionalColumn): Dated {
  const distinct = [...new Set(column.cells)];
  const isNumbered =
    !looksLikeDates(distinct) &&
    distinct.every((cell) => !(periodOf(cell) > LAST_PERIOD)) &&
    distinct.some((cell) => periodOf(cell) > 0);
  const numbered = (): Float64Array =>
    measuresIn(table, { ...column, cells: column.cells.map((cell) => periodOf(cell) || cell) }, "any");
  const values = isNumbered ? numbered() : datesIn(table, column);
  const dates = Float64Array.from(new Set(values))
    .filter((date) => !Number.isNaN(date))
    .sort();
  if (dates.length === 0) refuse({ code: "geoNoDates" });
  checkLimit("regionalDates", dates.length);
  const { step } = stepOf(dates, [0, dates.length]);
  const rowsPerWeek = isNumbered && unitOf(column) === "weeks" ? 1 / step : rowsPerWeekOf(dates, step);
  const positions = new Map([...dates].map((date, i) => [date, i]));
  return {
    table,
    column,
    calendar: { dates, step, isNumbered, rowsPerWeek },
    dateOf: new Int32Array(values.map((date) => positions.get(date) ?? -1)),
  };
}

/** The number in 12, "12" or "Week 12". NaN for anything else. */
export function periodOf(cell: Cell): number {
  if (typeof cell === "number") return cell;
  return isPeriodLabel(cell) || /^\d+$/.test(textOf(cell)) ? Number(textOf(cell).replace(/^\D+/, "")) : NaN;
}

function unitOf({ label }: LabelledColumn): "days" | "weeks" {
  return parseHeader(label).terms.some(({ period }) => period === "day") ? "days" : "weeks";
}

function fromRows(dated: Dated, columns: RegionalColumn[]): Figures {
  const { table, dateOf } = dated;
  const market = marketColumn(columns, categoryOf("", dateOf));
  const spellings = levelsIn(table, market);
  const merged = categoryOf(market.label, spellings.labels.map(levelKey));
  const markets = { ...merged, codes: spellings.codes.map((code) => merged.codes[code]) };
  const names = Array.from({ length: merged.levels }, (_, level) => spellings.labels[merged.codes.indexOf(level)]);
  checkLimit("markets", names.length);

  const rest = columns.filter((column) => column !== market);
  const fixed = rest.filter(({ cells }) => isFixedWithin(markets, cells));
  const varying = unlisted(rest).filter((column) => !fixed.includes(column));
  const chosen = outcomeColumn(rest, varying);
  const { isCount, isMoney } = chosen.hints;
  const outcome = inMoney(table, chosen, isCount ? "count" : "revenue", chosen.listing?.scale);
  const others = rest.filter((column) => column !== chosen);
  const spends = spendColumns(table, others).map((column) => inMoney(table, column, "spend", column.listing?.scale));
  checkRates([outcome, ...spends], dated);
  const value = valueOf(table, outcome, rest);
  const worth = typeof value === "object" ? worthIn(table, value) : undefined;
  const sales = measuresIn(table, outcome, "money").map(
    (units, row) => units && units * (worth ? worth[row] : Number(value ?? 1)),
  );
  const unnamed = sales.findIndex(
    (amount, row) => Boolean(amount) && (dateOf[row] < 0 || names[markets.codes[row]] === ""),
  );
  if (unnamed >= 0) {
    const column = dateOf[unnamed] < 0 ? dated.column : market;
    refuse({ code: "geoRowLacks", column: column.label, place: placeOf(table, unnamed, column) });
  }
  const rowsByMarket = placedRows(dated, markets.codes, names);
  const spread = (values: Float64Array): ByMarket => rowsByMarket.map((rows) => valuesAt(values, rows));
  const firstRows = names.map((_, level) => markets.codes.indexOf(level));
  return {
    markets: names,
    outcome: spread(sales),
    spends: spends.map((column) => ({ name: column.label, byMarket: spread(spendIn(table, column)) })),
    outcomeName: outcome.label,
    measure: (value ?? 1) !== 1 ? "revenue" : isCount ? "conversions" : isMoney ? "revenue" : undefined,
    ...currencyOf([outcome, ...(typeof value === "object" ? [value] : []), ...spends]),
    unvalued: isCount && value === undefined ? { code: "geoOutcomeIsCount", column: outcome.label } : undefined,
    groups: fixed.map(({ label, cells }) => ({ name: label, values: firstRows.map((row) => textOf(cells[row])) })),
    notes: [],
  };
}

/** What one unit of the outcome is worth, where the roles or a column give that. */
function valueOf(
  table: LabelledTable,
  { hints, listing }: RegionalColumn,
  columns: RegionalColumn[],
): MoneyColumn | number | undefined {
  const found = hints.isMoney ? undefined : unlisted(columns).find((column) => column.hints.isWorth)?.label;
  const value = listing?.value ?? found;
  return typeof value === "string" ? asWorth(table, columnHeaded(table, value)) : value;
}

function fromColumns(dated: Dated, columns: RegionalColumn[]): Figures {
  const { table, dateOf } = dated;
  const markets = marketColumns(columns);
  checkLimit("markets", markets.length);
  const labels = markets.map(({ label }) => label);
  const repeated = labels.find((label, i) => labels.indexOf(label) < i);
  if (repeated !== undefined) columnHeaded(table, repeated);
  const amounts = markets.map((column) => inMoney(table, column, column.hints.isCount ? "count" : "revenue"));
  checkRates(amounts, dated);
  const figures = amounts.map((column) => measuresIn(table, column, "money"));
  const undated = dateOf.findIndex((date, row) => date < 0 && figures.some((values) => values[row]));
  if (undated >= 0)
    refuse({ code: "geoRowLacks", column: dated.column.label, place: placeOf(table, undated, dated.column) });
  const [rows] = placedRows(dated, new Int32Array(dateOf.length), [undefined]);
  const skipped = unlisted(columns).filter((column) => !markets.includes(column) && !column.cells.every(isMissing));
  return {
    markets: withoutSharedWords(labels),
    outcome: figures.map((values) => valuesAt(values, rows)),
    spends: [],
    ...currencyOf(amounts),
    unvalued: markets.every(({ hints }) => hints.isCount) ? { code: "geoCountsAcross" } : undefined,
    groups: [],
    notes: skipped.length > 0 ? [{ code: "geoColumnsSkipped", columns: skipped.map(({ label }) => label) }] : [],
  };
}

function checkRates(amounts: MoneyColumn[], { calendar }: Dated): void {
  const doubt = rateDoubtIn(amounts, calendar.isNumbered ? undefined : calendar.step);
  if (doubt) refuse(doubt);
}

function currencyOf(columns: MoneyColumn[]): Pick<Regional, "currency" | "money"> {
  checkOneCurrency(columns);
  const named = columns.find(({ currency }) => currency);
  return { currency: named?.currency, money: named && { ...named, cells: [] } };
}

/** "Sales North" and "Sales South" are North and South. */
function withoutSharedWords(labels: string[]): string[] {
  const words = labels.map((label) => label.split(/[\s_:]+/));
  const isShared = (word: string): boolean =>
    isOnly(parseHeader(word), [...OUTCOME_TAGS, ...UNIT_TAGS]) &&
    words.every((each) => each.includes(word) && each.length > 1);
  const names = words.map((each) => each.filter((word) => !isShared(word)).join(" "));
  return words[0].some(isShared) && new Set(names).size === names.length ? names : labels;
}

/** For each market, the table's row for each date, or -1. */
function placedRows(dated: Dated, marketOf: Int32Array, names: (string | undefined)[]): Int32Array[] {
  const { table, column, calendar, dateOf } = dated;
  const rows = names.map(() => new Int32Array(calendar.dates.length).fill(-1));
  dateOf.forEach((date, row) => {
    const market = marketOf[row];
    if (date < 0 || names[market] === "") return;
    if (rows[market][date] >= 0) {
      const place = placeOf(table, row, column);
      refuse({ code: "repeatedDate", date: dateName(calendar, calendar.dates[date]), place, market: names[market] });
    }
    rows[market][date] = row;
  });
  return rows;
}

function valuesAt(values: Float64Array, rows: Int32Array): Float64Array {
  return new Float64Array(rows).map((row) => (row < 0 ? NaN : values[row]));
}
