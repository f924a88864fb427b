import { checkInside, checkLevel } from "../../bias/skewed-curve";
import { normalQuantile } from "../../numerics/distributions";
import { ownValue } from "../../own-value";
import type { Place } from "../../place";
import { refuse } from "../../refusal";
import { textOf } from "../cells";
import { type ChannelRows, periodsIn, withUnitColumns } from "../channel-rows";
import { TEST_MEANINGS } from "../column-meanings";
import { refuseUnclear } from "../column-doubts";
import { markUsed } from "../roi/account";
import type { ReadingContext } from "../roi/estimates";
import { percentKindOf } from "../roi/quantities";
import { CAUTIOUS_LEVEL, type StatedEstimate, estimatesIn, figuresIn, levelInTitles } from "../table/figures";
import { placeOf } from "../table/labelled-table";
import { type MoneyColumn, asMoney, checkOneCurrency } from "../table/money";
import type { NumberKind } from "../table/numbers";
import { has, parseHeader, saysPercent } from "../vocabulary/header";
import { type Result, checkResultUnderstood, hasError, spendsIn } from "./result-columns";
import { type TestColumn, checkUnderstood, holdsPercentages } from "./test-columns";
import type { TestAt, TestFigures } from "./test-figures";

/** The highest level in common use. */
const BOLDEST_LEVEL = 0.95;
/** Rounding alone leaves an interval this far from even. */
const EVEN_WITHIN = 0.02;

type Centred = StatedEstimate & { centre: number };
type Spread = Pick<TestFigures, "se" | "tightestSe" | "shareBelow" | "notes">;
/** The spend that a row's lift is divided by, which is negative where it was withheld. */
type SpendAt = (row: number, lift: number) => { spend: number; isMarginal?: boolean };

/** An ROI or a cost with its error; or an incremental outcome with its own, and the spend that bought it. */
export function figuresReader(
  rows: ChannelRows,
  columns: TestColumn[],
  result: Result,
  context: ReadingContext,
): TestAt {
  const { centre } = result;
  const { id, label, role, parsed } = centre;
  if (role === "relative") refuse({ code: "testIsRelative", header: label });
  if (role === "average") refuse({ code: "testIsAverage", id, label });
  const isLift = role === "lift" || role === "conversions";
  const table = isLift ? withUnitColumns(rows, "tests", context.choices) : rows;
  const money = isLift ? inMoney(table, result, context) : undefined;
  const spends = money && spendReader(table, columns, money.centre, context);
  if (!hasError(result)) refuse({ code: "testsWithoutError", header: label });
  checkResultUnderstood(result);
  const kind = isLift ? "money" : kindOf(result, context);
  const errors = errorColumns(result);
  for (const column of [centre, ...errors]) markUsed(context.account, column, usageOf(column));
  // "SE (%)" may be a share of the estimate, or the error of a lift in percent.
  const inPercent = errors.find(
    (error) => error !== result.pValue && !error.isSettled && (saysPercent(error.label) || holdsPercentages(error)),
  );
  if (inPercent && kind !== "points" && !centre.cells.some((cell) => textOf(cell).includes("%")))
    refuse({ code: "testErrorInPercent", id: inPercent.id, label: inPercent.label });
  const estimateAt = estimatesIn(table, money ?? result, kind);
  const spreadAt = spreadReader(table, columns, result, context);
  const ids = { result: id, spend: spends?.id, errors: errors.map((column) => column.id) };
  const isRevenue =
    has(parsed, "roas", "revenue") || (centre.isSettled && role === "lift" && !has(parsed, "outcome", "effect"));
  const namedAs = isRevenue ? "revenue" : has(parsed, "roi") ? "roi" : undefined;

  return (row) => {
    const stated = estimateAt(row);
    const size = stated.centre ?? refuseMissing(table, centre, row);
    const { spend = 1, isMarginal } = spends?.at(row, size) ?? {};
    const { se, tightestSe, shareBelow, notes } = spreadAt(row, { ...stated, centre: size });
    return {
      measure: role === "cost" || role === "conversions" ? role : "return",
      namedAs,
      value: size / spend + 0,
      se: se / Math.abs(spend),
      tightestSe: tightestSe && tightestSe / Math.abs(spend),
      shareBelow: shareBelow !== undefined && spend < 0 ? 1 - shareBelow : shareBelow,
      isMarginal: isMarginal ?? (has(parsed, "marginal") || undefined),
      amounts: spends && { lift: size, spend },
      ids,
      isConfirmed: has(parsed, "times") || context.choices.confirmed?.includes(table.rowIds[row]),
      notes,
    };
  };
}

