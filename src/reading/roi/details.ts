import type { RegressionBound } from "../../bias/benchmark";
import { checkLimit } from "../../limits";
import { sum } from "../../numerics/moments";
import { type Message, type Refused, attempt, isRefused, orRefuse, refuse } from "../../refusal";
import { isBlankOrZero, isError, isMissing, keyOf, textOf } from "../cells";
import { isAllocatorHeader } from "../plan/plan-columns";
import { type FigureAt, figuresIn, numbersIn } from "../table/figures";
import { placeOf } from "../table/labelled-table";
import { has, parseHeader, saysPercent } from "../vocabulary/header";
import { looksNumeric } from "../table/numbers";
import { type ReadingAccount, markUsed } from "./account";
import { UNNAMED, groupByName } from "./channels";
import { type MeantColumn, type MeantTable, columnMeaning, holdsPacked, nameColumn } from "./columns";
import { curveAt } from "./curve";
import type { MarginalReading, ReadingContext } from "./estimates";
import { type CurveColumns, curveColumnsOf, curvesIn, withoutCurves } from "./layouts/curves";
import { marginalReader } from "./layouts/row-figures";
import { MEANINGS, type Meaning, isDetail, isHurdle, isMarginal, isUncertainty } from "./meanings";
import { checkNoTwin, quantitiesIn } from "./quantities";
import { spendsIn } from "./spends";
import { marginalDoubtIn } from "./unread-marginal";

/** A benchmark as a table states it, before it is set against a channel's ROI. */
export interface StatedBenchmark {
  name: string;
  k: number;
  /** Absent when the row names a benchmark but gives no bias. */
  bound?: RegressionBound | "unbounded";
  weak: boolean;
}

const FIGURES = ["priorMean", "priorSd", "df", "olsSe", "rowShift", "rowsDropped"] as const;
export type DetailFigure = (typeof FIGURES)[number] | "spend" | "margin" | "breakEven";

export interface Details extends Partial<Record<DetailFigure, number>> {
  /** A break-even whose header says that it is a cost, or an ROI. A plain one serves as either. */
  targetCost?: number;
  targetRoi?: number;
  benchmarks: StatedBenchmark[];
  /** The rows behind `rowShift`, as REGRESSION names them. */
  shiftRows?: string;
  /** Why REGRESSION has no estimate for it. */
  unfitted?: string;
  marginal?: MarginalReading;
  /** Each counts only where no table gives that figure. */
  spendDoubt?: Message;
  marginalDoubt?: Message;
  /** Of its spend. */
  currency?: string;
}

export interface ChannelDetails {
  name: string;
  details: Details | Refused;
}

export interface DetailsTable {
  channels: ChannelDetails[];
  /** Names that stand in the table with nothing beside them. */
  bareNames: string[];
  /** A BENCHMARKS result, whose spend covers only the regression's rows. */
  isFromRegression: boolean;
  /** It was worked out from weekly data, which is what the user knows it as. */
  isWeekly?: boolean;
  /** The model that an optimiser's table was worked out from. */
  model?: string;
  notes: Message[];
}

const ALLOWED: Partial<Record<DetailFigure, (value: number) => boolean>> = {
  spend: (value) => value >= 0,
  breakEven: (value) => value > 0,
  margin: (value) => value > 0 && value <= 1,
  priorSd: (value) => value > 0,
  df: (value) => value >= 1,
  olsSe: (value) => value > 0,
};
const LEAST_MARGIN = 0.05;
const ALLOCATOR_MARGINAL = "initresponsemargunit";
/** Sheets written without a Weak column mark a weak benchmark by this phrase in their Notes. */
const STORED_WEAK_MARK = "link with spend is not significant at 5%";

export function holdsDetails(table: MeantTable): boolean {
  return nameColumn(table) !== undefined && table.columns.some((column) => isDetail(column) || isMarginal(column));
}

