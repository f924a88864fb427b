import { type Posterior, fittedPosterior, normalPosterior } from "../../../bias/posterior";
import { curveOfInverse } from "../../../bias/skewed-curve";
import { percentile } from "../../../numerics/sorted";
import { attempt, refuse } from "../../../refusal";
import { isMissing, textOf } from "../../cells";
import { figuresIn, numbersIn } from "../../table/figures";
import { keepRows } from "../../table/labelled-table";
import { isInfinity } from "../../table/labels";
import { markUsed } from "../account";
import { type MeantColumn, type MeantTable, columnMeaning } from "../columns";
import { CONVERSIONS_BELOW, type Estimates, type Reading, type ReadingContext } from "../estimates";
import { MEANINGS } from "../meanings";
import { channelRows, onlyRow, ownFigure } from "./summary";

/** Robyn's limits lie this many sds from `boot_mean`, unless the lower one was clipped at 0. */
const SDS = 1.96;
/** Stands in for the sd of an effect that is exactly 0. */
const NO_SPREAD = 1e-9;

/** Robyn's `pareto_aggregated.csv` or its clusters' intervals. Its `coef`, `roi_mean` and `boot_se` are not the ROI or its error. */
export function isRobyn(table: MeantTable): boolean {
  const has = (...keys: string[]): boolean => keys.some((key) => headed(table, key));
  return (has("roitotal", "cpatotal") && has("rn", "solid", "ciup")) || (has("bootmean") && has("ciup"));
}

/**
 * Robyn writes both `roi_total` and `cpa_total`, and its intervals are of the one that `boot_mean` follows. This sets
 * the other aside. It looks at all models together, since one model may lie far from its cluster.
 */
export function withRobynMeasure(table: MeantTable): MeantTable {
  const [roi, cpa] = [headed(table, "roitotal"), headed(table, "cpatotal")];
  if (!roi || !cpa || roi.isChosen || cpa.isChosen) return table;
  const valuesOf = (column: MeantColumn | undefined): Float64Array | undefined =>
    column && numbersIn(table, column).values;
  const [rois, costs, means, lows, highs] = [
    roi,
    cpa,
    headed(table, "bootmean"),
    limit(table, "low"),
    limit(table, "high"),
  ].map(valuesOf);
  let nearerCost = 0;
  table.positions.forEach((_, row) => {
    const centre = means?.[row] ?? (Number(lows?.[row]) + Number(highs?.[row])) / 2;
    const [fromRoi, fromCost] = [rois, costs].map((values) => Math.abs(Math.log(Number(values?.[row]) / centre)));
    if (Number.isFinite(fromRoi - fromCost)) nearerCost += fromRoi - fromCost;
  });
  const unused = nearerCost > 0 || (!rois?.some(Boolean) && costs?.some(Boolean)) ? roi : cpa;
  // One candidate's figures could not tell, since it may have few channels with any effect.
  const sizes = (rois ?? new Float64Array()).filter((value) => value > 0).sort();
  const countsConversions = unused === cpa && sizes.length > 0 && percentile(sizes, 0.9) < CONVERSIONS_BELOW;
  return {
    ...table,
    columns: table.columns.map((column) =>
      column === unused ? { ...column, meaning: "ignore" } : column === roi ? { ...column, countsConversions } : column,
    ),
  };
}

/**
 * The interval belongs to the model's cluster. So a channel is a normal with the cluster's sd, centred on the less
 * favourable of the model's figure and the cluster's mean.
 */
export function readRobyn(whole: MeantTable, context: ReadingContext): Estimates {
  const { account, choices } = context;
  account.layout = "Robyn";
  const table = keepRows(whole, paidRows(whole));
  if (table !== whole)
    account.skipped.push({ code: "skippedWithoutRoi", count: whole.positions.length - table.positions.length });
  const [model, cluster, low, high] = [
    modelColumn(table),
    headed(table, "bootmean"),
    limit(table, "low"),
    limit(table, "high"),
  ];
  if (!low || !high) refuse({ code: "robynWithoutInterval" });
  const measure = model?.measure === "roi" || model?.measure === "cost" ? model.measure : choices.measure;
  const isCost = measure === "cost";
  markUsed(account, model, isCost ? MEANINGS.cost : MEANINGS.mean);
  markUsed(account, cluster, "The cluster's mean");
  markUsed(account, low, MEANINGS.low);
  markUsed(account, high, MEANINGS.high);
  const [modelAt, clusterAt, lowAt, highAt] = [model, cluster, low, high].map((column) => figuresIn(table, column));

  const read = (row: number): Reading => {
    const own = isCost && isInfinity(textOf(model?.cells[row] ?? null)) ? Infinity : modelAt(row);
    if (own === (isCost ? Infinity : 0))
      return { posterior: normalPosterior(0, NO_SPREAD), notes: [{ code: "robynNoEffect" }] };
    const upper = highAt(row) || refuse({ code: "robynWithoutInterval" });
    const mean = clusterAt(row) || ((lowAt(row) ?? refuse({ code: "robynWithoutInterval" })) + upper) / 2;
    const centre = own === undefined ? mean : isCost ? Math.max(own, mean) : Math.min(own, mean);
    const sd = (upper - mean) / SDS;
    if (!(sd > 0)) refuse({ code: "robynWithoutSpread" });
    const posterior: Posterior = isCost
      ? fittedPosterior(1 / centre, curveOfInverse(centre, sd))
      : normalPosterior(centre, sd);
    return {
      posterior,
      notes: own === undefined ? [] : [{ code: "robynCentre", own, cluster: mean, isOwn: centre === own }],
    };
  };
  const channels = channelRows(table, true, context).channels.map(({ name, item }) => ({
    name: name || "(no name)",
    reading: attempt(() => read(onlyRow(item, table))),
    own: ownFigure(() => modelAt(onlyRow(item, table)), isCost),
  }));
  const units = { kind: "any", areStated: choices.units !== undefined } as const;
  return {
    channels,
    measure,
    mayBeEither: !measure,
    countsConversions: model?.countsConversions,
    units,
    tool: "Robyn",
    notes: [{ code: "robynInterval" }],
  };
}

function headed({ columns }: MeantTable, key: string): MeantColumn | undefined {
  return columns.find(({ id, meaning }) => id === `${key}#1` && meaning !== "ignore");
}

function limit(table: MeantTable, side: "low" | "high"): MeantColumn | undefined {
  return columnMeaning(table.columns, side);
}

/** A saved model's summary calls its figure `performance`, whichever it is. */
function modelColumn(table: MeantTable): MeantColumn | undefined {
  const chosen = table.columns.find(({ isChosen, meaning }) => isChosen && meaning === "mean");
  return chosen ?? headed(table, "roitotal") ?? headed(table, "cpatotal") ?? headed(table, "performance");
}

/** The intercept, trend and organic variables have no ROI. An ROI of 0 with spend is a real 0. */
function paidRows(table: MeantTable): number[] {
  const figures = modelColumn(table) ?? headed(table, "bootmean");
  const spend = columnMeaning(table.columns, "spend") ?? headed(table, "meanspend");
  const spends = spend && numbersIn(table, spend, "money").values;
  const wasBought = (row: number): boolean =>
    spends ? spends[row] > 0 : !table.blanksMayBeZero || Number(limit(table, "high")?.cells[row]) > 0;
  return [...table.positions.keys()].filter((row) => {
    const cell = figures?.cells[row] ?? null;
    return cell === 0 || isMissing(cell) ? (cell === 0 || spends !== undefined) && wasBought(row) : true;
  });
}
