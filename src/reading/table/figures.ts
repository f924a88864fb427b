import { refuse } from "../../refusal";
import { type Cell, isMissing, textOf } from "../cells";
import { type LabelledColumn, type LabelledTable, placeOf } from "./labelled-table";
import { parseNumberText } from "./number-text";
import { type NumberColumn, type NumberKind, readNumbers } from "./numbers";
import { parseHeader } from "../vocabulary/header";
import { type StatisticHeader, levelOf } from "../vocabulary/statistics";

/** The figure in a row, undefined when it is missing. It refuses an error cell or stray text. */
export type FigureAt = (row: number) => number | undefined;

/** What one row says of one quantity. */
export interface StatedEstimate {
  centre?: number;
  sd?: number;
  low?: number;
  high?: number;
}

/** The columns that give an estimate's uncertainty. */
export interface UncertaintyColumns<Column extends LabelledColumn = LabelledColumn> {
  sd?: Column;
  low?: Column;
  high?: Column;
  /** Both limits in one cell. */
  interval?: Column;
  /** As the headers state it. */
  level?: number;
}

/** An interval that states no level is read at the cautious end of those in use. */
export const CAUTIOUS_LEVEL = 0.8;

type EstimateText = Partial<Record<keyof StatedEstimate, string>>;

const STATED_LEVEL =
  /(\d\d(?:[.,]\d)?)\s*(?:%|per ?cent)[\s-]*(?:(?:credible|confidence|posterior|uncertainty) )?(?:intervals?|limits|bounds|ci|cri|hdi|hpd|eti|konfidenz)/i;
const PARTS = ["centre", "sd", "low", "high"] as const;
const MOST_SIZED = 200;
const LONGEST_ESTIMATE = 200;
const PLUS_MINUS = /^([^(]*?)\(?\s*(?:±|\+\s?\/?\s?[-−])([^)]+)\)?$/;
const BRACKETED = /^([^([]*)[([](?:[^:)\]]*:)?([^)\]]+)[)\]]$/;
/** In order, so that a comma parts the limits only when nothing else does. */
const LIMITS = [
  /^(.+);(.+)$/,
  /^(.+),\s(.+)$/,
  /^(.+)\s(?:to|bis|à|a)\s(.+)$/,
  /^(.*?[\dx%kKmM])\s?[-–—](.+)$/,
  /^([^,]+),([^,]+)$/,
  /^(\S+)\s+(\S+)$/,
];

/** A column's numbers, under its table's decimal policy. */
export function numbersIn(table: LabelledTable, column: LabelledColumn, kind: NumberKind = "any"): NumberColumn {
  const { scale = 1, exchange = 1 } = kind === "money" ? column : {};
  const read = readNumbers(column.cells, column.label, kind, table.decimalPolicy, scale / exchange);
  return exchange === 1 ? read : { ...read, values: read.values.map((value) => value * exchange) };
}

export function figuresIn(
  table: LabelledTable,
  column: LabelledColumn | undefined,
  kind: NumberKind = "any",
): FigureAt {
  if (!column) return () => undefined;
  const { values } = numbersIn(table, column, kind);
  return (row) => {
    if (!Number.isNaN(values[row])) return values[row];
    return isMissing(column.cells[row]) ? undefined : refuseCell(table, column, row);
  };
}

/** The parts of `2.4 ± 0.3`, `2.4 [1.8, 3.0]`, `2.4 (0.3)` or `[1.8, 3.0]`. Undefined for any other cell. */
export function splitEstimate(cell: Cell): EstimateText | undefined {
  if (typeof cell !== "string" || cell.length > LONGEST_ESTIMATE || !/\d/.test(cell)) return undefined;
  const text = cell.trim();
  const [, before, spread] = PLUS_MINUS.exec(text) ?? [];
  if (spread) return { centre: before, sd: spread };
  const [, centre = "", inside] = BRACKETED.exec(text) ?? [];
  const isLoneNumber =
    /^\D{0,4}\d+([.,]\d+)*\D{0,4}$/.test(inside ?? text) &&
    !/\.\d+,\d+\./.test(text) &&
    !(inside && /\.\d+,|,\d+\./.test(inside));
  if (isLoneNumber) return inside && /\d/.test(centre) ? { centre, sd: inside } : undefined;
  const [, low, high] = LIMITS.map((pattern) => pattern.exec((inside ?? text).trim())).find(Boolean) ?? [];
  const isNumber = (part: string): boolean => /^\P{L}*\d/u.test(part) && !/\d[eE]$/.test(part);
  return low && isNumber(low) && isNumber(high) ? { centre, low, high } : undefined;
}