/** Reads a table of details keyed by channel, or a BENCHMARKS result. */
export function readDetails(whole: MeantTable, areCosts: boolean, context: ReadingContext): DetailsTable {
  const curves = curveColumnsOf(whole);
  if (curves) return { channels: slopesIn(whole, curves, context), bareNames: [], isFromRegression: false, notes: [] };
  const isAllocator = whole.columns.some(({ header }) => isAllocatorHeader(header));
  // Of the allocator's many columns, only today's marginal response says anything about the model.
  const isKept = (column: MeantColumn): boolean =>
    column === nameColumn(whole) || column.isChosen || keyOf(column.header) === ALLOCATOR_MARGINAL;
  const table = isAllocator ? { ...whole, columns: whole.columns.filter(isKept) } : whole;
  const channels = readChannels(table, true, context, areCosts);
  markUsed(context.account, nameColumn(table), MEANINGS.name);
  markDetails(table, context.account);
  const nameless = channels.find(({ name }) => name === UNNAMED)?.details;
  if (nameless && !isRefused(nameless) && (nameless.benchmarks.length > 0 || nameless.margin))
    refuse({ code: "namelessDetail" });
  checkLimit("channels", channels.length);
  const isFromRegression = columnMeaning(table.columns, "biasInRoi") !== undefined;
  const unused = table.columns.filter(
    ({ meaning, measure, header, holds }) =>
      (!meaning || measure === "other") && header !== null && holds === "figures",
  );
  const hasHurdles = table.columns.some(isHurdle);
  // Details are given on purpose, so fractions under a header that is not known may well be the margins.
  const fractions =
    hasHurdles || isFromRegression
      ? undefined
      : unused.find((column) => !column.meaning && mayBeMargins(table, column));
  if (fractions) refuse({ code: "unclearHurdle", id: fractions.id, label: fractions.label });
  return {
    channels,
    bareNames: table.notes.map(([cell]) => textOf(cell)),
    isFromRegression,
    model:
      (isAllocator && textOf(whole.columns.find(({ header }) => keyOf(header) === "solid")?.cells[0] ?? null)) ||
      undefined,
    notes:
      unused.length > 0 && !isFromRegression
        ? [{ code: "unusedColumns", labels: unused.map(({ label }) => label) }]
        : [],
  };
}

/** A response curve as details gives only the marginal ROI. */
function slopesIn(table: MeantTable, columns: CurveColumns, context: ReadingContext): ChannelDetails[] {
  context.account.layout = "Response curves";
  const others = detailsWithin(withoutCurves(table, columns), context);
  return curvesIn(table, columns, context).channels.map(({ name, current, curves }) => ({
    name,
    details: attempt((): Details => {
      const curve = curves.mean ?? curves.median ?? refuse({ code: "curveUnusable" });
      const marginal: MarginalReading = current
        ? attempt(() => ({ kind: "point", estimate: curveAt(curve, current).slope }) as const)
        : { kind: "curve", curve };
      const own = others.find((other) => other.name === name)?.details ?? { benchmarks: [] };
      return { ...orRefuse(own), marginal };
    }),
  }));
}

function mayBeMargins(table: MeantTable, column: MeantColumn): boolean {
  const values = numbersIn(table, column).values.filter(Boolean);
  const areShares = values.length > 1 && Math.abs(sum(values) - 1) < 0.01;
  return (
    values.length > 0 &&
    values.every((value) => value >= LEAST_MARGIN && value < 1) &&
    !areShares &&
    !has(parseHeader(column.header), "fraction", "spend", "ratio", "exposure", "transform", "change")
  );
}

/** The details that stand in a table of ROIs itself. */
export function detailsWithin(table: MeantTable, context: ReadingContext): ChannelDetails[] {
  const isRowPerChannel = nameColumn(table) !== undefined || table.positions.length === 1;
  const hasOwn = table.columns.some(
    (column) => isDetail(column) || column.meaning === "rowShift" || column.meaning === "rowsDropped",
  );
  // Among draws, only a column that is known can be a detail.
  const mayHideOne = table.columns.some(isUncertainty) || table.columns.some(holdsPacked);
  if (!isRowPerChannel || !(hasOwn || mayHideOne)) return [];
  markDetails(table, context.account);
  return readChannels(table, columnMeaning(table.columns, "benchmark") !== undefined, context);
}

function markDetails({ columns }: MeantTable, account: ReadingAccount): void {
  for (const column of columns.filter((each) => isDetail(each) && each.meaning !== "spend"))
    if (column.meaning && column.meaning in MEANINGS)
      markUsed(account, column, MEANINGS[column.meaning as keyof typeof MEANINGS]);
}

