import { LEAST_EFFECTIVE_SIZE, MOST_DIVERGENT, MOST_R_HAT } from "../../../bias/convergence";
import { attempt, isRefused, refuse } from "../../../refusal";
import { textOf } from "../../cells";
import { CAUTIOUS_LEVEL, figuresIn } from "../../table/figures";
import { placeOf } from "../../table/labelled-table";
import { isInfinity } from "../../table/labels";
import { type ReadingAccount, markUsed } from "../account";
import { type FoundChannel, type NameEvidence, UNNAMED, channelsAmong, groupByName } from "../channels";
import { type MeantTable, columnMeaning, holdsPacked, nameColumn } from "../columns";
import type { Estimates, Reading, ReadingContext } from "../estimates";
import { MEANINGS } from "../meanings";
import { type Quantity, checkOwnUncertainty, unitsOf } from "../quantities";
import { marginalReader, markQuantity, quantityReader } from "./row-figures";

/** Tools that differ only in their headers, known by the header of their lower limit. */
const TOOLS: [RegExp, string][] = [
  [/^abs.?error/i, "PyMC-Marketing"],
  [/^(hdi_\d|eti\d)/i, "ArviZ"],
  [/^(q\d+\.\d|l-\d)/i, "brms"],
  [/^\[/, "statsmodels"],
  [/ ci.lo$/i, "Meridian"],
];
export const MERIDIAN_LEVEL = 0.9;

/** A row per channel: a centre with an sd, an interval or both, in columns or in one cell. */
export function readRowSummaries(
  table: MeantTable,
  main: Quantity,
  all: Quantity[],
  context: ReadingContext,
): Estimates {
  const { account, choices } = context;
  const limit = textOf(main.low?.header ?? null);
  const isMeridian = holdsPacked(main.centre) && columnMeaning(table.columns, "distribution") !== undefined;
  const tool = isMeridian ? "Meridian" : TOOLS.find(([header]) => header.test(limit))?.[1];
  account.layout = tool ? `${tool} summary` : main.low || !main.sd ? "Centre and interval" : "Mean and sd";
  markQuantity(account, main, MEANINGS[main.centre.meaning === "median" ? "median" : "mean"]);
  if (!nameColumn(table) && table.positions.length > 1) refuse({ code: "noNameColumn" });
  checkFewDivergences(table, main);
  checkOwnUncertainty(table, main);
  const found = channelRows(table, main.measure === "roi" || main.measure === "cost", context);
  const measure = measureOf(table, main.measure, found, context);
  const isCost = measure === "cost";
  if (isCost) markUsed(account, main.centre, MEANINGS.cost);

  const units = unitsOf(table, [main.centre], choices);
  const terms = { isCost, units, usualLevel: tool === "Meridian" ? MERIDIAN_LEVEL : undefined };
  const roi = quantityReader(table, main, terms, context);
  const marginalAt = marginalReader(table, { all, main }, { ...terms, statedLevel: roi.statedLevel }, context);
  const checkSampling = samplingCheck(table, account);
  const levels = new Set<number>();
  const readRow = (rows: number[]): Reading => {
    const row = onlyRow(rows, table);
    checkSampling(row);
    const { level, ...reading } = roi.read(row);
    const isUnstated = level !== undefined && roi.statedLevel === undefined;
    if (isUnstated) levels.add(level);
    const levelAssumed = isUnstated && choices.level === undefined;
    const mayBeBlank = table.blanksMayBeZero && main.centre.cells[row] === 0 && reading.posterior.estimate === 0;
    return { ...reading, mayBeBlank, levelAssumed: level === undefined ? undefined : levelAssumed };
  };
  const channels = found.channels.map(({ name, stem, item, marginal: rows }) => {
    const ownRow = rows && attempt(() => readRow(rows).posterior);
    return {
      name: name || "(no name)",
      stem,
      reading: attempt(() => (name ? readRow(item) : refuse({ code: "namelessRow", place: placeOf(table, item[0]) }))),
      own: ownFigure(() => {
        const { mean, median } = roi.summaryAt(onlyRow(item, table));
        return mean ?? median;
      }, isCost),
      marginal: ownRow ?? marginalAt?.(item[0]) ?? found.strayMarginal,
    };
  });
  const hasInterval = main.low !== undefined || main.interval !== undefined || levels.size > 0;
  if (hasInterval && roi.statedLevel === undefined)
    account.level = { assumed: terms.usualLevel ?? (main.sd ? undefined : CAUTIOUS_LEVEL) };
  account.offersShape =
    !isCost && channels.some(({ reading }) => !isRefused(reading) && reading.levelAssumed === undefined);
  const source = choices.level !== undefined ? "user" : terms.usualLevel ? "tool" : "caution";
  const notes = [...levels].map((level) => ({ code: "levelTaken", level, source }) as const);
  return { channels, measure, units, tool, costName: found.costName, notes };
}

/** Each channel's rows, in a table that names channels down a column. The rows with no name have the name "". */
export function channelRows(
  table: MeantTable,
  isLabelled: boolean,
  { account, choices }: ReadingContext,
): NameEvidence & { channels: FoundChannel<number[]>[] } {
  const names = nameColumn(table);
  markUsed(account, names, MEANINGS.name);
  const candidates = groupByName(table, names).map(({ name, rows }) => ({ name: names ? name : UNNAMED, item: rows }));
  return channelsAmong(
    candidates.filter(({ item }) => item.length > 0),
    isLabelled ? "labelled" : "rows",
    account,
    choices.measure !== undefined,
  );
}

/** The header says what the figures are, or else the names do, or else the user. An intercept or a t value marks coefficients. */
export function measureOf(
  { columns }: MeantTable,
  stated: Quantity["measure"],
  names: NameEvidence,
  { choices }: ReadingContext,
): Estimates["measure"] {
  const said = names.measure ?? (stated === "roi" || stated === "cost" ? stated : choices.measure);
  const areCoefficients =
    stated === "coefficient" ||
    names.areAmongParameters ||
    columns.some(({ meaning, cells }) => meaning === "significance" && cells.length > 0);
  return said ?? (areCoefficients ? "coefficient" : undefined);
}

export function ownFigure(read: () => number | undefined, isCost: boolean): number | undefined {
  const figure = attempt(read);
  if (typeof figure !== "number") return undefined;
  return !isCost ? figure : figure > 0 ? 1 / figure : undefined;
}

export function onlyRow(rows: number[], table: MeantTable): number {
  if (rows.length > 1) refuse({ code: "repeatedChannel", places: [placeOf(table, rows[0]), placeOf(table, rows[1])] });
  return rows[0];
}

/** Refuses a row whose sampler did not converge. An empty cell, or a 0 that may be one, reports nothing. */
function samplingCheck(table: MeantTable, account: ReadingAccount): (row: number) => void {
  const checks = table.columns
    .filter(({ meaning }) => meaning === "rHat" || meaning === "effectiveSize")
    .map((column) => ({ column, at: figuresIn(table, column, column.meaning === "rHat" ? "any" : "money") }));
  for (const { column } of checks) markUsed(account, column, "Checks the sampling");
  return (row) => {
    for (const { column, at } of checks) {
      const value = isInfinity(textOf(column.cells[row])) ? Infinity : at(row);
      if (value === undefined || (value === 0 && table.blanksMayBeZero)) continue;
      if (column.meaning === "rHat" && value > MOST_R_HAT)
        refuse({ code: "chainsDisagree", rHat: Math.min(value, 99), most: MOST_R_HAT });
      if (column.meaning === "effectiveSize" && value < LEAST_EFFECTIVE_SIZE)
        refuse({ code: "fewEffectiveDraws", size: value, least: LEAST_EFFECTIVE_SIZE });
    }
  };
}

/** Stan's summary gives the share of divergent draws as the mean of a parameter. */
function checkFewDivergences(table: MeantTable, { centre }: Quantity): void {
  const share = centre.cells[nameColumn(table)?.cells.indexOf("divergent__") ?? -1];
  if (typeof share === "number" && share > MOST_DIVERGENT)
    refuse({ code: "divergentDraws", share, most: MOST_DIVERGENT });
}