/** The sd and the widest interval among `columns`, by their headers unless `read` says otherwise. */
export function uncertaintyAmong<Column extends LabelledColumn>(
  columns: Column[],
  read: (column: Column) => Pick<StatisticHeader, "statistic" | "share"> = ({ header }) => parseHeader(header),
): UncertaintyColumns<Column> {
  const all = columns.map((column) => {
    const { statistic, share } = read(column);
    // `CI 95%` may head an upper limit or both limits.
    const holdsBoth =
      (statistic === "high" || statistic === "interval") &&
      column.cells.slice(0, 100).some((cell) => splitEstimate(cell)?.low);
    return {
      column,
      share,
      statistic: holdsBoth ? "interval" : statistic === "interval" && share ? "high" : statistic,
      holdsBoth,
    };
  });
  const having = (wanted: string): typeof all => all.filter(({ statistic }) => statistic === wanted);
  const sd = having("sd")[0]?.column;
  const pairs = having("low").flatMap((low) =>
    having("high").map((high) => ({ low, high, level: levelOf(low, high) })),
  );
  const [widest] = pairs.filter(({ level }) => level !== undefined).sort((a, b) => Number(b.level) - Number(a.level));
  const pair = widest ?? pairs.find(({ low, high }) => low.share === undefined || high.share === undefined);
  if (pair) return { sd, low: pair.low.column, high: pair.high.column, level: pair.level };
  const interval = all.find(({ holdsBoth }) => holdsBoth);
  if (pairs.length > 0 && !sd && !interval)
    refuse({ code: "lopsidedLimits", low: pairs[0].low.column.label, high: pairs[0].high.column.label });
  return { sd, interval: interval?.column, level: interval?.share };
}

/**
 * Each row's estimate, from whichever columns the table has. A cell of `centre` may carry its own ± or interval, and
 * a bare ± is an sd, which is the cautious reading. A 0 is returned as it stands, although it may be a blank.
 */
export function estimatesIn(
  table: LabelledTable,
  columns: UncertaintyColumns & { centre?: LabelledColumn },
  kind: NumberKind = "any",
): (row: number) => StatedEstimate {
  const readers = [
    ...PARTS.map((part) => partsIn(table, columns[part], part, kind)),
    partsIn(table, columns.interval, "low", kind),
  ];
  return (row) => Object.assign({}, ...readers.map((read) => read(row)).reverse());
}

/** What one column gives for a row. A plain number in it is the `plain` part. */
function partsIn(
  table: LabelledTable,
  column: LabelledColumn | undefined,
  plain: keyof StatedEstimate,
  kind: NumberKind,
): (row: number) => StatedEstimate {
  if (!column) return () => ({});
  const texts = column.cells.map((cell): Partial<Record<keyof StatedEstimate, Cell>> => {
    // An sd in brackets, as journals print it, is not an accountant's negative number.
    if (plain === "sd" && typeof cell === "string") return { sd: cell.replace(/^\s*(±|\+\/-|\()|\)\s*$/g, "") };
    return splitEstimate(cell) ?? { [plain]: cell };
  });
  const parts = PARTS.filter((part) => texts.some((text) => part in text));
  const cells = texts.flatMap((text) => parts.map((part) => text[part] ?? null));
  const { values } = numbersIn(table, { ...column, cells }, kind);
  return (row) => {
    const stated: StatedEstimate = {};
    parts.forEach((part, i) => {
      const at = row * parts.length + i;
      if (!Number.isNaN(values[at])) stated[part] = values[at];
      else if (!isMissing(cells[at])) refuseCell(table, column, row);
    });
    // "2.4 ± 15%" is a share of the centre.
    const [centre, sd] = [texts[row].centre, texts[row].sd].map((text) => String(text).includes("%"));
    if (sd && !centre && kind !== "points" && stated.centre && stated.sd) stated.sd *= Math.abs(stated.centre);
    return stated;
  };
}

/** The level in a title such as "90% credible intervals". The lowest, which is the cautious one, where they differ. */
export function levelInTitles({ titles, notes }: LabelledTable): number | undefined {
  const levels = [...titles, ...notes].flatMap((row) => STATED_LEVEL.exec(row.map(textOf).join(" "))?.[1] ?? []);
  const level = levels.map((text) => Number(text.replace(",", ".")) / 100).sort()[0];
  return level || undefined;
}

/** The middle size among a column's first figures. NaN when it has none. */
export function typicalSize({ cells }: LabelledColumn): number {
  const sizes = cells
    .slice(0, 200)
    .map((cell) => Math.abs(roughly(cell)))
    .filter(Boolean)
    .sort((a, b) => a - b);
  return sizes[sizes.length >> 1] ?? NaN;
}

/** The first number in a cell, near enough to tell its size. */
export function roughly(cell: Cell): number {
  return typeof cell === "string"
    ? parseFloat(cell.replace(/^[^\d]*|[, ](?=\d{3}\b)/g, "").replace(",", ".")) * (parseNumberText(cell)?.scale ?? 1)
    : Number(cell);
}

/** The size of the largest figure, to three digits, or in a long column of the largest in a sample. Undefined with none. */
export function largestOf(cells: Cell[]): number | undefined {
  let largest = 0;
  for (let i = 0; i < Math.min(cells.length, MOST_SIZED); i++) {
    // Steps of an irrational share cannot fall in with a cycle of channels.
    const cell = cells[cells.length > MOST_SIZED ? Math.floor(((i * Math.SQRT2) % 1) * cells.length) : i];
    const isFigure = typeof cell === "number" || (typeof cell === "string" && /^[^\p{L}\d]*\d/u.test(cell));
    largest = Math.max(largest, (isFigure && Math.abs(roughly(cell))) || 0);
  }
  return largest > 0 && Number.isFinite(largest) ? Number(largest.toPrecision(3)) : undefined;
}

function refuseCell(table: LabelledTable, column: LabelledColumn, row: number): never {
  refuse({
    code: "notANumber",
    name: column.label,
    text: textOf(column.cells[row]),
    place: placeOf(table, row, column),
  });
}