/**
 * `biasIsBenchmarks` is false where a bare "Bias" column may be something else, such as a bootstrap's. `areCosts` is
 * given for a table of details, whose marginal ROI no layout has read.
 */
function readChannels(
  table: MeantTable,
  biasIsBenchmarks: boolean,
  context: ReadingContext,
  areCosts?: boolean,
): ChannelDetails[] {
  const find = (meaning: Meaning): MeantColumn | undefined => columnMeaning(table.columns, meaning);
  const unclear = table.columns.find(({ meaning, holds }) => meaning === "unclearHurdle" && holds === "figures");
  if (unclear) refuse({ code: "unclearHurdle", id: unclear.id, label: unclear.label });
  const figures = FIGURES.map((figure) => ({ figure, column: find(figure), at: optionalFigures(table, find(figure)) }));
  const spends = spendsIn(table, context);
  const marginalDoubt = areCosts === undefined ? marginalDoubtIn(table) : undefined;
  const hurdles = table.columns
    .filter(({ meaning }) => meaning === "margin" || meaning === "breakEven")
    .map((column) => ({ column, at: hurdleFigures(table, column, context.choices.scales?.[column.id]) }));
  const benchmarkAt = benchmarkReader(table, biasIsBenchmarks);
  const quantities = areCosts === undefined ? [] : quantitiesIn(table);
  const marginalAt = quantities.some(({ measure }) => measure === "roi")
    ? undefined
    : marginalReader(
        table,
        { all: quantities },
        { isCost: areCosts === true, units: { kind: "any", areStated: false } },
        { ...context, choices: { units: context.choices.units, level: context.choices.level } },
      );
  // These are sentences of REGRESSION and BENCHMARKS, to be quoted. Anyone else's column of that name is their own.
  const textIn = (meaning: Meaning, rows: number[]): string | undefined => {
    const cells = (find("olsSe") && find(meaning)?.cells) || [];
    return rows.map((row) => cells[row]).find((cell): cell is string => typeof cell === "string" && !isMissing(cell));
  };

  return groupByName(table, nameColumn(table)).map(({ name, rows }) => ({
    name: name || UNNAMED,
    details: attempt((): Details => {
      const doubt = textIn("doubt", rows);
      if (doubt) refuse({ code: "regressionDoubt", text: doubt });
      const unfitted =
        !find("biasInRoi") && isError(find("olsSe")?.cells[rows[0]] ?? null) ? textIn("notes", rows) : undefined;
      if (unfitted) return { benchmarks: [], unfitted, spend: spends.at(rows[0]) };
      const details: Details = {
        benchmarks: rows.flatMap((row) => benchmarkAt(row) ?? []),
        shiftRows: textIn("shiftRows", rows),
        marginal: marginalAt?.(rows[0]),
        spend: spends.column && oneValue("spend", spends.column, rows.map(spends.at)),
        spendDoubt: spends.doubt,
        marginalDoubt,
        currency: spends.currency,
      };
      // BENCHMARKS repeats a refusal across its row, where it speaks of the benchmark and not of the channel.
      const usable = rows.filter((row) => !(benchmarkAt(row)?.bound === "unbounded" && find("biasInRoi")));
      for (const { figure, column, at } of figures)
        if (column) details[figure] = oneValue(figure, column, (figure === "olsSe" ? usable : rows).map(at));
      for (const { column, at } of hurdles) addHurdle(details, column, rows.map(at));
      return details;
    }),
  }));
}

/** Of several margins or break-evens, the strictest counts. */
function addHurdle(details: Details, column: MeantColumn, given: (number | undefined)[]): void {
  const value = oneValue(column.meaning === "margin" ? "margin" : "breakEven", column, given);
  if (value === undefined) return;
  const key = hurdleKey(column);
  // A hurdle of 15% may mean an ROI of 1.15, and 0.15 would let any loss pass.
  const mayBeRate =
    column.rank > 0 && key !== "targetCost" && key !== "margin" && value < 1 && (key === "breakEven" || value <= 0.5);
  if (mayBeRate) refuse({ code: "hurdleBelowOne", id: column.id, label: column.label, value });
  details[key] = (key === "margin" || key === "targetCost" ? Math.min : Math.max)(details[key] ?? value, value);
}

