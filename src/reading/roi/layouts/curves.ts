import { ownValue } from "../../../own-value";
import { attempt, isRefused, refuse } from "../../../refusal";
import { keyOf, textOf } from "../../cells";
import { CAUTIOUS_LEVEL, figuresIn, levelInTitles, uncertaintyAmong } from "../../table/figures";
import { type MoneyColumn, asMoney, checkOneCurrency } from "../../table/money";
import { type Header, STATISTIC_TAGS, UNIT_TAGS, has, isOnly, parseHeader } from "../../vocabulary/header";
import { type Statistic, levelOf } from "../../vocabulary/statistics";
import { markUsed } from "../account";
import { groupByName } from "../channels";
import { type MeantColumn, type MeantTable, columnMeaning, nameColumn } from "../columns";
import { type Curve, curveAt } from "../curve";
import { type ChannelReading, type Estimates, type ReadingContext, type Summary, readSummary } from "../estimates";
import { MEANINGS, isUncertainty } from "../meanings";
import { MERIDIAN_LEVEL } from "./summary";

/** The columns of a table of response curves: an outcome at each of several spends, for each channel. */
export interface CurveColumns {
  outcome: MeantColumn;
  spend?: MeantColumn;
  multiplier?: MeantColumn;
  /** Today's spend, or a flag on its row. */
  current?: MeantColumn;
  metric?: MeantColumn;
  hasUncertainty: boolean;
}

export interface ChannelCurves {
  name: string;
  /** Absent where nothing marks it. */
  current?: number;
  curves: Partial<Record<keyof Summary, Curve>>;
}

const PARTS = ["mean", "median", "sd", "low", "high"] as const;

/** Undefined for any other table. Without a multiplier, spend must rise down each channel's rows, as no date does. */
export function curveColumnsOf(table: MeantTable): CurveColumns | undefined {
  const names = nameColumn(table);
  if (!names || table.isTurned) return undefined;
  const columns = table.columns.filter(({ meaning }) => meaning !== "ignore");
  const headed = (fits: (header: Header) => boolean): MeantColumn | undefined =>
    columns.find(({ header }) => fits(parseHeader(header)));
  const multiplier = headed((header) => isOnly(header, ["multiplier"], "spend"));
  const current = headed(
    (header) =>
      has(header, "current", "actual") && isOnly(header, ["current", "actual"], "spend", "filler", ...UNIT_TAGS),
  );
  const spend = columnMeaning(
    columns.filter((column) => column !== current),
    "spend",
  );
  const isCentre = ({ meaning, header }: MeantColumn): boolean =>
    (meaning === "mean" || meaning === "median") && parseHeader(header).quantity === "outcome";
  const outcomes = columns.filter(isCentre);
  const outcome =
    outcomes.find(({ header }) => has(parseHeader(header), "incremental")) ??
    columnMeaning(outcomes, "mean") ??
    outcomes[0];
  const steps = multiplier ?? spend;
  if (!outcome || !steps || columns.some(({ meaning }) => meaning === "drawNumber")) return undefined;
  const rises = ({ rows }: { rows: number[] }): boolean => {
    const values = [...new Set(rows.map((row) => steps.cells[row]))].map(Number);
    return (
      values.length > 2 &&
      (multiplier !== undefined || values.every((value, i) => i === 0 || !(value <= values[i - 1])))
    );
  };
  const isDated = columns.some(
    ({ meaning, header }) => meaning === "slice" && !has(parseHeader(header), "model", "version"),
  );
  if ((isDated && !multiplier) || !groupByName(table, names).every(rises)) return undefined;
  const metric = columnMeaning(columns, "metric");
  const hasLimitRows = metric?.cells.slice(0, 1000).some((cell) => parseHeader(cell).statistic === "low") ?? false;
  return { outcome, spend, multiplier, current, metric, hasUncertainty: hasLimitRows || columns.some(isUncertainty) };
}

/** The table's other columns, such as a margin. */
export function withoutCurves(table: MeantTable, { outcome, spend, multiplier, current }: CurveColumns): MeantTable {
  const own = [outcome, spend, multiplier, current];
  return { ...table, columns: table.columns.filter((column) => !own.includes(column) && !isUncertainty(column)) };
}

