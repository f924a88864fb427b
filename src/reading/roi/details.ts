import { type RegressionBound, WEAK_LINK } from "../../bias/benchmark";
import { listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { type Refused, attempt, isRefused, refuse } from "../../refusal";
import { type Table, isBlankOrZero, isMissing, textOf } from "../cells";
import { looksNumeric } from "../numbers";
import { type Account, markUsed } from "./account";
import { UNNAMED } from "./channel-rows";
import { type Column, type Sheet, columnMeaning, nameColumn, sheetOf } from "./columns";
import { type FigureAt, figuresOf } from "./figures";
import { frameOf, locate } from "./frame";
import { groupByChannel } from "./groups";
import { DETAIL_MEANINGS, type Header, MEANINGS, type Meaning } from "./meanings";

/** A benchmark as a table states it, before it is set against a channel's ROI. */
export interface StatedBenchmark {
  name: string;
  k: number;
  /** Absent when the row names a benchmark but gives no bias. */
  bound?: RegressionBound | "unbounded";
  weak: boolean;
}

const FIGURES = ["spend", "breakEven", "margin", "priorMean", "priorSd", "df", "olsSe"] as const;
type Figure = (typeof FIGURES)[number];

export interface Details extends Partial<Record<Figure, number>> {
  benchmarks: StatedBenchmark[];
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
  notes: string[];
}

const ALLOWED: Partial<Record<Figure, [holds: (value: number) => boolean, fix: string]>> = {
  spend: [(value) => value >= 0, "Give the amount spent, 0 or more."],
  breakEven: [(value) => value >= 0, "Give the ROI at which it pays for itself, 0 or more."],
  margin: [(value) => value > 0 && value <= 1, "Give a fraction above 0 and up to 1, such as 0.35 for 35%."],
  priorSd: [(value) => value > 0, "Give the prior's standard deviation, above 0."],
  df: [(value) => value >= 1, "Give the residual degrees of freedom, at least 1."],
  olsSe: [(value) => value > 0, "Give a standard error above 0."],
};

/** Reads a table of details keyed by channel, or a BENCHMARKS result. */
export function readDetails(table: Table): DetailsTable {
  const isDetail = ({ meaning }: Header): boolean => meaning !== undefined && DETAIL_MEANINGS.includes(meaning);
  const sheet = sheetOf(frameOf(table, isDetail));
  if (!sheet.columns.some(isDetail) || !nameColumn(sheet)) {
    refuse(
      "The details need a Channel column, and at least one of Spend, Break-even, Margin, Benchmark bias, Prior mean, Prior sd and df. Include their header row.",
    );
  }
  const channels = readChannels(sheet, true);
  const nameless = channels.find(({ name }) => name === UNNAMED)?.details;
  if (nameless && !isRefused(nameless) && nameless.benchmarks.length > 0)
    refuse("A benchmark has no channel name beside it. Name the channel on every row, without merged cells.");
  checkLimit("channels", channels.length);
  const isFromRegression = columnMeaning(sheet.columns, "biasInRoi") !== undefined;
  return { channels, bareNames: sheet.notes, isFromRegression, notes: isFromRegression ? [] : unusedNotes(sheet) };
}

/** A margin under a header that is not known would otherwise leave the break-even at 1 without a word. */
function unusedNotes({ columns }: Sheet): string[] {
  const unused = columns.filter(({ meaning, header, holds }) => !meaning && header !== null && holds === "figures");
  return unused.length > 0
    ? [
        `Not used, because the header is not known: ${listOf(
          unused.map(({ label }) => quote(label)),
          3,
        )} in the details.`,
      ]
    : [];
}

/** The details that stand in a table of ROIs itself. */
export function detailsWithin(sheet: Sheet, account: Account): ChannelDetails[] {
  const meanings = [...FIGURES, "benchmark", "benchmarkBias"] as const;
  const isRowPerChannel = nameColumn(sheet) !== undefined || sheet.positions.length === 1;
  if (!isRowPerChannel || !meanings.some((meaning) => columnMeaning(sheet.columns, meaning))) return [];
  for (const meaning of meanings) markUsed(account, columnMeaning(sheet.columns, meaning), MEANINGS[meaning]);
  return readChannels(sheet, columnMeaning(sheet.columns, "benchmark") !== undefined);
}

/** `biasIsBenchmarks` is false where a bare "Bias" column may be something else, such as a bootstrap's. */
function readChannels(sheet: Sheet, biasIsBenchmarks: boolean): ChannelDetails[] {
  const figures = FIGURES.map((figure) => ({
    figure,
    at: optionalFigures(sheet, columnMeaning(sheet.columns, figure)),
  }));
  const benchmarkAt = benchmarkReader(sheet, biasIsBenchmarks);
  return groupByChannel(sheet, nameColumn(sheet)).map(({ name, rows }) => ({
    name: name || UNNAMED,
    details: attempt((): Details => {
      const details: Details = { benchmarks: rows.flatMap((row) => benchmarkAt(row) ?? []) };
      // BENCHMARKS repeats a refusal across its row, where it speaks of the benchmark and not of the channel.
      const usable = rows.filter(
        (row) => !(benchmarkAt(row)?.bound === "unbounded" && columnMeaning(sheet.columns, "biasInRoi")),
      );
      for (const { figure, at } of figures)
        details[figure] = oneValue(figure, (figure === "olsSe" ? usable : rows).map(at));
      return details;
    }),
  }));
}

function oneValue(figure: Figure, given: (number | undefined)[]): number | undefined {
  const [value, another] = new Set(given.filter((candidate) => candidate !== undefined));
  const name = MEANINGS[figure].toLowerCase();
  if (another !== undefined)
    refuse(`Its ${name} is given as both ${value} and ${another}. Give one value for the channel.`);
  const [holds, fix] = ALLOWED[figure] ?? [];
  if (value !== undefined && holds && !holds(value)) refuse(`Its ${name} is ${value}. ${fix}`);
  return value;
}

function optionalFigures(sheet: Sheet, column: Column | undefined): FigureAt {
  const at = figuresOf(column, sheet);
  return (row) => (column?.cells[row] === 0 && sheet.blanksMayBeZero ? undefined : at(row));
}

function benchmarkReader(sheet: Sheet, biasIsBenchmarks: boolean): (row: number) => StatedBenchmark | undefined {
  const find = (meaning: Meaning): Column | undefined => columnMeaning(sheet.columns, meaning);
  const [names, inRoi, notes] = [find("benchmark"), find("biasInRoi"), find("notes")];
  const fractions = find("benchmarkBias") ?? (biasIsBenchmarks ? find("bias") : undefined);
  const [bias, biasInRoi, k, olsSe] = [fractions, inRoi, find("k"), find("olsSe")].map((column) =>
    optionalFigures(sheet, column),
  );
  const olsRoi = figuresOf(inRoi && find("mean"), sheet);
  return (row) => {
    const nameCell = names?.cells[row] ?? null;
    const name = isBlankOrZero(nameCell, sheet) || isMissing(nameCell) ? "" : textOf(nameCell);
    if (!fractions && !inRoi && name !== "" && looksNumeric(nameCell)) {
      refuse(
        `${quote(names?.label ?? "")} holds a number at ${locate(sheet, row)}. Head a column of biases Benchmark bias, and keep Benchmark for their names.`,
      );
    }
    const stated = { name, k: k(row) ?? 1, weak: textOf(notes?.cells[row] ?? null).includes(WEAK_LINK) };
    if ([fractions, inRoi].some((column) => textOf(column?.cells[row] ?? null).toUpperCase() === "#N/A"))
      return { ...stated, bound: "unbounded" };
    const sizes = { bias: bias(row), biasInRoi: biasInRoi(row) };
    if (sizes.bias === undefined && sizes.biasInRoi === undefined) return name === "" ? undefined : stated;
    const smallest = Math.min(sizes.bias ?? 0, sizes.biasInRoi ?? 0);
    if (smallest < 0)
      refuse(`Its benchmark bias is ${smallest}. Give the size of the bias, 0 or more, such as 0.2 for 20%.`);
    return {
      ...stated,
      bound: sizes.biasInRoi === undefined ? sizes : { ...sizes, olsRoi: olsRoi(row), olsSe: olsSe(row) },
    };
  };
}
