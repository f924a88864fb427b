import { median } from "../numerics/moments";
import { WHOLE_TABLE } from "../reading/roi/account";
import type { StatedBenchmark } from "../reading/roi/details";
import type { StatedTest } from "../reading/tests/read-tests";
import { type Message, isRefused, refuse } from "../refusal";
import type { TableChoices } from "./choices";
import { type Readings, type SideFacts, type Source, from, withEachChannel } from "./sources";

// A regression's ROIs, its benchmarks and its natural experiments are in one unit, so what is said of one holds for all.

const SIZES = { multiples: 1, percent: 0.01, perThousand: 0.001 };

/** What 1 stands for among a source's regression results: as its own choices say, or else as in a model that is a regression. */
export function unitOfResults({ units, regressionScale }: TableChoices, { roi, isPerThousand }: Readings): number {
  if (regressionScale) return regressionScale;
  if (units) return SIZES[units];
  const isRegression = roi.details.some(({ details }) => !isRefused(details) && details.olsSe !== undefined);
  return !isRegression ? 1 : isPerThousand ? SIZES.perThousand : roi.units.kind === "points" ? SIZES.percent : 1;
}

/** Two estimates of the same returns that are about this many times apart are in different units. */
const THOUSANDFOLD = { least: 200, most: 5000 };

/** Refuses a source's benchmarks, in their unit, if their regression is about a thousand times off the model, or an optimiser's table is for another model. */
export function checkFitsModel(
  { details }: SideFacts,
  { roi, isPerThousand }: Readings,
  { id, choices }: Source,
): void {
  const refuseIn = (reason: Message): never => refuse(from(id, { refused: reason }).refused);
  const theirs = details.find(({ model }) => model && roi.model && model !== roi.model)?.model;
  if (theirs && !choices.confirmed?.includes(WHOLE_TABLE))
    refuseIn({ code: "fromOtherModel", what: "details", theirs, ours: String(roi.model) });
  if (choices.regressionScale || choices.units) return;
  const own = details
    .flatMap(({ channels }) => channels)
    .flatMap(({ details }) => (isRefused(details) ? [] : details.benchmarks))
    .flatMap(({ bound }) => (typeof bound === "object" && bound.olsRoi) || []);
  const models = roi.channels.flatMap(({ reading }) => (!isRefused(reading) && reading.posterior.estimate) || []);
  if (own.length === 0 || models.length === 0) return;
  const typical = (rois: number[]): number => median(rois.map(Math.abs));
  const ratio = typical(own) / (typical(models) * (isPerThousand ? SIZES.perThousand : 1));
  const times = Math.max(ratio, 1 / ratio);
  if (times > THOUSANDFOLD.least && times < THOUSANDFOLD.most) refuseIn({ code: "regressionInOtherUnits", ratio });
}

export function benchmarksInUnit(facts: SideFacts, unit: number): SideFacts {
  if (unit === 1) return facts;
  const inUnit = (benchmark: StatedBenchmark): StatedBenchmark => {
    if (typeof benchmark.bound !== "object") return benchmark;
    const { bias, ...inRoi } = benchmark.bound;
    const scaled = Object.entries(inRoi).map(([key, value]) => [key, value && value * unit]);
    return { ...benchmark, bound: { bias, ...Object.fromEntries(scaled) } };
  };
  return withEachChannel(facts, (details) =>
    isRefused(details) ? details : { ...details, benchmarks: details.benchmarks.map(inUnit) },
  );
}

export function naturalTestsInUnit(rows: StatedTest[], unit: number): StatedTest[] {
  return rows.map((row) => {
    const { test } = row;
    if (isRefused(test) || !test.isNatural) return row;
    const { value, se, tightestSe } = test;
    return {
      ...row,
      test: { ...test, value: value * unit, se: se * unit, tightestSe: tightestSe && tightestSe * unit },
    };
  });
}