function refuseMissing(table: ChannelRows, column: TestColumn, row: number): never {
  refuse({ code: "figureMissing", header: column.label, place: placeOf(table, row, column) });
}

function usageOf(column: TestColumn | undefined): string {
  return ownValue<string>(TEST_MEANINGS, String(column?.role)) ?? "Gives the error";
}

/** Those that are used: an sd is preferred to an interval, and either to a p-value. */
function errorColumns({ sd, low, high, interval, pValue }: Result): TestColumn[] {
  const spread = [sd, low, high, interval].filter((column) => column !== undefined);
  return spread.length > 0 ? spread : pValue ? [pValue] : [];
}

function kindOf({ centre }: Result, { choices: { units } }: ReadingContext): NumberKind {
  if (units) return units === "percent" ? "points" : "any";
  const heading = [centre.label, centre.unit].find(saysPercent);
  return centre.role === "mean" && heading ? percentKindOf(centre.cells, heading) : "any";
}

/** The lift and its errors at their real size. An error is in its estimate's unit unless it states its own. */
function inMoney(
  table: ChannelRows,
  result: Result,
  { choices, account }: ReadingContext,
): Result & { centre: MoneyColumn<TestColumn> } {
  const holds = result.centre.role === "conversions" ? "count" : "revenue";
  const centre = asMoney(table, result.centre, { choices, holds });
  const [sd, low, high, interval] = [result.sd, result.low, result.high, result.interval].map(
    (column) => column && asMoney(table, column, { choices, holds, like: centre }),
  );
  checkOneCurrency([centre, sd, low, high, interval]);
  for (const column of [centre, sd, low, high, interval]) markUsed(account, column, usageOf(column), column?.scale);
  return { ...result, centre, sd, low, high, interval };
}

function spendReader(
  table: ChannelRows,
  columns: TestColumn[],
  lift: MoneyColumn<TestColumn>,
  context: ReadingContext,
): { id: string; at: SpendAt } {
  const { choices, account } = context;
  const found = spendsIn(columns);
  const [spend, before, after] = [found.spend, found.before, found.after].map((column) => {
    if (!column) return undefined;
    checkUnderstood(column);
    const money = asMoney(table, column, { choices, holds: "spend" });
    markUsed(account, column, TEST_MEANINGS[column.role as "spend"], money.scale);
    return money;
  });
  const main = spend ?? after;
  const unknown = columns.find(({ role }) => role === "unknown");
  if (!main && unknown) refuseUnclear("tests", { ...unknown, holds: "figures" });
  if (!main) refuse({ code: "liftWithoutSpend", header: lift.label });
  checkOneCurrency([main, before, lift]);
  // The same rate on both sides cancels.
  const isOneRate = [main, before ?? main].every(({ rate }) => rate === lift.rate);
  const periodsOf = (column: MoneyColumn): ((row: number) => number) =>
    periodsIn(table, isOneRate ? { label: "" } : column, context);
  const liftPeriods = periodsOf(lift);
  const [spendAt, beforeAt, afterAt] = [spend, before, after].map((column) => {
    if (!column) return undefined;
    const [at, periods] = [figuresIn(table, column, "money"), periodsOf(column)];
    return (row: number): number => ((at(row) ?? refuseMissing(table, column, row)) * periods(row)) / liftPeriods(row);
  });

  const at: SpendAt = (row, size) => {
    const start = beforeAt?.(row);
    const typed = spendAt?.(row) ?? Number(afterAt?.(row)) - Number(start);
    if (typed === 0) refuse({ code: "testWithoutSpend", place: placeOf(table, row, main) });
    const change = main.role === "withheld" ? -Math.abs(typed) : typed;
    const isMarginal =
      start === undefined ? undefined : start !== 0 && Math.abs(start + change) > 1e-9 * Math.abs(start);
    const answer = ownValue(choices.signs, table.rowIds[row]);
    if (answer) return { spend: Math.abs(change) * (size < 0 ? -1 : 1) * (answer === "gain" ? 1 : -1), isMarginal };
    // "Revenue lost" is what the spend had brought, with a minus or without.
    if (has(lift.parsed, "lost")) return { spend: Math.abs(change) * (size < 0 ? -1 : 1), isMarginal };
    // "Incremental revenue" beside a spend withheld is what that spend would have brought.
    if (main.role === "withheld" && size > 0 && has(lift.parsed, "incremental")) return { spend: -change, isMarginal };
    const mayBeReversed =
      main.role === "withheld"
        ? size > 0
        : size < 0 && change > 0 && start === undefined && speaksOfCut(table, main, row);
    if (mayBeReversed)
      refuse({ code: "testSignUnclear", rowId: table.rowIds[row], place: placeOf(table, row, lift), isLoss: size < 0 });
    return { spend: change, isMarginal };
  };
  return { id: main.id, at };
}

