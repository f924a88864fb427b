import { scaled } from "../bias/posterior";
import type { RegionalTest } from "../reading/geo/geo-events";
import type { Regional } from "../reading/geo/regional-table";
import { UNNAMED } from "../reading/roi/channels";
import type { ChannelDetails, StatedBenchmark } from "../reading/roi/details";
import { type ChannelReading, readSummary } from "../reading/roi/estimates";
import type { StatedTest } from "../reading/tests/read-tests";
import { measuredIn } from "../reading/tests/test-figures";
import { type Refused, attempt, isRefused, orRefuse } from "../refusal";
import { type MeasuredBenchmark, benchmarkBias, measureBenchmarks } from "../regression/benchmarks";
import { checkMultiple } from "../regression/bounds";
import type { ShockTest } from "../regression/shock-tests";
import type { FittedChannel, WeeklyModel } from "../regression/weekly-model";
import { shiftedRows } from "../reporting/regression/notes";
import type { Readings, SideFacts, Source } from "../study/sources";
import type { TypedTest } from "./inputs";

// Figures that Leeway worked out, or that were typed, join a study in the form that the readers give to a table's.

interface Estimate {
  name: string;
  figures: { mean: number; sd: number } | Refused;
  marginal?: number;
}

export function typedModel(mean: number, sd: number, choices: Source["choices"]): Readings {
  return modelOf([{ name: UNNAMED, figures: { mean, sd } }], [], choices);
}

export function regressionAsModel({ channels, data }: WeeklyModel, choices: Source["choices"]): Readings {
  const estimates = channels.map(({ name, fit }) =>
    isRefused(fit)
      ? { name, figures: fit }
      : { name, figures: { mean: fit.roi.estimate, sd: fit.se }, marginal: fit.marginalRoi },
  );
  const details = channels.map((channel) => {
    const { fit } = channel;
    if (isRefused(fit)) return detailsOf(channel, {});
    const shift = fit.rowShift && { rowShift: fit.rowShift.share, shiftRows: shiftedRows(data, fit.rowShift) };
    return detailsOf(channel, { df: fit.roi.df, olsSe: fit.roi.se, rowsDropped: data.dropped, ...shift });
  });
  const model = modelOf(estimates, details, choices);
  return data.countsConversions ? { ...model, roi: { ...model.roi, countsConversions: true } } : model;
}

function modelOf(estimates: Estimate[], details: ChannelDetails[], { units, shape }: Source["choices"]): Readings {
  const size = units === "percent" ? 0.01 : 1;
  const terms = { fallbackLevel: 0, isCost: false, shape, columnIds: { interval: [] } };
  const channels = estimates.map(({ name, figures, marginal }): ChannelReading => {
    const reading = isRefused(figures) ? figures : attempt(() => readSummary(figures, terms));
    return {
      name,
      reading: isRefused(reading)
        ? reading
        : { posterior: scaled(reading.posterior, size), reportedSd: Number(reading.reportedSd) * size, notes: [] },
      marginal: marginal === undefined ? undefined : { kind: "point", estimate: marginal * size },
    };
  });
  const kind = units === "percent" ? "points" : "any";
  return {
    roi: { channels, details, measure: "roi", units: { kind, areStated: units !== undefined }, hurdles: [], notes: [] },
    isPerThousand: units === "perThousand",
    details: [],
    hurdles: [],
  };
}

/** What a hidden confounder `k` times as strong as each measured one would do. */
export function benchmarksAsDetails(model: WeeklyModel, k: number): SideFacts {
  checkMultiple(k, "k");
  const channels = measureBenchmarks(model).map((measured, i) => {
    const channel = model.channels[i];
    const benchmarks = measured.map((each) => ({
      name: each.name,
      k,
      weak: each.weak,
      bound: boundOf(channel, each, k),
    }));
    return detailsOf(channel, { benchmarks });
  });
  return { details: [{ channels, bareNames: [], isFromRegression: true, isWeekly: true, notes: [] }], hurdles: [] };
}

/** Where the regression can put no limit on the bias, there is none. */
function boundOf({ fit }: FittedChannel, { strength }: MeasuredBenchmark, k: number): StatedBenchmark["bound"] {
  if (isRefused(fit)) return "unbounded";
  if (!strength) return undefined;
  const result = benchmarkBias(fit.roi, strength, k);
  if (isRefused(result) || result.fraction === undefined) return "unbounded";
  return { bias: result.fraction, biasInRoi: result.bias, olsRoi: fit.roi.estimate, olsSe: fit.roi.se };
}

function detailsOf({ name, spend, doubt }: FittedChannel, details: Partial<ChannelDetails["details"]>): ChannelDetails {
  return {
    name,
    details: doubt ? { refused: doubt } : { spend: spend > 0 ? spend : undefined, benchmarks: [], ...details },
  };
}

export function naturalAsTests(tests: ShockTest[]): StatedTest[] {
  return tests.map(({ event, kind, roi, se }) => ({
    channel: event.channel,
    test: { measure: "return", value: roi, se, isMarginal: kind === "marginal", isNatural: true, date: event.end },
  }));
}

/** A test with no ROI might have failed, so its channel has no verdict. */
export function regionalAsTests(tests: RegionalTest[], { measure }: Pick<Regional, "measure">): StatedTest[] {
  return tests.map(({ stated, result }) => {
    const test = attempt(() => {
      const { roi, kind } = orRefuse(result);
      const { estimate: value, se } = orRefuse(roi);
      return {
        ...measuredIn(measure),
        value,
        se,
        isMarginal: kind === "marginal",
        isNatural: false,
        date: stated.end,
      };
    });
    return {
      channel: stated.channel,
      test: isRefused(test) ? { refused: { code: "inRegionalTable", why: test.refused } } : test,
    };
  });
}

export function typedAsTests(tests: TypedTest[], areCosts: boolean): StatedTest[] {
  return tests.map(({ channel, kind, value, se, date }) => ({
    channel,
    test: { measure: areCosts ? "cost" : "return", value, se, isMarginal: kind === "marginal", isNatural: false, date },
  }));
}
