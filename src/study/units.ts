import type { StatedBenchmark } from "../reading/roi/details";
import type { StatedTest } from "../reading/tests/read-tests";
import { isRefused } from "../refusal";
import type { TableChoices } from "./choices";
import type { Readings, SideFacts } from "./sources";

// A regression's ROIs, its benchmarks and its natural experiments are in one unit, so what is said of one holds for all.

const SIZES = { multiples: 1, percent: 0.01, perThousand: 0.001 };

/** What 1 stands for among a source's regression results: as its own choices say, or else as in a model that is a regression. */
export function unitOfResults({ units }: TableChoices, { roi, isPerThousand }: Readings): number {
  if (units) return SIZES[units];
  const isRegression = roi.details.some(({ details }) => !isRefused(details) && details.olsSe !== undefined);
  return !isRegression ? 1 : isPerThousand ? SIZES.perThousand : roi.units.kind === "points" ? SIZES.percent : 1;
}

export function benchmarksInUnit(facts: SideFacts, unit: number): SideFacts {
  if (unit === 1) return facts;
  const inUnit = (benchmark: StatedBenchmark): StatedBenchmark => {
    if (typeof benchmark.bound !== "object") return benchmark;
    const { bias, ...inRoi } = benchmark.bound;
    const scaled = Object.entries(inRoi).map(([key, value]) => [key, value && value * unit]);
    return { ...benchmark, bound: { bias, ...Object.fromEntries(scaled) } };
  };
  const details = facts.details.map((table) => ({
    ...table,
    channels: table.channels.map(({ name, details }) => ({
      name,
      details: isRefused(details) ? details : { ...details, benchmarks: details.benchmarks.map(inUnit) },
    })),
  }));
  return { ...facts, details };
}

export function naturalTestsInUnit(rows: StatedTest[], unit: number): StatedTest[] {
  return rows.map(({ test, ...row }) => ({
    ...row,
    test: isRefused(test) || !test.isNatural ? test : { ...test, value: test.value * unit, se: test.se * unit },
  }));
}