/** Whether words on the row, over its spend or around the table say that spend was turned off or down. */
function speaksOfCut({ columns, titles, notes }: ChannelRows, spend: TestColumn, row: number): boolean {
  const texts = [spend.header, ...columns.map(({ cells }) => cells[row]), ...titles.flat(), ...notes.flat()];
  return texts.some(
    (text) => typeof text === "string" && has(parseHeader(text), "switchedOff", "withheld", "cut", "toZero"),
  );
}

function spreadReader(
  table: ChannelRows,
  columns: TestColumn[],
  { centre, sd, low, interval, pValue, level: stated }: Result,
  { choices, account }: ReadingContext,
): (row: number, estimate: Centred) => Spread {
  const levels = columns.find(({ role }) => role === "level");
  const [levelAt, pAt] = [levels, pValue].map((column) => figuresIn(table, column));
  const isHalfWidth = sd ? sd.role === "halfWidth" : centre.parsed.share !== undefined;
  const headed = (sd?.role === "halfWidth" ? sd.parsed.share : stated) ?? centre.parsed.share;
  const titled = levelInTitles(table);
  return (row, estimate) => {
    const halves = estimate.sd ? undefined : halvesOf(estimate);
    if (!halves && !estimate.sd && pValue && !(sd ?? low ?? interval))
      return fromPValue(
        estimate.centre,
        pAt(row) ?? refuseMissing(table, pValue, row),
        pValue,
        placeOf(table, row, pValue),
      );
    if (!halves && !isHalfWidth) return { se: estimate.sd ?? 0 };
    const own = levelAt(row) || undefined;
    const known = headed ?? (own && own > 1 ? own / 100 : own);
    const level = known ?? choices.level ?? titled;
    if (level !== undefined) checkLevel(level);
    if (own) markUsed(account, levels, "Level of the interval");
    if (known === undefined) account.level = { assumed: titled ?? CAUTIOUS_LEVEL };
    const half = halves ? (halves.below + halves.above) / 2 : (estimate.sd ?? 0);
    const [se, tightestSe] = (level === undefined ? [CAUTIOUS_LEVEL, BOLDEST_LEVEL] : [level]).map(
      (each) => half / normalQuantile((1 + each) / 2),
    );
    const shareBelow = halves && halves.below / (2 * half);
    return { se, tightestSe, shareBelow: Math.abs(Number(shareBelow) - 0.5) > EVEN_WITHIN ? shareBelow : undefined };
  };
}

function halvesOf({ centre, low, high }: Centred): { below: number; above: number } | undefined {
  if (low === undefined || high === undefined || (low === 0 && high === 0)) return undefined;
  checkInside(centre, { low, high });
  return { below: centre - low, above: high - centre };
}

/** A p-value is taken as two-sided. Robyn's confidence is 1 - p, of one side. */
function fromPValue(centre: number, stated: number, { role }: TestColumn, place: Place): Spread {
  const isConfidence = role === "confidence";
  const share = isConfidence ? (stated > 1 ? stated / 100 : stated) : 1 - stated / 2;
  if (!(share > 0.5 && share < 1))
    refuse(
      isConfidence
        ? { code: "testConfidenceOutOfRange", confidence: stated, place }
        : { code: "testPValueOutOfRange", value: stated, place },
    );
  return { se: Math.abs(centre) / normalQuantile(share), notes: [{ code: "testErrorFromP", isConfidence }] };
}