function hurdleKey({ meaning, measure }: MeantColumn): "margin" | "targetCost" | "targetRoi" | "breakEven" {
  if (meaning === "margin") return "margin";
  if (measure === "cost") return "targetCost";
  return measure === "roi" ? "targetRoi" : "breakEven";
}

function oneValue(figure: DetailFigure, { id, label }: MeantColumn, given: (number | undefined)[]): number | undefined {
  const [value, another] = new Set(given.filter((candidate) => candidate !== undefined));
  if (another !== undefined)
    refuse({ code: "twoValues", label, values: [value, another], isMoney: figure === "spend" });
  if (value !== undefined && ALLOWED[figure]?.(value) === false)
    refuse({ code: "impossibleDetail", figure, id, label, value });
  return value;
}

function optionalFigures(table: MeantTable, column: MeantColumn | undefined, saidInPoints = false): FigureAt {
  checkNoTwin(column, table.columns);
  const isInPoints =
    column !== undefined &&
    saysPercent(`${column.label} ${column.unit}`) &&
    numbersIn(table, column).values.some((value) => value > (column.meaning === "breakEven" ? 10 : 1));
  const at = figuresIn(table, column, isInPoints || saidInPoints ? "points" : "any");
  return (row) => (column?.cells[row] === 0 && table.blanksMayBeZero ? undefined : at(row));
}

/** A break-even of 0 is an empty cell wherever it comes from, since everything would clear it. */
function hurdleFigures(table: MeantTable, column: MeantColumn, scale: number | undefined): FigureAt {
  const at = optionalFigures(table, column, scale === 0.01);
  return (row) => (column.meaning === "breakEven" && column.cells[row] === 0 ? undefined : at(row));
}

function benchmarkReader(table: MeantTable, biasIsBenchmarks: boolean): (row: number) => StatedBenchmark | undefined {
  const find = (meaning: Meaning): MeantColumn | undefined => columnMeaning(table.columns, meaning);
  const [names, inRoi, flags, notes] = [find("benchmark"), find("biasInRoi"), find("weak"), find("notes")];
  const fractions = find("benchmarkBias") ?? (biasIsBenchmarks ? find("bias") : undefined);
  if (!names && !inRoi && !fractions) return () => undefined;
  const [bias, biasInRoi, k, olsSe] = [fractions, inRoi, find("k"), find("olsSe")].map((column) =>
    optionalFigures(table, column),
  );
  const olsRoi = figuresIn(
    table,
    inRoi && table.columns.find(({ meaning, measure }) => meaning === "mean" && measure === "roi"),
  );
  return (row) => {
    const nameCell = names?.cells[row] ?? null;
    const name = isBlankOrZero(nameCell, table) || isMissing(nameCell) ? "" : textOf(nameCell);
    if (names && !fractions && !inRoi && name !== "" && looksNumeric(nameCell))
      refuse({ code: "benchmarkIsNumber", id: names.id, label: names.label, place: placeOf(table, row, names) });
    const weak = flags
      ? /^(true|yes|1|wahr|vrai)$/i.test(textOf(flags.cells[row]))
      : textOf(notes?.cells[row] ?? null).includes(STORED_WEAK_MARK);
    const stated = { name, k: k(row) ?? 1, weak };
    if ([fractions, inRoi].some((column) => textOf(column?.cells[row] ?? null).toUpperCase() === "#N/A"))
      return { ...stated, bound: "unbounded" };
    const sizes = { bias: bias(row), biasInRoi: biasInRoi(row) };
    if (sizes.bias === undefined && sizes.biasInRoi === undefined) return name === "" ? undefined : stated;
    const smallest = Math.min(sizes.bias ?? 0, sizes.biasInRoi ?? 0);
    if (smallest < 0) refuse({ code: "negativeBenchmark", bias: smallest });
    return {
      ...stated,
      bound: sizes.biasInRoi === undefined ? sizes : { ...sizes, olsRoi: olsRoi(row), olsSe: olsSe(row) },
    };
  };
}