/** Each channel's curves, with the level of their interval where the table states one. */
export function curvesIn(
  table: MeantTable,
  found: CurveColumns,
  { choices, account }: ReadingContext,
): { channels: ChannelCurves[]; level?: number; currency?: string } {
  const { multiplier, metric } = found;
  const holds = has(parseHeader(found.outcome.header), "count") ? "count" : "revenue";
  const outcome = asMoney(table, found.outcome, { choices, holds });
  const isOfOutcome = ({ header }: MeantColumn): boolean =>
    isOnly(parseHeader(header), STATISTIC_TAGS, ...UNIT_TAGS, ...parseHeader(outcome.header).tags);
  const { level: headed, ...spread } = uncertaintyAmong(
    table.columns.filter((column) => isUncertainty(column) && isOfOutcome(column)),
  );
  const isFlag = found.current !== undefined && !has(parseHeader(found.current.header), "spend");
  const [spend, current] = [found.spend, isFlag ? undefined : found.current].map(
    (column) => column && asMoney(table, column, { choices, holds: "spend" }),
  );
  checkOneCurrency([spend, current, outcome]);
  const rated = [spend, current].find((column) => column && column.rate !== outcome.rate);
  if (rated) refuse({ code: "scaleUnclear", ids: [rated.id], label: rated.label });
  const sources: Partial<Record<keyof Summary, MoneyColumn<MeantColumn>>> = { [outcome.meaning ?? "mean"]: outcome };
  for (const part of ["sd", "low", "high"] as const) {
    const column = spread[part];
    if (column) sources[part] = asMoney(table, column, { choices, holds, like: outcome });
    markUsed(account, column, MEANINGS[part], sources[part]?.scale);
  }
  markUsed(account, nameColumn(table), MEANINGS.name);
  markUsed(account, outcome, "Outcome on the curve", outcome.scale);
  markUsed(account, spend, MEANINGS.spend, spend?.scale);
  markUsed(account, multiplier, "Multiple of today's spend");
  markUsed(account, found.current, "Today's spend", current?.scale);
  markUsed(account, metric, "What each row holds");

  const [spendAt, currentAt] = [spend, current].map((column) => figuresIn(table, column, "money"));
  const multipleAt = figuresIn(table, multiplier);
  const readers = PARTS.map((part) => figuresIn(table, metric ? outcome : sources[part], "money"));
  const statisticAt = (row: number): Statistic | undefined => parseHeader(metric?.cells[row] ?? null).statistic;
  const isMarked = (row: number): boolean =>
    isFlag &&
    (found.current?.cells[row] === 1 ||
      isOnly(parseHeader(textOf(found.current?.cells[row] ?? null)), ["yes", "current"]));
  const channels = groupByName(table, nameColumn(table)).map(({ name, rows }): ChannelCurves => {
    const marked = rows.find(isMarked);
    const scaled =
      rows.find((row) => Math.abs(Number(multipleAt(row)) - 1) < 1e-9) ?? rows.find((row) => multipleAt(row));
    const today =
      ownValue(choices.currentSpends, name) ||
      currentAt(rows[0]) ||
      (marked !== undefined
        ? spendAt(marked)
        : scaled !== undefined
          ? Number(spendAt(scaled)) / Number(multipleAt(scaled))
          : undefined) ||
      undefined;
    const spendOf = (row: number): number => spendAt(row) ?? Number(multipleAt(row)) * Number(today);
    const curves = PARTS.flatMap((part, i): [string, Curve][] => {
      const own = (metric ? rows.filter((row) => statisticAt(row) === part) : sources[part] ? rows : [])
        .slice()
        .sort((a, b) => spendOf(a) - spendOf(b));
      return own.length > 0
        ? [[part, { spends: own.map(spendOf), outcomes: own.map((row) => readers[i](row) ?? NaN) }]]
        : [];
    });
    return { name, current: today, curves: Object.fromEntries(curves) };
  });
  const limits = (["low", "high"] as const).map((side) =>
    parseHeader(metric?.cells.find((cell) => parseHeader(cell).statistic === side) ?? null),
  );
  return { channels, level: headed ?? levelOf(limits[0], limits[1]), currency: spend?.currency };
}

/** The ROI is the outcome over the spend at today's spend, and the marginal ROI is the slope there. */
export function readCurves(
  table: MeantTable,
  found: CurveColumns,
  context: ReadingContext,
): {
  estimates: Estimates;
  spends: { name: string; details: { benchmarks: []; spend?: number; currency?: string } }[];
} {
  const { account, choices } = context;
  account.layout = "Response curves";
  const { channels, level: stated, currency } = curvesIn(table, found, context);
  const isMeridian = found.metric?.cells.some((cell) => keyOf(cell) === "cilo") === true;
  const known = stated ?? (choices.level === undefined ? levelInTitles(table) : undefined);
  const usual = isMeridian ? MERIDIAN_LEVEL : undefined;
  if (known === undefined) account.level = { assumed: usual ?? CAUTIOUS_LEVEL };
  const levels = new Set<number>();
  const readings = channels.map(({ name, current, curves }): ChannelReading => {
    const read = attempt(() => {
      const spend = current ?? refuse({ code: "curveWithoutCurrent", channel: name });
      const summary = Object.entries(curves).map(([part, curve]) => [part, curveAt(curve, spend).outcome / spend]);
      const { level, ...reading } = readSummary(Object.fromEntries(summary), {
        level: known ?? choices.level ?? usual,
        fallbackLevel: CAUTIOUS_LEVEL,
        isCost: false,
        shape: choices.shape,
        columnIds: { interval: [] },
      });
      if (level !== undefined && known === undefined) levels.add(level);
      const { slope } = curveAt(curves.mean ?? curves.median ?? refuse({ code: "curveUnusable" }), spend);
      return {
        reading: { ...reading, levelAssumed: level === undefined ? undefined : known === undefined },
        marginal: { kind: "point", estimate: slope } as const,
      };
    });
    return isRefused(read) ? { name, reading: read } : { name, ...read };
  });
  const source = choices.level !== undefined ? "user" : usual ? "tool" : "caution";
  const estimates: Estimates = {
    channels: readings,
    measure: "roi",
    countsConversions: has(parseHeader(found.outcome.header), "count") || undefined,
    units: { kind: "any", areStated: choices.units !== undefined },
    tool: isMeridian ? "Meridian" : undefined,
    notes: [...levels].map((level) => ({ code: "levelTaken", level, source })),
  };
  return {
    estimates,
    spends: channels.map(({ name, current }) => ({ name, details: { benchmarks: [], spend: current, currency } })),
  };
}
